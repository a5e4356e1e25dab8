"""The pages for choosing rules, shared by the lobby and /settings."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.chat.content import Button, Content, Row, Verb, button, in_pairs, in_rows
from bot.chat.markup import paragraphs
from bot.games import VARIANTS, GameOptions, GameType, OptionValue, rules_error_text
from bot.i18n import Words
from bot.tables import TIMERS, VARIANT, TableSettings, obstacle
from bot.wording.names import COMPUTER_WORDS, computer_name
from bot.wording.options import timer_label, title
from bot.wording.shortlists import first_computers, first_variants

HOME = "home"
ALL_COMPUTERS = "all_computers"


def page_after(options: GameOptions, key: str) -> str:
    """Where to go once `key` is set."""
    pages = (name for name, section in options.type.option_pages.items() if key in section.keys)
    return next(pages, "solo" if key in ("computer", "computers", "partner") else HOME)


@dataclass(frozen=True)
class Editor:
    t: Words
    settings: TableSettings
    players: int
    # For the buttons that turn to a page, and for those that set a value.
    verbs: tuple[Verb, Verb]
    # What every button carries first: the id of the table or the cup.
    owner: tuple[int, ...] = ()
    # False leaves out whatever makes teams.
    teams: bool = True
    # The seats that are taken, and that any rules must serve.
    seated: int = 0

    def page(self, name: str) -> Content | None:
        if name in ("presets", "all_presets"):
            return self._presets(whole=name == "all_presets")
        if name == "options" and self._game.option_pages:
            return self._section(next(iter(self._game.option_pages)))
        if name == "sections":
            return self._sections()
        if name == "timer":
            return self._timers()
        if name in self._game.option_pages:
            return self._section(name)
        return self._option(name) if name in self._game.option_words else None

    def go(self, label: str, page: str) -> Button:
        return button(label, self.verbs[0], *self.owner, page)

    def put(self, label: str, key: str, value: OptionValue | None) -> Button:
        return button(label, self.verbs[1], *self.owner, key, json.dumps(value))

    def entrance(self) -> Row:
        house_rules = [self.go(self.t("⚙️ House rules"), "options")] if self._game.option_pages else []
        return [self.go(self.t("🎲 Variant"), "presets"), *house_rules]

    def summary(self) -> list[str]:
        """The variant in a line, and each house rule."""
        t, options = self.t, self.settings.options
        variant, words = options.variant(self.players), self._game.option_words
        rules = options.house_rules(self.players)
        leaving = [t("• The fool leaves: whoever is next takes that seat")] if self.settings.fool_leaves else []
        # The title says all that there is to say of these two.
        changes = (f"• {words[key].setting(t, value)}" for key, value in rules.items() if key not in ("deck", "hand"))
        return [f"<b>{title(t, options, self.players)}</b> — {t(variant.about)}", *changes, *leaving]

    def choice(self, label: str, key: str, value: OptionValue | None, current: object) -> Button:
        return self.put(f"✅ {label}" if value == current else label, key, value)

    def choices(self, key: str, labels: Iterable[tuple[OptionValue, str]], current: object) -> list[Row]:
        # Laid out without the tick, so that choosing moves no button.
        ticked = {self.put(label, key, one): self.choice(label, key, one, current) for one, label in labels}
        return [[ticked[plain] for plain in row] for row in in_pairs(ticked)]

    def switch(self, label: str, key: str, current: bool) -> Button:
        return self.put(f"{'✅' if current else '⬜'} {label}", key, not current)

    def fool_leaves(self) -> Button:
        return self.switch(self.t("Fool leaves"), "fool_leaves", self.settings.fool_leaves)

    def back(self, page: str = HOME) -> Row:
        return [self.go(self.t("‹ Back"), page)]

    def computers(self, current: str, whole: bool) -> tuple[str, list[Row]]:
        """The text and buttons for choosing a computer player: the usual few and the current one, or all."""
        t, kinds, first = self.t, self._game.computers, first_computers(self._game)
        others = [kind for kind in kinds if kind not in first and (whole or kind == current)]
        lines = [f"<b>{t(name)}</b> — {t(habit)}" for name, habit in map(COMPUTER_WORDS.__getitem__, first + others)]
        rows = self.choices("computer", [(kind, computer_name(t, kind)) for kind in first + others], current)
        if not whole and len(first) < len(kinds):
            rows[-1:] = in_pairs([*rows[-1], self.go(t("Others ›"), ALL_COMPUTERS)])
        return paragraphs(t("🤖 <b>Computer players</b>\nNone of them sees a hidden card."), lines), rows

    @property
    def _game(self) -> GameType:
        return self.settings.options.type

    def _value(self, key: str) -> OptionValue:
        options = self.settings.options
        return options.teams(self.players) if key == "teams" else options.values[key]

    def _why_not(self, key: str, value: OptionValue) -> str:
        """A choice that would be refused has this line instead of its button."""
        error = obstacle(self.settings.options, key, value, self.seated)
        return f"🚫 {rules_error_text(self.t, error)}" if error else ""

    def _presets(self, whole: bool) -> Content:
        t, variants = self.t, [variant for variant in VARIANTS.values() if variant.listed]
        variants = [variant for variant in variants if self.teams or "teams" not in variant.values]
        current = self.settings.options.variant(self.players).key
        allowed = [variant.key for variant in variants if not self._why_not(VARIANT, variant.key)]
        if not whole:
            variants = [VARIANTS[key] for key in dict.fromkeys([*first_variants(allowed), current])]
        lines = [f"<b>{t(one.name)}</b> — {self._why_not(VARIANT, one.key) or t(one.about)}" for one in variants]
        rows = self.choices(VARIANT, [(one.key, t(one.name)) for one in variants if one.key in allowed], current)
        last = self.back("presets") if whole else [*self.back(), self.go(t("All variants ›"), "all_presets")]
        return Content(paragraphs(t("🎲 <b>Choose a variant</b>"), lines), [*rows, last])

    def _sections(self) -> Content:
        t = self.t
        rows = [[self.go(t(heading), name)] for name, (heading, _) in self._game.option_pages.items()]
        intro = t("⚙️ <b>House rules</b>\nChange any rule to the way you play at home.")
        return Content(paragraphs(intro, self.summary()), [*rows[1:], self.back("options")])

    def _section(self, name: str) -> Content:
        t, (heading, keys) = self.t, self._game.option_pages[name]
        lines, rows = [], []
        for key in (key for key in keys if self.teams or key != "teams"):
            value, option = self._value(key), self._game.option_words[key]
            lines.append(f"<b>{option.setting(t, value)}</b>\n{option.meaning(t, value)}")
            if isinstance(value, bool) and (why_not := self._why_not(key, not value)):
                lines[-1] += f"\n{why_not}"
            elif isinstance(value, bool):
                rows.append([self.switch(t(option.name), key, value)])
            else:
                rows.append([self.go(f"{option.setting(t, value)} ›", key)])
        if note := self._game.page_note(t, self.settings.options.values, name):
            lines.insert(1, f"<i>{note}</i>")
        first, *later = self._game.option_pages
        more = [self.go(t("More rules ›"), "sections")] if later else []
        last = [*self.back(), *more] if name == first else self.back("sections")
        return Content(paragraphs(f"⚙️ <b>{t(heading)}</b>", *lines), [*rows, last])

    def _option(self, key: str) -> Content:
        t, option = self.t, self._game.option_words[key]
        labels = {value: option.label(t, value) for value in option.values}
        lines = [
            f"<b>{label}</b> — {self._why_not(key, one) or option.meaning(t, one)}" for one, label in labels.items()
        ]
        allowed = [(value, label) for value, label in labels.items() if not self._why_not(key, value)]
        rows = self.choices(key, allowed, self._value(key))
        return Content(
            paragraphs(f"⚙️ <b>{t(option.name)}</b>", *lines), [*rows, self.back(page_after(self.settings.options, key))]
        )

    def _timers(self) -> Content:
        t = self.t
        buttons = [self.choice(timer_label(t, seconds), "timer", seconds, self.settings.timer) for seconds in TIMERS]
        text = t(
            "⏱ <b>Time for a move</b>\nWhen it runs out, the least harmful move is made. After two in a row a computer "
            "plays the seat until its owner is back. A /solo game has no timer."
        )
        return Content(text, [*in_rows(buttons, 3), self.back()])
