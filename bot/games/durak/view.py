"""Durak as one seat sees it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.engine import Card, View, parse_move
from bot.engine.cards import is_trump
from bot.games.durak import refusals, story, words
from bot.games.protocol import GameView, Role
from bot.i18n import Words


def in_hand_order(view: View, cards: Iterable[Card]) -> list[Card]:
    """By rank, which keeps pairs together, with trumps and jokers last."""
    return sorted(cards, key=lambda card: (card.suit is None or is_trump(card, view.trump), card))


def engine_view(view: GameView | None) -> View:
    """For code that is only ever given Durak."""
    assert isinstance(view, DurakView)
    return view.engine


@dataclass(frozen=True)
class DurakView(GameView):
    engine: View = field(repr=False)

    @classmethod
    def of(cls, view: View) -> "DurakView":
        hand, legal = tuple(in_hand_order(view, view.hand)), tuple(move.text for move in view.legal)
        return cls(view.seat, hand, legal, view.counts, view.waiting, view.out, view)

    def role(self, t: Words, seat: int) -> Role:
        return words.role(t, self.engine, seat)

    def prompt(self, t: Words, names: Sequence[str]) -> str:
        return words.prompt(t, self.engine, names)

    def story(self, t: Words, names: Sequence[str], late: Collection[int], most: int) -> list[str]:
        return story.latest(t, self.engine, names, late, most)

    def advice(self, t: Words, move: str) -> str:
        return words.move_name(t, self.engine, parse_move(f"{self.seat} {move}"))

    def why_not(self, t: Words, move: str) -> str:
        return refusals.why_not_move(t, self.engine, parse_move(f"{self.seat} {move}"))

    def why_not_card(self, t: Words, card: Card) -> str:
        return refusals.why_not_card(t, self.engine, card)

    def public_json(self) -> dict[str, Any]:
        view, bout = self.engine, self.engine.bout
        return {
            "bout": bout.number,
            "pairs": [[str(attack), defence and str(defence)] for attack, defence in bout.table],
            "attacker": bout.attacker,
            "defender": bout.defender,
            "taking": bout.taking,
            "shown": [str(card) for card in bout.shown],
            "stock": view.stock,
            "turned": str(view.turned),
            "trump": None if view.trump is None else view.trump.name[0],
        }
