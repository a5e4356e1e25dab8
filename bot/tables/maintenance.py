"""When nothing new is dealt, and running games go on: before an upgrade, and while the process is overloaded."""

import logging
from collections.abc import Collection
from importlib.metadata import version

from bot.cluster import Cluster
from bot.common.events import MAINTENANCE, MISSED
from bot.common.signals import Signal
from bot.common.tasks import Tasks
from bot.model import RequestKey
from bot.storage import maintenance as stored
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.rereading import Rereading
from bot.tables.load import Load
from bot.tables.refusal import RefusedError, Why

log = logging.getLogger(__name__)

RELEASE = version("durak-bot")
# The kind of event, with the id 0, by which the other processes hear of a switch.
_SWITCHED = "maintenance"


class Maintenance:
    """The operator's stop is stored, and outlasts a crash. It ends once they stop the bot, or start another release."""

    def __init__(self, database: Database, load: Load, cluster: Cluster, tasks: Tasks) -> None:
        self.on = False
        self.changed: Signal[[]] = Signal()
        self._database = database
        self._load = load
        self._cluster = cluster
        rereading = Rereading(self._reread, tasks)
        cluster.events.intercept(_SWITCHED, lambda _: rereading.add([0]))
        cluster.events.subscribe(MISSED, lambda _: rereading.add([0]))

    @property
    def overloaded(self) -> bool:
        return self._load.overloaded

    async def load(self) -> None:
        async with self._database.read() as connection:
            release = await stored.stopped_release(connection)
        self.on = release == RELEASE
        if self.on:
            log.warning("New deals are still stopped, as before the crash; /admin allows them")
        elif release:
            await self._lift()

    async def switch(self, on: bool, key: RequestKey | None = None) -> None:
        async with self._database.write(key) as connection:
            await stored.save(connection, RELEASE if on else None)
        self._cluster.events.emit(_SWITCHED, 0)
        self._set(on)

    async def _reread(self, _ids: Collection[int]) -> None:
        async with self._database.read() as connection:
            self._set(await stored.stopped_release(connection) is not None)

    def _set(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            self.changed.emit()
            self._cluster.events.emit_here(MAINTENANCE, 0)

    async def end_at_next_start(self) -> None:
        """As this process stops. The bot has stopped only if it is the last."""
        if not self._cluster.peers:
            await self._lift()

    async def _lift(self) -> None:
        try:
            async with self._database.write() as connection:
                await stored.save(connection, None)
            self._cluster.events.emit(_SWITCHED, 0)
        except StorageError as error:
            log.warning("The stop on new deals could not be lifted for the next start: %s", error)

    def require_off(self) -> None:
        """For a deal that people have been promised, such as a cup's next round."""
        if self.on:
            raise RefusedError(Why.MAINTENANCE)

    def require_room(self) -> None:
        """For anything new: a table, a search or a cup."""
        self.require_off()
        if self.overloaded:
            raise RefusedError(Why.OVERLOADED)
