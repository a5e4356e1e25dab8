"""Counts of games and players, for the operator."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model import Kind, Status
from bot.storage.schema.tables import SeatRow, TableRow


class Activity(NamedTuple):
    """Of the games dealt in some period."""

    by_kind: Counter[Kind]
    finished: int
    players: int
    groups: int


class OpenTables(NamedTuple):
    with_people: int
    solo: int
    lobbies: int


async def activity(connection: AsyncConnection, since: int) -> Activity:
    recent, facets = TableRow.started_at >= since, (TableRow.kind, TableRow.status)
    by_kind, finished = Counter[Kind](), 0
    for kind, status, count in await connection.execute(select(*facets, func.count()).where(recent).group_by(*facets)):
        by_kind[Kind(kind)] += count
        finished += count if status == Status.FINISHED else 0
    seated = select(func.count(SeatRow.person_id.distinct())).where(
        SeatRow.table_id.in_(select(TableRow.id).where(recent))
    )
    groups = select(func.count(TableRow.group_id.distinct())).where(recent)
    players = await connection.scalar(seated) or 0
    return Activity(by_kind, finished, players, await connection.scalar(groups) or 0)


async def open_tables(connection: AsyncConnection) -> OpenTables:
    async def count(status: Status, *kinds: Kind) -> int:
        return (
            await connection.scalar(select(func.count()).where(TableRow.status == status, TableRow.kind.in_(kinds)))
            or 0
        )

    solo = await count(Status.PLAYING, Kind.SOLO)
    return OpenTables(await count(Status.PLAYING, *Kind) - solo, solo, await count(Status.LOBBY, *Kind))
