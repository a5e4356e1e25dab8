"""People and groups."""

import re
from dataclasses import dataclass

from bot.model.settings import Preferences

# What parts a username, a link or a telephone number from the name before it.
_AFTER_A_NAME = re.compile(r"[\s@#$+/\\|:._]+|[\d()-]{4,}")


def first_name(name: str) -> str:
    """As much of a name as a stranger may see: nothing by which to find the account."""
    return next(filter(None, _AFTER_A_NAME.split(name)), "?" if name else "")


@dataclass(eq=False)
class Person:
    """One object a person, shared by all their seats, so a new name shows everywhere at once."""

    id: int
    # None, with an empty name, once the person has asked to be forgotten.
    telegram_id: int | None
    name: str
    client_language: str
    # Whether the bot may write to them; None until that is known.
    reachable: bool | None
    listed: bool
    preferences: Preferences
    # By an operator: from strangers and on boards; and from boards and quick match.
    name_hidden: bool = False
    barred: bool = False

    @property
    def language(self) -> str:
        return self.preferences.language or self.client_language


@dataclass(eq=False)
class Group:
    """One object a group. An upgrade to a supergroup changes `telegram_id` and nothing else."""

    id: int
    telegram_id: int
    preferences: Preferences
