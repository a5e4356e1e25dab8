"""A consistent copy of a live database of either kind, as one SQLite file."""

import os
import sqlite3
import tempfile
from contextlib import aclosing, closing
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine

from bot.storage.backup_marks import mark_as_backup
from bot.storage.copy import copy_as_it_is
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.files import side_files
from bot.storage.url import database_url, file_url, sqlite_file, without_secrets

_SQLITE_HEADER = b"SQLite format 3\0"


async def back_up(url: str, target: Path) -> None:
    """Write the copy beside `target` and rename it, so that a failure never spoils an earlier backup."""
    source = sqlite_file(url)
    if source and not source.is_file():
        raise StorageError(f"there is no database at {source}; check DATABASE_URL")
    try:
        _check_target(source, target)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            copy = Path(folder) / "copy.db"
            copy.touch(0o600)
            if source:
                copy_file(source, copy)
            else:
                async with aclosing(Database(url, patient=True)) as live, aclosing(Database(file_url(copy))) as spare:
                    await copy_as_it_is(live, spare)
            with create_engine(URL.create("sqlite", database=str(copy)), poolclass=NullPool).connect() as file:
                mark_as_backup(file)
            os.replace(copy, target)
    except (OSError, sqlite3.Error, StorageError) as error:
        what = source or without_secrets(database_url(url))
        raise StorageError(f"cannot copy {what} to {target}: {getattr(error, 'strerror', error)}") from None


def copy_file(source: Path, target: Path) -> None:
    """With whatever its write-ahead log holds."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as spare:
        live.backup(spare)


def _check_target(source: Path | None, target: Path) -> None:
    if source and target.resolve() in side_files(source):
        raise StorageError("that is a file of the database in use; name another file")
    if not target.parent.exists():
        raise StorageError(f"there is no folder {target.parent}; make it first")
    if not target.exists():
        return
    if (source and target.samefile(source)) or Path(f"{target}-wal").exists():
        raise StorageError("that is a database in use; name another file")
    if target.stat().st_size and not is_ours(target):
        raise StorageError("that file exists and is no earlier backup; name another file")


def is_ours(path: Path) -> bool:
    with path.open("rb") as raw:
        if raw.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
            return False
    with closing(sqlite3.connect(path)) as file:
        return bool(file.execute("SELECT 1 FROM sqlite_master WHERE name = 'game_tables'").fetchone())
