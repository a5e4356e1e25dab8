"""The queue of updates, and its two ways out: long polling and a webhook."""

import asyncio
import random
import re
import time
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice
from urllib.parse import urlsplit

from bot.playground.api.errors import ApiError, Json, bad_request
from bot.playground.api.model import Signal, without_empty
from bot.playground.api.network import Network
from bot.playground.api.webhook import Webhook

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")


class Updates:
    def __init__(self, network: Network) -> None:
        self.allowed: list[str] = []
        self.tap_lifetime = 150.0
        self.repeat_chance = 0.0
        """How often an update that the bot has confirmed is delivered once more."""
        self.repeated_offset_rule = True
        """A poll with the offset of the one before gets one update within 0.5 s of it, and waits 3 s within 3 s."""
        self.polls = 0
        self.webhooks_set = 0
        self.last: Json = {}
        self._last_id = 700_000_000
        self._queue: deque[tuple[float, Json]] = deque()
        self._repeats: list[Json] = []
        self._random = random.Random(0)
        self._news = Signal()
        self._network = network
        self._last_poll = (0, float("-inf"))
        self._webhook: Webhook | None = None
        self._feeding: asyncio.Task[None] | None = None

    @property
    def webhook_url(self) -> str:
        return self._webhook.url if self._webhook else ""

    @property
    def pending(self) -> int:
        """How many updates the bot has yet to confirm."""
        return len(self._queue) + len(self._repeats)

    def push(self, kind: str, body: Json) -> Json:
        wanted = kind in self.allowed if self.allowed else kind != "chat_member"
        return self.push_raw({kind: body}) if wanted else {}

    def push_raw(self, fields: Json) -> Json:
        """Queue anything at all under the next update id."""
        self._last_id += 1
        self.last = {"update_id": self._last_id} | fields
        self._queue.append((time.monotonic(), self.last))
        self._news.fire()
        return self.last

    def repeat(self, update: Json) -> None:
        """Deliver an update once more under its old id, whatever the bot has confirmed."""
        self._repeats.append(update)
        self._news.fire()

    def drop_pending(self) -> None:
        self._queue.clear()
        self._repeats.clear()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook_url:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        self.polls += 1
        turn = self.polls
        self._news.fire()  # As at Telegram, it is the older of two pollers that gets the 409.
        while self._queue and (len(self._queue) > -offset if offset < 0 else self._queue[0][1]["update_id"] < offset):
            self._confirm(0)
        (last_offset, last_time), self._last_poll = self._last_poll, (offset, time.monotonic())
        if self.repeated_offset_rule and offset == last_offset:
            limit = 1 if time.monotonic() - last_time < 0.5 else limit
            seconds = max(seconds, 3) if time.monotonic() - last_time < 3 else seconds
        deadline = time.monotonic() + seconds
        while not (batch := list(islice(self._waiting(), limit))) and time.monotonic() < deadline:
            await self._news.wait(deadline - time.monotonic())
            if self.webhook_url:
                raise ApiError(409, "Conflict: terminated by setWebhook request")
            if self.polls != turn:
                raise ApiError(
                    409,
                    "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
                )
        del self._repeats[:limit]
        return batch

    async def set_webhook(self, url: str, secret: str, connections: int = 40) -> None:
        try:
            address = urlsplit(url)
        except ValueError:
            raise bad_request("invalid webhook URL specified") from None
        if address.scheme not in ("http", "https") or address.hostname not in LOOPBACK_NAMES:
            raise bad_request("bad webhook: this server calls loopback addresses only")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        await self.delete_webhook()
        self._webhook = Webhook(url, secret, connections, self._network)
        self.webhooks_set += 1
        self._feeding = asyncio.create_task(self._webhook.feed(self._waiting, self._accepted, self._news))
        self._news.fire()

    async def delete_webhook(self) -> None:
        task, self._feeding, self._webhook = self._feeding, None, None
        if task:
            task.cancel()
            await asyncio.wait([task])

    def webhook_info(self) -> Json:
        info = {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": self.pending}
        error = self._webhook.error if self._webhook else {}
        return info | error | without_empty({"allowed_updates": self.allowed})

    def _confirm(self, index: int) -> None:
        _, update = self._queue[index]
        del self._queue[index]
        if self.repeat_chance and self._random.random() < self.repeat_chance:
            self._repeats.append(update)

    def _accepted(self, update: Json) -> None:
        if update in self._repeats:
            self._repeats.remove(update)
        elif (index := next((i for i, item in enumerate(self._queue) if item[1] is update), None)) is not None:
            self._confirm(index)

    def _waiting(self) -> Iterator[Json]:
        stale = time.monotonic() - self.tap_lifetime
        if self._queue and self._queue[0][0] < stale:
            self._queue = deque(item for item in self._queue if item[0] >= stale or "callback_query" not in item[1])
        return chain(self._repeats, (update for _, update in self._queue))
