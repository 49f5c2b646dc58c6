"""Group commit: every write that arrives while the disk is busy goes into the next transaction, on one thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, update
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from energy_table.storage.commit import Commit
from energy_table.storage.schema import CommitRow, TableRow

_Value = TypeVar("_Value")
_APPEND = insert(CommitRow).on_conflict_do_nothing().returning(col(CommitRow.entry))


class _Pending(NamedTuple):
    commit: Commit
    snapshot: str | None
    written: asyncio.Future[bool]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._queue: list[_Pending] = []
        self._flushing: asyncio.Task[None] | None = None

    def append(self, commit: Commit, snapshot: str | None) -> asyncio.Future[bool]:
        """True once it is on disk; False if its sequence number or its command id is already taken."""
        written = asyncio.get_running_loop().create_future()
        self._queue.append(_Pending(commit, snapshot, written))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return written

    async def run(self, write: Callable[[Connection], _Value]) -> _Value:
        """Any other write, in a transaction of its own."""

        def in_transaction() -> _Value:
            with self._engine.begin() as connection:
                return write(connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, in_transaction)

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._write(batch)
        self._flushing = None

    async def _write(self, batch: list[_Pending]) -> None:
        try:
            entries = await self.run(lambda connection: _insert(connection, batch))
        except Exception as error:  # each waiting table reports it
            for pending in batch:
                if not pending.written.done():
                    pending.written.set_exception(error)
        else:
            for pending in batch:
                if not pending.written.done():
                    pending.written.set_result(pending.commit.entry in entries)


def _insert(connection: Connection, batch: list[_Pending]) -> set[str]:
    entries = set(connection.execute(_APPEND, [pending.commit._asdict() for pending in batch]).scalars())
    for commit, snapshot, _ in batch:
        if snapshot is not None and commit.entry in entries:
            values = {"snapshot": snapshot, "sequence": commit.sequence, "format": commit.format}
            connection.execute(update(TableRow).where(col(TableRow.id) == commit.table_id).values(values))
    return entries
