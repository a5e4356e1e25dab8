"""Builds the services and starts the front ends."""

from contextlib import AbstractAsyncContextManager, AsyncExitStack, aclosing, nullcontext

from aiohttp import web

from bot.chat.app import open_chat
from bot.services import Services
from bot.settings import Settings
from bot.web.app import LISTEN_SETTING, serve_app
from bot.web.monitoring import Health, metrics_routes
from bot.web.request import Telegram
from bot.web.server import serve


async def run_bot(settings: Settings) -> None:
    """Runs until cancelled, then drains. Raises `SettingsError` or `StorageError` if it cannot start."""
    async with aclosing(Services(settings)) as services, AsyncExitStack() as stack:
        await services.open()
        health = Health(services.healthy)

        def listen(webhook: list[web.RouteDef], telegram: Telegram) -> AbstractAsyncContextManager[None]:
            routes = [*health.routes(), *webhook]
            if settings.app_url:
                return serve_app(settings, services, telegram, routes)
            return serve(settings.http_listen, routes, LISTEN_SETTING) if webhook else nullcontext()

        if settings.metrics_listen:
            watching = [*health.routes(), *metrics_routes()]
            await stack.enter_async_context(serve(settings.metrics_listen, watching, "METRICS_LISTEN"))
        intake = await stack.enter_async_context(open_chat(settings, services, listen))
        health.intake_trouble = intake.trouble
        services.start()
        await intake.run()
