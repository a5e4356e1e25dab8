"""First schema"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "chat_groups",
        sa.Column("id", BIG, nullable=False),
        sa.Column("telegram_id", BIG, nullable=False),
        sa.Column("setup", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat_groups")),
        sa.UniqueConstraint("telegram_id", name=op.f("uq_chat_groups_telegram_id")),
    )
    op.create_table(
        "people",
        sa.Column("id", BIG, nullable=False),
        sa.Column("telegram_id", BIG, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("client_language", sa.Text(), nullable=False),
        sa.Column("reachable", sa.Boolean(), nullable=True),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("setup", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_people")),
        sa.UniqueConstraint("telegram_id", name=op.f("uq_people_telegram_id")),
    )
    op.create_table(
        "receipts",
        sa.Column("update_id", BIG, nullable=False),
        sa.Column("fingerprint", BIG, nullable=False),
        sa.Column("handled_at", BIG, nullable=False),
        sa.PrimaryKeyConstraint("update_id", "fingerprint", name=op.f("pk_receipts")),
    )
    with op.batch_alter_table("receipts", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_receipts_handled_at"), ["handled_at"], unique=False)

    op.create_table(
        "game_tables",
        sa.Column("id", BIG, nullable=False),
        sa.Column("version", BIG, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("group_id", BIG, nullable=True),
        sa.Column("topic", BIG, nullable=False),
        sa.Column("open_topic", BIG, nullable=True),
        sa.Column("setup", sa.JSON(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("rematch_of", BIG, nullable=True),
        sa.Column("rules_version", BIG, nullable=False),
        sa.Column("deal", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("timed", sa.Boolean(), nullable=False),
        sa.Column("unsettled", sa.Boolean(), nullable=False),
        sa.Column("started_at", BIG, nullable=True),
        sa.Column("touched_at", BIG, nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["chat_groups.id"], name=op.f("fk_game_tables_group_id")),
        sa.ForeignKeyConstraint(["rematch_of"], ["game_tables.id"], name=op.f("fk_game_tables_rematch_of")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_game_tables")),
        sa.UniqueConstraint("group_id", "open_topic", name=op.f("uq_game_tables_group_id_open_topic")),
        sa.UniqueConstraint("rematch_of", name=op.f("uq_game_tables_rematch_of")),
    )
    with op.batch_alter_table("game_tables", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_game_tables_group_id_status_id"), ["group_id", "status", "id"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_game_tables_status_kind"), ["status", "kind"], unique=False)
        batch_op.create_index(batch_op.f("ix_game_tables_unsettled"), ["unsettled"], unique=False)

    op.create_table(
        "rivalries",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("rival_id", BIG, nullable=False),
        sa.Column("games", BIG, nullable=False),
        sa.Column("ahead", BIG, nullable=False),
        sa.Column("behind", BIG, nullable=False),
        sa.Column("familiarity", sa.Double(), nullable=False),
        sa.Column("met_at", BIG, nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_rivalries_person_id")),
        sa.ForeignKeyConstraint(["rival_id"], ["people.id"], name=op.f("fk_rivalries_rival_id")),
        sa.PrimaryKeyConstraint("person_id", "rival_id", name=op.f("pk_rivalries")),
    )
    op.create_table(
        "skills",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_skills_person_id")),
        sa.PrimaryKeyConstraint("person_id", name=op.f("pk_skills")),
    )
    op.create_table(
        "standings",
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("score", BIG, nullable=False),
        sa.Column("games", BIG, nullable=False),
        sa.Column("wins", BIG, nullable=False),
        sa.Column("fools", BIG, nullable=False),
        sa.Column("epaulettes", BIG, nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_standings_person_id")),
        sa.PrimaryKeyConstraint("board", "person_id", name=op.f("pk_standings")),
    )
    with op.batch_alter_table("standings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_standings_board_listed_score_person_id"),
            ["board", "listed", "score", "person_id"],
            unique=False,
        )
        batch_op.create_index(batch_op.f("ix_standings_person_id"), ["person_id"], unique=False)

    op.create_table(
        "moves",
        sa.Column("table_id", BIG, nullable=False),
        sa.Column("number", BIG, nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("mover", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["game_tables.id"], name=op.f("fk_moves_table_id")),
        sa.PrimaryKeyConstraint("table_id", "number", name=op.f("pk_moves")),
    )
    op.create_table(
        "posts",
        sa.Column("table_id", BIG, nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("message_id", BIG, nullable=False),
        sa.Column("picture", sa.Boolean(), nullable=False),
        sa.Column("posted_at", BIG, nullable=False),
        sa.Column("group_chat", BIG, nullable=True),
        sa.ForeignKeyConstraint(["table_id"], ["game_tables.id"], name=op.f("fk_posts_table_id")),
        sa.PrimaryKeyConstraint("table_id", "slot", name=op.f("pk_posts")),
    )
    op.create_table(
        "results",
        sa.Column("id", BIG, nullable=False),
        sa.Column("table_id", BIG, nullable=False),
        sa.Column("group_id", BIG, nullable=True),
        sa.Column("finished_at", BIG, nullable=False),
        sa.Column("seat", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("side", BIG, nullable=False),
        sa.Column("place", BIG, nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("resigned", sa.Boolean(), nullable=False),
        sa.Column("epaulettes_worn", BIG, nullable=False),
        sa.Column("epaulettes_given", BIG, nullable=False),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("computer", sa.Text(), nullable=True),
        sa.Column("climbed_ladder", sa.Boolean(), nullable=False),
        sa.Column("streak", BIG, nullable=False),
        sa.Column("rating", BIG, nullable=True),
        sa.Column("rating_change", BIG, nullable=True),
        sa.ForeignKeyConstraint(["group_id"], ["chat_groups.id"], name=op.f("fk_results_group_id")),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_results_person_id")),
        sa.ForeignKeyConstraint(["table_id"], ["game_tables.id"], name=op.f("fk_results_table_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_results")),
        sa.UniqueConstraint("table_id", "seat", name=op.f("uq_results_table_id_seat")),
    )
    with op.batch_alter_table("results", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_results_person_id_rated_id"), ["person_id", "rated", "id"], unique=False)
        batch_op.create_index(
            "ix_results_tallies",
            ["person_id", "rated", "variant", "computer", "outcome", "epaulettes_worn", "epaulettes_given", "streak"],
            unique=False,
        )

    op.create_table(
        "seats",
        sa.Column("table_id", BIG, nullable=False),
        sa.Column("number", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=True),
        sa.Column("computer", sa.Text(), nullable=True),
        sa.Column("presence", sa.Text(), nullable=False),
        sa.Column("gone_at", BIG, nullable=False),
        sa.Column("timeouts", BIG, nullable=False),
        sa.Column("wants_stop", sa.Boolean(), nullable=False),
        sa.Column("was_fool", sa.Boolean(), nullable=False),
        sa.Column("ladder_steps", BIG, nullable=False),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_seats_person_id")),
        sa.ForeignKeyConstraint(["table_id"], ["game_tables.id"], name=op.f("fk_seats_table_id")),
        sa.PrimaryKeyConstraint("table_id", "number", name=op.f("pk_seats")),
    )
    with op.batch_alter_table("seats", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_seats_person_id_open_table_id"), ["person_id", "open", "table_id"], unique=False
        )
