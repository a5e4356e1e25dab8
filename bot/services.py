"""All the use cases, wired together over one database."""

from bot.ai.thinker import Thinker
from bot.community.leaderboard import Leaderboard
from bot.community.people import People
from bot.model import RequestKey
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.directory import Directory
from bot.storage.migrate import migrate
from bot.tables.auto_mover import AutoMover
from bot.tables.caretaker import Caretaker
from bot.tables.coaching import Coaching
from bot.tables.games import Games
from bot.tables.lobbies import Lobbies
from bot.tables.registry import TableRegistry
from bot.tables.timers import TurnTimers
from bot.tasks import Tasks


class Services:
    def __init__(self, settings: Settings) -> None:
        self._database = Database(settings.database_url)
        self._tasks = Tasks()
        self._thinker = Thinker(settings.think_ms)
        self.registry = TableRegistry(self._database, Directory(self._database), self._tasks)
        self.lobbies = Lobbies(self.registry, settings.turn_seconds)
        self.games = Games(self.registry)
        self.people = People(self.registry, self.lobbies, self.games)
        self.leaderboard = Leaderboard(self._database)
        self.coaching = Coaching(self._thinker)
        self.timers = TurnTimers(self.registry, self._tasks)
        self.caretaker = Caretaker(self.registry, self._tasks)
        dealer = AutoMover(self.registry, self._thinker, self._tasks, settings.flood_scale)
        self.registry.watchers += [dealer.watch, self.timers.watch]

    async def open(self) -> None:
        """Raises `StorageError` if the database cannot be opened."""
        await migrate(self._database)

    def start(self) -> None:
        """Wake the stored games. Add watchers first."""
        self._thinker.start()
        self.caretaker.start()

    async def last_receipts(self) -> set[RequestKey]:
        return await self._database.last_receipts()

    async def healthy(self) -> bool:
        return await self._database.answers()

    async def stop(self) -> None:
        """Make no more automatic moves."""
        await self._tasks.stop()
        await self.registry.writer.finish()

    async def close(self) -> None:
        await self.stop()
        await self.caretaker.settle()
        await self._thinker.close()
        await self._database.aclose()
