"""A SQLite database is one file, which only one server may use."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from energy_table.storage.commit import Commit
from energy_table.storage.database import Database, DatabaseError, InUse

BUSY_TIMEOUT_SECONDS = 3
_APPEND = f"INSERT INTO commits ({', '.join(Commit._fields)}) VALUES {{rows}} ON CONFLICT DO NOTHING"
_IS_THERE = "SELECT 1 FROM commits WHERE table_id = ? AND sequence = ? AND entry = ?"
_STATEMENTS_KEPT = 24  # Each size of batch has its own statement, and a large one takes megabytes.
_ROW = f"({', '.join('?' * len(Commit._fields))})"


class Sqlite(Database):
    shared = False

    def __init__(self, path: Path, *, alone: bool, name: str | None = None, as_it_is: bool = False) -> None:
        """A database that is opened `as_it_is` is not migrated, so it is only fit to be copied."""
        self.path, self.name, self.backups = path, name or str(path), path.with_name(f"{path.stem}-backups")
        self._appender: sqlite3.Connection | None = None
        self._reserved: set[str] = set()
        self._opened, self._as_it_is = False, as_it_is
        # The lock is a separate file, because SQLite's own exclusive lock would shut out backups too.
        self._lock = FileLock(f"{path}.lock", blocking=False, thread_local=False)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if alone:
                self._lock.acquire()
        except Timeout:
            raise InUse(f"An Energy Table server is already using {path}: stop it first.") from None
        except OSError as error:
            raise DatabaseError(f"Cannot write to {path.parent}: {error.strerror}.") from None
        url = URL.create("sqlite", database=str(path))
        self.engine = create_engine(url, connect_args={"timeout": BUSY_TIMEOUT_SECONDS}, hide_parameters=True)
        event.listen(self.engine, "connect", _make_durable)
        try:
            with self.engine.begin() as connection:
                # The driver's implicit transaction would leave out schema changes.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                self._migrate(connection, self._may_migrate)
        except (DBAPIError, DatabaseError) as error:
            self.close()
            raise DatabaseError(self._why_not(error) if isinstance(error, DBAPIError) else str(error)) from None
        self._opened = True
        self.checkpoint()

    def _why_not(self, error: DBAPIError) -> str:
        cause = f"Cannot open {self.name}: {error.orig}."
        if getattr(error.orig, "sqlite_errorname", None) not in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
            return cause
        return (
            f"{cause} If it is damaged, move it and {self.path.name}-wal elsewhere, start the table again, "
            f"and restore the newest backup of {self.backups}."
        )

    def _may_migrate(self, revision: str | None) -> bool:
        """Only a process that holds the database alone changes its schema, and it makes a backup first."""
        if self._lock.is_locked:
            if revision:
                self.back_up(f"before-upgrade-from-{revision}")
            return True
        if revision is None:
            raise DatabaseError(f"{self.path} is not an Energy Table database. Give the server's own --database.")
        if not self._as_it_is:
            raise DatabaseError(f"{self.path} is from an older Energy Table: start this server on it once.")
        return False

    def append(self, commits: Sequence[Commit]) -> list[bool]:
        """The batch is one statement, because each call to the driver releases the GIL and must wait to get it back."""
        statement = _APPEND.format(rows=", ".join([_ROW] * len(commits)))
        try:
            if self._appender is None:
                self._appender = sqlite3.connect(
                    self.path,
                    BUSY_TIMEOUT_SECONDS,
                    isolation_level=None,
                    check_same_thread=False,
                    cached_statements=_STATEMENTS_KEPT,
                )
                _make_durable(self._appender, None)
            if self._appender.execute(statement, list(chain.from_iterable(commits))).rowcount == len(commits):
                return [True] * len(commits)
            return [bool(self._appender.execute(_IS_THERE, commit[:3]).fetchall()) for commit in commits]
        except sqlite3.Error as error:
            raise OperationalError("INSERT INTO commits", None, error) from None

    def announce(self, connection: Connection, table_ids: Sequence[str]) -> None:
        """There is no other server."""

    @contextmanager
    def reserved(self, table_id: str) -> Iterator[bool]:
        mine = {table_id} - self._reserved
        self._reserved |= mine
        try:
            yield bool(mine)
        finally:
            self._reserved -= mine

    def checkpoint(self) -> bool:
        """People copy the main file and forget the `-wal` beside it. This never waits for a reader, as play would."""
        try:
            with closing(sqlite3.connect(self.path, timeout=0)) as connection:
                _make_durable(connection, None)
                busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.Error:
            return False
        return not busy

    def size_bytes(self, connection: Connection) -> int:
        """This counts the pages in use, because the file does not shrink when a table is deleted."""
        pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        used = f"SELECT (page_count - freelist_count) * page_size FROM {pragmas}"
        return int(connection.exec_driver_sql(used).scalar_one())

    def back_up(self, label: str) -> Path:
        target = self.backups / f"{label}-{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime())}.db"
        if target.exists():  # Two restores in one second must not overwrite the backup that the second is made from.
            time.sleep(1)
            return self.back_up(label)
        self.copy_to(target)
        return target

    def copy_to(self, target: Path) -> None:
        """The copy is consistent and does not stop the writer. The file appears only once it is whole."""
        unfinished = target.with_name(f"{target.name}.part")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(unfinished)) as copy:
                copy.execute("PRAGMA fullfsync=ON")
                source.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            unfinished.replace(target)
        except (OSError, sqlite3.Error) as error:
            if unfinished.is_file():
                unfinished.unlink()
            raise DatabaseError(f"Cannot write the backup {target}: {error}.") from None

    def close(self) -> None:
        if self._appender is not None:
            self._appender.close()
        super().close()
        if self._opened:  # SQLite does this itself only when the last connection of all closes.
            self.checkpoint()
        self._lock.release()


def _make_durable(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS, a plain fsync leaves the data in the drive's cache.
    # The interval is in pages. It is long because index pages are rewritten many times between checkpoints.
    connection.execute("PRAGMA wal_autocheckpoint=4000")
