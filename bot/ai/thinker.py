"""Computer players and the coach for a running bot: on one thread, within the time allowed, and never failing."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot.ai.coach import CoachNotReadyError, Hint, Mistake
from bot.ai.player import Budget, Effort
from bot.ai.reasons import explain
from bot.ai.roster import COMPILED, make_player
from bot.ai.warmup import warm_up
from bot.engine import Move, View

log = logging.getLogger(__name__)
T = TypeVar("T")

# Unless it is needed sooner, the kernel is left alone while the bot catches up after its start.
WARM_UP_AFTER_SECONDS = 10
RETRY_WARM_UP_SECONDS = 300
# The coach waits this long for a kernel that is compiled and only has to be read.
LOADING_SECONDS = 5
# With less time than this, or more searches than this under way, the policy answers at once with no search.
SHORTEST_SEARCH_MS, MOST_SEARCHES = 5, 3
# A review looks at every move, then checks the most doubtful ones.
LOOK_SECONDS, CHECK_SECONDS, CHECKED, MISTAKES = 1.8, 1.0, 6, 3
MOST_REVIEWS = 3


class Thinker:
    def __init__(self, think_ms: int) -> None:
        self._effort = Effort(think_ms)
        self._rng = random.Random()
        # One thread, so that on two cores the event loop keeps one to itself.
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._searches = self._reviews = 0
        self._reviewing = asyncio.Lock()
        self._warming: asyncio.Task[None] | None = None
        self._needed = asyncio.Event()
        # Set once there is nothing short to wait for: the kernel is loaded, is being compiled, or has failed.
        self._settled = asyncio.Event()
        self._closed = False
        self.ready = False

    def start(self) -> None:
        """Begin to get the kernel ready, in the background."""
        if not self._warming and not self._closed:
            self._warming = asyncio.create_task(self._warm_up(), name="warm-up")

    async def close(self) -> None:
        self._closed, self.ready = True, False
        self._settled.set()
        self._thread.shutdown(wait=False)
        if self._warming:
            self._warming.cancel()
            await asyncio.wait([self._warming])

    async def choose(self, kind: str, view: View) -> Move:
        """The move of the player named `kind`. `view.seat` is one that the game waits for."""
        if len(view.legal) == 1:
            return view.legal[0]
        if kind == "expert":
            return (await self._search(view))[0]
        return self._at_once(kind, view)

    async def hint(self, view: View) -> Hint:
        """The expert's move, and something true in its favour."""
        if len(view.legal) == 1:
            return Hint(view.legal[0], explain(view, view.legal[0]))
        await self._wait_for_loading()
        ready = self.ready
        move, assured = await self._search(view)
        return Hint(move, explain(view, move, assured), ready)

    async def review(self, decisions: Sequence[tuple[View, Move]]) -> list[Mistake]:
        """The costliest of one seat's moves, each given with the view before it. The worst comes first."""
        # A card thrown in while the defender was thinking had no pass to compare it with.
        choices = {
            index: (view, move.normalised())
            for index, (view, move) in enumerate(decisions)
            if len(view.legal) > 1 and view.seat in view.waiting
        }
        if not choices:
            return []
        await self._wait_for_loading()
        if not self.ready or self._reviews >= MOST_REVIEWS:
            raise CoachNotReadyError("the coach is busy" if self.ready else "the kernel is not ready")
        self._reviews += 1
        try:
            # One at a time: sharing their seconds, each would miss mistakes.
            async with self._reviewing:
                return await self._review(choices)
        finally:
            self._reviews -= 1

    async def _review(self, choices: dict[int, tuple[View, Move]]) -> list[Mistake]:
        from bot.ai.review import confirm, suspect

        rng = random.Random(0)
        looks = {index: partial(suspect, *choice, rng=rng) for index, choice in choices.items()}
        doubts = await self._between_moves(looks, LOOK_SECONDS)
        worst = sorted(doubts, key=lambda index: -doubts[index].cost)[:CHECKED]
        checks = {
            index: partial(confirm, *choices[index], doubts[index].better, rng=rng)
            for index in worst
            if doubts[index].error
        }
        solved = {index: doubts[index] for index in worst if index not in checks}
        judged = solved | await self._between_moves(checks, CHECK_SECONDS)
        mistakes = [
            Mistake(index, choices[index][1], doubt.better, doubt.cost)
            for index, doubt in judged.items()
            if doubt.is_clear
        ]
        return sorted(mistakes, key=lambda mistake: (-mistake.cost, mistake.index))[:MISTAKES]

    async def _between_moves(self, jobs: Mapping[int, Callable[[Budget], T | None]], seconds: float) -> dict[int, T]:
        """Share `seconds` among `jobs`. Each gives way as soon as a live move wants the thread."""

        def run(job: Callable[[Budget], T | None], share: float) -> T | None:
            return job(Budget(Effort(share * 1000), lambda: self._searches > 0 or self._closed))

        deadline, results = time.monotonic() + seconds, {}
        waiting = list(jobs)
        while waiting and (left := deadline - time.monotonic()) > 0 and not self._closed:
            index = waiting.pop()
            share = min(left, 2 * left / (len(waiting) + 1))
            result = await asyncio.wrap_future(self._thread.submit(run, jobs[index], share))
            if result is not None:
                results[index] = result
            elif self._searches:
                waiting.insert(0, index)
        if len(waiting) > len(jobs) / 2:
            # Silence would read as praise.
            raise CoachNotReadyError("the coach is busy")
        return results

    async def _search(self, view: View) -> tuple[Move, float | None]:
        if self.ready and self._effort.think_ms >= SHORTEST_SEARCH_MS and self._searches < MOST_SEARCHES:
            from bot.ai.searchers import Expert

            # The clock runs from now, and the searches that are under way share it.
            budget = Budget(self._effort, lambda: self._closed, lambda: self._searches)
            self._searches += 1
            try:
                async with asyncio.timeout(self._effort.think_ms / 1000):
                    expert = Expert(self._effort, self._rng)
                    return await asyncio.wrap_future(self._thread.submit(expert.think, view, budget))
            except TimeoutError:
                pass
            except Exception:
                log.exception("A search failed; playing without it")
            finally:
                self._searches -= 1
        return self._at_once("hard", view), None

    def _at_once(self, kind: str, view: View) -> Move:
        """A move that takes a fraction of a millisecond, or for `flat` a few."""
        if kind in COMPILED and not self.ready:
            self._need_kernel()
            kind = "medium"
        try:
            return make_player(kind).choose(view)
        except Exception:
            log.exception("The player %r failed; the baseline moves for it", kind)
            return make_player("baseline").choose(view)

    def _need_kernel(self) -> None:
        self.start()
        self._needed.set()

    async def _wait_for_loading(self) -> None:
        self._need_kernel()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._settled.wait(), LOADING_SECONDS)

    async def _warm_up(self) -> None:
        def on_compiling() -> None:
            log.info("Compiling the search kernel; until it is ready, hard and expert play as medium")
            self._settled.set()

        with suppress(TimeoutError):
            await asyncio.wait_for(self._needed.wait(), WARM_UP_AFTER_SECONDS)
        while True:
            try:
                await warm_up(on_compiling)
            except Exception:
                log.exception("The search kernel is not available; hard and expert play as medium")
                self._settled.set()
                await asyncio.sleep(RETRY_WARM_UP_SECONDS)
            else:
                self.ready = True
                self._settled.set()
                return
