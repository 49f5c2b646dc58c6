"""A replay shows a fight step by step, as one seat saw it. Each view is built from the state of the time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic_core import from_json

from energy_protocol.encoding import to_json
from energy_protocol.events import Event
from energy_protocol.studies import ReplayStep
from energy_protocol.view import View
from energy_table.rules.model.fog import Fog
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.storage import fight_openings
from energy_table.storage.commit import Commit
from energy_table.values import replace
from energy_table.views import handouts, patch
from energy_table.views.exploring import picture_name
from energy_table.views.table import Views, images_in

MAX_COMMITS = 5000
_GM = Seat("gm", "", "gm")


class Moment(NamedTuple):
    view: View
    events: list[Event]
    time: float
    entry: str | None = None
    under_fog: tuple[str, Fog] | None = None


class EncodedReplay(NamedTuple):
    """This holds the parts of a `Replay` as JSON, the ids of its images, and whether the fight ends in it.

    `fogs` is the last fog over each picture that players saw only in part.
    """

    view: bytes
    steps: bytes
    images: set[str]
    ends: bool
    fogs: dict[str, Fog]


class Picture(NamedTuple):
    """A stored image is sent under each of these names, without what these fogs cover."""

    id: str
    names: list[str]
    fogs: list[Fog]


def from_commits(commits_as_json: bytes, viewpoint: str, seat_id: str) -> EncodedReplay:
    """Each commit is paired with whether it still stands. `viewpoint` is the seat's today, whatever it was then."""
    commits = [(Commit(*row), stands) for row, stands in from_json(commits_as_json)]
    return assembled(_moments(commits, viewpoint, seat_id))


def _moments(commits: list[tuple[Commit, bool]], viewpoint: str, seat_id: str) -> Iterator[Moment]:
    """Nothing is shown of what was taken back, so that a reveal made by mistake stays a secret."""
    views = None
    for commit, past in fight_openings.standing_states(commits):
        # A fight that came in a campaign file has no seat for its GM.
        state = past if _gm_of(past) else replace(past, seats=past.seats | {_GM.id: _GM})
        views = Views(state, views)
        told = commit.gm_events if viewpoint == "gm" else commit.player_events
        # What was told to some people only is left to their journals.
        stored: list[Event] = from_json(told) if told and commit.addressees is None else []
        events: list[Event] = [event for event in stored if event["type"] not in ("said", "undone", "rewound")]
        # A handout may have been taken back since, and a replay only names it.
        events = [handouts.without_content(each) if each["type"] == "handout_shown" else each for each in events]
        entry = None if commit.kind == "imported" else commit.entry
        view, image = views.of(_viewer(state, viewpoint, seat_id)), state.table.background
        under_fog = (image, state.fog) if viewpoint != "gm" and "fog" in view and image and state.fog else None
        yield Moment(view, events, commit.time, entry, under_fog)


def _gm_of(state: State) -> str | None:
    return next((seat.id for seat in state.seats.values() if seat.role == "gm"), None)


def _viewer(state: State, viewpoint: str, seat_id: str) -> str | None:
    if viewpoint == "gm":
        return _gm_of(state)
    return seat_id if seat_id in state.seats and not state.seats[seat_id].runs_the_game else None


def assembled(moments: Iterable[Moment]) -> EncodedReplay:
    """A replay has no prompts or offers. A step that the seat did not notice is left out."""
    first: View | None = None
    last, steps, images, fogs = first, [], set(), dict[str, Fog]()
    for moment in moments:
        view: View = {
            **moment.view,
            "you": {"seat": None, "role": "spectator"},
            "prompts": [],
            "offers": {},
            "threats": {},
        }
        step: ReplayStep = {"patch": patch.between(last or view, view), "events": moment.events, "time": moment.time}
        if (
            last is None
            or step["events"]
            or any(each["path"].startswith(("/encounter", "/fog")) for each in step["patch"])
        ):
            if moment.entry:
                step["entry"] = moment.entry
            steps.append(step)
            images |= images_in(view)
            fogs.update([moment.under_fog] if moment.under_fog else [])
            first, last = first or view, view
    assert first is not None
    return EncodedReplay(to_json(first), to_json(steps), images, ends=not view["encounter"], fogs=fogs)


def pictures_to_send(replay: EncodedReplay, now: State, viewpoint: str, in_view: set[str]) -> Iterator[Picture]:
    """The reader can fetch those `in_view`. A picture that was under fog, or is now, loses what either fog covers."""
    for id_ in replay.images - in_view | replay.fogs.keys():
        present = now.fog if id_ == now.table.background and viewpoint != "gm" else None
        names = [id_] * (id_ in replay.images) + [picture_name(id_)] * (id_ in replay.fogs)
        yield Picture(id_, names, [*dict.fromkeys(filter(None, (replay.fogs.get(id_), present)))])
