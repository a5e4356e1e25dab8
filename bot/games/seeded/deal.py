"""All that a game starts from, and the shuffles that follow from its seed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from bot.engine import Card
from bot.engine.cards import full_deck
from bot.games.protocol import Options


@dataclass(frozen=True, slots=True)
class Deal:
    """`deck`, if given, stands in for shuffle 0."""

    game: str
    options: Options
    players: int
    size: int
    seed: str = field(repr=False)
    leader: int = 0
    deck: tuple[Card, ...] | None = field(default=None, repr=False)

    def shuffle(self, number: int, cards: Iterable[Card] | None = None) -> list[Card]:
        """`cards`, or the whole deck, top card first."""
        if number == 0 and self.deck:
            return list(self.deck)
        return sorted(
            full_deck(self.size) if cards is None else cards,
            key=lambda card: sha256(f"{self.seed} {number} {card}".encode()).digest(),
        )
