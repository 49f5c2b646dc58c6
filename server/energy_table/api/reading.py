"""Bytes become a strict model, or a refusal that names the field."""

from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import Request
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from energy_protocol.commands import AnyCommand
from energy_protocol.refusals import Reason, Refused

MEGABYTE = 1024 * 1024
MAX_FRAME_BYTES = MEGABYTE
MAX_ID_LENGTH = 64

_Value = TypeVar("_Value")
COMMAND: TypeAdapter[AnyCommand] = TypeAdapter(Annotated[AnyCommand, Field(discriminator="type")])


async def body_of(request: Request, limit: int = MAX_FRAME_BYTES) -> bytes:
    too_large = Refused(Reason.TOO_LARGE, megabytes=limit // MEGABYTE)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        size += len(chunk)
        if size > limit:
            raise too_large
    return b"".join(chunks)


def read(adapter: TypeAdapter[_Value], raw: str | bytes) -> _Value:
    try:
        return adapter.validate_json(raw)
    except ValidationError as error:
        raise malformed(error) from None


def malformed(error: ValidationError) -> Refused:
    """The input is never echoed: it may hold a token."""
    first = error.errors(include_input=False, include_url=False)[0]
    if first["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return Refused(Reason.MALFORMED, field="type", problem="missing or unknown")
    field = ".".join(str(step)[:MAX_ID_LENGTH] for step in first["loc"]) or "body"
    return Refused(Reason.MALFORMED, field=field, problem=first["msg"])


def require_id(command: AnyCommand) -> None:
    if command.id is None:
        raise Refused(Reason.MALFORMED, field="id", problem="Field required")


def id_in(raw: str | bytes) -> str | None:
    """The id of a frame that could not be read as a whole."""
    with suppress(ValueError, TypeError):
        frame = from_json(raw)
        found = frame.get("id") if isinstance(frame, dict) else None
        if isinstance(found, str) and 0 < len(found) <= MAX_ID_LENGTH:
            return found
    return None
