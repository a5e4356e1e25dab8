"""The use cases. The values that they take and give are named here, so that the chat needs no lower layer."""

from bot.ai.coach import CardCount, Hint, Reason
from bot.ai.roster import LEVELS, PERSONALITIES
from bot.model import Group, Kind, Outcome, Person, Post, Presence, RequestKey, Seat, Setup, Status
from bot.storage.boards import Line, Page
from bot.storage.database import now
from bot.storage.errors import AlreadyHandledError, StorageError
from bot.storage.profiles import PastGame, Tally
from bot.storage.results import Rivalry
from bot.tables.playing import Seen
from bot.tables.refusal import RefusedError, Why
from bot.tables.registry import Actor, LiveTable
from bot.tables.view import TableView, view_of

COMPUTERS = ("baseline", *LEVELS, *PERSONALITIES)

__all__ = [
    "COMPUTERS",
    "Actor",
    "AlreadyHandledError",
    "CardCount",
    "Group",
    "Hint",
    "Kind",
    "Line",
    "LiveTable",
    "Outcome",
    "Page",
    "PastGame",
    "Person",
    "Post",
    "Presence",
    "Reason",
    "RefusedError",
    "RequestKey",
    "Rivalry",
    "Seat",
    "Seen",
    "Setup",
    "Status",
    "StorageError",
    "TableView",
    "Tally",
    "Why",
    "now",
    "view_of",
]
