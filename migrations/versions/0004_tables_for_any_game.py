"""Tables name their game and source; series, kicks, exclusions, and the event of a finished game"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("game_tables", sa.Column("game", sa.Text(), nullable=False, server_default="durak"))
    op.add_column("game_tables", sa.Column("source_id", BIG))
    op.add_column("game_tables", sa.Column("rated", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("game_tables", sa.Column("series_games", BIG, nullable=False, server_default="0"))
    op.add_column("game_tables", sa.Column("barred", sa.JSON()))
    op.add_column("seats", sa.Column("votes_out", BIG))
    op.add_column("seats", sa.Column("series_wins", BIG, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("series_fools", BIG, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("rating", BIG))
    op.add_column("moves", sa.Column("version", BIG, nullable=False, server_default="0"))
    op.create_table("finishes", sa.Column("table_id", BIG, sa.ForeignKey("game_tables.id"), primary_key=True))
    op.create_table(
        "exclusions",
        sa.Column("group_id", BIG, sa.ForeignKey("chat_groups.id"), primary_key=True),
        sa.Column("person_id", BIG, sa.ForeignKey("people.id"), primary_key=True),
        sa.Column("banned", sa.Boolean(), nullable=False),
    )
