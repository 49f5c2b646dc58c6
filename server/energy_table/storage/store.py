"""Everything that is read from or written to the database, off the event loop."""

import asyncio
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, delete, insert, or_
from sqlalchemy import select as select_columns
from sqlmodel import col, select

from energy_protocol.base import Role
from energy_table.rules.state import State
from energy_table.storage import formats
from energy_table.storage.campaign_file import Campaign, Line
from energy_table.storage.commit import Commit
from energy_table.storage.database import Database
from energy_table.storage.schema import CommitRow, ImageRow, TableRow
from energy_table.storage.writer import Writer

SNAPSHOT_EVERY = 200
UNUSED_IMAGE_SECONDS = 3600

_Value = TypeVar("_Value")
_COMMITS = select_columns(*(getattr(CommitRow, name) for name in Commit._fields))
_SEQUENCE = col(CommitRow.sequence)


class Stored(NamedTuple):
    state: State
    sequence: int
    undo_next: int | None


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = Writer(database.engine)

    async def close(self) -> None:
        await self._writer.close()
        self._database.close()

    async def _read(self, query: Callable[[Connection], _Value]) -> _Value:
        def connected() -> _Value:
            with self._database.engine.connect() as connection:
                return query(connection)

        return await asyncio.to_thread(connected)

    async def create(self, table_id: str, campaign: Campaign, now: float) -> None:
        """In one transaction. An imported journal is there to read: undo does not reach back into it."""

        def write(connection: Connection) -> None:
            snapshot, sequence = formats.dump_state(campaign.state), len(campaign.journal)
            row = TableRow(id=table_id, created=now, format=formats.FORMAT, sequence=sequence, snapshot=snapshot)
            connection.execute(insert(TableRow).values(row.model_dump()))
            commits = [
                Commit(
                    table_id,
                    number,
                    line.entry,
                    line.time,
                    formats.FORMAT,
                    None,
                    None,
                    "{}",
                    "{}",
                    "[]",
                    "aside",
                    None,
                    line.gm_events,
                    line.player_events,
                    line.addressees,
                )._asdict()
                for number, line in enumerate(campaign.journal, 1)
            ]
            if commits:
                connection.execute(insert(CommitRow), commits)
            for id_, webp in campaign.images.items():
                connection.execute(insert(ImageRow).values(table_id=table_id, id=id_, seat="", time=now, webp=webp))

        await self._writer.run(write)

    async def campaign(self, table_id: str, stored: Stored) -> Campaign:
        """The table as of one commit, with its journal up to there and the images that it shows."""
        state = stored.state
        shown = {state.table.background, *(character.portrait for character in state.characters.values())} - {None}

        def query(connection: Connection) -> Campaign:
            lines = select_columns(*(getattr(CommitRow, name) for name in Line._fields)).where(
                col(CommitRow.table_id) == table_id, stored.sequence >= _SEQUENCE, col(CommitRow.gm_events).is_not(None)
            )
            images = select(ImageRow.id, ImageRow.webp).where(
                ImageRow.table_id == table_id, col(ImageRow.id).in_(shown)
            )
            journal = [Line(*row) for row in connection.execute(lines.order_by(_SEQUENCE))]
            return Campaign(state, journal, {row.id: row.webp for row in connection.execute(images)})

        return await self._read(query)

    async def load(self, table_id: str) -> Stored | None:
        def query(connection: Connection) -> Stored | None:
            table = connection.execute(select(TableRow).where(TableRow.id == table_id)).first()
            if table is None:
                return None
            # From the snapshot's own commit on, which says what undo would take back.
            commits = _commits(connection, table_id, table.sequence <= _SEQUENCE)
            if (newest := max([table.format, *(commit.format for commit in commits)])) > formats.FORMAT:
                raise formats.NewerFormatError(newest)
            state = formats.load_state(table.snapshot, (c.changes for c in commits if c.sequence > table.sequence))
            return Stored(state, commits[-1].sequence, commits[-1].undo_next) if commits else Stored(state, 0, None)

        return await self._read(query)

    async def append(self, commit: Commit, state: State) -> bool:
        """False if its sequence number or its command id is already taken."""
        snapshot = formats.dump_state(state) if commit.sequence % SNAPSHOT_EVERY == 0 else None
        return await self._writer.append(commit, snapshot)

    async def commit_of_command(self, table_id: str, seat_id: str, command_id: str) -> Commit | None:
        same = (col(CommitRow.seat) == seat_id, col(CommitRow.command_id) == command_id)
        return next(iter(await self._read(lambda connection: _commits(connection, table_id, *same))), None)

    async def commit_and_what_it_covers(self, table_id: str, sequence: int) -> tuple[Commit, int | None]:
        """A commit, and what undo would take back next once that commit is gone."""
        pair = await self._read(
            lambda connection: _commits(connection, table_id, _SEQUENCE.in_((sequence - 1, sequence)))
        )
        return pair[-1], pair[0].undo_next if len(pair) > 1 else None

    async def journal(
        self, table_id: str, role: Role, addresses: Collection[str], before: str | None, limit: int
    ) -> list[Commit]:
        """The newest commits that have something for this reader, newest first."""
        whispered = [col(CommitRow.addressees).contains(f",{address},", autoescape=True) for address in addresses]
        events = col(CommitRow.gm_events if role == "gm" else CommitRow.player_events)
        page = _COMMITS.where(
            col(CommitRow.table_id) == table_id,
            events.is_not(None),
            or_(col(CommitRow.addressees).is_(None), *whispered),
        )
        if before is not None:
            # No index on `entry`, which every command would pay for: this walks back as far as the reader has.
            named = select(CommitRow.sequence).where(CommitRow.table_id == table_id, CommitRow.entry == before)
            page = page.where(named.order_by(_SEQUENCE.desc()).limit(1).correlate(None).scalar_subquery() > _SEQUENCE)
        newest = page.order_by(_SEQUENCE.desc()).limit(limit)
        return await self._read(lambda connection: [Commit(*row) for row in connection.execute(newest)])

    async def add_image(self, image: ImageRow, in_use: Collection[str]) -> None:
        """Also drops the table's older images that nothing shows any more."""

        def write(connection: Connection) -> None:
            old = col(ImageRow.time) < image.time - UNUSED_IMAGE_SECONDS
            connection.execute(
                delete(ImageRow).where(col(ImageRow.table_id) == image.table_id, old, col(ImageRow.id).not_in(in_use))
            )
            connection.execute(insert(ImageRow).values(image.model_dump()))

        await self._writer.run(write)

    async def image(self, table_id: str, image_id: str) -> bytes | None:
        query = select(ImageRow.webp).where(ImageRow.table_id == table_id, ImageRow.id == image_id)
        return await self._read(lambda connection: connection.scalar(query))

    async def uploader_of(self, table_id: str, image_id: str) -> str | None:
        query = select(ImageRow.seat).where(ImageRow.table_id == table_id, ImageRow.id == image_id)
        return await self._read(lambda connection: connection.scalar(query))


def _commits(connection: Connection, table_id: str, *conditions: ColumnElement[bool]) -> list[Commit]:
    query = _COMMITS.where(col(CommitRow.table_id) == table_id, *conditions).order_by(_SEQUENCE)
    return [Commit(*row) for row in connection.execute(query)]
