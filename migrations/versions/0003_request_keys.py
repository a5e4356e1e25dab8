"""A receipt's key is a text, so that it can name any front end's request"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.execute(
        "CREATE TEMPORARY TABLE old_receipts AS"
        " SELECT 'tg:' || update_id || ':' || fingerprint AS key, handled_at FROM receipts"
    )
    op.drop_table("receipts")
    op.create_table(
        "receipts",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("handled_at", BIG, nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_receipts")),
    )
    op.create_index(op.f("ix_receipts_handled_at"), "receipts", ["handled_at"])
    op.execute("INSERT INTO receipts (key, handled_at) SELECT key, handled_at FROM old_receipts")
    op.execute("DROP TABLE old_receipts")
