import re
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from bot.i18n import LANGUAGES, language_of, later_within, words
from bot.i18n.catalogues import LOCALES
from bot.i18n.page import catalogue_json, page_texts
from scripts.translations import source_texts, update

ROOT = Path(__file__).parents[2]


def read(path):
    with path.open("rb") as source:
        return read_po(source, abort_invalid=True)


def texts_of(catalogue):
    return {later_within(one.context, one.id) if one.context else one.id: one.string for one in catalogue if one.id}


@pytest.fixture(scope="module", params=sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def catalogue(request):
    return read(request.param)


def forms(text):
    return (text,) if isinstance(text, str) else text


def test_the_catalogue_holds_every_text_and_no_other(catalogue):
    assert set(texts_of(catalogue)) == set(source_texts())


def test_every_text_is_translated(catalogue):
    assert [one.id for one in catalogue if one.id and (one.fuzzy or not all(forms(one.string)))] == []


def test_every_text_with_words_is_in_russian():
    untranslated = [
        source
        for source, text in texts_of(read(LOCALES / "ru.po")).items()
        if re.search("[a-z]", re.sub(r"\{\w*\}|</?\w+>|.*\x04", "", forms(source)[0]), re.I)
        and not all(re.search("[а-яё]", form, re.I) for form in forms(text))
    ]
    assert untranslated == []


@pytest.mark.parametrize("pattern", [r"\{\w*\}", r"</?\w+>", r"(?<![\w<])/[a-z]+"], ids=["values", "tags", "commands"])
def test_a_translation_keeps_the_values_tags_and_commands(catalogue, pattern):
    for source, text in texts_of(catalogue).items():
        for form in forms(text):
            assert set(re.findall(pattern, form)) == set(re.findall(pattern, forms(source)[0])), source


def test_a_plural_has_all_the_forms_of_its_language(catalogue):
    assert {len(one.string) for one in catalogue if one.pluralizable} == {catalogue.num_plurals}


def test_russian_counts():
    counted = [words("ru").plural("{n} card", "{n} cards", n) for n in (0, 1, 2, 5, 11, 14, 21, 22)]
    assert counted == ["0 карт", "1 карта", "2 карты", "5 карт", "11 карт", "14 карт", "21 карта", "22 карты"]


def test_a_value_is_never_read_as_a_template():
    assert words("ru")("{name} takes", name="{0}{name}%s") == "{0}{name}%s: беру"


def test_a_context_chooses_the_translation_and_is_never_shown():
    assert [words(language).within("card rank", "A") for language in ("ru", "en")] == ["Т", "A"]
    assert words("ru")(later_within("card rank", "Q")) == "Д"
    assert words("ru").within("nowhere", "A") == words("ru")("A") == "A"


def test_lists_and_dates_follow_the_language():
    ru, en = words("ru"), words("en")
    assert (ru.all_of("абв"), ru.one_of("аб"), en.all_of("ab")) == ("а, б и в", "а или б", "a and b")
    assert (ru.day(86_400 * 40, "short"), en.day(date(2026, 5, 3))) == ("10.02.1970", "May 3, 2026")


@pytest.mark.parametrize(
    ("code", "language"), [("ru", "ru"), ("ru-RU", "ru"), ("EN_gb", "en"), ("xx", "en"), (None, "ru"), ("", "ru")]
)
def test_the_language_of_a_client(code, language):
    assert language_of(code) == language


def test_a_language_is_listed_by_its_own_name_and_one_that_is_gone_reads_as_english():
    assert (next(iter(LANGUAGES.items())), LANGUAGES["en"]) == (("ru", "Русский"), "English")
    assert words("xx").language == "en"


def test_a_page_gets_the_texts_that_its_scripts_use():
    script = 'split("x"); t(\n  "Anonymous", {}); within("card rank", "K"); plural("{n} card", "{n} cards", n)'
    assert catalogue_json("ru", page_texts(script)) == {
        "Anonymous": words("ru")("Anonymous"),
        "card rank\x04K": "К",
        "{n} card": {"one": "{n} карта", "few": "{n} карты", "many": "{n} карт", "other": "{n} карты"},
    }


def test_a_new_language_needs_only_its_file(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot", ignore=shutil.ignore_patterns("*.nb?"))
    polish = tmp_path / "bot" / "i18n" / "locales" / "pl.po"
    polish.touch()
    update(polish)
    text = polish.read_text("utf-8").replace('msgid "J"\nmsgstr ""', 'msgid "J"\nmsgstr "W"')
    text = text.replace('msgid "Perevodnoy"\nmsgstr ""', 'msgid "Perevodnoy"\nmsgstr "Przekładany"')
    polish.write_text(text.replace('"{n} cards"\nmsgstr[0] ""', '"{n} cards"\nmsgstr[0] "{n} karta"'), "utf-8")
    program = """if True:
        from bot.engine.cards import parse_card
        from bot.games import find_variants
        assert [variant.key for variant in find_variants("przekł")] == ["perevodnoy"]
        from bot.i18n import LANGUAGES, language_of, words
        from bot.i18n.cards import card_name
        t = words(language_of("pl-PL"))
        print(LANGUAGES["pl"], card_name(t, parse_card("JC")), t.plural("{n} card", "{n} cards", 1), t.all_of("ab"))
    """
    command = [sys.executable, "-X", "utf8", "-c", program]
    assert subprocess.check_output(command, cwd=tmp_path, encoding="utf-8") == "Polski W♣ 1 karta a i b\n"


def test_no_code_asks_which_language_it_speaks():
    asking = re.compile(r"""language\w* (==|!=|in) \(?["']|russian: bool""")
    assert [path.name for path in (ROOT / "bot").rglob("*.py") if asking.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "stilted",
    ["Отбивайтесь от", "Ваш ход: заходите", "мелкая карта", "нижняя {card}", "здесь ни разу", "самое большее"],
)
def test_the_russian_is_a_card_players(stilted):
    texts = texts_of(read(LOCALES / "ru.po")).values()
    assert [form for text in texts for form in forms(text) if stilted in form] == []
