"""The way between the bot and Telegram."""

import asyncio
import random

REAL_ROUND_TRIP = (0.1, 0.3)


class Network:
    def __init__(self, round_trip: tuple[float, float] = (0, 0)) -> None:
        self.round_trip = round_trip
        """The least and the most seconds that a call spends on the way there and back."""
        self.reaches_webhook = True
        """Off, the bot can call Telegram and Telegram cannot call the bot, as with an expired certificate."""
        self._random = random.Random(0)

    async def one_way(self) -> None:
        if self.round_trip[1]:
            await asyncio.sleep(self._random.uniform(*self.round_trip) / 2)
