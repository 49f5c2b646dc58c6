"""These routes take and serve images. An upload is encoded again, so nothing but its pixels is ever served."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import Uploaded
from energy_table.api.authentication import AtTable, require_gm, seated_again
from energy_table.api.context import context_of
from energy_table.api.openapi import TAKES_A_FILE, Route, gives
from energy_table.api.requests import file_of
from energy_table.api.responses import json_response
from energy_table.pictures import encoding
from energy_table.pictures.framing import FRAME, Frame
from energy_table.rules.table import permissions
from energy_table.storage.limits import MEGABYTE
from energy_table.views.table import images_in

router = APIRouter(prefix="/api/tables/{table}/images", route_class=Route)


@router.post("", openapi_extra=TAKES_A_FILE, **gives(Uploaded, 201))
async def upload(
    request: Request,
    at: AtTable,
    purpose: Literal["background", "portrait", "picture"],
    frame: Annotated[str | None, Query(pattern=f"^{FRAME}$")] = None,
) -> Response:
    permissions.require_part(at.seat)
    if purpose == "background":
        require_gm(at.seat)
        encode, megabytes = encoding.background, encoding.MAX_MAP_FILE_MEGABYTES
    elif purpose == "picture":
        require_gm(at.seat)
        encode, megabytes = encoding.picture, encoding.MAX_PICTURE_MEGABYTES
    else:
        encode = partial(encoding.portrait, frame=Frame.read(frame) if frame else None)
        megabytes = encoding.MAX_PICTURE_MEGABYTES
    context = context_of(request)
    async with file_of(request, megabytes * MEGABYTE) as file:
        await context.registry.require_room(new_tables=0)
        webp, width_metres = await context.files.run(encode, file)
    at = await seated_again(request, at)
    (image,) = await at.table.keep_images(at.seat, webp)
    uploaded = Uploaded(image=image)
    if width_metres:
        uploaded["width_metres"] = width_metres
    return json_response(uploaded, 201)


@router.get("/{image}", **gives())
async def download(at: AtTable, image: str) -> Response:
    shown = image in images_in(at.table.views.of(at.seat.id))
    webp = await at.table.store.images.webp(at.table.id, image) if shown else None
    if webp is None:
        raise Refused(Reason.NO_SUCH, what="image")
    headers = {
        "Cache-Control": "private, max-age=31536000, immutable",
        "Vary": "Authorization",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(webp, media_type="image/webp", headers=headers)
