"""The command menus and the bot's descriptions, in each language."""

import logging
from collections.abc import Awaitable, Callable

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from bot.chat.screens.guide import GROUP_COMMANDS, PRIVATE_COMMANDS
from bot.i18n import LANGUAGES, SOURCE_LANGUAGE, later, words

log = logging.getLogger(__name__)

# English is also for every language that has no catalogue of its own.
_CODES = {language: None if language == SOURCE_LANGUAGE else language for language in LANGUAGES}
_SHORT_DESCRIPTION = later("Durak in your group, with friends by link, or against the computer.")
_DESCRIPTION = later(
    "I deal Durak: Podkidnoy, Perevodnoy and eight more variants, with your own house rules. "
    "Play in a group, invite friends by a link, or take on the computer."
)


async def register_menus(bot: Bot) -> None:
    menus = ((BotCommandScopeAllGroupChats(), GROUP_COMMANDS), (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS))
    for language, code in _CODES.items():
        t = words(language)
        for scope, commands in menus:
            await bot.set_my_commands([(name, t(about)) for name, about in commands.items()], scope, code)

    async def description(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def short_description(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    try:
        await _describe(_DESCRIPTION, description, bot.set_my_description)
        await _describe(_SHORT_DESCRIPTION, short_description, bot.set_my_short_description)
    except TelegramError as error:
        log.warning("The bot's description is left as it is: %s", error)


async def _describe(
    text: str, read: Callable[[str | None], Awaitable[str]], write: Callable[[str, str | None], Awaitable[bool]]
) -> None:
    """Fill what is empty. A text of the operator's own for all languages is not overlaid by ours in one."""
    current = {code: await read(code) for code in _CODES.values()}
    if current[None] in ("", text):
        for language, code in _CODES.items():
            if not current[code]:
                await write(words(language)(text), code)
