"""A table's drafts are one row, outside its commits, which each write replaces."""

from sqlalchemy import BindParameter, Connection, bindparam, delete, insert
from sqlmodel import col, select

from energy_table.storage.batches import Batches
from energy_table.storage.database import Database
from energy_table.storage.formats import FORMAT
from energy_table.storage.schema import CommitRow, DraftsRow, TableRow
from energy_table.storage.writer import Writer

# These are built once, because building a statement leaves reference cycles, and drafts are written in every turn.
_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_LOCK_TABLES = select(TableRow.id).where(col(TableRow.id).in_(_IDS)).order_by(TableRow.id).with_for_update()
_DELETE = delete(DraftsRow).where(col(DraftsRow.table_id).in_(_IDS))
_INSERT = insert(DraftsRow)


class DraftStore:
    def __init__(self, database: Database, writer: Writer) -> None:
        self._database, self._writer = database, writer
        self._reads = Batches[str, str | None](lambda ids: database.read(_read, ids))
        self._writes = Batches[tuple[str, str | None], None](self._write_all)

    async def get(self, table_id: str) -> str | None:
        return await self._reads.ask(table_id)

    async def put(self, table_id: str, records: str | None) -> None:
        await self._writes.ask((table_id, records))

    async def _write_all(self, batch: list[tuple[str, str | None]]) -> list[None]:
        await self._writer.run(lambda connection: _write(connection, dict(batch)))
        return [None] * len(batch)

    async def played_between(self, table_id: str, after: int, until: int) -> dict[int, str]:
        return await self._database.read(_played_between, table_id, after, until)

    async def finish(self) -> None:
        await self._reads.finish()
        await self._writes.finish()


def _read(connection: Connection, table_ids: list[str]) -> list[str | None]:
    """Drafts are too short-lived to be upgraded, so those of another format are passed over."""
    wanted = (col(DraftsRow.table_id).in_(set(table_ids)), col(DraftsRow.format) == FORMAT)
    found = {row[0]: row[1] for row in connection.execute(select(DraftsRow.table_id, DraftsRow.records).where(*wanted))}
    return [found.get(id_) for id_ in table_ids]


def _write(connection: Connection, by_table: dict[str, str | None]) -> None:
    """The tables' own rows are locked, in order, so that neither another server nor a deletion comes in between."""
    existing = connection.scalars(_LOCK_TABLES, {"ids": list(by_table)}).all()
    connection.execute(_DELETE, {"ids": existing})
    if rows := [{"table_id": id_, "format": FORMAT, "records": by_table[id_]} for id_ in existing if by_table[id_]]:
        connection.execute(_INSERT, rows)


def _played_between(connection: Connection, table_id: str, after: int, until: int) -> dict[int, str]:
    """This returns the commands of play as they were sent, by sequence number, oldest first."""
    sequence = col(CommitRow.sequence)
    query = select(CommitRow.sequence, CommitRow.command).where(
        CommitRow.table_id == table_id, sequence.between(after + 1, until), CommitRow.kind == "play"
    )
    return {row.sequence: row.command for row in connection.execute(query.order_by(sequence))}
