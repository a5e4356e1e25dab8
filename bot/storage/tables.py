"""Loading and saving tables, with their seats, moves and posts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.records import read_record, write_deal
from bot.engine.rules import RULES_VERSION
from bot.model import Kind, Mover, Post, Presence, Seat, Setup, Status, Table
from bot.storage.database import now, upsert
from bot.storage.directory import Directory
from bot.storage.errors import ConflictError
from bot.storage.results import load_results
from bot.storage.schema.tables import MoveRow, PostRow, SeatRow, TableRow

_AT_VERSIONS = TableRow.id.in_(bindparam("ids", expanding=True)) & tuple_(TableRow.id, TableRow.version).in_(
    bindparam("versions", expanding=True)
)
_ADVANCE = (
    update(TableRow)
    .where(_AT_VERSIONS)
    .values(version=TableRow.version + 1, unsettled=True, touched_at=bindparam("at"))
)
_SETTLE = update(TableRow).where(_AT_VERSIONS).values(unsettled=False)
_INSERT_MOVES = insert(MoveRow)


class Stored(NamedTuple):
    table: Table
    posts: dict[str, Post]
    unsettled: bool


class Change(NamedTuple):
    old: Table
    new: Table

    @property
    def only_moves(self) -> bool:
        old, new = self
        return old.status is new.status is Status.PLAYING and old.seats == new.seats and old.setup is new.setup


async def load(connection: AsyncConnection, directory: Directory, table_id: int) -> Stored | None:
    # The version is read first: if another process writes meanwhile, our next commit conflicts and we read again.
    row = (await connection.execute(select(TableRow).where(TableRow.id == table_id))).first()
    if row is None:
        return None
    seats = (await connection.execute(select(SeatRow).filter_by(table_id=table_id).order_by(SeatRow.number))).all()
    moves = (await connection.execute(select(MoveRow).filter_by(table_id=table_id).order_by(MoveRow.number))).all()
    posts = await connection.execute(select(PostRow).filter_by(table_id=table_id))
    people = await directory.people(connection, [seat.person_id for seat in seats if seat.person_id])
    table = Table(
        id=row.id,
        version=row.version,
        kind=Kind(row.kind),
        status=Status(row.status),
        group=row.group_id and await directory.group(connection, row.group_id),
        topic=row.topic,
        setup=Setup.from_json(row.setup),
        code=row.code,
        rematch_of=row.rematch_of,
        seats=tuple(
            Seat(
                people.get(seat.person_id),
                seat.computer,
                Presence(seat.presence),
                seat.gone_at,
                seat.timeouts,
                seat.wants_stop,
                seat.was_fool,
                seat.ladder_steps,
            )
            for seat in seats
        ),
        game=row.deal and read_record({**row.deal, "moves": [move.move for move in moves]}),
        salt=row.salt,
        movers=tuple(Mover(move.mover) for move in moves),
        started_at=row.started_at,
        touched_at=row.touched_at,
        results=await load_results(connection, table_id) if row.status == Status.FINISHED else (),
    )
    return Stored(table, {post.slot: Post._make(post[2:]) for post in posts}, row.unsettled)


async def create(connection: AsyncConnection, table: Table) -> int:
    """Store a table that has no moves yet, and return its id."""
    fixed = {"kind": table.kind, "topic": table.topic, "code": table.code}
    values = {**_changing(table), **fixed, "group_id": table.group and table.group.id}
    table_id = (await connection.execute(insert(TableRow).returning(TableRow.id), values)).scalar_one()
    await _insert_seats(connection, table_id, table)
    return table_id


async def save(connection: AsyncConnection, change: Change) -> None:
    """Raises `ConflictError` unless the stored version is still the old one."""
    old, new = change
    statement = update(TableRow).filter_by(id=old.id, version=old.version).values(_changing(new))
    if (await connection.execute(statement)).rowcount != 1:
        raise ConflictError
    if old.seats != new.seats or old.status is not new.status:
        await connection.execute(delete(SeatRow).filter_by(table_id=old.id))
        await _insert_seats(connection, old.id, new)
    await _insert_moves(connection, [change])


async def save_moves(connection: AsyncConnection, changes: Sequence[Change]) -> None:
    """`save` for many tables that only gained moves, in two statements."""
    advanced = await connection.execute(_ADVANCE, {**_versions([old for old, _ in changes]), "at": now()})
    if advanced.rowcount != len(changes):
        raise ConflictError
    await _insert_moves(connection, changes)


async def settle(connection: AsyncConnection, tables: Sequence[Table]) -> None:
    await connection.execute(_SETTLE, _versions(tables))


async def save_post(connection: AsyncConnection, table_id: int, slot: str, post: Post | None) -> None:
    if post:
        await upsert(connection, PostRow, [{"table_id": table_id, "slot": slot, **post._asdict()}])
    else:
        await connection.execute(delete(PostRow).filter_by(table_id=table_id, slot=slot))


async def version(connection: AsyncConnection, table_id: int) -> int | None:
    return await connection.scalar(select(TableRow.version).where(TableRow.id == table_id))


async def open_in_group(connection: AsyncConnection, group_id: int, topic: int | None = None) -> list[int]:
    here = TableRow.open_topic.is_not(None) if topic is None else TableRow.open_topic == topic
    return await _ids(connection, (TableRow.group_id == group_id) & here)


async def open_for_person(connection: AsyncConnection, person_id: int) -> list[int]:
    statement = select(SeatRow.table_id).filter_by(person_id=person_id, open=True).order_by(SeatRow.table_id)
    return list(await connection.scalars(statement))


async def rematch_of(connection: AsyncConnection, table_id: int) -> int | None:
    return await connection.scalar(select(TableRow.id).where(TableRow.rematch_of == table_id))


async def needing_attention(connection: AsyncConnection) -> list[int]:
    """Tables that will not go on by themselves after a start: the unsettled ones first, then those with a timer."""
    unsettled = await _ids(connection, TableRow.unsettled == True)  # noqa: E712
    timed = await _ids(connection, _between_people(Status.PLAYING) & TableRow.timed)
    return list(dict.fromkeys(unsettled + timed))


async def idle(connection: AsyncConnection, status: Status, kind: Kind, since: int) -> list[int]:
    return await _ids(connection, (TableRow.status == status) & (TableRow.kind == kind) & (TableRow.touched_at < since))


async def finished_after(connection: AsyncConnection, table_id: int, count: int) -> list[int]:
    # Compared as an expression so that the walk follows the primary key instead of sorting all finished games.
    finished = func.lower(TableRow.status) == Status.FINISHED.value
    statement = select(TableRow.id).where(TableRow.id > table_id, finished).order_by(TableRow.id).limit(count)
    return list(await connection.scalars(statement))


def _between_people(status: Status) -> ColumnElement[bool]:
    return (TableRow.status == status) & TableRow.kind.in_([Kind.GROUP, Kind.FRIENDS])


async def _ids(connection: AsyncConnection, condition: ColumnElement[bool]) -> list[int]:
    return sorted(await connection.scalars(select(TableRow.id).where(condition)))


def _versions(tables: Sequence[Table]) -> dict[str, Any]:
    # SQLite uses no index for a list of pairs, so the ids are given too.
    return {"ids": [table.id for table in tables], "versions": [(table.id, table.version) for table in tables]}


def _changing(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "status": table.status,
        "open_topic": table.topic if table.group and table.status.open else None,
        # A rematch that closes before its deal leaves room for another.
        "rematch_of": table.rematch_of if table.game or table.status.open else None,
        "setup": table.setup.to_json(),
        "rules_version": RULES_VERSION,
        "deal": table.game and write_deal(table.game.deal),
        "salt": table.salt,
        "timed": bool(table.setup.timer),
        "unsettled": True,
        "started_at": table.started_at,
        "touched_at": table.touched_at,
    }


async def _insert_seats(connection: AsyncConnection, table_id: int, table: Table) -> None:
    rows = [
        {
            "table_id": table_id,
            "number": number,
            "person_id": seat.person and seat.person.id,
            "computer": seat.computer,
            "presence": seat.presence,
            "gone_at": seat.gone_at,
            "timeouts": seat.timeouts,
            "wants_stop": seat.wants_stop,
            "was_fool": seat.was_fool,
            "ladder_steps": seat.ladder_steps,
            "open": table.status.open and seat.presence is not Presence.LEFT,
        }
        for number, seat in enumerate(table.seats)
    ]
    if rows:
        await connection.execute(insert(SeatRow), rows)


async def _insert_moves(connection: AsyncConnection, changes: Sequence[Change]) -> None:
    rows = [
        {"table_id": new.id, "number": number, "move": str(new.game.moves[number]), "mover": new.movers[number]}
        for old, new in changes
        if new.game
        for number in range(len(old.movers), len(new.movers))
    ]
    if rows:
        await connection.execute(_INSERT_MOVES, rows)
