"""The names of people, computers and variants. A person's name is always text, never markup or a mention."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from bot.chat.content import clip, escape, length
from bot.games import VARIANTS
from bot.i18n import Words, later
from bot.tables import SeatView

NAME_LIMIT = 24
TEAM_MARKS = "🔵🔴🟢🟣"

# Name, and habit in a line.
COMPUTER_WORDS = {
    "baseline": (later("Baseline"), later("always plays its cheapest card")),
    "easy": (later("Easy"), later("a beginner who makes mistakes")),
    "medium": (later("Medium"), later("sound play by rules of thumb")),
    "hard": (later("Hard"), later("remembers the cards and plans ahead")),
    "expert": (later("Expert"), later("counts, draws conclusions and plays endings exactly")),
    "trump-collector": (later("Trump collector"), later("takes sooner than spend a trump")),
    "high-collector": (later("High collector"), later("keeps court cards and aces")),
    "pair-collector": (later("Pair collector"), later("saves up pairs and triples")),
    "small-attacker": (later("Small attacker"), later("floods you with low cards")),
}

# Controls and direction overrides could break or mirror the lines around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters with no ink, which people use for a blank name.
_BLANK = " \u115f\u1160\u200b\u200c\u200d\u2060\u2800\u3164\ufeff\uffa0"
# Telegram makes links of @name, #tag, /command and host.name by itself; an invisible joiner prevents that.
_LINKABLE = re.compile(r"([@#$/.])(?=\w)")


def clean_name(name: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", name).split()).strip(_BLANK)[:129] or "?"


def computer_name(t: Words, kind: str) -> str:
    return t(COMPUTER_WORDS[kind][0]) if kind in COMPUTER_WORDS else t("Several kinds")


def variant_name(t: Words, key: str) -> str:
    """Old results name no variant for house rules."""
    return t(VARIANTS[key].name) if key in VARIANTS else t("House rules")


def team_mark(seat: SeatView) -> str:
    return "" if seat.team is None else TEAM_MARKS[seat.team]


def as_text(t: Words, name: str, limit: int = NAME_LIMIT) -> str:
    """A person's name, ready for a message."""
    name = _shortened(_LINKABLE.sub("\\1\u2060", name or t("Anonymous")), limit)
    # Unfenced, a name written from right to left would turn the cards and numbers beside it round.
    if not name.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        name = f"\u200e{name}\u200e"
    return escape(name)


def plain_names(t: Words, seats: Sequence[SeatView], limit: int = NAME_LIMIT) -> list[str]:
    """For a picture or a button."""
    names = [_own_name(t, seat) for seat in seats]
    return _numbered([_shortened(name, limit) for name in names])


def seat_names(t: Words, seats: Sequence[SeatView], limit: int = NAME_LIMIT) -> list[str]:
    """For a message."""
    return _numbered([as_text(t, _own_name(t, seat), limit) for seat in seats])


def _shortened(name: str, limit: int) -> str:
    """As people shorten a name: to the first word and an initial, where that will do."""
    first, _, rest = name.partition(" ")
    brief = f"{first} {rest[:1]}."
    if length(name) > limit >= length(brief) and first.replace("-", "").isalpha() and rest[:1].isalpha():
        return brief
    return clip(name, limit)


def _own_name(t: Words, seat: SeatView) -> str:
    if seat.computer:
        return f"🤖 {computer_name(t, seat.computer)}"
    return "—" if seat.free else seat.name or t("Anonymous")


def _numbered(names: list[str]) -> list[str]:
    counts, seen = Counter(names), Counter[str]()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name} {seen[name]}" if counts[name] > 1 else name)
    return numbered
