"""The end of a game: the fool, the order, the ratings and the opened deck."""

from collections.abc import Sequence

from bot.chat.content import CAPTION_LIMIT, Content, Picture, Row, Verb, button, paragraphs, quote, visible_length
from bot.chat.screens.games import face_of
from bot.chat.screens.names import NAME_LIMIT, seat_names, team_mark
from bot.i18n import Words
from bot.tables import Kind, Outcome, TableView

_ICONS = {Outcome.FOOL: "🤡", Outcome.WIN: "🏆"}


def verdict(t: Words, table: TableView, names: Sequence[str]) -> str:
    fools = ", ".join(names[seat] for seat in table.fools)
    if not fools:
        return t("A draw: nobody is the fool")
    return t("The fool: {name}", name=fools) if len(table.fools) == 1 else t("The fools: {names}", names=fools)


def headline(t: Words, table: TableView, names: Sequence[str]) -> str:
    line = f"{'🤡' if table.fools else '🤝'} <b>{verdict(t, table, names)}</b>"
    return paragraphs([line, *face_of(table.options).epilogue(t, table, names)])


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def result_screen(t: Words, table: TableView, picture: Picture | None = None) -> Content:
    review = [button(t("🎓 Review"), Verb.REVIEW, table.id)] if face_of(table.options).has_review else []
    keyboard: list[Row] = [[*review, button(t("🎞 Replay"), Verb.REPLAY, table.id)]]
    if not table.kind.arranged:
        keyboard.insert(0, [button(t("🔁 Rematch"), Verb.REMATCH, table.id, style="primary")])
    if table.kind is Kind.SOLO:
        keyboard.append([button(t("🤖 Choose an opponent"), Verb.SETTINGS, "solo")])
    for story_lines, name_limit in ((3 if picture else 8, NAME_LIMIT), (0, 12), (0, 6)):
        text = _text(t, table, story_lines if table.viewer is not None else 0, name_limit)
        if not picture or visible_length(text) <= CAPTION_LIMIT:
            break
    return Content(text, keyboard, picture)


def _text(t: Words, table: TableView, story_lines: int, name_limit: int) -> str:
    assert table.game
    names = seat_names(t, table.seats, name_limit)
    proof = [
        t("🔓 Salt and deck (/help says how to check them):"),
        f"<code>{table.proof}</code>",
        f"🔒 <code>{table.deal_hash}</code>",
    ]
    return paragraphs(
        quote(table.game.story(t, names, table.timeouts, story_lines)),
        headline(t, table, names),
        _order(table, names),
        t("<i>🚪 Leaving counts as a loss.</i>") if any(place.left for place in table.places) else "",
        quote(proof, folded=True),
    )


def _order(table: TableView, names: Sequence[str]) -> list[str]:
    lines = []
    for place in table.places:
        icon = "🚪" if place.left else _ICONS.get(place.outcome, "🏁")
        line = f"{icon}{team_mark(table.seats[place.seat])} {names[place.seat]}"
        if place.rating is not None:
            line += f" — {place.rating} ({signed(place.rating_change or 0)})"
        lines.append(line)
    return lines
