"""Opening a hand inside the group, as an ephemeral message. The group must never see a card."""

import asyncio
import logging
import time
from dataclasses import dataclass
from enum import Enum, auto

from telegram.error import TelegramError

from bot.chat.sending.bot_api import Place
from bot.chat.sending.outbox import Job, Priority
from bot.chat.sync.screen_sync import ScreenSync
from bot.chat.sync.state import Part, Screen
from bot.i18n import later, words
from bot.recent import Recent
from bot.tables import LiveTable, Person, Post, now

log = logging.getLogger(__name__)

# The tap is answered by then, with a pop-up if the hand is not there yet.
PATIENCE_SECONDS = 2.5
# A bot that is no admin may send an ephemeral message only this soon after the tap.
TAP_SECONDS = 12
ASK_AGAIN_SECONDS = 24 * 3600


class Arrival(Enum):
    SHOWN = auto()
    # It waits for the group's next free slot.
    LATE = auto()
    # Sent, but so was the last one, and that was never tapped.
    DOUBTFUL = auto()
    FAILED = auto()


class EphemeralHands:
    def __init__(self, sync: ScreenSync) -> None:
        self.sync = sync
        self.unsupported_until = 0.0
        # (table id, person id) of hands that were sent and not yet tapped.
        self._unproven: Recent[tuple[int, int], bool] = Recent(5000)

    async def open(self, live: LiveTable, person: Person, tap_id: str) -> Arrival:
        screen = Screen(Part.ASIDE, person)
        place = self.sync.place(live, screen)
        if place is None or time.monotonic() < self.unsupported_until:
            return Arrival.FAILED
        # Delivery is not guaranteed: a second request with no tap in between hints that the first never showed.
        doubtful = self._unproven.get((live.table.id, person.id))
        self._unproven.put((live.table.id, person.id), True)
        job = _Opening(self, live, person, place, tap_id, time.monotonic(), asyncio.Event())
        self.sync.replies.outbox.submit(place.chat_id, job)
        stage = self.sync.stage(live)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await job.over.wait()
                while job.opened and screen.slot in stage.stale:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        except TimeoutError:
            return Arrival.LATE
        if not (job.opened and screen.slot in stage.shown):
            return Arrival.FAILED
        return Arrival.DOUBTFUL if doubtful else Arrival.SHOWN

    def tapped(self, live: LiveTable, person: Person) -> None:
        self._unproven.drop((live.table.id, person.id))

    async def close(self, live: LiveTable, person: Person) -> None:
        """The person plays in private again."""
        slot = Screen(Part.ASIDE, person).slot
        if (post := live.posts.get(slot)) and post.group_chat:
            self.sync.replies.delete(post.group_chat, post.message_id, person.telegram_id)
            await self.sync.services.posts.note(live, slot, None)
            self.sync.mark(live, Screen(Part.HAND, person))


@dataclass(eq=False)
class _Opening(Job):
    """Sends a harmless line. The cards are edited in only once the server has shown that it keeps the line private."""

    ephemeral_hands: EphemeralHands
    live: LiveTable
    person: Person
    place: Place
    tap_id: str
    tapped_at: float
    over: asyncio.Event
    opened: bool = False
    rank: Priority = Priority.MUST_MOVE

    def __post_init__(self) -> None:
        self.key = ("aside", self.live.table.id, self.person.id)

    async def run(self) -> bool:
        sync, user_id, chat_id = self.ephemeral_hands.sync, self.person.telegram_id, self.place.chat_id
        if (
            user_id is None
            or not self.ephemeral_hands.unsupported_until < time.monotonic() < self.tapped_at + TAP_SECONDS
        ):
            self.over.set()
            return False
        line = words(self.person.language)(later("🃏 One moment…"))
        message_id, self.opened = await sync.replies.api.open_ephemeral(self.place, user_id, self.tap_id, line)
        if self.opened:
            screen = Screen(Part.ASIDE, self.person)
            if old := self.live.posts.get(screen.slot):
                sync.replies.delete(chat_id, old.message_id, user_id)
            sync.stage(self.live).shown.pop(screen.slot, None)
            await sync.services.posts.note(self.live, screen.slot, Post(message_id, False, now(), chat_id))
            sync.mark(self.live, screen, Priority.MUST_MOVE)
        else:
            log.info("This Bot API server has no ephemeral messages, so My cards is a pop-up")
            self.ephemeral_hands.unsupported_until = time.monotonic() + ASK_AGAIN_SECONDS
            sync.replies.delete(chat_id, message_id)
        self.over.set()
        return True

    async def refused(self, error: TelegramError) -> bool:
        self.over.set()
        return await super().refused(error)
