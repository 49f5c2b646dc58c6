"""Any number of servers can share a PostgreSQL database, and they coordinate through it alone."""

import json
import secrets
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import URL, Connection, create_engine, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError
from sqlmodel import col

from energy_table.storage.commit import Commit
from energy_table.storage.database import Database, DatabaseError
from energy_table.storage.schema import CommitRow

CHANNEL = "energy_table"
MIGRATING_LOCK, SERVING_LOCK = 0x454E_4552_01, 0x454E_4552_02
RESERVING_LOCKS = 0x454E_4553 << 32
TABLES_A_NOTICE = 200  # A notice must stay under 8000 bytes.

_APPEND = insert(CommitRow).on_conflict_do_nothing().returning(col(CommitRow.table_id), col(CommitRow.entry))
# Without these, a host that vanishes would hold a connection, and the tables waiting on it, for minutes.
_TIMEOUTS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "tcp_user_timeout": "5000",
}


class Postgres(Database):
    shared = True

    def __init__(self, url: URL, *, alone: bool) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self.process = secrets.token_hex(8)
        url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
        self.engine = create_engine(url, hide_parameters=True, pool_size=4, max_overflow=4)
        try:
            with self.engine.begin() as connection:
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATING_LOCK)))
                if alone and not connection.scalar(select(func.pg_try_advisory_lock(SERVING_LOCK))):
                    raise DatabaseError(f"An Energy Table server is already using {self.name}: stop it first.")
                self._migrate(connection, lambda _: True)
        except (DBAPIError, DatabaseError) as error:
            self.close()
            cause = f"Cannot open {self.name}: {error.orig}" if isinstance(error, DBAPIError) else str(error)
            raise DatabaseError(cause) from None

    def append(self, commits: Sequence[Commit]) -> list[bool]:
        """Commits are inserted in the order of their tables, because servers with opposite orders would deadlock."""
        with self.engine.begin() as connection:
            rows = [commit._asdict() for commit in sorted(commits, key=_table)]
            written = {(row.table_id, row.entry) for row in connection.execute(_APPEND, rows)}
            self.announce(connection, sorted({table_id for table_id, _ in written}))
        return [(commit.table_id, commit.entry) in written for commit in commits]

    def announce(self, connection: Connection, table_ids: Sequence[str]) -> None:
        for start in range(0, len(table_ids), TABLES_A_NOTICE):
            notice = {"from": self.process, "news": table_ids[start : start + TABLES_A_NOTICE]}
            connection.execute(select(func.pg_notify(CHANNEL, json.dumps(notice))))

    @contextmanager
    def reserved(self, table_id: str) -> Iterator[bool]:
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.detach()  # Play keeps its whole pool, and closing this connection releases the lock.
            lock = func.pg_try_advisory_lock(RESERVING_LOCKS + zlib.crc32(table_id.encode()))
            yield bool(connection.scalar(select(lock)))

    def size_bytes(self, connection: Connection) -> int:
        return int(connection.execute(select(func.pg_database_size(func.current_database()))).scalar_one())


def _table(commit: Commit) -> str:
    return commit.table_id
