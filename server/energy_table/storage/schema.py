"""These are the SQL tables, in which JSON is text. Change them only together with a migration in `alembic/`."""

from sqlalchemy import Column, Index, LargeBinary, Text, UniqueConstraint, text
from sqlmodel import Field, SQLModel

IS_MILESTONE = text("(opening IS NOT NULL OR back_to IS NOT NULL)")


class TableRow(SQLModel, table=True):
    """`snapshot` is the state as of the commit numbered `sequence`."""

    __tablename__ = "tables"

    id: str = Field(primary_key=True, sa_type=Text)
    created: float
    format: int
    sequence: int
    snapshot: str = Field(sa_type=Text)


class CommitRow(SQLModel, table=True):
    """A row holds one accepted command and its outcome, and is also one entry of the journal."""

    __tablename__ = "commits"
    __table_args__ = (
        UniqueConstraint("table_id", "seat", "command_id", name="one_commit_a_command"),
        Index(
            "milestones",
            "table_id",
            "sequence",
            "entry",
            "time",
            "back_to",
            sqlite_where=IS_MILESTONE,
            postgresql_where=IS_MILESTONE,
        ),
    )

    table_id: str = Field(primary_key=True, sa_type=Text)
    sequence: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    entry: str = Field(sa_type=Text)
    time: float
    format: int
    seat: str | None = Field(sa_type=Text)
    command_id: str | None = Field(sa_type=Text)
    command: str = Field(sa_type=Text)
    result: str = Field(sa_type=Text)
    changes: str = Field(sa_type=Text)
    kind: str = Field(sa_type=Text)
    undo_next: int | None
    gm_events: str | None = Field(sa_type=Text)
    player_events: str | None = Field(sa_type=Text)
    addressees: str | None = Field(sa_type=Text)
    table_bytes: int
    opening: str | None = Field(sa_type=Text)
    back_to: int | None


class ImageRow(SQLModel, table=True):
    __tablename__ = "images"

    table_id: str = Field(primary_key=True, sa_type=Text)
    id: str = Field(primary_key=True, sa_type=Text)
    seat: str = Field(sa_type=Text)
    time: float
    webp: bytes = Field(sa_column=Column(LargeBinary, nullable=False))


class DraftsRow(SQLModel, table=True):
    """This is apart from `TableRow`, because SQLite would write the whole snapshot again with each change."""

    __tablename__ = "drafts"

    table_id: str = Field(primary_key=True, sa_type=Text)
    format: int
    records: str = Field(sa_type=Text)
