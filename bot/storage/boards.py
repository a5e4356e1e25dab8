"""Leaderboards, read from running totals so that their cost does not grow with the number of games."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, delete, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import aliased

from bot.storage.database import upsert
from bot.storage.schema.people import PersonRow
from bot.storage.schema.results import SkillRow, StandingRow

EVERYONE = "all"
_GROUP = "group:"
_Overall = aliased(StandingRow)


@dataclass(slots=True)
class Totals:
    score: int = 0
    games: int = 0
    wins: int = 0
    fools: int = 0
    epaulettes: int = 0


_COUNTERS = [item.name for item in fields(Totals)]


class Line(NamedTuple):
    place: int
    person_id: int
    name: str
    here: Totals
    overall_score: int
    overall_games: int


class Page(NamedTuple):
    lines: list[Line]
    number: int
    pages: int
    # The asker's line, whichever page it is on.
    own: Line | None


def group_board(group_id: int) -> str:
    return f"{_GROUP}{group_id}"


def month_board(moment: int) -> str:
    return f"month:{datetime.fromtimestamp(moment, UTC):%Y-%m}"


async def add_totals(connection: AsyncConnection, totals: Mapping[tuple[str, int], Totals]) -> None:
    """Add to the totals of each (board, person id)."""
    ids = sorted({person_id for _, person_id in totals})
    people: dict[int, Any] = {}
    for start in range(0, len(ids), 5000):
        some = select(PersonRow.id, PersonRow.listed, PersonRow.telegram_id).where(PersonRow.id.in_(ids[start:][:5000]))
        people |= {row.id: row for row in await connection.execute(some)}
    rows = [
        {
            "board": board,
            "person_id": key,
            # Staying off the global board hides nobody from their own group; being forgotten does.
            "listed": people[key].telegram_id is not None if board.startswith(_GROUP) else people[key].listed,
            **asdict(counted),
        }
        for (board, key), counted in totals.items()
    ]
    await upsert(connection, StandingRow, rows, adding=_COUNTERS)


async def merge(connection: AsyncConnection, board: str, into: str) -> None:
    rows = await connection.execute(select(StandingRow).filter_by(board=board))
    await add_totals(connection, {(into, row.person_id): _totals(row) for row in rows})
    await connection.execute(delete(StandingRow).filter_by(board=board))


async def set_listed(connection: AsyncConnection, person_id: int, listed: bool, in_groups: bool) -> None:
    statement = update(StandingRow).filter_by(person_id=person_id).values(listed=listed)
    await connection.execute(statement if in_groups else statement.where(~StandingRow.board.startswith(_GROUP)))


async def read_page(
    connection: AsyncConnection, board: str, asker_id: int | None, number: int, size: int, by_fools: bool = False
) -> Page:
    """A group is ranked by its players' overall rating, and any other board by its own score."""
    members, order = _ranking(board, by_fools)
    places: dict[int, int] = {}
    own = select(*order).where(StandingRow.board == board, StandingRow.person_id == asker_id)
    keys = (await connection.execute(own)).first()
    if asker_id is None or keys is None or (by_fools and not keys[0]):
        count = await _count(connection, members)
    else:
        # The two halves give the asker's place and the board's size in one walk of the index.
        ahead = await _count(connection, members.where(tuple_(*order) > tuple_(*keys)))
        count = ahead + await _count(connection, members.where(tuple_(*order) <= tuple_(*keys)))
        places[asker_id] = ahead + 1
    pages = max(1, -(-count // size))
    number = min(max(number, 0), pages - 1)
    first, end = number * size, min(count, (number + 1) * size)
    # An offset is walked, so walk from the nearer end.
    if first <= count - end:
        ranked = members.order_by(*(key.desc() for key in order)).offset(first).limit(end - first)
        on_page = list(await connection.scalars(ranked))
    else:
        on_page = list(await connection.scalars(members.order_by(*order).offset(count - end).limit(end - first)))[::-1]
    lines = await _lines(connection, board, places | {key: place for place, key in enumerate(on_page, first + 1)})
    return Page([lines[key] for key in on_page], number, pages, lines.get(asker_id or 0))


def _ranking(board: str, by_fools: bool) -> tuple[Select[int], list[Any]]:
    """The people on a board, and what orders them, highest first."""
    members = select(StandingRow.person_id).filter_by(board=board, listed=True)
    if by_fools:
        return members.where(StandingRow.fools > 0), [StandingRow.fools, StandingRow.epaulettes, StandingRow.person_id]
    if board.startswith(_GROUP):
        skill = select(SkillRow.mu).where(SkillRow.person_id == StandingRow.person_id).correlate(StandingRow)
        return members, [skill.scalar_subquery(), StandingRow.person_id]
    return members, [StandingRow.score, StandingRow.person_id]


async def _count(connection: AsyncConnection, members: Select[int]) -> int:
    return await connection.scalar(members.with_only_columns(func.count(), maintain_column_froms=True)) or 0


async def _lines(connection: AsyncConnection, board: str, places: Mapping[int, int]) -> dict[int, Line]:
    ids: Sequence[int] = list(places)
    statement = (
        select(StandingRow, PersonRow.name, _Overall.score.label("all_score"), _Overall.games.label("all_games"))
        .join(PersonRow, PersonRow.id == StandingRow.person_id)
        .join(_Overall, (_Overall.board == EVERYONE) & (_Overall.person_id == StandingRow.person_id))
        .where(StandingRow.board == board, StandingRow.person_id.in_(ids), _Overall.person_id.in_(ids))
    )
    return {
        row.person_id: Line(places[row.person_id], row.person_id, row.name, _totals(row), row.all_score, row.all_games)
        for row in await connection.execute(statement)
    }


def _totals(row: Any) -> Totals:
    return Totals(*(getattr(row, name) for name in _COUNTERS))
