"""The queue of updates, and its two ways out: long polling and a webhook."""

import asyncio
import random
import re
import time
from collections import deque
from contextlib import suppress
from itertools import islice
from urllib.parse import urlsplit

import aiohttp

from bot.playground.api.errors import ApiError, Json, bad_request
from bot.playground.api.model import Signal, without_empty

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_WEBHOOK_RETRY_SECONDS = 0.1


class Updates:
    def __init__(self) -> None:
        self.allowed: list[str] = []
        self.tap_lifetime = 150.0
        self.repeat_chance = 0.0
        """How often an update that the bot has confirmed is delivered once more."""
        self.polls = 0
        self.webhooks_set = 0
        self.webhook_url = ""
        self.last: Json = {}
        self._last_id = 700_000_000
        self._queue: deque[tuple[float, Json]] = deque()
        self._repeats: list[Json] = []
        self._random = random.Random(0)
        self._news = Signal()
        self._webhook: asyncio.Task[None] | None = None
        self._webhook_error: Json = {}

    @property
    def pending(self) -> int:
        """How many updates the bot has yet to confirm."""
        return len(self._queue) + len(self._repeats)

    def push(self, kind: str, body: Json) -> Json:
        return self.push_raw({kind: body}) if not self.allowed or kind in self.allowed else {}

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
            self._confirm_first()
        deadline = time.monotonic() + seconds
        while not (batch := self._next_batch(limit)) and time.monotonic() < deadline:
            await self._news.wait(deadline - time.monotonic())
            if self.webhook_url:
                raise ApiError(409, "Conflict: terminated by setWebhook request")
            if self.polls != turn:
                raise ApiError(
                    409,
                    "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
                )
        return batch

    async def set_webhook(self, url: str, secret: str) -> None:
        try:
            address = urlsplit(url)
        except ValueError:
            raise bad_request("invalid webhook URL specified") from None
        if address.scheme not in ("http", "https") or address.hostname not in LOOPBACK_NAMES:
            raise bad_request("bad webhook: this server calls loopback addresses only")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        await self.delete_webhook()
        self.webhook_url = url
        self.webhooks_set += 1
        self._webhook = asyncio.create_task(self._feed_webhook(url, secret))
        self._news.fire()

    async def delete_webhook(self) -> None:
        task, self._webhook = self._webhook, None
        self.webhook_url = ""
        self._webhook_error = {}
        if task:
            task.cancel()
            await asyncio.wait([task])

    def webhook_info(self) -> Json:
        info = {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": self.pending}
        return info | self._webhook_error | without_empty({"allowed_updates": self.allowed})

    def _confirm_first(self) -> None:
        _, update = self._queue.popleft()
        if self.repeat_chance and self._random.random() < self.repeat_chance:
            self._repeats.append(update)

    def _next_batch(self, limit: int) -> list[Json]:
        stale = time.monotonic() - self.tap_lifetime
        if self._queue and self._queue[0][0] < stale:
            self._queue = deque(item for item in self._queue if item[0] >= stale or "callback_query" not in item[1])
        batch, self._repeats = self._repeats[:limit], self._repeats[limit:]
        return batch + [update for _, update in islice(self._queue, limit - len(batch))]

    async def _feed_webhook(self, url: str, secret: str) -> None:
        headers = without_empty({"X-Telegram-Bot-Api-Secret-Token": secret})
        async with aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(total=60)) as session:
            while True:
                batch = self._next_batch(1)
                if not batch:
                    await self._news.wait()
                elif not await self._post(session, url, batch[0]):
                    await asyncio.sleep(_WEBHOOK_RETRY_SECONDS)
                elif self._queue and self._queue[0][1] is batch[0]:
                    self._confirm_first()

    async def _post(self, session: aiohttp.ClientSession, url: str, update: Json) -> bool:
        problem = "Connection failed"
        with suppress(aiohttp.ClientError, TimeoutError):
            async with session.post(url, json=update, allow_redirects=False) as response:
                if response.status // 100 == 2:
                    return True
                problem = f"Wrong response from the webhook: {response.status} {response.reason}"
        self._webhook_error = {"last_error_date": int(time.time()), "last_error_message": problem}
        return False
