"""Noting which tables need nothing more, so that a start wakes only the others."""

import contextlib
import logging

from bot.common import clock
from bot.model import Status, Table
from bot.storage import table_search
from bot.storage import tables as stored
from bot.storage.errors import StorageError
from bot.tables.auto_mover import automatic_seats
from bot.tables.playing import running_game
from bot.tables.refusal import RefusedError
from bot.tables.registry import ATTENDANCE, TABLE, LiveTable, TableRegistry

log = logging.getLogger(__name__)

SETTLE_SECONDS = 1
# While people play, other tables wake no faster than Telegram could take their screens. A tap wakes its own at once.
WAKE_PAUSE_SECONDS = 0.05
_TABLES_A_COMMIT = 200


class Recovery:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self._database = registry.database
        self._shown: dict[LiveTable, Table] = {}

    async def wake_all(self) -> None:
        """Those that this process holds."""
        for table_id in filter(self._registry.holds, await table_search.needing_attention(self._database)):
            with contextlib.suppress(RefusedError):
                await self._registry.get(table_id, trusting=True)
            if clock.monotonic() - self._registry.asked_at < 1 and not self._registry.cluster.shared:
                await clock.sleep(WAKE_PAUSE_SECONDS)

    async def wake_screens(self) -> None:
        """For a new leader's chat, once it has subscribed: announces every table whose screens may be behind."""
        if not self._registry.cluster.shared:
            return
        for table_id in await table_search.needing_attention(self._database):
            if (live := self._registry.loaded(table_id)) and live.followed:
                self._registry.announce(TABLE, live)
                self._registry.announce(ATTENDANCE, live)
            else:
                with contextlib.suppress(RefusedError):
                    await self._registry.get(table_id)

    def screens_current(self, table_id: int, version: int) -> None:
        """All screens show this version. Stored lazily: losing it costs only a needless edit after a crash."""
        live = self._registry.loaded(table_id)
        if live and live.unsettled and live.table.version == version and not automatic_seats(live.table):
            live.unsettled, live.snapshot = False, None
            # The last word runs out even in a game with no timer, which a start would not otherwise wake.
            if live.table.status is not Status.PLAYING or running_game(live.table).last_word is None:
                self._shown[live] = live.table

    async def keep_settling(self) -> None:
        while True:
            await clock.sleep(SETTLE_SECONDS)
            await self.settle()

    async def settle(self) -> None:
        shown, self._shown = list(self._shown.values()), {}
        try:
            for start in range(0, len(shown), _TABLES_A_COMMIT):
                async with self._database.write() as connection:
                    await stored.settle(connection, shown[start : start + _TABLES_A_COMMIT])
        except StorageError as error:
            log.warning("Cannot write to the database: %s", error)
