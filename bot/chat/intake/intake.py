"""The whole of intake, by polling or by webhook, as the rest of the program sees it."""

import asyncio
import contextlib
from collections.abc import Callable

from telegram import Bot

from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.intake_status import IntakeStatus
from bot.chat.intake.polling import Poller
from bot.chat.intake.stored_updates import StoredUpdates
from bot.chat.intake.webhook import Webhook
from bot.common import clock
from bot.common.tasks import Tasks
from bot.services import Services
from bot.settings import Settings
from bot.tables import RefusedError, StorageError

# Intake counts as stuck only after this long, since shorter outages mend themselves.
STUCK_SECONDS = 60


class Intake:
    def __init__(
        self,
        bot: Bot,
        settings: Settings,
        services: Services,
        dispatcher: Dispatcher,
        chores: Tasks,
        holds_back_timeouts: Callable[[int], bool],
    ) -> None:
        # By table id: whether a player there has not had a fair chance to answer their hand.
        self._holds_back_timeouts = holds_back_timeouts
        self._bot = bot
        self._stuck_seconds = clock.scaled(STUCK_SECONDS, most=20)
        self._services = services
        self._dispatcher = dispatcher
        self._status = IntakeStatus(services.timers)
        self._poller = Poller(bot, dispatcher, self._status)
        self._chores = chores
        self._stored = StoredUpdates(services, dispatcher)
        self.webhook = Webhook(bot, settings, self._stored, dispatcher, self._status) if settings.webhook_url else None

    @property
    def deaf_for(self) -> float:
        """For how many seconds updates may have been getting lost."""
        return 0 if self._status.lost_since is None else clock.monotonic() - self._status.lost_since

    def trouble(self) -> str | None:
        """Why intake is stuck, if it is."""
        if self._services.write_watch.blocked_for > self._stuck_seconds:
            return "the database takes no writes"
        if self.deaf_for > self._stuck_seconds:
            return "updates do not arrive, or faster than they are taken"
        return "updates are not being handled" if self._dispatcher.longest_wait > self._stuck_seconds else None

    async def register(self) -> None:
        """Tell Telegram which way updates are to come."""
        await (self.webhook.register() if self.webhook else self._bot.delete_webhook())

    async def run(self) -> None:
        """Until cancelled. Raises `InvalidToken` if the token is revoked."""
        if self.webhook or self._services.cluster.shared:
            self._chores.spawn(self._stored.keep_taking())
        await (self.webhook.watch() if self.webhook else self._poller.run())

    def close(self) -> None:
        self._status.close()

    async def confirm(self) -> None:
        """At shutdown, once the handlers have stopped. What is not confirmed comes again."""
        with contextlib.suppress(StorageError, TimeoutError):
            await asyncio.wait_for(self._services.inbox.flush(), 1)
        await self._poller.confirm()

    async def catch_up(self, table_id: int) -> bool:
        """Handle the taps already sent to this table. False if a time-out must wait, as when the database fails."""
        if self._holds_back_timeouts(table_id):
            return False
        task = self._chores.spawn(self._handle_sent_taps(table_id))
        await asyncio.wait([task])
        return not task.cancelled() and task.result()

    async def _handle_sent_taps(self, table_id: int) -> bool:
        try:
            table = await self._services.views.get(table_id)
            await self._status.until_heard()
            if self.webhook and self._services.cluster.shared:
                await self._stored.take()
        except StorageError:
            return False
        except RefusedError:
            # Its rows are damaged, so no tap can count.
            return True
        chats = [person.telegram_id for person in table.people if person.telegram_id]
        await self._dispatcher.until_taps_handled([*chats, *([table.group.telegram_id] if table.group else [])])
        return True
