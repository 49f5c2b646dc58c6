"""A type can be marked with what it names. Access checks and the use of images are derived from these marks.

So a field is checked because of its type, wherever it is nested, and no list of field names has to be kept.
"""

from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic_core import to_json

_EACH = "*"
_Path: TypeAlias = tuple[str, ...]
_Model = TypeVar("_Model", bound=BaseModel)


class Mark(IntEnum):
    ID = auto()
    """Every id has this mark. In a command it must also have one of the next four."""

    COMBATANT = auto()
    CHARACTER = auto()
    IMAGE = auto()
    UNCHECKED = auto()
    """The id names nothing secret, or its rule looks it up among what the seat may know."""

    GM_ONLY = auto()
    """Only those who run the game may give this field a value."""


def marked(mark: Mark, value: object, of_type: Any = None) -> list[Any]:
    """Returns all that `value` holds under this mark. A plain dict needs `of_type`, the TypedDict that it follows."""
    found: list[Any] = []
    hint: Any = of_type or type(value)
    for path in _paths(mark, hint):
        _collect(value, path, found)
    return found


def renamed(mark: Mark, model: _Model, new_ids: Mapping[str, str]) -> _Model:
    """Returns a copy of the model, in which each id under this mark is replaced by its new one."""
    plain, hint = model.model_dump(mode="json"), type(model)
    for path in _paths(mark, hint):
        plain = _renamed(plain, path, new_ids)
    return model.model_validate_json(to_json(plain))


def undeclared_ids(model: type) -> list[str]:
    """Returns the fields that hold an id without saying what it names."""
    declared = {Mark.COMBATANT, Mark.CHARACTER, Mark.IMAGE, Mark.UNCHECKED}
    return [".".join(path) for path, marks in _walk(model, ()) if Mark.ID in marks and not marks & declared]


@cache
def _paths(mark: Mark, hint: Any) -> tuple[_Path, ...]:
    return tuple(dict.fromkeys(path for path, marks in _walk(hint, ()) if mark in marks))


def _walk(hint: Any, path: _Path) -> Iterator[tuple[_Path, set[Mark]]]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        yield path, {each for each in arguments[1:] if isinstance(each, Mark)}
        yield from _walk(arguments[0], path)
    elif origin in (tuple, list, dict):
        for argument in arguments[1:] if origin is dict else arguments:
            yield from _walk(argument, (*path, _EACH))
    elif origin is not None and origin is not Literal:
        for argument in arguments:
            yield from _walk(argument, path)
    elif isinstance(hint, type):
        for name, inner in _fields(hint).items():
            yield from _walk(inner, (*path, name))


@cache
def _fields(model: type) -> dict[str, Any]:
    if issubclass(model, BaseModel):
        return {name: field.rebuild_annotation() for name, field in model.model_fields.items()}
    return get_type_hints(model, include_extras=True)


def _collect(value: Any, path: _Path, found: list[Any]) -> None:
    """A step can lead nowhere, because a field may be optional or belong to another member of a union."""
    for depth, step in enumerate(path, 1):
        if value is None:
            return
        if step == _EACH:
            for each in value.values() if isinstance(value, dict) else value:
                _collect(each, path[depth:], found)
            return
        value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
    if value is not None:
        found.append(value)


def _renamed(value: Any, path: _Path, new_ids: Mapping[str, str]) -> Any:
    if value is None:
        return None
    if not path:
        return new_ids[value]
    if isinstance(value, list):
        return [_renamed(each, path[1:], new_ids) for each in value]
    return {key: _renamed(each, path[1:], new_ids) if path[0] in (_EACH, key) else each for key, each in value.items()}
