"""The chat's intake and sending, for as long as this process leads. Each term makes all its parts anew."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from telegram import Bot

from bot.chat.handlers.context import ChatParts
from bot.chat.handlers.requests import Requests
from bot.chat.handlers.router import Router
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.intake import Intake
from bot.chat.intake.threads import Threads
from bot.chat.members import Members
from bot.chat.menus import OperatorMenus, register_menu_button, register_menus
from bot.chat.screens.links import Links
from bot.chat.self_test import SelfTest
from bot.chat.sending.errors import require_answer
from bot.chat.sending.inline_api import InlineApi
from bot.chat.sending.sender import make_sender
from bot.chat.sync.app_shares import AppShares
from bot.chat.sync.cup_notices import CupNotices
from bot.chat.sync.cup_watchers import CupWatchers
from bot.chat.sync.cups import CupScreens
from bot.chat.sync.forgotten_names import ForgottenNames
from bot.chat.sync.inline_messages import InlineMessages
from bot.chat.sync.puzzle_posts import PuzzlePosts
from bot.chat.sync.rematches import follow_rematches
from bot.chat.sync.reports import ReportDelivery
from bot.chat.sync.screen_sync import ScreenSync
from bot.chat.sync.searches import SearchScreens
from bot.chat.sync.season_posts import SeasonPosts
from bot.chat.sync.table_lists import TableLists
from bot.common.subscriptions import Subscriptions
from bot.common.tasks import Tasks, retry
from bot.services import Services
from bot.settings import Settings
from bot.tables import StorageError

# For the handlers, then for the sender. Together within the ten seconds that Docker allows.
DRAIN_SECONDS = 3


class Term:
    intake: Intake

    def __init__(self, bot: Bot, services: Services, settings: Settings) -> None:
        self._bot = bot
        self._settings = settings
        self._subscriptions = Subscriptions(services.events)
        self._services = replace(services, events=self._subscriptions)
        self._handling, self._sending, self._chores = Tasks(), Tasks(), Tasks()

    @asynccontextmanager
    async def opened(self, links: Links, members: Members, usernames: Sequence[str]) -> AsyncIterator[None]:
        """Begins with the updates that the last term left. At the end it drops what has not been drained."""
        services = self._services
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._stop)
            handled = await retry(services.last_receipts, StorageError, what="Reading the last receipts")
            self._parts = _make_parts(self._bot, services, self._settings, links, members, self._sending, self._chores)
            requests = Requests(self._parts, handled)
            router = Router(self._parts, requests)
            await router.application.initialize()
            self._dispatcher = Dispatcher(router, services.inbox, usernames, self._handling)
            requests.after_forgetting.append(self._dispatcher.erase)
            holds_back = self._parts.sync.holds_back_timeouts
            self.intake = Intake(self._bot, self._settings, services, self._dispatcher, self._chores, holds_back)
            stack.callback(self.intake.close)
            await retry(self._dispatcher.restore, StorageError, what="Reading the stored updates")
            self._chores.spawn(services.inbox.run())
            if services.cluster.shared:
                self._chores.spawn(retry(services.recovery.wake_screens, StorageError, what="Waking the screens"))
            yield

    async def register(self) -> None:
        """Tells Telegram where updates go, and the menus. A webhook must be listening by now."""
        bot, settings = self._bot, self._settings
        await require_answer(self.intake.register, "WEBHOOK_URL" if settings.webhook_url else "BOT_API_URL")
        self._chores.spawn(require_answer(lambda: register_menus(bot), "the command menus"))
        self._chores.spawn(require_answer(lambda: register_menu_button(bot, settings.app_url), "the menu button"))
        for operator in settings.admin_ids:
            self._parts.operator_menus.refresh(operator)

    async def drain(self, before_last_sends: Callable[[], Awaitable[None]]) -> None:
        """Finish the updates in hand and confirm them, then send what is due."""
        self._dispatcher.wind_down()
        await self._handling.stop(DRAIN_SECONDS)
        await self._chores.stop()
        await self.intake.confirm()
        await before_last_sends()
        await self._sending.stop(DRAIN_SECONDS)

    async def _stop(self) -> None:
        self._subscriptions.end()
        await asyncio.gather(self._handling.stop(), self._sending.stop(), self._chores.stop())


def _make_parts(
    bot: Bot, services: Services, settings: Settings, links: Links, members: Members, sending: Tasks, chores: Tasks
) -> ChatParts:
    """Each part subscribes through `services.events`, works in `chores`, and reads what it has missed until now."""
    sender = make_sender(bot, sending, settings.sends_per_second)
    sync = ScreenSync(services, sender, links, chores)
    cups = CupScreens(services, sender, links, chores)
    CupNotices(services, sender, chores)
    SeasonPosts(services, sender, chores)
    threads = Threads(bot, chores)
    self_test, searches = SelfTest(bot, sender, chores), SearchScreens(services, sender)
    ForgottenNames(services, sender, links, sync, cups, chores)
    follow_rematches(services, sender.replies)
    ReportDelivery(services, sender, chores)
    puzzles, menus = PuzzlePosts(services, sender, chores), OperatorMenus(bot, settings.admin_ids, chores)
    lists = TableLists(services, sender, chores)
    inline = InlineApi(bot, sender)
    AppShares(services, inline, links, chores)
    chores.spawn(InlineMessages(services, sender, chores).keep_following())
    return ChatParts(
        bot,
        services,
        sender.replies,
        sync,
        cups,
        CupWatchers(services, sender, links, chores),
        links,
        members,
        threads,
        self_test,
        searches,
        puzzles,
        menus,
        lists,
        inline,
    )
