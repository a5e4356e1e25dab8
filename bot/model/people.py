"""People and groups."""

from dataclasses import dataclass

from bot.model.settings import Preferences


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

    @property
    def language(self) -> str:
        return self.preferences.language or self.client_language


@dataclass(eq=False)
class Group:
    """One object a group. An upgrade to a supergroup changes `telegram_id` and nothing else."""

    id: int
    telegram_id: int
    preferences: Preferences
