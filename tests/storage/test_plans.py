"""What PostgreSQL plans to read. Times belong to the benchmarks; a plan that reads a whole table fails here."""

from contextlib import aclosing

from sqlalchemy import Engine, event

from benchmarks.global_board import fill
from bot.community.ratings import Board
from bot.core import Core
from bot.settings import Settings


async def test_the_global_boards_never_read_all_standings(postgres_url):
    def note(connection, cursor, statement, parameters, *_):
        asked.append((statement, parameters))

    asked = []
    await fill(postgres_url, 5000)
    async with aclosing(Core(Settings(database_url=postgres_url))) as core:
        asker = await core.directory.find_person(20)
        event.listen(Engine, "before_cursor_execute", note)
        try:
            for board in (Board.EVERYONE, Board.MONTH):
                assert (await core.ratings.top(board, None, asker)).own
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        async with core.database.read() as connection:
            plans = [await connection.exec_driver_sql(f"EXPLAIN {sql}", values) for sql, values in asked]
    steps = [step for plan in plans for step in plan.scalars() if " on standings" in step]
    assert steps and not [step for step in steps if "Seq Scan" in step]
