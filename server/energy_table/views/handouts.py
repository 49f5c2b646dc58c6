"""The handouts that each seat sees, without their texts. A command that touches none of them never walks them."""

from typing import NamedTuple, TypeAlias

from energy_protocol.events import Event
from energy_protocol.handouts import HandoutShown, HandoutView, Shown
from energy_table.rules.campaign.handouts import may_read, readers_of, scene_of
from energy_table.rules.model.characters import Character
from energy_table.rules.model.handouts import KeptHandout, Showing
from energy_table.rules.model.memory import Calendar
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.views.memo import Memo
from energy_table.views.viewpoint import Viewpoint

Shelf: TypeAlias = dict[str, HandoutView]


class _Listed(NamedTuple):
    """These are the views of one handout. `by_hero` has everyone's under None."""

    kept: KeptHandout
    for_the_gm: HandoutView
    by_hero: dict[str | None, HandoutView]


class _Index(NamedTuple):
    shared: dict[Viewpoint, Shelf]
    by_hero: dict[str | None, Shelf]
    staged: list[KeptHandout]


class Shelves:
    """One of these follows a table from state to state, and returns the same objects for as long as they are right."""

    __slots__ = ("_listed", "_memo", "_readers")

    def __init__(self) -> None:
        self._memo = Memo()
        self._listed: dict[str, _Listed] = {}
        self._readers: dict[str, tuple[str, ...]] = {}

    def shared(self, state: State, viewpoint: Viewpoint) -> Shelf:
        return self._index(state).shared[viewpoint]

    def on_stage(self, state: State) -> str | None:
        return self._memo.get("on stage", _on_stage, self._index(state), state.calendar)

    def private(self, state: State) -> dict[str, Shelf]:
        """Returns, by seat, what its heroes were shown in private."""
        index = self._index(state)
        readers = self._memo.get("readers", self._readers_in, index, state.characters)
        return self._memo.get("private", _by_seat, index, readers)

    def _index(self, state: State) -> _Index:
        return self._memo.get("index", self._indexed, state.handouts)

    def _indexed(self, handouts: dict[str, KeptHandout]) -> _Index:
        was = self._listed
        self._listed = {
            id_: known if (known := was.get(id_)) and known.kept is kept else _listed(kept)
            for id_, kept in handouts.items()
        }
        by_hero: dict[str | None, Shelf] = {}
        for id_, listed in self._listed.items():
            for hero, view in listed.by_hero.items():
                by_hero.setdefault(hero, {})[id_] = view
        everything = {id_: listed.for_the_gm for id_, listed in self._listed.items()}
        staged = [kept for kept in handouts.values() if kept.on_stage_in and kept.is_public]
        return _Index({"gm": everything, "player": by_hero.pop(None, {})}, by_hero, staged)

    def _readers_in(self, index: _Index, characters: dict[str, Character]) -> dict[str, tuple[str, ...]]:
        """A fight changes its characters all the time, but seldom who plays them."""
        readers = {id_: readers_of(characters[id_]) for id_ in index.by_hero if id_ in characters}
        if readers != self._readers:
            self._readers = readers
        return self._readers


def _on_stage(index: _Index, calendar: Calendar) -> str | None:
    return next((kept.id for kept in index.staged if kept.on_stage_in == scene_of(calendar)), None)


def _by_seat(index: _Index, readers: dict[str, tuple[str, ...]]) -> dict[str, Shelf]:
    """A seat whose heroes were each shown a handout sees the latest showing."""
    shelves: dict[str, Shelf] = {}
    for hero, seats in sorted(readers.items()):
        for shelf in (shelves.setdefault(seat, {}) for seat in seats):
            for id_, view in index.by_hero[hero].items():
                if id_ not in shelf or shelf[id_]["shown"]["time"] < view["shown"]["time"]:
                    shelf[id_] = view
    return shelves


def _listed(kept: KeptHandout) -> _Listed:
    content = kept.content
    plain: HandoutView = {"name": content.name, "revision": kept.revision}
    if content.text:
        plain["has_text"] = True
    if content.image:
        plain["image"] = content.image
    if content.face:
        plain["face"] = content.face
    by_hero: dict[str | None, HandoutView] = {each.hero: {**plain, "shown": _shown(each)} for each in kept.shown}
    for_the_gm: HandoutView = {**by_hero.get(None, plain), "order": kept.order}
    if heroes := [each.hero for each in kept.shown if each.hero]:
        for_the_gm["heroes"] = heroes
    return _Listed(kept, for_the_gm, by_hero)


def _shown(showing: Showing) -> Shown:
    shown: Shown = {"time": showing.at}
    if showing.by:
        shown["by"] = showing.by
    if showing.alone:
        shown["alone"] = True
    return shown


def as_read_today(event: Event, state: State, seat: Seat | None) -> Event:
    """A past showing gives a player what their shelf does: the present version, or only the name if it has gone."""
    if event["type"] != "handout_shown":
        return event
    told, kept = without_content(event), state.handouts.get(event["handout"])
    if kept and may_read(state, seat, kept):
        told["text"], told["image"] = kept.content.text, kept.content.image
        if kept.content.face:
            told["face"] = kept.content.face
    return told


def without_content(event: HandoutShown) -> HandoutShown:
    bare: HandoutShown = {**event, "text": "", "image": None}
    bare.pop("face", None)
    return bare
