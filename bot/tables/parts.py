"""The tables' layer, wired together over one database: all that a feature may build on."""

from functools import partial

from bot.cluster import cluster_for
from bot.common.tasks import Tasks, retry
from bot.games import GAMES
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.directory import Directory
from bot.storage.errors import StorageError
from bot.storage.migrate import migrate
from bot.storage.scrub import keep_tidy
from bot.tables.attendance import Attendance
from bot.tables.auto_mover import AutoMover
from bot.tables.cheers import Cheers
from bot.tables.coaching import Coaching
from bot.tables.deadlines import Deadlines
from bot.tables.dealer import Dealer
from bot.tables.distant_apps import DistantApps
from bot.tables.expiry import keep_expiring
from bot.tables.finished_games import FinishedGames
from bot.tables.following import Following
from bot.tables.holding import Holding
from bot.tables.last_answers import LastAnswers
from bot.tables.load import Load
from bot.tables.lobbies import Lobbies
from bot.tables.maintenance import Maintenance
from bot.tables.membership import Membership
from bot.tables.posts import PostStore
from bot.tables.recovery import Recovery
from bot.tables.registry import ResultKeeper, TableRegistry
from bot.tables.replays import Replays
from bot.tables.seat_commands import SeatCommands
from bot.tables.shares import Shares
from bot.tables.table_views import TableViews
from bot.tables.talk import TableTalk
from bot.tables.timer_copies import TimerCopies
from bot.tables.timers import TurnTimers
from bot.tables.watching import Watching


class TableParts:
    def __init__(self, settings: Settings, keep_results: ResultKeeper) -> None:
        self.settings = settings
        self.database = database = Database(settings.database_url, shared=bool(settings.redis_url))
        self.cluster = cluster_for(settings)
        self.tasks = Tasks()
        self.directory = Directory(database, self.cluster.events, self.tasks)
        self.registry = registry = TableRegistry(database, self.directory, self.tasks, keep_results, self.cluster)
        self.following = Following(registry)
        self.events = registry.events
        self.membership = Membership(registry)
        self.load = Load(registry)
        self.deadlines = Deadlines(database, self.load, self.cluster)
        self.maintenance = Maintenance(database, self.load, self.cluster, self.tasks)
        self.dealer = Dealer(registry, self.maintenance)
        self.lobbies = Lobbies(registry, self.membership, self.dealer, settings.turn_seconds)
        self.seats = SeatCommands(registry)
        self.timers = TurnTimers(registry, self.load, self.deadlines)
        self.talk, self.cheers = TableTalk(registry), Cheers(registry)
        self.views = TableViews(
            registry, self.timers, self.talk, self.cheers, self.following, self.maintenance, bool(settings.admin_ids)
        )
        self.attendance = Attendance(registry, self.timers)
        self.replays = Replays(registry)
        self.watching = Watching(self.membership, settings.bot_token)
        self.posts = PostStore(database)
        self.recovery = Recovery(registry)
        self.finished_games = FinishedGames(registry)
        self._opponents, thinking = {key: game.opponents(settings.think_ms) for key, game in GAMES.items()}, Shares()
        self.coaching = Coaching(self._opponents, registry, thinking)
        self._running = False
        AutoMover(registry, self._opponents, thinking)
        LastAnswers(registry, self.dealer)
        self.cluster.figures["tables"] = (self.following if self.cluster.shared else registry).__len__
        if self.cluster.shared:
            TimerCopies(registry, self.timers)
            DistantApps(registry, self.attendance, self.timers)
            self._holding = Holding(registry, self.following, self.attendance, self.deadlines, self.recovery)

    async def open(self) -> None:
        """Raises `StorageError` if the database cannot be opened."""
        await migrate(self.database)
        await self.cluster.open()
        await self.deadlines.load()
        await self.maintenance.load()

    def start(self) -> None:
        """Wake the stored games. Front ends subscribe to the events first."""
        for opponents in self._opponents.values():
            opponents.start()
        self._running = True
        self.cluster.start()
        self.tasks.spawn(self.load.keep_measuring())
        self.tasks.spawn(self.deadlines.keep_saving())
        self.finished_games.start()
        if self.cluster.shared:
            self.tasks.spawn(self.following.keep_sweeping())
            self.tasks.spawn(self.cluster.while_leading(self._holding.listen_for_the_chat))
        else:
            self.tasks.spawn(self._wake())
        self.tasks.spawn(self.cluster.while_leading(partial(keep_expiring, self.registry)))
        # Each process clears up after its own erasures.
        self.tasks.spawn(keep_tidy(self.database))
        self.tasks.spawn(self.recovery.keep_settling())

    async def stop(self) -> None:
        """Make no more automatic moves."""
        if self._running:
            self._running = False
            await self.cluster.hand_over_shares()
            await self.deadlines.close()
            if self.maintenance.on:
                await self.maintenance.end_at_next_start()
        await self.tasks.stop()
        await self.registry.writer.finish()

    async def aclose(self) -> None:
        await self.stop()
        await self.recovery.settle()
        await self.coaching.aclose()
        for opponents in self._opponents.values():
            await opponents.close()
        await self.cluster.aclose()
        await self.database.aclose()

    async def _wake(self) -> None:
        await retry(self.recovery.wake_all, StorageError, what="Waking the tables")
        await self.deadlines.drop_unclaimed()
