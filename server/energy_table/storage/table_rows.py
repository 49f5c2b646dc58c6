"""A table is created and deleted a piece at a time, so that no other table waits for long."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert
from sqlalchemy import select as select_columns
from sqlmodel import col, select

from energy_protocol.refusals import Reason, Refused
from energy_table.storage import commit_rows, formats, limits, state_json
from energy_table.storage.campaign_file import Campaign, JournalRow
from energy_table.storage.commit import Commit, CommitKind
from energy_table.storage.commit_rows import ROWS_AT_ONCE, SEQUENCE
from energy_table.storage.database import Database
from energy_table.storage.schema import CommitRow, DraftsRow, ImageRow, TableRow
from energy_table.storage.writer import Writer


class Usage(NamedTuple):
    tables: int
    size_bytes: int


class TableStore:
    def __init__(self, database: Database, writer: Writer, on_deleted: Callable[[str], object]) -> None:
        self._database, self._writer, self._on_deleted = database, writer, on_deleted

    async def usage(self) -> Usage:
        count = select_columns(func.count()).select_from(TableRow)
        return await self._database.read(
            lambda reading: Usage(reading.execute(count).scalar_one(), self._database.size_bytes(reading))
        )

    async def last_played(self) -> dict[str, float]:
        """This gives the time of each table's last commit, with the most recent first."""
        latest = select(CommitRow.time).where(CommitRow.table_id == TableRow.id).order_by(SEQUENCE.desc()).limit(1)
        when = func.coalesce(latest.scalar_subquery(), TableRow.created)
        query = select(TableRow.id, when).order_by(when.desc())
        return await self._database.read(lambda connection: {row[0]: row[1] for row in connection.execute(query)})

    async def create(self, table_id: str, campaign: Campaign, now: float) -> None:
        """A long journal is written in pieces, between other tables' commits. The table exists only once all of it is
        written. An imported journal can be read, but undo does not reach back into it.
        """
        snapshot = await asyncio.to_thread(state_json.dump_state, campaign.state)
        commits, images, length = _as_commits(table_id, campaign.journal, snapshot), iter(campaign.images), 0

        def finish(connection: Connection) -> None:
            """The reservation can be lost with its connection. A sweep by another server then deletes row 1 first."""
            first = select(CommitRow.sequence).where(CommitRow.table_id == table_id, CommitRow.sequence == 1)
            if length and connection.scalar(first) is None:
                raise Refused(Reason.NOT_SAVED)
            row = TableRow(id=table_id, created=now, format=formats.FORMAT, sequence=length, snapshot=snapshot)
            connection.execute(insert(TableRow).values(row.model_dump()))

        async with self._reserved(table_id):
            try:
                while some := await asyncio.to_thread(_next_piece, commits):
                    await self._writer.append_all(some)
                    length += len(some)
                while image := await asyncio.to_thread(next, images, None):
                    values = {"table_id": table_id, "id": image[0], "seat": "", "time": now, "webp": image[1]}
                    await self._writer.execute(insert(ImageRow).values(values))
                await self._writer.run(finish)
            except Exception:
                await self.delete(table_id)
                raise

    @asynccontextmanager
    async def _reserved(self, table_id: str) -> AsyncIterator[bool]:
        with ExitStack() as stack:
            yield await asyncio.to_thread(stack.enter_context, self._database.reserved(table_id))

    async def sweep(self) -> list[str]:
        """This deletes the rows that a killed import or deletion left behind, and returns their tables' ids."""
        swept = []
        for table_id in await self._database.read(_ids_without_a_table):
            async with self._reserved(table_id) as abandoned:
                if abandoned and not await self._exists(table_id):
                    await self.delete(table_id, announce=False)
                    swept.append(table_id)
        return swept

    async def delete(self, table_id: str, *, announce: bool = True) -> None:
        """The table's row is deleted at once, and its commits a piece at a time."""

        def remove(connection: Connection) -> None:
            connection.execute(delete(TableRow).where(col(TableRow.id) == table_id))
            connection.execute(delete(ImageRow).where(col(ImageRow.table_id) == table_id))
            connection.execute(delete(DraftsRow).where(col(DraftsRow.table_id) == table_id))
            self._database.announce(connection, [table_id] if announce else [])

        await self._writer.run(remove)
        self._on_deleted(table_id)
        its_own = col(CommitRow.table_id) == table_id
        some = select(CommitRow.sequence).where(its_own).order_by(SEQUENCE).limit(ROWS_AT_ONCE).correlate(None)
        while await self._writer.execute(delete(CommitRow).where(its_own, SEQUENCE.in_(some))):
            pass

    async def _exists(self, table_id: str) -> bool:
        return await self._database.read(commit_rows.heads, [table_id]) != [None]


def _ids_without_a_table(connection: Connection) -> set[str]:
    """This hops from one id to the next along the primary key. DISTINCT would read every row."""
    found = set[str]()
    for column in (col(CommitRow.table_id), col(ImageRow.table_id)):
        last = ""
        while last := connection.scalar(select_columns(func.min(column)).where(column > last)) or "":
            found.add(last)
    return found - set(connection.scalars(select(TableRow.id)))


def _next_piece(commits: Iterator[Commit]) -> list[Commit]:
    piece: list[Commit] = []
    for commit in islice(commits, ROWS_AT_ONCE):
        piece.append(commit)
        if commit.table_bytes - piece[0].table_bytes > limits.MEGABYTE:
            break
    return piece


def _as_commits(table_id: str, journal: Iterable[JournalRow], snapshot: str) -> Iterator[Commit]:
    size = limits.row_bytes(snapshot)
    for sequence, line in enumerate(journal, 1):
        events = (line.gm_events, line.player_events, line.addressees)
        size += limits.row_bytes(*events, *line.step)
        done = (None, None, "{}", "{}", line.step.changes or "[]")
        kind: CommitKind = "imported_undone" if line.undone else "imported"
        stamp = (table_id, sequence, line.entry, line.time, formats.FORMAT)
        yield Commit(*stamp, *done, kind, None, *events, size, line.step.opening)
