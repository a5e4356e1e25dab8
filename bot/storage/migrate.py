"""Bringing a database up to this release's schema."""

from contextlib import aclosing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from bot.storage.database import Database
from bot.storage.errors import StorageError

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
            lock = "BEGIN IMMEDIATE" if database.is_sqlite else f"SELECT pg_advisory_xact_lock({_LOCK_KEY})"
            await connection.exec_driver_sql(lock)
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))
    except CommandError as error:
        raise StorageError(f"the database was written by a newer release or another program ({error})") from None
    except StorageError as error:
        where = database.url.set(query={}).render_as_string(hide_password=True)
        raise StorageError(f"cannot open the database at DATABASE_URL ({where}): {error}") from None
