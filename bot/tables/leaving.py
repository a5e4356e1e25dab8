"""Every way in which a person, or a whole table, stops before the end. Each function is pure."""

from collections.abc import Callable
from dataclasses import replace

from bot.model import Actor, Person, Presence, Seat, Status, Table
from bot.tables.playing import running_game
from bot.tables.refusal import RefusedError, Why
from bot.tables.seating import seat_number, stand_up, with_seat
from bot.tables.void import is_void, voided, would_void


def leave(table: Table, person: Person) -> Table:
    """A computer plays the seat on, for as long as any person stays."""
    number = seat_number(table, person)
    if table.status is Status.LOBBY:
        return stand_up(table, number)
    if number in running_game(table).out:
        raise RefusedError(Why.ALREADY_OUT)
    return voided(table, number) if would_void(table, number) else _gone(table, number, Presence.LEFT)


def resign(table: Table, person: Person) -> Table:
    """As leaving; but with a single opponent still playing there is nothing to play on for."""
    playing = len(table.seats) - len(running_game(table).out)
    table = leave(table, person)
    return replace(table, status=Status.FINISHED) if playing == 2 and not is_void(table) else table


def may_claim(table: Table, number: int) -> bool:
    """Whether this seat's person has outlasted all the people against them. Kicking one is not enough."""
    if table.status is not Status.PLAYING or not table.seats[number].attended:
        return False
    team = running_game(table).team
    rivals = {seat.presence for other, seat in enumerate(table.seats) if seat.person and team(other) != team(number)}
    return Presence.LEFT in rivals and all(presence.gone for presence in rivals)


def claim(table: Table, person: Person) -> Table:
    if not may_claim(table, seat_number(table, person)):
        raise RefusedError(Why.NOTHING_TO_CLAIM)
    return replace(table, status=Status.FINISHED)


def remove(table: Table, person: Person) -> Table:
    """After a kick or a ban. Somebody who had left already keeps that loss."""
    number = seat_number(table, person)
    if table.status is Status.LOBBY:
        return stand_up(table, number)
    return _gone(table, number, Presence.REMOVED)


def kickable(table: Table, actor: Actor) -> list[int]:
    """The seats that the actor may remove, or vote to."""
    if not table.status.open:
        raise RefusedError(Why.CLOSED)
    if table.kind.arranged or not (actor.is_admin_of(table.group) or _has_a_vote(table, actor.person)):
        raise RefusedError(Why.MAY_NOT_KICK)
    out = table.game.out if table.game else ()
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.person and seat.person is not actor.person and not seat.presence.gone and number not in out
    ]


def kick(table: Table, actor: Actor, person_id: int) -> Table:
    people = (table.seats[number].person for number in kickable(table, actor))
    target = next((person for person in people if person and person.id == person_id), None)
    if target is None:
        raise RefusedError(Why.NOBODY_TO_KICK)
    if not actor.is_admin_of(table.group):
        number = seat_number(table, actor.person)
        table = with_seat(table, number, replace(table.seats[number], votes_out=person_id))
        if kick_votes_missing(table, person_id):
            return table
    return remove(replace(table, barred=table.barred | {person_id}), target)


def kick_votes_missing(table: Table, person_id: int) -> int:
    return 0 if person_id in table.barred else _votes_missing(table, lambda seat: seat.votes_out == person_id)


def stop(table: Table, actor: Actor) -> Table:
    """An admin stops it at once; a player casts a vote."""
    if actor.is_admin_of(table.group):
        return closed(table)
    if table.kind.arranged or table.seat_of(actor.person) is None:
        raise RefusedError(Why.MAY_NOT_STOP)
    number = seat_number(table, actor.person)
    table = with_seat(table, number, replace(table.seats[number], wants_stop=True))
    return table if stop_votes_missing(table) else closed(table)


def stop_votes_missing(table: Table) -> int:
    return _votes_missing(table, lambda seat: seat.wants_stop) if table.status.open else 0


def closed(table: Table) -> Table:
    if not table.status.open:
        raise RefusedError(Why.CLOSED)
    return replace(table, status=Status.STOPPED)


def _gone(table: Table, number: int, presence: Presence) -> Table:
    seat = table.seats[number]
    gone_at = table.version if seat.attended else seat.gone_at
    table = with_seat(table, number, replace(seat, presence=presence, gone_at=gone_at))
    people = {seat.presence for seat in table.seats if seat.person}
    if not all(presence.gone for presence in people):
        return table
    return replace(table, status=Status.FINISHED if Presence.LEFT in people else Status.STOPPED)


def _voters(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.person and seat.presence in (Presence.HERE, Presence.AWAY)]


def _has_a_vote(table: Table, person: Person) -> bool:
    return any(seat.person is person for seat in _voters(table))


def _votes_missing(table: Table, is_for: Callable[[Seat], bool]) -> int:
    """How many more of the seated people must ask before most of them have."""
    voters = _voters(table)
    return max(0, len(voters) // 2 + 1 - sum(map(is_for, voters)))
