"""An adventure's file is one JSON object: the fields of `Adventure`, its `format`, and its `images` in base64."""

import json
from base64 import b64encode
from collections.abc import Iterable
from typing import IO, NamedTuple

from pydantic import Base64Bytes, TypeAdapter, ValidationError

from energy_protocol.adventures import ADVENTURE_FORMAT, Adventure
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice
from energy_table.rules.story import adventures
from energy_table.storage import encodings, limits, text

_IMAGES: TypeAdapter[dict[str, Base64Bytes]] = TypeAdapter(dict[str, Base64Bytes])


class Packed(NamedTuple):
    adventure: Adventure
    images: dict[str, bytes]


def write(adventure: Adventure, images: Iterable[tuple[str, bytes]], file: IO[bytes]) -> None:
    """The texts come first and are indented, so that a GM can edit them by hand."""
    fields = adventure.model_dump(mode="json", exclude_defaults=True)
    _require_room_for(json.dumps(fields, ensure_ascii=False))
    encoded = {id_: b64encode(webp).decode() for id_, webp in images}
    whole = {"format": ADVENTURE_FORMAT, **fields, "images": encoded}
    for piece in json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(whole):
        file.write(piece.encode())


def read(raw: bytes, encoding: EncodingChoice = "windows-1252") -> Packed:
    """The images are not opened. Those that nothing shows are left out."""
    fields = text.parsed(encodings.decoded(raw, encoding), text.once_each)
    if not isinstance(fields, dict) or "outline" not in fields:
        raise Refused(Reason.WRONG_FILE, what="adventure")
    text.require_format(fields.pop("format", ADVENTURE_FORMAT), [ADVENTURE_FORMAT])
    try:
        images = _IMAGES.validate_python(fields.pop("images", {}))
    except ValidationError as error:
        raise text.refusal_for(error, "images") from None
    _require_room_for(json.dumps(fields, ensure_ascii=False))
    try:
        adventure = Adventure.model_validate_json(json.dumps(fields))
    except ValidationError as error:
        raise text.refusal_for(error) from None
    shown = marked(Mark.IMAGE, adventure)
    for field, name in (*adventures.loose_ends(adventure), *(("images", id_) for id_ in shown if id_ not in images)):
        raise Refused(Reason.NOT_IN_FILE, field=field, name=name)
    return Packed(adventure, {id_: images[id_] for id_ in shown})


def _require_room_for(texts: str) -> None:
    """The texts are stored in one commit, during which the server answers nobody."""
    if len(texts.encode(errors="replace")) > limits.MAX_ADVENTURE_TEXT_MEGABYTES * limits.MEGABYTE:
        raise Refused(Reason.TOO_MUCH_TEXT, megabytes=limits.MAX_ADVENTURE_TEXT_MEGABYTES)


def require_room_for_images(size: int) -> None:
    if size > limits.MAX_ADVENTURE_IMAGE_MEGABYTES * limits.MEGABYTE:
        raise Refused(Reason.ADVENTURE_FULL, field="image_megabytes", limit=limits.MAX_ADVENTURE_IMAGE_MEGABYTES)
