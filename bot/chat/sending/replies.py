"""Messages that are sent once and not kept current: replies, menus, deletions and the answers to taps."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field, replace

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.content import Answer, Content
from bot.chat.sending.bot_api import BotApi, Place
from bot.chat.sending.errors import forbids_photos
from bot.chat.sending.outbox import Job, Outbox, Priority, is_passing, retry_seconds
from bot.tasks import Tasks, back_off

log = logging.getLogger(__name__)

# A reply that comes later than this only confuses.
REPLY_SECONDS = 300
ANSWER_SECONDS = 10
MOST_WAITING, MOST_WAITING_FOR_ONE = 40, 4
# Each waiting reply puts the next this much further back, which leaves a group's table half of its messages.
REPLY_SPACING = 7


class Replies:
    def __init__(self, api: BotApi, outbox: Outbox, tasks: Tasks, scale: float) -> None:
        self.api = api
        self.outbox = outbox
        self._tasks = tasks
        self._scale = scale

    def send(
        self,
        place: Place,
        content: Content,
        key: Hashable = None,
        reply_to: int | None = None,
        asker: int | None = None,
    ) -> None:
        """Of the waiting replies with one `key`, only the newest is sent."""
        waiting = [job for job in self.outbox.waiting(place.chat_id) if isinstance(job, _Reply)]
        crowding = place.chat_id < 0 and sum(job.asker == asker for job in waiting) >= MOST_WAITING_FOR_ONE
        if len(waiting) < MOST_WAITING and not crowding:
            rank = Priority.ASKED_FOR + REPLY_SPACING * len(waiting)
            self.outbox.submit(place.chat_id, _Reply(key or object(), self, place, content, reply_to, asker, rank))

    def edit(self, chat_id: int, message_id: int, content: Content) -> None:
        self.outbox.submit(chat_id, _Call(("edit", message_id), lambda: self.api.edit(chat_id, message_id, content)))

    def delete(self, chat_id: int, message_id: int, receiver: int | None = None) -> None:
        """`receiver` marks an ephemeral message."""

        async def call() -> None:
            if receiver is None:
                await self.api.delete(chat_id, message_id)
            else:
                await self.api.delete_ephemeral(chat_id, receiver, message_id)

        self.outbox.submit(chat_id, _Call(("delete", message_id, receiver), call, paced=False))

    def answer(self, tap_id: str, answer: Answer) -> None:
        self._tasks.spawn(self._answer(tap_id, answer))

    async def _answer(self, tap_id: str, answer: Answer) -> None:
        deadline = time.monotonic() + ANSWER_SECONDS
        for pause in back_off(min(self._scale, 10)):
            try:
                await self.api.answer(tap_id, answer)
                return
            except RetryAfter as error:
                pause = retry_seconds(error)
            except TelegramError as error:
                if not is_passing(error):
                    log.debug("A tap's answer was refused: %s", error)
                    return
            if time.monotonic() + pause > deadline:
                return
            await asyncio.sleep(pause)


@dataclass
class _Call(Job):
    key: Hashable
    call: Callable[[], Awaitable[None]]
    paced: bool = True
    made_at: float = field(default_factory=time.monotonic)

    async def run(self) -> bool:
        if timely := time.monotonic() - self.made_at < REPLY_SECONDS:
            await self.call()
        return timely


@dataclass
class _Reply(Job):
    key: Hashable
    replies: Replies
    place: Place
    content: Content
    reply_to: int | None
    asker: int | None = None
    rank: int = Priority.ASKED_FOR
    made_at: float = field(default_factory=time.monotonic)

    async def run(self) -> bool:
        if timely := time.monotonic() - self.made_at < REPLY_SECONDS:
            await self.replies.api.send(self.place, self.content, reply_to=self.reply_to)
        return timely

    async def refused(self, error: TelegramError) -> bool:
        if self.content.picture and forbids_photos(error):
            self.content = replace(self.content, picture=None)
            return True
        if isinstance(error, ChatMigrated):
            self.replies.send(Place(error.new_chat_id), self.content, self.key)
            return False
        return await super().refused(error)
