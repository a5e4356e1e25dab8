"""Cups and their games"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "cups",
        sa.Column("id", BIG, primary_key=True),
        sa.Column("group_id", BIG, sa.ForeignKey("chat_groups.id"), nullable=False),
        sa.Column("organiser_id", BIG, sa.ForeignKey("people.id"), nullable=False),
        sa.Column("champion_id", BIG, sa.ForeignKey("people.id"), index=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("status", "code")),
        *(sa.Column(name, sa.JSON(), nullable=False) for name in ("setup", "entrants")),
        *(
            sa.Column(name, BIG, nullable=False)
            for name in ("version", "topic", "rounds", "round", "closed_round", "touched_at")
        ),
        sa.Column("chat_id", BIG),
        sa.Column("message_id", BIG),
        sa.Column("awake", sa.Boolean(), nullable=False, index=True),
    )
    op.create_index("ix_cups_group_id_champion_id", "cups", ["group_id", "champion_id"])
    op.create_table(
        "cup_games",
        sa.Column("table_id", BIG, sa.ForeignKey("game_tables.id"), primary_key=True),
        sa.Column("cup_id", BIG, sa.ForeignKey("cups.id"), nullable=False, index=True),
        sa.Column("round", BIG, nullable=False),
        sa.Column("person_ids", sa.JSON(), nullable=False),
        sa.Column("scores", sa.JSON()),
    )
