"""The one sender: a lane for each chat, paced and retried by itself, so that no chat delays another."""

import asyncio
import contextlib
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntEnum

from telegram.error import RetryAfter, TelegramError

from bot.chat.sending.errors import is_passing, retry_seconds
from bot.chat.sending.pacing import Bucket, Gate, chat_buckets
from bot.recent import Recent
from bot.tasks import Tasks, back_off

__all__ = ["Job", "Outbox", "Priority", "is_passing", "retry_seconds"]

log = logging.getLogger(__name__)

# After this many failures a job goes to the back of its lane, so that one broken method cannot stop the others.
_TRIES_IN_FRONT = 3


class Priority(IntEnum):
    """For how many seconds a job lets later, more urgent ones go first. So none waits for ever."""

    MUST_MOVE = 0
    ASKED_FOR = 5
    WATCHING = 15


class Job(ABC):
    """At most one call to Telegram. A newer job with the same `key` replaces it while it waits."""

    key: Hashable
    rank: int = Priority.ASKED_FOR
    # Whose request this answers.
    asker: int | None = None
    # Deletions are not rate-limited.
    paced: bool = True
    failures: int = 0

    @abstractmethod
    async def run(self) -> bool:
        """Returns whether Telegram was called. A `TelegramError` that is worth a retry brings one."""

    async def refused(self, error: TelegramError) -> bool:
        """Telegram refused, and would again. Returns whether the job has changed its plan and wants another go."""
        log.warning("Telegram refused a message: %s", error)
        return False

    def crashed(self) -> None:
        """Called while an exception of our own making is being handled. The job gets no other go."""
        log.exception("A message could not be made")


@dataclass(eq=False, slots=True)
class _Lane:
    buckets: list[Bucket]
    jobs: dict[Hashable, tuple[float, Job]] = field(default_factory=dict)
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def due(self) -> float:
        return min(due for due, _ in self.jobs.values())


class Outbox:
    def __init__(self, tasks: Tasks, scale: float) -> None:
        self._tasks = tasks
        self._scale = scale
        self._gate = Gate(scale)
        self._lanes: dict[int, _Lane] = {}
        self._buckets: Recent[int, list[Bucket]] = Recent(5000)

    def submit(self, chat_id: int, job: Job) -> None:
        lane = self._lanes.get(chat_id)
        if lane is None:
            buckets = self._buckets.get(chat_id) or self._buckets.put(chat_id, chat_buckets(chat_id, self._scale))
            lane = self._lanes[chat_id] = _Lane(buckets)
            self._tasks.spawn(self._work(chat_id, lane))
        due = time.monotonic() + job.rank / self._scale
        lane.jobs[job.key] = (min(due, lane.jobs.get(job.key, (due,))[0]), job)
        lane.woken.set()
        self._gate.hurry(lane, due)

    def waiting(self, chat_id: int) -> list[Job]:
        return [job for _, job in self._lanes[chat_id].jobs.values()] if chat_id in self._lanes else []

    async def _work(self, chat_id: int, lane: _Lane) -> None:
        pauses = back_off(self._scale)
        try:
            while lane.jobs:
                key, gated = await self._next(lane)
                due, job = lane.jobs.pop(key)
                try:
                    await self._run(lane, job, gated)
                    pauses = back_off(self._scale)
                except TelegramError as error:
                    pause = await self._pause_after(job, error, next(pauses))
                    if pause is not None:
                        job.failures += 1
                        if job.failures >= _TRIES_IN_FRONT:
                            due = time.monotonic() + max(Priority) / self._scale
                        lane.jobs.setdefault(job.key, (due, job))
                        await asyncio.sleep(pause)
                except Exception:
                    job.crashed()
        finally:
            del self._lanes[chat_id]

    async def _next(self, lane: _Lane) -> tuple[Hashable, bool]:
        """Wait until some job may run. Gives its key, and whether a slot of the gate was taken for it."""
        while True:
            for key, (_, job) in lane.jobs.items():
                if not job.paced and job.failures < _TRIES_IN_FRONT:
                    return key, False
            delay = max(bucket.delay() for bucket in lane.buckets)
            if not delay:
                await self._gate.enter(lane, lane.due())
                return min(lane.jobs, key=lambda key: lane.jobs[key][0]), True
            lane.woken.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(delay):
                    await lane.woken.wait()

    async def _run(self, lane: _Lane, job: Job, gated: bool) -> None:
        called = True
        try:
            called = await job.run()
        finally:
            # Counted from the call's end, since Telegram may have seen it at any moment until then.
            if gated:
                self._gate.leave(used=called)
                for bucket in lane.buckets if called else ():
                    bucket.take()

    async def _pause_after(self, job: Job, error: TelegramError, pause: float) -> float | None:
        """How long to wait before the job's next go, or None if it gets none."""
        if isinstance(error, RetryAfter):
            log.warning("Telegram asks one chat to wait: %s", error)
            return retry_seconds(error)
        if is_passing(error):
            log.warning("A message will be sent again: %s", error)
            return pause
        try:
            return 0 if await job.refused(error) else None
        except Exception:
            job.crashed()
            return None
