"""Why a request changes nothing. The chat puts each reason into words."""

from enum import Enum, auto

from bot.engine.refusals import Refusal


class Why(Enum):
    NO_SUCH_TABLE = auto()
    NO_TABLE_HERE = auto()
    TABLE_OPEN = auto()
    TOO_MANY_TABLES = auto()
    ALREADY_DEALT = auto()
    NOT_DEALT = auto()
    CLOSED = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    HAS_LEFT = auto()
    ALREADY_OUT = auto()
    FULL = auto()
    NO_COMPUTER = auto()
    NO_TEAMS = auto()
    OUTDATED = auto()
    PLAYABLE_NOW = auto()
    TIMED_OUT = auto()
    NOT_DEFENDING = auto()
    NOT_AWAY = auto()
    NOT_FINISHED = auto()
    NOT_YOUR_GAME = auto()
    REMATCH_TAKEN = auto()
    NO_HINTS = auto()
    NOT_YOUR_MOVE = auto()
    COACH_BUSY = auto()


class RefusedError(Exception):
    def __init__(self, why: Why | Refusal) -> None:
        super().__init__(why.name)
        self.why = why
