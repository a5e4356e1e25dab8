"""Background tasks that are kept, logged when they fail, and stopped together; and trying work again."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential
from tenacity.wait import wait_base

from bot.common import clock

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._reap)
        if self._stopped:
            task.cancel()
        return task

    async def stop(self, grace: float = 0) -> None:
        """Give the tasks, and those that they start, `grace` seconds to finish; then cancel them."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + grace
        while self._running and loop.time() < deadline:
            await asyncio.wait(self._running, timeout=deadline - loop.time())
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())


@asynccontextmanager
async def failing_with(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run `work` beside the block. If it fails, the block is cancelled and raises its error."""
    try:
        async with asyncio.TaskGroup() as group:
            task = group.create_task(work)
            yield
            task.cancel()
    except ExceptionGroup as errors:
        first = errors.exceptions[0]
        raise first from first.__cause__


def doubling_pauses(longest: float = 5, most: float = 20) -> wait_base:
    """Half a second, then twice as long each time. FLOOD_SCALE shortens them at `most` that many times."""
    return wait_exponential(multiplier=clock.scaled(0.5, most), max=clock.scaled(longest, most))


async def retry_if(passing: Callable[[BaseException], bool], work: Callable[[], Awaitable[T]], **policy: Any) -> T:
    """Await `work()`, and after a `passing` error go on as tenacity's `policy` says. The last error is raised.

    Tenacity comes in only after a failure. Its objects refer to themselves, so those of a slow call would stay in
    memory until a full garbage collection, and that is rare here.
    """
    try:
        return await work()
    except Exception as error:
        if not passing(error):
            raise
        first = [error]
    async for attempt in AsyncRetrying(retry=retry_if_exception(passing), reraise=True, **policy):
        with attempt:
            if first:
                raise first.pop()
            result = await work()
    return result


async def retry(
    work: Callable[[], Awaitable[T]],
    despite: type[Exception] | tuple[type[Exception], ...],
    *,
    longest: float = 5,
    what: str = "Some work",
) -> T:
    """Await `work()` until it no longer raises `despite`, and give its result. `what` names it in the log."""

    def report(state: RetryCallState) -> None:
        log.warning("%s failed and will be tried again: %s", what, state.outcome and state.outcome.exception())

    pauses = doubling_pauses(longest)
    return await retry_if(lambda error: isinstance(error, despite), work, wait=pauses, before_sleep=report)
