"""The tables in memory, and the one way to change them: check, commit, then tell the watchers."""

import asyncio
import contextlib
import inspect
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.community.results import record_results
from bot.engine import DurakError, RulesError
from bot.model import Person, Post, RequestKey, Table
from bot.recent import Recent
from bot.storage import tables as stored
from bot.storage.database import Database, now
from bot.storage.directory import Directory
from bot.storage.errors import AlreadyHandledError, ConflictError, StorageError
from bot.storage.move_writer import MoveWriter
from bot.tables.outcome import has_result
from bot.tables.refusal import RefusedError, Why
from bot.tasks import Tasks, insist

log = logging.getLogger(__name__)

CACHED_TABLES = 1000
_TRIES = 5

# Gives the table as it should be, or None to leave it be. Raises `RefusedError` to say why not.
Edit = Callable[[Table], Table | Awaitable[Table | None] | None]


class Actor(NamedTuple):
    """Who asks, and by which update."""

    person: Person
    receipt: RequestKey | None = None


@dataclass(eq=False)
class LiveTable:
    """The one object for a table in this process. It lives while it is recent or some work holds it."""

    table: Table
    posts: dict[str, Post] = field(default_factory=dict)
    # Some screen may be behind, or an automatic move may be due.
    unsettled: bool = True
    # The database may hold a newer version.
    in_doubt: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class TableRegistry:
    def __init__(self, database: Database, directory: Directory, tasks: Tasks) -> None:
        self.database = database
        self.directory = directory
        self.writer = MoveWriter(database)
        # Called after each commit and each load.
        self.watchers: list[Callable[[LiveTable], None]] = []
        # When a person last asked for a change, by `time.monotonic`.
        self.asked_at = float("-inf")
        self._tasks = tasks
        self._live: WeakValueDictionary[int, LiveTable] = WeakValueDictionary()
        self._recent: Recent[int, LiveTable] = Recent(CACHED_TABLES)

    async def get(self, table_id: int) -> LiveTable:
        if table_id not in self._live:
            loaded = await self._load(table_id)
            if table_id not in self._live:
                return self._admit(LiveTable(*loaded))
        return self._recent.put(table_id, self._live[table_id])

    async def get_all(self, table_ids: list[int]) -> list[LiveTable]:
        """Leaves out a table whose rows are damaged, so that it does not take its owner's other tables with it."""
        tables = []
        for table_id in table_ids:
            with contextlib.suppress(RefusedError):
                tables.append(await self.get(table_id))
        return tables

    async def create(self, table: Table, receipt: RequestKey | None) -> LiveTable:
        """Raises `ConflictError` where the group's place, or the rematch, is taken."""
        table = replace(table, touched_at=now())
        async with self.database.write(receipt) as connection:
            table = replace(table, id=await stored.create(connection, table))
        log.info("game %d: opened (%s, %s)", table.id, table.kind, table.status)
        return self._live.get(table.id) or self._admit(LiveTable(table))

    async def change(self, live: LiveTable, edit: Edit, receipt: RequestKey | None = None) -> bool:
        """Apply `edit` to the newest version of the table and commit. Returns whether anything changed."""
        if receipt:
            self.asked_at = time.monotonic()
        async with live.lock:
            for _ in range(_TRIES):
                if live.in_doubt:
                    await self._reload(live)
                try:
                    edited = edit(live.table)
                    new = await edited if inspect.isawaitable(edited) else edited
                except (RefusedError, RulesError):
                    if await self._is_behind(live):
                        continue
                    raise
                if new is None:
                    return False
                try:
                    await self._commit(live, new, receipt)
                except ConflictError:
                    live.in_doubt = True
                    continue
                except (StorageError, AlreadyHandledError):
                    # A commit can succeed and its answer be lost; or another process handled this update.
                    live.in_doubt = True
                    self._tasks.spawn(insist(lambda: self._resolve_doubt(live), StorageError))
                    raise
                self._announce(live)
                return True
        raise RefusedError(Why.OUTDATED)

    async def refresh(self, live: LiveTable) -> None:
        """Read the table again, after a change that went round `change`."""
        async with live.lock:
            await self._reload(live)

    async def _commit(self, live: LiveTable, new: Table, receipt: RequestKey | None) -> None:
        old = live.table
        change = stored.Change(old, replace(new, version=old.version + 1, touched_at=now()))
        new = change.new
        if change.only_moves:
            await self.writer.save(change, receipt)
        else:
            async with self.database.write(receipt) as connection:
                await stored.save(connection, change)
                if old.status.open and has_result(new):
                    new = replace(new, results=await record_results(connection, new))
        if new.status is not old.status:
            log.info("game %d: %s after %d moves", new.id, new.status, len(new.movers))
        live.table, live.unsettled = new, True

    async def _is_behind(self, live: LiveTable) -> bool:
        async with self.database.read() as connection:
            live.in_doubt = await stored.version(connection, live.table.id) != live.table.version
        return live.in_doubt

    async def _resolve_doubt(self, live: LiveTable) -> None:
        async with live.lock:
            if live.in_doubt:
                await self._reload(live)

    async def _load(self, table_id: int) -> stored.Stored:
        try:
            async with self.database.read() as connection:
                loaded = await stored.load(connection, self.directory, table_id)
        except DurakError as error:
            # Not the message: it would name cards.
            log.error("game %d: its stored moves do not replay (%s)", table_id, type(error).__name__)
            loaded = None
        if loaded is None:
            raise RefusedError(Why.NO_SUCH_TABLE)
        return loaded

    async def _reload(self, live: LiveTable) -> None:
        live.table, posts, _ = await self._load(live.table.id)
        live.posts = posts | live.posts
        live.in_doubt, live.unsettled = False, True
        self._announce(live)

    def _admit(self, live: LiveTable) -> LiveTable:
        self._live[live.table.id] = self._recent.put(live.table.id, live)
        self._announce(live)
        return live

    def _announce(self, live: LiveTable) -> None:
        for watcher in self.watchers:
            watcher(live)
