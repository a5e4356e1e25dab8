"""The expert: exact endings, and keeping to its budget."""

import random

import numpy as np
import pytest

from bot.ai.analysis import Analysis
from bot.ai.belief import STEADY_STRONG
from bot.ai.bridge import trained_weights
from bot.ai.counting import recall
from bot.ai.kernel import layout
from bot.ai.player import Budget, Effort
from bot.ai.search import DOUBT, NODES
from bot.ai.searchers import Expert
from harness.computers import endings, exact_score, first_choice, played

PLENTY = Effort(playouts=100_000)


def analyse(view):
    return Analysis(view, trained_weights(), random.Random(0))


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


def test_trusting_the_critic_settles_larger_endings_and_seldom_wrongly():
    guesses, proofs, truths = [], [], []
    for _, view in list(endings(range(40), most_cards=14))[::8]:
        for answers, playouts, doubt in ((guesses, 20, DOUBT), (proofs, 20, 0), (truths, 3000, 0)):
            answers.append(analyse(view).assures(view.legal[0], 1, Budget(Effort(playouts=playouts)), doubt=doubt))
    assert guesses.count(None) < proofs.count(None)
    compared = [guess == truth for guess, truth in zip(guesses, truths, strict=True) if None not in (guess, truth)]
    assert len(compared) > 20 and sum(compared) > 0.95 * len(compared)


def test_an_ending_that_cannot_be_proved_in_time_is_played_by_the_guess_and_never_called_proved(monkeypatch):
    real, chosen = Analysis.assures, 0
    monkeypatch.setattr(
        Analysis, "assures", lambda *given, **named: real(*given, **named) if "doubt" in named else None
    )
    for game, view in endings(range(14), most_cards=5):
        wins = [move for move in view.legal if exact_score(game.play(move), view.seat) == 1]
        if 0 < len(wins) < len(view.legal):
            verdict = Expert(PLENTY, random.Random(0)).think(view, Budget(PLENTY))
            assert verdict.move in wins and verdict.assured is None
            chosen += 1
    assert chosen


def test_a_draw_is_kept_when_time_ends_just_after_it_is_shown_to_be_no_win(monkeypatch):
    def assures(analysis, move, wanted, *given, **named):
        if named.get("doubt") or (wanted == 1 and move in draws):
            return real(analysis, move, wanted, *given, **named)
        return None

    real, chosen = Analysis.assures, 0
    monkeypatch.setattr(Analysis, "assures", assures)
    for game, view in endings(range(60), most_cards=5):
        scores = {move: exact_score(game.play(move), view.seat) for move in view.legal}
        draws = [move for move in scores if scores[move]]
        if set(scores.values()) == {0, 0.5}:
            assert Expert(PLENTY, random.Random(0)).choose(view) in draws
            chosen += 1
    assert chosen


@pytest.mark.parametrize("options", [{}, {"players": 3}, {"players": 4, "teams": 2}])
def test_a_playout_solves_its_ending_at_any_table(monkeypatch, options):
    def against_the_strong(analysis, count):
        return real(analysis, count)[0], np.full((count, layout.SEATS), STEADY_STRONG, np.int64)

    real, errors = Analysis._sample, []
    monkeypatch.setattr(Analysis, "_sample", against_the_strong)
    for game, view in endings(range(40), most_cards=9, **options):
        for move in view.legal:
            after, analysis = game.play(move).position, analyse(view)
            if analysis.is_open_ending and not after.bout.table and not after.result:
                exact = sum(analysis.assures(move, wanted, Budget(PLENTY)) for wanted in (0.5, 1)) / 2
                values = [analysis.playouts([move], 1, Budget(PLENTY), 0.5, nodes).item() for nodes in (NODES, 0)]
                errors.append([abs(value - exact) for value in values])
    solved, judged = np.mean(errors, axis=0)
    assert solved < min(0.03, judged)
