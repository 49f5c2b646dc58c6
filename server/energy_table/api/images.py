"""Backgrounds and portraits. An upload is decoded and encoded again, so nothing but its pixels is ever served."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from fastapi import APIRouter, Request, Response
from PIL import Image, ImageOps

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import Uploaded
from energy_protocol.view import SharedView
from energy_table.api.answering import json_answer
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.reading import MEGABYTE, body_of
from energy_table.storage.schema import ImageRow

MAX_UPLOAD_BYTES = 32 * MEGABYTE
MAX_MEGAPIXELS = 120
LONGEST_SIDE = {"background": 4096, "portrait": 384}

router = APIRouter(prefix="/api/tables/{table}/images")
# Pillow lets go of the interpreter while it decodes, scales and encodes. One image at a time bounds the memory.
_DARKROOM = ThreadPoolExecutor(1, thread_name_prefix="images")
Image.MAX_IMAGE_PIXELS = None  # checked below, with a message


@router.post("")
async def upload(request: Request, at: AtTable, purpose: Literal["background", "portrait"]) -> Response:
    if purpose == "background":
        require_gm(at.seat)
    raw = await body_of(request, MAX_UPLOAD_BYTES)
    webp = await asyncio.get_running_loop().run_in_executor(_DARKROOM, developed, raw, LONGEST_SIDE[purpose])
    table = at.table
    image = ImageRow(table_id=table.id, id=table.sources.new_id(), seat=at.seat.id, time=table.sources.now(), webp=webp)
    await table.store.add_image(image, _shown_in(table.views.shared["gm"]))
    return json_answer(Uploaded(image=image.id), 201)


@router.get("/{image}")
async def download(at: AtTable, image: str) -> Response:
    """A seat may fetch an image only while its view shows it."""
    shown = image in _shown_in(at.table.views.shared[at.seat.role])
    webp = await at.table.store.image(at.table.id, image) if shown else None
    if webp is None:
        raise Refused(Reason.NO_SUCH, what="image")
    headers = {"Cache-Control": "private, max-age=31536000, immutable", "Vary": "Authorization"}
    return Response(webp, media_type="image/webp", headers=headers)


def _shown_in(view: SharedView) -> set[str]:
    portraits = {character["portrait"] for character in view["characters"].values() if character["portrait"]}
    background = view["table"]["background"]
    return portraits | {background["image"]} if background else portraits


def developed(raw: bytes, longest_side: int) -> bytes:
    """Scaled down, turned upright, and without its metadata."""
    try:
        with Image.open(io.BytesIO(raw), formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
            if opened.width * opened.height > MAX_MEGAPIXELS * 1_000_000:
                raise Refused(Reason.TOO_MANY_PIXELS, megapixels=MAX_MEGAPIXELS)
            opened.draft("RGB", (longest_side, longest_side))
            mode = "RGBA" if opened.has_transparency_data else "RGB"
            image = opened if opened.mode == mode else opened.convert(mode)
            image.thumbnail((longest_side, longest_side))
            webp = io.BytesIO()
            ImageOps.exif_transpose(image).save(webp, "WEBP", quality=82, method=2)
            return webp.getvalue()
    except (OSError, ValueError, SyntaxError):  # what Pillow raises on a file that is cut short or is something else
        raise Refused(Reason.NOT_AN_IMAGE) from None
