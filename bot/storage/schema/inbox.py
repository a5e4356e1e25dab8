"""The updates that Telegram has handed over and that still wait for their handler."""

from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.schema.base import Base


class InboxRow(Base):
    __tablename__ = "inbox"

    key: Mapped[str] = mapped_column(primary_key=True)
    # JSON as escaped text: PostgreSQL's own JSON refuses some characters that people can type.
    body: Mapped[str]
    stored_at: Mapped[int]
