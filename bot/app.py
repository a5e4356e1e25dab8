"""Builds the services and starts the front ends."""

from contextlib import aclosing

from bot.chat.app import open_chat
from bot.services import Services
from bot.settings import Settings


async def run_bot(settings: Settings) -> None:
    """Runs until cancelled, then drains. Raises `SettingsError` or `StorageError` if it cannot start."""
    async with aclosing(Services(settings)) as services:
        await services.open()
        async with open_chat(settings, services) as intake:
            services.start()
            await intake.run()
