"""/settings: a group's or a person's defaults."""

from dataclasses import replace

from bot.chat.content import Content, Row, Verb, button, paragraphs
from bot.chat.screens.editor import Editor, timer_label
from bot.chat.screens.lobby import computer_lines
from bot.chat.screens.names import computer_name
from bot.i18n import LANGUAGES, Words
from bot.tables import Group, Person, Preferences

LISTED = "listed"
# For naming the variant where there is no table yet.
USUAL_PLAYERS = 4


def settings_screen(t: Words, owner: Person | Group, default_timer: int, page: str) -> Content:
    chosen = (
        owner.preferences if owner.preferences.timer is not None else replace(owner.preferences, timer=default_timer)
    )
    editor = Editor(
        t,
        chosen,
        USUAL_PLAYERS,
        go=lambda label, name: button(label, Verb.SETTINGS_PAGE, name),
        put=lambda label, key, value: button(label, Verb.SETTINGS_SET, key, value),
    )
    in_group = isinstance(owner, Group)
    if page == "solo":
        return _computers(t, chosen, editor, in_group)
    if content := editor.page(page):
        return content
    languages = [editor.choice(name, "language", code, chosen.language) for code, name in LANGUAGES.items()]
    picture = in_group if chosen.picture is None else chosen.picture
    keyboard: list[Row] = [
        editor.entrance(),
        [editor.go(f"⏱ {timer_label(t, chosen.timer)}", "timer"), editor.go(t("🤖 Opponent"), "solo")],
        languages if in_group else [*languages, editor.choice(t("Auto"), "language", None, chosen.language)],
        [
            editor.choice(t("Picture"), "picture", True, picture),
            editor.choice(t("Text"), "picture", False, picture),
        ],
    ]
    if isinstance(owner, Group):
        title = t("⚙️ <b>This group's settings</b>")
        note = t("They apply to new games. Admins change them, or everybody if the admins allow it.")
        keyboard.append([editor.switch(t("Anyone may change these"), "anyone_may_change", chosen.anyone_may_change)])
    else:
        title = t("⚙️ <b>Your settings</b>")
        note = t("The rules apply to your next /solo and /new. A running game keeps its own.")
        keyboard.append([editor.switch(t("List me on the global board"), LISTED, owner.listed)])
    opponent = t("🤖 Computer opponent: {name}", name=computer_name(t, chosen.computer))
    return Content(paragraphs(title, editor.summary(), opponent, note), keyboard)


def _computers(t: Words, chosen: Preferences, editor: Editor, in_group: bool) -> Content:
    game = chosen.options.type
    rows = editor.choices("computer", [(kind, computer_name(t, kind)) for kind in game.computers], chosen.computer)
    text = paragraphs(
        t("🤖 <b>Computer players</b>\nNone of them sees a hidden card."), computer_lines(t, game.computers)
    )
    if in_group:
        return Content(paragraphs(text, t("Add bot seats the one you choose here.")), [*rows, editor.back()])
    values, players = game.solo_seating(chosen.options.values, chosen.computers, chosen.partner)
    seating = t.plural("At the table: you and {n} computer.", "At the table: you and {n} computers.", players - 1)
    rows += [
        [editor.choice(str(count), "computers", count, chosen.computers) for count in range(1, 8)],
        [editor.switch(t("A computer is my partner"), "partner", chosen.partner)],
        [*editor.back(), button(t("▶️ Deal"), Verb.SOLO, style="primary")],
    ]
    deck = t.plural("The deck: {n} card.", "The deck: {n} cards.", int(values["deck"])) if "deck" in values else ""
    return Content(paragraphs(text, f"{t('The numbers set how many computers play.')} {seating} {deck}"), rows)
