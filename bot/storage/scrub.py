"""Getting erased values out of SQLite's files."""

import sqlite3

# A checkpoint holds up all writers while it waits for readers.
_CHECKPOINT_MS = 250


def scrub(file: sqlite3.Connection, thorough: bool) -> bool:
    """Returns whether it succeeded: a long reader, such as a backup, keeps the write-ahead log from being emptied."""
    if thorough and file.execute("SELECT 1 FROM people WHERE telegram_id IS NULL").fetchone():
        # `secure_delete` misses the copies that page splits leave behind, but it does blank whole pages that are freed.
        file.executescript("""
            PRAGMA foreign_keys=OFF; PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY;
            BEGIN IMMEDIATE;
            CREATE TEMP TABLE kept AS SELECT * FROM people;
            DELETE FROM people;
            INSERT INTO people SELECT * FROM kept;
            CREATE TEMP TABLE waiting AS SELECT * FROM inbox;
            DELETE FROM inbox;
            INSERT INTO inbox SELECT * FROM waiting;
            COMMIT;
        """)
    file.execute(f"PRAGMA busy_timeout={_CHECKPOINT_MS}")
    busy, *_ = file.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
