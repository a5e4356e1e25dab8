"""What a table needs of any game. A move is its notation without the seat, such as `beat 7S 8S`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from bot.engine import Card, RulesError
from bot.engine.rules import MIN_PLAYERS, OptionValue
from bot.i18n import Words

# Every option of one game, by name.
Options = Mapping[str, OptionValue]


class RecordedMove(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def text(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Variant:
    """A named way to play a game. `name` and `about` are catalogue texts; `aliases` are what people may type."""

    key: str
    game: str
    name: str
    about: str
    aliases: tuple[str, ...]
    values: Options = field(default_factory=dict)
    # False for a mere shorthand: it can be typed, but no menu lists it and no game is named after it.
    listed: bool = True


class Seating(NamedTuple):
    """What a new game may know of the table."""

    players: int
    # The seat of the last game's fool, in a rematch.
    last_fool: int | None = None
    # For each seat, the pairs of epaulettes that it has been given.
    ladder_steps: Sequence[int] = ()


class Standing(NamedTuple):
    """How a game ended for one seat. The lower the `rank`, the better; partners and equals share one."""

    rank: int
    fool: bool = False
    drew: bool = False
    epaulettes_worn: int = 0
    epaulettes_given: int = 0
    climbed_ladder: bool = False


class Role(NamedTuple):
    """A seat's part at this moment. `key` is stable; `word` is in the reader's language, and may be empty."""

    key: str
    icon: str
    word: str


@dataclass(frozen=True)
class GameView(ABC):
    """A game as one seat, or with no seat a spectator, may know it. Its words are plain text.

    `names` are the seats' names, already made safe for wherever the words go.
    """

    seat: int | None
    # In the order in which to show them.
    hand: tuple[Card, ...] = field(repr=False)
    legal: tuple[str, ...] = field(repr=False)
    counts: tuple[int, ...]
    waiting: tuple[int, ...]
    out: tuple[int, ...]

    @abstractmethod
    def role(self, t: Words, seat: int) -> Role: ...

    @abstractmethod
    def prompt(self, t: Words, names: Sequence[str]) -> str:
        """What to do, for a viewer whom the game waits for."""

    @abstractmethod
    def story(self, t: Words, names: Sequence[str], late: Collection[int], most: int) -> list[str]:
        """At most about `most` lines on what has just happened. `late` numbers the moves that the clock made."""

    @abstractmethod
    def advice(self, t: Words, move: str) -> str:
        """A legal move as something to do: "beat 7♠ with 8♠"."""

    @abstractmethod
    def why_not(self, t: Words, move: str) -> str:
        """Why the viewer cannot make this well-formed move, and what would do."""

    @abstractmethod
    def why_not_card(self, t: Words, card: Card) -> str:
        """The same for a card that no legal move plays."""

    @abstractmethod
    def public_json(self) -> dict[str, Any]:
        """What lies on the table, beyond the fields above, with cards in their notation."""


class GameState(ABC):
    """One game, which may span several deals. Immutable, and holds every hidden card: pass on a `view` instead."""

    __slots__ = ()

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    @abstractmethod
    def moves(self) -> Sequence[RecordedMove]: ...

    @property
    @abstractmethod
    def round(self) -> int:
        """Counts up from 0. A request made in an earlier round is outdated, and a replay has a page a round."""

    @property
    @abstractmethod
    def waiting(self) -> Sequence[int]:
        """The seats that the game waits for, which must depend on no hidden card. Empty once it is over."""

    @property
    @abstractmethod
    def out(self) -> Sequence[int]:
        """The seats that have finished, the first first."""

    @abstractmethod
    def legal(self, seat: int) -> Sequence[str]: ...

    @abstractmethod
    def play(self, seat: int, move: str) -> "GameState":
        """Raises `NotationError` or `IllegalMoveError`."""

    @abstractmethod
    def rewound(self) -> "GameState":
        """The same deal before its first move."""

    @abstractmethod
    def view(self, seat: int | None) -> GameView: ...

    @abstractmethod
    def forced_move(self, seat: int) -> str | None:
        """The move to make for a person with no choice, if making it betrays no card."""

    @abstractmethod
    def timeout_move(self, seat: int) -> str:
        """The least harmful move of a seat that is waited for."""

    @abstractmethod
    def standings(self) -> Sequence[Standing] | None:
        """By seat; None until the game is over."""

    @abstractmethod
    def record(self) -> dict[str, Any]:
        """The deal and the moves, as `GameType.read` takes them."""

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """What `replay` prints. It has `hands`, `waiting`, `legal` and `result`."""

    @abstractmethod
    def proof(self, salt: str) -> str:
        """The line that fixes every shuffle. Its SHA-256 is public from the deal on, and the line at the end."""

    @abstractmethod
    def secret_cards(self, seat: int | None) -> Collection[Card]:
        """The cards that this seat's view must not name. The tests hold every game to it."""

    def team(self, seat: int) -> int:
        return seat

    def has_cards_to_play(self, seat: int) -> bool:
        return seat not in self.out

    def is_discreet(self, seat: int) -> bool:
        """Whether it would betray cards if the others could tell that this seat's coming move is forced."""
        return False

    def racing(self) -> Sequence[int]:
        """The seats that could get a move in ahead of the others."""
        return ()

    def outdates(self, earlier: RecordedMove, seat: int, move: str) -> bool:
        """Whether `earlier`, made in this round but after the button for `move` was drawn, voids that button."""
        return earlier.seat == seat

    def main_fool(self) -> int | None:
        """The seat by which a rematch's lead goes."""
        return next((seat for seat, standing in enumerate(self.standings() or ()) if standing.fool), None)

    def proof_keys(self, salt: str, digest: str) -> dict[str, str]:
        """What `export` adds for checking the deal."""
        return {"seed_hash": digest}


class Advice(NamedTuple):
    move: str
    # A catalogue text with its values, or empty.
    reason: str = ""
    values: Mapping[str, object] = {}
    # False while the strongest player is not ready, and a plainer one answers.
    from_expert: bool = True
    # The strongest player cannot run on this server at all.
    expert_missing: bool = False
    # A catalogue text about the opponent, with the same values, or empty.
    remark: str = ""


class PlayedGame(NamedTuple):
    """A spectator's view of a finished game, a seat, and the numbers of the moves that its person chose."""

    view: GameView
    seat: int
    moves: Collection[int]


class NotReadyError(Exception):
    """The coach cannot answer now, and will soon."""


class NotInstalledError(Exception):
    """The coach needs a library that this server lacks."""


class Opponents(ABC):
    """A game's computer players in a running bot. They never block the event loop, and a move never fails."""

    def start(self) -> None:  # noqa: B027
        """Begin any slow preparation, in the background."""

    async def close(self) -> None:  # noqa: B027
        """Give up all work."""

    @abstractmethod
    async def choose(self, computer: str, view: GameView) -> str:
        """The move of the player named `computer`. Any game's names must do: a table may change its game."""

    @abstractmethod
    async def hint(self, view: GameView) -> Advice: ...

    async def review(self, decisions: Sequence[tuple[GameView, str]]) -> dict[str, Any] | None:
        """A verdict on one seat's moves, as JSON, which is stored. None if the game has no review."""
        return None

    def findings(self, decisions: Sequence[tuple[GameView, str]], verdict: Mapping[str, Any], hinted: int) -> object:
        """A verdict in the form that the game's own screens know. `hinted` more moves were left out of it."""
        raise NotImplementedError

    async def player_type(self, games: Sequence[PlayedGame]) -> str | None:
        """How one person plays, if these games are enough to tell."""
        return None


class GameType(ABC):
    """A game as the registry knows it. `key` and the variants' keys are stored, so they never change."""

    key: str
    # Stored with each deal. After a correction of the rules, `read` must still replay the older versions.
    rules_version: int = 1
    variants: Sequence[Variant]
    # Every option's values, the default first.
    options: Mapping[str, Sequence[OptionValue]] = {}
    # The computer players on offer, the weakest first.
    computers: Sequence[str]

    @abstractmethod
    def most_players(self, options: Options) -> int: ...

    @abstractmethod
    def start(self, options: Options, seating: Seating) -> GameState:
        """A new game, shuffled by the system's secure randomness."""

    @abstractmethod
    def read(self, record: Mapping[str, Any], rules_version: int | None = None) -> GameState:
        """Raises a `DurakError` that names what is wrong. A record from outside has no version, and is the newest."""

    @abstractmethod
    def opponents(self, think_ms: int) -> Opponents: ...

    def check(self, options: Options, players: int | None = None) -> None:
        """Raise `RulesError` unless the options can be played, by `players` if that is given."""
        if players is not None and players < MIN_PLAYERS:
            raise RulesError("too_few", f"a game needs at least {MIN_PLAYERS} players, not {players}")
        if players is not None and players > (most := self.most_players(options)):
            raise RulesError("too_many_for_game", f"this game is for at most {most} players, not {players}")

    def teams(self, options: Options, players: int) -> int:
        """How many teams there are, or 0. Seat `i` is in team `i % teams`."""
        return 0

    def with_option(self, options: Options, key: str, value: OptionValue) -> Options:
        return {**options, key: value}

    def defines_variant(self, key: str, value: OptionValue) -> bool:
        """Whether choosing another variant takes this value back."""
        return any(variant.listed and variant.values.get(key) == value for variant in self.variants)

    def variant_of(self, options: Options, players: int) -> Variant:
        """The variant that these options are, or extend."""
        fitting = [one for one in self.variants if one.listed and one.values.items() <= options.items()]
        return max(fitting, key=lambda variant: len(variant.values))

    def house_rules(self, options: Options, players: int) -> Options:
        """The values that differ from those of `variant_of`."""
        usual = {key: allowed[0] for key, allowed in self.options.items()} | {
            **self.variant_of(options, players).values
        }
        return {key: value for key, value in options.items() if value != usual[key]}

    def uses_ladder(self, options: Options) -> bool:
        """Whether `start` wants the seats' `ladder_steps`, which cost a query."""
        return False

    def fitted(self, options: Options, players: int) -> Options:
        """The nearest options that serve so many players, such as with a larger deck."""
        return options

    def solo_seating(self, options: Options, computers: int, partner: bool) -> tuple[Options, int]:
        """The options and the number of seats for one person who wishes for that many computers."""
        return options, min(computers + 1, self.most_players(options))

    def shortened(self, options: Options) -> Options:
        """The options for a cup, whose rounds must be brief."""
        return options
