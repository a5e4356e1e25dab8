"""Staying under Telegram's flood limits, and holding people to ours."""

import asyncio
import time
from collections.abc import Callable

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
        self._waiting: dict[asyncio.Future[None], Callable[[], float]] = {}

    async def enter(self, due: Callable[[], float]) -> None:
        """Of those who wait, the one whose `due()` is lowest when a slot comes gets it."""
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = due
        try:
            await turn
        finally:
            self._waiting.pop(turn, None)

    def leave(self, used: bool) -> None:
        if used:
            asyncio.get_running_loop().call_later(self._second, self._release)
        else:
            self._release()

    def _release(self) -> None:
        while self._waiting:
            turn = min(self._waiting, key=lambda waiter: self._waiting[waiter]())
            del self._waiting[turn]
            if not turn.done():
                turn.set_result(None)
                return
        self._free += 1
