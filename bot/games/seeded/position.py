"""A game's cards and turn. A position changes in place, so `SeededGame` copies it for each move."""

import copy
from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple, Self

from bot.engine import Card, Suit
from bot.games.seeded.deal import Deal
from bot.games.seeded.moves import Actions, Move

# A round closes at the first change of turn after so many moves, and makes a page of the replay.
ROUND_MOVES = 10
KEPT_EVENTS = 48


class Event(NamedTuple):
    """Something that everybody saw. `move` is the number of the move that caused it, from 0; -1 for the first deal."""

    move: int
    kind: str
    seat: int
    cards: tuple[Card, ...] = ()
    amount: int = 0
    suit: Suit | None = None


class Result(NamedTuple):
    fools: tuple[int, ...]
    out: tuple[int, ...]


class Position(ABC):
    """Its fields hold only immutable values or lists of them, which is what makes `copy` cheap."""

    actions: ClassVar[Actions]

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.hands: list[tuple[Card, ...]] = [()] * deal.players
        # The pile's top card is its last, and the stock's is its first.
        self.pile: tuple[Card, ...] = ()
        self.stock: tuple[Card, ...] = ()
        self.turn = deal.leader
        self.out: tuple[int, ...] = ()
        self.result: Result | None = None
        self.events: tuple[Event, ...] = ()
        self.moves_made = self.round = self._round_began = 0

    @abstractmethod
    def choices(self, seat: int) -> list[Move]:
        """The legal moves of a seat that is waited for."""

    @abstractmethod
    def _apply(self, move: Move) -> None: ...

    @abstractmethod
    def own_keys(self) -> dict[str, Any]:
        """What `replay` prints for this game alone."""

    def waiting(self) -> tuple[int, ...]:
        return () if self.result else (self.turn,)

    def legal(self, seat: int) -> list[Move]:
        return self.choices(seat) if seat in self.waiting() else []

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal."""
        self.moves_made += 1
        self._apply(move)
        if not self.result and self.turn != move.seat and self.moves_made - self._round_began >= ROUND_MOVES:
            self._close_round()

    def copy(self) -> Self:
        twin = copy.copy(self)
        vars(twin).update({name: list(value) for name, value in vars(self).items() if type(value) is list})
        return twin

    def after(self, seat: int) -> int:
        """The next seat that is still in the game."""
        seat = (seat + 1) % self.deal.players
        return self.after(seat) if seat in self.out else seat

    def _close_round(self) -> None:
        self.round, self._round_began = self.round + 1, self.moves_made

    def _tell(
        self, kind: str, seat: int, cards: tuple[Card, ...] = (), amount: int = 0, suit: Suit | None = None
    ) -> None:
        self.events = (*self.events[1 - KEPT_EVENTS :], Event(self.moves_made - 1, kind, seat, cards, amount, suit))

    def _from_stock(self, count: int) -> tuple[Card, ...]:
        drawn, self.stock = self.stock[:count], self.stock[count:]
        return drawn

    def _end_if_decided(self, at_limit: bool) -> None:
        """The last seat left is the fool. With none left, or several at the limit, it is a draw."""
        left = tuple(seat for seat in range(self.deal.players) if seat not in self.out)
        if len(left) < 2 or at_limit:
            self.result = Result(left if len(left) == 1 else (), self.out)


def without(cards: tuple[Card, ...], gone: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card not in gone)


def notation(cards: tuple[Card, ...]) -> list[str]:
    return [str(card) for card in cards]
