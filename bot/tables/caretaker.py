"""Background upkeep: waking tables after a start, noting which are settled, and closing the forgotten."""

import asyncio
import contextlib
import logging
import time
from dataclasses import replace

from bot.model import Kind, Post, Status, Table
from bot.storage import tables as stored
from bot.storage.database import now
from bot.storage.errors import StorageError
from bot.tables.auto_mover import automatic_seats
from bot.tables.refusal import RefusedError
from bot.tables.registry import LiveTable, TableRegistry
from bot.tasks import Tasks, insist

log = logging.getLogger(__name__)

HOUR = 3600
# Solo games are not here: they wait for ever.
IDLE_SECONDS = {
    (Status.LOBBY, Kind.GROUP): HOUR,
    (Status.LOBBY, Kind.FRIENDS): 24 * HOUR,
    (Status.PLAYING, Kind.GROUP): 72 * HOUR,
    (Status.PLAYING, Kind.FRIENDS): 72 * HOUR,
}
SWEEP_SECONDS = 60
SETTLE_SECONDS = 1
# While people play, other tables wake no faster than Telegram could take their screens. A tap wakes its own at once.
WAKE_PAUSE_SECONDS = 0.05


class Caretaker:
    def __init__(self, registry: TableRegistry, tasks: Tasks) -> None:
        self._registry = registry
        self._tasks = tasks
        self._shown: dict[LiveTable, Table] = {}

    def start(self) -> None:
        self._tasks.spawn(self._wake_and_sweep())
        self._tasks.spawn(self._keep_settling())

    def screens_current(self, live: LiveTable) -> None:
        """All screens show the table as it is. Noted lazily: forgetting costs only a needless edit after a crash."""
        if live.unsettled and not automatic_seats(live.table):
            live.unsettled = False
            self._shown[live] = live.table

    async def note_post(self, live: LiveTable, slot: str, post: Post | None) -> None:
        """Remember where a screen stands, or that it is gone."""
        if post:
            live.posts[slot] = post
        else:
            live.posts.pop(slot, None)

        async def store() -> None:
            async with self._registry.database.write() as connection:
                await stored.save_post(connection, live.table.id, slot, live.posts.get(slot))

        try:
            await store()
        except StorageError:
            self._tasks.spawn(insist(store, StorageError))

    async def retire_post(self, live: LiveTable, slot: str) -> None:
        """A screen is about to be posted anew. After a crash, its old message must not live on above a dead one."""
        with contextlib.suppress(StorageError):
            async with self._registry.database.write() as connection:
                await stored.save_post(connection, live.table.id, slot, None)

    async def settle(self) -> None:
        shown, self._shown = list(self._shown.values()), {}
        try:
            for start in range(0, len(shown), 200):
                async with self._registry.database.write() as connection:
                    await stored.settle(connection, shown[start : start + 200])
        except StorageError as error:
            log.warning("Cannot write to the database: %s", error)

    async def sweep(self) -> None:
        for (status, kind), seconds in IDLE_SECONDS.items():
            since = now() - seconds
            async with self._registry.database.read() as connection:
                ids = await stored.idle(connection, status, kind, since)

            def expired(table: Table, since: int = since) -> Table | None:
                return replace(table, status=Status.EXPIRED) if table.status.open and table.touched_at < since else None

            for table_id in ids:
                with contextlib.suppress(RefusedError):
                    await self._registry.change(await self._registry.get(table_id), expired)
        await self._registry.database.drop_old_receipts()
        if self._registry.database.unscrubbed:
            await self._registry.database.scrub(thorough=True)

    async def _wake_all(self) -> None:
        async with self._registry.database.read() as connection:
            ids = await stored.needing_attention(connection)
        for table_id in ids:
            with contextlib.suppress(RefusedError):
                await self._registry.get(table_id)
            if time.monotonic() - self._registry.asked_at < 1:
                await asyncio.sleep(WAKE_PAUSE_SECONDS)

    async def _wake_and_sweep(self) -> None:
        await insist(self._wake_all, StorageError)
        while True:
            await insist(self.sweep, StorageError)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _keep_settling(self) -> None:
        while True:
            await asyncio.sleep(SETTLE_SECONDS)
            await self.settle()
