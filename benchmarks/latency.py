"""Tap to answer at 25 taps a second, with real flood limits and experts thinking: `python -m benchmarks.latency`.

Taps come on a fixed beat whatever the bot does, each from whoever has waited longest with a move to make.
"""

import argparse
import asyncio
import time
from collections import deque

from benchmarks import tapping
from benchmarks.tapping import BareBot, BotProcess, percentile
from bot.playground.api import Person

TAPS_A_SECOND = 25
PEOPLE = 100


async def measure(kind: type[BotProcess], seconds: int) -> tuple[list[float], list[float], int]:
    async with tapping.running(kind, flood_scale=1, THINK_MS=200) as (telegram, _):
        people = [telegram.add_user(f"Player {number}") for number in range(PEOPLE)]
        if kind is BotProcess:
            await tapping.each(people, tapping.choose_expert)
        for person in people:
            await tapping.sit_down(person)
            await asyncio.sleep(1 / TAPS_A_SECOND)
        if kind is BotProcess:
            await tapping.kernel_loaded(people[0])
        ready, answers, screens = deque(people), [], []

        async def turn(person: Person) -> None:
            began = time.monotonic()
            answers.append(await tapping.take_turn(person) * 1000)
            screens.append((time.monotonic() - began) * 1000)
            ready.append(person)

        began = time.monotonic()
        async with asyncio.TaskGroup() as turns:
            for beat in range(seconds * TAPS_A_SECOND):
                await asyncio.sleep(began + beat / TAPS_A_SECOND - time.monotonic())
                turns.create_task(turn(ready.popleft()))
        return answers, screens, sum(count for (_, status), count in telegram.counts.items() if status == 429)


async def main(seconds: int) -> None:
    for kind, title in ((BareBot, "bare"), (BotProcess, "durak-bot")):
        answers, screens, floods = await measure(kind, seconds)
        print(
            f"{title:10} {len(answers)} taps; answer p50 {percentile(answers, 0.5):.1f}, "
            f"p99 {percentile(answers, 0.99):.1f}, "
            f"max {max(answers):.1f} ms; next screen p50 {percentile(screens, 0.5):.0f}, "
            f"p99 {percentile(screens, 0.99):.0f} ms; {floods} answers of 429"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    asyncio.run(main(**vars(parser.parse_args())))
