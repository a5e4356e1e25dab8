"""Bringing a database up to this release's schema."""

from contextlib import aclosing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.url import without_secrets

_PACKAGED = Path(__file__).with_name("_migrations")
_LOCK_KEY = int.from_bytes(b"durak")


def alembic_config(connection: Connection) -> Config:
    """A wheel holds the scripts inside the package; a checkout, at its top."""
    folder = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


async def migrate(database: Database) -> None:
    """One transaction under a lock: neither a crash nor a second process can leave half a schema."""
    try:
        database.probe()
        patient = Database(database.url.render_as_string(hide_password=False), patient=True)
        async with aclosing(patient), patient.write() as connection:
            await upgrade(connection)
    except StorageError as error:
        where = without_secrets(database.url)
        raise StorageError(f"cannot open the database at DATABASE_URL ({where}): {error}") from None


async def upgrade(connection: AsyncConnection) -> None:
    """The first thing in its transaction."""
    is_sqlite = connection.dialect.name == "sqlite"
    await connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_LOCK_KEY})")
    try:
        await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))
    except CommandError as error:
        raise StorageError(f"it was written by a newer release or another program ({error})") from None
