"""A backup is a SQLite file, whichever database it was made from, and can be restored into either."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, col

from energy_protocol.operating import BackupCause, KeptBackup
from energy_table.storage.database import Database, DatabaseError
from energy_table.storage.schema import TableRow
from energy_table.storage.sqlite import Sqlite

DAILY_SECONDS = 20 * 3600  # This is under a day, so that a server started each evening backs up each time.
ROWS_AT_ONCE = 200
_CAUSES: dict[str, BackupCause] = {"daily": "daily", "before-restore": "restore", "before-upgrade": "upgrade"}
_SQLITE_HEADER = b"SQLite format 3\0"


class NotABackup(DatabaseError):
    pass


class DamagedBackup(DatabaseError):
    pass


def rotate(database: Sqlite, keep: int) -> Path | None:
    """This makes the day's backup if it is due, and deletes all but the newest `keep`."""
    with database.engine.connect() as connection:
        empty = connection.scalar(select(col(TableRow.id)).limit(1)) is None
    made = sorted(database.backups.glob("daily-*.db"))
    if empty or (made and time.time() - made[-1].stat().st_mtime < DAILY_SECONDS):
        return None
    made.append(database.back_up("daily"))
    for old in made[:-keep]:
        old.unlink()
    return made[-1]


def kept(database: Sqlite) -> list[KeptBackup]:
    """These are the backups that the server has made by itself, with the newest first."""
    found: list[KeptBackup] = [
        {"name": file.name, "time": file.stat().st_mtime, "cause": cause}
        for label, cause in _CAUSES.items()
        for file in database.backups.glob(f"{label}-*.db")
    ]
    return sorted(found, key=lambda each: -each["time"])


def back_up(database: Database, target: Path) -> None:
    if target.exists():
        raise DatabaseError(f"{target} already exists: choose another name.")
    if isinstance(database, Sqlite):
        database.copy_to(target)
        return
    try:
        with tempfile.TemporaryDirectory() as folder, closing(Sqlite(Path(folder, "copy.db"), alone=True)) as copy:
            one_moment = database.engine.connect().execution_options(isolation_level="REPEATABLE READ")
            with one_moment as source, copy.engine.begin() as into:
                _copy_tables(source, into, _table_ids(source))
            copy.copy_to(target)
    except (OSError, DBAPIError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.orig
        raise DatabaseError(f"Cannot write the backup {target}: {cause}.") from None


@contextmanager
def opened(file: Path, name: str) -> Iterator[Sqlite]:
    """This checks and migrates a copy, so that the backup itself is left alone. Errors call the file by `name`."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy.db")
        try:
            with file.open("rb") as start:
                if start.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                    raise NotABackup(f"{name} is not a backup. A campaign's file is imported on the front page.")
            shutil.copyfile(file, copy)
            with suppress(FileNotFoundError):  # A copy of a server's own folder may have its latest play in this file.
                shutil.copyfile(f"{file.resolve()}-wal", f"{copy}-wal")
        except OSError as error:
            raise DatabaseError(f"Cannot read {name}: {error.strerror}.") from None
        if not _is_whole(copy):
            raise DamagedBackup(f"{name} is damaged.")
        with closing(Sqlite(copy, alone=True, name=name)) as backup:
            yield backup


def _is_whole(file: Path) -> bool:
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
        return bool(connection.execute("PRAGMA quick_check").fetchone() == ("ok",))
    return False


def restore(database: Database, backup: Sqlite, only: str | None = None) -> list[str]:
    """Each table of the backup replaces the one with its id, all or nothing. Other tables stay as they are."""
    with backup.engine.connect() as source:
        table_ids = [id_ for id_ in _table_ids(source) if only in (None, id_)]
        if not table_ids:
            raise DatabaseError(f"{backup.name} holds no table {only}." if only else f"{backup.name} holds no table.")
        if isinstance(database, Sqlite):
            database.back_up("before-restore")
        with database.engine.begin() as into:
            _copy_tables(source, into, table_ids)
    return table_ids


def _table_ids(connection: Connection) -> list[str]:
    return list(connection.scalars(select(col(TableRow.id)).order_by(col(TableRow.created))))


def _copy_tables(source: Connection, into: Connection, table_ids: list[str]) -> None:
    for table_id in table_ids:
        for rows in SQLModel.metadata.sorted_tables:
            its_own = (rows.c.table_id if "table_id" in rows.c else rows.c.id) == table_id
            into.execute(delete(rows).where(its_own))
            read = select(rows).where(its_own).execution_options(yield_per=ROWS_AT_ONCE)
            for some in source.execute(read).mappings().partitions():
                into.execute(insert(rows), [dict(row) for row in some])
