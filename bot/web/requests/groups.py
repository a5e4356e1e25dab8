"""A person's groups, and the page of each."""

from bot.community.cups import LARGEST_TABLE, CupView
from bot.community.ratings import Board
from bot.i18n import Words
from bot.i18n.lengths import clip
from bot.tables import Actor, Group, Offer, Status, TableView, why_no_room
from bot.web.client import Json
from bot.web.decoding import Number
from bot.web.members import member_actor
from bot.web.request import Request
from bot.wording import cup_times, cups, seasons
from bot.wording.boards import board_names, score_text
from bot.wording.cup_formats import format_title
from bot.wording.names import plain_names
from bot.wording.options import title
from bot.wording.queue import table_name

_BEST_SHOWN = 3
_TITLE_LIMIT = 60


async def groups(request: Request) -> Json:
    return {"groups": await group_lines(request)}


async def group_lines(request: Request) -> list[Json]:
    """Names alone: what goes on in a group is told only once Telegram has confirmed the person."""
    listed = await request.services.groups.of_person(request.person)
    return [{"group": one.id, "title": _title(request.t, one)} for one in listed]


async def group(request: Request, group: Number) -> Json:
    t, services, person = request.t, request.services, request.person
    actor, found = await _member(request, group)
    await services.groups.note_request(found, found.title, person)
    request.parts.groups.watch(request.client, found.id)
    topic = await services.groups.usual_topic(found)
    tables = sorted(await services.views.of_group(found), key=lambda table: (table.topic, table.number))
    open_cups, season = await services.cups.of_group(actor), await services.seasons.view(actor)
    board = await services.ratings.top(Board.GROUP, found, person)
    names, best = board_names(t, board), board.lines[:_BEST_SHOWN]
    faces = await services.faces.avatars([line.person_id for line in best])
    can = {
        "group_table": why_no_room([table for table in tables if table.topic == topic], person) is None,
        "cup_new": services.cups.in_group(found, topic, under_way=True) is None,
    }
    return {
        "title": _title(t, found),
        "cups": [_cup_line(t, view) for view in open_cups],
        "tables": [_table_line(t, table.view(person), len(tables) > 1) for table in tables],
        "cup_tables": [line for view in open_cups for line in _running_tables(t, view)],
        "can": [action for action, allowed in can.items() if allowed],
        "season": {"title": seasons.season_title(t, season.period), "detail": seasons.summary(t, season)},
        "best": [
            {
                "place": line.place,
                "name": names[line.person_id],
                "score": score_text(board.board, line),
                "games": line.games,
                "face": faces[line.person_id],
                "own": line == board.own,
            }
            for line in best
        ],
    }


async def new_table(request: Request, group: Number) -> Json:
    """As /new does, in the group's chat."""
    services, (actor, found) = request.services, await _member(request, group)
    await services.people.settle_language(found, request.t.language)
    return {"table": await services.lobbies.open(actor, None, await services.groups.usual_topic(found))}


async def _member(request: Request, group_id: int) -> tuple[Actor, Group]:
    actor = await member_actor(request, await request.services.people.group_by_id(group_id))
    assert actor.group
    return actor, actor.group


def _title(t: Words, group: Group) -> str:
    return clip(group.title, _TITLE_LIMIT) or t("Group")


def _cup_line(t: Words, view: CupView) -> Json:
    return {
        "cup": view.id,
        "title": f"{format_title(t, view.format)} · {title(t, view.settings.options, LARGEST_TABLE)}",
        "when": cup_times.when(t, view) if view.status is Status.LOBBY else "",
        "stage": cups.stage(t, view),
        "may_join": view.may_join,
        "entered": view.viewer is not None and not view.may_join,
    }


def _running_tables(t: Words, view: CupView) -> list[Json]:
    names = cups.entrant_names(t, view)
    return [
        {"cup": view.id, "id": table.id, "text": cups.table_line(table, names), "own": table.id == view.own_table}
        for table in view.tables
        if not table.over
    ]


def _table_line(t: Words, view: TableView, among_others: bool) -> Json:
    rules, seated = title(t, view.options, len(view.seats)), view.viewer is not None
    if view.place_in_queue:
        state = t("you are number {n} in line", n=view.place_in_queue)
    elif view.status is Status.LOBBY:
        state = t("there is a seat") if Offer.JOIN in view.can and not seated else t("not dealt yet")
    else:
        state = t("you are playing") if seated else t("under way")
    return {
        "table": view.id,
        "title": f"{table_name(t, view)} · {rules}" if among_others else rules,
        "who": ", ".join(plain_names(t, view.seats)),
        "state": state,
        "own": seated or view.place_in_queue > 0,
    }
