"""The way in for every request: the spam limit, who is asking, and the words for whatever goes wrong."""

import inspect
import logging
import time
from collections.abc import Container, Coroutine
from functools import cache
from typing import Any

from bot.chat.content import Answer, Content, Verb
from bot.chat.handlers import guide, routes
from bot.chat.handlers.context import ChatParts, Context, DeclinedError, R, TapContext, TapHandler, bad_button
from bot.chat.intake.updates import Access, Command, Request, Tap, Upgrade
from bot.chat.sending.pacing import Bucket
from bot.games import RulesError
from bot.i18n import Words, words
from bot.recent import Recent
from bot.tables import AlreadyHandledError, RefusedError, RequestKey, StorageError, refusal_text
from bot.tasks import Tasks, insist

log = logging.getLogger(__name__)

# (a second, at once), for each person. A command's reply spends the chat's few messages, so it gets fewer.
TAP_LIMIT = (4.0, 20)
COMMAND_LIMIT = (0.5, 10)
# A tap that has queued this long behind a database that hangs would get its own refusal too late to be shown.
QUEUE_SECONDS = 3
_EXPECTED = (RefusedError, RulesError, DeclinedError, StorageError, AlreadyHandledError)


class Router:
    def __init__(self, chat: ChatParts, tasks: Tasks, scale: float, handled: Container[RequestKey]) -> None:
        """`handled` holds the last receipts from before the start."""
        self._handled = handled
        self._chat = chat
        self._people = chat.services.people
        self._tasks = tasks
        self._scale = scale
        self._allowances: Recent[tuple[type, int], Bucket] = Recent(20_000)
        self._database_failed_at = float("-inf")

    async def handle(self, request: Request, receipt: RequestKey) -> None:
        match request:
            # Back after a crash. Checked anew, a move that counted would be told that its card is gone.
            case Tap() if receipt in self._handled:
                self._chat.replies.answer(request.id, Answer())
            case Command() if receipt in self._handled:
                pass
            case Tap():
                await self._start(request.data.partition(":")[0] in routes.SLOW_TAPS, self._tap(request, receipt))
            case Command():
                await self._start(request.argument.startswith(routes.SLOW_LINK), self._command(request, receipt))
            # Nobody can be asked to send this again, so it waits for the database.
            case Upgrade(place, new_chat_id):
                await insist(lambda: self._people.move_group(place.chat_id, new_chat_id), StorageError)
            case Access():
                try:
                    await self._access(request)
                except StorageError as error:
                    # The next message to that chat, or from it, tells the same.
                    log.warning("A change of the bot's rights was not stored: %s", error)

    async def _start(self, slow: bool, work: Coroutine[Any, Any, None]) -> None:
        if slow:
            self._tasks.spawn(work)
        else:
            await work

    async def _tap(self, tap: Tap, receipt: RequestKey) -> None:
        ctx = Context(self._chat, tap, receipt, None, words(tap.sender.language))
        answer: Answer | None = None
        try:
            if self._database_failed_at > tap.arrived_at + QUEUE_SECONDS:
                raise StorageError("the taps ahead of this one used up its time")
            if self._allows(tap, TAP_LIMIT):
                answer = await self._route_tap(ctx)
            else:
                answer = Answer(ctx.t("Too many taps. Wait a moment."))
        except _EXPECTED as error:
            if isinstance(error, StorageError):
                self._database_failed_at = time.monotonic()
            answer = Answer(_explain(ctx.t, error), alert=isinstance(error, RulesError | StorageError))
        except Exception:
            answer = Answer(ctx.t("Something went wrong. Please try again."))
            raise
        finally:
            self._chat.replies.answer(tap.id, answer or Answer(), ctx.in_group)

    async def _route_tap(self, ctx: TapContext) -> Answer | None:
        verb, *arguments = ctx.request.data.split(":")
        handler: TapHandler | None = routes.TAPS.get(verb)
        if handler is None or not _accepts(handler, len(arguments)):
            raise bad_button()
        # A second tap on "erase" must not store the person anew.
        await self._identify(ctx, meet=verb != Verb.FORGET)
        return await handler(ctx, *arguments)

    async def _command(self, command: Command, receipt: RequestKey) -> None:
        ctx = Context(self._chat, command, receipt, None, words(command.sender.language if command.sender else None))
        handler = (
            routes.IN_GROUP.get(command.name)
            if ctx.in_group
            else routes.IN_PRIVATE.get(command.name, guide.not_understood)
        )
        if handler is None or not self._allows(command, COMMAND_LIMIT):
            return
        t = ctx.t
        try:
            await self._identify(ctx)
            t = await ctx.chat_words()
            await handler(ctx)
        except _EXPECTED as error:
            if text := _explain(t, error):
                ctx.say(text)
        except Exception:
            ctx.say(t("Something went wrong. Please try again."))
            raise

    async def _identify(self, ctx: Context[R], meet: bool = True) -> None:
        sender, place, sync = ctx.request.sender, ctx.request.place, self._chat.sync
        if sender:
            ctx.asker = await (self._people.meet(*sender, not ctx.in_group) if meet else self._people.find(sender.id))
        if ctx.asker:
            ctx.t = words(ctx.asker.language)
        if isinstance(ctx.request, Command):
            await sync.heard(ctx.asker, place, ctx.request.message_id, plain=not ctx.request.name)
        else:
            await sync.heard(ctx.asker, place)

    async def _access(self, access: Access) -> None:
        chat_id, sync = access.place.chat_id, self._chat.sync
        if chat_id > 0:
            if person := await self._people.find(chat_id):
                await self._people.set_reachable(person, access.open)
        elif access.open:
            await sync.reopen(access.place, access.whole_chat)
        if access.greet:
            t = words(access.greet.language)
            text = t("🃏 Hello! I deal Durak. /new opens a table, and /help tells the rest.")
            self._chat.replies.send(access.place, Content(text))

    def _allows(self, request: Tap | Command, limit: tuple[float, int]) -> bool:
        key = (type(request), request.sender.id if request.sender else request.place.chat_id if request.place else 0)
        bucket = self._allowances.get(key) or self._allowances.put(key, Bucket(limit[0] * self._scale, limit[1]))
        return bucket.try_take()


@cache
def _accepts(handler: TapHandler, arguments: int) -> bool:
    try:
        inspect.signature(handler).bind(None, *[""] * arguments)
    except TypeError:
        return False
    return True


def _explain(t: Words, error: Exception) -> str:
    if isinstance(error, RefusedError | RulesError):
        return refusal_text(t, error)
    if isinstance(error, DeclinedError):
        return t(error.text)
    if isinstance(error, StorageError):
        log.warning("A request was turned away, because the database failed: %s", error)
        return t("I could not save that just now. Nothing is lost: please try again in a moment.")
    return ""
