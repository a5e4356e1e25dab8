"""A result names its game, the moves that the person made, and the formula that rated it"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("results", sa.Column("game", sa.Text(), nullable=False, server_default="durak"))
    op.add_column("results", sa.Column("moves_made", BIG, nullable=False, server_default="0"))
    op.add_column("results", sa.Column("formula", BIG, nullable=False, server_default="1"))
