"""Which of a person's moves the coach advised, so that Review never faults one."""

from bot.model import Table


def standing(table: Table, hints: frozenset[tuple[int, str]], seat: int) -> frozenset[tuple[int, str]]:
    """A hint stands until its seat has moved, whatever the others do meanwhile."""
    return frozenset((at, move) for at, move in hints if all(made.seat != seat for made in table.log[at:]))


def is_hinted(table: Table, hints: frozenset[tuple[int, str]], seat: int, move: str) -> bool:
    # The cards of one lead may come in any order.
    return any(sorted(advised.split()) == sorted(move.split()) for _, advised in standing(table, hints, seat))
