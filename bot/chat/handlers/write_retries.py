"""Retries a command or an event while the database refuses writes. A tap cannot wait, and is refused."""

import asyncio
from collections.abc import Awaitable, Callable

from tenacity import stop_after_attempt

from bot.common.tasks import doubling_pauses, retry_if
from bot.services import Services
from bot.tables import StorageError

# Each try waits until some other write has succeeded. After this many, the request itself must be at fault.
TRIES = 6


async def retry_writes(services: Services, work: Callable[[], Awaitable[None]]) -> None:
    async def wait(seconds: float) -> None:
        await asyncio.sleep(seconds)
        await services.write_watch.until_writable()

    pauses, stop = doubling_pauses(most=5), stop_after_attempt(TRIES)
    await retry_if(lambda error: isinstance(error, StorageError), work, sleep=wait, wait=pauses, stop=stop)
