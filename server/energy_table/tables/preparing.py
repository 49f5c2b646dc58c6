"""These pure functions turn a command into the commit that will be written. They do no I/O."""

from collections.abc import Callable
from typing import NamedTuple

from energy_protocol.commands.base import Command
from energy_protocol.commands.encounter import StartEncounter
from energy_protocol.commands.plans import StartPlan
from energy_protocol.encoding import to_json
from energy_table.rules import engine
from energy_table.rules.model.seats import Seat
from energy_table.storage import fight_openings, formats, limits, state_json
from energy_table.storage.commit import Commit, CommitKind
from energy_table.storage.store import Stored
from energy_table.tables import journal


class Prepared(NamedTuple):
    """This is what a command would do. Its last three fields are those of `Commit`."""

    outcome: engine.Outcome
    events: journal.EncodedEvents
    kind: CommitKind
    undo_next: int | None
    back_to: int | None = None


def prepare(
    stored: Stored,
    seat: Seat | None,
    command: Command,
    now: float,
    new_id: Callable[[], str],
    kind: CommitKind = "play",
) -> Prepared:
    """This applies the rules, or raises their refusal. Undo and rewind read the store, so `undo.py` does those."""
    outcome = engine.apply(stored.state, seat, command, now, new_id)
    events = journal.events_of(stored.state, outcome)
    if outcome.undoable:
        return Prepared(outcome, events, kind, stored.sequence + 1)
    return Prepared(outcome, events, "aside", stored.undo_next)


def as_commit(
    prepared: Prepared, table_id: str, stored: Stored, seat: Seat | None, command: Command, entry: str, now: float
) -> Commit:
    state, events = prepared.outcome.state, prepared.events
    sent = command.model_dump_json(exclude_unset=True)
    changes = state_json.dump_changes(stored.state, state, fight_openings.latecomers(stored.state, state))
    opening = (
        state_json.dump_state(fight_openings.of(state)) if isinstance(command, StartEncounter | StartPlan) else None
    )
    size = limits.row_bytes(sent, changes, *events, opening)
    return Commit(
        table_id,
        stored.sequence + 1,
        entry,
        now,
        formats.FORMAT,
        seat.id if seat else None,
        command.id if seat else None,
        sent,
        to_json(prepared.outcome.result).decode(),
        changes,
        prepared.kind,
        prepared.undo_next,
        *events,
        stored.table_bytes + size,
        opening,
        prepared.back_to,
    )
