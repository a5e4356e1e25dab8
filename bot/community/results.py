"""Storing a game's results in the transaction of its last move, and working all ratings out again."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.community.rating import Ledger
from bot.model import Outcome, SeatResult, Table
from bot.storage import boards, results
from bot.storage.database import Database
from bot.tables.outcome import judge


async def record_results(connection: AsyncConnection, table: Table) -> tuple[SeatResult, ...]:
    seats = judge(table)
    game = results.GameResult(table.id, table.group.id if table.group else None, table.touched_at, seats)
    ids = [seat.person_id for seat in seats]
    await results.lock_people(connection, ids)
    for seat in seats:
        seat.streak = _streak(await results.last_streak(connection, seat.person_id, seat.rated), seat.outcome)
    if seats[0].rated:
        ledger = Ledger(await results.load_skills(connection, ids), await results.load_rivalries(connection, ids))
        ledger.enter(game)
        await store_ledger(connection, ledger)
    await results.insert_results(connection, game)
    return tuple(seats)


async def rebuild_ratings(database: Database) -> int:
    """Replace ratings, rivalries and boards with what the stored results give. Returns the number of games."""
    async with database.write() as connection:
        await results.clear_derived(connection)
        games = await results.rated_games(connection)
        ledger = Ledger()
        changed = []
        for game in games:
            before = [(seat.rating, seat.rating_change) for seat in game.seats]
            ledger.enter(game)
            for seat, old in zip(game.seats, before, strict=True):
                if old != (seat.rating, seat.rating_change):
                    changed.append((game.table_id, seat))
        await results.rewrite_ratings(connection, changed)
        await store_ledger(connection, ledger)
    return len(games)


async def store_ledger(connection: AsyncConnection, ledger: Ledger) -> None:
    await results.save_skills(connection, ledger.skills)
    await results.save_rivalries(connection, ledger.rivalries)
    await boards.add_totals(connection, ledger.totals)


def _streak(before: int, outcome: Outcome) -> int:
    if outcome is Outcome.WIN:
        return max(before, 0) + 1
    return min(before, 0) - 1 if outcome is Outcome.FOOL else 0
