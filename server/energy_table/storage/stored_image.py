"""A file carries an image as the table stores it, so that importing it loses nothing."""

import io
from typing import Annotated, TypeAlias

from PIL import Image
from pydantic import AfterValidator, Base64Bytes

from energy_table.storage.limits import LONGEST_SIDE_PIXELS, MEGABYTE

LARGEST_BYTES = 4 * MEGABYTE


def _whole(webp: bytes) -> bytes:
    if webp[:4] != b"RIFF" or webp[8:12] != b"WEBP" or int.from_bytes(webp[4:8], "little") + 8 != len(webp):
        raise ValueError("not a whole WebP image")
    try:
        longest_side = max(Image.open(io.BytesIO(webp), formats=["WEBP"]).size)
    except (OSError, Image.DecompressionBombError):
        raise ValueError("not a readable WebP image") from None
    if longest_side > LONGEST_SIDE_PIXELS:
        raise ValueError(f"larger than {LONGEST_SIDE_PIXELS} pixels a side")
    return webp


def require_as_uploaded(webp: bytes) -> None:
    """A hero or an adventure can come from anyone, so its images must be ones that an upload could have made."""
    image = Image.open(io.BytesIO(_whole(webp)), formats=["WEBP"])
    if len(webp) > LARGEST_BYTES or getattr(image, "is_animated", False) or "exif" in image.info:
        raise ValueError("not an image that a table exported: upload it as a portrait instead")
    try:
        image.load()
    except OSError:
        raise ValueError("not a readable WebP image") from None


Webp: TypeAlias = Annotated[Base64Bytes, AfterValidator(_whole)]
