"""What delivery remembers about a table's screens. All of it may be lost: the worst outcome is one needless edit."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.chat.screens.face import Question
from bot.tables import Person, Status


class Part(StrEnum):
    TABLE = "table"
    RESULT = "result"
    HAND = "hand"
    # The hand as an ephemeral message in the group.
    ASIDE = "aside"
    PING = "ping"
    WARNING = "warning"


class Screen(NamedTuple):
    """One message of a table: the group's, or a person's."""

    part: Part
    person: Person | None = None

    @property
    def slot(self) -> str:
        return f"{self.part}:{self.person.id}" if self.person else self.part.value


class Shown(NamedTuple):
    digest: int
    picture: Hashable


@dataclass(slots=True)
class SyncState:
    status: Status
    # By slot: the newest job that has not finished, what was last delivered, and the lobby's open page.
    stale: dict[str, object] = field(default_factory=dict)
    shown: dict[str, Shown] = field(default_factory=dict)
    pages: dict[str, str] = field(default_factory=dict)
    # Slots to be posted anew at the bottom of their chat.
    repost: set[str] = field(default_factory=set)
    # By person id.
    questions: dict[int, Question] = field(default_factory=dict)
    pinged_at: dict[int, float] = field(default_factory=dict)
    ping_timers: dict[int, asyncio.TimerHandle] = field(default_factory=dict)
    # Screens wait a moment for a computer's reply, so that a tap costs one edit.
    held: asyncio.TimerHandle | None = None
    # The bout that the screens were last marked for, and when somebody last tapped a move.
    bout: int = 0
    tapped_at: float = float("-inf")

    def release(self) -> None:
        if self.held:
            self.held.cancel()
        self.held = None
