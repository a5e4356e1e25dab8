"""All the use cases, wired together over one database."""

from bot.ai.thinker import Thinker
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.directory import Directory
from bot.storage.entities import Receipt
from bot.storage.migrate import migrate
from bot.tables.caretaker import Caretaker
from bot.tables.clock import Clock
from bot.tables.coaching import Coaching
from bot.tables.dealer import Dealer
from bot.tables.games import Games
from bot.tables.hall import Hall
from bot.tables.leaderboard import Leaderboard
from bot.tables.lobbies import Lobbies
from bot.tables.people import People
from bot.tasks import Tasks


class Club:
    def __init__(self, settings: Settings) -> None:
        self._database = Database(settings.database_url)
        self._tasks = Tasks()
        self._thinker = Thinker(settings.think_ms)
        self.hall = Hall(self._database, Directory(self._database), self._tasks)
        self.lobbies = Lobbies(self.hall, settings.turn_seconds)
        self.games = Games(self.hall)
        self.people = People(self.hall, self.lobbies, self.games)
        self.leaderboard = Leaderboard(self._database)
        self.coaching = Coaching(self._thinker)
        self.clock = Clock(self.hall, self._tasks)
        self.caretaker = Caretaker(self.hall, self._tasks)
        dealer = Dealer(self.hall, self._thinker, self._tasks, settings.flood_scale)
        self.hall.watchers += [dealer.watch, self.clock.watch]

    async def open(self) -> None:
        """Raises `StorageError` if the database cannot be opened."""
        await migrate(self._database)

    def start(self) -> None:
        """Wake the stored games. Add watchers first."""
        self._thinker.start()
        self.caretaker.start()

    async def last_receipts(self) -> set[Receipt]:
        return await self._database.last_receipts()

    async def healthy(self) -> bool:
        return await self._database.answers()

    async def stop(self) -> None:
        """Make no more automatic moves."""
        await self._tasks.stop()
        await self.hall.writer.finish()

    async def close(self) -> None:
        await self.stop()
        await self.caretaker.settle()
        await self._thinker.close()
        await self._database.aclose()
