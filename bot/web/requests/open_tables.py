"""The open tables, the games on show, and being called when somebody comes."""

from functools import partial

from bot.common.events import Changed
from bot.community.open_tables import CALLED, UNSEATED, Filter
from bot.services import Services
from bot.web.client import Clients, Json
from bot.web.decoding import Number, Text
from bot.web.frames.open_tables import table_line
from bot.web.request import Request
from bot.wording.open_tables import call_promise, here_line


def follow_calls(services: Services, clients: Clients) -> None:
    """Sends `somebody_came` and `unseated` to the apps of the person concerned."""

    def tell(kind: str, event: Changed) -> None:
        for client in clients:
            if client.person.id == event.id:
                client.send({"type": kind})

    services.events.subscribe(CALLED, partial(tell, "somebody_came"))
    services.events.subscribe(UNSEATED, partial(tell, "unseated"))


async def open_tables(request: Request, variant: Text = "", seats: Number = 0, page: Number = 0) -> Json:
    """Until `close_list`, what changes comes as `open_tables` frames."""
    awaits_call = await request.services.open_tables.awaits_call(request.person)
    shown = await request.parts.lists.watch(request.client, Filter(variant, seats, page))
    return {"list": shown, "awaits_call": awaits_call, "promise": call_promise(request.t)}


async def here(request: Request) -> Json:
    return {"here": here_line(request.t, await request.services.crowd.others(request.person))}


async def close_list(request: Request) -> None:
    request.parts.lists.remove(request.client)


async def join_open(request: Request) -> Json:
    await request.services.open_tables.join(*request.at_table)
    return await joined_table(request)


async def joined_table(request: Request) -> Json:
    return {"table": request.table_id}


async def on_show(request: Request) -> Json:
    return {"games": [table_line(request.t, game) for game in await request.services.open_tables.on_show()]}


async def call_me(request: Request, wanted: bool) -> Json:
    await request.services.open_tables.ask_for_call(request.actor, wanted)
    return await promise(request)


async def promise(request: Request) -> Json:
    return {"promise": call_promise(request.t)}
