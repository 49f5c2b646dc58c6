"""A campaign file is one JSON object with a table's state, journal, replays and images. It holds no seat and no token.

It can weigh hundreds of megabytes, so its journal and its images are written and parsed one at a time.
"""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Annotated, Any, BinaryIO, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Raw
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from energy_protocol.base import Id
from energy_protocol.events import Event
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice
from energy_table.rules import consistency
from energy_table.rules.model.audience import Audience
from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.storage import encodings, formats, limits, state_json, text
from energy_table.storage.commit import addressees_of, audience_of
from energy_table.storage.file_replays import StoredStep
from energy_table.storage.replay_reading import MISFIT, ReplayReader
from energy_table.storage.stored_image import Webp

_LARGEST_EDITED_BYTES = 64 * limits.MEGABYTE

_IN_AN_ENTRY: dict[str, formats.Content] = {
    "gm": "events",
    "players": "events",
    "opening": "state",
    "changes": "changes",
}

_Value = TypeVar("_Value")
_Events: TypeAlias = list[Annotated[Event, Field(discriminator="type")]]


class JournalRow(NamedTuple):
    """A row holds the journal's columns of one commit, whether it was taken back, and its part in a replay."""

    entry: str
    time: float
    gm_events: str | None
    player_events: str | None
    addressees: str | None
    undone: bool
    step: StoredStep = StoredStep()


class Campaign(NamedTuple):
    """The journal and the images, which come with their ids, can be gone through only once."""

    state: State
    journal: Iterable[JournalRow] = ()
    images: Iterable[tuple[str, bytes]] = ()


class _Entry(BaseModel):
    id: Id
    time: Annotated[float, Field(allow_inf_nan=False)]
    gm: _Events
    players: _Events = []
    whispered_to: tuple[Id, ...] | None = None
    undone: bool = False
    opening: dict[str, Any] | None = None
    changes: list[state_json.Change] | None = None


_FORMAT, _ENTRY = TypeAdapter(int), TypeAdapter(_Entry)
_ID: TypeAdapter[str] = TypeAdapter(Id)
_WEBP: TypeAdapter[bytes] = TypeAdapter(Webp)


def write(campaign: Campaign, file: IO[bytes]) -> None:
    state = state_json.dump_state(seats.vacated(campaign.state))
    file.write(f'{{"format":{formats.FORMAT},\n"state":{state},\n"journal":['.encode())
    _write_each(file, map(_entry_as_json, campaign.journal))
    file.write(b'],\n"images":{')
    _write_each(file, (f'{json.dumps(id_)}:"{b64encode(webp).decode()}"' for id_, webp in campaign.images))
    file.write(b"}}\n")


def _write_each(file: IO[bytes], items: Iterable[str]) -> None:
    for index, item in enumerate(items):
        file.write((f",\n{item}" if index else item).encode())


def _entry_as_json(line: JournalRow) -> str:
    whispered_to = audience_of(line.addressees).addresses
    step = "".join(f',"{name}":{content}' for name, content in line.step._asdict().items() if content)
    return (
        f'{{"id":{json.dumps(line.entry)},"time":{line.time},"gm":{line.gm_events or "[]"},'
        f'"players":{line.player_events or "[]"},"undone":{"true" if line.undone else "false"},'
        f'"whispered_to":{json.dumps(whispered_to)}{step}}}'
    )


def read(file: BinaryIO, can_be_shown: Callable[[State], bool], encoding: EncodingChoice = "windows-1252") -> Campaign:
    """A fault in the journal, in a replay or in an image is refused only when it is reached."""
    parts = _parts(encodings.as_utf8(file, encoding))
    if not {"state", "journal"} & parts.keys():
        raise Refused(Reason.WRONG_FILE, what="campaign")
    number = _valid(_FORMAT, _part(parts, "format", Raw), "format")
    text.require_format(number, (formats.FORMAT, *formats.UPGRADES))
    state = _state(_part(parts, "state", Raw), number)
    if not can_be_shown(state):
        raise Refused(Reason.BAD_VALUE, field="state", problem=MISFIT)
    journal, images = _part(parts, "journal", list[Raw]), _part(parts, "images", dict[str, Raw])
    return Campaign(state, _rows(journal, number, state, ReplayReader(can_be_shown)), _images(images))


def _parts(utf8: bytearray) -> dict[str, Raw]:
    """Each part is a view on the file's bytes. The lenient parser needs over ten times a file's size in memory."""
    if len(utf8) > 4 * text.LONGEST_TYPED:
        try:
            return _split(utf8)
        except Refused:
            if len(utf8) > _LARGEST_EDITED_BYTES:
                raise
    return _split(json.dumps(text.parsed(utf8.decode(), text.once_each)).encode())


def _split(utf8: bytes | bytearray) -> dict[str, Raw]:
    try:
        return msgspec.json.decode(utf8, type=dict[str, Raw])
    except msgspec.ValidationError:
        raise Refused(Reason.WRONG_FILE, what="campaign") from None
    except (msgspec.DecodeError, RecursionError) as error:
        where = re.search(r"\(byte (\d+)\)", str(error))
        raise Refused(Reason.NOT_JSON, line=1 + utf8.count(b"\n", 0, int(where[1]) if where else None)) from None


def _part(parts: dict[str, Raw], name: str, shape: type[_Value]) -> _Value:
    if name not in parts:
        raise Refused(Reason.MISSING_FIELD, field=name)
    try:
        return msgspec.json.decode(parts[name], type=shape)
    except msgspec.DecodeError as error:
        raise Refused(Reason.BAD_VALUE, field=name, problem=str(error)) from None


def _valid(adapter: TypeAdapter[_Value], as_json: Raw | str, *where: str | int) -> _Value:
    try:
        return adapter.validate_json(as_json if isinstance(as_json, str) else bytes(as_json))
    except ValidationError as error:
        raise text.refusal_for(error, *where) from None


def _state(raw: Raw, number: int) -> State:
    content = text.parsed(bytes(raw).decode(), text.once_each)
    if number != formats.FORMAT:
        content = _upgraded(content, number, "state")
    state = seats.vacated(_valid(state_json.STATE, json.dumps(content), "state"))
    if field := next(consistency.faults(state), None):
        raise Refused(Reason.BAD_VALUE, field=f"state.{field}", problem="it names something that is not in the file")
    if field := next(chain(consistency.excesses(state), limits.too_large(content)), None):
        raise Refused(Reason.BAD_VALUE, field=f"state.{field}", problem="it is beyond the table's limits")
    return state


def _rows(journal: list[Raw], number: int, present: State, replays: ReplayReader) -> Iterator[JournalRow]:
    for index, raw in enumerate(journal):
        as_json = raw if number == formats.FORMAT else json.dumps(_upgraded(json.loads(bytes(raw)), number, "journal"))
        entry, step, field = _valid(_ENTRY, as_json, "journal", index), StoredStep(), f"journal.{index + 1}"
        if entry.undone and (entry.opening or entry.changes):
            raise Refused(Reason.BAD_VALUE, field=field, problem="an entry that was undone is no part of a replay")
        if entry.opening is not None:
            step = replays.open(entry.opening, f"{field}.opening")
        elif entry.changes:
            step = replays.change(entry.changes, f"{field}.changes")
        yield _row(entry, step)
    replays.finish(present)


def _row(entry: _Entry, step: StoredStep) -> JournalRow:
    return JournalRow(
        entry.id,
        entry.time,
        to_json(entry.gm).decode() if entry.gm else None,
        to_json(entry.players).decode() if entry.players else None,
        addressees_of(Audience(entry.whispered_to)),
        entry.undone,
        step,
    )


def _images(images: dict[str, Raw]) -> Iterator[tuple[str, bytes]]:
    room = limits.MAX_IMAGE_MEGABYTES * limits.MEGABYTE
    for id_, raw in images.items():
        webp = _valid(_WEBP, raw, "images", id_)
        if (room := room - len(webp)) < 0:
            raise Refused(Reason.BAD_VALUE, field="images", problem=f"they exceed {limits.MAX_IMAGE_MEGABYTES} MB")
        yield _valid(_ID, json.dumps(id_), "images", id_), webp


def _upgraded(content: Any, number: int, field: str) -> Any:
    """`content` is the state or one entry. It is not validated yet, so it can make an upgrade fail in any way."""
    try:
        if field == "state":
            return formats.decode(number, json.dumps(content), "state")
        held = content.keys() & _IN_AN_ENTRY.keys()
        return content | {each: formats.decode(number, json.dumps(content[each]), _IN_AN_ENTRY[each]) for each in held}
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Refused(Reason.BAD_VALUE, field=field, problem=f"it is not in format {number}") from None
