"""Positions that real play leads to, for the tests of computer players."""

import random

from bot.ai import make_player
from bot.ai.counting import recall
from bot.engine import Deal, Game, Rules, shuffled_deck


def played(seed, name="medium", players=2, **options):
    """Each unfinished position of one game, with the view of the seat that it waits for."""
    rules = Rules(**options)
    game = Game.start(Deal(rules, players, shuffled_deck(rules.deck, random.Random(seed))))
    player = make_player(name, seed=seed)
    while waiting := game.position.waiting():
        view = game.view(waiting[0])
        yield game, view
        game = game.play(player.choose(view))


def first_choice(seed=1):
    return next(view for _, view in played(seed) if len(view.legal) > 2)


def endings(seeds, most_cards, **options):
    """Positions with two seats, no stock, few cards and a choice."""
    for seed in seeds:
        for game, view in played(seed, **options):
            if not view.stock and sum(view.counts) <= most_cards and len(view.legal) > 1 and not recall(view).unseen:
                yield game, view


def exact_score(game, seat):
    """Plain minimax on the engine."""
    if result := game.position.result:
        return 0.5 if not result.fools else float(seat not in result.fools)
    mover = game.position.waiting()[0]
    ideal, scores = float(mover == seat), []
    for move in game.view(mover).legal:
        scores.append(exact_score(game.play(move), seat))
        if scores[-1] == ideal:
            break
    return max(scores) if mover == seat else min(scores)
