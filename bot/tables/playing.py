"""Changes to a running game. Each is a pure function from one table to the next."""

from dataclasses import replace
from typing import NamedTuple

from bot.ai.baseline import Baseline, is_precious
from bot.engine import Action, Game, IllegalMoveError, Move, View, beats
from bot.engine.refusals import why_not
from bot.model import Mover, Person, Presence, Status, Table
from bot.tables.refusal import RefusedError, Why
from bot.tables.seating import seat_number, stand_up, with_seat

TIMEOUTS_TO_AWAY = 2


class Seen(NamedTuple):
    """The moment that a button was drawn for: the bout, and how many moves had been made."""

    bout: int
    moves: int


def running_game(table: Table) -> Game:
    if table.status is not Status.PLAYING or table.game is None:
        raise RefusedError(Why.NOT_DEALT if table.status.open else Why.CLOSED)
    return table.game


def with_move(table: Table, move: Move, mover: Mover) -> Table:
    game = running_game(table).play(move)
    status = Status.FINISHED if game.position.result else Status.PLAYING
    return replace(table, game=game, movers=(*table.movers, mover), status=status)


def play(table: Table, person: Person, move: Move, seen: Seen) -> Table:
    """Make `move` for the person's seat, whichever seat the move names."""
    number = seat_number(table, person)
    game, seat, move = running_game(table), table.seats[number], move._replace(seat=number)
    _check_fresh(table, move, seen)
    try:
        table = with_move(table, move, Mover.PERSON)
    except IllegalMoveError:
        raise _explain(game.view(number), move) from None
    if seat.timeouts or not seat.attended:
        return with_seat(table, number, replace(seat, timeouts=0, presence=Presence.HERE))
    return table


def time_out(table: Table, number: int) -> Table:
    seat = replace(table.seats[number], timeouts=table.seats[number].timeouts + 1)
    table = with_move(table, least_harmful(running_game(table).view(number)), Mover.TIMEOUT)
    assert table.game
    # With no card left, or no game, there is nothing for a computer to play and no way to come back.
    done = table.status is Status.FINISHED or not (table.game.position.hands[number] or table.game.position.stock)
    if seat.timeouts >= TIMEOUTS_TO_AWAY and not done:
        seat = replace(seat, presence=Presence.AWAY, gone_at=table.version)
    return with_seat(table, number, seat)


def least_harmful(view: View) -> Move:
    """Pass if that is allowed; lead the cheapest card; beat cheaply, but take sooner than waste a card."""
    waiving = next((move for move in view.legal if move.action in (Action.PASS, Action.TAKE)), None)
    if waiving and waiving.action is Action.PASS:
        return waiving
    cheapest = Baseline().choose(view)
    if waiving is None or cheapest.action is Action.TAKE:
        return cheapest
    usable = [card for card in view.hand if not (view.stock and is_precious(card, view))]
    holds = all(any(beats(card, lead, view.trump, view.rules.spades) for card in usable) for lead in view.bout.unbeaten)
    return cheapest if holds else waiving


def come_back(table: Table, person: Person) -> Table:
    number = seat_number(table, person)
    seat = table.seats[number]
    if seat.attended:
        raise RefusedError(Why.NOT_AWAY)
    if number in running_game(table).position.out:
        raise RefusedError(Why.ALREADY_OUT)
    return with_seat(table, number, replace(seat, presence=Presence.HERE, timeouts=0))


def leave(table: Table, person: Person) -> Table:
    number = seat_number(table, person)
    if table.status is Status.LOBBY:
        return stand_up(table, person)
    seat, out = table.seats[number], running_game(table).position.out
    if number in out:
        raise RefusedError(Why.ALREADY_OUT)
    gone_at = table.version if seat.attended else seat.gone_at
    table = with_seat(table, number, replace(seat, presence=Presence.LEFT, gone_at=gone_at))
    if all(other.presence is Presence.LEFT for other in table.seats if other.person):
        return _played_out(table)
    return table


def vote_to_stop(table: Table, person: Person) -> Table:
    number = seat_number(table, person)
    table = with_seat(table, number, replace(table.seats[number], wants_stop=True))
    return table if stop_votes_missing(table) else replace(table, status=Status.STOPPED)


def stop_votes_missing(table: Table) -> int:
    """How many more of the seated people must ask before most of them have."""
    voters = [seat for seat in table.seats if seat.person and seat.presence is not Presence.LEFT]
    return max(0, len(voters) // 2 + 1 - sum(seat.wants_stop for seat in voters))


def _played_out(table: Table) -> Table:
    """Nobody is left to watch, and a result needs a whole record: finish the game at once."""
    while table.status is Status.PLAYING:
        game = running_game(table)
        table = with_move(table, Baseline().choose(game.view(game.position.waiting()[0])), Mover.COMPUTER)
    return table


def _check_fresh(table: Table, move: Move, seen: Seen) -> None:
    game = running_game(table)
    since = list(zip(game.moves[seen.moves :], table.movers[seen.moves :], strict=True))
    # The clock has moved for them: a tap that raced it must not become a second move.
    if any(made.seat == move.seat and mover in (Mover.TIMEOUT, Mover.COMPUTER) for made, mover in since):
        raise RefusedError(Why.TIMED_OUT)
    if seen.bout != game.position.bout.number or seen.moves > len(game.moves):
        raise RefusedError(Why.OUTDATED)
    # A defence clears all passes, so the second half of a double tap would be legal again.
    if move.action is Action.PASS and any(made[:2] == move[:2] for made, _ in since):
        raise RefusedError(Why.OUTDATED)


def _explain(view: View, move: Move) -> RefusedError:
    if move.action is Action.TAKE:
        return RefusedError(Why.OUTDATED if view.seat == view.bout.defender else Why.NOT_DEFENDING)
    if move.action is Action.PASS:
        return RefusedError(Why.NOT_YOUR_MOVE)
    reasons = [reason for card in move.cards if (reason := why_not(view, card))]
    return RefusedError(reasons[0] if reasons else Why.OUTDATED)
