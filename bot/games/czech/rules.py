"""The rules of Czech Durak."""

from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from bot.engine import Card, Suit, parse_card
from bot.engine.cards import ACE, JACK, KING, QUEEN
from bot.games.seeded.deal import Deal
from bot.games.seeded.moves import Actions, Move
from bot.games.seeded.position import Position, Result, without

HAND, NINE, LIMIT, MOST_MOVES = 5, 9, 101, 500
KING_OF_SPADES, QUEEN_OF_SPADES = parse_card("KS"), parse_card("QS")
_POINTS = {ACE: 11, KING: 4, QUEEN: 3, JACK: 2, NINE: 0}


class Step(StrEnum):
    """What the seat on turn is doing."""

    OPEN = "open"
    PLAY = "play"
    DRAWN = "drawn"
    COVER = "cover"


class DealScore(NamedTuple):
    """How a deal ended. `points` are what each seat added, and `totals` what it had then."""

    winner: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]


def points(card: Card) -> int:
    return _POINTS.get(card.rank, card.rank)


def penalty(card: Card) -> int | None:
    """How many cards the next seat draws as it misses its turn. None if it does not miss it."""
    return 4 if card == KING_OF_SPADES else {ACE: 0, 6: 1, 7: 2}.get(card.rank)


def bonus(last: Card) -> int:
    return -40 if last == QUEEN_OF_SPADES else -20 if last.rank == QUEEN else 0


def fits(card: Card, top: Card, suit: Suit | None) -> bool:
    return card.rank in (QUEEN, top.rank) or card.suit is suit


class CzechPosition(Position):
    actions: ClassVar[Actions] = {"play": (1,), "draw": (0,), "pass": (0,)}
    suit: Suit | None
    step: Step
    deal_moves: int
    # How many passes in a row, with no draw or play between them.
    passes: int

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.scores = (0,) * deal.players
        self.sheet: tuple[DealScore, ...] = ()
        self.shuffles = 0
        self._deal_cards(deal.leader)

    def choices(self, seat: int) -> list[Move]:
        hand = self.hands[seat]
        if self.step is Step.OPEN:
            return _plays(seat, [hand[-1]])
        playable = hand[-1:] if self.step is Step.DRAWN else sorted(hand)
        plays = _plays(seat, [card for card in playable if fits(card, self.pile[-1], self.suit)])
        if self.step is Step.COVER and plays:
            return plays
        can_draw = self.step is not Step.DRAWN and (self.stock or len(self.pile) > 1)
        return [*plays, Move(seat, "draw" if can_draw else "pass")]

    def own_keys(self) -> dict[str, Any]:
        return {"scores": list(self.scores), "suit": None if self.suit is None else self.suit.name[0]}

    def _apply(self, move: Move) -> None:
        seat = move.seat
        self.deal_moves += 1
        self.passes = self.passes + 1 if move.action == "pass" else 0
        if move.action == "play":
            self._play(seat, move.cards[0], move.suit)
        elif move.action == "draw":
            self._draw(seat, 1)
            self._tell("drew", seat)
            self.step = Step.COVER if self.step is Step.COVER else Step.DRAWN
        else:
            self._tell("passed", seat)
            self.step, self.turn = Step.PLAY, self.after(seat)
        if move.action == "play" and not self.hands[seat] and self.step is not Step.COVER:
            self._end_deal(seat)
        elif self.deal_moves == MOST_MOVES or self.passes == self.deal.players:
            self._end_deal(None)

    def _play(self, seat: int, card: Card, named: Suit | None) -> None:
        self.hands[seat] = without(self.hands[seat], (card,))
        self.pile += (card,)
        self.suit = card.suit if named is None else named
        self._tell("played" if named is None else "named", seat, (card,), suit=named)
        if card.rank == NINE:
            self.step = Step.COVER
            return
        self.step, self.turn = Step.PLAY, self.after(seat)
        if (owed := penalty(card)) is not None:
            drawn = self._draw(self.turn, owed)
            if drawn or self.hands[seat]:
                self._tell("penalised" if drawn else "skipped", self.turn, amount=drawn)
            self.turn = self.after(self.turn)

    def _draw(self, seat: int, count: int) -> int:
        if count > len(self.stock) and len(self.pile) > 1:
            self.stock += self._shuffle(self.pile[:-1])
            self.pile = self.pile[-1:]
            self._tell("reshuffled", seat)
        drawn = self._from_stock(count)
        self.hands[seat] += drawn
        return len(drawn)

    def _shuffle(self, cards: tuple[Card, ...] | None = None) -> tuple[Card, ...]:
        self.shuffles += 1
        return tuple(self.deal.shuffle(self.shuffles - 1, cards))

    def _deal_cards(self, opener: int) -> None:
        players = self.deal.players
        self.stock, self.pile = self._shuffle(), ()
        dealt = self._from_stock(HAND * players)
        self.hands = [dealt[(seat - opener) % players :: players] for seat in range(players)]
        self.opener = self.turn = opener
        self.suit = None
        self.step = Step.OPEN
        self.deal_moves = self.passes = 0
        self._tell("dealt", opener, amount=len(self.sheet) + 1)

    def _end_deal(self, winner: int | None) -> None:
        added = [sum(map(points, hand)) for hand in self.hands]
        if winner is None:
            self._tell("stalled", self.opener)
        else:
            added[winner] = bonus(self.pile[-1])
            self._tell("won", winner)
        totals = [score + more for score, more in zip(self.scores, added, strict=True)]
        self.scores = tuple(0 if total == LIMIT else total for total in totals)
        self.sheet += (DealScore(winner, tuple(added), self.scores),)
        for seat, total in enumerate(totals):
            if total == LIMIT:
                self._tell("zeroed", seat)
        if max(self.scores) <= LIMIT and not self.deal.options["one_deal"]:
            self._close_round()
            self._deal_cards(self.opener if winner is None else winner)
            return
        seats = sorted(range(self.deal.players), key=self.scores.__getitem__)
        fools = tuple(seat for seat in seats if min(self.scores) < self.scores[seat] == max(self.scores))
        self.out = tuple(seat for seat in seats if seat not in fools)
        self.result = Result(fools, self.out)


def _plays(seat: int, cards: list[Card]) -> list[Move]:
    return [Move(seat, "play", (card,), suit) for card in cards for suit in (Suit if card.rank == QUEEN else [None])]
