"""Tables, their commits and their images."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created", sa.Float, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("sequence", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.create_table(
        "commits",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.Column("time", sa.Float, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("seat", sa.Text),
        sa.Column("command_id", sa.Text),
        sa.Column("command", sa.Text, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("undo_next", sa.Integer),
        sa.Column("gm_events", sa.Text),
        sa.Column("player_events", sa.Text),
        sa.Column("addressees", sa.Text),
        sa.Column("table_bytes", sa.Integer, nullable=False),
        sa.Column("opening", sa.Text),
        sa.Column("back_to", sa.Integer),
        sa.UniqueConstraint("table_id", "seat", "command_id", name="one_commit_a_command"),
    )
    milestone = sa.text("(opening IS NOT NULL OR back_to IS NOT NULL)")
    columns = ["table_id", "sequence", "entry", "time", "back_to"]
    op.create_index("milestones", "commits", columns, sqlite_where=milestone, postgresql_where=milestone)
    op.create_table(
        "images",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("time", sa.Float, nullable=False),
        sa.Column("webp", sa.LargeBinary, nullable=False),
    )
