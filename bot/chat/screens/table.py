"""The text and picture of a dealt table, for the group and for each hand."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.chat.content import (
    CAPTION_LIMIT,
    Button,
    Content,
    Picture,
    Row,
    Verb,
    button,
    paragraphs,
    quote,
    visible_length,
)
from bot.chat.screens.games import face_of
from bot.chat.screens.links import Links
from bot.chat.screens.names import NAME_LIMIT, plain_names, seat_names, team_mark
from bot.chat.screens.result import headline, verdict
from bot.games import GameView
from bot.i18n import Words
from bot.tables import Presence, Status, TableView


class Layout(Enum):
    FULL = auto()
    # Under a picture, on one phone screen with it: what the picture shows too is folded away.
    CAPTION = auto()
    # A hand inside the group, where the table stands right above it.
    ASIDE = auto()


# For the group, and for a player.
_STORY_LINES = {Layout.FULL: (5, 12), Layout.CAPTION: (3, 5), Layout.ASIDE: (2, 2)}


def group_table(t: Words, table: TableView, links: Links, picture: bool, hurried: Sequence[int] = ()) -> Content:
    keyboard: list[Row] = []
    if table.status is Status.PLAYING:
        keyboard = [
            *face_of(table.options).group_rows(t, table),
            [
                button(t("🃏 My cards"), Verb.MY_CARDS, table.id, style="primary"),
                Button(t("💬 Play in private"), url=links.hand(table.id)),
            ],
        ]
        if any(seat.presence is Presence.AWAY for seat in table.seats):
            keyboard.append([button(t("🙋 I'm back"), Verb.COME_BACK, table.id)])
    text = table_text(t, table, Layout.CAPTION if picture else Layout.FULL, hurried=hurried)
    return Content(text, keyboard, table_picture(t, table) if picture else None)


def table_text(
    t: Words, table: TableView, layout: Layout, footer: str = "", hurried: Sequence[int] = (), prompt: str = ""
) -> str:
    """`prompt` replaces the line that says whose move it is. To fit, first the story shrinks, then the names."""
    view = table.game
    assert view
    lines = _STORY_LINES[layout][table.viewer is not None]
    for story_lines, name_limit, extra in ((lines, NAME_LIMIT, footer), (2, 12, footer), (0, 6, footer), (0, 6, "")):
        names = seat_names(t, table.seats, name_limit)
        status = f"👉 <b>{prompt}</b>" if prompt else _status(t, table, view, names, hurried)
        told = view.story(t, names, table.timeouts, story_lines)
        text = _text(t, table, view, layout, names, told, "" if table.status is Status.FINISHED else extra, status)
        if layout is Layout.FULL or visible_length(text) <= CAPTION_LIMIT:
            break
    return text


def table_picture(t: Words, table: TableView) -> Picture:
    names = plain_names(t, table.seats)
    marked = [
        name if seat.presence is Presence.HERE else f"🚪 {name}" for name, seat in zip(names, table.seats, strict=True)
    ]
    said = verdict(t, table, names) if table.status is Status.FINISHED else ""
    return face_of(table.options).picture(t, table, marked, said)


def _text(
    t: Words,
    table: TableView,
    view: GameView,
    layout: Layout,
    names: list[str],
    told: list[str],
    footer: str,
    status: str,
) -> str:
    now = [*face_of(table.options).facts(t, table), status]
    if layout is Layout.ASIDE:
        return paragraphs([quote(told), footer, *now])
    title = f"<b>{t(table.variant.name)}</b>"
    if table.options.house_rules(len(names)):
        title += " · /rules"
    if table.settings.timer:
        title += " · " + t("⏱ {n} s a move", n=table.settings.timer)
    seats = [_seat_line(t, table, view, seat, name) for seat, name in enumerate(names)]
    seal = f"{t('Deck fingerprint')} 🔒 <code>{table.deal_hash}</code>"
    if layout is Layout.CAPTION and table.status is Status.FINISHED:
        # The result follows as a message of its own, and the picture should stay in sight above it.
        return paragraphs([status, quote([title, *told, *seats, seal], folded=True)])
    if layout is Layout.CAPTION:
        return paragraphs(
            [title, quote([*seats, seal], folded=True), *(f"<i>{line}</i>" for line in told), footer, *now]
        )
    return paragraphs([title, seal], seats, quote(told), footer, now)


def _seat_line(t: Words, table: TableView, view: GameView, seat: int, name: str) -> str:
    _, icon, role = view.role(t, seat)
    team = team_mark(table.seats[seat])
    facts = [t.plural("{n} card", "{n} cards", view.counts[seat]) if seat not in view.out else "", role]
    if table.seats[seat].presence is not Presence.HERE:
        facts.append(t("🤖 plays the seat"))
    name = f"<b>{name}</b>" if seat == table.viewer else name
    return f"{icon}{team} {name} — {', '.join(filter(None, facts))}"


def _status(t: Words, table: TableView, view: GameView, names: Sequence[str], hurried: Sequence[int]) -> str:
    if table.status is Status.FINISHED:
        return headline(t, table, names)
    if table.status is not Status.PLAYING:
        return closed_line(t, table)
    if table.viewer is not None and not table.seats[table.viewer].attended:
        return t("🤖 Your time ran out twice, so a computer is playing your cards.")
    if view.seat in view.waiting:
        return f"👉 <b>{view.prompt(t, names)}</b>"
    waiting = ", ".join(names[seat] + (" ⏰" if seat in hurried else "") for seat in view.waiting)
    line = t("⏳ Waiting for {names}", names=waiting)
    if view.seat in view.out:
        return f"{line}\n{t('🏁 You are out. The result will appear here.')}"
    return f"{line}\n{t('You may throw in now.')}" if view.legal else line


def closed_line(t: Words, table: TableView) -> str:
    if table.status is Status.EXPIRED:
        return t("💤 Nobody played for a long time, so this table is closed. /new opens another.")
    return t("🛑 This table is closed. /new opens another.")
