"""The one generator of legal moves."""

from collections.abc import Iterator
from itertools import combinations, groupby

from bot.engine.cards import beats, is_trump
from bot.engine.moves import Action, Move
from bot.engine.position import Position


def legal_moves(position: Position, seat: int | None = None) -> list[Move]:
    """Every legal move of `seat`, or of all seats."""
    if position.result:
        return []
    bout = position.bout
    if not bout.table:
        return list(_leads(position)) if seat in (None, bout.attacker) else []
    moves: list[Move] = []
    defending = bool(bout.unbeaten) and not bout.taking
    if defending and seat in (None, bout.defender):
        moves += _defences(position)
    ranks = {card.rank for card in bout.cards}
    for thrower in position.active_throwers() if defending else position.waiting():
        if seat in (None, thrower):
            moves += [Move(thrower, Action.ATTACK, (card,)) for card in position.hands[thrower] if card.rank in ranks]
            if not defending:
                moves.append(Move(thrower, Action.PASS))
    return moves


def _leads(position: Position) -> Iterator[Move]:
    seat, room = position.bout.attacker, position.room()
    for _, group in groupby(position.hands[seat], key=lambda card: card.rank):
        same_rank = tuple(group)
        for count in range(1, min(len(same_rank), room) + 1):
            for cards in combinations(same_rank, count):
                yield Move(seat, Action.ATTACK, cards)
    if position.rules.blind_lead and len(position.stock) >= 2:
        yield Move(seat, Action.BLIND)


def _defences(position: Position) -> Iterator[Move]:
    seat = position.bout.defender
    for attack in position.bout.unbeaten:
        for card in position.hands[seat]:
            if beats(card, attack, position.trump, position.rules.spades):
                yield Move(seat, Action.BEAT, (card,), attack)
    if position.rules.transfer:
        yield from _transfers(position)
    yield Move(seat, Action.TAKE)


def _transfers(position: Position) -> Iterator[Move]:
    rules, bout = position.rules, position.bout
    attacks = bout.unbeaten
    target = position.target(bout.defender)
    if (
        target is None
        or len(attacks) < len(bout.table)
        or (bout.number == 0 and not rules.first_bout_transfer)
        or (not rules.transfer_over_trump and any(is_trump(card, position.trump) for card in attacks))
    ):
        return
    spare = len(position.hands[target]) - len(attacks)
    for card in position.hands[bout.defender]:
        if card.rank != attacks[0].rank:
            continue
        if spare >= 1:
            yield Move(bout.defender, Action.TRANSFER, (card,))
        if spare >= 0 and rules.transfer_show and is_trump(card, position.trump) and card not in bout.shown:
            yield Move(bout.defender, Action.SHOW, (card,))
