"""Long polling. The offset confirms updates, so it never passes one whose effect is not yet committed."""

import asyncio
import contextlib
import logging
import time
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.chat.intake.dispatcher import Dispatcher, update_id_of
from bot.chat.intake.updates import ALLOWED_UPDATES
from bot.chat.sending.outbox import retry_seconds
from bot.tasks import back_off

log = logging.getLogger(__name__)

POLL_SECONDS = 25
# Telegram returns an unconfirmed update at once, so behind a slow one, new updates are fetched this often.
# The pause grows with the wait, up to the second figure.
STRAGGLER_SECONDS, STUCK_SECONDS = 0.05, 0.5
CONFLICT = (
    "Telegram answers 409 Conflict: another process is polling with this BOT_TOKEN, or a webhook is set. "
    "Stop the other process or give it a token of its own; until then some taps go there."
)


class Poller:
    def __init__(self, bot: Bot, dispatcher: Dispatcher, scale: float) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._scale = min(scale, 20)
        self._unconfirmed: dict[int, asyncio.Task[None] | None] = {}
        self._offset: int | None = None
        self._explained_at = float("-inf")
        self._advanced_at = time.monotonic()

    async def run(self) -> None:
        """Until cancelled. Raises `InvalidToken` if the token is revoked."""
        pauses = back_off(self._scale)
        while True:
            try:
                await self._poll()
                pauses = back_off(self._scale)
            except (InvalidToken, EndPointNotFound):
                raise InvalidToken from None
            except RetryAfter as error:
                await asyncio.sleep(retry_seconds(error))
            except TelegramError as error:
                self._report(error)
                await asyncio.sleep(next(pauses))

    async def confirm(self) -> None:
        """At shutdown. If it fails, the updates come again and their receipts stop them."""
        self._advance()
        if self._offset is not None:
            with contextlib.suppress(TelegramError):
                await self._fetch(seconds=0, patience=2)

    async def _poll(self) -> None:
        self._advance()
        batch = await self._fetch(POLL_SECONDS, POLL_SECONDS + 10)
        if not self._unconfirmed:
            self._advanced_at = time.monotonic()
        for raw in batch:
            number = update_id_of(raw)
            if number is None:
                log.warning("Skipped an update that has no id")
                await asyncio.sleep(STUCK_SECONDS / self._scale)
            elif number not in self._unconfirmed:
                self._unconfirmed[number] = self._dispatcher.submit(raw)
        if running := [task for task in self._unconfirmed.values() if task and not task.done()]:
            waited = time.monotonic() - self._advanced_at
            await asyncio.wait(running, timeout=min(max(STRAGGLER_SECONDS, waited / 100), STUCK_SECONDS))

    def _advance(self) -> None:
        for number in sorted(self._unconfirmed):
            task = self._unconfirmed[number]
            if task and (not task.done() or task.cancelled()):
                self._offset = number
                break
            del self._unconfirmed[number]
            self._offset, self._advanced_at = number + 1, time.monotonic()

    async def _fetch(self, seconds: int, patience: float) -> list[Any]:
        parameters = {"offset": self._offset, "timeout": seconds, "allowed_updates": ALLOWED_UPDATES}
        try:
            # `get_updates` would parse the whole batch, and one bad update would stall it.
            batch = await self._bot.do_api_request("getUpdates", parameters, read_timeout=patience)
        except (KeyError, TypeError, AttributeError):
            # JSON, but not the Bot API's: a proxy's own page.
            batch = None
        if not isinstance(batch, list):
            raise TelegramError("getUpdates gave no list")
        if not self._unconfirmed:
            # All is confirmed, and after a quiet week Telegram's numbers may start lower.
            self._offset = None
        return batch

    def _report(self, error: TelegramError) -> None:
        if not isinstance(error, Conflict):
            log.warning("Polling failed and goes on: %s", error)
        elif time.monotonic() - self._explained_at > 60:
            self._explained_at = time.monotonic()
            log.error(CONFLICT)
