"""A table and its seats."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.engine import Game
from bot.model.people import Group, Person
from bot.model.result import SeatResult
from bot.model.settings import Setup


class Kind(StrEnum):
    GROUP = "group"
    FRIENDS = "friends"
    SOLO = "solo"


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    EXPIRED = "expired"

    @property
    def open(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING)


class Presence(StrEnum):
    HERE = "here"
    # Timed out twice in a row; may come back.
    AWAY = "away"
    LEFT = "left"


class Mover(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    FORCED_PASS = "forced_pass"
    TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True)
class Seat:
    person: Person | None = None
    computer: str | None = None
    presence: Presence = Presence.HERE
    # The table's version when the person went: the earlier, the lower their place.
    gone_at: int = 0
    timeouts: int = 0
    wants_stop: bool = False
    was_fool: bool = False
    # A computer's pairs of epaulettes, handed from rematch to rematch. A person's stand in their results.
    ladder_steps: int = 0

    @property
    def attended(self) -> bool:
        return self.person is not None and self.presence is Presence.HERE


@dataclass(frozen=True, slots=True)
class Table:
    """A lobby, and then the one game played at it. `version` grows with every commit."""

    kind: Kind
    setup: Setup
    seats: tuple[Seat, ...]
    # Makes an invitation link unguessable.
    code: str
    id: int = 0
    version: int = 0
    status: Status = Status.LOBBY
    group: Group | None = None
    topic: int = 0
    rematch_of: int | None = None
    game: Game | None = None
    salt: str = field(default="", repr=False)
    movers: tuple[Mover, ...] = ()
    started_at: int | None = None
    touched_at: int = 0
    results: tuple[SeatResult, ...] = ()

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    def seat_of(self, person: Person | None) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if person and seat.person is person), None)
