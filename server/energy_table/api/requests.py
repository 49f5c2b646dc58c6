"""This module reads a request's bytes into a strict model, or raises a refusal that names the field."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal, TypeAlias, TypeVar

from fastapi import Request
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from energy_protocol.commands import AnyCommand
from energy_protocol.refusals import Reason, Refused
from energy_table.api import upload_folders, workers
from energy_table.api.context import context_of
from energy_table.api.rates import Rate, address_of
from energy_table.storage.limits import MEGABYTE

MAX_FRAME_BYTES = MEGABYTE
MAX_ID_LENGTH = 64
MAX_HEAVY, MAX_HEAVY_AN_ADDRESS = 12, 4
SILENCE_SECONDS = 30

_Value = TypeVar("_Value")
Length: TypeAlias = Literal["short", "long"]
TaggedCommand: TypeAlias = Annotated[AnyCommand, Field(discriminator="type")]
COMMAND: TypeAdapter[AnyCommand] = TypeAdapter(TaggedCommand)


async def body_of(request: Request) -> bytes:
    return b"".join([chunk async for chunk in _chunks(request, MAX_FRAME_BYTES)])


@asynccontextmanager
async def file_of(request: Request, limit: int, length: Length = "short") -> AsyncIterator[Path]:
    """A large body is spooled to disk, and only a few are accepted at once."""
    async with AsyncExitStack() as stack:
        stack.enter_context(heavy_work(request, length))
        try:
            path = await stack.enter_async_context(upload_folders.new_folder()) / "upload"
            with path.open("wb") as file:
                async for chunk in _chunks(request, limit):
                    await asyncio.to_thread(file.write, chunk)
        except OSError:
            raise Refused(Reason.NOT_SAVED) from None
        yield path


@contextmanager
def heavy_work(request: Request, length: Length = "long") -> Iterator[None]:
    """Short and long work are counted apart, so that a queue of rehearsals leaves room for a portrait."""
    rates, address = context_of(request).rates, address_of(request.scope)
    rates.spend(Rate.HEAVY_WORK, address)
    workers.TICKET.set(request.headers.get("x-ticket"))
    with (
        rates.holding((length, address), rates.limit_if_enabled(MAX_HEAVY_AN_ADDRESS)),
        rates.holding(length, MAX_HEAVY),
    ):
        yield


async def _chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    too_large = Refused(Reason.TOO_LARGE, megabytes=limit // MEGABYTE)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    stream, size = request.stream(), 0
    while True:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                chunk = await anext(stream, None)
        except (TimeoutError, ClientDisconnect):
            raise Refused(Reason.TOO_SLOW, seconds=SILENCE_SECONDS) from None
        if chunk is None:
            return
        size += len(chunk)
        if size > limit:
            raise too_large
        yield chunk


def read(adapter: TypeAdapter[_Value], raw: str | bytes) -> _Value:
    try:
        return adapter.validate_json(raw)
    except ValidationError as error:
        raise malformed(error) from None


def malformed(error: ValidationError) -> Refused:
    """The refusal never echoes the input, which may hold a token."""
    first = error.errors(include_input=False, include_url=False)[0]
    field = ".".join(str(step)[:MAX_ID_LENGTH] for step in first["loc"])
    if first["type"] not in ("union_tag_invalid", "union_tag_not_found"):
        return Refused(Reason.MALFORMED, field=field or "body", problem=first["msg"])
    if field:
        return Refused(Reason.MALFORMED, field=field, problem="its kind is missing, or is not allowed here")
    return Refused(Reason.MALFORMED, field="type", problem="missing or unknown")


def require_id(command: AnyCommand) -> None:
    if command.id is None:
        raise Refused(Reason.MALFORMED, field="id", problem="Field required")


def id_in(raw: str | bytes) -> str | None:
    """This finds the id of a frame that could not be read as a whole."""
    with suppress(ValueError, TypeError):
        frame = from_json(raw)
        found = frame.get("id") if isinstance(frame, dict) else None
        if isinstance(found, str) and 0 < len(found) <= MAX_ID_LENGTH:
            return found
    return None
