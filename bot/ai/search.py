"""The expert's way to a move: solve the ending if it can, else race the policy's candidates over sampled deals."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bot.ai.analysis import Analysis
from bot.ai.player import Budget
from bot.engine import Move

SOLVER_SHARE = 0.7
FIRST_BATCH, LARGEST_BATCH = 48, 400


@dataclass(frozen=True, slots=True)
class Racing:
    """How candidates are picked, compared and dropped."""

    candidates: int = 6
    # How far below the policy's best, in logits, a move is still tried.
    reach: float = 9
    trace: float = 0.75
    # What a logit is worth in score: always, and divided by the number of deals while these are few.
    trust: float = 0.001
    early_trust: float = 0.3
    # A move is dropped once it is this many standard errors short of leading by `indifference`.
    certainty: float = 2
    indifference: float = 0.004
    # The search stops here whatever time is left: the moves still in the race are too close to matter much.
    enough: int = 6000
    # The share of playouts in which the other side does not plan. Half costs nothing measurable against an expert.
    careless: float = 0.5


# For moves that are proved equal against perfect play: the one most likely to draw a slip. It can cost nothing.
TRAPPING = Racing(candidates=16, reach=math.inf, trust=0.0001, early_trust=0.02, careless=0.7)


class Verdict(NamedTuple):
    """`assured` is the score that the move is proved to reach, in a solved ending."""

    move: Move
    assured: float | None = None


def decide(analysis: Analysis, budget: Budget, racing: Racing) -> Verdict:
    instincts = analysis.instincts()
    moves, assured = list(instincts), None
    if analysis.is_open_ending:
        moves, assured = _best_in_ending(analysis, moves, budget)
        if assured is not None:
            moves = _traps(analysis, moves, assured, budget)
    candidates = {move: instincts[move] for move in moves}
    return Verdict(race(analysis, candidates, budget, racing if assured is None else TRAPPING), assured)


def _best_in_ending(analysis: Analysis, moves: list[Move], budget: Budget) -> tuple[list[Move], float | None]:
    """One winning move, or else all that may be best; and their exact score, unless time ran out."""
    for wanted in (1.0, 0.5):
        answers = {}
        for move in moves:
            answers[move] = analysis.assures(move, wanted, budget, SOLVER_SHARE)
            if answers[move] and wanted == 1:
                return [move], wanted
        if proved := [move for move in moves if answers[move]]:
            return proved, wanted
        if unsettled := [move for move in moves if answers[move] is None]:
            return unsettled, None
    return moves, 0


def _traps(analysis: Analysis, moves: list[Move], assured: float, budget: Budget) -> list[Move]:
    """Of equal moves, those after which the opponent cannot keep its result by just spending its lowest cards."""
    for wanted in (1.0, 0.5):
        if wanted > assured and (
            traps := [move for move in moves if analysis.assures(move, wanted, budget, SOLVER_SHARE, careless=True)]
        ):
            return traps
    return moves


def race(analysis: Analysis, instincts: dict[Move, float], budget: Budget, racing: Racing) -> Move:
    """The best of `instincts`, which come best first. It stops as soon as no other can still be clearly better."""
    floor = max(instincts.values()) - racing.reach
    moves = [move for move, logit in instincts.items() if logit >= floor][: racing.candidates]
    leader, values, spent = moves[0], np.empty((0, len(moves))), 0
    while len(moves) > 1 and spent < racing.enough:
        batch = min(FIRST_BATCH + len(values) // 2, min(LARGEST_BATCH, budget.playouts_left()) // len(moves))
        if batch < 2:
            break
        values = np.concatenate([values, analysis.playouts(moves, batch, racing.trace, racing.careless)])
        budget.spend(batch * len(moves))
        spent += batch * len(moves)
        logits = np.array([instincts[move] for move in moves])
        merits = values.mean(axis=0) + logits * (racing.trust + racing.early_trust / len(values))
        best = int(merits.argmax())
        errors = np.sqrt(((values - values[:, [best]]).var(axis=0) + 1 / len(values)) / len(values))
        alive = merits + racing.certainty * errors > merits[best] + racing.indifference
        alive[best] = True
        leader = moves[best]
        moves, values = [move for move, kept in zip(moves, alive, strict=True) if kept], values[:, alive]
    return leader
