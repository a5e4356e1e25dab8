"""From Telegram's JSON to the few kinds of request that the bot acts on."""

import hashlib
import re
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from telegram import ChatMember, Message, Update, User

from bot.chat.screens.names import clean_name
from bot.chat.sending.bot_api import Place
from bot.i18n import language_of
from bot.tables import RequestKey

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member"]
# Anonymous admins, channels and Telegram itself write under these.
_SHARED_IDS = {1087968824, 136817688, 777000}
_COMMAND = re.compile(r"\s*/([A-Za-z0-9_]+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)


class Sender(NamedTuple):
    id: int
    name: str
    language: str


@dataclass(frozen=True, slots=True)
class Command:
    """`name` is empty for plain text in private. `sender` is None behind a shared id."""

    place: Place
    message_id: int
    sender: Sender | None
    name: str
    argument: str
    anonymous_admin: bool
    replied_to: Sender | None


@dataclass(frozen=True, slots=True)
class Tap:
    """A tap on an ephemeral message has no `message_id`, and perhaps no `place`."""

    place: Place | None
    message_id: int
    sender: Sender
    id: str
    data: str
    on_picture: bool
    arrived_at: float = field(default_factory=time.monotonic)


@dataclass(frozen=True, slots=True)
class Upgrade:
    place: Place
    new_chat_id: int


@dataclass(frozen=True, slots=True)
class Access:
    """The bot may write to this place again, or no longer. `greet` is set when it has just been added."""

    place: Place
    open: bool
    whole_chat: bool = True
    greet: Sender | None = None


Request = Command | Tap | Upgrade | Access


def parse(raw: dict[str, Any], bot: User) -> tuple[Request, RequestKey] | None:
    """None for an update that needs nothing, such as an edited command. Raises on one that makes no sense."""
    request: Request | None = None
    if "callback_query" in raw:
        request = _tap(raw["callback_query"])
    elif "message" in raw or "my_chat_member" in raw:
        update = Update.de_json(raw, None)
        if update.message:
            request = _message(update.message, _place(raw["message"]), bot)
        elif change := update.my_chat_member:
            gone = change.new_chat_member.status in (ChatMember.BANNED, ChatMember.LEFT)
            request = Access(Place(change.chat.id), open=not gone)
    if request is None:
        return None
    # Telegram starts its numbers afresh after a quiet week, and another token has its own: the number alone won't do.
    # The chat's id stays out of it, since in private that is the person's, which /forget must erase.
    message = raw.get("message", {})
    identity = request.id if isinstance(request, Tap) else f"{message.get('message_id')} {message.get('date')}"
    fingerprint = int.from_bytes(hashlib.blake2b(identity.encode(), digest_size=4).digest())
    return request, RequestKey(f"tg:{int(raw['update_id'])}:{fingerprint}")


def _tap(query: dict[str, Any]) -> Tap:
    """The commonest update, so its few fields are read without the library's costly `Message`."""
    tapped = query.get("message") or {}
    place, message_id = (_place(tapped), int(tapped.get("message_id", 0))) if "chat" in tapped else (None, 0)
    sender = _sender(User.de_json(query["from"], None))
    return Tap(place, message_id, sender, query["id"], query.get("data") or "", "photo" in tapped)


def _message(message: Message, place: Place, bot: User) -> Request | None:
    user = message.from_user
    if message.migrate_to_chat_id:
        return Upgrade(place, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Upgrade(Place(message.migrate_from_chat_id), place.chat_id)
    if message.forum_topic_reopened or message.general_forum_topic_unhidden:
        return Access(place, open=True, whole_chat=False)
    if user and (message.group_chat_created or any(member.id == bot.id for member in message.new_chat_members)):
        return Access(place, open=True, greet=_sender(user))
    match = _COMMAND.fullmatch(message.text or "")
    name, addressee, argument = match.groups("") if match and not message.forward_origin else ("", "", "")
    if addressee and addressee.lower() != (bot.username or "").lower():
        return None
    if not name and (place.chat_id < 0 or not (message.text or message.effective_attachment)):
        return None
    anonymous_admin = message.sender_chat is not None and message.sender_chat.id == place.chat_id
    replied = message.reply_to_message
    # In a topic every message is a reply to the one that opened it.
    replied_to = _author(replied) if replied and not replied.forum_topic_created else None
    return Command(
        place, message.message_id, _author(message), name.lower(), argument.strip(), anonymous_admin, replied_to
    )


def _author(message: Message) -> Sender | None:
    user = message.from_user
    return _sender(user) if user and not (message.sender_chat or user.is_bot or user.id in _SHARED_IDS) else None


def _sender(user: User) -> Sender:
    return Sender(int(user.id), clean_name(user.full_name), language_of(user.language_code))


def _place(message: dict[str, Any]) -> Place:
    chat_id = int(message["chat"]["id"])
    topic = message.get("message_thread_id") if message.get("is_topic_message") and chat_id < 0 else None
    return Place(chat_id, int(topic) if topic and topic != 1 else 0)
