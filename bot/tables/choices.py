"""All that a person may set from any front end, and to what."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from bot.games import COMPUTERS, MAX_PLAYERS, VARIANTS
from bot.i18n import LANGUAGES
from bot.model import TableSettings
from bot.tables.refusal import RefusedError, Why

S = TypeVar("S", bound=TableSettings)

VARIANT = "preset"
TIMERS = (0, 15, 30, 60, 120, 300)
_ALLOWED: dict[str, Sequence[object]] = {
    "timer": TIMERS,
    "language": (None, *LANGUAGES),
    "computer": COMPUTERS,
    "computers": range(1, MAX_PLAYERS),
    **dict.fromkeys(("picture", "partner", "anyone_may_change", "counter", "muted"), (True, False)),
}


def with_choice(settings: S, key: str, value: Any, players: int = 0) -> S:
    """`key` is `VARIANT`, an option of the chosen game, or a field of the settings. `players` are seated already."""
    options = settings.options
    if key == VARIANT and _among(value, list(VARIANTS)):
        return replace(settings, options=options.with_variant(VARIANTS[value], players))
    if _among(value, options.type.options.get(key, ())):
        return replace(settings, options=options.with_value(key, value))
    if _among(value, _ALLOWED.get(key, ())) and any(item.name == key for item in fields(settings)):
        return replace(settings, **{key: value})
    raise RefusedError(Why.NO_SUCH_CHOICE)


def _among(value: object, allowed: Sequence[object]) -> bool:
    # By type too, because True == 1.
    return any(type(value) is type(one) and value == one for one in allowed)
