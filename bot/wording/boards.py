"""Words that boards and personal records share."""

from bot.games import GAMES
from bot.i18n import Words


def game_name(t: Words, game: str) -> str:
    return t(GAMES[game].name)


def name_or_hidden(t: Words, name: str | None) -> str:
    return t("Name hidden") if name is None else name
