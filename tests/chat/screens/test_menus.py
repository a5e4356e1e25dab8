"""The lobby, /settings and /rules."""

import json
from dataclasses import replace

import pytest

from bot.chat.content import Verb
from bot.chat.screens.editor import HOME
from bot.chat.screens.guide import help_screen, rules_screen, welcome
from bot.chat.screens.lobby import lobby_screen
from bot.chat.screens.settings import settings_screen
from bot.engine import Rules
from bot.engine.presets import PRESETS
from bot.engine.rules import OPTIONS
from bot.games import COMPUTERS
from bot.games.durak import option_words as options
from bot.model import Group, Kind, Preferences, Seat, Table, TableSettings
from bot.tables import RefusedError
from bot.tables.choices import with_choice
from bot.tables.view import view_of
from harness.scenes import EN, HOSTILE_NAMES, LINKS, NAMES, RU, buttons, labels, person, read
from harness.tables import options_of, settings_of


def edited(settings, key, value):
    return with_choice(settings, key, json.loads(value))


def lobby(t, page=HOME, names=NAMES[:2], setup=None):
    seats = tuple(Seat(person(number, name)) for number, name in enumerate(names))
    return lobby_screen(t, view_of(Table(Kind.GROUP, setup or TableSettings(), seats, "code")), LINKS, "code", page)


def offered(draw):
    """Every (key, value) that some button sets, on the pages that buttons lead to."""
    pages, found = [HOME], set()
    for page in pages:
        content = draw(page)
        read(content)
        for item in buttons(content):
            verb, *arguments = (item.callback_data or "").split(":")
            if verb in (Verb.LOBBY_PAGE, Verb.SETTINGS_PAGE) and arguments[-1] not in pages:
                pages.append(arguments[-1])
            elif verb in (Verb.LOBBY_SET, Verb.SETTINGS_SET) and arguments[-2] != "listed":
                edited(Preferences(), *arguments[-2:])
                found.add((arguments[-2], json.loads(arguments[-1])))
    return found


@pytest.mark.parametrize("t", [EN, RU])
@pytest.mark.parametrize(
    "draw",
    [
        lambda t, page, chosen: lobby(t, page, HOSTILE_NAMES[:4], chosen.for_table()),
        lambda t, page, chosen: settings_screen(t, Group(1, -1, chosen), 60, page),
        lambda t, page, chosen: settings_screen(t, replace(person(1, "Ann"), preferences=chosen), 60, page),
    ],
    ids=["lobby", "group", "person"],
)
def test_every_preset_and_every_value_of_every_option_has_a_button(draw, t):
    wanted = {(key, value) for key, values in OPTIONS.items() for value in values[1:]}
    wanted |= {("preset", key) for key in PRESETS} | {("ladder", True), ("timer", 0)}
    assert wanted <= offered(lambda page: draw(t, page, edited(edited(Preferences(), "deck", "52"), "hand", "5")))
    # Four teams are eight people, and need the larger deck; five need hands of five too.
    assert wanted - offered(lambda page: draw(t, page, Preferences())) == {("teams", 4), ("teams", 5)}


@pytest.mark.parametrize("t", [EN, RU])
def test_a_tick_neither_clips_a_label_nor_moves_a_button(t):
    choices = [("all_presets", "preset", list(PRESETS)), *((key, key, values) for key, values in OPTIONS.items())]
    for page, key, values in choices:
        screens = [lobby(t, page, setup=edited(TableSettings(), key, json.dumps(value))) for value in values]
        assert all(map(read, screens))
        assert len({tuple(map(len, screen.keyboard)) for screen in screens}) == 1


def test_the_usual_few_come_first_and_the_present_choice_is_never_hidden():
    def shown(page, **chosen):
        return labels(settings_screen(EN, replace(person(1, "Ann"), preferences=Preferences(**chosen)), 60, page))

    assert shown("presets") == [["✅ Podkidnoy", "Perevodnoy"], ["Pairs"], ["‹ Back", "All variants ›"]]
    assert shown("presets", options=options_of(Rules(spades=True)))[1] == ["Pairs", "✅ Japanese"]
    assert shown("solo")[:2] == [["Easy", "✅ Medium"], ["Expert", "Others ›"]]
    assert shown("solo", computer="hard")[1:3] == [["Expert", "✅ Hard"], ["Others ›"]]
    assert shown("options") == [
        ["Deck: 36 ›"],
        ["Who throws in: all ›"],
        ["✅ Five in the first bout"],
        ["✅ Draws"],
        ["‹ Back", "More rules ›"],
    ]


def test_any_opponent_and_one_to_nine_of_them_can_be_chosen():
    wanted = {("computer", kind) for kind in COMPUTERS} | {("computers", count) for count in range(1, 10)}
    assert wanted | {("partner", True)} <= offered(lambda page: settings_screen(EN, person(1, "Ann"), 60, page))


@pytest.mark.parametrize(("key", "value"), [("deck", "37"), ("transfer", "1"), ("rules", "{}"), ("computer", '"flat"')])
def test_a_setting_that_no_button_offers_is_refused(key, value):
    with pytest.raises(RefusedError, match="NO_SUCH_CHOICE"):
        edited(TableSettings(), key, value)


def test_each_option_is_explained_in_a_line():
    text = "\n".join(read(lobby(RU, page)) for page in ("options", "deal", "throwing", "transfers", "special"))
    for key, values in OPTIONS.items():
        assert options.WORDS[key].meaning(RU, values[0]) in text


@pytest.mark.parametrize(
    "page", [HOME, "presets", "all_presets", "options", "sections", "deal", "deck", "timer", "computers"]
)
def test_join_and_start_are_the_last_row_of_every_page_of_a_lobby(page):
    scene = view_of(Table(Kind.GROUP, TableSettings(timer=60), (Seat(person(1, "Ann")),), "0"))
    assert [item.text for item in lobby_screen(EN, scene, LINKS, "code", page).keyboard[-1]] == ["🙋 Join", "▶️ Start"]


def test_the_lobby_does_not_repeat_what_its_title_says():
    text = read(lobby(EN, setup=settings_of(Rules(deck=52, hand=5))))
    assert "52 cards, hands of five" in text and "•" not in text


def test_the_lobby_shows_teams_and_how_many_are_missing():
    text = read(lobby(RU, names=NAMES[:3], setup=settings_of(Rules(teams=2))))
    assert "1. 🔵 Ann\n2. 🔴 Bob\n3. 🔵 Cat\n\nНужен ещё 1 игрок или бот." in text


@pytest.mark.parametrize(("key", "value"), [(key, value) for key, values in OPTIONS.items() for value in values[1:]])
def test_the_rules_mark_each_difference_from_podkidnoy(key, value):
    rules = Rules(**{"transfer": key in options.TRANSFER_DETAILS, key: value})
    assert f"❗ {options.WORDS[key].meaning(RU, value)}" in read(rules_screen(RU, options_of(rules)))


def test_plain_rules_say_what_throwing_in_is_before_its_order_and_name_no_rule_that_is_off():
    text = read(rules_screen(RU, options_of(Rules()))).lower()
    assert text.index("подкинуть — значит") < text.index("сначала подкидывает")
    assert "погоны" in text
    assert not [word for word in ("❗", "лесенк", "перев", "пики", "втёмную") if word in text]


@pytest.mark.parametrize("t", [EN, RU])
def test_a_newcomer_is_pointed_to_the_first_commands(t):
    for content in (welcome(t, LINKS), help_screen(t, in_group=False)):
        assert all(command in read(content) for command in ("/solo", "/learn"))
