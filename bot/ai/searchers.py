"""The players that run on the kernel."""

import random
from dataclasses import dataclass, field
from functools import cache

from bot.ai.analysis import Analysis
from bot.ai.bridge import trained_weights
from bot.ai.kernel.jit import Array
from bot.ai.player import Budget, Effort
from bot.ai.search import Racing, Verdict, decide
from bot.ai.stalling import fresh_moves
from bot.engine import Deal, Game, Move, Rules, View
from bot.engine.cards import full_deck

FLAT_PLAYOUTS = 2000


@dataclass(frozen=True)
class Expert:
    effort: Effort
    rng: random.Random
    racing: Racing = field(default_factory=Racing)
    weights: Array = field(default_factory=trained_weights)

    def choose(self, view: View) -> Move:
        return self.think(view, Budget(self.effort)).move

    def think(self, view: View, budget: Budget) -> Verdict:
        if len(view.legal) == 1:
            return Verdict(view.legal[0])
        return decide(Analysis(view, self.weights, self.rng), budget, self.racing)


@dataclass(frozen=True)
class Intuitive:
    """The policy's first thought, with no search."""

    rng: random.Random

    def choose(self, view: View) -> Move:
        fresh = fresh_moves(view)
        return next(move for move in Analysis(view, trained_weights(), self.rng).instincts() if move in fresh)


@dataclass(frozen=True)
class Flat:
    """The second yardstick: count cards, deal the unseen ones evenly, and let the baseline finish after each move."""

    rng: random.Random

    def choose(self, view: View) -> Move:
        analysis = Analysis(view, trained_weights(), self.rng)
        values = analysis.plain_playouts(view.legal, FLAT_PLAYOUTS // len(view.legal))
        return view.legal[int(values.mean(axis=0).argmax())]


@cache
def load_kernel() -> None:
    """Compile each entry point of the kernel, or read it from the cache."""
    rules = Rules()
    view = Game.start(Deal(rules, 2, full_deck(rules.deck), leader=0)).view(0)
    analysis = Analysis(view, trained_weights(), random.Random(0))
    analysis.instincts()
    analysis.playouts(view.legal, 1, Budget(Effort()))
    analysis.plain_playouts(view.legal, 1)
    analysis.assures(view.legal[0], 1, Budget(Effort(playouts=1)))
