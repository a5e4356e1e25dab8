"""Who may ask the coach, and what it is shown: only the asker's own views."""

from typing import NamedTuple

from bot.ai.coach import CoachNotReadyError, Hint, Mistake
from bot.ai.thinker import Thinker
from bot.engine import View
from bot.model import Mover, Person, Table
from bot.tables.archive import finished_game, steps
from bot.tables.playing import running_game
from bot.tables.refusal import RefusedError, Why
from bot.tables.seating import seat_number


class Lesson(NamedTuple):
    view: View
    mistake: Mistake


class Coaching:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    async def hint(self, table: Table, person: Person) -> Hint:
        seat = seat_number(table, person)
        view = running_game(table).view(seat)
        if len(table.people) > 1:
            raise RefusedError(Why.NO_HINTS)
        if seat not in view.waiting:
            raise RefusedError(Why.NOT_YOUR_MOVE)
        try:
            return await self._thinker.hint(view)
        except CoachNotReadyError:
            raise RefusedError(Why.COACH_BUSY) from None

    async def review(self, table: Table, person: Person) -> list[Lesson]:
        """The costliest of the moves that the person chose themselves."""
        game, seat = finished_game(table, person), table.seat_of(person)
        decisions = [
            (before.view(seat), move)
            for (before, move), mover in zip(steps(game), table.movers, strict=True)
            if move.seat == seat and mover is Mover.PERSON
        ]
        try:
            return [Lesson(decisions[found.index][0], found) for found in await self._thinker.review(decisions)]
        except CoachNotReadyError:
            raise RefusedError(Why.COACH_BUSY) from None
