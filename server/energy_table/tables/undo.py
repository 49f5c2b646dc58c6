"""Undo takes back a person's latest command that still stands, with what the clock and standing orders added to it.

This module finds the commits. `rules.undoing` says what is left once they are gone, and `views.disclosures` which of
them only the GM may undo.
"""

import asyncio
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple, get_args

from pydantic_core import from_json

from energy_protocol.commands import AnyCommand
from energy_protocol.commands.base import GmCommand
from energy_protocol.commands.encounter import Rewind, Undo
from energy_protocol.events import Event, Undone
from energy_protocol.refusals import Reason, Refused
from energy_protocol.studies import RewindLosses
from energy_table.rules import access, engine, undoing
from energy_table.rules.characters import record
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.table import permissions
from energy_table.storage import state_json, taking_back
from energy_table.storage.commit import Commit
from energy_table.storage.store import Store, Stored
from energy_table.tables import journal
from energy_table.tables.preparing import Prepared
from energy_table.views import disclosures

MAX_REWIND = 10_000
_GM_COMMANDS = {
    get_args(each.model_fields["type"].annotation)[0] for each in get_args(AnyCommand) if issubclass(each, GmCommand)
}


async def undo(
    store: Store, table_id: str, stored: Stored, seat: Seat, command: Undo, now: float, new_id: Callable[[], str]
) -> Prepared:
    permissions.require_part(seat)
    commits: list[Commit] = []
    sequence = stored.undo_next
    while not commits or commits[-1].kind != "play":
        if sequence is None:
            raise Refused(Reason.NOTHING_TO_UNDO)
        commit, sequence = await store.commit_and_next_undo(table_id, sequence)
        commits.append(commit)
    if not seat.runs_the_game:
        _require_their_own(commits, stored.state, seat)
        since = await store.commits_between(table_id, commits[-1].sequence, stored.sequence)
        _require_no_secret_undone(since)
    if command.entry not in (None, commits[-1].entry):
        raise Refused(Reason.STALE_ENTRY)

    edits = await store.edits_between(table_id, commits[-1].sequence, stored.sequence)
    game = _without(stored.state, [*commits, *edits], now, new_id)
    if not seat.runs_the_game:
        _require_still_theirs(commits[-1], game.state, seat)
    undoing.reopen(game, _answerers(commits))
    heard = [commit for commit in commits if commit.player_events]
    undone: Undone = {"type": "undone", "entries": [commit.entry for commit in commits]}
    if seat.runs_the_game and disclosures.showed_a_secret(_told_players(heard), stored.state, None):
        undone["showed_a_secret"] = True
    told: list[Event] = [undone]
    for_players = [{**undone, "entries": [commit.entry for commit in heard]}] if heard else []
    events = journal.EncodedEvents(journal.encoded(told), journal.encoded(for_players))
    return Prepared(
        engine.Outcome(game.state, told, {}, undoable=False), events, "undo", sequence, commits[-1].sequence - 1
    )


def _require_their_own(newest_first: list[Commit], state: State, seat: Seat) -> None:
    if newest_first[-1].seat != seat.id or any(commit.kind == "order" for commit in newest_first):
        raise Refused(Reason.CANNOT_UNDO)
    if from_json(newest_first[-1].command)["type"] in _GM_COMMANDS:  # The seat was a co-GM's then.
        raise Refused(Reason.GM_ONLY)
    if disclosures.showed_a_secret(_told_players(newest_first), state, seat):
        raise Refused(Reason.UNDO_SHOWED_A_SECRET)


def _require_no_secret_undone(since: list[Commit]) -> None:
    """The players still know a secret that the GM has undone, so they cannot change what they chose before it."""
    undos = _told_players(commit for commit in since if commit.kind == "undo")
    if any(event["type"] == "undone" and event.get("showed_a_secret") for event in undos):
        raise Refused(Reason.UNDO_SHOWED_A_SECRET)


def _told_players(commits: Iterable[Commit]) -> list[Event]:
    return [event for commit in commits for event in from_json(commit.player_events or "[]")]


def _require_still_theirs(commit: Commit, restored: State, seat: Seat) -> None:
    """A character can change hands outside undo, and its former player must not take back what it did."""
    for played in journal.played_in(commit):
        if combatant := restored.combatants.get(played):
            if not permissions.plays(restored, seat, combatant):
                raise Refused(Reason.NOT_YOURS)
        elif character := restored.characters.get(played):
            permissions.require_player(seat, character)


def _answerers(commits: Iterable[Commit]) -> list[str]:
    """A pass that only came along with another answer was nobody's decision, so the table does not wait for it."""
    found = []
    for commit in commits:
        answers = [each for each in from_json(commit.gm_events or "[]") if each["type"] in ("answered", "interrupted")]
        found += [each["subject"]["id"] for each in answers if each is answers[0] or each.get("answer") != "pass"]
    return found


def _without(present: State, commits: list[Commit], now: float, new_id: Callable[[], str]) -> Game:
    """`commits` holds the play to take back, and the edits outside undo that have been made since it began."""
    commits = sorted(commits, key=attrgetter("sequence"), reverse=True)
    game = Game(taking_back.taken_back(present, commits), None, now, new_id)
    edits = (commit for commit in reversed(commits) if commit.kind == "aside")
    undoing.respect_later_edits(game, present, list(state_json.sheet_edits(edits)))
    return game


class _Rewound(NamedTuple):
    game: Game
    moment: Commit
    since: list[Commit]


async def _rewound(
    store: Store, table_id: str, stored: Stored, entry: str, now: float, new_id: Callable[[], str]
) -> _Rewound:
    sequence = await store.sequence_of(table_id, entry)
    if sequence is None or sequence > stored.sequence:
        raise Refused(Reason.NO_SUCH, what="entry")
    if stored.sequence - sequence > MAX_REWIND:
        raise Refused(Reason.TOO_FAR_BACK, limit=MAX_REWIND)
    moment, *since = await store.commits_between(table_id, sequence - 1, stored.sequence)
    if moment.kind in ("imported", "imported_undone"):
        raise Refused(Reason.NO_SUCH, what="entry")
    game = await asyncio.to_thread(_without, stored.state, since, now, new_id)
    if game.state.calendar.session != stored.state.calendar.session:
        raise Refused(Reason.SESSION_CLOSED)
    return _Rewound(game, moment, since)


async def rewind(
    store: Store, table_id: str, stored: Stored, seat: Seat, command: Rewind, now: float, new_id: Callable[[], str]
) -> Prepared:
    """A rewind takes back all play since an entry, undos and rewinds included. What is outside undo stays."""
    access.check(stored.state, seat, command)
    game, moment, since = await _rewound(store, table_id, stored, command.entry, now, new_id)
    undoing.reopen(game, _answerers([commit for commit in since if commit.kind == "play"][:1]))
    outcome = engine.Outcome(game.state, [{"type": "rewound", "time": moment.time}], {}, undoable=False)
    return Prepared(outcome, journal.events_of(stored.state, outcome), "play", stored.sequence + 1, moment.sequence)


async def losses(store: Store, table_id: str, stored: Stored, entry: str) -> RewindLosses:
    """This says what a rewind would take back, or raises its refusal. It changes nothing."""
    game, moment, since = await _rewound(store, table_id, stored, entry, 0, str)
    timeline = await store.timeline(table_id, since=moment.sequence + 1)
    standing = [commit for commit in since if commit.kind == "play" and not timeline.is_taken_back(commit.sequence)]
    present, then = stored.state.characters, game.state.characters
    changed = (id_ for id_, character in present.items() if then.get(id_, character) is not character)
    records = (record.difference(present[id_], then[id_], "correction") for id_ in changed)
    return {
        "commands": len(standing),
        "fights": len(timeline.openings),
        "records": sorted((each for each in records if each["changes"]), key=lambda each: each["name"]),
    }
