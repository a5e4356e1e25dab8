"""The kernel against the engine, over random options."""

import random

import numpy as np
import pytest

from bot.ai.baseline import Baseline
from bot.ai.bridge import encode_move, encode_setup, encode_state
from bot.ai.counting import recall
from bot.ai.kernel import facts, features, layout, move_features, rows
from bot.ai.kernel.jit import entry
from bot.ai.kernel.rules import baseline_move, list_moves, play
from bot.engine import Action, Deal, Game, Rules, shuffled_deck
from bot.engine.cards import mask_of
from bot.engine.rules import OPTIONS
from harness.random_play import play_out, random_deal


@entry
def look(setups, states, choices):
    list_moves(setups[0], states[0], choices[0])
    visible = facts.visible_to_mover(setups[0], states[0])
    features.describe_position(setups[0], states[0], choices[0], visible)
    move_features.describe_moves(setups[0], states[0], choices[0], visible)
    return baseline_move(setups[0], states[0])


@entry
def step(setups, states, move):
    play(setups[0], states[0], move)


def encode(game):
    """The true position, hidden cards and all."""
    position = game.position
    view = game.view(position.waiting()[0])
    states = encode_state(view, recall(view))
    states["hands"][0, : view.players] = [mask_of(hand) for hand in position.hands]
    states["stock"][0, : view.stock] = position.stock[::-1]
    return encode_setup(view.rules, view.players, view.turned, view.trump), states


def follow(games):
    """Play one game in both, comparing after every move."""
    choices = np.zeros(1, layout.CHOICE)
    setups, states = encode(next(games))
    state, choice = states[0], choices[0]
    for game in games:
        position = game.position
        # A throw-in may come from a seat that is not the first in turn.
        state["mover"] = game.moves[-1].seat
        step(setups, states, encode_move(game.moves[-1]))
        assert state["hands"][: game.deal.players].tolist() == [mask_of(hand) for hand in position.hands]
        assert state["stock_size"] == len(position.stock)
        if position.result:
            assert (state["mover"], state["fools"]) == (-1, sum(1 << seat for seat in position.result.fools))
            return position
        view = game.view(position.waiting()[0])
        assert (state["mover"], state["attacker"], state["defender"]) == (view.seat, *view.bout[1:3])
        assert look(setups, states, choices) == encode_move(Baseline().choose(view))
        assert sorted(choice["moves"][: choice["size"]]) == sorted(map(encode_move, view.legal))
        assert choice["features"][: choice["inputs"]].max() < rows.DEED[0]
        used = choice["move_features"][: choice["size"]]
        assert used.min() >= rows.DEED[0] and used.max() <= rows.NOTHING
        if len(game.moves) % 10 == 0:
            fresh = encode(game)[1][0]
            for name in set(layout.STATE.names) - {"stock", "remembered", "public"}:
                assert np.array_equal(fresh[name], state[name]), name
    raise AssertionError("the game did not end")


def test_the_kernel_plays_every_option_as_the_engine_does():
    met = set()
    for seed in range(200):
        rng = random.Random(seed)
        deal = random_deal(rng)
        follow(play_out(deal, rng, reluctance=rng.choice((2, 5, 20))))
        met |= {(name, getattr(deal.rules, name)) for name in OPTIONS}
    assert met == {(name, value) for name, values in OPTIONS.items() for value in values} - {("cheating", True)}


@pytest.mark.parametrize("draws", [True, False])
def test_the_kernel_ends_duels_as_the_engine_does(draws):
    rules, rng = Rules(deck=24, transfer=True, draws=draws), random.Random(1)
    ends = [follow(play_out(Deal(rules, 2, shuffled_deck(24, rng)), rng, 50)) for _ in range(80)]
    assert any(not any(position.hands) for position in ends)


def test_sixty_takes_in_a_row_are_a_draw():
    def always_taking():
        game = Game.start(Deal(Rules(rotate_hands=True, deck=24), 3, shuffled_deck(24, random.Random(0))))
        yield game
        while waiting := game.position.waiting():
            legal = game.view(waiting[0]).legal
            game = game.play(next((move for move in legal if move.action in (Action.TAKE, Action.PASS)), legal[0]))
            yield game

    assert follow(always_taking()).takes_in_a_row == 60
