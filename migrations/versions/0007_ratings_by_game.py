"""Ratings and rivalries for each game, a month's board for each group, and global boards that ask for real games"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TALLIED = ["rated", "variant", "computer", "outcome", "epaulettes_worn", "epaulettes_given", "streak"]


def upgrade() -> None:
    op.add_column("results", sa.Column("excused", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.drop_index("ix_results_tallies", "results")
    op.create_index("ix_results_tallies", "results", ["person_id", "excused", "game", *TALLIED])
    _skills_by_game()
    _rivalries_by_game()
    _months_of_groups()
    _global_boards()


def _set_aside(table: str) -> None:
    """SQLite cannot change a primary key, so the table is made anew."""
    op.execute(f"CREATE TABLE old_{table} AS SELECT * FROM {table}")
    op.drop_table(table)


def _skills_by_game() -> None:
    _set_aside("skills")
    op.create_table(
        "skills",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("real_games", BIG, nullable=False),
        sa.Column("meetings", BIG, nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_skills_person_id")),
        sa.PrimaryKeyConstraint("person_id", "game", name=op.f("pk_skills")),
    )
    # These results hold no count of moves: two people really played if neither left.
    op.execute("""
        INSERT INTO skills (person_id, game, mu, sigma, real_games, meetings)
        SELECT old.person_id, 'durak', mu, sigma, coalesce(real_games, 0), coalesce(meetings, 0)
        FROM old_skills AS old LEFT JOIN (
            SELECT one.person_id, count(DISTINCT one.table_id) AS real_games, count(*) AS meetings
            FROM results AS one JOIN results AS other ON other.table_id = one.table_id AND other.side != one.side
            WHERE one.rated AND NOT one.resigned AND NOT other.resigned
            GROUP BY one.person_id
        ) AS played ON played.person_id = old.person_id
    """)
    op.drop_table("old_skills")


def _rivalries_by_game() -> None:
    _set_aside("rivalries")
    op.create_table(
        "rivalries",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("rival_id", BIG, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("games", BIG, nullable=False),
        sa.Column("ahead", BIG, nullable=False),
        sa.Column("behind", BIG, nullable=False),
        sa.Column("familiarity", sa.Double(), nullable=False),
        sa.Column("met_at", BIG, nullable=False),
        sa.Column("taken", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_rivalries_person_id")),
        sa.ForeignKeyConstraint(["rival_id"], ["people.id"], name=op.f("fk_rivalries_rival_id")),
        sa.PrimaryKeyConstraint("person_id", "rival_id", "game", name=op.f("pk_rivalries")),
    )
    kept = "person_id, rival_id, games, ahead, behind, familiarity, met_at"
    op.execute(f"INSERT INTO rivalries ({kept}, game, taken) SELECT {kept}, 'durak', 0 FROM old_rivalries")
    op.drop_table("old_rivalries")


def _months_of_groups() -> None:
    if op.get_bind().dialect.name == "sqlite":
        month = "strftime('%Y-%m', finished_at, 'unixepoch')"
    else:
        month = "to_char(to_timestamp(finished_at) AT TIME ZONE 'UTC', 'YYYY-MM')"
    op.get_bind().exec_driver_sql(f"""
        INSERT INTO standings (board, person_id, listed, score, games, wins, fools, epaulettes)
        SELECT 'group:' || group_id || ':month:' || {month}, person_id, telegram_id IS NOT NULL,
            sum(coalesce(rating_change, 0)), count(*), count(*) FILTER (WHERE outcome = 'win'),
            count(*) FILTER (WHERE outcome = 'fool'), sum(epaulettes_worn)
        FROM results JOIN people ON people.id = person_id
        WHERE rated AND group_id IS NOT NULL
        GROUP BY 1, 2, 3
    """)


def _global_boards() -> None:
    op.create_table(
        "score_counts",
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("score", BIG, nullable=False),
        sa.Column("people", BIG, nullable=False),
        sa.PrimaryKeyConstraint("board", "score", name=op.f("pk_score_counts")),
    )
    is_global = "substr(board, 1, 5) != 'group'"
    unqualified = "SELECT person_id FROM skills WHERE real_games < 5"
    op.execute(f"UPDATE standings SET listed = false WHERE {is_global} AND person_id IN ({unqualified})")
    op.execute(f"""
        INSERT INTO score_counts (board, score, people)
        SELECT board, score, count(*) FROM standings WHERE listed AND {is_global} GROUP BY board, score
    """)
