"""The job that brings one screen to the newest state, whatever made it stale."""

import asyncio
import logging
from dataclasses import dataclass
from typing import TYPE_CHECKING

from telegram.error import ChatMigrated, Forbidden, TelegramError, TimedOut

from bot.chat.content import Content
from bot.chat.sending.bot_api import Place, forbids_photos, says
from bot.chat.sending.outbox import Job, Priority, is_passing
from bot.chat.sync.state import Part, Screen, Shown, SyncState
from bot.tables import LiveTable, Post, StorageError, now

if TYPE_CHECKING:
    from bot.chat.sync.screen_sync import ScreenSync

log = logging.getLogger(__name__)

# Talk pushes the group's table out of sight, so a table older than this is posted anew instead of edited.
REPOST_SECONDS = 180
RECHECK_SECONDS = 20
_MESSAGE_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid", "in the message to edit")
_PLACE_CLOSED = (
    "chat not found",
    "thread not found",
    "topic_closed",
    "topic_deleted",
    "not enough rights",
    "no rights",
)


@dataclass(eq=False)
class Redraw(Job):
    sync: "ScreenSync"
    live: LiveTable
    stage: SyncState
    screen: Screen
    place: Place
    rank: Priority
    paced: bool

    def __post_init__(self) -> None:
        self.key = (self.live.table.id, self.screen.slot)

    async def run(self) -> bool:
        sync, version, called = self.sync, self.live.table.version, False
        wanted = sync.plan.is_wanted(self.live, self.stage, self.screen)
        if sync.place(self.live, self.screen) != self.place or (wanted and not self.paced):
            # Things changed while this job waited: the work belongs to another lane or another pace.
            self._hand_over()
            return False
        if wanted:
            called = await self._show(sync.plan.content(self.live, self.stage, self.screen, self.place))
        else:
            await self._remove()
        sync.finished(self, version)
        return called

    async def refused(self, error: TelegramError) -> bool:
        sync, (part, person), chat_id = self.sync, self.screen, self.place.chat_id
        try:
            if isinstance(error, ChatMigrated):
                await sync.services.people.move_group(chat_id, error.new_chat_id)
                if sync.place(self.live, self.screen) != self.place:
                    self._hand_over()
                    return False
            elif part is Part.ASIDE:
                await self._back_to_private()
            elif says(error, *_MESSAGE_GONE) and self.screen.slot in self.live.posts:
                await self._note(None)
                return True
            elif forbids_photos(error) and chat_id not in sync.plan.no_photos:
                sync.plan.no_photos.add(chat_id)
                return True
            elif isinstance(error, Forbidden) or says(error, *_PLACE_CLOSED):
                log.info("game %d: cannot write to a chat: %s", self.live.table.id, error)
                if person and person.telegram_id == chat_id:
                    await sync.services.people.set_reachable(person, False)
                else:
                    sync.closed[self.place] = self.live.table.id
            else:
                log.error("game %d: Telegram refused the %s: %s", self.live.table.id, part, error)
        except StorageError as failure:
            log.warning("game %d: %s", self.live.table.id, failure)
        sync.finished(self, self.live.table.version)
        return False

    def crashed(self) -> None:
        log.exception("game %d: the %s could not be made", self.live.table.id, self.screen.part)
        self.sync.finished(self, self.live.table.version)

    def _hand_over(self) -> None:
        self.sync.mark(self.live, self.screen, self.rank)
        self.sync.finished(self, None)

    async def _back_to_private(self) -> None:
        """The hand inside the group is lost, so the private one counts again, also for the turn timer."""
        await self._note(None)
        self.sync.mark(self.live, Screen(Part.HAND, self.screen.person), Priority.MUST_MOVE)

    def _post(self) -> Post | None:
        """The screen's message, if it stands in the chat that this job writes to."""
        post = self.live.posts.get(self.screen.slot)
        return post if post and post.group_chat == self._group_chat() else None

    def _group_chat(self) -> int | None:
        return self.place.chat_id if self.place.chat_id < 0 else None

    async def _show(self, content: Content) -> bool:
        stage, slot, post, api = self.stage, self.screen.slot, self._post(), self.sync.replies.api
        before, after = stage.shown.get(slot), Shown(content.digest(), content.picture and content.picture.key)
        part, person = self.screen
        if post and slot not in stage.repost and (before == after or part in (Part.RESULT, Part.PING, Part.WARNING)):
            return False
        # If the call fails, nobody knows what the message shows.
        stage.shown.pop(slot, None)
        if part is Part.ASIDE:
            if not (post and person and person.telegram_id):
                await self._back_to_private()
                return False
            await api.edit_ephemeral(self.place.chat_id, person.telegram_id, post.message_id, content)
        elif post and not self._needs_new_message(post, content):
            same_picture = before is not None and before.picture == after.picture
            await self._edit(post, content, same_picture)
        else:
            await self._post_anew(post, content)
        stage.shown[slot] = after
        return True

    async def _edit(self, post: Post, content: Content, same_picture: bool) -> None:
        try:
            await self.sync.replies.api.edit(self.place.chat_id, post.message_id, content, same_picture)
        except TimedOut:
            # It may still land, on top of a newer edit.
            asyncio.get_running_loop().call_later(RECHECK_SECONDS, self.sync.redraw, self.live, self.screen)
            raise

    async def _post_anew(self, old: Post | None, content: Content) -> None:
        sync, slot, (part, person) = self.sync, self.screen.slot, self.screen
        if old:
            await sync.services.posts.retire(self.live, slot)
        try:
            message_id = await sync.replies.api.send(self.place, content, silent=bool(old) and part is Part.TABLE)
        except TelegramError as error:
            if old and not is_passing(error):
                await self._note(old)
            raise
        self.stage.repost.discard(slot)
        await self._note(Post(message_id, content.picture is not None, now(), self._group_chat()))
        if old:
            sync.replies.delete(self.place.chat_id, old.message_id)
        if person and part is Part.HAND:
            sync.pings.alerted(person)

    def _needs_new_message(self, post: Post, content: Content) -> bool:
        buried = (
            self.screen.part is Part.TABLE and self.live.table.status.open and now() - post.posted_at > REPOST_SECONDS
        )
        return buried or self.screen.slot in self.stage.repost or post.picture != (content.picture is not None)

    async def _remove(self) -> None:
        api, (part, person) = self.sync.replies.api, self.screen
        post = self.live.posts.get(self.screen.slot)
        user_id = person.telegram_id if person else None
        if post is None:
            return
        if post is not self._post():
            # A call in the group to somebody who has opened the private chat since.
            if post.group_chat and part is not Part.ASIDE:
                self.sync.replies.delete(post.group_chat, post.message_id)
        elif part is Part.ASIDE and user_id:
            await api.delete_ephemeral(self.place.chat_id, user_id, post.message_id)
        else:
            await api.delete(self.place.chat_id, post.message_id)
        await self._note(None)

    async def _note(self, post: Post | None) -> None:
        self.stage.shown.pop(self.screen.slot, None)
        await self.sync.services.posts.note(self.live, self.screen.slot, post)
