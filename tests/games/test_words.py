"""A rank that stands alone in a sentence is a word."""

import pytest

from bot.engine import parse_card
from bot.i18n import words
from bot.i18n.cards import rank_word


@pytest.mark.parametrize(
    ("card", "english", "russian"),
    [
        ("9S", "9", "9"),
        ("JS", "jack", "валет"),
        ("QS", "queen", "дама"),
        ("KS", "king", "король"),
        ("AS", "ace", "туз"),
    ],
)
def test_court_ranks_are_spelled_out(card, english, russian):
    assert [rank_word(words(language), parse_card(card).rank) for language in ("en", "ru")] == [english, russian]
