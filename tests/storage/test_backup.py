import sqlite3
from contextlib import closing

import pytest

from bot.storage.backup import back_up
from bot.storage.errors import StorageError

pytestmark = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


async def test_a_backup_is_one_private_file_and_replaces_an_earlier_one(database, url, tmp_path):
    target = tmp_path / "backups" / "copy.db"
    target.parent.mkdir()
    await back_up(url, target)
    async with database.write() as connection:
        await connection.exec_driver_sql("INSERT INTO chat_groups (id, telegram_id, setup) VALUES (1, -5, '{}')")
    await back_up(url, target)
    with closing(sqlite3.connect(target)) as copy:
        assert copy.execute("SELECT telegram_id FROM chat_groups").fetchall() == [(-5,)]
    assert list(target.parent.iterdir()) == [target]
    assert target.stat().st_mode & 0o777 == 0o600


async def test_a_backup_overwrites_neither_the_database_nor_a_strange_file(database, url, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    for target, cause in (
        (tmp_path / "durak.db", "in use"),
        (tmp_path / "durak.db-journal", "in use"),
        (notes, "no earlier backup"),
        (notes / "x", "cannot copy"),
        (tmp_path / "backups" / "durak.db", "there is no folder .*backups; make it"),
    ):
        with pytest.raises(StorageError, match=cause):
            await back_up(url, target)
    assert notes.read_text() == "mine"


async def test_a_backup_needs_a_database(url, postgres_url, tmp_path):
    for source, cause in ((url, "no database"), (postgres_url, "no bot has run")):
        with pytest.raises(StorageError, match=cause):
            await back_up(source, tmp_path / "copy.db")
    assert not list(tmp_path.iterdir())
