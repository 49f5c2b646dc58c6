"""The store does all reading from and writing to the database, off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager
from itertools import islice
from typing import IO, Any, Literal, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Executable, Row, and_, bindparam, delete, func, insert, or_
from sqlalchemy import select as select_columns
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model import audience
from energy_table.rules.model.state import Seat, State
from energy_table.storage import campaign_file, draft_rows, file_replays, formats, limits, state_json
from energy_table.storage.batches import Batches
from energy_table.storage.campaign_file import Campaign, JournalRow
from energy_table.storage.commit import Commit, CommitKind, addressees_of, audience_of
from energy_table.storage.database import Database
from energy_table.storage.file_replays import StoredStep
from energy_table.storage.schema import IS_MILESTONE, CommitRow, DraftsRow, ImageRow, TableRow
from energy_table.storage.timeline import Milestone, Timeline
from energy_table.storage.writer import Writer

SNAPSHOT_EVERY = 200
ROWS_AT_ONCE = 200
UNUSED_IMAGE_SECONDS = 3600

_Value = TypeVar("_Value")
_COMMITS = select_columns(*(getattr(CommitRow, name) for name in Commit._fields))
_EXPORTED_COLUMNS = ("sequence", "kind", "format", "entry", "time", "gm_events", "player_events", "addressees")
_SEQUENCE = col(CommitRow.sequence)
# After a restart every table is loaded at once, so these two are built only once and read no more than is needed.
_SNAPSHOT = select(TableRow.format, TableRow.sequence, TableRow.snapshot).where(TableRow.id == bindparam("table"))
_OUTCOME_COLUMNS = ("sequence", "format", "changes", "undo_next", "table_bytes", "time")
_OUTCOMES = (
    select_columns(*(getattr(CommitRow, name) for name in _OUTCOME_COLUMNS))
    .where(col(CommitRow.table_id) == bindparam("table"), bindparam("first") <= _SEQUENCE)
    .order_by(_SEQUENCE)
)


class Stored(NamedTuple):
    state: State
    sequence: int = 0
    undo_next: int | None = None
    table_bytes: int = 0
    time: float = 0

    @classmethod
    def after(cls, commit: Commit, state: State) -> "Stored":
        return cls(state, commit.sequence, commit.undo_next, commit.table_bytes, commit.time)


class Usage(NamedTuple):
    tables: int
    size_bytes: int


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = Writer(database)
        self._next_snapshot_bytes: dict[str, int] = {}
        self._heads = Batches[str, int | None](lambda ids: self._read(lambda connection: _heads(connection, ids)))
        self._stored_drafts = Batches[str, str | None](self._read_drafts)
        self._drafts = Batches[tuple[str, str | None], None](self._write_drafts)

    async def close(self) -> None:
        await self._heads.finish()
        await self._stored_drafts.finish()
        await self._drafts.finish()
        await self._writer.close()
        self.database.close()

    async def _read(self, query: Callable[[Connection], _Value]) -> _Value:
        def connected() -> _Value:
            with self.database.engine.connect() as connection:
                return query(connection)

        return await asyncio.to_thread(connected)

    async def usage(self) -> Usage:
        count = select_columns(func.count()).select_from(TableRow)
        return await self._read(
            lambda reading: Usage(reading.execute(count).scalar_one(), self.database.size_bytes(reading))
        )

    async def last_played(self) -> dict[str, float]:
        """This gives the time of each table's last commit, with the most recent first."""
        latest = select(CommitRow.time).where(CommitRow.table_id == TableRow.id).order_by(_SEQUENCE.desc()).limit(1)
        when = func.coalesce(latest.scalar_subquery(), TableRow.created)
        query = select(TableRow.id, when).order_by(when.desc())
        return await self._read(lambda connection: {row[0]: row[1] for row in connection.execute(query)})

    async def create(self, table_id: str, campaign: Campaign, now: float) -> None:
        """A long journal is written in pieces, between other tables' commits. The table exists only once all of it is
        written. An imported journal can be read, but undo does not reach back into it.
        """
        snapshot = await asyncio.to_thread(state_json.dump_state, campaign.state)
        commits, images, length = _as_commits(table_id, campaign.journal, snapshot), iter(campaign.images), 0

        def finish(connection: Connection) -> None:
            """If the reservation was lost with its connection, another server may have swept, from row 1 on."""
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
                    await self._execute(insert(ImageRow).values(values))
                await self._writer.run(finish)
            except Exception:
                await self.delete(table_id)
                raise

    @asynccontextmanager
    async def _reserved(self, table_id: str) -> AsyncIterator[bool]:
        with ExitStack() as stack:
            yield await asyncio.to_thread(stack.enter_context, self.database.reserved(table_id))

    async def sweep(self) -> list[str]:
        """This deletes the rows that a killed import or deletion left behind, and returns their tables' ids."""
        swept = []
        for table_id in await self._read(_ids_without_a_table):
            async with self._reserved(table_id) as abandoned:
                if abandoned and await self.head(table_id) is None:
                    await self.delete(table_id, announce=False)
                    swept.append(table_id)
        return swept

    async def delete(self, table_id: str, *, announce: bool = True) -> None:
        """The table's row is deleted at once, and its commits a piece at a time."""

        def remove(connection: Connection) -> None:
            connection.execute(delete(TableRow).where(col(TableRow.id) == table_id))
            connection.execute(delete(ImageRow).where(col(ImageRow.table_id) == table_id))
            connection.execute(delete(DraftsRow).where(col(DraftsRow.table_id) == table_id))
            self.database.announce(connection, [table_id] if announce else [])

        await self._writer.run(remove)
        self._next_snapshot_bytes.pop(table_id, None)
        its_own = col(CommitRow.table_id) == table_id
        some = select(CommitRow.sequence).where(its_own).order_by(_SEQUENCE).limit(ROWS_AT_ONCE).correlate(None)
        while await self._execute(delete(CommitRow).where(its_own, _SEQUENCE.in_(some))):
            pass

    async def _execute(self, statement: Executable) -> int:
        return await self._writer.run(lambda connection: connection.execute(statement).rowcount)

    async def head(self, table_id: str) -> int | None:
        """The head is the number of the table's last commit, or None if the table is gone."""
        return await self._heads.ask(table_id)

    async def commits_between(self, table_id: str, after: int, until: int) -> list[Commit]:
        return await self._read(lambda connection: _commits(connection, table_id, _SEQUENCE.between(after + 1, until)))

    async def export(self, table_id: str, stored: Stored, reader: Seat, file: IO[bytes]) -> None:
        """This writes the table as of one commit, with its latest replays, its images and `reader`'s journal."""
        state, addresses = stored.state, audience.addresses_of(stored.state, reader)

        def query(connection: Connection) -> None:
            timeline = _timeline(connection, table_id, stored.sequence >= _SEQUENCE)
            fights = (_commits_from(connection, table_id, each.sequence, stored.sequence) for each in timeline.openings)
            replays = file_replays.latest(fights, timeline)
            shown = sorted(state.images() | replays.images)
            columns = (getattr(CommitRow, name) for name in _EXPORTED_COLUMNS)
            is_read = and_(col(CommitRow.gm_events).is_not(None), _is_for(addresses)).label("is_read")
            lines = select_columns(*columns, is_read).where(
                col(CommitRow.table_id) == table_id, stored.sequence >= _SEQUENCE
            )
            with connection.execute(lines.order_by(_SEQUENCE).execution_options(yield_per=ROWS_AT_ONCE)) as rows:
                journal = (
                    _journal_row(row, timeline, state, replays.steps.get(row.sequence, StoredStep()))
                    for row in rows
                    if row.is_read or row.sequence in replays.steps
                )
                images = ((id_, webp) for id_ in shown if (webp := connection.scalar(_image(table_id, id_))))
                campaign_file.write(Campaign(state, journal, images), file)
            if _heads(connection, [table_id]) == [None]:  # A table that was being deleted would export with gaps.
                raise Refused(Reason.REVOKED)

        await self._read(query)

    async def load(self, table_id: str) -> Stored | None:
        def query(connection: Connection) -> Stored | None:
            table = connection.execute(_SNAPSHOT, {"table": table_id}).first()
            if table is None:
                return None
            # The snapshot's own commit is read too, because it says what undo would take back.
            commits = connection.execute(_OUTCOMES, {"table": table_id, "first": table.sequence}).all()
            snapshot = formats.upgraded(table.format, table.snapshot, "state")
            self._next_snapshot_bytes[table_id] = len(snapshot) + (commits[0].table_bytes if commits else 0)
            later = (formats.upgraded(c.format, c.changes, "changes") for c in commits if c.sequence > table.sequence)
            state = state_json.load_state(snapshot, later)
            if not commits:
                return Stored(state, table_bytes=limits.row_bytes(snapshot))
            last = commits[-1]
            return Stored(state, last.sequence, last.undo_next, last.table_bytes, last.time)

        return await self._read(query)

    async def append(self, commit: Commit, state: State) -> bool:
        """This returns False if the commit's sequence number or command id is already taken.

        A snapshot waits until the commits since the last one outweigh it. A command's share of the cost then does not
        grow with the campaign, and loading reads about twice the state at most.
        """
        snapshot = None
        is_worthwhile = commit.table_bytes >= self._next_snapshot_bytes.get(commit.table_id, 0)
        if commit.sequence % SNAPSHOT_EVERY == 0 and is_worthwhile:
            snapshot = state_json.dump_state(state)
            self._next_snapshot_bytes[commit.table_id] = commit.table_bytes + len(snapshot)
        return await self._writer.append(commit, snapshot)

    async def commit_of_command(self, table_id: str, seat_id: str, command_id: str) -> Commit | None:
        same = (col(CommitRow.seat) == seat_id, col(CommitRow.command_id) == command_id)
        return next(iter(await self._read(lambda connection: _commits(connection, table_id, *same))), None)

    async def commit_and_next_undo(self, table_id: str, sequence: int) -> tuple[Commit, int | None]:
        """This returns a commit, and what undo would take back next once that commit is gone."""
        pair = await self._read(
            lambda connection: _commits(connection, table_id, _SEQUENCE.in_((sequence - 1, sequence)))
        )
        return pair[-1], pair[0].undo_next if len(pair) > 1 else None

    async def edits_between(self, table_id: str, after: int, until: int) -> list[Commit]:
        """This returns the commits outside undo that changed the state, oldest first."""
        edits = (_SEQUENCE.between(after + 1, until), col(CommitRow.kind) == "aside", col(CommitRow.changes) != "[]")
        return await self._read(lambda connection: _commits(connection, table_id, *edits))

    async def timeline(self, table_id: str, since: int = 0) -> Timeline:
        """The timeline is valid only for the commits from `since` on."""
        return await self._read(lambda connection: _timeline(connection, table_id, since <= _SEQUENCE))

    async def fight_keys(self, table_id: str) -> dict[int, str]:
        """This returns the key of each fight that has one, by the sequence number of its opening."""
        query = select_columns(_SEQUENCE, col(CommitRow.format), col(CommitRow.gm_events))
        query = query.where(col(CommitRow.table_id) == table_id, IS_MILESTONE, col(CommitRow.opening).is_not(None))

        def read(connection: Connection) -> dict[int, str]:
            rows = connection.execute(query)
            told = ((sequence, formats.decode(format, events or "[]", "events")) for sequence, format, events in rows)
            starts = ((at, event) for at, events in told for event in events if event["type"] == "encounter_started")
            return {sequence: event["fight"] for sequence, event in starts if "fight" in event}

        return await self._read(read)

    async def sequence_of(self, table_id: str, entry: str) -> int | None:
        return await self._read(lambda connection: connection.scalar(_sequence_of(table_id, entry)))

    async def journal(
        self,
        table_id: str,
        viewpoint: Literal["gm", "player"],
        addresses: Collection[str],
        before: str | None,
        limit: int,
    ) -> list[Commit]:
        """This returns the latest commits that have events for this reader, newest first."""
        events = col(CommitRow.gm_events if viewpoint == "gm" else CommitRow.player_events)
        page = _COMMITS.where(
            col(CommitRow.table_id) == table_id,
            events.is_not(None),
            _is_for(addresses),
        )
        if before is not None:
            page = page.where(_sequence_of(table_id, before).correlate(None).scalar_subquery() > _SEQUENCE)
        newest = page.order_by(_SEQUENCE.desc()).limit(limit)
        return await self._read(lambda connection: _read_commits(connection, newest))

    async def drafts(self, table_id: str) -> str | None:
        return await self._stored_drafts.ask(table_id)

    async def _read_drafts(self, table_ids: list[str]) -> list[str | None]:
        return await self._read(lambda connection: draft_rows.read(connection, table_ids))

    async def put_drafts(self, table_id: str, records: str | None) -> None:
        await self._drafts.ask((table_id, records))

    async def _write_drafts(self, batch: list[tuple[str, str | None]]) -> list[None]:
        await self._writer.run(lambda connection: draft_rows.write(connection, dict(batch)))
        return [None] * len(batch)

    async def played_between(self, table_id: str, after: int, until: int) -> dict[int, str]:
        return await self._read(lambda connection: draft_rows.played_between(connection, table_id, after, until))

    async def add_image(self, image: ImageRow, in_use: Collection[str]) -> None:
        await self.add_images(image.table_id, [image], in_use)

    async def add_images(self, table_id: str, images: Collection[ImageRow], in_use: Collection[str]) -> None:
        """All are added or none. Adding also deletes the table's older images that nothing shows any more."""
        here = col(ImageRow.table_id) == table_id

        def write(connection: Connection) -> None:
            old = col(ImageRow.time) < min(image.time for image in images) - UNUSED_IMAGE_SECONDS
            connection.execute(delete(ImageRow).where(here, old, col(ImageRow.id).not_in(in_use)))
            held = connection.scalar(select_columns(func.sum(func.length(ImageRow.webp))).where(here)) or 0
            if held + sum(len(image.webp) for image in images) > limits.MAX_IMAGE_MEGABYTES * limits.MEGABYTE:
                raise Refused(Reason.IMAGES_FULL, megabytes=limits.MAX_IMAGE_MEGABYTES)
            connection.execute(insert(ImageRow), [image.model_dump() for image in images])

        if images:
            await self._writer.run(write)

    async def remove_images(self, table_id: str, image_ids: Collection[str]) -> None:
        await self._execute(delete(ImageRow).where(col(ImageRow.table_id) == table_id, col(ImageRow.id).in_(image_ids)))

    async def image(self, table_id: str, image_id: str) -> bytes | None:
        return await self._read(lambda connection: connection.scalar(_image(table_id, image_id)))

    async def uploader_of(self, table_id: str, image_id: str) -> str | None:
        query = select(ImageRow.seat).where(ImageRow.table_id == table_id, ImageRow.id == image_id)
        return await self._read(lambda connection: connection.scalar(query))


def _commits(connection: Connection, table_id: str, *conditions: ColumnElement[bool]) -> list[Commit]:
    query = _COMMITS.where(col(CommitRow.table_id) == table_id, *conditions).order_by(_SEQUENCE)
    return _read_commits(connection, query)


def _commits_from(connection: Connection, table_id: str, first: int, last: int) -> Iterator[Commit]:
    """This reads a piece at a time, for a caller who stops when it has had enough."""
    for start in range(first, last + 1, ROWS_AT_ONCE):
        yield from _commits(connection, table_id, _SEQUENCE.between(start, min(last, start + ROWS_AT_ONCE - 1)))


def _read_commits(connection: Connection, query: Executable) -> list[Commit]:
    return [formats.upgraded_commit(Commit(*row)) for row in connection.execute(query)]


def _is_for(addresses: Collection[str]) -> ColumnElement[bool]:
    whispered = (col(CommitRow.addressees).contains(f",{address},", autoescape=True) for address in addresses)
    return or_(col(CommitRow.addressees).is_(None), *whispered)


def _journal_row(row: Row[*tuple[Any, ...]], timeline: Timeline, state: State, step: StoredStep) -> JournalRow:
    if not row.is_read:
        return JournalRow(row.entry, row.time, None, None, None, undone=False, step=step)
    events = (json and formats.upgraded(row.format, json, "events") for json in (row.gm_events, row.player_events))
    addressees = row.addressees and addressees_of(audience.without_seats(state, audience_of(row.addressees)))
    undone = timeline.is_undone(row.sequence, row.kind)
    return JournalRow._make((row.entry, row.time, *events, addressees, undone, step))


def _timeline(connection: Connection, table_id: str, within: ColumnElement[bool]) -> Timeline:
    query = select_columns(*(getattr(CommitRow, name) for name in Milestone._fields))
    query = query.where(col(CommitRow.table_id) == table_id, IS_MILESTONE, within).order_by(_SEQUENCE.desc())
    return Timeline(Milestone(*row) for row in connection.execute(query))


def _sequence_of(table_id: str, entry: str) -> SelectOfScalar[int]:
    """The query scans back from the newest commit. An index on `entry` would slow every command."""
    named = select(CommitRow.sequence).where(CommitRow.table_id == table_id, CommitRow.entry == entry)
    return named.order_by(_SEQUENCE.desc()).limit(1)


def _image(table_id: str, image_id: str) -> SelectOfScalar[bytes]:
    return select(ImageRow.webp).where(ImageRow.table_id == table_id, ImageRow.id == image_id)


def _heads(connection: Connection, table_ids: list[str]) -> list[int | None]:
    last = select_columns(func.max(_SEQUENCE)).where(col(CommitRow.table_id) == TableRow.id).scalar_subquery()
    query = select(TableRow.id, func.coalesce(last, 0)).where(col(TableRow.id).in_(set(table_ids)))
    found = {row[0]: row[1] for row in connection.execute(query)}
    return [found.get(id_) for id_ in table_ids]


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
