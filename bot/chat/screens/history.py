"""/games and /leave: lists of tables, and a finished game round by round."""

from collections.abc import Sequence

from bot.chat.content import TEXT_LIMIT, Button, Content, Row, Verb, button, clip, paragraphs, visible_length
from bot.chat.screens.games import face_of
from bot.chat.screens.names import NAME_LIMIT, plain_names, seat_names, variant_name
from bot.chat.screens.result import headline
from bot.chat.screens.stats import day
from bot.i18n import Words
from bot.tables import Outcome, PastGame, Status, TableView
from bot.tables.archive import OpenRound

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


def replay_screen(t: Words, table: TableView, opened: OpenRound) -> Content:
    face, number, bouts = face_of(table.options), opened.number, opened.rounds
    # With long names, the longest bouts of eight players could outgrow a message.
    for name_limit in (NAME_LIMIT, 8):
        names = seat_names(t, table.seats, name_limit)
        text = paragraphs(
            face.replay(t, table, opened, names), headline(t, table, names) if number == bouts - 1 else ""
        )
        if visible_length(text) <= TEXT_LIMIT:
            break

    def step(label: str, to: int) -> Button:
        return (
            button(label, Verb.REPLAY_BOUT, table.id, to)
            if 0 <= to < bouts and to != number
            else button("·", Verb.NOTHING)
        )

    review = [button(t("🎓 Review"), Verb.REVIEW, table.id)] if face.has_review else []
    keyboard = [
        [step("⏮", 0), step("◀️", number - 1), step("▶️", number + 1), step("⏭", bouts - 1)],
        [*review, button(t("💾 Record"), Verb.RECORD, table.id)],
    ]
    return Content(text, keyboard)


def _table_rows(t: Words, tables: Sequence[TableView], verb: Verb) -> list[Row]:
    rows: list[Row] = []
    for table in tables[-_MOST_TABLES:]:
        others = [name for seat, name in enumerate(plain_names(t, table.seats)) if seat != table.viewer]
        own_move = table.game is not None and table.viewer in table.game.waiting
        icon = "🪑" if table.status is Status.LOBBY else "👉" if own_move else "⏳"
        label = " · ".join(filter(None, [f"{icon} {t(table.variant.name)}", clip(", ".join(others), 22)]))
        rows.append([button(f"{label} · #{table.id}", verb, table.id)])
    return rows
