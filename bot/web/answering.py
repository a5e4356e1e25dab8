"""Runs a request's handler, and turns whatever comes of it into `done` or `refused`."""

import contextlib
import logging

from msgspec import UNSET, structs

from bot.games import RulesError
from bot.tables import AlreadyHandledError, RefusedError, RequestKey, StorageError, Why, count_refusal, refusal_text
from bot.web import guests
from bot.web.client import Client, Json
from bot.web.decoding import BadRequestError, Envelope, arguments_reader
from bot.web.request import AppParts, Request
from bot.web.routes import HANDLERS, REPEATED, SLOW, UNPROMPTED

log = logging.getLogger(__name__)

_ARGUMENT_READERS = {kind: arguments_reader(handler) for kind, handler in HANDLERS.items()}


def refusal(frame: Envelope, why: str) -> Json:
    table = {"table": frame.table} if type(frame.table) is int else {}
    return {"type": "refused", "id": None if frame.id is UNSET else frame.id, **table, "why": why}


async def answer(parts: AppParts, client: Client, frame: Envelope, text: str) -> None:
    """`frame` has been read from `text`."""
    try:
        async with contextlib.nullcontext() if frame.type in SLOW else client.turn:
            details = await _handle(parts, client, frame, text)
        if frame.id is not UNSET:
            # The table goes first, so that the page never shows the state before a move that it was told is done.
            parts.feed.flush(client)
            client.send({**(details or {}), "type": "done", "id": frame.id})
    except (RefusedError, RulesError) as error:
        count_refusal(error)
        client.send(refusal(frame, refusal_text(client.t, error)))
    except BadRequestError as error:
        client.send(refusal(frame, str(error)))
    except StorageError as error:
        log.warning("person %d: an app's request was not stored: %s", client.person.id, error)
        client.send(refusal(frame, client.t("I could not save that. Please try again.")))
    except Exception:
        log.exception("person %d: an app's request failed", client.person.id)
        client.send(refusal(frame, client.t("Something went wrong. Please try again.")))
    finally:
        client.unanswered -= 1


async def _handle(parts: AppParts, client: Client, frame: Envelope, text: str) -> Json | None:
    if frame.type not in HANDLERS:
        raise BadRequestError(f"unknown type {frame.type[:30]!a}")
    *arguments, table_id = structs.astuple(_ARGUMENT_READERS[frame.type](text))
    if client.is_guest:
        # Storing a newcomer is a write, and a crowd of those would keep running games from the database.
        if frame.type not in UNPROMPTED and parts.services.views.overloaded():
            raise RefusedError(Why.OVERLOADED)
        await (guests.recognise if frame.type in UNPROMPTED else guests.store)(parts.services.people, client)
    key = None if frame.id is UNSET else RequestKey(f"app:{client.person.id}:{frame.id}")
    request = Request(parts, client, key, table_id)
    try:
        return await HANDLERS[frame.type](request, *arguments)
    except AlreadyHandledError:
        pass
    except (RefusedError, RulesError):
        # The page repeats a request whose answer was lost. If the first try took effect, the second is now illegal.
        if not (key and await parts.services.was_handled(key)):
            raise
    return await REPEATED[frame.type](request) if frame.type in REPEATED else None
