"""The requests that have taken effect."""

from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.schema.base import Base


class ReceiptRow(Base):
    __tablename__ = "receipts"

    key: Mapped[str] = mapped_column(primary_key=True)
    handled_at: Mapped[int] = mapped_column(index=True)
