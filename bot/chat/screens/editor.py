"""The pages for choosing rules, shared by the lobby and /settings, and what their buttons change."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from bot.chat.content import Button, Content, Row, in_rows, paragraphs
from bot.chat.screens import options
from bot.chat.screens.names import VARIANT_WORDS, variant_name
from bot.engine import Rules
from bot.engine.presets import PRESETS
from bot.engine.rules import OPTIONS, OptionValue
from bot.i18n import LANGUAGES, Words, later
from bot.tables import COMPUTERS, Setup
from bot.tables.lobbies import with_preset

# In letters, with room left for a tick.
_HALF_A_ROW = 15
HOME = "home"
TIMERS = (0, 30, 60, 120, 300)
SECTIONS = {
    "deal": (later("Deck, teams and ending"), ("deck", "teams", "first_lead", "even_split", "draws", "ladder")),
    "throwing": (later("Throwing in"), ("throw_in", "throw_order", "first_bout_five", "self_throw")),
    "transfers": (later("Transfers"), ("transfer", *options.TRANSFER_DETAILS)),
    "special": (later("Special rules"), ("spades", "rotate_hands", "blind_lead")),
}
_SECTION_OF = {key: section for section, (_, keys) in SECTIONS.items() for key in keys}
_SWITCHES = (True, False)
# All that a button may set, and to what.
_ALLOWED: dict[str, tuple[OptionValue | None, ...]] = {
    **OPTIONS,
    "preset": tuple(PRESETS),
    "timer": TIMERS,
    "language": (None, *LANGUAGES),
    "computer": COMPUTERS,
    "computers": tuple(range(1, 8)),
    **dict.fromkeys(("ladder", "picture", "anyone_may_change", "partner"), _SWITCHES),
}


def edited(setup: Setup, key: str, text: str) -> Setup:
    """`setup` with the change that a button names. Raises `ValueError` for one that no button names."""
    matches = [value for value in _ALLOWED.get(key, ()) if json.dumps(value) == text]
    if not matches:
        raise ValueError("no such setting")
    value = matches[0]
    if key == "preset":
        return with_preset(setup, PRESETS[str(value)])
    if key in OPTIONS:
        return replace(setup, rules=setup.rules.with_options({key: value}), in_pairs=setup.in_pairs and key != "teams")
    return Setup.from_json(setup.to_json() | {key: value})


def page_after(key: str) -> str:
    """Where to go once `key` is set."""
    return _SECTION_OF.get(key, "solo" if key in ("computer", "computers", "partner") else HOME)


@dataclass(frozen=True)
class Editor:
    t: Words
    setup: Setup
    rules: Rules
    variant: str
    # Makers of buttons: (label, page) and (label, key, value as JSON).
    go: Callable[[str, str], Button]
    put: Callable[[str, str, str], Button]

    def page(self, name: str) -> Content | None:
        if name == "presets":
            return self._presets()
        if name == "options":
            return self._sections()
        if name == "timer":
            return self._timers()
        if name in SECTIONS:
            return self._section(name)
        return self._option(name) if name in options.WORDS else None

    def entrance(self) -> Row:
        return [self.go(self.t("🎲 Variant"), "presets"), self.go(self.t("⚙️ House rules"), "options")]

    def summary(self) -> list[str]:
        """The variant in a line, or each house rule."""
        t = self.t
        title = f"<b>{variant_name(t, self.variant)}</b>"
        keys = options.changed_keys(self.setup, self.rules)
        if self.variant in VARIANT_WORDS:
            title += f" — {t(VARIANT_WORDS[self.variant][1])}"
            keys = [key for key in keys if key not in OPTIONS]
        return [title, *(f"• {options.setting(t, key, self._value(key))}" for key in keys)]

    def choice(self, label: str, key: str, value: OptionValue | None, current: object) -> Button:
        return self.put(f"✅ {label}" if value == current else label, key, json.dumps(value))

    def choices(self, key: str, labels: Iterable[tuple[OptionValue, str]], current: object) -> list[Row]:
        """Two to a row, but a label that a phone would clip stands alone."""
        rows: list[Row] = []
        for is_long, run in groupby(labels, lambda labelled: len(labelled[1]) > _HALF_A_ROW):
            rows += in_rows([self.choice(label, key, value, current) for value, label in run], 1 if is_long else 2)
        return rows

    def switch(self, label: str, key: str, current: bool) -> Button:
        return self.put(f"{'✅' if current else '⬜'} {label}", key, json.dumps(not current))

    def back(self, page: str = HOME) -> Row:
        return [self.go(self.t("‹ Back"), page)]

    def _value(self, key: str) -> OptionValue:
        return options.value_of(self.setup, self.rules, key)

    def _presets(self) -> Content:
        t = self.t
        lines = [f"<b>{t(name)}</b> — {t(about)}" for name, about in VARIANT_WORDS.values()]
        rows = self.choices("preset", [(key, variant_name(t, key)) for key in PRESETS], self.variant)
        return Content(paragraphs(t("🎲 <b>Choose a variant</b>"), lines), [*rows, self.back()])

    def _sections(self) -> Content:
        t = self.t
        rows = [[self.go(t(title), name)] for name, (title, _) in SECTIONS.items()]
        intro = t("⚙️ <b>House rules</b>\nChange any rule to the way you play at home.")
        return Content(paragraphs(intro, self.summary()), [*rows, self.back()])

    def _section(self, name: str) -> Content:
        t, (title, keys) = self.t, SECTIONS[name]
        lines, rows = [], []
        for key in keys:
            value = self._value(key)
            lines.append(f"<b>{options.setting(t, key, value)}</b>\n{options.meaning(t, key, value)}")
            if isinstance(value, bool):
                rows.append([self.switch(t(options.WORDS[key].name), key, value)])
            else:
                rows.append([self.go(f"{options.setting(t, key, value)} ›", key)])
        if name == "transfers" and not self.rules.transfer:
            lines.insert(1, t("<i>The rest counts only once transfer is on.</i>"))
        return Content(paragraphs(f"⚙️ <b>{t(title)}</b>", *lines), [*rows, self.back("options")])

    def _option(self, key: str) -> Content:
        t, option = self.t, options.WORDS[key]
        labels = {
            value: t(said.label or (later("yes") if value else later("no"))) for value, said in option.values.items()
        }
        lines = [f"<b>{label}</b> — {options.meaning(t, key, value)}" for value, label in labels.items()]
        rows = self.choices(key, labels.items(), self._value(key))
        return Content(paragraphs(f"⚙️ <b>{t(option.name)}</b>", *lines), [*rows, self.back(_SECTION_OF[key])])

    def _timers(self) -> Content:
        t = self.t
        buttons = [
            self.choice(options.timer_label(t, seconds), "timer", seconds, self.setup.timer) for seconds in TIMERS
        ]
        text = t(
            "⏱ <b>Time for a move</b>\nWhen it runs out, the least harmful move is made. After two in a row a computer "
            "plays the seat until its owner is back. A /solo game has no timer."
        )
        return Content(text, [*in_rows(buttons, 3), self.back()])
