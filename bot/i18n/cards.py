"""Cards in a player's language."""

from collections.abc import Iterable

from bot.engine.cards import ACE, JACK, KING, QUEEN, RANK_NAMES, Card
from bot.i18n.catalogues import Words, later_within

_LETTERS = {
    JACK: later_within("card rank", "J"),
    QUEEN: later_within("card rank", "Q"),
    KING: later_within("card rank", "K"),
    ACE: later_within("card rank", "A"),
}


def rank_letters(t: Words) -> tuple[str, ...]:
    """Of the jack, queen, king and ace."""
    return tuple(map(t, _LETTERS.values()))


def rank_name(t: Words, rank: int) -> str:
    return t(_LETTERS[rank]) if rank in _LETTERS else RANK_NAMES.get(rank, "🃏")


def card_name(t: Words, card: Card) -> str:
    if card.suit is None:
        return "🃏🔴" if card.red else "🃏⚫"
    return rank_name(t, card.rank) + card.suit.symbol


def card_names(t: Words, cards: Iterable[Card]) -> str:
    return " ".join(card_name(t, card) for card in cards)


def rank_word(t: Words, rank: int) -> str:
    """For a rank that stands alone in a sentence, where its letter would not read."""
    courts = {
        JACK: t.within("rank", "jack"),
        QUEEN: t.within("rank", "queen"),
        KING: t.within("rank", "king"),
        ACE: t.within("rank", "ace"),
    }
    return courts.get(rank, str(rank))
