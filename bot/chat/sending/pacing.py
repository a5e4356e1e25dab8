"""Staying under Telegram's limits for one chat, and holding people to ours."""

import time


class Bucket:
    """Allows `burst` at once, then `rate` a second."""

    __slots__ = ("_burst", "_full_at", "_step")

    def __init__(self, rate: float, burst: int) -> None:
        self._step = 1 / rate
        self._burst = burst
        self._full_at = 0.0

    def delay(self, ahead: int = 0) -> float:
        """Seconds until one can be taken, after `ahead` others."""
        return max(0.0, self._full_at - (self._burst - 1 - ahead) * self._step - time.monotonic())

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
