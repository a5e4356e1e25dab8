"""The schema. Times are Unix seconds. A person's Telegram id and name stand in `people` alone."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Double, ForeignKey, Index, Integer, MetaData, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

# SQLite counts up only a plain INTEGER key, which holds 64 bits there.
_BIG = BigInteger().with_variant(Integer, "sqlite")


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {int: _BIG, str: Text, float: Double, dict[str, Any]: JSON}  # noqa: RUF012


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


class ReceiptRow(Base):
    __tablename__ = "receipts"

    update_id: Mapped[int] = mapped_column(primary_key=True)
    fingerprint: Mapped[int] = mapped_column(primary_key=True)
    handled_at: Mapped[int] = mapped_column(index=True)


class ResultRow(Base):
    """Stands on its own: no correction of the rules rewrites it. Ratings and boards follow from these, by `id`."""

    __tablename__ = "results"
    __table_args__ = (
        UniqueConstraint("table_id", "seat"),
        Index(None, "person_id", "rated", "id"),
        # Holds all that /stats adds up, in the order in which it groups.
        Index(
            "ix_results_tallies",
            "person_id",
            "rated",
            "variant",
            "computer",
            "outcome",
            "epaulettes_worn",
            "epaulettes_given",
            "streak",
        ),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[int] = mapped_column(ForeignKey(TableRow.id))
    group_id: Mapped[int | None] = mapped_column(ForeignKey(GroupRow.id))
    finished_at: Mapped[int]
    seat: Mapped[int]
    person_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id))
    side: Mapped[int]
    place: Mapped[int]
    outcome: Mapped[str]
    resigned: Mapped[bool]
    epaulettes_worn: Mapped[int]
    epaulettes_given: Mapped[int]
    rated: Mapped[bool]
    variant: Mapped[str]
    computer: Mapped[str | None]
    climbed_ladder: Mapped[bool]
    streak: Mapped[int]
    rating: Mapped[int | None]
    rating_change: Mapped[int | None]


class SkillRow(Base):
    __tablename__ = "skills"

    person_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id), primary_key=True)
    mu: Mapped[float]
    sigma: Mapped[float]


class StandingRow(Base):
    """A person's running totals on one board: `all`, `month:2026-12` or `group:7`."""

    __tablename__ = "standings"
    __table_args__ = (Index(None, "board", "listed", "score", "person_id"), Index(None, "person_id"))

    board: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id), primary_key=True)
    listed: Mapped[bool]
    # Rating won or lost in this board's games.
    score: Mapped[int]
    games: Mapped[int]
    wins: Mapped[int]
    fools: Mapped[int]
    epaulettes: Mapped[int]


class RivalryRow(Base):
    """The score of `person_id` against `rival_id`. Each pair has two rows."""

    __tablename__ = "rivalries"

    person_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id), primary_key=True)
    rival_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id), primary_key=True)
    games: Mapped[int]
    ahead: Mapped[int]
    behind: Mapped[int]
    # Their games together, each fading with time since `met_at`.
    familiarity: Mapped[float]
    met_at: Mapped[int]
