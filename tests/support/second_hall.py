"""Storing tables beside a running bot, as a second process would."""

from contextlib import asynccontextmanager

from bot.storage.database import Database
from bot.storage.directory import Directory
from bot.tables.hall import Hall
from bot.tasks import Tasks


@asynccontextmanager
async def second_hall(bot):
    database = Database(bot.settings["DATABASE_URL"])
    try:
        yield Hall(database, Directory(database), Tasks())
    finally:
        await database.aclose()
