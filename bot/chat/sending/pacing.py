"""Staying under Telegram's flood limits, and holding people to ours."""

import asyncio
import heapq
import itertools
import time
from collections.abc import Hashable

CALLS_A_SECOND = 29


class Bucket:
    """Allows `burst` at once, then `rate` a second."""

    __slots__ = ("_burst", "_full_at", "_step")

    def __init__(self, rate: float, burst: int) -> None:
        self._step = 1 / rate
        self._burst = burst
        self._full_at = 0.0

    def delay(self) -> float:
        return max(0.0, self._full_at - (self._burst - 1) * self._step - time.monotonic())

    def take(self) -> None:
        self._full_at = max(self._full_at, time.monotonic()) + self._step

    def try_take(self) -> bool:
        if self.delay():
            return False
        self.take()
        return True


def chat_buckets(chat_id: int, scale: float) -> list[Bucket]:
    # A group gets 3 at once and 17 more within the minute: 20.
    return [Bucket(scale, 2), *([Bucket(scale * 17 / 60, 3)] if chat_id < 0 else [])]


class Gate:
    """The limit on all chats together. A slot is free a second after its call ended, however long the call took."""

    def __init__(self, scale: float) -> None:
        self._free = CALLS_A_SECOND
        self._second = 1 / scale
        self._waiting: dict[Hashable, tuple[float, asyncio.Future[None]]] = {}
        # A heap. A waiter who was hurried stands in it twice, and the later entry is passed over.
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._serial = itertools.count()

    async def enter(self, who: Hashable, due: float) -> None:
        """Of those who wait, the one whose `due` is lowest when a slot comes gets it."""
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._line_up(who, due, turn)
        try:
            await turn
        finally:
            del self._waiting[who]

    def hurry(self, who: Hashable, due: float) -> None:
        if who in self._waiting and due < self._waiting[who][0]:
            self._line_up(who, due, self._waiting[who][1])

    def leave(self, used: bool) -> None:
        if used:
            asyncio.get_running_loop().call_later(self._second, self._release)
        else:
            self._release()

    def _line_up(self, who: Hashable, due: float, turn: asyncio.Future[None]) -> None:
        self._waiting[who] = due, turn
        heapq.heappush(self._queue, (due, next(self._serial), turn))

    def _release(self) -> None:
        while self._queue:
            *_, turn = heapq.heappop(self._queue)
            if not turn.done():
                turn.set_result(None)
                return
        self._free += 1
