"""Changes to a lobby, and the deal. Each is a pure function from one table to the next."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from bot.engine import Deal, Game, Rules, shuffled_deck
from bot.engine.deal import ladder_rank
from bot.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from bot.model import Person, Presence, Seat, Setup, Status, Table
from bot.storage.database import now
from bot.tables.refusal import RefusedError, Why


def seat_number(table: Table, person: Person) -> int:
    """The person's seat at an open table."""
    if not table.status.open:
        raise RefusedError(Why.CLOSED)
    number = table.seat_of(person)
    if number is None:
        raise RefusedError(Why.NOT_SEATED)
    if table.seats[number].presence is Presence.LEFT:
        raise RefusedError(Why.HAS_LEFT)
    return number


def with_seat(table: Table, number: int, seat: Seat) -> Table:
    return replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def require_lobby(table: Table, person: Person | None = None) -> None:
    """Refuse unless the cards are not dealt yet and `person`, if given, is seated."""
    if table.status is not Status.LOBBY:
        raise RefusedError(Why.ALREADY_DEALT if table.status.open else Why.CLOSED)
    if person:
        seat_number(table, person)


def join(table: Table, person: Person) -> Table:
    if table.status.open and table.seat_of(person) is not None:
        seat_number(table, person)
        raise RefusedError(Why.ALREADY_SEATED)
    require_lobby(table)
    if len(table.seats) >= table.setup.rules.max_players and any(seat.computer for seat in table.seats):
        # A computer gives up its chair to a person.
        return with_seat(table, _last_computer(table), Seat(person))
    return _add(table, Seat(person))


def stand_up(table: Table, person: Person) -> Table:
    table = replace(table, seats=tuple(seat for seat in table.seats if seat.person is not person))
    return table if table.people else replace(table, status=Status.STOPPED)


def add_computer(table: Table, person: Person, kind: str | None) -> Table:
    require_lobby(table, person)
    return _add(table, Seat(computer=kind or table.setup.computer))


def remove_computer(table: Table, person: Person) -> Table:
    require_lobby(table, person)
    number = _last_computer(table)
    return replace(table, seats=table.seats[:number] + table.seats[number + 1 :])


def switch_team(table: Table, person: Person) -> Table:
    """Change places with the next seat of another team: a computer's, if there is one."""
    require_lobby(table, person)
    seats, mine = table.seats, seat_number(table, person)
    rules = table.setup.rules_for(len(seats))
    clockwise = sorted([*range(mine + 1, len(seats)), *range(mine)], key=lambda other: not seats[other].computer)
    theirs = next((other for other in clockwise if rules.team(other) != rules.team(mine)), None)
    if not rules.teams or theirs is None:
        raise RefusedError(Why.NO_TEAMS)
    return with_seat(with_seat(table, mine, seats[theirs]), theirs, seats[mine])


def set_up(table: Table, setup: Setup) -> Table:
    """Teams may stay uneven until the deal, since more people may come; a deck that is too small may not."""
    setup.rules.check()
    replace(setup.rules, teams=0).check(max(len(table.seats), MIN_PLAYERS))
    return replace(table, setup=setup)


def deal(table: Table, ladder_steps: Mapping[int, int]) -> Table:
    """`ladder_steps` counts, by person id, the pairs of epaulettes given so far."""
    seats, setup = table.seats, table.setup
    rules = setup.rules_for(len(seats))
    fool = next((number for number, seat in enumerate(seats) if seat.was_fool), None)
    steps = [ladder_steps.get(seat.person.id, 0) if seat.person else seat.ladder_steps for seat in seats]
    dealt = Deal(
        rules=rules,
        players=len(seats),
        deck=shuffled_deck(rules.deck),
        leader=None if fool is None else (fool - 1) % len(seats),
        ladder=tuple(ladder_rank(step, rules) for step in steps) if setup.ladder else None,
    )
    if table.group:
        setup = replace(setup, language=table.group.setup.language, picture=table.group.setup.picture)
    return replace(
        table,
        status=Status.PLAYING,
        setup=setup,
        seats=tuple(replace(seat, wants_stop=False) for seat in seats),
        game=Game.start(dealt),
        salt=secrets.token_hex(16),
        started_at=now(),
    )


def solo_seating(setup: Setup) -> tuple[Rules, int]:
    """The rules and seats of a solo game: as many more computers as teams need, and a deck that serves them all."""
    rules, players = setup.rules, setup.computers + 1
    if setup.in_pairs or (setup.partner and not rules.teams):
        rules = replace(rules, teams=2)
    if rules.teams:
        sizes = range(rules.teams * 2, MAX_PLAYERS + 1, rules.teams)
        players = next((size for size in sizes if size >= players), sizes[-1])
    return with_deck_for(rules, players), players


def with_deck_for(rules: Rules, players: int) -> Rules:
    """`rules`, with the next larger deck if theirs does not serve so many."""
    return rules if players <= rules.max_players else replace(rules, deck=36 if players <= 6 else 52)


def rematch_seats(table: Table, asker: Person) -> tuple[Seat, ...]:
    """The same seats, less the people who walked away."""
    assert table.game and table.game.position.result
    position, result = table.game.position, table.game.position.result
    # Of a team of fools, the one who was left with the cards.
    fool = max(
        result.fools, key=lambda number: (bool(position.hands[number]), number == position.bout.defender), default=None
    )
    climber = result.decorated if table.setup.ladder and len(result.epaulettes) == 2 else None
    return tuple(
        Seat(
            seat.person,
            seat.computer,
            was_fool=number == fool and seat.presence is Presence.HERE,
            ladder_steps=seat.ladder_steps + (number == climber) if seat.computer else 0,
        )
        for number, seat in enumerate(table.seats)
        if seat.computer or seat.person is asker or (seat.attended and seat.person and seat.person.telegram_id)
    )


def _add(table: Table, seat: Seat) -> Table:
    if len(table.seats) >= table.setup.rules.max_players:
        raise RefusedError(Why.FULL)
    return replace(table, seats=(*table.seats, seat))


def _last_computer(table: Table) -> int:
    numbers = [number for number, seat in enumerate(table.seats) if seat.computer]
    if not numbers:
        raise RefusedError(Why.NO_COMPUTER)
    return numbers[-1]
