"""Moves and their notation."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.engine import Card, NotationError, Suit, parse_card

# A game's actions, each with the numbers of cards that it may name.
Actions = Mapping[str, Collection[int]]
_SUITS = {name: suit for suit in Suit for name in (suit.name[0].lower(), suit.symbol)}


class Move(NamedTuple):
    """`suit` is the one that a Czech queen names."""

    seat: int
    action: str
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None

    @property
    def text(self) -> str:
        """The notation without the seat: `play QS H`."""
        return " ".join([self.action, *map(str, self.cards), *([] if self.suit is None else [self.suit.name[0]])])

    def __str__(self) -> str:
        return f"{self.seat} {self.text}"

    def normalised(self) -> "Move":
        """The move as it is listed among the legal ones: its cards in ascending order."""
        return self._replace(cards=tuple(sorted(self.cards))) if len(self.cards) > 1 else self


def parse_move(actions: Actions, seat: int, text: str) -> Move:
    words = text.lower().replace("\ufe0f", "").replace("\ufe0e", "").split()
    if " ".join(words) in actions and 0 in actions[" ".join(words)]:
        return Move(seat, " ".join(words))
    if not words or words[0] not in actions:
        raise NotationError(f"{text[:40]!r} starts with no action; actions: {', '.join(actions)}")
    action, *named = words
    suit = _SUITS[named.pop()] if len(named) == 2 and named[1] in _SUITS else None
    if len(named) not in actions[action]:
        raise NotationError(f"{text[:40]!r} has the wrong number of cards for {action}")
    return Move(seat, action, tuple(map(parse_card, named)), suit)


def parse_seated_move(actions: Actions, players: int, text: str) -> Move:
    """Read a record's move, such as `1 play QS H`."""
    seat, *rest = text.split(maxsplit=1) or [""]
    if not rest or seat not in map(str, range(players)):
        raise NotationError(f"{text[:40]!r} is not a move: it starts with a seat from 0 to {players - 1}")
    return parse_move(actions, int(seat), rest[0])
