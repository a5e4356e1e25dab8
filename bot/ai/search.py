"""The expert's way to a move: solve the ending if it can, else race the policy's candidates over sampled deals."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from bot.ai.analysis import Analysis
from bot.ai.player import Budget
from bot.ai.stalling import fresh_moves
from bot.engine import Move

# Shares of a move's effort by which an ending must be guessed, and proved. The guess trusts the critic within `DOUBT`.
GUESSING_SHARE, SOLVER_SHARE, DOUBT = 0.4, 0.7, 0.02
FIRST_BATCH, LARGEST_BATCH = 48, 400
# Cards in the stock. The last ones decide most, and from `LAST` on playouts solve their endings, in `NODES` positions.
EARLY, LATE, LAST, NODES = 15, 10, 6, 600
# A playout that solves its ending can take as long as this many that do not.
SOLVING_COST = 5


@dataclass(frozen=True, slots=True)
class Racing:
    """How candidates are picked, compared and dropped."""

    candidates: int = 6
    # How far below the policy's best, in logits, a move is still tried.
    reach: float = 9
    # What a logit is worth in score: always, and divided by the number of deals while these are few.
    trust: float = 0.001
    early_trust: float = 0.3
    # A move is dropped once it is this many standard errors short of leading by `indifference`.
    certainty: float = 2.3
    indifference: float = 0.002
    # Playouts late, midway and early in the stock, after which the moves still in the race are too close to matter.
    enough: tuple[int, int, int] = (8000, 6000, 2400)
    # Without it, playouts run to the last card, with neither the critic nor the solver.
    judges: bool = True


# For moves that are proved equal against perfect play: the one most likely to draw a slip. It can cost nothing.
TRAPPING = Racing(
    candidates=16, reach=math.inf, trust=0.0001, early_trust=0.02, enough=(1500, 1500, 1500), judges=False
)


class Verdict(NamedTuple):
    """`assured` is the score that the move is proved to reach, in a solved ending."""

    move: Move
    assured: float | None = None


def trace_for(stock: int) -> float:
    """The share of a playout's value that each bout leaves to the later ones. The critic sees a thin stock worst."""
    return 0.6 if stock > LATE else 0.85 if stock > LAST else 1


def decide(analysis: Analysis, budget: Budget, racing: Racing) -> Verdict:
    instincts = analysis.instincts()
    fresh = fresh_moves(analysis.view)
    moves, assured = [move for move in instincts if move in fresh], None
    if analysis.is_open_ending:
        moves, assured = _best_in_ending(analysis, moves, budget)
        if assured is not None:
            moves = _traps(analysis, moves, assured, budget)
    candidates = {move: instincts[move] for move in moves}
    return Verdict(race(analysis, candidates, budget, racing if assured is None else TRAPPING), assured)


def _best_in_ending(analysis: Analysis, moves: list[Move], budget: Budget) -> tuple[list[Move], float | None]:
    """One winning move, or else all that may be best; and their exact score, unless time ran out."""
    likely, _ = _best_moves(moves, partial(analysis.assures, budget=budget, share=GUESSING_SHARE, doubt=DOUBT))
    ordered = sorted(moves, key=lambda move: move not in likely)
    best, assured = _best_moves(ordered, partial(analysis.assures, budget=budget, share=SOLVER_SHARE))
    if assured is None:
        return [move for move in best if move in likely] or best, None
    return best, assured


def _best_moves(moves: list[Move], assures: Callable[[Move, float], bool | None]) -> tuple[list[Move], float | None]:
    for wanted in (1.0, 0.5):
        answers = {}
        for move in moves:
            answers[move] = assures(move, wanted)
            if answers[move] and wanted == 1:
                return [move], wanted
        if proved := [move for move in moves if answers[move]]:
            return proved, wanted
        if unsettled := [move for move in moves if answers[move] is None]:
            # A move that cannot win may still be the only one that draws.
            return moves if wanted == 1 else unsettled, None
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
    stock = analysis.view.stock
    trace, nodes = (trace_for(stock), NODES if stock <= LAST else 0) if racing.judges else (1, 0)
    leader, values, end = moves[0], np.empty((0, len(moves))), budget.spent
    end += racing.enough[(stock > LATE) + (stock >= EARLY)]
    while len(moves) > 1 and budget.spent < end:
        room = budget.playouts_left()
        room = min(LARGEST_BATCH // 4, room // SOLVING_COST) if nodes else min(LARGEST_BATCH, room)
        batch = min(FIRST_BATCH + len(values) // 2, room // len(moves))
        if batch < 2:
            break
        scores = analysis.playouts(moves, batch, budget, trace, nodes)
        values = np.concatenate([values, scores])
        logits = np.array([instincts[move] for move in moves])
        merits = values.mean(axis=0) + logits * (racing.trust + racing.early_trust / len(values))
        best = int(merits.argmax())
        errors = np.sqrt(((values - values[:, [best]]).var(axis=0) + 1 / len(values)) / len(values))
        alive = merits + racing.certainty * errors > merits[best] + racing.indifference
        alive[best] = True
        leader = moves[best]
        moves, values = [move for move, kept in zip(moves, alive, strict=True) if kept], values[:, alive]
    return leader
