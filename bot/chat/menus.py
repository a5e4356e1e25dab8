"""The command menus, in each language."""

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.chat.i18n import LANGUAGES, words
from bot.chat.screens.guide import GROUP_COMMANDS, PRIVATE_COMMANDS


async def register_menus(bot: Bot) -> None:
    menus = ((BotCommandScopeAllGroupChats(), GROUP_COMMANDS), (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS))
    for language in LANGUAGES:
        t = words(language)
        for scope, commands in menus:
            # English is also the menu of every language that has none of its own.
            code = None if language == "en" else language
            await bot.set_my_commands([(name, t(about)) for name, about in commands.items()], scope, code)
