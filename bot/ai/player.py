"""What a computer player is."""

from dataclasses import dataclass
from typing import Protocol

from bot.engine import Move, View


class Player(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`, which is not empty."""


@dataclass(frozen=True, slots=True)
class Effort:
    """The most that a search may spend on a move. With `playouts` the clock is ignored, so a seed fixes the move."""

    think_ms: float = 200
    playouts: int | None = None
