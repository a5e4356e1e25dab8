"""What the chat's screens need of any game. All else on them is the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.chat.content import Button, Content, Picture, Row, Verb, button
from bot.engine import Card
from bot.games import GameOptions, GameView, OptionValue
from bot.i18n import Words, later
from bot.tables import TableView
from bot.tables.archive import OpenRound

GAP = button("·", Verb.NOTHING)


class Question(NamedTuple):
    """The player has tapped a card with several uses, or a rank with several moves, in that round."""

    round: int
    card: Card | None = None
    rank: int | None = None


class ValueWords(NamedTuple):
    meaning: str
    # On a button. A switch needs none.
    label: str = ""


class OptionWords(NamedTuple):
    """Catalogue texts: an option's name, and what each of its values means."""

    name: str
    values: Mapping[OptionValue, ValueWords]

    @classmethod
    def switch(cls, name: str, on: str, off: str) -> "OptionWords":
        return cls(name, {True: ValueWords(on), False: ValueWords(off)})

    def meaning(self, t: Words, value: OptionValue) -> str:
        return t(self.values[value].meaning)

    def label(self, t: Words, value: OptionValue) -> str:
        return t(self.values[value].label or (later("yes") if value else later("no")))

    def setting(self, t: Words, value: OptionValue) -> str:
        """Such as `Deck: 36`."""
        return f"{t(self.name)}: {self.label(t, value)}"


class Section(NamedTuple):
    """A page of house rules."""

    title: str
    keys: Sequence[str]


def move_button(label: str, table: TableView, move: str, style: str | None) -> Button:
    return button(label, Verb.MOVE, table.id, *table.seen, move, style=style)


class Face(ABC):
    """Texts are Telegram's HTML unless said otherwise, and `names` are ready for it. Each `table` is dealt."""

    # The game's key.
    game: str
    option_words: Mapping[str, OptionWords] = {}
    # By the page's name, which old buttons carry.
    sections: Mapping[str, Section] = {}
    has_counter = False
    has_review = False

    @abstractmethod
    def facts(self, t: Words, table: TableView) -> list[str]:
        """What lies on the table."""

    @abstractmethod
    def hand_rows(self, t: Words, table: TableView) -> list[Row]:
        """The viewer's cards and moves."""

    @abstractmethod
    def answers(self, view: GameView, question: Question) -> list[str]:
        """The legal moves that the question can lead to."""

    @abstractmethod
    def ask(self, t: Words, table: TableView, question: Question) -> tuple[str, list[Row]]:
        """The words and buttons of a question that has answers."""

    @abstractmethod
    def group_rows(self, t: Words, table: TableView) -> list[Row]:
        """The moves on the group's own table. Each acts for whoever taps it."""

    @abstractmethod
    def picture(self, t: Words, table: TableView, names: Sequence[str], verdict: str) -> Picture:
        """`names` and `verdict` are plain text; the verdict is empty until the end."""

    @abstractmethod
    def popup(self, t: Words, view: GameView, where: str) -> str:
        """The hand in plain text, within a tap's answer. `where` says where to play, if there is room for it."""

    @abstractmethod
    def replay(self, t: Words, table: TableView, opened: OpenRound, names: Sequence[str]) -> str:
        """A page of the replay."""

    @abstractmethod
    def rules(self, t: Words, options: GameOptions, players: int, table: TableView | None) -> Content:
        """/rules. `table` may be a lobby."""

    def section_note(self, t: Words, options: GameOptions, name: str) -> str:
        return ""

    def epilogue(self, t: Words, table: TableView, names: Sequence[str]) -> list[str]:
        """Lines to follow the naming of the fool."""
        return []

    def counter(self, t: Words, table: TableView) -> str:
        return ""

    def review(self, t: Words, table_id: int, review: object) -> Content:
        """What the game's `Opponents.review` gave, for a face that `has_review`."""
        raise NotImplementedError
