"""Judging moves afterwards, by what their player could know at the time.

Work is counted in playouts and every move has a seed of its own, so no clock can change a verdict.
"""

import math
import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bot.ai.analysis import Analysis
from bot.ai.bridge import trained_weights
from bot.ai.coach import Mistake, Review
from bot.ai.player import Budget, Effort
from bot.ai.search import LATE, Racing, race
from bot.ai.stalling import fresh_moves
from bot.engine import Move, View

# A loss is reported only if it is this large, and this many standard errors from none.
SMALLEST_COST, CERTAINTY = 0.03, 3
MISTAKES = 3
# Playouts for solving an ending, and for finding a better move. Deals for measuring it: at a time, and in all.
SOLVING, LOOKING = 20_000, Racing(enough=(1500, 600, 600))
BATCH, MOST_DEALS = 150, 1800

# Called between batches. It may wait, to give way to other work, or raise.
Pause = Callable[[], None]


class Doubt(NamedTuple):
    """`better` scores `cost` more than the move played. `proved` has both exact scores, in a solved ending."""

    better: Move
    cost: float
    proved: tuple[float, float] | None = None


def review(
    decisions: Sequence[tuple[View, Move]], hints: Mapping[int, Collection[Move]], pause: Pause = lambda: None
) -> Review:
    """One seat's moves, each given with the view before it. `hints` has what Hint advised, by a move's index."""
    choices = {index: (view, move.normalised()) for index, (view, move) in enumerate(decisions) if len(view.legal) > 1}
    # A card thrown in while the defender was thinking had no pass to compare it with.
    early = sum(view.seat not in view.waiting for view, _ in decisions)
    choices = {index: (view, move) for index, (view, move) in choices.items() if view.seat in view.waiting}
    by_bout: dict[int, Mistake] = {}
    worst: list[Mistake] = []
    # The last moves cost most, and once the list is full a smaller doubt need not be measured finely.
    for index, (view, played) in reversed(choices.items()):
        floor = worst[-1].cost if len(worst) == MISTAKES else SMALLEST_COST
        rival = by_bout.get(view.bout.number)
        doubt = _judge(view, played, hints.get(index, ()), floor, pause)
        if doubt and (not rival or doubt.cost >= rival.cost):
            by_bout[view.bout.number] = Mistake(index, played, *doubt)
            worst = sorted(by_bout.values(), key=lambda mistake: (-mistake.cost, mistake.index))[:MISTAKES]
    return Review(tuple(worst), len(choices), early)


def _judge(view: View, played: Move, hinted: Collection[Move], floor: float, pause: Pause) -> Doubt | None:
    """Where Hint gave advice, the move played is compared with that alone, so that the two never disagree."""

    def never_over() -> bool:
        pause()
        return False

    def budget() -> Budget:
        return Budget(Effort(playouts=SOLVING), never_over)

    analysis, tried = Analysis(view, trained_weights(), random.Random(len(view.history))), hinted or fresh_moves(view)
    instincts = {move: logit for move, logit in analysis.instincts().items() if move in tried}
    if analysis.is_open_ending and (solved := _solve(analysis, played, list(instincts), budget())):
        return solved if solved.cost else None
    # Late in the game few deals are possible, so a wrong word of the critic would not be outvoted.
    better = race(analysis, instincts, budget(), replace(LOOKING, judges=view.stock > LATE))
    return None if better == played else _measure(analysis, played, better, floor, pause)


def _measure(analysis: Analysis, played: Move, better: Move, floor: float, pause: Pause) -> Doubt | None:
    """On fresh deals played to the end, so that neither the luck of the race nor the critic can accuse."""
    means: list[float] = []
    gains = np.empty(0)
    while len(gains) < MOST_DEALS:
        pause()
        values = analysis.playouts([better, played], BATCH, Budget(Effort()))
        gains = np.concatenate([gains, values[:, 0] - values[:, 1]])
        means.append(float(gains[-BATCH:].mean()))
        # Deals that follow each other are alike, so whole batches may differ by more than single deals suggest.
        error = math.sqrt(max((gains.var() + 1 / len(gains)) / len(gains), np.var(means) / len(means)))
        if gains.mean() + 2 * error < floor:
            return None
    cost = float(gains.mean())
    return Doubt(better, cost) if cost >= max(SMALLEST_COST, CERTAINTY * error) else None


def _solve(analysis: Analysis, played: Move, moves: list[Move], budget: Budget) -> Doubt | None:
    """The best move, which may be the one played. None if the budget does not settle it."""
    reached = 0.0
    for wanted in (0.5, 1.0):
        answer = analysis.assures(played, wanted, budget)
        if answer is None:
            return None
        if not answer:
            break
        reached = wanted
    for wanted in (1.0, 0.5):
        for move in moves if wanted > reached else ():
            answer = analysis.assures(move, wanted, budget)
            if answer is None:
                return None
            if answer:
                return Doubt(move, wanted - reached, (reached, wanted))
    return Doubt(played, 0)
