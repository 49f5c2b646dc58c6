"""An upload becomes a WebP image that is scaled down, upright and free of its metadata. This runs in a subprocess."""

import io
from typing import NamedTuple

from PIL import Image

from energy_protocol.refusals import Reason, Refused
from energy_table.pictures import framing, ground, universal_vtt
from energy_table.pictures.decoding import decoded
from energy_table.pictures.framing import Frame
from energy_table.storage.limits import LONGEST_SIDE_PIXELS, MEGABYTE

MAX_PICTURE_MEGABYTES = 32
MAX_MAP_FILE_MEGABYTES = 128  # Map makers put a lossless picture in their file, and base64 adds a third to it.
MAX_STORED_BYTES = 3_000_000  # A phone has to fetch the image, and commands wait while it is written.
BACKGROUND_SIDE, PICTURE_SIDE, PORTRAIT_SIDE = LONGEST_SIDE_PIXELS, 2048, 768


class Encoded(NamedTuple):
    webp: bytes
    width_metres: float | None = None


def portrait(raw: bytes, frame: Frame | None = None) -> Encoded:
    image = decoded(raw, PORTRAIT_SIDE)
    frame = frame or framing.stored_in(raw)
    if not frame:
        image = framing.trimmed(image)
    image.thumbnail((PORTRAIT_SIDE, PORTRAIT_SIDE))
    return Encoded(_webp(image, (frame or framing.proposed(image)).xmp()))


def picture(raw: bytes) -> Encoded:
    """A backdrop, a handout or a cut-out keeps its shape, its colours and its transparency."""
    image = decoded(raw, PICTURE_SIDE)
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    return Encoded(_webp(image))


def background(raw: bytes) -> Encoded:
    """What cannot be read as a picture may be a map maker's file. If it is not, the picture's refusal stands."""
    try:
        if len(raw) > MAX_PICTURE_MEGABYTES * MEGABYTE:
            raise Refused(Reason.TOO_LARGE, megabytes=MAX_PICTURE_MEGABYTES)
        return Encoded(_map(raw))
    except Refused:
        if not (exported := universal_vtt.read(raw)):
            raise
    try:
        return Encoded(_map(exported.picture), exported.width_metres)
    except Refused as refused:
        if refused.refusal == Reason.NOT_AN_IMAGE.refusal():
            raise Refused(Reason.MAP_WITHOUT_IMAGE) from None
        raise


def _map(raw: bytes) -> bytes:
    image = decoded(raw, BACKGROUND_SIDE)
    image.thumbnail((BACKGROUND_SIDE, BACKGROUND_SIDE))
    return _webp(ground.legible(image))


def _webp(image: Image.Image, xmp: bytes = b"") -> bytes:
    while True:
        file = io.BytesIO()
        image.save(file, "WEBP", quality=82, method=2, xmp=xmp)
        if file.tell() <= MAX_STORED_BYTES:
            return file.getvalue()
        side = max(image.size) * 3 // 4
        image.thumbnail((side, side))
