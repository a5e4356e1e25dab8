"""What is kept about the daily puzzle."""

from datetime import date
from typing import NamedTuple


class Streak(NamedTuple):
    """As of one day. `days` still counts while that day's own puzzle is unsolved."""

    solved: bool
    days: int
    best: int


class PuzzlePost(NamedTuple):
    chat_id: int
    day: date
    message_id: int
    language: str
