"""The coach's verdicts are kept with their games"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("table_id", BIG, sa.ForeignKey("game_tables.id"), primary_key=True),
        sa.Column("seat", BIG, primary_key=True),
        sa.Column("verdict", sa.JSON(), nullable=False),
    )
