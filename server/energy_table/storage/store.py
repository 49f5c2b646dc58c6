"""The store reads and appends commits, off the event loop. Its parts hold the tables, the images and the drafts."""

from collections.abc import Collection
from typing import IO, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam
from sqlalchemy import select as select_columns
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.storage import commit_rows, exporting, formats, limits, state_json
from energy_table.storage.batches import Batches
from energy_table.storage.commit import Commit
from energy_table.storage.commit_rows import COMMITS, SEQUENCE
from energy_table.storage.database import Database
from energy_table.storage.draft_rows import DraftStore
from energy_table.storage.image_rows import ImageStore
from energy_table.storage.schema import IS_MILESTONE, CommitRow, TableRow
from energy_table.storage.table_rows import TableStore
from energy_table.storage.timeline import Timeline
from energy_table.storage.writer import Writer

SNAPSHOT_EVERY = 200

# After a restart every table is loaded at once, so these two are built only once and read no more than is needed.
_SNAPSHOT = select(TableRow.format, TableRow.sequence, TableRow.snapshot).where(TableRow.id == bindparam("table"))
_OUTCOME_COLUMNS = ("sequence", "format", "changes", "undo_next", "table_bytes", "time")
_OUTCOMES = (
    select_columns(*(getattr(CommitRow, name) for name in _OUTCOME_COLUMNS))
    .where(col(CommitRow.table_id) == bindparam("table"), bindparam("first") <= SEQUENCE)
    .order_by(SEQUENCE)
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


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = Writer(database)
        self._next_snapshot_bytes: dict[str, int] = {}
        self._heads = Batches[str, int | None](lambda ids: self.database.read(commit_rows.heads, ids))
        self.tables = TableStore(database, self._writer, lambda id_: self._next_snapshot_bytes.pop(id_, None))
        self.images = ImageStore(database, self._writer)
        self.drafts = DraftStore(database, self._writer)

    async def close(self) -> None:
        await self._heads.finish()
        await self.drafts.finish()
        await self._writer.close()
        self.database.close()

    async def _commits(self, table_id: str, *conditions: ColumnElement[bool]) -> list[Commit]:
        return await self.database.read(lambda connection: commit_rows.where(connection, table_id, *conditions))

    async def head(self, table_id: str) -> int | None:
        """The head is the number of the table's last commit, or None if the table is gone."""
        return await self._heads.ask(table_id)

    async def commits_between(self, table_id: str, after: int, until: int) -> list[Commit]:
        return await self._commits(table_id, SEQUENCE.between(after + 1, until))

    async def export(self, table_id: str, stored: Stored, reader: Seat, file: IO[bytes]) -> None:
        state, head = stored.state, stored.sequence
        await self.database.read(exporting.write, table_id, state, head, reader, file)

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

        return await self.database.read(query)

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
        return next(iter(await self._commits(table_id, *same)), None)

    async def commit_and_next_undo(self, table_id: str, sequence: int) -> tuple[Commit, int | None]:
        """This returns a commit, and what undo would take back next once that commit is gone."""
        pair = await self._commits(table_id, SEQUENCE.in_((sequence - 1, sequence)))
        return pair[-1], pair[0].undo_next if len(pair) > 1 else None

    async def edits_between(self, table_id: str, after: int, until: int) -> list[Commit]:
        """This returns the commits outside undo that changed the state, oldest first."""
        edits = (SEQUENCE.between(after + 1, until), col(CommitRow.kind) == "aside", col(CommitRow.changes) != "[]")
        return await self._commits(table_id, *edits)

    async def timeline(self, table_id: str, since: int = 0) -> Timeline:
        """The timeline is valid only for the commits from `since` on."""
        return await self.database.read(commit_rows.timeline, table_id, since <= SEQUENCE)

    async def fight_keys(self, table_id: str) -> dict[int, str]:
        """This returns the key of each fight that has one, by the sequence number of its opening."""
        query = select_columns(SEQUENCE, col(CommitRow.format), col(CommitRow.gm_events))
        query = query.where(col(CommitRow.table_id) == table_id, IS_MILESTONE, col(CommitRow.opening).is_not(None))

        def read(connection: Connection) -> dict[int, str]:
            rows = connection.execute(query)
            told = ((sequence, formats.decode(format, events or "[]", "events")) for sequence, format, events in rows)
            starts = ((at, event) for at, events in told for event in events if event["type"] == "encounter_started")
            return {sequence: event["fight"] for sequence, event in starts if "fight" in event}

        return await self.database.read(read)

    async def sequence_of(self, table_id: str, entry: str) -> int | None:
        return await self.database.read(lambda connection: connection.scalar(_sequence_of(table_id, entry)))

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
        page = COMMITS.where(
            col(CommitRow.table_id) == table_id,
            events.is_not(None),
            commit_rows.is_for(addresses),
        )
        if before is not None:
            page = page.where(_sequence_of(table_id, before).correlate(None).scalar_subquery() > SEQUENCE)
        newest = page.order_by(SEQUENCE.desc()).limit(limit)
        return await self.database.read(commit_rows.read, newest)


def _sequence_of(table_id: str, entry: str) -> SelectOfScalar[int]:
    """The query scans back from the newest commit. An index on `entry` would slow every command."""
    named = select(CommitRow.sequence).where(CommitRow.table_id == table_id, CommitRow.entry == entry)
    return named.order_by(SEQUENCE.desc()).limit(1)
