"""Backgrounds and portraits. An upload is decoded and encoded again, so nothing but its pixels is ever served."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from fastapi import APIRouter, Request, Response

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import Uploaded
from energy_protocol.view import SharedView
from energy_table.api import darkroom
from energy_table.api.answering import json_answer
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.reading import MEGABYTE, body_of
from energy_table.storage.schema import ImageRow

MAX_UPLOAD_BYTES = 32 * MEGABYTE
PATIENCE_SECONDS = 120
LONGEST_SIDE = {"background": 4096, "portrait": 384}

router = APIRouter(prefix="/api/tables/{table}/images")
_ONE_AT_A_TIME = ThreadPoolExecutor(1, thread_name_prefix="images")  # which bounds the memory


@router.post("")
async def upload(request: Request, at: AtTable, purpose: Literal["background", "portrait"]) -> Response:
    if purpose == "background":
        require_gm(at.seat)
    raw = await body_of(request, MAX_UPLOAD_BYTES)
    webp = await asyncio.get_running_loop().run_in_executor(_ONE_AT_A_TIME, _developed, raw, LONGEST_SIDE[purpose])
    table = at.table
    image = ImageRow(table_id=table.id, id=table.sources.new_id(), seat=at.seat.id, time=table.sources.now(), webp=webp)
    await table.store.add_image(image, _shown_in(table.views.shared["gm"]))
    return json_answer(Uploaded(image=image.id), 201)


@router.get("/{image}")
async def download(at: AtTable, image: str) -> Response:
    """A seat may fetch an image only while its view shows it."""
    shown = image in _shown_in(at.table.views.shared[at.seat.role]) or any(
        character["portrait"] == image
        for character in at.table.views.own[at.seat.id]["private"].get("characters", {}).values()
    )
    webp = await at.table.store.image(at.table.id, image) if shown else None
    if webp is None:
        raise Refused(Reason.NO_SUCH, what="image")
    headers = {
        "Cache-Control": "private, max-age=31536000, immutable",
        "Vary": "Authorization",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(webp, media_type="image/webp", headers=headers)


def _shown_in(view: SharedView) -> set[str]:
    portraits = {character["portrait"] for character in view["characters"].values() if character["portrait"]}
    background = view["table"]["background"]
    return portraits | {background["image"]} if background else portraits


def _developed(raw: bytes, longest_side: int) -> bytes:
    command = [sys.executable, "-P", "-m", darkroom.__name__, str(longest_side)]
    try:
        ran = subprocess.run(command, input=raw, capture_output=True, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refused(Reason.NOT_AN_IMAGE) from None
    if ran.returncode == darkroom.EXIT_TOO_MANY_PIXELS:
        raise Refused(Reason.TOO_MANY_PIXELS, megapixels=darkroom.MAX_MEGAPIXELS)
    if ran.returncode:
        raise Refused(Reason.NOT_AN_IMAGE)
    return ran.stdout
