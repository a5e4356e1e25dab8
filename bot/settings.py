"""The operator's settings, from the environment or a `.env` file."""

import codecs
import hashlib
import io
import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values


class SettingsError(Exception):
    """A setting that cannot be used. The message is one line and holds no secret."""


@dataclass(frozen=True, slots=True)
class Settings:
    bot_token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite+aiosqlite:///durak.db", repr=False)
    bot_api_url: str = "https://api.telegram.org"
    turn_seconds: int = 60
    think_ms: int = 200
    flood_scale: float = 1
    webhook_url: str = ""
    webhook_listen: tuple[str, int] = ("127.0.0.1", 8080)
    webhook_secret: str = field(default="", repr=False)

    def require_token(self) -> None:
        if not self.bot_token:
            raise SettingsError("BOT_TOKEN is not set: get one from @BotFather and put it in .env")
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", self.bot_token):
            raise SettingsError("BOT_TOKEN is not a token: @BotFather's look like 123456:ABC-def")


def load_settings(environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> Settings:
    values = {name.upper(): _clean(value) for name, value in _read_env_file(env_file).items()}
    values |= {name: _clean(value) for name, value in environ.items()}
    values = {name: value for name, value in values.items() if value}
    default = Settings()
    token = values.get("BOT_TOKEN", "")
    secret = values.get("WEBHOOK_SECRET") or hashlib.sha256(f"webhook {token}".encode()).hexdigest()
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise SettingsError("WEBHOOK_SECRET may hold only A-Z, a-z, 0-9, _ and -, at most 256 of them")
    return Settings(
        bot_token=token,
        database_url=values.get("DATABASE_URL", default.database_url),
        bot_api_url=(_url(values, "BOT_API_URL") or default.bot_api_url).rstrip("/"),
        turn_seconds=_whole(values, "TURN_SECONDS", default.turn_seconds, 0, 86_400),
        think_ms=_whole(values, "THINK_MS", default.think_ms, 1, 60_000),
        flood_scale=_number(values, "FLOOD_SCALE", default.flood_scale, 0.01, 1_000_000),
        webhook_url=_url(values, "WEBHOOK_URL"),
        webhook_listen=_address(values, "WEBHOOK_LISTEN") or default.webhook_listen,
        webhook_secret=secret,
    )


class _RefuseBadLines(logging.Filter):
    """dotenv only warns of a line that it cannot read, and a skipped DATABASE_URL would open the wrong database."""

    def filter(self, record: logging.LogRecord) -> bool:
        raise SettingsError(f".env: {record.getMessage().removeprefix('python-dotenv ')}; lines look like NAME=value")


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise SettingsError(f"cannot read {path}: {error.strerror}") from None
    # Windows editors and PowerShell save with a BOM, or as UTF-16.
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    logger, strict = logging.getLogger("dotenv.main"), _RefuseBadLines()
    logger.addFilter(strict)
    try:
        values = dotenv_values(stream=io.StringIO(raw.decode(encoding, "replace"), newline=None), interpolate=False)
    finally:
        logger.removeFilter(strict)
    return {name: value or "" for name, value in values.items()}


def _clean(value: str) -> str:
    # `docker run --env-file` keeps quotes, and pasting brings curly ones.
    return value.strip().strip("\"'“”‘’«»\u200b").strip()


def _number(values: Mapping[str, str], name: str, default: float, least: float, most: float) -> float:
    try:
        if least <= (number := float(values.get(name, default))) <= most:
            return number
    except ValueError:
        pass
    raise SettingsError(f"{name} must be a number from {least} to {most}, not {values[name][:20]!r}")


def _whole(values: Mapping[str, str], name: str, default: int, least: int, most: int) -> int:
    number = _number(values, name, default, least, most)
    if not number.is_integer():
        raise SettingsError(f"{name} must be a whole number, not {values[name][:20]!r}")
    return int(number)


def _url(values: Mapping[str, str], name: str) -> str:
    if name not in values:
        return ""
    try:
        parts = urlsplit(values[name])
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return values[name]
    except ValueError:
        pass
    raise SettingsError(f"{name} must be an address that starts with https:// or http://")


def _address(values: Mapping[str, str], name: str) -> tuple[str, int] | None:
    if name not in values:
        return None
    host, _, port = values[name].rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65_536:
        raise SettingsError(f"{name} must be HOST:PORT, such as 127.0.0.1:8080")
    return host.strip("[]") or "127.0.0.1", int(port)
