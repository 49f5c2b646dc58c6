"""Laying one person's edit over whatever others have changed since they read the thing.

An edit is the difference between its `base` and its new values. What is the same in both, or in neither, is left alone,
so a sender may leave out every field and every item of a list that it did not change.
"""

from collections.abc import Set
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from energy_protocol.commands.scenery import Consequence
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Identity

_Model = TypeVar("_Model", bound=BaseModel)

KNOWN_BY = {
    "fog": "key",
    "powers": "id",
    "traits": "id",
    "cast": "key",
    "terrain": "key",
    "objectives": "key",
    "strokes": "key",
    "extras": "key",
    "cues": "key",
    "conditions": "name",
}
_SETS = (
    *("complications", "outlets", "opposes", "effects", "abilities", "exceptions", "forbids"),
    *("people", "handouts", "skills", "parts", "heroes"),
)
_WHOLE = ("shape", "face", "area")
_BLANKS = {"identity": Identity().model_dump(), "consequence": Consequence().model_dump()}
"""A missing one counts as blank, so that two people can each be the first to write a part of it."""


def require_no_clash(name: str, base: str | None, mine: str | None, present: str) -> None:
    """A text is replaced whole. With no `base` or no new text, there is nothing to check."""
    if base is not None and mine is not None and present not in (base, mine):
        raise Refused(Reason.EDIT_CLASH, fields=[name])


def edited(base: _Model | None, mine: _Model, present: _Model) -> _Model:
    """With no `base`, the thing is replaced whole."""
    return mine if base is None else merged_model(base, mine, present, mine.model_fields_set)


def merged_model(base: BaseModel, mine: BaseModel, present: _Model, names: Set[str]) -> _Model:
    """Only the fields in `names` are edited. One that `base` does not give is replaced, whatever it holds."""
    now, new = present.model_dump(), mine.model_dump(include=set(names))
    old = {name: now[name] for name in new} | base.model_dump(include=base.model_fields_set & names)
    clashes: list[str] = []
    result = _merge(old, new, now, (), clashes)
    if clashes:
        raise Refused(Reason.EDIT_CLASH, fields=clashes)
    try:
        return type(present).model_validate(result)
    except ValidationError as error:
        # Two edits that are each valid can break a limit together, such as the length of a list.
        first = error.errors()[0]
        raise Refused(Reason.MALFORMED, field=".".join(map(str, first["loc"])), problem=first["msg"]) from None


def _merge(base: Any, mine: Any, present: Any, path: tuple[str, ...], clashes: list[str]) -> Any:
    name = path[-1] if path else ""
    if mine in (base, present):
        return present
    if base == present:
        return mine
    if name in _BLANKS and KNOWN_BY.keys().isdisjoint(path[-2:-1]):
        base, mine, present = (each or _BLANKS[name] for each in (base, mine, present))
    if all(isinstance(each, dict) for each in (base, mine, present)) and name not in _WHOLE:
        fields = {
            key: _merge(base.get(key), mine.get(key), present.get(key), (*path, key), clashes) for key in present | mine
        }
        # A skill that is taken away has no entry, whereas any other field may hold None.
        return {key: value for key, value in fields.items() if value is not None or name != "skills"}
    if all(isinstance(each, tuple) for each in (base, mine, present)):
        if name in KNOWN_BY:
            return _merge_items(base, mine, present, path, clashes)
        if name in _SETS:
            kept = [each for each in mine if each in present or each not in base]
            return (*kept, *(each for each in present if each not in base and each not in mine))
    clashes.append(".".join(path))
    return present


def _merge_items(base: Any, mine: Any, present: Any, path: tuple[str, ...], clashes: list[str]) -> tuple[Any, ...]:
    old, new, now = ({item[KNOWN_BY[path[-1]]]: item for item in items} for items in (base, mine, present))
    items = (_merge(old.get(key), new.get(key), now.get(key), (*path, key), clashes) for key in now | new)
    return tuple(item for item in items if item is not None)
