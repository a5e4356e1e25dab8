"""Hands updates to the handlers: in order within a chat, at once across chats, and each only once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from telegram import User

from bot.chat.intake.updates import Request, Tap, Upgrade, parse
from bot.recent import Recent
from bot.tables import RequestKey
from bot.tasks import Tasks

log = logging.getLogger(__name__)

Handler = Callable[[Request, RequestKey], Awaitable[None]]


class Dispatcher:
    def __init__(self, handle: Handler, me: User, tasks: Tasks) -> None:
        self._handle = handle
        self._me = me
        self._tasks = tasks
        self._last_in_chat: dict[int, asyncio.Task[None]] = {}
        self._running: dict[RequestKey, asyncio.Task[None]] = {}
        # Spares a repeat its second reply. That its effect happens once is the stored receipt's work.
        self._done: Recent[RequestKey, bool] = Recent(20_000)

    def submit(self, raw: Any) -> asyncio.Task[None] | None:
        """The task that ends once the update's effect is committed, or None if there is nothing to wait for."""
        try:
            parsed = parse(raw, self._me)
        except Exception as error:
            # Only the kind of error: its text could quote a button, and so a card.
            log.warning("Skipped update %s, which cannot be parsed (%s)", update_id_of(raw), type(error).__name__)
            return None
        if parsed is None or self._done.get(parsed[1]):
            return None
        request, receipt = parsed
        if receipt not in self._running:
            chats = _chats_of(request)
            earlier = [self._last_in_chat[chat] for chat in chats if chat in self._last_in_chat]
            task = self._running[receipt] = self._tasks.spawn(self._run(request, receipt, chats, earlier))
            self._last_in_chat |= dict.fromkeys(chats, task)
        return self._running[receipt]

    async def _run(
        self, request: Request, receipt: RequestKey, chats: list[int], earlier: list[asyncio.Task[None]]
    ) -> None:
        try:
            if earlier:
                await asyncio.wait(earlier)
            await self._handle(request, receipt)
        except Exception:
            log.exception("Skipped update %s, which could not be handled", receipt.split(":")[1])
        finally:
            task = self._running.pop(receipt)
            for chat in chats:
                if self._last_in_chat.get(chat) is task:
                    del self._last_in_chat[chat]
        self._done.put(receipt, True)


def update_id_of(raw: Any) -> int | None:
    number = raw.get("update_id") if isinstance(raw, dict) else None
    return number if isinstance(number, int) else None


def _chats_of(request: Request) -> list[int]:
    if isinstance(request, Upgrade):
        return [request.place.chat_id, request.new_chat_id]
    if isinstance(request, Tap):
        return [request.place.chat_id if request.place else request.sender.id]
    return [request.place.chat_id]
