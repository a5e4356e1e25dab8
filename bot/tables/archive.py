"""Finished games: who may open them, bout by bout, and as records."""

from collections.abc import AsyncIterator, Callable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.engine import DurakError, Game, Move, View, write_record
from bot.engine.deal import deck_hash
from bot.engine.events import Event
from bot.model import Person, Status, Table
from bot.storage import tables as stored
from bot.storage.database import Database
from bot.storage.directory import Directory
from bot.tables.refusal import RefusedError, Why


class OpenBout(NamedTuple):
    """Every seat's view as a bout began, and all that happened in it."""

    views: tuple[View, ...]
    events: tuple[Event, ...]


def finished_game(table: Table, person: Person | None, chat_id: int | None = None) -> Game:
    """The game, for somebody who played it or who asks in the group where it was played."""
    in_its_group = table.group is not None and table.group.telegram_id == chat_id
    if table.seat_of(person) is None and not in_its_group:
        raise RefusedError(Why.NOT_YOUR_GAME)
    if table.status is not Status.FINISHED or table.game is None:
        raise RefusedError(Why.NOT_FINISHED)
    return table.game


def steps(game: Game) -> Iterator[tuple[Game, Move]]:
    """Each move, with the game just before it."""
    before = Game.start(game.deal)
    for move in game.moves:
        yield before, move
        before = before.play(move)


def open_bout(table: Table, person: Person, chat_id: int | None, number: int) -> OpenBout:
    game = finished_game(table, person, chat_id)
    starts = [before for before, _ in steps(game) if not before.position.bout.table] + [game]
    if not 0 <= number < len(starts) - 1:
        raise RefusedError(Why.OUTDATED)
    start, end = starts[number : number + 2]
    return OpenBout(tuple(map(start.view, range(game.deal.players))), end.history[len(start.history) :])


def record_for(table: Table, person: Person, chat_id: int | None) -> dict[str, Any]:
    finished_game(table, person, chat_id)
    return _record(table)


async def all_records(database: Database, on_damaged: Callable[[int], None]) -> AsyncIterator[dict[str, Any]]:
    """`on_damaged` gets the id of each game whose stored moves do not replay."""
    directory, last = Directory(database), 0
    async with database.read() as connection:
        while ids := await stored.finished_after(connection, last, 500):
            for last in ids:
                try:
                    loaded = await stored.load(connection, directory, last)
                except DurakError:
                    on_damaged(last)
                    continue
                if loaded:
                    yield _record(loaded.table)


def _record(table: Table) -> dict[str, Any]:
    assert table.game and table.started_at is not None
    return {
        **write_record(table.game),
        "id": table.id,
        "kind": table.kind.value,
        "names": [(seat.person.name or None) if seat.person else seat.computer for seat in table.seats],
        "computers": [number for number, seat in enumerate(table.seats) if seat.computer],
        "resigned": [result.seat for result in table.results if result.resigned],
        "started": datetime.fromtimestamp(table.started_at, UTC).isoformat(),
        "finished": datetime.fromtimestamp(table.touched_at, UTC).isoformat(),
        "salt": table.salt,
        "deck_hash": deck_hash(table.salt, table.game.deal.deck),
    }
