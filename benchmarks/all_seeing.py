"""The ceiling for an expert: its own search, with the true hands and stock in place of its guesses."""

import random

import numpy as np

from bot.ai.analysis import Analysis
from bot.ai.belief import STEADY_STRONG
from bot.ai.bridge import trained_weights
from bot.ai.kernel import layout
from bot.ai.kernel.jit import Array
from bot.ai.player import Budget, Effort
from bot.ai.search import Racing, decide
from bot.engine import Game, Move
from bot.engine.cards import mask_of


class AllSeeing(Analysis):
    def __init__(self, game: Game, seat: int, rng: random.Random) -> None:
        super().__init__(game.view(seat), trained_weights(), rng)
        self._position = game.position

    def _sample(self, count: int) -> tuple[Array, Array]:
        deals, hands, stock = self._states.repeat(count), self._position.hands, self._position.stock
        deals["hands"][:, : len(hands)] = [mask_of(hand) for hand in hands]
        deals["stock"][:, : len(stock)] = stock[::-1]
        return deals, np.full((count, layout.SEATS), STEADY_STRONG, np.int64)


def all_seeing_move(game: Game, seat: int, effort: Effort, rng: random.Random) -> Move:
    return decide(AllSeeing(game, seat, rng), Budget(effort), Racing()).move
