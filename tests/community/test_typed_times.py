"""Times as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.handlers.typed_cup import arena_length, name_and_time
from bot.community.cups import MORE_ZONES, USUAL_ZONES
from bot.community.cups.typed_times import read_at
from bot.i18n import words
from bot.i18n.times import city, known_zones, local
from bot.tables import RefusedError, Why

BERLIN = "Europe/Berlin"
# A Thursday. Daylight time begins on the Sunday after it.
NOW = int(datetime(2027, 3, 25, 15, 0, tzinfo=ZoneInfo(BERLIN)).timestamp())
READ = {
    "03-26 20:00": (
        *("в пятницу в 20:00", "friday 8pm", "tomorrow 8pm", "Завтра, в 8 вечера!", "завтра в 20.00", "пт 20:00"),
        *("в пятницу в 20-00", "в пятницу в 20 часов", "20:00 friday", "on Fri at 8 p.m.", "26.03 20:00", "fri 20.00"),
        *("26 марта в 20:00", "march 26 at 8 PM", "26.03.2027 20:00", "2027-03-26T20:00", "friday night at 8"),
        *("завтра вечером в 8", "завтра в 22:00 мск", "tomorrow 7pm UTC", "в пятницу в 22:00 по Москве"),
        *("friday 3pm New York time", "friday 22:00 utc+3", "friday 8 pm CET", "friday 3pm ET", "3pm EST friday"),
        *("22:00 МСК в пятницу", "в 22:00 по мск завтра", "пт 20", "в пятницу 20", "завтра 20 00", "march 26 20:00"),
        *("завтра в восемь вечера", "в пятницу с 20:00", "завтра около 20:00", "tomorrow at eight pm"),
        *("friday eight pm", "26-го в 20:00", "26-го марта в 20:00", "26 числа в 20:00", "on the 26th at 8pm"),
        *("26-го числа в 8 вечера", "march 26th 8pm", "завтра в 21:00 по киевскому времени"),
    ),
    "03-25 20:00": ("20:00", "в 20", "8pm", "tonight at 8", "в четверг в 20:00", "сегодня в 20:00", "25 марта в 20:00"),
    "03-26 07:30": ("завтра в 07:30", "friday 7:30am", "в 7:30 утра", "2027-03-26T07:30"),
    "03-25 19:30": ("в полвосьмого вечера", "в пол восьмого вечера", "вечером в половине восьмого"),
    "03-25 20:30": ("eight thirty pm", "tonight at eight-thirty", "half past eight in the evening", "half past 8 pm"),
    "03-26 22:10": ("tomorrow at ten ten pm",),
    "03-26 19:45": ("friday seven forty five pm",),
    "03-26 21:00": ("tomorrow nine in the evening",),
    "03-26 21:15": ("friday at a quarter past nine pm",),
    "04-15 20:00": ("15-го в 20:00", "15th at eight pm"),
    "03-26 14:00": ("14:00", "в 2 часа дня", "в 2 дня"),
    "03-26 00:00": ("midnight", "в полночь", "в 12 ночи", "12am"),
    "03-26 12:00": ("noon", "завтра в полдень", "12pm"),
    "03-27 19:30": ("послезавтра в 19:30", "через 2 дня в 19:30", "in 2 days at 7:30pm", "в субботу в 7:30 вечера"),
    "03-28 20:00": ("в воскресенье в 20:00", "sun 8pm"),
    "03-30 20:00": ("во вторник в 20:00", "в следующий вторник в 20:00"),
    "04-01 14:00": ("thursday 2pm",),
    "04-02 20:00": ("next friday 8pm", "в пятницу на следующей неделе в 20:00"),
    "03-25 15:01": ("in 1 minute", "через минуту"),
    "03-25 15:10": ("in 10 minutes", "через 10 минут", "ЧЕРЕЗ  10 мин", "10 min"),
    "03-25 15:30": ("через полчаса", "in half an hour"),
    "03-25 16:30": ("через полтора часа", "через 1 час 30 минут", "in 1h30", "in 1h 30m", "через 1ч30", "через час 30"),
    "03-28 16:00": ("in 72 hours",),
}
REFUSED = {
    Why.TIME_PAST: ("вчера в 20:00", "сегодня в 14:00", "10 minutes ago", "01.03.2027 20:00"),
    Why.TIME_TOO_FAR: ("1 декабря в 20:00", "24.03 20:00"),
    Why.DAY_WITHOUT_HOUR: (
        *("завтра", "в пятницу", "friday", "через 2 дня", "5 апреля", "завтра вечером", "april 20"),
        *("15-го", "on the 15th"),
    ),
    Why.MORNING_OR_EVENING: ("friday at 8", "завтра в 9", "friday 7:30", "сегодня в 8:30", "в восемь", "в полвосьмого"),
    Why.NO_SUCH_HOUR: ("25:00", "завтра в 20:75"),
    Why.TIME_UNCLEAR: (
        "friday 8pm AEST",
        "blah",
        "32nd 8pm",
        "8",
        "31.02 20:00",
        "someday 8pm",
        "in 99999999999 minutes",
        "x" * 500,
        "<b>",
        ".",
    ),
}


def test_times_are_read_as_they_are_meant():
    expected = {typed: moment for moment, forms in READ.items() for typed in forms}
    assert {typed: outcome(typed) for typed in expected} == expected


def test_a_bad_time_is_refused_for_its_own_cause():
    expected = {typed: why for why, forms in REFUSED.items() for typed in forms}
    assert {typed: outcome(typed) for typed in expected} == expected


def outcome(typed):
    try:
        return f"{local(read_at(typed, BERLIN, NOW).at, BERLIN):%m-%d %H:%M}"
    except RefusedError as error:
        return error.why


@pytest.mark.parametrize(
    "typed", ["every friday 8pm", "каждую пятницу в 20:00", "по пятницам в 20:00", "on Fridays 8pm"]
)
def test_every_week_can_be_typed(typed):
    assert read_at(typed, BERLIN, NOW) == read_at("friday 8pm", BERLIN, NOW)._replace(weekly=True)


def test_a_city_gives_its_own_current_zone():
    kyiv = ("Київ", "Kyiv", "Kiev", "Europe/Kiev", "по Киеву", "за Києвом", "за київським часом")
    expected = dict.fromkeys(kyiv, "Europe/Kyiv") | {"Chisinau": "Europe/Chisinau", "Tel Aviv": "Asia/Jerusalem"}
    expected |= {city(words("uk"), zone): zone for zone in (*USUAL_ZONES, *MORE_ZONES)}
    assert {typed: read_at(f"завтра 20:00 {typed}", BERLIN, NOW, ("uk",)).zone for typed in expected} == expected


def test_only_a_time_of_day_with_no_zone_needs_the_groups():
    needs = [read_at(typed, None, NOW).needs_zone for typed in ("сегодня в 16:00", "in 10 minutes", "20:00 Лиссабон")]
    assert needs == [True, False, False]


def test_a_past_time_is_repeated_as_it_was_understood():
    with pytest.raises(RefusedError) as refusal:
        read_at("вчера в 20:00", BERLIN, NOW)
    assert (
        refusal.value.text(words("ru")) == "Я понял так: среда, 24 марта, 20:00 (Берлин, UTC+1). Это время уже прошло."
    )


def test_every_offered_zone_exists_and_has_a_russian_name():
    assert all(zone in known_zones() and not city(words("ru"), zone).isascii() for zone in (*USUAL_ZONES, *MORE_ZONES))


@pytest.mark.parametrize(
    ("typed", "name", "when"),
    [
        ("perevodnoy tomorrow 8pm", "perevodnoy", "tomorrow 8pm"),
        ("по пятницам в 20:00 переводной", "переводной", "по пятницам в 20:00"),
        ("переводной дурак через 10 минут", "переводной дурак", "через 10 минут"),
        ("переводной", "переводной", ""),
        ("nonsense", "nonsense", ""),
        ("nonsense friday 8pm", "nonsense", "friday 8pm"),
        ("perevodnoy whenever", "", "perevodnoy whenever"),
    ],
)
async def test_a_variant_and_a_time_are_told_apart(typed, name, when):
    assert await name_and_time(typed) == (name, when)


@pytest.mark.parametrize(
    ("typed", "minutes", "rest"),
    [
        ("30 min", 30, ""),
        ("на 45 минут завтра в 20:00", 45, "завтра в 20:00"),
        ("1 hour perevodnoy", 60, "perevodnoy"),
        ("15 мин через 10 минут", 20, "через 10 минут"),
        *((typed, None, typed) for typed in ("через 30 минут", "8pm", "8 вечера", "5 марта в 20:00", "30 min ago", "")),
    ],
)
async def test_an_arenas_length_is_told_from_its_start(typed, minutes, rest):
    assert await arena_length(typed) == (minutes, rest)
