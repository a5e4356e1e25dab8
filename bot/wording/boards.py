"""Words that boards and personal records share."""

from bot.games import DEFAULT_GAME, GAMES
from bot.i18n import Words


def game_name(t: Words, game: str) -> str:
    """Any other game goes by its first variant, less any second name in brackets."""
    return t("Durak") if game == DEFAULT_GAME else t(GAMES[game].variants[0].name).partition(" (")[0]


def name_or_hidden(t: Words, name: str | None) -> str:
    return t("Name hidden") if name is None else name
