import pytest

from bot import i18n
from bot.chat.content import ANSWER_LIMIT, length
from bot.chat.screens.coach import REASONS as HINT_REASONS
from bot.chat.screens.names import COMPUTER_WORDS, VARIANT_WORDS, variant_name
from bot.chat.screens.options import WORDS
from bot.chat.screens.refusals import REASONS
from bot.engine.presets import PRESETS, find_presets
from bot.engine.refusals import Refusal
from bot.engine.rules import OPTIONS
from bot.i18n import words
from bot.tables import COMPUTERS, Reason, Why


def test_everything_that_needs_words_has_them():
    assert set(REASONS) == {*Why, *Refusal}
    assert set(HINT_REASONS) == set(Reason)
    assert set(COMPUTER_WORDS) == set(COMPUTERS)
    assert set(VARIANT_WORDS) == set(PRESETS)
    assert {key: set(WORDS[key].values) for key in OPTIONS} == {key: set(values) for key, values in OPTIONS.items()}


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_refusal_fits_the_answer_to_a_tap(language):
    assert max(length(words(language)(text)) for text in REASONS.values()) <= ANSWER_LIMIT


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_variant_can_be_typed_as_it_is_shown(language):
    for key, preset in PRESETS.items():
        assert find_presets(variant_name(words(language), key)) == [preset]
