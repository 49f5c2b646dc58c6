"""JSON text for messages, events and changes: several times faster than Pydantic's encoder on plain dicts."""

from typing import Any

import orjson
from pydantic import BaseModel

from energy_protocol.commands.base import Command


def to_json(content: Any) -> bytes:
    return orjson.dumps(content, _fields_of)


def _fields_of(model: object) -> dict[str, Any]:
    """A command is written without its empty fields, which would overwrite the `id` and `turn` of whoever sends it."""
    if isinstance(model, Command):
        return {name: value for name, value in model.__dict__.items() if value is not None}
    if not isinstance(model, BaseModel):
        raise TypeError(type(model))
    return model.__dict__
