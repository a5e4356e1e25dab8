"""Opening a table, and everything done at one."""

from collections.abc import Awaitable, Callable

from bot.community.matches import SEARCHABLE
from bot.games import VARIANTS, NotationError, parse_card
from bot.tables import PHRASES, Actor, RefusedError, Why
from bot.web import guests
from bot.web.client import Json
from bot.web.decoding import BadRequestError, Number, Text
from bot.web.request import Handler, Request
from bot.wording.names import plain_names
from bot.wording.result import cost_of_resigning

_STORY_LINES = 30


async def open_table(request: Request, code: Text = "") -> None:
    services, (_, table_id) = request.services, request.at_table
    table = await services.views.get(table_id)
    admission = await services.watching.admit(request.person, table, code, request.parts.telegram.is_member)
    # Only somebody who is stored can be turned away when the group bans them.
    await guests.store(services.people, request.client)
    request.parts.feed.watch(request.client, table, admission, await services.views.sequel_of(table))
    request.parts.calls.note_shown(request.client, table)


async def close_table(request: Request) -> None:
    request.parts.watches.remove(request.client)
    request.parts.calls.note_shown(request.client, None)


async def move(request: Request, move: Text, version: Number) -> None:
    await request.services.seats.play(*request.at_table, move, version)


async def why_not(request: Request, card: Text, move: Text = "") -> Json:
    """For a card that was tapped, or dropped where `move` would take it."""
    game = (await request.view()).game
    if game is None or game.seat is None:
        raise RefusedError(Why.NOT_SEATED)
    try:
        tapped = parse_card(card)
        return {"why": game.why_not(request.t, move) if move else game.why_not_card(request.t, tapped)}
    except NotationError as error:
        raise BadRequestError(str(error)) from None


async def resign_cost(request: Request) -> Json:
    return {"text": cost_of_resigning(request.t, await request.view())}


async def solo(request: Request, pool: Text = "") -> Json:
    """With a `pool`, in the variant that is played there."""
    if pool and pool not in SEARCHABLE:
        raise RefusedError(Why.NO_SUCH_CHOICE)
    variant = VARIANTS[SEARCHABLE[pool].variant] if pool else None
    return {"table": await request.services.lobbies.solo(request.actor, variant, tapped=True)}


async def new(request: Request) -> Json:
    return {"table": await request.services.lobbies.open(request.actor, None, tapped=True)}


async def rematch(request: Request) -> Json:
    return {"table": await request.services.lobbies.rematch(*request.at_table)}


async def newest_table(request: Request) -> Json:
    if not (tables := await request.services.views.of_person(request.person)):
        raise RefusedError(Why.NO_SUCH_TABLE)
    return {"table": max(table.id for table in tables)}


async def rematch_table(request: Request) -> Json:
    sequel = await request.services.views.sequel_of(await request.table())
    return {"table": sequel.id} if sequel else await newest_table(request)


def command(find: Callable[[Request], Callable[[Actor, int], Awaitable[object]]]) -> Handler:
    """The handler for a command that needs only the table."""

    async def handle(request: Request) -> None:
        await find(request)(*request.at_table)

    return handle


async def join(request: Request, code: Text = "") -> None:
    await request.services.lobbies.join(*request.at_table, code)


async def join_larger(request: Request, code: Text = "") -> None:
    await request.services.lobbies.join(*request.at_table, code, enlarge=True)


async def choose(request: Request, key: Text, value: object = None) -> None:
    await request.services.lobbies.choose(*request.at_table, key, value)


async def phrases(request: Request) -> Json:
    listed = [{"key": key, "text": request.t(text)} for key, text in PHRASES.items()]
    return {"phrases": listed, "muted": request.person.preferences.muted}


async def say(request: Request, phrase: Text) -> None:
    await request.services.talk.say(*request.at_table, phrase)


async def cheer(request: Request, phrase: Text) -> None:
    await request.services.cheers.cheer(*request.at_table, phrase)


async def story(request: Request) -> Json:
    view = await request.view(as_spectator=True)
    if view.game is None:
        raise RefusedError(Why.NOT_DEALT)
    lines = view.game.story(request.t, plain_names(request.t, view.seats), view.timeouts, _STORY_LINES)
    return {"lines": lines}


async def deal(request: Request) -> Json:
    view = await request.services.views.deal_of(*request.at_table)
    return {"hash": view.deal_hash, "proof": view.proof}
