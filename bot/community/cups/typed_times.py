"""A time as people type it, in their own language, Russian or English.

dateparser reads the day or the delay. The time of day is taken out first, since it reads «в 20» as the twentieth of
the month and does not know «8 вечера»; so is a weekday, since it never takes today's.
"""

import asyncio
import itertools
import re
import threading
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import get_day_names

from bot.common import clock
from bot.i18n import Languages, Words, folded, later_within, typed_forms, understood, words
from bot.i18n.languages import base_of
from bot.i18n.times import DEFAULT_ZONE, find_zone, local, moment_text
from bot.tables.refusal import RefusedError, Why

FURTHEST_DAYS = 90
LONGEST_TYPED = 100
# How a picker writes its choice.
PICKED = "%Y-%m-%dT%H:%M"
_ANY_MOMENT = datetime.combine(date(2000, 1, 1), time())

_NOW = later_within("typed for a cup with no set time", "now, right now")
_WEEKLY = later_within("typed for a cup that repeats", "every week, each week, weekly, every, each")
_NEXT = later_within("typed before a weekday of next week", "next week, next")
_FILLERS = later_within("typed around a day, and meaning nothing", "on, this, the, at")
_AT = later_within("typed before an hour", "at")
_HOURS = later_within("typed after an hour", "o'clock, oclock")
_CLOCK = later_within("typed after a time of day, and never after a length of time", "sharp")
_MORNING = later_within("typed with an hour before noon", "am, a.m, in the morning, morning")
_EVENING = later_within("typed with an hour after noon", "pm, p.m, in the evening, in the afternoon, evening")
# «в 3 дня» is an hour, and «через 3 дня» is not.
_AFTERNOON = later_within("means after noon only straight after an hour", "afternoon")
_NIGHT = later_within("typed with an hour around midnight", "at night, night")
_ZONE_MARKS = later_within("typed before a time zone's city", "in, by")
_ZONE_TAILS = later_within("typed after a time zone's city", "time")
_PLAINER = later_within(
    "a typed time, and a plainer way to say it",
    "noon=12:00, midnight=24:00, tonight=today pm, half an hour=30 minutes, tmrw=tomorrow",
)
# As in "on fridays".
_WEEKDAY_IN_PLURAL = re.compile(r"[a-z]{3}days\b")
_HOUR_NAMES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_MINUTE_NAMES = {"forty five": 45, "forty-five": 45, "ten": 10, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40}
_PAST_THE_HOUR = {"half past": 30, "quarter past": 15}
# As in "in 1h30", which would otherwise be half past one.
_SHORT_DELAY = re.compile(r"^in (\d\d?) ?[h:] ?([0-5]\d)(?: ?m(?:in)?)?$")
# As in "15th" and «15-го».
_ORDINAL = re.compile(r"\b(\d\d?)(?: ?(?:st|nd|rd|th)|-[^\W\d]{1,2})+\b")
# dateparser keeps its state in globals.
_reading = threading.Lock()


class TypedTime(NamedTuple):
    # None for "now": the cup has no set time.
    at: int | None
    zone: str = DEFAULT_ZONE
    weekly: bool = False
    # They named the zone themselves.
    names_zone: bool = False
    # It is a time of day, and no zone is known: `at` is only a guess.
    needs_zone: bool = False


class MomentRefusedError(RefusedError):
    """Repeats the time as it was understood."""

    def __init__(self, why: Why, at: int, zone: str) -> None:
        super().__init__(why)
        self._at, self._zone = at, zone

    def text(self, t: Words) -> str:
        understood = moment_text(t, self._at, self._zone, with_year=self.why is Why.TIME_TOO_FAR)
        return t("I read that as {moment}.", moment=understood) + " " + super().text(t)


async def read_time(typed: str, zone: str | None, languages: Languages = ()) -> TypedTime:
    """`zone` is the group's, if it has one. Refuses a time that is unclear, past or too far off."""
    return await asyncio.to_thread(read_at, typed, zone, clock.now(), languages)


async def names_a_time(typed: str, languages: Languages = ()) -> bool:
    """Also one that would be refused for a cause of its own, such as a day with no hour."""
    try:
        await read_time(typed, None, languages)
    except RefusedError as error:
        return error.why is not Why.TIME_UNCLEAR
    return True


async def minutes_in(typed: str, languages: Languages = ()) -> int | None:
    """Of a length of time, such as "30 min"."""
    moment, period = await asyncio.to_thread(_parse, typed, _ANY_MOMENT, ["relative-time"], languages)
    return (moment - _ANY_MOMENT) // timedelta(minutes=1) if moment and period == "time" else None


def require_ahead(at: int, zone: str, now: int) -> None:
    if at <= now:
        raise MomentRefusedError(Why.TIME_PAST, at, zone)
    if at > now + FURTHEST_DAYS * 86400:
        raise MomentRefusedError(Why.TIME_TOO_FAR, at, zone)


def read_at(typed: str, group_zone: str | None, now: int, languages: Languages = ()) -> TypedTime:
    if len(typed) > LONGEST_TYPED:
        raise RefusedError(Why.TIME_UNCLEAR)
    text = " ".join(folded(typed).replace(",", " ").split()).strip(".!?")
    if text in typed_forms(_NOW, languages):
        return TypedTime(None)
    text, named_zone = _without_zone(re.sub(r"(?<=\d)t(?=\d)", " ", text), languages)
    zone = named_zone or group_zone or DEFAULT_ZONE
    text, weekly = _without(_plainer(text, languages), _WEEKLY, languages)
    weekly = weekly or bool(_WEEKDAY_IN_PLURAL.search(text))
    rest, since_midnight = _without_time_of_day(text, languages)
    at = (
        _after_delay(rest, now, languages)
        if since_midnight is None
        else _on_day(rest, since_midnight, zone, now, languages)
    )
    needs_zone = (since_midnight is not None or weekly) and not (named_zone or group_zone)
    # In another zone, today's hour may be still to come.
    if not (needs_zone and abs(at - now) < 86400):
        require_ahead(at, zone, now)
    return TypedTime(at, zone, weekly, bool(named_zone), needs_zone)


def _plainer(text: str, languages: Languages) -> str:
    for pair in typed_forms(_PLAINER, languages):
        phrase, _, plainer = pair.partition("=")
        text = re.sub(rf"\b{re.escape(phrase)}\b", plainer, text)
    return _SHORT_DELAY.sub(r"in \1 hours \2 minutes", _in_digits(text))


def _in_digits(text: str) -> str:
    """An English time of day that is spelt out."""
    for hour, name in enumerate(_HOUR_NAMES, 1):
        for phrase, minute in _PAST_THE_HOUR.items():
            text = re.sub(rf"\b(?:a )?{phrase} (?:{name}|{hour})\b", f"{hour}:{minute}", text)
        for phrase, minute in _MINUTE_NAMES.items():
            text = re.sub(rf"\b{name}[ -]{phrase}\b", f"{hour}:{minute}", text)
    for hour, name in enumerate(_HOUR_NAMES, 1):
        # Only where it is plainly an hour: "ten" is a Polish word too.
        text = re.sub(rf"(?<=\bat ){name}\b|\b{name}(?= (?:[ap]\.?m|o'?clock|in the)\b)", str(hour), text)
    return text


def _any_of(languages: Languages, *texts: str) -> str:
    """A pattern for any typed form of these catalogue texts, the longest first."""
    forms = sorted((form for text in texts for form in typed_forms(text, languages)), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, forms))})"


def _without(text: str, forms: str, languages: Languages) -> tuple[str, bool]:
    """Also whether it had any of them. One may follow a digit with no space, as in "8pm"."""
    rest, found = re.subn(rf"(?<![^\W\d]){_any_of(languages, forms)}(?!\w)", " ", text)
    return " ".join(rest.split()), bool(found)


def _without_zone(text: str, languages: Languages) -> tuple[str, str | None]:
    typed = re.sub(rf" {_any_of(languages, _ZONE_TAILS)}$", "", text).split()
    for end, length in itertools.product(range(len(typed), 1, -1), (3, 2, 1)):
        before, name, after = typed[: max(end - length, 0)], " ".join(typed[:end][-length:]), typed[end:]
        # It comes last, or between the hour and the day.
        if before and name[0].isalpha() and (not after or re.search(r"\d", "".join(before[-2:]))):
            marked = before[-1] in typed_forms(_ZONE_MARKS, languages)
            # «Києвом» is too far from «Київ» to be found by its stem.
            if zone := find_zone(name, marked, languages) or find_zone(_plainer(name, languages), False, languages):
                return " ".join([*(before[:-1] if marked else before), *after]), zone
    return text, None


def _without_time_of_day(text: str, languages: Languages) -> tuple[str, timedelta | None]:
    halves = _any_of(languages, _MORNING, _EVENING, _NIGHT)
    at, hours = rf"(?<!\w){_any_of(languages, _AT)} ", rf"(?: ?{_any_of(languages, _HOURS)}(?!\w))?"
    on_the_clock = rf" ?{_any_of(languages, _CLOCK)}(?!\w)"
    patterns = (
        rf"(?:{at})?(?<![\d:])(\d\d?)[:h](\d\d)(?![\d:])(?:{on_the_clock})?",
        rf"(?:{at})?(?<![\d./-])(\d\d?)(?:\.(\d\d))?{on_the_clock}",
        rf"{at}(\d\d?)(?:[. -](\d\d))?(?![\d./-]){hours}",
        rf"(?<![\d./-])(\d\d?)(?:[.-](\d\d))?{hours}(?= ?{halves}(?!\w))",
        # As a date, it would have no such month.
        r"(?<![\d./-])(\d\d?)[.-](00|1[3-9]|[2-5]\d)(?![\d./-])",
    )
    found = next(filter(None, (re.search(pattern, text) for pattern in patterns)), None)
    if (found := found or _bare_evening_hour(text, languages)) is None:
        return text, None
    hour, minute = int(found[1]), int(found[2] or 0)
    after, afternoon = re.subn(rf"^ {_any_of(languages, _AFTERNOON)}(?!\w)", "", text[found.end() :])
    rest, morning = _without(f"{text[: found.start()]} {after}", _MORNING, languages)
    rest, evening = _without(rest, _EVENING, languages)
    evening = evening or bool(afternoon)
    rest, night = _without(rest, _NIGHT, languages)
    if minute > 59 or hour * 60 + minute > 24 * 60:
        raise RefusedError(Why.NO_SUCH_HOUR)
    # "7:30" is mostly the evening to whoever calls a cup. "07:30" is clear.
    in_doubt = 0 < hour < 12 and (found[2] is None or len(found[1]) == 1)
    if in_doubt and not (morning or evening or night):
        raise RefusedError(Why.MORNING_OR_EVENING)
    if (evening and hour < 12) or (night and 6 < hour <= 12):
        hour += 12
    elif morning and hour == 12:
        hour = 0
    return rest, timedelta(hours=hour, minutes=minute)


def _bare_evening_hour(text: str, languages: Languages) -> re.Match[str] | None:
    """As in «пт 20» or «завтра 20 30». After a month's name, such a number is the date."""
    if found := re.search(r"(?<!\S)(1[3-9]|2[0-3])(?: ([0-5]\d))?$", text):
        day = _without(text[: found.start()], _FILLERS, languages)[0]
        if not day:
            return found if found[2] else None
        if _weekday(day, languages) is not None or _parse(day, _ANY_MOMENT, ["relative-time"], languages)[0]:
            return found
    return None


def _after_delay(text: str, now: int, languages: Languages) -> int:
    base = datetime.fromtimestamp(now, UTC).replace(tzinfo=None)
    # dateparser drops minutes that have no unit, as in «через 1ч30».
    if bare := re.fullmatch(r"(.*[^\W\d]) ?([0-5]\d)", text):
        hours, _ = _parse(bare[1], base, ["relative-time"], languages)
        if hours and timedelta(hours=1) <= hours - base < timedelta(days=1):
            return int(hours.replace(tzinfo=UTC).timestamp()) + int(bare[2]) * 60
    moment, period = _parse(text, base, ["relative-time"], languages)
    if moment and period == "time":
        return int(moment.replace(tzinfo=UTC).timestamp())
    day = _without(_without(text, _NEXT, languages)[0], _FILLERS, languages)[0]
    is_day = _weekday(day, languages) is not None or _date(
        _without(day, _EVENING, languages)[0], base.date(), languages
    )
    raise RefusedError(Why.DAY_WITHOUT_HOUR if is_day else Why.TIME_UNCLEAR)


def _on_day(text: str, since_midnight: timedelta, zone: str, now: int, languages: Languages) -> int:
    def on(day: date) -> int:
        # Adding to a time with a zone moves its clock's hands, whatever daylight time does meanwhile.
        return int((datetime.combine(day, time(), ZoneInfo(zone)) + since_midnight).timestamp())

    today = local(now, zone).date()
    text, next_week = _without(text, _NEXT, languages)
    text = _without(text, _FILLERS, languages)[0]
    if (weekday := _weekday(text, languages)) is not None:
        this_week = today + timedelta(weekday - today.weekday())
        return on(this_week) if on(this_week) > now and not next_week else on(this_week + timedelta(7))
    if next_week:
        raise RefusedError(Why.TIME_UNCLEAR)
    if not text:
        return on(today) if on(today) > now else on(today + timedelta(1))
    if (day := _date(text, today, languages)) is None:
        raise RefusedError(Why.TIME_UNCLEAR)
    return on(day)


def _weekday(word: str, languages: Languages) -> int | None:
    """From 0 for Monday. Its ending may be declined or cut off."""
    word = word.rstrip(".")
    if word in _weekdays(languages):
        return _weekdays(languages)[word]
    named = (
        number
        for name, number in _weekdays(languages).items()
        if (len(word) > 2 and name.startswith(word))
        or (len(name) > 4 and word.startswith(name[:-1]) and len(word) <= len(name) + 2)
    )
    return next(named, None)


@cache
def _weekdays(languages: Languages) -> dict[str, int]:
    lists = (
        get_day_names(width, locale=words(one).locale)
        for one in understood(languages)
        for width in ("wide", "abbreviated")
    )
    days: dict[str, int] = {}
    for names in lists:
        for number, name in names.items():
            days.setdefault(folded(name).rstrip("."), number)
    return days


def _date(text: str, today: date, languages: Languages) -> date | None:
    if ordinal := _ORDINAL.fullmatch(text):
        coming = (today + timedelta(ahead) for ahead in range(FURTHEST_DAYS))
        return next((one for one in coming if one.day == int(ordinal[1])), None)
    text = _ORDINAL.sub(r"\1", text)
    try:
        if numbers := re.fullmatch(r"(\d\d?)\.(\d\d?)(?:\.(?:20)?(\d\d))?", text):
            day, month = int(numbers[1]), int(numbers[2])
            year = 2000 + int(numbers[3]) if numbers[3] else today.year + ((month, day) < (today.month, today.day))
            return date(year, month, day)
        return date.fromisoformat(text)
    except ValueError:
        # dateparser takes Uzbek "mart" for the zone of the Marquesas.
        text = re.sub(r"\bmart\b", "march", text)
        midnight = datetime.combine(today, time())
        moment, period = _parse(text, midnight, ["relative-time"], languages)
        if moment is None:
            # From just before today, or today's date would be taken for next year's.
            moment, period = _parse(text, midnight - timedelta(seconds=1), ["absolute-time"], languages)
    # It finds a date in a lone number too.
    is_day = moment and period in ("day", "week") and not text.isdigit() and abs(moment.year - today.year) < 100
    return moment.date() if moment and is_day else None


def _parse(
    text: str, base: datetime, parsers: Sequence[str], languages: Languages
) -> tuple[datetime | None, str | None]:
    """The moment, and the finest unit that the text names."""
    # Loading it takes a while, and most processes never need it.
    from dateparser.data import language_order
    from dateparser.date import DateDataParser

    known = [code for code in map(base_of, understood(languages)) if code in language_order]
    settings = {
        "RELATIVE_BASE": base,
        "PARSERS": list(parsers),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": "UTC",
    }
    with _reading:
        try:
            found = DateDataParser(known, settings=settings).get_date_data(text)
        except (ValueError, OverflowError):
            return None, None
    # It has found a zone that we do not know, and has moved the day by its offset.
    return (None, None) if found.date_obj and found.date_obj.tzinfo else (found.date_obj, found.period)
