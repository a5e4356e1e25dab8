"""Judging a move afterwards, by what its player could know at the time."""

import math
import random
from typing import NamedTuple

import numpy as np

from bot.ai.analysis import Analysis
from bot.ai.bridge import trained_weights
from bot.ai.inference import Tells
from bot.ai.player import Budget
from bot.ai.search import LARGEST_BATCH, Racing, race
from bot.engine import Move, View

# A loss is reported only if it is this large, and this many standard errors from none.
SMALLEST_COST, CERTAINTY = 0.03, 3
FEWEST_DEALS = 30


class Doubt(NamedTuple):
    """`better` seems to score `cost` more than the move played. `error` is the standard error: 0 if solved."""

    better: Move
    cost: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.cost >= max(SMALLEST_COST, CERTAINTY * self.error)


def suspect(view: View, played: Move, budget: Budget, rng: random.Random) -> Doubt | None:
    """A quick look for a better move than `played`."""
    analysis = Analysis(view, trained_weights(), Tells(), rng)
    instincts = analysis.instincts()
    if analysis.is_open_ending:
        return _solve(analysis, played, list(instincts), budget)
    better = race(analysis, instincts, budget, Racing(enough=400))
    return None if better == played else _compare(analysis, played, better, 100, budget, Racing().trace)


def confirm(view: View, played: Move, better: Move, budget: Budget, rng: random.Random) -> Doubt | None:
    """Measure a suspicion on fresh deals played to the end, so that neither luck nor the critic can accuse."""
    return _compare(Analysis(view, trained_weights(), Tells(), rng), played, better, 2500, budget, 1)


def _compare(analysis: Analysis, played: Move, better: Move, deals: int, budget: Budget, trace: float) -> Doubt | None:
    gains = np.empty(0)
    while (batch := min(deals - len(gains), min(LARGEST_BATCH, budget.playouts_left()) // 2)) > 0:
        values = analysis.playouts([better, played], batch, trace, Racing().careless)
        budget.spend(2 * batch)
        gains = np.concatenate([gains, values[:, 0] - values[:, 1]])
    if len(gains) < FEWEST_DEALS:
        return None
    return Doubt(better, float(gains.mean()), math.sqrt((gains.var() + 1 / len(gains)) / len(gains)))


def _solve(analysis: Analysis, played: Move, moves: list[Move], budget: Budget) -> Doubt | None:
    reached = 0.0
    for wanted in (1.0, 0.5):
        answer = analysis.assures(played, wanted, budget)
        if answer is None:
            return None
        if answer:
            reached = wanted
            break
    for wanted in (1.0, 0.5):
        for move in moves:
            if wanted > reached and analysis.assures(move, wanted, budget):
                return Doubt(move, wanted - reached, 0)
    return None
