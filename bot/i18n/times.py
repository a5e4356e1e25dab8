"""Moments and time zones in words, and the zone that somebody has typed."""

import re
from datetime import date, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_date, format_skeleton, get_timezone_location

from bot.i18n.catalogues import Words, later_within, words
from bot.i18n.typed import Languages, folded, typed_forms, understood

# For a group that has not been asked for its own.
DEFAULT_ZONE = "Europe/Moscow"
_DEFAULT_ZONE_TYPED = later_within("what people type for Moscow time", "msk")
_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
# People write "EST" in summer too, so each stands for a place's clocks and not for an offset.
_ABBREVIATED = {
    "America/New_York": ("et", "est", "edt"),
    "America/Chicago": ("ct", "cst", "cdt"),
    "America/Denver": ("mst", "mdt"),
    "America/Los_Angeles": ("pst", "pdt"),
    "Europe/London": ("bst",),
    "Europe/Berlin": ("cet", "cest"),
    "Europe/Athens": ("eet", "eest"),
}
_OFFSET = re.compile(r"(?:utc|gmt) ?(?:([+-]) ?(\d\d?)(?::00)?)?")


def local(moment: float, zone: str) -> datetime:
    """`moment` is a Unix time."""
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def moment_text(t: Words, moment: float, zone: str, with_year: bool = False) -> str:
    """Such as "Friday, January 1, 20:00 (Moscow, UTC+3)"."""
    there = local(moment, zone)
    return t(
        "{weekday}, {day}, {time} ({zone})",
        weekday=format_date(there, "cccc", t.locale),
        day=t.day(there.date(), "long") if with_year else format_skeleton("MMMMd", there.date(), locale=t.locale),
        time=f"{there:%H:%M}",
        zone=zone_text(t, zone, moment),
    )


def weekly_text(t: Words, day: date, minute_of_day: int) -> str:
    """Such as "Friday, 20:00"."""
    return f"{format_date(day, 'cccc', t.locale)}, {minute_of_day // 60:02}:{minute_of_day % 60:02}"


def short_day(t: Words, day: date) -> str:
    return format_skeleton("MMMEd", day, locale=t.locale)


def zone_text(t: Words, zone: str, moment: float) -> str:
    """The city, and its offset at that moment."""
    minutes = (local(moment, zone).utcoffset() or timedelta()) // timedelta(minutes=1)
    hours, rest = divmod(abs(minutes), 60)
    offset = f"UTC{'−' if minutes < 0 else '+'}{hours}{f':{rest:02}' if rest else ''}" if minutes else "UTC"
    return f"{city(t, zone)}, {offset}" if zone.startswith(_REGIONS) else offset


def city(t: Words, zone: str) -> str:
    return get_timezone_location(ZoneInfo(zone), t.locale, return_city=True) if zone.startswith(_REGIONS) else zone


@cache
def known_zones() -> frozenset[str]:
    return frozenset(zone for zone in available_timezones() if zone.startswith((*_REGIONS, "Etc/GMT")) or zone == "UTC")


def find_zone(typed: str, declined: bool = False, languages: Languages = ()) -> str | None:
    """By its city, its key, its abbreviation or an offset. `typed` is `folded`, and may be `declined`."""
    if offset := _OFFSET.fullmatch(typed):
        # The keys of fixed offsets have the opposite sign.
        key = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}" if int(offset[2] or 0) else "UTC"
        return key if key in known_zones() else None
    names = {name: zone for one in reversed(understood(languages)) for name, zone in _zones_by_name(one).items()}
    names |= dict.fromkeys(typed_forms(_DEFAULT_ZONE_TYPED, languages), DEFAULT_ZONE)
    alike = (zone for name, zone in names.items() if typed[:-1] in (name, name[:-1]))
    abbreviated = (zone for zone, forms in _ABBREVIATED.items() if typed in forms)
    return names.get(typed) or next(abbreviated, None) or (next(alike, None) if declined else None)


@cache
def _zones_by_name(language: str) -> dict[str, str]:
    """A zone's former keys bear its city's name too, so the current key comes last and wins."""
    listed = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text("utf-8")
    current = set(listed.split())
    zones = sorted((zone for zone in known_zones() if zone.startswith(_REGIONS)), key=lambda one: (one in current, one))
    cities = {zone: folded(city(words(language), zone)) for zone in zones}
    by_city = {name: zone for zone, name in cities.items()}
    # Keys spell "Kiev" and "Sao Paulo" as many type them. Australia's have words such as "North".
    spellings = {zone.rpartition("/")[2].replace("_", " "): zone for zone in zones if not zone.startswith("Australia/")}
    others = spellings | {zone: zone for zone in zones}
    return {folded(name): zone if zone in current else by_city[cities[zone]] for name, zone in others.items()} | by_city
