"""What a computer player is."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from bot.engine import Move, View

# The rest of a move's time is left for the last batch of playouts to overrun.
USABLE_TIME = 0.9
PLAYOUTS_PER_MS = 10


class Player(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`, which is not empty."""


@dataclass(frozen=True, slots=True)
class Effort:
    """The most that a search may spend on a move. With `playouts` the clock is ignored, so a seed fixes the move."""

    think_ms: float = 200
    playouts: int | None = None


class Budget:
    """An `Effort` being spent, from the moment that it is made.

    It is over once `stop()` is true, and its time is divided by `sharers()`.
    """

    def __init__(
        self, effort: Effort, stop: Callable[[], bool] = lambda: False, sharers: Callable[[], int] = lambda: 1
    ) -> None:
        self._effort, self._stop, self._sharers = effort, stop, sharers
        self._started = time.perf_counter()
        self.spent = 0.0

    def spend(self, playouts: float) -> None:
        self.spent += playouts

    def playouts_left(self, share: float = 1) -> int:
        """How many more playouts fit into `share` of the effort, at a cautious guess of their speed."""
        if self._stop():
            return 0
        if self._effort.playouts is not None:
            return max(0, int(self._effort.playouts * share - self.spent))
        elapsed_ms = (time.perf_counter() - self._started) * 1000
        allowed_ms = self._effort.think_ms * share * USABLE_TIME / max(1, self._sharers())
        return max(0, int((allowed_ms - elapsed_ms) * PLAYOUTS_PER_MS))
