"""A table keeps its latest hints"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("game_tables", sa.Column("hints", sa.JSON(none_as_null=True), nullable=True))
