"""/top: the leaderboards."""

from bot.chat.content import Button, Content, Row, Verb, button, paragraphs
from bot.chat.screens.names import as_text
from bot.chat.screens.result import signed
from bot.community.leaderboard import Board
from bot.community.rating import SETTLED_GAMES, START_RATING
from bot.i18n import Words, later
from bot.tables import Line, Page

# The title, and the label of its button.
_BOARDS = {
    Board.GROUP: (later("🏆 <b>The best in this group</b>"), later("This group")),
    Board.FOOLS: (later("🤡 <b>This group's greatest fools</b>"), later("Fools")),
    Board.EVERYONE: (later("🌍 <b>The best of all</b>"), later("Everyone")),
    Board.MONTH: (later("📅 <b>Most rating won this month</b>"), later("This month")),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def top_screen(t: Words, board: Board, page: Page, in_group: bool, asker: str | None, hidden: bool) -> Content:
    """`asker` is the name of the person whose place is shown; `hidden`, whether they stay off the global boards."""
    unlisted = page.own if hidden and board in (Board.EVERYONE, Board.MONTH) else None
    lines = [_line(t, board, line, own=line == page.own) for line in page.lines]
    if page.own and page.own not in page.lines and not unlisted:
        own = ["⋯", _line(t, board, page.own, own=True)]
        lines = lines + own if page.lines and page.own.place >= page.lines[0].place else own[::-1] + lines
    shown = [*page.lines, *([page.own] if page.own else [])]
    notes = []
    if not page.lines:
        notes.append(t("Nobody is here yet. Games of two or more people count: /new opens a table."))
    elif asker and not page.own:
        absent = (
            later("{name}: never the fool here.") if board is Board.FOOLS else later("{name}: not on this board yet.")
        )
        notes.append(t(absent, name=as_text(t, asker)))
    if unlisted:
        said = {"name": as_text(t, unlisted.name), "n": unlisted.place, "facts": _facts(t, board, unlisted)}
        notes.append(t("{name} stays off this board, and would be number {n}: {facts}", **said))
    if board is Board.FOOLS and any(line.here.epaulettes for line in shown):
        notes.append(t("🎖 — epaulettes worn."))
    if board is not Board.FOOLS and shown:
        notes.append(t("🏆 — wins."))
    if board is not Board.FOOLS and any(line.overall_games < SETTLED_GAMES for line in shown):
        notes.append(t("? — provisional: fewer than {n} games.", n=SETTLED_GAMES))
    tabs = [
        button(f"• {t(label)} •" if other is board else t(label), Verb.TOP, other, 0)
        for other, (_, label) in _BOARDS.items()
    ]
    keyboard: list[Row] = [tabs[:2], tabs[2:]] if in_group else [tabs[2:]]
    if page.pages > 1:
        keyboard.insert(0, _pager(board, page))
    return Content(paragraphs(t(_BOARDS[board][0]), lines, notes), keyboard)


def _line(t: Words, board: Board, line: Line, own: bool) -> str:
    # A dash would run into the month's signed number.
    text = f"{as_text(t, line.name)}{':' if board is Board.MONTH else ' —'} {_facts(t, board, line)}"
    place = f"{line.place}." if board is Board.FOOLS else _MEDALS.get(line.place, f"{line.place}.")
    return f"{place} <b>{text}</b> 👈" if own else f"{place} {text}"


def _facts(t: Words, board: Board, line: Line) -> str:
    here = line.here
    if board is Board.FOOLS:
        times = t.plural("{fools} of {n} game", "{fools} of {n} games", here.games, fools=here.fools)
        return f"{times} · 🎖 {here.epaulettes}" if here.epaulettes else times
    score = signed(here.score) if board is Board.MONTH else str(START_RATING + line.overall_score)
    games = t.plural("{n} game", "{n} games", here.games)
    return f"{score}{'?' if line.overall_games < SETTLED_GAMES else ''} · {games} · 🏆 {here.wins}"


def _pager(board: Board, page: Page) -> list[Button]:
    return [
        button("‹", Verb.TOP, board, (page.number - 1) % page.pages),
        button(f"{page.number + 1} / {page.pages}", Verb.TOP, board, 0),
        button("›", Verb.TOP, board, (page.number + 1) % page.pages),
    ]
