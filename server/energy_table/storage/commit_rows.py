"""These queries read commits, on a connection that the caller holds."""

from collections.abc import Collection, Iterator

from sqlalchemy import ColumnElement, Connection, Executable, func, or_
from sqlalchemy import select as select_columns
from sqlmodel import col, select

from energy_table.storage import formats
from energy_table.storage.commit import Commit
from energy_table.storage.schema import IS_MILESTONE, CommitRow, TableRow
from energy_table.storage.timeline import Milestone, Timeline

ROWS_AT_ONCE = 200
COMMITS = select_columns(*(getattr(CommitRow, name) for name in Commit._fields))
SEQUENCE = col(CommitRow.sequence)


def where(connection: Connection, table_id: str, *conditions: ColumnElement[bool]) -> list[Commit]:
    query = COMMITS.where(col(CommitRow.table_id) == table_id, *conditions).order_by(SEQUENCE)
    return read(connection, query)


def in_pieces(connection: Connection, table_id: str, first: int, last: int) -> Iterator[Commit]:
    """This reads a piece at a time, for a caller who stops when it has had enough."""
    for start in range(first, last + 1, ROWS_AT_ONCE):
        yield from where(connection, table_id, SEQUENCE.between(start, min(last, start + ROWS_AT_ONCE - 1)))


def read(connection: Connection, query: Executable) -> list[Commit]:
    return [formats.upgraded_commit(Commit(*row)) for row in connection.execute(query)]


def is_for(addresses: Collection[str]) -> ColumnElement[bool]:
    whispered = (col(CommitRow.addressees).contains(f",{address},", autoescape=True) for address in addresses)
    return or_(col(CommitRow.addressees).is_(None), *whispered)


def timeline(connection: Connection, table_id: str, within: ColumnElement[bool]) -> Timeline:
    query = select_columns(*(getattr(CommitRow, name) for name in Milestone._fields))
    query = query.where(col(CommitRow.table_id) == table_id, IS_MILESTONE, within).order_by(SEQUENCE.desc())
    return Timeline(Milestone(*row) for row in connection.execute(query))


def heads(connection: Connection, table_ids: list[str]) -> list[int | None]:
    last = select_columns(func.max(SEQUENCE)).where(col(CommitRow.table_id) == TableRow.id).scalar_subquery()
    query = select(TableRow.id, func.coalesce(last, 0)).where(col(TableRow.id).in_(set(table_ids)))
    found = {row[0]: row[1] for row in connection.execute(query)}
    return [found.get(id_) for id_ in table_ids]
