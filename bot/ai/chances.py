"""A seat's chance not to be the fool, by what it could know at each of its moves. A draw counts half."""

import math
import random
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.ai.analysis import Analysis
from bot.ai.bridge import trained_weights
from bot.ai.player import Budget, Effort
from bot.ai.roster import LEVELS
from bot.ai.search import trace_for
from bot.engine import Action, Move, View
from bot.engine.honest import honest_view

# Deals for one move. A long game has fewer, so that it takes little longer.
MOST_DEALS, FEWEST_DEALS, DEALS_A_GAME = 200, 40, 8000
# For proving that an ending is won, in playouts.
SOLVING = 200
# Before its first move, a seat is taken to have slipped at this rate in so many choices.
USUAL_SLIPS, USUAL_CHOICES = 0.3, 6


class Signs(NamedTuple):
    """What a chance is made from. Playouts alone are too sure, since in them the seat never slips."""

    log_odds: float
    # The share of the seat's earlier choices that were not the policy's.
    slips: float
    # 1 if more than two sides play.
    crowd: float
    # The share of each level among the opponents.
    easy: float
    medium: float
    hard: float
    expert: float


# Of a logistic regression, as `python -m benchmarks.calibration --fit --games 768` prints them.
WEIGHTS = Signs(log_odds=0.68, slips=-4.97, crowd=-0.01, easy=1.11, medium=0.97, hard=0.46, expert=-0.21)


def chance(signs: Signs) -> float:
    return 1 / (1 + math.exp(-sum(sign * weight for sign, weight in zip(signs, WEIGHTS, strict=True))))


def read_signs(
    moves: Sequence[tuple[View, Move]], computers: Sequence[str | None], only: Collection[int] | None = None
) -> Iterator[tuple[int, Signs]]:
    """For one seat's moves, each given with the view before it: the index of each that tells, with its signs.

    `computers` has each seat's name, and None for a person. `only` has the indices that are wanted, if not all.
    """
    telling = [index for index, (view, move) in enumerate(moves) if is_telling(view, move)]
    deals = max(FEWEST_DEALS, min(MOST_DEALS, DEALS_A_GAME // max(1, len(telling))))
    slips, choices = USUAL_SLIPS * USUAL_CHOICES, USUAL_CHOICES
    for index in telling:
        view, move = honest_view(moves[index][0]), moves[index][1].normalised()
        analysis = Analysis(view, trained_weights(), random.Random(len(view.history)))
        if only is None or index in only:
            yield index, Signs(_log_odds(analysis, move, deals), slips / choices, *_company(view, computers))
        if len(view.legal) > 1:
            slips, choices = slips + (analysis.instincts()[move] < 0), choices + 1


def is_telling(view: View, move: Move) -> bool:
    """A pass with no choice says nothing new. Playouts know no false card, no call and no move out of turn."""
    if move.action is Action.CALL or move.normalised() in view.false or view.seat not in view.waiting:
        return False
    return any(other.action not in (Action.PASS, Action.CALL) and other not in view.false for other in view.legal)


def _log_odds(analysis: Analysis, move: Move, deals: int) -> float:
    """A forced win counts as every deal won. A forced loss is played out, since the opponent may not find it."""
    won = float(deals)
    if not (analysis.is_open_ending and analysis.assures(move, 1, Budget(Effort(playouts=SOLVING)))):
        scores = analysis.playouts([move], deals, Budget(Effort()), trace_for(analysis.view.stock))
        won = min(max(float(scores.sum()), 0), deals)
    # One more deal each way, since no number of playouts makes a result certain.
    return math.log((won + 1) / (deals - won + 1))


def _company(view: View, computers: Sequence[str | None]) -> list[float]:
    """The last five `Signs`. A person, and a computer that has no level, count as `medium`."""
    assert view.seat is not None
    team = view.rules.team
    rivals = [name for seat, name in enumerate(computers) if team(seat) != team(view.seat)]
    levels = [name if name in LEVELS else "medium" for name in rivals]
    return [float((view.rules.teams or view.players) > 2), *(levels.count(level) / len(levels) for level in LEVELS)]
