"""The webhook. Its 200 confirms an update, so it is sent only once the effect is committed."""

import asyncio
import hmac
import json
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from telegram import Bot
from telegram.error import TelegramError

from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.updates import ALLOWED_UPDATES
from bot.settings import Settings, SettingsError

log = logging.getLogger(__name__)

MOST_BYTES = 1024 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_SECONDS = 60


async def register(bot: Bot, settings: Settings) -> None:
    await bot.set_webhook(settings.webhook_url, allowed_updates=ALLOWED_UPDATES, secret_token=settings.webhook_secret)


async def keep_registered(bot: Bot, settings: Settings) -> None:
    """Any copy that polls with this token removes the webhook, and nothing else would tell."""
    while True:
        await asyncio.sleep(CHECK_SECONDS / min(settings.flood_scale, 20))
        try:
            if not (await bot.get_webhook_info()).url:
                log.error("The webhook was removed, probably by another process with this BOT_TOKEN; setting it again")
                await register(bot, settings)
        except TelegramError as error:
            log.warning("The webhook could not be checked: %s", error)


@asynccontextmanager
async def listen(
    settings: Settings, dispatcher: Dispatcher, healthy: Callable[[], Awaitable[bool]]
) -> AsyncIterator[None]:
    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode("utf-8", "replace")
        if not hmac.compare_digest(given, settings.webhook_secret.encode()):
            return web.Response(status=403, text="wrong secret")
        if (request.content_length or 0) > MOST_BYTES:
            return web.Response(status=413, text="an update is at most 1 MB")
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError):
            log.warning("Skipped a webhook call that is not JSON")
            return web.Response(status=400, text="not JSON")
        if task := dispatcher.submit(raw):
            await asyncio.wait([task])
            if task.cancelled():
                return web.Response(status=503, text="shutting down")
        return web.Response()

    async def health(_request: web.Request) -> web.Response:
        return web.Response(text="ok") if await healthy() else web.Response(status=503, text="no database")

    app = web.Application(client_max_size=MOST_BYTES)
    # Any path, since a proxy may rewrite it: the secret is what proves a call.
    app.add_routes([web.get("/health", health), web.get("/healthz", health), web.post("/{path:.*}", receive)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    host, port = settings.webhook_listen
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise SettingsError(f"WEBHOOK_LISTEN: cannot listen on {host}:{port}: {cause}") from None
        yield
    finally:
        await runner.cleanup()
