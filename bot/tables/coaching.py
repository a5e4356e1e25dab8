"""Who may ask the coach, and what it is shown: only the asker's own views."""

from collections.abc import Mapping

from bot.games import Advice, NotReadyError, Opponents
from bot.model import Actor, Mover, Table
from bot.tables.archive import finished_game, steps
from bot.tables.playing import running_game
from bot.tables.refusal import RefusedError, Why
from bot.tables.registry import LiveTable
from bot.tables.seating import seat_number


class Coaching:
    def __init__(self, opponents: Mapping[str, Opponents]) -> None:
        self._opponents = opponents

    async def hint(self, actor: Actor, live: LiveTable) -> Advice:
        table = live.table
        seat = seat_number(table, actor.person)
        view = running_game(table).view(seat)
        if len(table.people) > 1:
            raise RefusedError(Why.NO_HINTS)
        if seat not in view.waiting:
            raise RefusedError(Why.NOT_YOUR_MOVE)
        try:
            advice = await self._opponents[table.options.game].hint(view)
        except NotReadyError:
            raise RefusedError(Why.COACH_BUSY) from None
        live.hints.add((len(table.log), advice.move))
        return advice

    async def review(self, actor: Actor, table: Table) -> object:
        """The game's own judgement of the moves that the person chose unaided."""
        finished_game(table, Actor(actor.person))
        seat = table.seat_of(actor.person)
        decisions = [
            (before.view(seat), move.text)
            for before, move in steps(table)
            if move.seat == seat and move.mover is Mover.PERSON
        ]
        try:
            review = await self._opponents[table.options.game].review(decisions)
        except NotReadyError:
            raise RefusedError(Why.COACH_BUSY) from None
        if review is None:
            raise RefusedError(Why.NO_REVIEW)
        return review
