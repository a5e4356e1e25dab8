"""Telegram's limits on sending and editing."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable

from bot.playground.api.errors import too_many_requests

CHAT_BURST = 3
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = 30


class FloodControl:
    """A chat takes one message a second after a burst of three, a group 20 in any minute, the bot 30 in any second.

    `scale` speeds up this clock. `retry_after` is in its seconds too, so a bot at the same scale divides it.
    """

    def __init__(self, scale: float = 1, clock: Callable[[], float] = time.monotonic) -> None:
        self.scale = scale
        self.enabled = True
        self._clock = clock
        self._bucket_full_at: dict[int, float] = {}
        self._in_group: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._in_all: deque[float] = deque(maxlen=ALL_PER_SECOND)

    def spend(self, chat_id: int) -> None:
        """Count one message, or refuse it with a 429 and count nothing."""
        if not self.enabled:
            return
        now = self._clock()
        second = 1 / self.scale
        full_at = max(self._bucket_full_at.get(chat_id, now), now)
        windows = [(self._in_all, second)]
        if chat_id < 0:
            windows.append((self._in_group[chat_id], 60 * second))
        free_at = max(
            [full_at - (CHAT_BURST - 1) * second]
            + [times[0] + span for times, span in windows if len(times) == times.maxlen]
        )
        if free_at > now + 1e-9:
            raise too_many_requests(math.ceil((free_at - now) * self.scale))
        self._bucket_full_at[chat_id] = full_at + second
        for times, _ in windows:
            times.append(now)
