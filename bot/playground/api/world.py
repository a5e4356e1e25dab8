"""Everything that the server knows, and the three things that can happen to a message."""

import itertools
import secrets
import time
from collections import OrderedDict, deque
from weakref import WeakValueDictionary

from bot.playground.api.errors import Json
from bot.playground.api.flood import FloodControl
from bot.playground.api.model import Chat, Content, File, Message, Sighting, Signal, Tap, User
from bot.playground.api.network import Network
from bot.playground.api.updates import Updates

_REMEMBERED_TAPS = 10_000
_REMEMBERED_FILES = 500


class World:
    def __init__(self, bot: User, *, flood_scale: float, record: bool) -> None:
        self.bot = bot
        self.record = record
        """Keep every call and sighting. Off, a long run needs little memory."""
        self.ephemeral = True
        """Off, this is an older server: it posts to everyone and has no ephemeral methods."""
        self.ephemeral_taps_carry_message = True
        self.ephemeral_arrives = True
        """Off, an ephemeral message is accepted and never shown."""
        self.other_usernames: list[str] = []
        """The bot answers to these too. Only `getChat` on its own id names them."""
        self.token = f"{bot.id}:{secrets.token_urlsafe(26)}"
        self.has_main_web_app = False
        self.answer_seconds = 10.0
        self.ephemeral_seconds = 15.0

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.files: WeakValueDictionary[str, File] = WeakValueDictionary()
        self.commands: dict[tuple[str, str], list[Json]] = {}
        """Command menus by scope and language, such as ("all_group_chats", "ru") or ("chat:42", "")."""
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        self.menu_buttons: dict[int | None, Json] = {}
        """By private chat; None is the default."""
        self.sightings: list[Sighting] = []
        self.network = Network()
        self.updates = Updates(self.network)
        self.flood = FloodControl(flood_scale)
        self.changed = Signal()
        self.version = 0
        self._serials = itertools.count(1)
        self._recent_files: deque[File] = deque(maxlen=_REMEMBERED_FILES)

    @property
    def usernames(self) -> list[str]:
        return [self.bot.username or "", *self.other_usernames]

    def next_serial(self) -> int:
        return next(self._serials)

    def post(self, message: Message) -> Message:
        chat = message.chat
        message.id = chat.last_serial = chat.last_serial + 1
        chat.posted[message.id] = message
        self._show(message)
        return message

    def edit(self, message: Message, content: Content) -> None:
        message.content = content
        message.edits += 1
        self._show(message)

    def delete(self, message: Message) -> None:
        message.deleted = True
        message.chat.posted.pop(message.id, None)
        self.touch(message.chat)

    def keep_file(self, file: File) -> File:
        self.files[file.id] = file
        self._recent_files.append(file)
        return file

    def keep_tap(self, tap: Tap) -> None:
        self.taps[tap.id] = tap
        if len(self.taps) > _REMEMBERED_TAPS:
            self.taps.popitem(last=False)

    def touch(self, chat: Chat | None = None) -> None:
        self.version += 1
        self.changed.fire()
        if chat:
            chat.changed.fire()

    def tell_bot_its_status(self, chat: Chat, by: User, old: Json, new: Json) -> None:
        bot = {"user": self.bot.to_json()}
        change = {"old_chat_member": old | bot, "new_chat_member": new | bot}
        self.updates.push(
            "my_chat_member", {"chat": chat.to_json(), "from": by.to_json(), "date": int(time.time())} | change
        )

    def _show(self, message: Message) -> None:
        if self.record and message.sender is self.bot and not message.lost:
            self.sightings.append(Sighting(time.monotonic(), message.chat, message.receiver, message.content, message))
        self.touch(message.chat)
