"""Applying a move: a pure function from one position to the next."""

from bot.engine.between_bouts import end_bout
from bot.engine.errors import IllegalMoveError
from bot.engine.events import Event, Played
from bot.engine.legal import legal_moves
from bot.engine.moves import Action, Move
from bot.engine.position import Pair, Position


def apply_move(position: Position, move: Move) -> tuple[Position, list[Event]]:
    """The position after `move`, and what everybody saw happen. Raises `IllegalMoveError`."""
    if move.normalised() not in legal_moves(position, move.seat):
        raise IllegalMoveError("the game is over" if position.result else "the move is not legal in this position")
    events: list[Event] = [Played(move, position.stock[0] if move.action is Action.BLIND else None)]
    position = _play(position, move)
    if not position.waiting():
        position = end_bout(position, events)
    return position, events


def _play(position: Position, move: Move) -> Position:
    bout = position.bout
    match move.action:
        case Action.BLIND:
            return position._replace(stock=position.stock[1:], bout=bout._replace(table=(Pair(position.stock[0]),)))
        case Action.TAKE:
            return position._replace(bout=bout._replace(taking=True, passed=frozenset()))
        case Action.PASS:
            return position._replace(bout=bout._replace(passed=bout.passed | {move.seat}))
        case Action.SHOW:
            return _pass_attack_on(position._replace(bout=bout._replace(shown=bout.shown + move.cards)))
        case Action.BEAT:
            table = tuple(Pair(pair.attack, *move.cards) if pair.attack == move.target else pair for pair in bout.table)
            bout = bout._replace(table=table, passed=frozenset())
        case Action.ATTACK | Action.TRANSFER:
            bout = bout._replace(table=bout.table + tuple(map(Pair, move.cards)))
    hands = list(position.hands)
    hands[move.seat] = tuple(card for card in hands[move.seat] if card not in move.cards)
    emptied = position.emptied if hands[move.seat] else (*position.emptied, move.seat)
    position = position._replace(hands=tuple(hands), bout=bout, emptied=emptied)
    return _pass_attack_on(position) if move.action is Action.TRANSFER else position


def _pass_attack_on(position: Position) -> Position:
    bout = position.bout
    target = position.target(bout.defender)
    assert target is not None
    return position._replace(bout=bout._replace(attacker=bout.defender, defender=target))
