"""Marks a table's screens stale when it changes. The outbox draws each from the newest state when its slot comes."""

import asyncio
import time
from weakref import WeakKeyDictionary

from bot.chat.screens.links import Links
from bot.chat.sending.bot_api import Place
from bot.chat.sending.outbox import Priority
from bot.chat.sending.replies import Replies
from bot.chat.sync.pings import Pings
from bot.chat.sync.plan import ScreenPlan
from bot.chat.sync.redraw import Redraw
from bot.chat.sync.state import Part, Screen, SyncState
from bot.services import Services
from bot.tables import Kind, LiveTable, Person, Post, Status, now
from bot.tables.auto_mover import answers_at_once, choosing_seats, racing_seats

HOLD_SECONDS = 0.6
# A new bout puts new moves under the thumb. The second half of a double tap must still meet the old buttons.
DOUBLE_TAP_SECONDS = 0.4


class ScreenSync:
    def __init__(self, services: Services, replies: Replies, links: Links, scale: float) -> None:
        self.services = services
        self.replies = replies
        self.plan = ScreenPlan(services, links)
        self.pings = Pings(self._ping)
        # Where the bot is kicked or muted, or the topic closed. Nothing is sent there until it hears from there.
        # Each has the id of the table that was turned away, which may have ended by then.
        self.closed: dict[Place, int] = {}
        self._scale = scale
        self._stages: WeakKeyDictionary[LiveTable, SyncState] = WeakKeyDictionary()
        services.registry.changed.connect(self._changed)
        services.timers.warning_changed.connect(self.refresh)
        services.timers.wait_for_screens()

    def stage(self, live: LiveTable) -> SyncState:
        if live not in self._stages:
            pinged = [person.id for person in live.table.people if Screen(Part.PING, person).slot in live.posts]
            self._stages[live] = SyncState(live.table.status, pinged_at=dict.fromkeys(pinged, time.monotonic()))
        return self._stages[live]

    def place(self, live: LiveTable, screen: Screen) -> Place | None:
        place = self.plan.place(live, screen)
        return None if place in self.closed else place

    def refresh(self, live: LiveTable) -> None:
        table, stage = live.table, self.stage(live)
        stage.release()
        stage.bout = _bout_of(live)
        self.pings.clear_old(live, stage)
        choosing, racing = choosing_seats(table), racing_seats(table)
        # Held open until all are marked, so that the first to finish does not count as the last.
        stage.stale[""] = None
        if table.home_group:
            self.mark(live, Screen(Part.TABLE))
            self.mark(live, Screen(Part.RESULT))
        # A free slot goes to whoever asks first, so those who must move are marked first.
        for number, seat in sorted(enumerate(table.seats), key=lambda item: item[0] not in choosing):
            if person := seat.person:
                urgent = number in choosing
                rank = (
                    Priority.MUST_MOVE
                    if urgent
                    else Priority.WATCHING
                    if table.kind is not Kind.SOLO
                    else Priority.ASKED_FOR
                )
                self.mark(live, Screen(Part.HAND, person), rank)
                # An ephemeral hand spends the group's few messages, so it is left alone while its owner waits.
                if urgent or number in racing or table.status is not Status.PLAYING or not seat.attended:
                    self.mark(live, Screen(Part.ASIDE, person), rank)
                self.mark(live, Screen(Part.PING, person), Priority.MUST_MOVE)
                self.mark(live, Screen(Part.WARNING, person), Priority.MUST_MOVE)
        del stage.stale[""]
        self._check_settled(live, stage)

    def mark(self, live: LiveTable, screen: Screen, rank: Priority = Priority.ASKED_FOR) -> None:
        stage, place = self.stage(live), self.place(live, screen)
        wanted = self.plan.is_wanted(live, stage, screen)
        if place and (wanted or screen.slot in live.posts or screen.slot in stage.stale):
            job = stage.stale[screen.slot] = Redraw(self, live, stage, screen, place, rank, paced=wanted)
            self.replies.outbox.submit(place.chat_id, job)
        elif wanted:
            self._reached(live, screen, live.table.version)

    def redraw(self, live: LiveTable, screen: Screen, at_bottom: bool = False) -> None:
        """Send a screen even though it seems current: somebody's request shows that it may not be."""
        stage = self.stage(live)
        if at_bottom:
            stage.repost.add(screen.slot)
        stage.shown.pop(screen.slot, None)
        self.mark(live, screen)

    async def adopt(self, live: LiveTable, screen: Screen, chat_id: int, message_id: int, picture: bool) -> None:
        """A tap came from this message. A crash or a time-out in mid-send can leave two; keep the newer."""
        post, stage = live.posts.get(screen.slot), self.stage(live)
        if post is None or post.message_id == message_id or screen.slot in stage.stale:
            return
        if (post.group_chat or chat_id) != chat_id:
            return
        self.replies.delete(chat_id, min(message_id, post.message_id))
        if message_id > post.message_id:
            stage.shown.pop(screen.slot, None)
            await self.services.posts.note(live, screen.slot, Post(message_id, picture, now(), post.group_chat))

    async def reopen(self, chat_id: int, topic: int | None = None) -> None:
        """The bot has heard from this chat or topic, so try writing there again."""
        places = [place for place in self.closed if place.chat_id == chat_id and topic in (None, place.topic)]
        if behind := [self.closed.pop(place) for place in places]:
            group = await self.services.people.find_group(chat_id)
            playing = await self.services.people.tables_of(group) if group else []
            for live in dict.fromkeys([*await self.services.registry.get_all(behind), *playing]):
                self.mark(live, Screen(Part.TABLE))
                self.mark(live, Screen(Part.RESULT))

    def finished(self, job: Redraw, version: int | None) -> None:
        """The job's screen shows `version`, or never will. None leaves the screen to another job."""
        live, stage, slot = job.live, job.stage, job.screen.slot
        if version is not None:
            self._reached(live, job.screen, version)
        if stage.stale.get(slot) is job:
            del stage.stale[slot]
            self._check_settled(live, stage)

    def _reached(self, live: LiveTable, screen: Screen, version: int) -> None:
        person, seat = screen.person, live.table.seat_of(screen.person)
        if person and seat is not None and screen == self._hand_in_use(live, person):
            self.services.timers.shown(live, seat, version)
            if version == live.table.version:
                self.pings.consider(live, self.stage(live), person)

    def _ping(self, live: LiveTable, screen: Screen) -> None:
        self.mark(live, screen, Priority.MUST_MOVE)
        self._check_settled(live, self.stage(live))

    def _hand_in_use(self, live: LiveTable, person: Person) -> Screen:
        aside = Screen(Part.ASIDE, person)
        return aside if aside.slot in live.posts else Screen(Part.HAND, person)

    def _changed(self, live: LiveTable) -> None:
        if not live.unsettled:
            # Just loaded, with a fresh timer: a warning from before the restart is no longer true.
            for person in live.table.people:
                self.mark(live, Screen(Part.WARNING, person))
            return
        table, stage = live.table, self.stage(live)
        if stage.status is Status.LOBBY and table.status is Status.PLAYING and table.kind is Kind.FRIENDS:
            # The deal should make a sound.
            stage.repost |= {Screen(Part.HAND, person).slot for person in table.people}
        stage.status = table.status
        steady = stage.tapped_at + DOUBLE_TAP_SECONDS / self._scale - time.monotonic()
        pause = HOLD_SECONDS if answers_at_once(table) else steady if stage.bout != _bout_of(live) else 0
        if pause > 0:
            stage.release()
            stage.held = asyncio.get_running_loop().call_later(pause, self.refresh, live)
        else:
            self.refresh(live)

    def _check_settled(self, live: LiveTable, stage: SyncState) -> None:
        # A ping that is yet to come counts as a stale screen, so that a restart does not lose it.
        if not stage.stale and stage.held is None and not stage.ping_timers:
            self.services.recovery.screens_current(live)


def _bout_of(live: LiveTable) -> int:
    return live.table.game.round if live.table.game else 0
