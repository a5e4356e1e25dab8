"""Plain values that every layer shares."""

from bot.model.people import Group, Person
from bot.model.post import Post
from bot.model.request import RequestKey
from bot.model.result import Outcome, SeatResult
from bot.model.settings import Setup
from bot.model.table import Kind, Mover, Presence, Seat, Status, Table

__all__ = [
    "Group",
    "Kind",
    "Mover",
    "Outcome",
    "Person",
    "Post",
    "Presence",
    "RequestKey",
    "Seat",
    "SeatResult",
    "Setup",
    "Status",
    "Table",
]
