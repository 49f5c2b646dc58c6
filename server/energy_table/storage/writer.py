"""One thread does all writing. Commits that arrive while the disk is busy share the next transaction."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import compress
from typing import TypeAlias, TypeVar

from sqlalchemy import Connection, Executable, update
from sqlmodel import col

from energy_table.storage.batches import Batches
from energy_table.storage.commit import Commit
from energy_table.storage.database import Database
from energy_table.storage.schema import TableRow

CHECKPOINT_SECONDS = 2

_Value = TypeVar("_Value")
_Pending: TypeAlias = tuple[Commit, str | None]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._batches = Batches[_Pending, bool](lambda batch: self._on_its_thread(partial(self._insert, batch)))
        self._checkpointing: asyncio.Task[None] | None = None
        self._closing = False

    def append(self, commit: Commit, snapshot: str | None) -> asyncio.Future[bool]:
        """The result is True once the commit is on disk, and False if its sequence number or command id is taken."""
        return self._batches.ask((commit, snapshot))

    async def append_all(self, commits: list[Commit]) -> None:
        """These commits get a transaction of their own, so that no command of play waits for more than one such."""
        await self._on_its_thread(partial(self._database.append, commits))

    async def run(self, write: Callable[[Connection], _Value]) -> _Value:
        """This runs any write other than a commit, in a transaction of its own."""

        def in_transaction() -> _Value:
            with self._database.engine.begin() as connection:
                return write(connection)

        return await self._on_its_thread(in_transaction)

    async def execute(self, statement: Executable) -> int:
        """This runs one statement, and returns the number of rows that it changed."""
        return await self.run(lambda connection: connection.execute(statement).rowcount)

    def _on_its_thread(self, work: Callable[[], _Value]) -> asyncio.Future[_Value]:
        if self._checkpointing is None:
            self._checkpointing = asyncio.create_task(self._checkpoint_soon())
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def _checkpoint_soon(self) -> None:
        """The delay runs from the first write, not the last, so that a busy table cannot hold back a quiet one."""
        await asyncio.sleep(CHECKPOINT_SECONDS)
        self._checkpointing = None
        whole = await asyncio.get_running_loop().run_in_executor(self._thread, self._database.checkpoint)
        if not whole and self._checkpointing is None and not self._closing:
            self._checkpointing = asyncio.create_task(self._checkpoint_soon())

    async def close(self) -> None:
        self._closing = True
        await self._batches.finish()
        if self._checkpointing is not None:
            self._checkpointing.cancel()
        self._thread.shutdown()

    def _insert(self, batch: list[_Pending]) -> list[bool]:
        """A snapshot only shortens loading, so it need not share its commit's transaction."""
        written = self._database.append([commit for commit, _ in batch])
        for commit, snapshot in compress(batch, written):
            if snapshot is not None:
                older = (col(TableRow.id) == commit.table_id, col(TableRow.sequence) < commit.sequence)
                values = {"snapshot": snapshot, "sequence": commit.sequence, "format": commit.format}
                with self._database.engine.begin() as connection:
                    connection.execute(update(TableRow).where(*older).values(values))
        return written
