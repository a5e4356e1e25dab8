"""Why a card cannot be played, judged from its holder's view."""

from enum import Enum, auto

from bot.engine.cards import Card, Suit, is_trump
from bot.engine.view import View


class Refusal(Enum):
    GAME_OVER = auto()
    NOT_IN_HAND = auto()
    NOT_YOUR_LEAD = auto()
    ALREADY_TAKING = auto()
    NOTHING_TO_BEAT = auto()
    TOO_WEAK = auto()
    SPADES_BY_SPADES = auto()
    NO_TRANSFER_IN_FIRST_BOUT = auto()
    NO_TRANSFER_OVER_TRUMP = auto()
    NO_TRANSFER_AFTER_BEAT = auto()
    NO_TRANSFER_TO_SHORT_HAND = auto()
    PARTNER_DEFENDS = auto()
    NOT_A_THROWER = auto()
    NO_ROOM = auto()
    RANK_NOT_ON_TABLE = auto()
    ALREADY_PASSED = auto()
    NOT_YOUR_THROW = auto()


def why_not(view: View, card: Card) -> Refusal | None:
    """None if some legal move of the viewer plays `card`."""
    bout = view.bout
    if any(card in move.cards for move in view.legal):
        return None
    if view.result:
        return Refusal.GAME_OVER
    if view.seat is None or card not in view.hand:
        return Refusal.NOT_IN_HAND
    if not bout.table:
        return Refusal.NOT_YOUR_LEAD
    if view.seat == bout.defender:
        return _defender_refusal(view, card)
    if view.rules.team(view.seat) == view.rules.team(bout.defender):
        return Refusal.PARTNER_DEFENDS
    if view.seat not in view.throwers:
        return Refusal.NOT_A_THROWER
    if view.room <= 0:
        return Refusal.NO_ROOM
    if all(card.rank != lying.rank for lying in bout.cards):
        return Refusal.RANK_NOT_ON_TABLE
    return Refusal.ALREADY_PASSED if view.seat in bout.passed else Refusal.NOT_YOUR_THROW


def _defender_refusal(view: View, card: Card) -> Refusal:
    rules, bout = view.rules, view.bout
    attacks = bout.unbeaten
    if bout.taking:
        return Refusal.ALREADY_TAKING
    if not attacks:
        return Refusal.RANK_NOT_ON_TABLE if view.seat in view.waiting else Refusal.NOTHING_TO_BEAT
    if rules.transfer and card.rank == attacks[0].rank:
        if len(attacks) < len(bout.table):
            return Refusal.NO_TRANSFER_AFTER_BEAT
        if bout.number == 0 and not rules.first_bout_transfer:
            return Refusal.NO_TRANSFER_IN_FIRST_BOUT
        if not rules.transfer_over_trump and any(is_trump(attack, view.trump) for attack in attacks):
            return Refusal.NO_TRANSFER_OVER_TRUMP
        return Refusal.NO_TRANSFER_TO_SHORT_HAND
    if rules.spades and is_trump(card, view.trump) and any(attack.suit is Suit.SPADES for attack in attacks):
        return Refusal.SPADES_BY_SPADES
    return Refusal.TOO_WEAK
