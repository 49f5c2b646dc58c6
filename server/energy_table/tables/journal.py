"""The journal holds each viewpoint's events. They are fixed when the command happens, and stored with it."""

from collections.abc import Collection
from typing import NamedTuple, cast

from pydantic_core import from_json

from energy_protocol.encoding import to_json
from energy_protocol.events import Entry, Stamp
from energy_protocol.routes import JournalPage
from energy_table.rules.engine import Outcome
from energy_table.rules.model.audience import addresses_of, with_heirs
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.storage.commit import Commit, addressees_of
from energy_table.storage.store import Store
from energy_table.views import disclosures, handouts
from energy_table.views.events import for_players
from energy_table.views.viewpoint import Viewpoint, viewpoint_of

PAGE = 100


class EncodedEvents(NamedTuple):
    """Each viewpoint's events are a JSON list, or None if it has none."""

    gm_events: str | None
    player_events: str | None
    addressees: str | None = None


def events_of(before: State, outcome: Outcome) -> EncodedEvents:
    public = for_players(outcome.events, before, outcome.state)
    return EncodedEvents(
        encoded(outcome.events), encoded(public), addressees_of(with_heirs(outcome.state, outcome.audience))
    )


def encoded(events: Collection[object]) -> str | None:
    return to_json(events).decode() if events else None


def events_for(commit: Commit, viewpoint: Viewpoint) -> str | None:
    return commit.gm_events if viewpoint == "gm" else commit.player_events


def played_in(commit: Commit) -> list[str]:
    """This returns the combatants or the character for whom the command was sent."""
    sent = from_json(commit.command)
    parts = sent["answers"] if sent["type"] == "answer_many" else [sent]
    return [id_ for each in parts if (id_ := each.get("payer") or each.get("actor") or each.get("character"))]


def is_a_players_own(commit: Commit, reader: Seat | None) -> bool:
    return reader is not None and reader.id == commit.seat and not reader.runs_the_game


def stamp(commit: Commit, reader: Seat | None = None) -> Stamp:
    made: Stamp = {"id": commit.entry, "time": commit.time}
    if commit.kind == "play":
        made["by"] = commit.seat or "computer"
        if is_a_players_own(commit, reader) and (played := played_in(commit)):
            made["played"] = played[0]
    return made


async def page(
    store: Store, table_id: str, state: State, seat: Seat | None, before: str | None, size: int
) -> JournalPage:
    """With no seat, the page is the one that a player without a hero reads."""
    viewpoint, addresses = viewpoint_of(seat), addresses_of(state, seat) if seat else ()
    newest_first: list[Entry] = []
    while len(newest_first) <= size:
        commits = await store.journal(table_id, viewpoint, addresses, before, size + 1)
        timeline = await store.timeline(table_id, since=commits[-1].sequence if commits else 0)
        for commit in commits:
            entry = cast(Entry, {**stamp(commit, seat), "events": from_json(events_for(commit, viewpoint) or "[]")})
            if viewpoint != "gm":
                entry["events"] = [handouts.as_read_today(event, state, seat) for event in entry["events"]]
            if timeline.is_undone(commit.sequence, commit.kind):
                entry["undone"] = True
            # A call is outside undo, but it may point at something that only the play taken back had shown.
            is_in_doubt = "undone" in entry or (
                timeline.is_taken_back(commit.sequence) and disclosures.is_a_call(entry["events"])
            )
            if viewpoint == "gm" or not (is_in_doubt and disclosures.is_withdrawn(entry["events"], state)):
                newest_first.append(entry)
        if len(commits) <= size:
            break
        before = commits[-1].entry
    return {"entries": newest_first[:size][::-1], "more": len(newest_first) > size}
