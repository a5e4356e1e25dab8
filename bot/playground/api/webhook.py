"""Calling the bot's webhook: several updates at once, but those of one chat, or one person's taps, in order."""

import asyncio
import time
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress

import aiohttp

from bot.playground.api.errors import Json
from bot.playground.api.model import Signal, without_empty
from bot.playground.api.network import Network

_RETRY_SECONDS = 0.1


class Webhook:
    def __init__(self, url: str, secret: str, connections: int, network: Network) -> None:
        self.url = url
        self.error: Json = {}
        self._headers = without_empty({"X-Telegram-Bot-Api-Secret-Token": secret})
        self._connections = connections
        self._network = network
        self._busy: set[Hashable] = set()

    async def feed(self, waiting: Callable[[], Iterable[Json]], accepted: Callable[[Json], None], news: Signal) -> None:
        async def deliver(line: Hashable, update: Json) -> None:
            if await self._post(session, update):
                accepted(update)
            else:
                await asyncio.sleep(_RETRY_SECONDS)
            self._busy.remove(line)
            news.fire()

        session = aiohttp.ClientSession(headers=self._headers, timeout=aiohttp.ClientTimeout(total=60))
        async with session, asyncio.TaskGroup() as calls:
            while True:
                for update in waiting():
                    if len(self._busy) >= self._connections:
                        break
                    if (line := _line_of(update)) not in self._busy:
                        self._busy.add(line)
                        calls.create_task(deliver(line, update))
                await news.wait()

    async def _post(self, session: aiohttp.ClientSession, update: Json) -> bool:
        problem = "Connection failed"
        await self._network.one_way()
        if self._network.reaches_webhook:
            with suppress(aiohttp.ClientError, TimeoutError):
                async with session.post(self.url, json=update, allow_redirects=False) as response:
                    await self._network.one_way()
                    if response.status // 100 == 2:
                        return True
                    problem = f"Wrong response from the webhook: {response.status} {response.reason}"
        self.error = {"last_error_date": int(time.time()), "last_error_message": problem}
        return False


def _line_of(update: Json) -> Hashable:
    match update:
        case {"callback_query": {"from": {"id": int(person)}}}:
            return "taps", person
        case {"message": {"chat": {"id": int(chat)}}} | {"my_chat_member": {"chat": {"id": int(chat)}}}:
            return chat
    return None
