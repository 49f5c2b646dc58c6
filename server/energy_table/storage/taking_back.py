"""Undo and rewind lay the `before` fields of stored commits over the present.

An edit outside undo stays, unless it belongs to something that is taken back. A picture or a line goes with the map
that it was put on, since the map before may have no fog to hide it. A picture also goes with whatever kept it from the
players, such as the end of a fight. Meeting someone goes with the scene that they were written into.
"""

from collections.abc import Iterator, Sequence

from pydantic_core import from_json

from energy_table.rules.model.state import State
from energy_table.storage.commit import Commit
from energy_table.storage.state_json import Change, Fields, overlaid

_PICTURE = ("background", "background_metres")


def taken_back(state: State, newest_first: Sequence[Commit]) -> State:
    """This puts back the fields that play changed, except those that an edit which stays has changed since.

    An edit changes a combatant only to keep it within its sheet, and the waves only to drop a deleted character.
    `rules.undoing` does both again. Prompts stay, so that no id is ever used twice.
    """
    restored: dict[tuple[str, str | None], Fields | None] = {}
    edited: set[tuple[str, str | None, str]] = set()
    for stays, (part, id_, before, after) in _changes(state, newest_first):
        if stays:
            edited.update((part, id_, name) for name in after or () if part != "combatants")
            edited.discard(("encounter", None, "waves"))
        elif part == "asking":
            continue
        elif before is None or after is None:
            restored[part, id_] = before
        # An entity that was since removed outside undo stays removed.
        elif restored.get((part, id_), _entity(state, part, id_)) is not None:
            kept = {name: value for name, value in before.items() if (part, id_, name) not in edited}
            restored[part, id_] = (restored.get((part, id_)) or {}) | kept
    for (part, id_), values in restored.items():
        state = overlaid(state, part, id_, values)
    return state


def _entity(state: State, part: str, id_: str | None) -> object:
    return getattr(state, part) if id_ is None else getattr(state, part).get(id_)


def _changes(state: State, newest_first: Sequence[Commit]) -> Iterator[tuple[bool, Change]]:
    """This yields each change, after whether it stays."""
    commits = [(commit, from_json(commit.changes)) for commit in newest_first]
    play = [(commit, changes) for commit, changes in commits if commit.kind != "aside"]
    laid = min((commit.sequence for commit, changes in play if _lays_a_map(commit, changes)), default=None)
    staged = min((commit.sequence for commit, changes in play if "scene" in _of("stage", changes)[1]), default=None)
    unseen = _first_unseen_picture(commits)
    picture = {name: getattr(state.table, name) for name in _PICTURE}
    for commit, changes in commits:
        is_on_the_map = laid is not None and commit.sequence > laid
        is_in_the_scene = staged is not None and commit.sequence > staged
        is_unseen = unseen is not None and commit.sequence >= unseen
        was, now = ({name: each[name] for name in _PICTURE if name in each} for each in _of("table", changes))
        if commit.kind != "aside" or ((is_on_the_map or is_unseen) and now):
            # A picture that is no longer there went with its map, in an earlier undo.
            if commit.kind != "aside" or now.items() <= picture.items():
                picture |= was
                yield from ((False, change) for change in changes)
            continue
        for change in changes:
            part, _, before, after = change
            is_a_line = part == "strokes" and before is None
            is_a_meeting = part == "people" and before and after and "met" in after
            yield not ((is_on_the_map and is_a_line) or (is_in_the_scene and is_a_meeting)), change


def _lays_a_map(commit: Commit, changes: list[Change]) -> bool:
    if "background" in _of("table", changes)[1]:
        return True
    return any(_of("fog", changes)) and from_json(commit.command)["type"] in ("explore", "start_plan")


def _first_unseen_picture(newest_first: Sequence[tuple[Commit, list[Change]]]) -> int | None:
    """This returns the sequence of the first edit that changed the picture after play had closed or covered the map."""
    is_hidden = False
    for commit, changes in reversed(newest_first):
        if commit.kind != "aside":
            is_hidden = is_hidden or _hides_the_map(commit, changes)
        elif is_hidden and "background" in _of("table", changes)[1]:
            return commit.sequence
    return None


def _hides_the_map(commit: Commit, changes: list[Change]) -> bool:
    if _of("exploration", changes)[0].get("open") or _of("encounter", changes)[0].get("mapped"):
        return True
    before, after = _of("fog", changes)
    return bool(after and (not before or from_json(commit.command).get("covers")))


def _of(single: str, changes: list[Change]) -> tuple[Fields, Fields]:
    return next(((before or {}, after or {}) for part, _, before, after in changes if part == single), ({}, {}))
