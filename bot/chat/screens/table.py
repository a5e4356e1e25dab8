"""The text and picture of a dealt table, for the group and for each hand."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from bot.chat.content import CAPTION_LIMIT, Button, Content, Picture, Verb, button, paragraphs, quote, visible_length
from bot.chat.pictures import TableWords, draw_table
from bot.chat.screens import story
from bot.chat.screens.cards import card_names, table_cards, trump_line
from bot.chat.screens.links import Links
from bot.chat.screens.names import NAME_LIMIT, TEAM_MARKS, VARIANT_WORDS, plain_names, seat_names, variant_name
from bot.chat.screens.result import headline, verdict, winners
from bot.engine import Action, View
from bot.i18n import Words
from bot.i18n.cards import rank_letters
from bot.tables import Presence, Status, TableView


class Layout(Enum):
    FULL = auto()
    # Under a picture, on one phone screen with it: what the picture shows too is folded away.
    CAPTION = auto()
    # A hand inside the group, where the table stands right above it.
    ASIDE = auto()


# For the group, and for a player.
_STORY_LINES = {Layout.FULL: (5, 12), Layout.CAPTION: (3, 5), Layout.ASIDE: (2, 2)}


def group_table(t: Words, scene: TableView, links: Links, picture: bool, hurried: Sequence[int] = ()) -> Content:
    keyboard: list[list[Button]] = []
    if scene.status is Status.PLAYING:
        keyboard = [
            [
                button(t("📥 Take"), Verb.MOVE, scene.id, *scene.seen, Action.TAKE),
                button(t("✅ Pass"), Verb.MOVE, scene.id, *scene.seen, Action.PASS),
            ],
            [
                button(t("🃏 My cards"), Verb.MY_CARDS, scene.id, style="primary"),
                Button(t("💬 Play in private"), url=links.hand(scene.id)),
            ],
        ]
        if any(seat.presence is Presence.AWAY for seat in scene.seats):
            keyboard.append([button(t("🙋 I'm back"), Verb.COME_BACK, scene.id)])
    text = table_text(t, scene, Layout.CAPTION if picture else Layout.FULL, hurried=hurried)
    return Content(text, keyboard, table_picture(t, scene) if picture else None)


def table_text(
    t: Words, scene: TableView, layout: Layout, footer: str = "", hurried: Sequence[int] = (), prompt: str = ""
) -> str:
    """`prompt` replaces the line that says whose move it is. To fit, first the story shrinks, then the names."""
    view = scene.view
    assert view
    lines = _STORY_LINES[layout][scene.viewer is not None]
    for story_lines, name_limit, extra in ((lines, NAME_LIMIT, footer), (2, 12, footer), (0, 6, footer), (0, 6, "")):
        names = seat_names(t, scene.seats, name_limit)
        status = f"👉 <b>{prompt}</b>" if prompt else _status(t, scene, view, names, hurried)
        told = story.latest(t, view, names, scene.timeouts, story_lines)
        text = _text(t, scene, view, layout, names, told, "" if view.result else extra, status)
        if layout is Layout.FULL or visible_length(text) <= CAPTION_LIMIT:
            break
    return text


def table_picture(t: Words, scene: TableView) -> Picture:
    view = scene.view
    assert view
    names = plain_names(t, scene.seats)
    said = TableWords(
        names=tuple(
            name if seat.presence is Presence.HERE else f"🚪 {name}"
            for name, seat in zip(names, scene.seats, strict=True)
        ),
        roles=tuple(_drawn_role(*_role(t, view, seat)) for seat in range(view.players)),
        letters=rank_letters(t),
        stock=t("Stock"),
        no_trumps=t("No trumps"),
        banner=verdict(t, view, names) if view.result else "",
        winners=tuple(winners(scene)),
    )
    return Picture((scene.seen, said), partial(draw_table, view, said))


def _text(
    t: Words, scene: TableView, view: View, layout: Layout, names: list[str], told: list[str], footer: str, status: str
) -> str:
    now = [
        trump_line(t, view) if not view.result else "",
        t("Table: {cards}", cards=table_cards(t, view)) if view.bout.table else "",
        t("Shown: {cards}", cards=card_names(t, view.bout.shown)) if view.bout.shown else "",
        status,
    ]
    if layout is Layout.ASIDE:
        return paragraphs([quote(told), footer, *now])
    title = f"<b>{variant_name(t, scene.variant)}</b>"
    if scene.variant not in VARIANT_WORDS:
        title += " · /rules"
    if scene.setup.timer:
        title += " · " + t("⏱ {n} s a move", n=scene.setup.timer)
    seats = [_seat_line(t, scene, view, seat, name) for seat, name in enumerate(names)]
    seal = f"{t('Deck fingerprint')} 🔒 <code>{scene.deck_hash}</code>"
    if layout is Layout.CAPTION and view.result:
        # The result follows as a message of its own, and the picture should stay in sight above it.
        return paragraphs([status, quote([title, *told, *seats, seal], folded=True)])
    if layout is Layout.CAPTION:
        return paragraphs(
            [title, quote([*seats, seal], folded=True), *(f"<i>{line}</i>" for line in told), footer, *now]
        )
    return paragraphs([title, seal], seats, quote(told), footer, now)


def _seat_line(t: Words, scene: TableView, view: View, seat: int, name: str) -> str:
    icon, role = _role(t, view, seat)
    team = TEAM_MARKS[view.rules.team(seat)] if view.rules.teams else ""
    facts = [t.plural("{n} card", "{n} cards", view.counts[seat]) if seat not in view.out else "", role]
    if scene.seats[seat].presence is not Presence.HERE:
        facts.append(t("🤖 plays the seat"))
    name = f"<b>{name}</b>" if seat == scene.viewer else name
    return f"{icon}{team} {name} — {', '.join(filter(None, facts))}"


def _role(t: Words, view: View, seat: int) -> tuple[str, str]:
    bout = view.bout
    if view.result and seat in view.result.fools:
        return "🤡", t("fool")
    if seat in view.out:
        return "🏁", t("out")
    if view.result:
        return "🤝", ""
    if seat == bout.defender:
        return ("📥", t("takes")) if bout.taking else ("🛡", t("defends"))
    icon = "⚔️" if seat == bout.attacker else "👀"
    if seat in bout.passed:
        return icon, t("passed")
    if seat == bout.attacker:
        return icon, t("attacks")
    return icon, t("throws in") if seat in view.throwers and bout.table else ""


def _drawn_role(icon: str, role: str) -> str:
    """The defender should be found without reading."""
    return f"{icon} {role}" if icon in ("🛡", "📥") else role


def _status(t: Words, scene: TableView, view: View, names: Sequence[str], hurried: Sequence[int]) -> str:
    if view.result:
        return headline(t, view, names)
    if scene.status is not Status.PLAYING:
        return closed_line(t, scene)
    if scene.viewer is not None and not scene.seats[scene.viewer].attended:
        return t("🤖 Your time ran out twice, so a computer is playing your cards.")
    if view.seat in view.waiting:
        return f"👉 <b>{_prompt(t, view)}</b>"
    waiting = ", ".join(names[seat] + (" ⏰" if seat in hurried else "") for seat in view.waiting)
    line = t("⏳ Waiting for {names}", names=waiting)
    if view.seat in view.out:
        return f"{line}\n{t('🏁 You are out. The result will appear here.')}"
    return f"{line}\n{t('You may throw in now.')}" if view.legal else line


def _prompt(t: Words, view: View) -> str:
    bout = view.bout
    if not bout.table:
        return t("Your lead")
    if view.seat == bout.defender and bout.unbeaten:
        actions, attacks = {move.action for move in view.legal}, card_names(t, bout.unbeaten)
        transfers = actions & {Action.TRANSFER, Action.SHOW}
        if Action.BEAT not in actions:
            return t("Transfer or take") if transfers else t("Nothing to beat it with: take")
        if transfers:
            return t("Beat {cards}, transfer or take", cards=attacks)
        return t("Beat {cards} or take", cards=attacks)
    if len(view.legal) == 1:
        return t("Nothing to throw in: you pass")
    if view.seat == bout.defender:
        return t("Throw in to yourself, or say done")
    return t("Throw in more, or pass") if bout.taking else t("Throw in, or say done")


def closed_line(t: Words, scene: TableView) -> str:
    if scene.status is Status.EXPIRED:
        return t("💤 Nobody played for a long time, so this table is closed. /new opens another.")
    return t("🛑 This table is closed. /new opens another.")
