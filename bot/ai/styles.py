"""Players who follow a few habits and look no further than this bout: two levels and the four personalities."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from bot.ai.baseline import cost, is_precious
from bot.ai.counting import partners_cards
from bot.ai.stalling import fresh_moves
from bot.engine import Action, Card, Move, View, beats
from bot.engine.cards import JACK

PERSONALITIES = ("trump-collector", "high-collector", "pair-collector", "small-attacker")


@dataclass(frozen=True, slots=True)
class Style:
    """How a player prices its cards, in ranks: a plain six is worth 6 and a plain ace 14."""

    trump: float = 10
    court: float = 0
    # Added to a card while another of its rank stays in the hand.
    pair: float = 0
    # Liking for a lead, for each further card of its rank in the hand.
    volley: float = 0
    # Whether a pair is led at once, or card by card.
    leads_together: bool = False
    # Liking for a defence whose rank already lies on the table.
    echo: float = 0
    # While there is a stock: the dearest card that it throws in, gives to a defender who takes, and beats with.
    throws_up_to: float = 14
    gives_up_to: float = 10
    beats_up_to: float = math.inf
    # How often it plays any card that comes to hand.
    slips: float = 0


STYLES = {
    "easy": Style(gives_up_to=14, slips=0.35),
    "medium": Style(volley=3, echo=2, leads_together=True),
    "trump-collector": Style(trump=20, beats_up_to=20),
    "high-collector": Style(trump=6, court=8, throws_up_to=10),
    "pair-collector": Style(pair=1.5, volley=3.5, echo=2, leads_together=True),
    "small-attacker": Style(trump=4, throws_up_to=14, gives_up_to=14),
}


class Habitual:
    def __init__(self, style: Style, rng: random.Random) -> None:
        self._style = style
        self._rng = rng

    def choose(self, view: View) -> Move:
        usual, fresh = self._usual(view), fresh_moves(view)
        if usual in fresh:
            return usual
        return min(fresh, key=lambda move: max((self._worth(card, view) for card in move.cards), default=math.inf))

    def _usual(self, view: View) -> Move:
        with_cards = [move for move in view.legal if move.cards]
        if not with_cards:
            return view.legal[0]
        if self._rng.random() < self._style.slips:
            return self._rng.choice(with_cards)
        if any(move.action is Action.TAKE for move in view.legal):
            return self._defend(view)
        return self._throw(view, with_cards) if view.bout.table else self._lead(view, with_cards)

    def _worth(self, card: Card, view: View) -> float:
        style = self._style
        return card.rank + style.trump * is_precious(card, view) + style.court * (card.rank >= JACK)

    def _lead(self, view: View, leads: list[Move]) -> Move:
        fed = {card.rank for card in partners_cards(view)}

        def price(move: Move) -> tuple[float, int]:
            dearest = max(self._worth(card, view) for card in move.cards)
            followers = len(_mates(move.cards[0], view)) + (move.cards[0].rank in fed)
            together = self._style.leads_together or view.rules.throw_in == "none"
            help_to_partner = 2 * (move.cards[0].rank in fed)
            size = len(move.cards)
            return dearest - self._style.volley * followers - help_to_partner, -size if together else size

        return min(leads, key=price)

    def _throw(self, view: View, throws: list[Move]) -> Move:
        best = min(throws, key=lambda move: self._worth(move.cards[0], view))
        refusal = next((move for move in view.legal if move.action is Action.PASS), best)
        if view.seat == view.bout.defender:
            return refusal
        if not view.stock:
            wasted = view.bout.taking and is_precious(best.cards[0], view) and len(view.hand) > 2
            return refusal if wasted else best
        limit = self._style.gives_up_to if view.bout.taking else self._style.throws_up_to
        return best if self._worth(best.cards[0], view) <= limit else refusal

    def _defend(self, view: View) -> Move:
        limit = self._style.beats_up_to if view.stock else math.inf
        plan = cover(view, sorted(view.hand, key=lambda card: self._defence_price(card, view)))
        if plan and any(self._worth(move.cards[0], view) > limit for move in plan):
            plan = []
        price = max((self._defence_price(move.cards[0], view) for move in plan), default=limit)
        for move in view.legal:
            if move.action is Action.SHOW:
                return move
        transfers = [move for move in view.legal if move.action is Action.TRANSFER]
        if transfers:
            cheapest = min(transfers, key=lambda move: cost(move.cards[0], view))
            if not is_precious(cheapest.cards[0], view) or self._worth(cheapest.cards[0], view) <= price:
                return cheapest
        return plan[0] if plan else next(move for move in view.legal if move.action is Action.TAKE)

    def _defence_price(self, card: Card, view: View) -> float:
        if any(card.rank == other.rank for other in view.bout.cards):
            return self._worth(card, view) - self._style.echo
        return self._worth(card, view) + self._style.pair * bool(_mates(card, view))


def _mates(card: Card, view: View) -> list[Card]:
    """The other plain cards of this rank in the hand."""
    return [other for other in view.hand if other.rank == card.rank and other != card and not is_precious(other, view)]


def cover(view: View, preferred: Sequence[Card]) -> list[Move]:
    """Moves that beat every unbeaten attack, using cards early in `preferred`. Empty if there is no way."""

    def rest(attacks: list[Card], cards: Sequence[Card]) -> list[Move] | None:
        if not attacks:
            return []
        for card in cards:
            if beats(card, attacks[0], view.trump, view.rules.spades):
                others = rest(attacks[1:], [other for other in cards if other != card])
                if others is not None:
                    return [Move(view.bout.defender, Action.BEAT, (card,), attacks[0]), *others]
        return None

    def answers(attack: Card) -> int:
        return sum(beats(card, attack, view.trump, view.rules.spades) for card in preferred)

    # The hardest attack first, so that a dead end shows at once.
    return rest(sorted(view.bout.unbeaten, key=answers), preferred) or []
