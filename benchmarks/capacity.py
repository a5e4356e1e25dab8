"""How long a hand takes with many four-player group games at once: `python -m benchmarks.capacity`.

Telegram's limits are the real ones, and a call takes 100 to 300 ms there and back. People think for 2 to 4 seconds.
"""

import argparse
import asyncio

from benchmarks.tapping import running
from benchmarks.watching import deal_in_group, play
from bot.playground.api import REAL_ROUND_TRIP


async def main(tables: list[int], seconds: float) -> None:
    for count in tables:
        async with running(flood_scale=1, TURN_SECONDS=60) as (telegram, _):
            games = await asyncio.gather(*(deal_in_group(telegram, 4) for _ in range(count)))
            telegram.network.round_trip = REAL_ROUND_TRIP
            waits = await play(games, (2, 4), seconds)
            floods = sum(calls for (_, status), calls in telegram.counts.items() if status == 429)
            print(f"{count} tables, {count * 4} players: {floods} answers of 429", *waits.lines(), sep="\n", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition(":")[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[2, 15, 30])
    parser.add_argument("--seconds", type=float, default=60)
    asyncio.run(main(**vars(parser.parse_args())))
