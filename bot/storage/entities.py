"""What is stored, as plain values."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

from bot.engine import Game, Rules
from bot.engine.presets import paired


@dataclass(frozen=True, slots=True)
class Setup:
    """A person's or a group's defaults. A table takes a copy, so a later change never reaches it."""

    rules: Rules = field(default_factory=Rules)
    # Teams of two, however many sit down.
    in_pairs: bool = False
    ladder: bool = False
    # None leaves the choice to the operator (timer), the client (language) or the kind of chat (picture).
    timer: int | None = None
    language: str | None = None
    picture: bool | None = None
    anyone_may_change: bool = False
    computer: str = "baseline"
    computers: int = 1
    partner: bool = False
    counter: bool = False

    def rules_for(self, players: int) -> Rules:
        return paired(self.rules, players) if self.in_pairs else self.rules

    def to_json(self) -> dict[str, Any]:
        return {item.name: getattr(self, item.name) for item in fields(self)} | {"rules": self.rules.to_dict()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Setup":
        return cls(**{**stored, "rules": Rules.from_dict(stored.get("rules", {}))})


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
    setup: Setup

    @property
    def language(self) -> str:
        return self.setup.language or self.client_language


@dataclass(eq=False)
class Group:
    """One object a group. An upgrade to a supergroup changes `telegram_id` and nothing else."""

    id: int
    telegram_id: int
    setup: Setup


class Receipt(NamedTuple):
    """Names one update. It is stored with the update's effect, so that the effect happens once."""

    update_id: int
    fingerprint: int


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


class Outcome(StrEnum):
    WIN = "win"
    # Neither first nor the fool.
    SAFE = "safe"
    DRAW = "draw"
    FOOL = "fool"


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


@dataclass(slots=True)
class SeatResult:
    """How a game ended for one person. Seats with the same `side` won or lost together."""

    seat: int
    person_id: int
    side: int
    place: int
    outcome: Outcome
    resigned: bool
    # Two or more people played.
    rated: bool
    variant: str
    # The computers' level in a game against computers alone.
    computer: str | None = None
    epaulettes_worn: int = 0
    epaulettes_given: int = 0
    climbed_ladder: bool = False
    # Wins in a row, or if negative, times the fool in a row.
    streak: int = 0
    rating: int | None = None
    rating_change: int | None = None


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


class Post(NamedTuple):
    """A message that shows a part of a table."""

    message_id: int
    picture: bool
    posted_at: int
    # The group's chat when it was posted, since message ids do not survive an upgrade. None in private.
    group_chat: int | None
