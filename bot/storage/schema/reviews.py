"""The coach's verdicts on finished games."""

from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.schema.base import Base
from bot.storage.schema.tables import TableRow


class ReviewRow(Base):
    """Kept, so that neither another processor nor a later coach changes what a player was told."""

    __tablename__ = "reviews"

    table_id: Mapped[int] = mapped_column(ForeignKey(TableRow.id), primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    verdict: Mapped[dict[str, Any]] = mapped_column(JSON)
