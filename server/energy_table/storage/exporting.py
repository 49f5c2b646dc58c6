"""An export reads a table's rows, and writes them as a campaign file."""

from typing import IO, Any

from pydantic_core import from_json
from sqlalchemy import Connection, Row, and_
from sqlalchemy import select as select_columns
from sqlmodel import col

from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model import audience
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.storage import campaign_file, commit_rows, file_replays, formats, image_rows
from energy_table.storage.campaign_file import Campaign, JournalRow
from energy_table.storage.commit import addressees_of, audience_of
from energy_table.storage.commit_rows import ROWS_AT_ONCE, SEQUENCE
from energy_table.storage.file_replays import StoredStep
from energy_table.storage.schema import CommitRow
from energy_table.storage.timeline import Timeline
from energy_table.views import disclosures

_EXPORTED_COLUMNS = ("sequence", "kind", "format", "entry", "time", "gm_events", "player_events", "addressees")


def write(connection: Connection, table_id: str, state: State, head: int, reader: Seat, file: IO[bytes]) -> None:
    """This writes the table as of the commit `head`, with its latest replays, its images and `reader`'s journal."""
    addresses = audience.addresses_of(state, reader)
    timeline = commit_rows.timeline(connection, table_id, head >= SEQUENCE)
    fights = (commit_rows.in_pieces(connection, table_id, each.sequence, head) for each in timeline.openings)
    replays = file_replays.latest(fights, timeline)
    shown = sorted(state.images() | replays.images)
    columns = (getattr(CommitRow, name) for name in _EXPORTED_COLUMNS)
    is_read = and_(col(CommitRow.gm_events).is_not(None), commit_rows.is_for(addresses)).label("is_read")
    lines = select_columns(*columns, is_read).where(col(CommitRow.table_id) == table_id, head >= SEQUENCE)
    with connection.execute(lines.order_by(SEQUENCE).execution_options(yield_per=ROWS_AT_ONCE)) as rows:
        journal = (
            _journal_row(row, timeline, state, replays.steps.get(row.sequence, StoredStep()))
            for row in rows
            if row.is_read or row.sequence in replays.steps
        )
        images = ((id_, webp) for id_ in shown if (webp := image_rows.read(connection, table_id, id_)))
        campaign_file.write(Campaign(state, journal, images), file)
    if commit_rows.heads(connection, [table_id]) == [None]:  # A table that was being deleted would export with gaps.
        raise Refused(Reason.REVOKED)


def _journal_row(row: Row[*tuple[Any, ...]], timeline: Timeline, state: State, step: StoredStep) -> JournalRow:
    if not row.is_read:
        return JournalRow(row.entry, row.time, None, None, None, undone=False, step=step)
    events = (json and formats.upgraded(row.format, json, "events") for json in (row.gm_events, row.player_events))
    addressees = row.addressees and addressees_of(audience.without_seats(state, audience_of(row.addressees)))
    undone = timeline.is_undone(row.sequence, row.kind) or (
        # A file does not say which stretches of play were taken back, so a call that was made in one is marked.
        timeline.is_taken_back(row.sequence) and disclosures.is_a_call(from_json(row.gm_events))
    )
    return JournalRow._make((row.entry, row.time, *events, addressees, undone, step))
