"""Use cases of a running game: moving, leaving, coming back and stopping."""

from dataclasses import replace

from bot.engine import Move
from bot.model import RequestKey, Status, Table
from bot.tables import playing
from bot.tables.refusal import RefusedError, Why
from bot.tables.registry import Actor, LiveTable, TableRegistry


class Games:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry

    async def play(self, actor: Actor, live: LiveTable, move: Move, seen: playing.Seen) -> None:
        await self._registry.change(live, lambda table: playing.play(table, actor.person, move, seen), actor.receipt)

    async def leave(self, actor: Actor, live: LiveTable) -> None:
        await self._registry.change(live, lambda table: playing.leave(table, actor.person), actor.receipt)

    async def come_back(self, actor: Actor, live: LiveTable) -> None:
        await self._registry.change(live, lambda table: playing.come_back(table, actor.person), actor.receipt)

    async def vote_to_stop(self, actor: Actor, live: LiveTable) -> int:
        """Returns how many votes are still missing; with none, the table is stopped."""
        await self._registry.change(live, lambda table: playing.vote_to_stop(table, actor.person), actor.receipt)
        return playing.stop_votes_missing(live.table)

    async def stop(self, live: LiveTable, receipt: RequestKey | None = None) -> None:
        """End the table at once."""

        def stopped(table: Table) -> Table:
            if not table.status.open:
                raise RefusedError(Why.CLOSED)
            return replace(table, status=Status.STOPPED)

        await self._registry.change(live, stopped, receipt)

    async def unsettle(self, live: LiveTable) -> None:
        """Have the screens drawn again, even if the process dies first."""
        await self._registry.change(live, lambda table: table)
