"""Cards in a player's language."""

from collections.abc import Iterable

from bot.engine.cards import ACE, JACK, KING, QUEEN, RANK_NAMES, Card
from bot.i18n.catalogues import Words

_RUSSIAN_RANKS = RANK_NAMES | {JACK: "В", QUEEN: "Д", KING: "К", ACE: "Т"}


def rank_name(t: Words, rank: int) -> str:
    return (_RUSSIAN_RANKS if t.language == "ru" else RANK_NAMES).get(rank, "🃏")


def card_name(t: Words, card: Card) -> str:
    if card.suit is None:
        return "🃏🔴" if card.red else "🃏⚫"
    return rank_name(t, card.rank) + card.suit.symbol


def card_names(t: Words, cards: Iterable[Card]) -> str:
    return " ".join(card_name(t, card) for card in cards)
