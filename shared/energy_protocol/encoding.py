"""JSON text for messages, events and changes: several times faster than Pydantic's encoder on plain dicts."""

from functools import cache
from typing import Any

import orjson
from pydantic import BaseModel

from energy_protocol.commands.base import Command


def to_json(content: Any) -> bytes:
    return orjson.dumps(content, _fields_of)


@cache
def _defaults_of(kind: type[Command]) -> dict[str, Any]:
    return {name: field.default for name, field in kind.model_fields.items()}


def _fields_of(model: object) -> dict[str, Any]:
    """A command is written without its defaults, because a client may send it back.

    An empty `id` or `turn` would overwrite the sender's own, and a default `nature` would count as the GM's choice.
    """
    if isinstance(model, Command):
        defaults = _defaults_of(type(model))
        return {name: value for name, value in model.__dict__.items() if value != defaults[name]}
    if not isinstance(model, BaseModel):
        raise TypeError(type(model))
    return model.__dict__
