"""How a game ended."""

from dataclasses import dataclass
from enum import StrEnum

# The formula that rates new results.
FORMULA = 2
# The game of the results, ratings and boards that name none.
FIRST_GAME = "durak"


class Outcome(StrEnum):
    WIN = "win"
    # Neither first nor the fool.
    SAFE = "safe"
    DRAW = "draw"
    FOOL = "fool"


@dataclass(slots=True)
class SeatResult:
    """How a game ended for one person. Seats with the same `side` won or lost together."""

    seat: int
    person_id: int
    side: int
    place: int
    outcome: Outcome
    resigned: bool
    # Two or more people played.
    rated: bool
    variant: str
    # The computers' level in a game against computers alone.
    computer: str | None = None
    epaulettes_worn: int = 0
    epaulettes_given: int = 0
    climbed_ladder: bool = False
    # Wins in a row, or if negative, times the fool in a row.
    streak: int = 0
    rating: int | None = None
    rating_change: int | None = None
    # The key of the game that was played. Each has ratings and boards of its own.
    game: str = FIRST_GAME
    # Moves that the person chose themselves: no time-out, forced move or stand-in's move.
    moves_made: int = 0
    # Which formula rates it, now and whenever ratings are worked out again.
    formula: int = FORMULA
    # They never moved and only timed out, for the first time in a day: the game does not count for them.
    excused: bool = False
