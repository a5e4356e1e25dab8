"""/games and /leave: lists of tables, and a finished game bout by bout."""

from collections.abc import Sequence

from bot.chat.content import TEXT_LIMIT, Button, Content, Row, Verb, button, clip, paragraphs, quote, visible_length
from bot.chat.screens import story
from bot.chat.screens.cards import card_names, in_hand_order, trump_line
from bot.chat.screens.names import NAME_LIMIT, plain_names, seat_names, variant_name
from bot.chat.screens.result import headline
from bot.chat.screens.stats import day
from bot.i18n import Words
from bot.tables import Outcome, PastGame, Status, TableView
from bot.tables.archive import OpenBout

_ICONS = {Outcome.WIN: "🏆", Outcome.FOOL: "🤡", Outcome.DRAW: "🤝", Outcome.SAFE: "🏁"}
# With the finished games and the pager, this stays within a keyboard's 100 buttons.
_MOST_TABLES = 80


def games_screen(t: Words, tables: Sequence[TableView], past: Sequence[PastGame], page: int, more: bool) -> Content:
    if not tables and not past:
        return Content(t("No games yet. /new opens a table, and /solo in private deals against the computer."))
    rows = _table_rows(t, tables, Verb.OPEN_TABLE)
    for game in past:
        icon = f"{_ICONS[game.outcome]} " if game.outcome else ""
        label = f"{icon}{day(game.finished_at)} · {variant_name(t, game.variant)}"
        mark = f"🤡 {clip(game.fool, 12)}" if game.fool else f"#{game.table_id}"
        rows.append([button(f"{label} · {mark}", Verb.REPLAY, game.table_id)])
    pager = [button(t("‹ Newer"), Verb.GAMES, page - 1)] if page else []
    pager += [button(t("Older ›"), Verb.GAMES, page + 1)] if more else []
    lines = [
        t.plural("▶️ {n} open game: tap to return to it.", "▶️ {n} open games: tap one to return to it.", len(tables))
        if tables
        else "",
        t("🎞 Finished games: tap one to see it with all hands open.") if past else "",
    ]
    return Content(paragraphs(t("🗂 <b>Games</b>"), lines), [*rows, pager] if pager else rows)


def leave_question(t: Words, tables: Sequence[TableView]) -> Content:
    return Content(
        t("Which table do you leave? A game that has begun counts as a loss."), _table_rows(t, tables, Verb.LEAVE)
    )


def replay_screen(t: Words, scene: TableView, bout: OpenBout) -> Content:
    assert scene.view
    number, bouts = bout.views[0].bout.number, scene.view.bout.number
    # With long names, the longest bouts of eight players could outgrow a message.
    for name_limit in (NAME_LIMIT, 8):
        text = _bout_text(t, scene, bout, seat_names(t, scene.seats, name_limit))
        if visible_length(text) <= TEXT_LIMIT:
            break

    def step(label: str, to: int) -> Button:
        return (
            button(label, Verb.REPLAY_BOUT, scene.id, to)
            if 0 <= to < bouts and to != number
            else button("·", Verb.NOTHING)
        )

    keyboard = [
        [step("⏮", 0), step("◀️", number - 1), step("▶️", number + 1), step("⏭", bouts - 1)],
        [button(t("🎓 Review"), Verb.REVIEW, scene.id), button(t("💾 Record"), Verb.RECORD, scene.id)],
    ]
    return Content(text, keyboard)


def _bout_text(t: Words, scene: TableView, bout: OpenBout, names: Sequence[str]) -> str:
    final, first = scene.view, bout.views[0]
    assert final
    number, bouts = first.bout.number, final.bout.number
    icons = dict.fromkeys(first.out, "🏁") | {first.bout.attacker: "⚔️", first.bout.defender: "🛡"}
    hands = [
        f"{icons.get(seat, '👀')} {names[seat]}: {card_names(t, in_hand_order(view, view.hand)) or t('out')}"
        for seat, view in enumerate(bout.views)
    ]
    told = ([] if number else [story.first_lead(t, first, names)]) + story.tell(t, bout.events, names)
    title = t("🎞 <b>Bout {n} of {bouts}</b>", n=number + 1, bouts=bouts)
    return paragraphs(
        [f"{title} · {variant_name(t, scene.variant)}", trump_line(t, first)],
        hands,
        quote(told),
        headline(t, final, names) if number == bouts - 1 else "",
    )


def _table_rows(t: Words, tables: Sequence[TableView], verb: Verb) -> list[Row]:
    rows: list[Row] = []
    for scene in tables[-_MOST_TABLES:]:
        others = [name for seat, name in enumerate(plain_names(t, scene.seats)) if seat != scene.viewer]
        own_move = scene.view is not None and scene.viewer in scene.view.waiting
        icon = "🪑" if scene.status is Status.LOBBY else "👉" if own_move else "⏳"
        label = " · ".join(filter(None, [f"{icon} {variant_name(t, scene.variant)}", clip(", ".join(others), 22)]))
        rows.append([button(f"{label} · #{scene.id}", verb, scene.id)])
    return rows
