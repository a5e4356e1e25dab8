"""The queue of quick match, reports and sanctions"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "searches",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("id", BIG, nullable=False),
        sa.Column("pool", sa.Text(), nullable=False),
        sa.Column("rating", BIG, nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("returned", sa.Boolean(), nullable=False),
        sa.Column("message_id", BIG, nullable=True),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_searches_person_id")),
        sa.PrimaryKeyConstraint("person_id", name=op.f("pk_searches")),
    )
    op.create_table(
        "match_players",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("no_shows", BIG, nullable=False),
        sa.Column("last_no_show_at", BIG, nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_match_players_person_id")),
        sa.PrimaryKeyConstraint("person_id", name=op.f("pk_match_players")),
    )
    op.create_table(
        "avoidances",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("avoided_id", BIG, nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_avoidances_person_id")),
        sa.ForeignKeyConstraint(["avoided_id"], ["people.id"], name=op.f("fk_avoidances_avoided_id")),
        sa.PrimaryKeyConstraint("person_id", "avoided_id", name=op.f("pk_avoidances")),
    )
    op.create_index("ix_avoidances_avoided_id", "avoidances", ["avoided_id"])
    op.create_table(
        "reports",
        sa.Column("reporter_id", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("complaint", sa.Text(), nullable=False),
        sa.Column("table_id", BIG, nullable=True),
        sa.Column("made_at", BIG, nullable=False),
        sa.Column("delivered", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["reporter_id"], ["people.id"], name=op.f("fk_reports_reporter_id")),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_reports_person_id")),
        sa.PrimaryKeyConstraint("reporter_id", "person_id", "complaint", name=op.f("pk_reports")),
    )
    op.create_index("ix_reports_person_id", "reports", ["person_id"])
    op.create_table(
        "sanctions",
        sa.Column("telegram_id", BIG, autoincrement=False, nullable=False),
        sa.Column("name_hidden", sa.Boolean(), nullable=False),
        sa.Column("barred", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("telegram_id", name=op.f("pk_sanctions")),
    )
