"""Lessons and the daily puzzle"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _of_people("lessons_passed", ["person_id", "lesson"], lesson=sa.Text(), passed_at=BIG)
    _of_people("puzzle_solves", ["person_id", "day"], day=BIG, solved_at=BIG, streak=BIG)
    _of_people("puzzle_reminders", ["person_id"], last_day=BIG)
    _of_people("puzzle_entrants", ["chat_id", "person_id"], chat_id=BIG, day=BIG)
    op.create_index("ix_puzzle_entrants_person_id", "puzzle_entrants", ["person_id"])
    op.create_table(
        "puzzle_posts",
        sa.Column("chat_id", BIG, autoincrement=False, nullable=False),
        sa.Column("day", BIG, nullable=False),
        sa.Column("message_id", BIG, nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", name=op.f("pk_puzzle_posts")),
    )


def _of_people(table: str, key: list[str], **columns: sa.Text | sa.BigInteger) -> None:
    op.create_table(
        table,
        sa.Column("person_id", BIG, nullable=False),
        *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f(f"fk_{table}_person_id")),
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{table}")),
    )
