"""People and groups. A person's Telegram id and name stand here alone."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.schema.base import Base


class PersonRow(Base):
    __tablename__ = "people"

    id: Mapped[int] = mapped_column(primary_key=True)
    telegram_id: Mapped[int | None] = mapped_column(unique=True)
    name: Mapped[str]
    client_language: Mapped[str]
    reachable: Mapped[bool | None]
    listed: Mapped[bool]
    setup: Mapped[dict[str, Any]]


class GroupRow(Base):
    __tablename__ = "chat_groups"

    id: Mapped[int] = mapped_column(primary_key=True)
    telegram_id: Mapped[int] = mapped_column(unique=True)
    setup: Mapped[dict[str, Any]]


class ExclusionRow(Base):
    """Somebody whom the bot saw leave a group, or be banned from it."""

    __tablename__ = "exclusions"

    group_id: Mapped[int] = mapped_column(ForeignKey(GroupRow.id), primary_key=True)
    person_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id), primary_key=True)
    banned: Mapped[bool]
