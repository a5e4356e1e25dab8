"""What Telegram's errors mean, and calling it until it answers."""

import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, Forbidden, InvalidToken, NetworkError, RetryAfter, TelegramError
from tenacity import RetryCallState

from bot.common.errors import SettingsError
from bot.common.tasks import doubling_pauses, retry_if

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_PAUSE_SECONDS = 15
# A shorter wait is sat out by the whole chat, whatever its cause.
_SLOW_MODE_SECONDS = 5
_NO_PHOTOS = ("rights to send photos", "chat_send_photos_forbidden", "chat_send_media_forbidden")
_CANNOT_WRITE = (
    "chat not found",
    "thread not found",
    "topic_closed",
    "topic_deleted",
    "not enough rights",
    "no rights",
    "chat_write_forbidden",
    "chat_restricted",
    "chat_send_plain_forbidden",
    "have no write access",
    "channel_private",
)
_MESSAGE_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid", "in the message to edit")


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def is_passing(error: BaseException) -> bool:
    """A time-out, a 5xx or a garbled answer. The library counts `BadRequest` as a network error too."""
    return type(error) is TelegramError or (isinstance(error, NetworkError) and not isinstance(error, BadRequest))


def is_worth_retrying(error: BaseException) -> bool:
    return is_passing(error) or isinstance(error, RetryAfter)


def forbids_photos(error: TelegramError) -> bool:
    return says(error, *_NO_PHOTOS)


def cannot_write(error: TelegramError) -> bool:
    """The bot is blocked, kicked or muted there, or the place is gone."""
    return isinstance(error, Forbidden) or says(error, *_CANNOT_WRITE)


def is_message_gone(error: TelegramError) -> bool:
    return says(error, *_MESSAGE_GONE)


def is_account_deleted(error: TelegramError) -> bool:
    return says(error, "user is deactivated")


def retry_seconds(error: RetryAfter) -> float:
    """The server's word, so FLOOD_SCALE does not shorten it."""
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def may_be_slow_mode(error: TelegramError) -> bool:
    """For a new message in a group. Slow mode answers just as a flood does, but still lets edits through."""
    return isinstance(error, RetryAfter) and retry_seconds(error) >= _SLOW_MODE_SECONDS


async def until_answered(call: Callable[[], Awaitable[T]], within: float | None = None, warning: str = "") -> T:
    """Tries again after passing trouble, logging `warning`, for at most `within` seconds. A refusal is raised."""
    pauses, began = doubling_pauses(LONGEST_PAUSE_SECONDS), time.monotonic()

    def pause(state: RetryCallState) -> float:
        error = state.outcome and state.outcome.exception()
        return retry_seconds(error) if isinstance(error, RetryAfter) else pauses(state)

    def before_sleep(state: RetryCallState) -> None:
        if warning:
            log.warning("%s: %s", warning, state.outcome and state.outcome.exception())

    def is_too_late(state: RetryCallState) -> bool:
        return within is not None and time.monotonic() + state.upcoming_sleep - began >= within

    return await retry_if(is_worth_retrying, call, wait=pause, stop=is_too_late, before_sleep=before_sleep)


async def require_answer(call: Callable[[], Awaitable[object]], subject: str) -> None:
    """For a call without which the bot cannot start. A refusal is a `SettingsError` that names the `subject`."""
    try:
        await until_answered(call, warning="Cannot reach Telegram yet, trying again")
    except InvalidToken:
        raise
    except TelegramError as error:
        raise SettingsError(f"Telegram refused {subject}: {error}") from None
