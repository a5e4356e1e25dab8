import re
import runpy
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from bot import i18n
from bot.chat.content import ANSWER_LIMIT, length
from bot.chat.screens.coach import REASONS as HINT_REASONS
from bot.chat.screens.names import COMPUTER_WORDS, VARIANT_WORDS, variant_name
from bot.chat.screens.options import WORDS
from bot.chat.screens.refusals import REASONS
from bot.engine.presets import PRESETS, find_presets
from bot.engine.refusals import Refusal
from bot.engine.rules import OPTIONS
from bot.i18n import language_of, words
from bot.tables import COMPUTERS, Reason, Why

SCRIPT = Path(__file__).parents[2] / "scripts" / "translations.py"


@pytest.fixture(scope="module")
def russian():
    with (Path(i18n.__file__).parent / "locales" / "ru.po").open("rb") as source:
        return {message.id: message.string for message in read_po(source) if message.id}


def forms(text):
    return (text,) if isinstance(text, str) else text


def test_the_catalogue_holds_every_text_and_no_other(russian):
    assert set(russian) == set(runpy.run_path(str(SCRIPT))["source_texts"]())


def test_every_text_is_in_russian(russian):
    untranslated = [
        source for source, text in russian.items() if not all(re.search("[а-яё]", form, re.I) for form in forms(text))
    ]
    assert untranslated == []


@pytest.mark.parametrize("pattern", [r"\{\w*\}", r"</?\w+>", r"(?<![\w<])/[a-z]+"], ids=["values", "tags", "commands"])
def test_a_translation_keeps_the_values_tags_and_commands(russian, pattern):
    for source, text in russian.items():
        for form in forms(text):
            assert set(re.findall(pattern, form)) == set(re.findall(pattern, forms(source)[0])), source


def test_a_plural_has_three_forms(russian):
    assert {len(text) for source, text in russian.items() if not isinstance(source, str)} == {3}


def test_russian_counts():
    counted = [words("ru").plural("{n} card", "{n} cards", n) for n in (0, 1, 2, 5, 11, 14, 21, 22)]
    assert counted == ["0 карт", "1 карта", "2 карты", "5 карт", "11 карт", "14 карт", "21 карта", "22 карты"]


def test_a_value_is_never_read_as_a_template():
    assert words("ru")("{name} takes", name="{0}{name}%s") == "{0}{name}%s: беру"


@pytest.mark.parametrize(
    ("code", "language"), [("ru", "ru"), ("ru-RU", "ru"), ("EN_gb", "en"), ("de", "en"), (None, "ru"), ("", "ru")]
)
def test_the_language_of_a_client(code, language):
    assert language_of(code) == language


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
