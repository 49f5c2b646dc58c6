"""A fight, step by step, as one seat saw it: each view is built from the state of the time. It runs `apart`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic_core import from_json

from energy_protocol.encoding import to_json
from energy_protocol.events import Event
from energy_protocol.studies import Replay, ReplayStep
from energy_protocol.view import View
from energy_table.rules.state import State
from energy_table.storage import formats
from energy_table.storage.commit import Commit
from energy_table.views import patch
from energy_table.views.table import Views

MAX_COMMITS = 5000


class Moment(NamedTuple):
    view: View
    events: list[Event]
    time: float
    entry: str | None = None


def of_the_past(commits_as_json: bytes, audience: str, seat_id: str) -> bytes:
    """`audience` is the seat's today: a former co-GM is no longer shown the GM's side."""
    return to_json(assembled(_moments([Commit(*row) for row in from_json(commits_as_json)], audience, seat_id)))


def _moments(commits: list[Commit], audience: str, seat_id: str) -> Iterator[Moment]:
    assert commits[0].opening is not None
    state, views, fighting = formats.load_state(commits[0].opening), None, True
    for commit in commits:
        if views is not None:
            state = formats.carried_forward(state, commit.changes)
        views = Views(state, views)
        if fighting or state.encounter is not None:
            told: list[Event] = from_json((commit.gm_events if audience == "gm" else commit.player_events) or "[]")
            events: list[Event] = [event for event in told if event["type"] != "said"]
            yield Moment(views.of(_viewer(state, audience, seat_id)), events, commit.time, commit.entry)
        fighting = state.encounter is not None


def _viewer(state: State, audience: str, seat_id: str) -> str | None:
    if audience == "gm":
        return next(seat.id for seat in state.seats.values() if seat.role == "gm")
    return seat_id if seat_id in state.seats and not state.seats[seat_id].runs_the_game else None


def assembled(moments: Iterable[Moment]) -> Replay:
    """A replay has no prompts or offers. A step that the seat did not notice is left out."""
    first: View | None = None
    last, steps = first, []
    for moment in moments:
        view: View = {
            **moment.view,
            "you": {"seat": None, "role": "spectator"},
            "prompts": [],
            "offers": {},
            "threats": {},
        }
        step: ReplayStep = {"patch": patch.between(last or view, view), "events": moment.events, "time": moment.time}
        if last is None or step["events"] or any(each["path"].startswith("/encounter") for each in step["patch"]):
            if moment.entry:
                step["entry"] = moment.entry
            steps.append(step)
            first, last = first or view, view
    assert first is not None
    return {"view": first, "steps": steps}
