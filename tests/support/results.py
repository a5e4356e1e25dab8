"""Made-up results, for the tests and benchmarks of ratings and boards."""

from bot.model import Outcome, SeatResult
from bot.storage.results import GameResult


def game_result(*sides, at=0, table_id=0, group_id=None, variant="podkidnoy"):
    """`sides` in finishing order: each a person's id, or a tuple of them for a team."""
    seats = []
    for place, side in enumerate(sides):
        outcome = Outcome.FOOL if place == len(sides) - 1 else Outcome.SAFE if place else Outcome.WIN
        for person_id in side if isinstance(side, tuple) else (side,):
            seats.append(SeatResult(len(seats), person_id, place, place, outcome, False, True, variant))
    return GameResult(table_id, group_id, at, seats)
