"""What the load benchmarks share: a bot process before the fake Telegram, and people who tap it. Linux only."""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from bot.playground.api import FakeTelegram
from tests.support.playing import REMATCH, choose, hand_of, is_over, labelled, must_move
from tests.support.process import BotProcess, environment


class BareBot(BotProcess):
    def spawn(self):
        command = [sys.executable, Path(__file__).with_name("bare_bot.py")]
        self.process = subprocess.Popen(command, env=environment(**self.settings), start_new_session=True)


@asynccontextmanager
async def running(kind=BotProcess, flood_scale=1000, **settings):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeTelegram(flood_scale=flood_scale, record=False).serve() as telegram:
            bot = kind(telegram, folder, **settings)
            try:
                yield telegram, await bot.start()
            finally:
                await bot.kill()


async def until(person, condition, seconds=120):
    """Wakes on a change in the person's chat, so that waiting costs the machine nothing."""
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await person.chat.changed.wait(1)
    return found


def can_tap(person):
    return must_move(person) or is_over(person)


async def choose_expert(person):
    person.send("/settings")
    menu = await until(person, lambda: person.find(button="Opponent"))
    for label in ("Opponent", "Expert"):
        await until(person, lambda label=label: menu.button(label))
        await person.tap(menu, label)


async def sit_down(person):
    person.send("/solo")
    await until(person, lambda: can_tap(person))


async def take_turn(person, rng=random):
    """One tap: a move, or Rematch. Returns the seconds to its answer, once the screen asks for the next tap."""
    hand = hand_of(person)
    before = hand.content
    tap = person.press(hand, next(iter(labelled(hand, REMATCH)), None) or choose(hand, rng))
    answer = await tap.wait(30)
    if answer.text:
        raise RuntimeError(f"a tap was refused: {answer.text}")
    await until(person, lambda: hand_of(person).content is not before and can_tap(person))
    return tap.answered_at - tap.time


async def each(people, work, at_once=50):
    """The results of `work` for every person, a few at a time."""
    queue, results = iter(people), []

    async def worker():
        for person in queue:
            results.append(await work(person))

    await asyncio.gather(*(worker() for _ in range(at_once)))
    return results


async def kernel_loaded(person):
    """Ask for a hint until one comes, so that what follows meets the real expert."""
    deadline = time.monotonic() + 600
    while "💡" not in (await person.tap(hand_of(person), "Hint")).text:
        if time.monotonic() > deadline:
            raise RuntimeError("the kernel never loaded")
        await asyncio.sleep(1)


def cpu_seconds(bot):
    fields = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(bot):
    lines = Path(f"/proc/{bot.process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
