"""A game between strangers is void if one of them never makes a first move."""

from dataclasses import replace

from bot.model import Presence, Status, Table
from bot.tables.seating import with_seat


def would_void(table: Table, number: int) -> bool:
    """Whether it voids the game if this seat's person now leaves or runs out of time."""
    return table.kind.among_strangers and not table.moves_made_by(number)


def voided(table: Table, number: int) -> Table:
    table = with_seat(table, number, replace(table.seats[number], presence=Presence.AWAY))
    return replace(table, status=Status.STOPPED)


def no_show_seats(table: Table) -> list[int]:
    return [n for n, seat in enumerate(table.seats) if seat.presence is Presence.AWAY and would_void(table, n)]


def is_void(table: Table) -> bool:
    return table.status is Status.STOPPED and bool(no_show_seats(table))
