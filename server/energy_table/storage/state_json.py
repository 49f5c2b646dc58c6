"""This module writes and reads the state and its changes as JSON, in today's format.

A commit holds, for each entity that changed, the fields that changed, before and after. A table is loaded by laying
the `after`s over its snapshot, never by running old commands again, so a corrected rule cannot rewrite a campaign.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import compress, filterfalse
from operator import is_not
from typing import Any, TypeAlias

import msgspec
import orjson
from msgspec.structs import asdict, astuple
from pydantic import TypeAdapter
from pydantic_core import from_json

from energy_protocol.encoding import to_json
from energy_protocol.sheet import Sheet
from energy_table.rules.model.exploration import Exploration
from energy_table.rules.model.fog import Fog
from energy_table.rules.model.memory import Calendar
from energy_table.rules.model.pieces import Asking, Encounter
from energy_table.rules.model.seats import Table
from energy_table.rules.model.state import COLLECTIONS, Entity, State
from energy_table.rules.model.story import Stage
from energy_table.rules.undoing import SheetEdit
from energy_table.storage.commit import Commit
from energy_table.values import Value, replace

Fields: TypeAlias = dict[str, Any]
Change: TypeAlias = tuple[str, str | None, Fields | None, Fields | None]
"""A change lists a part of the state, an id in it, and the fields before and after. None means no such entity."""

STATE = TypeAdapter(State)
# Most values are overwritten by a later commit, so loading leaves them all as text.
_UNPARSED_CHANGES = msgspec.json.Decoder(list[tuple[str, str | None, msgspec.Raw, dict[str, msgspec.Raw] | None]])
_SINGLES: dict[str, type] = {
    "table": Table,
    "encounter": Encounter,
    "asking": Asking,
    "calendar": Calendar,
    "stage": Stage,
    "exploration": Exploration,
    "fog": Fog,
}
_TYPES = _SINGLES | {name: kind for kind, name in COLLECTIONS.items()}


@cache
def _adapter_of(part: str) -> TypeAdapter[Any]:
    return TypeAdapter(_TYPES[part])


def dump_state(state: State) -> str:
    return STATE.dump_json(state).decode()


def load_state(snapshot: str, changes_since: Iterable[str] = ()) -> State:
    state = from_json(snapshot)
    try:
        for changes in changes_since:
            for part, id_, _, after in _UNPARSED_CHANGES.decode(changes):
                _lay_over(state, part, id_, after)
    except msgspec.DecodeError as error:  # In older versions of msgspec, this is not a ValueError.
        raise ValueError(str(error)) from None
    return STATE.validate_json(orjson.dumps(state, lambda unparsed: orjson.Fragment(bytes(unparsed))))


def _lay_over(state: Fields, part: str, id_: str | None, values: Fields | None) -> None:
    holder, key = (state, part) if id_ is None else (state.setdefault(part, {}), id_)
    if values is not None:
        holder[key] = (holder.get(key) or {}) | values
    elif id_ is None:
        holder[key] = None
    else:
        del holder[key]


def dump_changes(old: State, new: State, whole: Mapping[tuple[str, str], Entity]) -> str:
    """The entities in `whole` are written with all their fields after, and none before, so undo passes over them."""
    changes: list[Change] = []
    for part, before, after in _differing_fields(old, new):
        if part in _SINGLES:
            _note(changes, part, None, before, after)
            continue
        for id_, entity in after.items():
            if before.get(id_) is not entity:
                _note(changes, part, id_, before.get(id_), entity)
        for id_ in filterfalse(after.__contains__, before):  # Undo brings them back in this order.
            _note(changes, part, id_, before[id_], None)
    changes += ((part, id_, {}, asdict(entity)) for (part, id_), entity in whole.items())
    return orjson.dumps(changes, _fields_of).decode()


def _differing_fields(old: Value, new: Value) -> Iterator[tuple[str, Any, Any]]:
    """This yields each field that is not the very same object in both, with its two values."""
    before, after = astuple(old), astuple(new)
    return compress(zip(old.__struct_fields__, before, after, strict=True), map(is_not, before, after))


def _fields_of(value: object) -> Fields:
    return asdict(value) if isinstance(value, Value) else vars(value)


def _note(changes: list[Change], part: str, id_: str | None, before: Any, after: Any) -> None:
    if before is None or after is None:
        changes.append((part, id_, before and asdict(before), after and asdict(after)))
        return
    was, now = {}, {}
    for name, earlier, later in _differing_fields(before, after):
        if earlier != later:
            was[name], now[name] = earlier, later
    if now:
        changes.append((part, id_, None if part == "asking" else was, now))


def carried_forward(state: State, changes: str) -> State:
    """This applies the changes of one stored commit to the state."""
    for part, id_, _, after in from_json(changes):
        state = overlaid(state, part, id_, after)
    return state


def sheet_edits(edits: Iterable[Commit]) -> Iterator[SheetEdit]:
    for commit in edits:
        for part, id_, before, after in from_json(commit.changes):
            if part == "characters" and before and after and "sheet" in after:
                was, now = (Sheet.model_validate_json(to_json(each["sheet"])) for each in (before, after))
                yield SheetEdit(id_, was, now)


def overlaid(state: State, part: str, id_: str | None, values: Fields | None) -> State:
    held = getattr(state, part)
    present, made = held if id_ is None else held.get(id_), None
    if values is not None:
        unchanged = {} if present is None else _adapter_of(part).dump_python(present, mode="json")
        made = _adapter_of(part).validate_json(to_json(unchanged | values))
    if id_ is not None:
        made = held | {id_: made}
        if values is None:
            del made[id_]
    parts: dict[str, Any] = {part: made}
    return replace(state, **parts)
