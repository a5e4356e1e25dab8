"""The bot that the database belongs to."""

from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.schema.base import Base


class OwnerRow(Base):
    """At most one row, whose id is 1."""

    __tablename__ = "owner"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    bot_id: Mapped[int]
    username: Mapped[str]
