"""People's names as plain text that can be seen, fits its place, and differs from the names beside it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from bot.i18n.catalogues import Words
from bot.i18n.lengths import clip, length

NAME_LIMIT = 24
# Stored for a name with nothing to show.
_NAMELESS = "?"
_LONGEST_STORED = 129
# Controls and direction overrides could break or mirror the lines around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and symbols with no ink, which people use for a blank name.
_INKLESS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
_INKLESS_CATEGORIES = ("Cf", "Zs", "Mn", "Me")
# Cyrillic letters, and the Latin ones that they look like in either case.
_LOOK_ALIKE = str.maketrans("авекмнорстухі", "abekmhopctyxi")


def clean_name(name: str) -> str:
    name = " ".join(_UNPRINTABLE.sub(" ", name).split())
    # Only the start is trimmed of all that has no ink: a last letter or emoji may need the marks after it.
    start = next((place for place, char in enumerate(name) if _has_ink(char)), len(name))
    return name[start : start + _LONGEST_STORED].rstrip(f" {_INKLESS}\u200b\u200c\u200d\u2060\u2063\ufeff") or _NAMELESS


def shown_name(t: Words, name: str, limit: int = NAME_LIMIT) -> str:
    """An empty name is that of somebody who asked to be forgotten."""
    name = clean_name(name) if name else t("Anonymous")
    return _shortened(t("Incognito") if name == _NAMELESS else name, limit)


def shown_names(t: Words, names: Iterable[str], limit: int = NAME_LIMIT, order: Sequence[int] = ()) -> list[str]:
    """Names that stand together, at a table or on a board. Those that look alike get numbers that nobody has.

    The numbers go by `order`, where it is given, so that namesakes keep theirs when they change places.
    """
    shown = [shown_name(t, name, limit) for name in names]
    looks = Counter(map(_look, shown))
    taken = set(looks)
    for place in sorted(range(len(shown)), key=order.__getitem__ if order else None):
        if looks[_look(name := shown[place])] > 1:
            shown[place] = next(f"{name} {n}" for n in count(1) if _look(f"{name} {n}") not in taken)
            taken.add(_look(shown[place]))
    return shown


def _has_ink(char: str) -> bool:
    return char not in _INKLESS and unicodedata.category(char) not in _INKLESS_CATEGORIES


def _look(name: str) -> str:
    return "".join(filter(_has_ink, unicodedata.normalize("NFKC", name))).casefold().translate(_LOOK_ALIKE)


def _shortened(name: str, limit: int) -> str:
    """As people shorten a name: to the first word and an initial, where that will do."""
    first, _, rest = name.partition(" ")
    brief = f"{first} {rest[:1]}."
    if length(name) > limit >= length(brief) and first.replace("-", "").isalpha() and rest[:1].isalpha():
        return brief
    return clip(name, limit)
