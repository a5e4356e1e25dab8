"""Connects the chat to Telegram and to the services, and drains it."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot.chat.handlers.context import ChatParts
from bot.chat.handlers.router import Router
from bot.chat.intake import webhook
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.polling import Poller
from bot.chat.menus import register_menus
from bot.chat.screens.links import Links
from bot.chat.sending.errors import is_passing, retry_seconds
from bot.chat.sending.sender import make_sender
from bot.chat.sync.screen_sync import ScreenSync
from bot.chat.transport import make_bot
from bot.services import Services
from bot.settings import Settings, SettingsError
from bot.tasks import Tasks, back_off

log = logging.getLogger(__name__)

# For the handlers, then for the sender. Together within the ten seconds that Docker allows.
DRAIN_SECONDS = 3


@asynccontextmanager
async def open_chat(settings: Settings, services: Services) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Gives what takes updates until it is cancelled. Raises `SettingsError` if the chat cannot start."""
    # The library's next form of `RetryAfter.retry_after`; the present one warns at every use.
    os.environ.setdefault("PTB_TIMEDELTA", "1")
    bot, scale = make_bot(settings.bot_token, settings.bot_api_url), settings.flood_scale
    handling, sending, chores = Tasks(), Tasks(), Tasks()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.shutdown)
        try:
            await _until_answered(bot.initialize, scale, "BOT_API_URL")
            dispatcher = await _wire_up(bot, services, handling, sending, chores, settings)
            poller = Poller(bot, dispatcher, scale)
            # Unwound in reverse: finish the updates in hand, confirm them, stop the computers, send what is due.
            stack.push_async_callback(sending.stop, DRAIN_SECONDS)
            stack.push_async_callback(services.stop)
            stack.push_async_callback(poller.confirm)
            stack.push_async_callback(handling.stop, DRAIN_SECONDS)
            stack.push_async_callback(chores.stop)
            if settings.webhook_url:
                await stack.enter_async_context(webhook.listen(settings, dispatcher, services.healthy))
                await _until_answered(lambda: webhook.register(bot, settings), scale, "WEBHOOK_URL")
                chores.spawn(webhook.keep_registered(bot, settings))
            else:
                await _until_answered(bot.delete_webhook, scale, "BOT_API_URL")
            chores.spawn(_until_answered(lambda: register_menus(bot), scale, "the command menus"))
            log.info("@%s is running, by %s", bot.username, "webhook" if settings.webhook_url else "polling")
            yield asyncio.Future if settings.webhook_url else poller.run
        except InvalidToken:
            raise SettingsError("BOT_TOKEN was rejected by Telegram: check it with @BotFather") from None


async def _wire_up(
    bot: Bot, services: Services, handling: Tasks, sending: Tasks, chores: Tasks, settings: Settings
) -> Dispatcher:
    links, scale = Links(bot.username), settings.flood_scale
    sender = make_sender(bot, sending, settings.sends_per_second, scale)
    chat = ChatParts(bot, services, sender.replies, ScreenSync(services, sender, links, chores, scale), links)
    router = Router(chat, handling, scale, await services.last_receipts())
    return Dispatcher(router.handle, bot.bot, handling)


async def _until_answered(call: Callable[[], Awaitable[object]], scale: float, subject: str) -> None:
    for pause in back_off(min(scale, 10)):
        try:
            await call()
            return
        except InvalidToken:
            raise
        except RetryAfter as error:
            pause = retry_seconds(error)
        except TelegramError as error:
            if not is_passing(error):
                raise SettingsError(f"Telegram refused {subject}: {error}") from None
            log.warning("Cannot reach Telegram yet, trying again: %s", error)
        await asyncio.sleep(pause)
