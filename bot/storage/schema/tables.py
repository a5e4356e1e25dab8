"""Tables, with their seats, moves and messages."""

from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.schema.base import Base
from bot.storage.schema.people import GroupRow, PersonRow


class TableRow(Base):
    __tablename__ = "game_tables"
    __table_args__ = (
        # NULLs never collide, so this allows one open table in a group or topic.
        UniqueConstraint("group_id", "open_topic"),
        Index(None, "group_id", "status", "id"),
        Index(None, "status", "kind"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int]
    kind: Mapped[str]
    status: Mapped[str]
    group_id: Mapped[int | None] = mapped_column(ForeignKey(GroupRow.id))
    topic: Mapped[int]
    open_topic: Mapped[int | None]
    setup: Mapped[dict[str, Any]]
    code: Mapped[str]
    rematch_of: Mapped[int | None] = mapped_column(ForeignKey("game_tables.id"), unique=True)
    rules_version: Mapped[int]
    # A record without its moves: rules, players, deck, leader, ladder.
    deal: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    salt: Mapped[str]
    timed: Mapped[bool]
    # Set by every commit; cleared once all screens show it and no automatic move is due.
    unsettled: Mapped[bool] = mapped_column(index=True)
    started_at: Mapped[int | None]
    touched_at: Mapped[int]


class SeatRow(Base):
    __tablename__ = "seats"
    __table_args__ = (Index(None, "person_id", "open", "table_id"),)

    table_id: Mapped[int] = mapped_column(ForeignKey(TableRow.id), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int | None] = mapped_column(ForeignKey(PersonRow.id))
    computer: Mapped[str | None]
    presence: Mapped[str]
    gone_at: Mapped[int]
    timeouts: Mapped[int]
    wants_stop: Mapped[bool]
    was_fool: Mapped[bool]
    ladder_steps: Mapped[int]
    # The table is open and the person has not left it.
    open: Mapped[bool]


class MoveRow(Base):
    __tablename__ = "moves"

    table_id: Mapped[int] = mapped_column(ForeignKey(TableRow.id), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    move: Mapped[str]
    mover: Mapped[str]


class PostRow(Base):
    __tablename__ = "posts"

    table_id: Mapped[int] = mapped_column(ForeignKey(TableRow.id), primary_key=True)
    slot: Mapped[str] = mapped_column(primary_key=True)
    message_id: Mapped[int]
    picture: Mapped[bool]
    posted_at: Mapped[int]
    group_chat: Mapped[int | None]
