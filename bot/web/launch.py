"""Telegram's launch data, which is the only proof of who is at the other end of a socket."""

import hashlib
import hmac
import json
import time
from typing import NamedTuple
from urllib.parse import parse_qsl

LONGEST_AGE_SECONDS = 24 * 3600
# Allows for a server whose clock is behind Telegram's.
_CLOCK_SKEW_SECONDS = 3600


class BadLaunchError(Exception):
    """The message names the cause, and quotes none of the data."""


class Launch(NamedTuple):
    telegram_id: int
    name: str
    language_code: str | None
    may_write: bool
    age_seconds: float


def verify_launch(init_data: str, token: str, now: float | None = None) -> Launch:
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
        fields = dict(pairs)
        given = fields.pop("hash", "").encode()
        signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items())).encode()
    except ValueError:
        raise BadLaunchError("the launch data is not a query string") from None
    key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    if len(pairs) != len(fields) + 1 or not hmac.compare_digest(
        given, hmac.digest(key, signed, "sha256").hex().encode()
    ):
        raise BadLaunchError("the launch data is not signed for this bot")
    try:
        age = (time.time() if now is None else now) - int(fields["auth_date"])
        user = json.loads(fields["user"])
        name = " ".join(filter(None, (user["first_name"], user.get("last_name"))))
        launch = Launch(int(user["id"]), name, user.get("language_code"), bool(user.get("allows_write_to_pm")), age)
    except (KeyError, TypeError, ValueError):
        raise BadLaunchError("the launch data names no user or no date") from None
    if not -_CLOCK_SKEW_SECONDS <= age <= LONGEST_AGE_SECONDS:
        raise BadLaunchError("the launch data has expired")
    return launch
