"""A consistent copy of a live SQLite database."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.model import Status
from bot.storage.errors import StorageError
from bot.storage.url import sqlite_file

_SQLITE_HEADER = b"SQLite format 3\0"


def back_up(url: str, target: Path) -> None:
    """Write the copy beside `target` and rename it, so that a failure never spoils an earlier backup."""
    source = sqlite_file(url)
    if source is None:
        raise StorageError("backup copies SQLite only; use pg_dump for PostgreSQL")
    if not source.is_file():
        raise StorageError(f"there is no database at {source}; check DATABASE_URL")
    try:
        _check_target(source, target)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            copy = Path(folder) / target.name
            copy.touch(0o600)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as spare:
                live.backup(spare)
                spare.execute("PRAGMA journal_mode=DELETE")
                _unsettle(spare)
            os.replace(copy, target)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"cannot copy {source} to {target}: {getattr(error, 'strerror', error)}") from None


def _unsettle(copy: sqlite3.Connection) -> None:
    """By the time of a restore the chats will show later moves, so every open table is to be drawn again."""
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'game_tables'").fetchone():
        with copy:
            copy.execute("UPDATE game_tables SET unsettled = 1 WHERE status IN (?, ?)", (Status.LOBBY, Status.PLAYING))


def _check_target(source: Path, target: Path) -> None:
    if target.resolve() in {Path(f"{source.resolve()}-{part}") for part in ("wal", "shm", "journal")}:
        raise StorageError(f"{target} is a file of the database in use; name another file")
    if not target.exists():
        return
    if target.samefile(source) or Path(f"{target}-wal").exists():
        raise StorageError(f"{target} is a database in use; name another file")
    with target.open("rb") as existing:
        if existing.read(len(_SQLITE_HEADER)) not in (b"", _SQLITE_HEADER):
            raise StorageError(f"{target} exists and is no earlier backup; name another file")
