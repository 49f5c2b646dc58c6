"""JSON text for messages, events and changes: several times faster than Pydantic's encoder on plain dicts."""

from typing import Any

import orjson
from pydantic import BaseModel


def to_json(content: Any) -> bytes:
    return orjson.dumps(content, _fields_of)


def _fields_of(model: object) -> dict[str, Any]:
    if not isinstance(model, BaseModel):
        raise TypeError(type(model))
    return model.__dict__
