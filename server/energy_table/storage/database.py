"""Opening a database: the connection's settings, the guard against a second server, and the migrations."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

_PACKAGE = Path(__file__).resolve().parents[1]
BUSY_TIMEOUT_SECONDS = 3


class DatabaseError(Exception):
    """The database cannot be used. The message is for the operator."""


class Database:
    def __init__(self, url: str) -> None:
        path = _sqlite_file(url)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Not SQLite's own exclusive lock, which would shut out backups too.
            self._lock = FileLock(f"{path}.lock", blocking=False, thread_local=False)
            self._lock.acquire()
        except Timeout:
            raise DatabaseError(f"Another Energy Table server is already using {path}.") from None
        except OSError as error:
            raise DatabaseError(f"Cannot write to {path.parent}: {error.strerror}.") from None
        self.engine = create_engine(url, connect_args={"timeout": BUSY_TIMEOUT_SECONDS}, hide_parameters=True)
        event.listen(self.engine, "connect", _make_durable)
        try:
            _migrate(self.engine)
        except CommandError:
            self.close()
            raise DatabaseError(f"{path} was written by a newer Energy Table: upgrade this one.") from None
        except DBAPIError as error:
            self.close()
            raise DatabaseError(f"Cannot open {path}: {error.orig}.") from None

    def close(self) -> None:
        self.engine.dispose()
        self._lock.release()


def _sqlite_file(url: str) -> Path:
    try:
        parsed = make_url(url)
    except ArgumentError:
        parsed = None
    if parsed is None or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise DatabaseError("The database must be a URL of the form sqlite:///FILE.")
    return Path(str(parsed.database))


def _make_durable(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


def migrations_folder() -> Path:
    """In a wheel they ship inside the package; in a checkout they are at its root."""
    shipped = _PACKAGE / "migrations"
    return shipped if shipped.is_dir() else _PACKAGE.parents[1] / "alembic"


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver would not put schema changes in a transaction
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
