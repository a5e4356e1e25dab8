"""Every way in which a front end reads a table."""

from collections.abc import Callable, Iterable

from bot.model import Actor, Group, Person, Status, Table, TableHeader
from bot.tables.cheers import Cheers
from bot.tables.following import Following
from bot.tables.maintenance import Maintenance
from bot.tables.news import person_channel
from bot.tables.offers import Offer
from bot.tables.refusal import RefusedError, Why
from bot.tables.registry import LiveTable, TableRegistry
from bot.tables.snapshot import TableSnapshot, snapshot_of
from bot.tables.talk import TableTalk
from bot.tables.timers import TurnTimers
from bot.tables.view import CupRound, TableView


class TableViews:
    def __init__(
        self,
        registry: TableRegistry,
        timers: TurnTimers,
        talk: TableTalk,
        cheers: Cheers,
        following: Following,
        maintenance: Maintenance,
        has_operators: bool,
    ) -> None:
        self._following, self._maintenance = following, maintenance
        self._withheld = frozenset(() if has_operators else [Offer.REPORT])
        self._registry = registry
        self._timers = timers
        self._talk, self._cheers = talk, cheers
        # Set by the cups, which also drop the cached snapshots when its answer changes.
        self.round_of: Callable[[Table], CupRound | None] = lambda table: None

    def deals_stopped(self) -> bool:
        """Whether the operator has stopped new deals. The `MAINTENANCE` event tells of a change."""
        return self._maintenance.on

    def overloaded(self) -> bool:
        return self._maintenance.overloaded

    async def find(self, actor: Actor, table_id: int, code: str = "") -> TableSnapshot:
        """For a number that somebody has sent. A stranger is told that there is no such table."""
        return self._snapshot(await self._registry.find(actor, table_id, code))

    async def deal_of(self, actor: Actor, table_id: int) -> TableView:
        """For checking the deal: its hash, and once the game is finished, its proof. For players and onlookers."""
        table = await self.find(actor, table_id)
        if table.status is not Status.FINISHED and not table.is_shown_to(actor):
            raise RefusedError(Why.NOT_SEATED)
        if not table.dealt:
            raise RefusedError(Why.NOT_DEALT)
        return table.view()

    async def get(self, table_id: int) -> TableSnapshot:
        """For a number that the bot itself has given."""
        return self._snapshot(await self._registry.get(table_id))

    async def get_all(self, table_ids: Iterable[int]) -> list[TableSnapshot]:
        return list(map(self._snapshot, await self._registry.get_all(list(table_ids))))

    def loaded(self, table_id: int) -> TableSnapshot | None:
        """None if the table is not in memory. Of a table that this process does not follow, it may be old."""
        live = self._registry.loaded(table_id)
        return self._snapshot(live) if live else None

    def follow(self, table: TableHeader, count: int) -> None:
        """With 1, have events of it and of its sequel, whichever process commits. With -1, no longer."""
        self._following.show(table, count)

    def follow_tables_of(self, person_id: int, count: int) -> None:
        """The same for each open table of theirs that is read from now on, or at which they sit down."""
        self._following.take_interest(person_channel(person_id), count)

    def is_loaded(self, table_id: int) -> bool:
        return self._registry.loaded(table_id) is not None

    async def of_person(self, person: Person) -> list[TableSnapshot]:
        return list(map(self._snapshot, await self._registry.of_person(person)))

    async def of_group(self, group: Group, topic: int | None = None) -> list[TableSnapshot]:
        return list(map(self._snapshot, await self._registry.of_group(group, topic)))

    async def in_topic(self, group: Group | None, topic: int) -> list[TableSnapshot]:
        """The open tables of a group or its topic, by number. Refuses if there is none."""
        if not (tables := await self.of_group(group, topic) if group else []):
            raise RefusedError(Why.NO_TABLE_HERE)
        return sorted(tables, key=lambda table: table.number)

    async def awaited_by(self, person: Person) -> list[TableSnapshot]:
        """Those at which the person is in line to play next."""
        return list(map(self._snapshot, await self._registry.awaited_by(person)))

    async def rematch_of(self, table_id: int) -> TableSnapshot | None:
        live = await self._registry.rematch_of(table_id)
        return self._snapshot(live) if live else None

    async def sequel_of(self, last: TableHeader) -> TableSnapshot | None:
        """What came after a finished game: its rematch, or failing that, the table now open in its place."""
        if last.status is not Status.FINISHED:
            return None
        if (rematch := await self.rematch_of(last.id)) or not last.home_group:
            return rematch
        return next(
            (one for one in await self.of_group(last.home_group, last.topic) if one.number == last.number), None
        )

    def _snapshot(self, live: LiveTable) -> TableSnapshot:
        table = live.table
        if not isinstance(live.snapshot, TableSnapshot):
            turns = list(self._timers.turns_at(table.id))
            said, cheers = self._talk.said_at(table.id), self._cheers.at(table.id)
            live.snapshot = snapshot_of(live, turns, said, self.round_of(table), self._withheld, cheers)
        return live.snapshot
