"""The use cases. The values that they take and give are named here, so that the chat needs no lower layer."""

from bot.ai.coach import CardCount, Hint, Reason
from bot.ai.roster import LEVELS, PERSONALITIES
from bot.storage.boards import Line, Page
from bot.storage.database import now
from bot.storage.entities import Group, Kind, Outcome, Person, Post, Presence, Receipt, Seat, Setup, Status
from bot.storage.errors import AlreadyHandledError, StorageError
from bot.storage.profiles import PastGame, Tally
from bot.storage.results import Rivalry
from bot.tables.club import Club
from bot.tables.hall import Actor, LiveTable
from bot.tables.playing import Seen
from bot.tables.refusal import RefusedError, Why
from bot.tables.scene import Scene, scene_of

COMPUTERS = ("baseline", *LEVELS, *PERSONALITIES)

__all__ = [
    "COMPUTERS",
    "Actor",
    "AlreadyHandledError",
    "CardCount",
    "Club",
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
    "Receipt",
    "RefusedError",
    "Rivalry",
    "Scene",
    "Seat",
    "Seen",
    "Setup",
    "Status",
    "StorageError",
    "Tally",
    "Why",
    "now",
    "scene_of",
]
