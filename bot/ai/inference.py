"""Reading hands: how likely each unseen card is in each hidden place, given what its holder did and did not play.

The search only takes the odds from here. A different reader of opponents is a different `Tells`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.ai.baseline import is_precious
from bot.ai.counting import Knowledge, rotate
from bot.engine import Action, Card, Move, View, beats
from bot.engine.cards import is_trump
from bot.engine.events import BoutEnded, Dealt, Drew, LeadReason, Played, Rotated
from bot.engine.rules import HAND_SIZE

# What the rules exclude is merely very unlikely, so that a wrong guess elsewhere never leaves a place with no card.
EXCLUDED = 0.001


@dataclass(frozen=True, slots=True)
class Tells:
    """By how much a move lowers the odds that the mover held a card. None is 0, because people bluff and slip."""

    # Took a single card that this plain card, or this trump, beats.
    took_past_plain: float = 0.12
    took_past_trump: float = 0.5
    # Passed, though this card could have been thrown in.
    passed_over_low: float = 0.15
    passed_over_high: float = 0.45
    passed_over_trump: float = 0.9
    # Beat with a trump where this plain card would do, or with a higher card of this card's suit.
    trumped_past_plain: float = 0.15
    beat_past_lower: float = 0.35
    # Led a plain card of a higher rank than this plain card, or led a trump.
    led_past_lower: float = 0.45


NO_TELLS = Tells(*[1.0] * len(Tells.__slots__))


class Place(NamedTuple):
    """One hidden card in the hand of `seat`."""

    seat: int
    odds: dict[Card, float]


@dataclass(slots=True)
class _Batch:
    """Hidden cards that were drawn together, so that the same moves speak of them."""

    size: int
    odds: dict[Card, float] = field(default_factory=dict)


def read_hands(view: View, knowledge: Knowledge, tells: Tells) -> list[Place]:
    if not knowledge.unseen:
        return []
    reader = _Reader(view, knowledge, tells)
    places = []
    for seat, batches in enumerate(reader.batches):
        hidden = view.counts[seat] - len(knowledge.held[seat])
        # The newest first: where counting has named some of the cards, these are the ones that remain unknown.
        odds = [batch.odds for batch in reversed(batches) for _ in range(batch.size)]
        places += [Place(seat, odds[index] if index < len(odds) else {}) for index in range(hidden)]
    return places


class _Reader:
    def __init__(self, view: View, knowledge: Knowledge, tells: Tells) -> None:
        self._view, self._tells = view, tells
        self._unseen = sorted(knowledge.unseen)
        self.batches = [[_Batch(HAND_SIZE)] for _ in view.counts]
        self._open: set[Card] = set()
        self._table: list[Card] = []
        self._unbeaten: list[Card] = []
        # A pass says nothing new about a rank that the seat has already declined in this bout.
        self._declined: set[tuple[int, int]] = set()
        if view.players * HAND_SIZE == view.rules.deck:
            self._reveal(view.players - 1, view.turned)
        handed_on = iter(view.handed_on)
        for event in view.history:
            if isinstance(event, Played):
                self._played(event.move, event.blind)
            elif isinstance(event, BoutEnded):
                self._table, self._unbeaten, self._declined = [], [], set()
            elif isinstance(event, Drew):
                self.batches[event.seat].append(_Batch(event.count))
                if event.turned:
                    self.batches[event.seat][-1].size -= 1
                    self._open.add(event.turned)
            elif isinstance(event, Dealt):
                self._dealt(event)
            elif isinstance(event, Rotated):
                self._open.update(next(handed_on))
                self.batches[view.seat or 0] = []
                rotate(self.batches, event.seats)

    def _dealt(self, event: Dealt) -> None:
        trumps = [card for card in self._unseen if is_trump(card, self._view.trump)]
        if event.shown:
            self._reveal(event.leader, event.shown)
            highest = event.reason is LeadReason.HIGHEST_TRUMP
            trumps = [card for card in trumps if (card > event.shown) == highest]
        if event.reason is not LeadReason.UNDER_THE_FOOL:
            for seat in range(self._view.players):
                self._doubt(seat, trumps, EXCLUDED)

    def _played(self, move: Move, blind: Card | None) -> None:
        if move.seat != self._view.seat:
            self._read(move)
        for card in move.cards:
            self._reveal(move.seat, card)
        if blind:
            self._open.add(blind)
        added = [blind] if blind else [] if move.action is Action.SHOW else list(move.cards)
        self._table += added
        if move.target:
            self._unbeaten.remove(move.target)
        else:
            self._unbeaten += added

    def _read(self, move: Move) -> None:
        view, tells, seat = self._view, self._tells, move.seat
        if move.action is Action.TAKE and len(self._unbeaten) == 1:
            for card in self._beaters(self._unbeaten[0]):
                sparing = is_precious(card, view)
                self._doubt(seat, [card], tells.took_past_trump if sparing else tells.took_past_plain)
        elif move.action is Action.PASS:
            ranks = {card.rank for card in self._table if (seat, card.rank) not in self._declined}
            self._declined |= {(seat, rank) for rank in ranks}
            for card in self._unseen:
                if card.rank in ranks:
                    plain = tells.passed_over_low if card.rank <= 11 else tells.passed_over_high
                    self._doubt(seat, [card], tells.passed_over_trump if is_precious(card, view) else plain)
        elif move.target:
            used = move.cards[0]
            for card in self._beaters(move.target):
                if is_precious(used, view) and not is_precious(card, view):
                    self._doubt(seat, [card], tells.trumped_past_plain)
                elif card.suit is used.suit and card < used:
                    self._doubt(seat, [card], tells.beat_past_lower)
        elif move.action is Action.ATTACK and not self._table:
            led = min(move.cards, key=lambda card: is_precious(card, view))
            others = (card for card in self._unseen if not is_precious(card, view))
            lower = [card for card in others if card.rank < led.rank or is_precious(led, view)]
            self._doubt(seat, lower, tells.led_past_lower)

    def _beaters(self, attack: Card) -> list[Card]:
        return [card for card in self._unseen if beats(card, attack, self._view.trump, self._view.rules.spades)]

    def _doubt(self, seat: int, cards: Iterable[Card], factor: float) -> None:
        for card in cards:
            for batch in self.batches[seat]:
                batch.odds[card] = max(EXCLUDED, batch.odds.get(card, 1.0) * factor)

    def _reveal(self, seat: int, card: Card) -> None:
        """A hidden card comes to light. Which batch it left is a guess."""
        batches = self.batches[seat]
        if card not in self._open and batches:
            # A precious card has probably been kept for a while; a plain one is probably new.
            batch = batches[0] if is_precious(card, self._view) else batches[-1]
            batch.size -= 1
            self.batches[seat] = [batch for batch in batches if batch.size > 0]
        self._open.add(card)
