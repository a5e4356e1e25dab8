"""One person's record: totals, rating history, rivals and finished games."""

from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model import Outcome, Status
from bot.storage.results import Rivalry
from bot.storage.schema.people import PersonRow
from bot.storage.schema.results import ResultRow, RivalryRow
from bot.storage.schema.tables import TableRow

HISTORY_POINTS = 200


class Tally(NamedTuple):
    """A person's games that are alike in the first four fields."""

    rated: bool
    variant: str
    computer: str | None
    outcome: Outcome
    games: int
    epaulettes_worn: int
    epaulettes_given: int
    best_streak: int


class RatingPoint(NamedTuple):
    at: int
    rating: int
    change: int


class Rival(NamedTuple):
    name: str
    score: Rivalry


class PastGame(NamedTuple):
    table_id: int
    finished_at: int
    variant: str
    # The asker's outcome in their own list; None in a group's.
    outcome: Outcome | None
    # In a group's list, the name of a person who lost.
    fool: str | None = None


async def tallies(connection: AsyncConnection, person_id: int) -> list[Tally]:
    alike = (ResultRow.rated, ResultRow.variant, ResultRow.computer, ResultRow.outcome)
    sums = (func.sum(ResultRow.epaulettes_worn), func.sum(ResultRow.epaulettes_given), func.max(ResultRow.streak))
    rows = await connection.execute(select(*alike, func.count(), *sums).filter_by(person_id=person_id).group_by(*alike))
    return [Tally(row[0], row[1], row[2], Outcome(row[3]), *map(int, row[4:])) for row in rows]


async def rating_history(connection: AsyncConnection, person_id: int) -> list[RatingPoint]:
    """The newest points, oldest first."""
    columns = select(ResultRow.finished_at, ResultRow.rating, ResultRow.rating_change)
    newest = columns.filter_by(person_id=person_id, rated=True).order_by(ResultRow.id.desc()).limit(HISTORY_POINTS)
    return [RatingPoint(at, rating or 0, change or 0) for at, rating, change in await connection.execute(newest)][::-1]


async def main_rival(connection: AsyncConnection, person_id: int) -> Rival | None:
    # Names are looked up for the few at the top only; a spare few, since some may have been forgotten.
    top = select(RivalryRow).filter_by(person_id=person_id).order_by(RivalryRow.games.desc(), RivalryRow.met_at.desc())
    few = top.limit(20).subquery()
    named = (
        select(PersonRow.name, few).join(few, few.c.rival_id == PersonRow.id).where(PersonRow.telegram_id.is_not(None))
    )
    row = (await connection.execute(named.order_by(few.c.games.desc(), few.c.met_at.desc()).limit(1))).first()
    return Rival(row.name, Rivalry(row.games, row.ahead, row.behind)) if row else None


async def games_of_person(connection: AsyncConnection, person_id: int, skip: int, count: int) -> list[PastGame]:
    columns = select(ResultRow.table_id, ResultRow.finished_at, ResultRow.variant, ResultRow.outcome)
    finished = columns.filter_by(person_id=person_id).join(TableRow).where(TableRow.status == Status.FINISHED)
    rows = await connection.execute(finished.order_by(ResultRow.id.desc()).offset(skip).limit(count))
    return [PastGame(row.table_id, row.finished_at, row.variant, Outcome(row.outcome)) for row in rows]


async def games_of_group(connection: AsyncConnection, group_id: int, skip: int, count: int) -> list[PastGame]:
    variant = select(ResultRow.variant).where(ResultRow.table_id == TableRow.id).limit(1).scalar_subquery()
    fools = (
        select(PersonRow.name)
        .join(ResultRow)
        .where(ResultRow.table_id == TableRow.id, ResultRow.outcome == Outcome.FOOL)
    )
    fool = fools.order_by(ResultRow.resigned, ResultRow.seat).limit(1).scalar_subquery()
    columns = select(TableRow.id, TableRow.touched_at, variant, fool)
    finished = columns.where(TableRow.group_id == group_id, TableRow.status == Status.FINISHED)
    rows = await connection.execute(finished.order_by(TableRow.id.desc()).offset(skip).limit(count))
    return [PastGame(row[0], row[1], row[2], None, row[3]) for row in rows]
