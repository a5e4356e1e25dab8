"""The expert: exact endings, reading hands, and keeping to its budget."""

import random

import pytest

from bot.ai.analysis import Analysis
from bot.ai.bridge import trained_weights
from bot.ai.counting import recall
from bot.ai.inference import EXCLUDED, NO_TELLS, Tells, read_hands
from bot.ai.player import Budget, Effort
from bot.ai.searchers import Expert
from bot.engine import parse_card
from tests.support.computers import endings, exact_score, first_choice, played
from tests.support.positions import play, stacked

PLENTY = Effort(playouts=100_000)


def analyse(view, tells=NO_TELLS):
    return Analysis(view, trained_weights(), tells, random.Random(0))


@pytest.mark.parametrize(
    "options",
    [{}, {"transfer": True}, {"self_throw": True, "spades": True}, {"deck": 54, "draws": False}, {"players": 3}],
)
def test_the_solver_agrees_with_minimax_on_the_engine(options):
    scores = set()
    for game, view in endings(range(14), most_cards=6, **options):
        analysis = analyse(view)
        if not analysis.is_open_ending:
            continue
        exact = {move: exact_score(game.play(move), view.seat) for move in view.legal}
        for move, score in exact.items():
            assert [analysis.assures(move, wanted, Budget(PLENTY)) for wanted in (0.5, 1)] == [score > 0, score == 1]
        verdict = Expert(PLENTY, random.Random(0)).think(view, Budget(Effort(playouts=300)))
        assert exact[verdict.move] == max(exact.values()) == verdict.assured
        scores |= set(exact.values())
    assert scores >= {0, 1}


def test_a_position_with_hidden_cards_is_not_an_open_ending():
    for _, view in played(2, players=3):
        assert not (analyse(view).is_open_ending and recall(view).unseen)


def test_the_solver_says_so_when_it_runs_out_of_time():
    view = next(view for _, view in played(0, deck=52) if not view.stock)
    assert analyse(view).assures(view.legal[0], 1, Budget(PLENTY, stop=lambda: True)) is None


@pytest.mark.parametrize("playouts", [1, 30, 500])
def test_the_search_keeps_to_its_playouts(monkeypatch, playouts):
    made, real = [], Analysis.playouts
    monkeypatch.setattr(Analysis, "playouts", lambda *given: made.append(real(*given)) or made[-1])
    view = first_choice()
    assert Expert(Effort(playouts=playouts), random.Random(0)).choose(view) in view.legal
    assert bool(made) == (playouts > 1)
    assert sum(values.size for values in made) <= playouts


def odds(game, card):
    """For each hidden card of seat 1, as seat 0 sees it."""
    view = game.view(0)
    return [place.odds.get(parse_card(card), 1) for place in read_hands(view, recall(view), Tells())]


def test_a_take_speaks_against_the_cards_that_beat():
    game = play(stacked("JS", "", turned="AH", leader=0), "0 attack JS, 1 take")
    assert odds(game, "QS") == [Tells().took_past_plain] * 6
    assert odds(game, "QH") == [Tells().took_past_trump] * 6
    assert odds(game, "QD") == [1] * 6


def test_a_pass_says_nothing_of_the_cards_drawn_after_it():
    game = play(stacked("KS", "10S", turned="AH", leader=1), "1 attack 10S, 0 beat 10S KS, 1 pass")
    assert sorted(odds(game, "10D")) == [Tells().passed_over_low] * 5 + [1]


def test_nobody_was_dealt_a_trump_below_the_one_that_won_the_lead():
    game = stacked("9H", "", turned="AH")
    assert (odds(game, "8H"), odds(game, "10H")) == ([EXCLUDED] * 6, [1] * 6)


def test_sampled_hands_follow_the_odds():
    game = play(stacked("JS", "", turned="AH", leader=0), "0 attack JS, 1 take")

    def share_holding_a_queen(tells):
        analysis, holding = analyse(game.view(0), tells), 0
        for _ in range(1500):
            analysis.playouts([], 1)
            hand = int(analysis._states["hands"][0, 1])
            assert hand.bit_count() == 6
            holding += hand >> parse_card("QS") & 1
        return holding / 1500

    assert share_holding_a_queen(NO_TELLS) == pytest.approx(6 / 29, abs=0.03)
    assert 0.01 < share_holding_a_queen(Tells()) < 0.07


def test_in_a_lost_ending_the_expert_leaves_the_opponent_a_way_to_go_wrong():
    trapped = 0
    for _, view in endings(range(40), most_cards=9):
        analysis = analyse(view)
        if any(analysis.assures(move, 0.5, Budget(PLENTY)) for move in view.legal):
            continue
        traps = [move for move in view.legal if analysis.assures(move, 1, Budget(PLENTY), careless=True)]
        if 0 < len(traps) < len(view.legal):
            assert Expert(PLENTY, random.Random(0)).choose(view) in traps
            trapped += 1
    assert trapped
