"""SQLite and PostgreSQL share this base class, which holds the engine and applies the migrations."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from energy_table.storage.commit import Commit

_Value = TypeVar("_Value")
_Arguments = TypeVarTuple("_Arguments")
_PACKAGE = Path(__file__).resolve().parents[1]


class DatabaseError(Exception):
    """The database cannot be used. The message is for the operator."""


class InUse(DatabaseError):
    """Another server has this database to itself."""


class Database(ABC):
    """`shared` says whether other servers may be writing to it."""

    engine: Engine
    name: str
    shared: bool

    @abstractmethod
    def append(self, commits: Sequence[Commit]) -> list[bool]:
        """This runs one transaction, on the writer's thread. A commit gets False if its sequence number or its command
        id is taken.
        """

    @abstractmethod
    def announce(self, connection: Connection, table_ids: Sequence[str]) -> None:
        """Once the transaction commits, the other servers are told that these tables have changed."""

    @abstractmethod
    def size_bytes(self, connection: Connection) -> int: ...

    @abstractmethod
    def reserved(self, table_id: str) -> AbstractContextManager[bool]:
        """This reserves a table's id for an import or a sweep, and gives False if one of them already has it.

        A reservation ends with its process, so the rows of an unreserved id that is no table's are only leftovers.
        """

    async def read(self, query: Callable[[Connection, *_Arguments], _Value], *arguments: *_Arguments) -> _Value:
        """The query runs off the event loop, on a connection of its own."""

        def connected() -> _Value:
            with self.engine.connect() as connection:
                return query(connection, *arguments)

        return await asyncio.to_thread(connected)

    def checkpoint(self) -> bool:
        """This makes the database's main file whole, if it has one. False means that it must be tried again."""
        return True

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self, connection: Connection, may_migrate: Callable[[str | None], bool]) -> None:
        """`may_migrate` is given the database's revision, which is None for a new one."""
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
        scripts = ScriptDirectory.from_config(config)
        current = MigrationContext.configure(connection).get_current_revision()
        if current not in (None, *(script.revision for script in scripts.walk_revisions())):
            raise DatabaseError(f"{self.name} was written by a newer Energy Table: upgrade this one.")
        if current != scripts.get_current_head() and may_migrate(current):
            command.upgrade(config, "head")


def migrations_folder() -> Path:
    """A wheel has the migrations inside the package, and a checkout has them at its root."""
    shipped = _PACKAGE / "migrations"
    return shipped if shipped.is_dir() else _PACKAGE.parents[1] / "alembic"
