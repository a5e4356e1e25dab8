"""A game's options in words, and the title that they give a table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.games import GameOptions, OptionValue
from bot.i18n import Words, later

# For naming a variant and telling its rules where there is no table yet.
USUAL_PLAYERS = 4


class ValueWords(NamedTuple):
    meaning: str
    # On a button. A switch needs none.
    label: str = ""


class OptionWords(NamedTuple):
    """Catalogue texts: an option's name, and what each of its values means."""

    name: str
    values: Mapping[OptionValue, ValueWords]

    @classmethod
    def switch(cls, name: str, on: str, off: str) -> "OptionWords":
        return cls(name, {True: ValueWords(on), False: ValueWords(off)})

    def meaning(self, t: Words, value: OptionValue) -> str:
        return t(self.values[value].meaning)

    def label(self, t: Words, value: OptionValue) -> str:
        return t(self.values[value].label or (later("yes") if value else later("no")))

    def setting(self, t: Words, value: OptionValue) -> str:
        """Such as `Deck: 36`."""
        return f"{t(self.name)}: {self.label(t, value)}"


class Section(NamedTuple):
    """A page of house rules."""

    title: str
    keys: Sequence[str]


def title(t: Words, options: GameOptions, players: int) -> str:
    """The variant, and in brief what sets these rules apart from it: "Perevodnoy, 52 cards"."""
    changes = options.house_rules(players)
    briefs = options.type.briefs(t, changes)
    parts = [t(options.variant(players).name), *briefs.values()]
    if changes.keys() - briefs.keys():
        parts.append(t.within("title", "house rules"))
    return ", ".join(parts)


def timer_label(t: Words, seconds: int | None) -> str:
    return t("{n} s", n=seconds) if seconds else t("no timer")
