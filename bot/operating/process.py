"""Running as a server process: its signals, and its garbage collection."""

import asyncio
import contextlib
import gc
import signal
import sys
import time
from collections.abc import Coroutine
from typing import Any

from bot.common import clock

YOUNG_SECONDS = 0.25
# A full collection stops every table for up to half a second, and finds little: what lives long is freed by its
# reference count. So it waits for a spell in which the process is nearly idle, but no longer than a day, and
# only until the number of objects has doubled.
SPELL_SECONDS = 600
IDLE_SHARE = 0.03
LONGEST_WAIT_SECONDS = 24 * 3600
# Python itself collects only after a burst of new objects, and never in full.
_THRESHOLDS = (20_000, 10, 2**31 - 1)


def collect_seldom() -> None:
    """Call it before the libraries are imported: Python's own collections would make the start a tenth longer."""
    gc.set_threshold(*_THRESHOLDS)


def serve(work: Coroutine[Any, Any, None]) -> None:
    """Run until SIGTERM or Ctrl+C, either of which cancels `work` once and lets it drain."""

    async def run() -> None:
        task, loop = asyncio.create_task(work), asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel()))
        collectors = [asyncio.create_task(collect_young()), asyncio.create_task(collect_all_when_idle())]
        with contextlib.suppress(asyncio.CancelledError):
            await task
        for collector in collectors:
            collector.cancel()

    # The libraries never become garbage.
    gc.freeze()
    collect_seldom()
    asyncio.run(run())


async def collect_young() -> None:
    """Often, so that each collection is short. Python counts only growth, and a move replaces as much as it makes."""
    while True:
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1)


async def collect_all_when_idle() -> None:
    collected_at, usual_blocks = clock.monotonic(), 0
    while True:
        used = time.process_time()
        await clock.sleep(SPELL_SECONDS)
        is_idle = time.process_time() - used < IDLE_SHARE * SPELL_SECONDS
        # What the first spell adds is the day's players, not garbage.
        usual_blocks = usual_blocks or sys.getallocatedblocks()
        has_doubled = sys.getallocatedblocks() > 2 * usual_blocks
        if is_idle or has_doubled or clock.monotonic() - collected_at > LONGEST_WAIT_SECONDS:
            gc.collect()
            collected_at, usual_blocks = clock.monotonic(), sys.getallocatedblocks()
