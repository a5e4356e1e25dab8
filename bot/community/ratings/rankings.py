"""Reading one page of a leaderboard, with the asker's place."""

from collections.abc import Mapping
from itertools import compress
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, CompoundSelect, Select, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import aliased

from bot.common import clock
from bot.community.ratings.formulas import START_RATING
from bot.community.ratings.schema import ScoreCountRow, SkillRow, StandingRow
from bot.community.ratings.standings import EVERYONE, game_of, group_board, is_global, month_board, of_game
from bot.community.ratings.values import QUALIFYING_GAMES, SETTLED_GAMES, Board
from bot.community.ratings.view import Absence, BoardLine, BoardView
from bot.games import GAMES
from bot.model import Group, Person
from bot.storage.names import NAME_COLUMNS, public_name
from bot.storage.schema.people import PersonRow, SanctionRow

PAGE_SIZE = 10
_SHOWN_ANYWHERE = Board.EVERYONE, Board.MONTH
_Overall = aliased(StandingRow)
_SANCTIONED = SanctionRow.telegram_id == PersonRow.telegram_id


class _Ranked(NamedTuple):
    ids: list[int]
    number: int
    pages: int
    own_place: int | None


async def read_page(
    connection: AsyncConnection, board: Board, game: str, group: Group | None, asker: Person | None, number: int
) -> BoardView:
    """A group is ranked by its players' overall rating, and any other board by its own score."""
    key = _key(board, game, group)
    barred, needed = await _obstacles(connection, key, asker.id) if asker else (False, 0)
    asker_id = asker.id if asker and not (barred or needed) else None
    if is_global(key):
        ranked = await _rank_by_counts(connection, key, asker_id, number)
    else:
        ranked = await _rank_group(connection, key, asker_id, number, by_fools=board is Board.FOOLS)
    places = {asker_id: ranked.own_place} if asker_id and ranked.own_place else {}
    places |= {person_id: place for place, person_id in enumerate(ranked.ids, ranked.number * PAGE_SIZE + 1)}
    lines = await _lines(connection, key, places, by_gain=board is Board.MONTH, among_strangers=is_global(key))
    listed, own = tuple(lines[one] for one in ranked.ids if one in lines), lines.get(asker_id or 0)
    view = BoardView(board, game, is_global(key), listed, ranked.number, ranked.pages, games_needed=needed)
    if barred:
        return view._replace(absence=Absence.BARRED)
    if asker and not asker.listed and view.is_global:
        return view._replace(absence=Absence.UNLISTED, would_be=own)
    if needed:
        return view._replace(absence=Absence.TOO_FEW_GAMES)
    return view._replace(own=own, absence=Absence.NO_RESULT if asker and listed and not own else None)


async def read_among(
    connection: AsyncConnection, ids: CompoundSelect[Any], game: str, asker: Person, number: int
) -> BoardView:
    """The board of a person's friends: these people by their overall rating, named and listed as in a group."""
    key = of_game(EVERYONE, game)
    is_shown = PersonRow.telegram_id.is_not(None) & SanctionRow.barred.is_not(True)
    members = select(StandingRow.person_id).filter_by(board=key).where(StandingRow.person_id.in_(ids), is_shown)
    members = members.join(PersonRow).outerjoin(SanctionRow, _SANCTIONED)
    ranked = list(await connection.scalars(members.order_by(StandingRow.score.desc(), StandingRow.person_id.desc())))
    number, pages = _page_within(number, len(ranked))
    shown = ranked[number * PAGE_SIZE :][:PAGE_SIZE]
    places = {one: place for place, one in enumerate(ranked, 1) if one in shown or one == asker.id}
    lines = await _lines(connection, key, places, by_gain=False, among_strangers=False)
    own, listed = lines.get(asker.id), tuple(lines[one] for one in shown if one in lines)
    absence = Absence.BARRED if asker.barred else Absence.NO_RESULT if listed and not own else None
    return BoardView(Board.FRIENDS, game, False, listed, number, pages, own, absence)


async def filled_boards(
    connection: AsyncConnection, group: Group | None, friends: Select[int] | None
) -> frozenset[tuple[Board, str]]:
    """Those that list somebody, of the boards that are offered in a group, or else to a person with these friends."""
    lists = {(board, game): _has_anybody(_key(board, game, group)) for game in GAMES for board in _SHOWN_ANYWHERE}
    for game in GAMES:
        if group:
            lists[Board.GROUP, game] = _has_anybody(_key(Board.GROUP, game, group))
            lists[Board.FOOLS, game] = _has_anybody(_key(Board.GROUP, game, group), StandingRow.fools > 0)
        elif friends is not None:
            rated = select(StandingRow.person_id).filter_by(board=of_game(EVERYONE, game))
            lists[Board.FRIENDS, game] = rated.where(StandingRow.person_id.in_(friends.order_by(None))).exists()
    found = (await connection.execute(select(*lists.values()))).one()
    return frozenset(compress(lists, found))


def _has_anybody(board: str, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """The order keeps PostgreSQL to the index. For a plain EXISTS it reads through other boards, hoping for luck."""
    first = _members(board).where(*conditions).order_by(StandingRow.score, StandingRow.person_id).limit(1)
    return first.scalar_subquery().is_not(None)


def _key(board: Board, game: str, group: Group | None) -> str:
    keys = {Board.EVERYONE: EVERYONE, Board.MONTH: month_board(clock.now(), group.id if group else None)}
    return of_game(keys.get(board) or group_board(group.id if group else 0), game)


async def _obstacles(connection: AsyncConnection, board: str, asker_id: int) -> tuple[bool, int]:
    """Whether the asker is barred, and how many more real games the board asks of them."""
    skill = (SkillRow.person_id == PersonRow.id) & (SkillRow.game == game_of(board))
    facts = select(SanctionRow.barred, SkillRow.real_games).select_from(PersonRow).where(PersonRow.id == asker_id)
    row = (await connection.execute(facts.outerjoin(SanctionRow, _SANCTIONED).outerjoin(SkillRow, skill))).one()
    return bool(row.barred), max(0, QUALIFYING_GAMES - (row.real_games or 0)) if is_global(board) else 0


async def _rank_by_counts(connection: AsyncConnection, board: str, asker_id: int | None, number: int) -> _Ranked:
    """Finds places from the stored number of people with each score, so it scans only those who tie."""
    scores = select(ScoreCountRow.score, ScoreCountRow.people).filter_by(board=board)
    counts = (await connection.execute(scores.order_by(ScoreCountRow.score.desc()))).all()
    members = _members(board)
    number, pages = _page_within(number, sum(people for _, people in counts))
    ids: list[int] = []
    skip = number * PAGE_SIZE
    for score, people in counts:
        if skip < people:
            ranked = members.order_by(StandingRow.score.desc(), StandingRow.person_id.desc())
            ids = list(await connection.scalars(ranked.where(StandingRow.score <= score).offset(skip).limit(PAGE_SIZE)))
            break
        skip -= people
    own = await connection.scalar(select(StandingRow.score).filter_by(board=board, person_id=asker_id or 0))
    if own is None:
        return _Ranked(ids, number, pages, None)
    tied = await _count(connection, members.where(StandingRow.score == own, StandingRow.person_id > asker_id))
    return _Ranked(ids, number, pages, sum(people for score, people in counts if score > own) + tied + 1)


async def _rank_group(
    connection: AsyncConnection, board: str, asker_id: int | None, number: int, by_fools: bool
) -> _Ranked:
    members = _members(board)
    order: list[Any]
    if by_fools:
        members, order = members.where(StandingRow.fools > 0), [StandingRow.fools, StandingRow.epaulettes]
    elif ":month:" in board:
        order = [StandingRow.score]
    else:
        skill = select(SkillRow.mu).where(SkillRow.person_id == StandingRow.person_id, SkillRow.game == game_of(board))
        order = [skill.correlate(StandingRow).scalar_subquery()]
    order.append(StandingRow.person_id)
    number, pages = _page_within(number, await _count(connection, members))
    ranked = members.order_by(*(key.desc() for key in order)).offset(number * PAGE_SIZE).limit(PAGE_SIZE)
    ids = list(await connection.scalars(ranked))
    own = members.with_only_columns(*order).where(StandingRow.person_id == (asker_id or 0))
    if (keys := (await connection.execute(own)).first()) is None:
        return _Ranked(ids, number, pages, None)
    return _Ranked(ids, number, pages, await _count(connection, members.where(tuple_(*order) > tuple_(*keys))) + 1)


def _members(board: str) -> Select[int]:
    return select(StandingRow.person_id).filter_by(board=board, listed=True)


def _page_within(number: int, people: int) -> tuple[int, int]:
    pages = max(1, -(-people // PAGE_SIZE))
    return min(max(number, 0), pages - 1), pages


async def _count(connection: AsyncConnection, members: Select[int]) -> int:
    return await connection.scalar(members.with_only_columns(func.count(), maintain_column_froms=True)) or 0


async def _lines(
    connection: AsyncConnection, board: str, places: Mapping[int, int], by_gain: bool, among_strangers: bool
) -> dict[int, BoardLine]:
    ids, overall = list(places), of_game(EVERYONE, game_of(board))
    totals = (_Overall.score.label("all_score"), _Overall.games.label("all_games"))
    statement = (
        select(StandingRow, *NAME_COLUMNS, *totals)
        .join(PersonRow, PersonRow.id == StandingRow.person_id)
        .join(_Overall, (_Overall.board == overall) & (_Overall.person_id == StandingRow.person_id))
        .where(StandingRow.board == board, StandingRow.person_id.in_(ids), _Overall.person_id.in_(ids))
    )
    lines = {}
    for row in await connection.execute(statement):
        who = (places[row.person_id], row.person_id, public_name(row, among_strangers))
        # A gain is exact, however few the games.
        score, provisional = row.score, False
        if not by_gain:
            score, provisional = START_RATING + row.all_score, row.all_games < SETTLED_GAMES
        lines[row.person_id] = BoardLine(*who, score, provisional, row.games, row.wins, row.fools, row.epaulettes)
    return lines
