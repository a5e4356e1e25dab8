"""A table before the deal."""

from bot.chat.content import Button, Content, Row, Verb, button, in_rows, paragraphs
from bot.chat.screens.editor import HOME, Editor
from bot.chat.screens.links import Links
from bot.chat.screens.names import COMPUTER_WORDS, TEAM_MARKS, computer_name, seat_names
from bot.chat.screens.options import timer_label
from bot.chat.screens.table import closed_line
from bot.i18n import Words
from bot.tables import COMPUTERS, Kind, Status, TableView


def lobby_screen(t: Words, scene: TableView, links: Links, page: str = HOME) -> Content:
    if scene.status is not Status.LOBBY:
        return Content(closed_line(t, scene))
    editor = Editor(
        t,
        scene.setup,
        scene.rules,
        scene.variant,
        go=lambda label, name: button(label, Verb.LOBBY_PAGE, scene.id, name),
        put=lambda label, key, value: button(label, Verb.LOBBY_SET, scene.id, key, value),
    )
    start = button(t("▶️ Start"), Verb.START, scene.id, style="primary")
    invitation = links.join(scene.id, scene.code)
    if scene.kind is Kind.GROUP:
        last_row = [button(t("🙋 Join"), Verb.JOIN, scene.id), start]
    else:
        last_row = [Button(t("📨 Invite"), url=links.share(invitation, t("Come and play Durak!"))), start]
    if content := _computers(t, scene, editor) if page == "computers" else editor.page(page):
        # The message is everybody's: whatever page one person turns to, Join and Start stay where they were.
        return Content(
            paragraphs(content.text, t("Seated: {names}", names=_names(t, scene))), [*content.keyboard, last_row]
        )
    keyboard: list[Row] = [
        [button(t("🤖 Add bot"), Verb.ADD_COMPUTER, scene.id), editor.go(t("🧠 Bot levels"), "computers")],
        editor.entrance(),
        [editor.go(f"⏱ {timer_label(t, scene.setup.timer)}", "timer"), button(t("🚪 Leave"), Verb.LEAVE, scene.id)],
        last_row,
    ]
    if scene.rules.teams:
        keyboard.insert(0, [button(t("🔀 Change my team"), Verb.SWITCH_TEAM, scene.id)])
    text = paragraphs(
        t("🃏 <b>A game of Durak is gathering</b>"),
        editor.summary(),
        [t("At the table, {n} of {most}:", n=len(scene.seats), most=scene.rules.max_players), *_seats(t, scene)],
        t("Send your friends this link:\n{link}", link=invitation) if scene.kind is Kind.FRIENDS else "",
        _advice(t, scene),
    )
    return Content(text, keyboard)


def _names(t: Words, scene: TableView) -> str:
    return ", ".join(seat_names(t, scene.seats))


def _seats(t: Words, scene: TableView) -> list[str]:
    rules, lines = scene.rules, []
    for number, (seat, name) in enumerate(zip(scene.seats, seat_names(t, scene.seats), strict=True)):
        team = f"{TEAM_MARKS[rules.team(number)]} " if rules.teams else ""
        marks = (" 🤡" if seat.was_fool else "") + (" ✉️" if seat.person and not seat.person.reachable else "")
        lines.append(f"{number + 1}. {team}{name}{marks}")
    return lines


def _advice(t: Words, scene: TableView) -> list[str]:
    players, teams = len(scene.seats), scene.rules.teams
    missing = max(teams * 2 - players, -players % teams) if teams else 2 - players
    unreachable = any(seat.person and not seat.person.reachable for seat in scene.seats)
    return [
        t("✉️ — I cannot send you cards yet: tap Join once.") if unreachable and scene.kind is Kind.GROUP else "",
        t.plural("Waiting for {n} more player or bot.", "Waiting for {n} more players or bots.", missing)
        if missing > 0
        else t("Anyone seated may start."),
    ]


def computer_lines(t: Words) -> list[str]:
    return [f"<b>{t(name)}</b> — {t(habit)}" for name, habit in COMPUTER_WORDS.values()]


def _computers(t: Words, scene: TableView, editor: Editor) -> Content:
    buttons = [button(f"+ {computer_name(t, kind)}", Verb.ADD_COMPUTER, scene.id, kind) for kind in COMPUTERS]
    if any(seat.computer for seat in scene.seats):
        buttons.append(button(t("− Remove a bot"), Verb.REMOVE_COMPUTER, scene.id))
    text = paragraphs(t("🤖 <b>Computer players</b>\nNone of them sees a hidden card."), computer_lines(t))
    return Content(text, [*in_rows(buttons, 2), editor.back()])
