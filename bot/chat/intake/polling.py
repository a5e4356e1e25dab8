"""Long polling. The offset confirms updates, so it never passes one that a crash could still lose."""

import asyncio
import contextlib
import logging
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError, TimedOut
from tenacity import RetryCallState

from bot.chat.intake.arrivals import ALLOWED_UPDATES, update_id_of
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.intake_status import IntakeStatus
from bot.chat.sending.errors import retry_seconds
from bot.common import clock
from bot.common.tasks import doubling_pauses, retry_if

log = logging.getLogger(__name__)

POLL_SECONDS = 25
# How long to wait for Telegram's answer, on top of the long poll's own timeout.
PATIENCE_SECONDS = 8
FULL_BATCH = 100
# The pause between polls while the database refuses writes, when each poll only brings the same updates again.
STUCK_SECONDS = 0.5
CONFLICT = (
    "Telegram answers 409 Conflict: another process is polling with this BOT_TOKEN, or a webhook is set. "
    "Stop the other process or give it a token of its own; until then some taps go there."
)


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, TelegramError) and not isinstance(error, InvalidToken)


class Poller:
    def __init__(self, bot: Bot, dispatcher: Dispatcher, status: IntakeStatus) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._status = status
        self._pauses = doubling_pauses()
        self._unconfirmed: dict[int, asyncio.Future[None] | None] = {}
        self._offset = 0
        self._offset_sent: int | None = None
        self._explained_at = float("-inf")

    async def run(self) -> None:
        """Until cancelled. Raises `InvalidToken` if the token is revoked."""
        while True:
            await retry_if(_is_passing, self._poll, wait=self._pause_after)

    async def confirm(self) -> None:
        """At shutdown. If it fails, the updates come again and their receipts stop them."""
        self._advance()
        if self._offset:
            with contextlib.suppress(TelegramError):
                await self._call(self._offset, seconds=0, patience=1)

    async def _poll(self) -> None:
        began = clock.monotonic()
        if self._dispatcher.is_full:
            self._status.lost(began)
            await asyncio.sleep(STUCK_SECONDS)
            return
        self._advance()
        try:
            in_doubt = self._status.wanted.is_set() or self._status.lost_since is not None
            batch = await (self._fetch(seconds=0) if in_doubt else self._fetch_until_wanted())
        except (InvalidToken, EndPointNotFound):
            raise InvalidToken from None
        except TelegramError as error:
            self._status.lost(began if isinstance(error, TimedOut) else clock.monotonic())
            raise
        if batch is not None:
            await self._take(batch, began)

    async def _take(self, batch: list[Any], asked_at: float) -> None:
        for raw in batch:
            number = update_id_of(raw)
            if number is None:
                log.warning("Skipped an update that has no id")
                await asyncio.sleep(STUCK_SECONDS)
            elif number not in self._unconfirmed:
                self._unconfirmed[number] = self._dispatcher.submit(raw)
        if len(batch) < FULL_BATCH:
            self._status.heard(asked_at)
        else:
            self._status.lost(clock.monotonic())
        if unsafe := [safe for safe in self._unconfirmed.values() if safe and not safe.done()]:
            await asyncio.wait(unsafe, timeout=STUCK_SECONDS)

    def _advance(self) -> None:
        for number in sorted(self._unconfirmed):
            safe = self._unconfirmed[number]
            if safe and not safe.done():
                self._offset = number
                break
            del self._unconfirmed[number]
            self._offset = number + 1

    async def _fetch_until_wanted(self) -> list[Any] | None:
        """A long poll. Gives None early if a turn timer needs the connection checked now."""
        poll = asyncio.create_task(self._fetch(POLL_SECONDS))
        wanted = asyncio.create_task(self._status.wanted.wait())
        try:
            await asyncio.wait([poll, wanted], return_when=asyncio.FIRST_COMPLETED)
            return poll.result() if poll.done() else None
        finally:
            poll.cancel()
            wanted.cancel()

    async def _fetch(self, seconds: int) -> list[Any]:
        # Telegram answers a repeated offset late, or with one update only. Both 0 and 1 confirm nothing new.
        offset = self._offset if self._offset != self._offset_sent else int(not self._offset)
        self._offset_sent = offset
        batch = await self._call(offset, seconds, seconds + PATIENCE_SECONDS)
        if offset == self._offset and not self._unconfirmed:
            # All is confirmed, so forget the offset: after a quiet week Telegram may restart from a lower number.
            self._offset = 0
        return batch

    async def _call(self, offset: int, seconds: int, patience: float) -> list[Any]:
        parameters = {"offset": offset, "timeout": seconds, "allowed_updates": ALLOWED_UPDATES}
        try:
            # `get_updates` would parse the whole batch, and one bad update would stall it.
            batch = await self._bot.do_api_request("getUpdates", parameters, read_timeout=patience)
        except (KeyError, TypeError, AttributeError):
            # JSON, but not the Bot API's: a proxy's own page.
            batch = None
        if not isinstance(batch, list):
            raise TelegramError("getUpdates gave no list")
        return batch

    def _pause_after(self, state: RetryCallState) -> float:
        error = state.outcome and state.outcome.exception()
        if not isinstance(error, Conflict):
            log.warning("Polling failed and goes on: %s", error)
        elif clock.monotonic() - self._explained_at > 60:
            self._explained_at = clock.monotonic()
            log.error(CONFLICT)
        return retry_seconds(error) if isinstance(error, RetryAfter) else self._pauses(state)
