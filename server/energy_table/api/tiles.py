"""This route serves what is uncovered of the map's picture."""

from base64 import b64encode

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from energy_protocol.exploring import AskTiles, Tile, Tiles
from energy_protocol.refusals import Reason, Refused
from energy_table.api.authentication import AtTable
from energy_table.api.context import context_of
from energy_table.api.openapi import Route, gives, takes
from energy_table.api.requests import body_of, heavy_work, read
from energy_table.api.responses import json_response
from energy_table.pictures import tiling
from energy_table.rules.model.fog import Fog
from energy_table.tables.live import LiveTable
from energy_table.views.exploring import picture_name

router = APIRouter(prefix="/api/tables/{table}", route_class=Route)
_ASK = TypeAdapter(AskTiles)


@router.post("/tiles", dependencies=[takes(AskTiles)], **gives(Tiles))
async def uncovered_tiles(request: Request, at: AtTable) -> Response:
    """Every seat gets the players' tiles, under the fog of the moment."""
    have, context, table = read(_ASK, await body_of(request)).have, context_of(request), at.table
    await table.catch_up_if_needed()
    image, _ = _shown_under_fog(table)

    async def cut_it() -> tiling.Cut:
        if (webp := await table.store.images.webp(table.id, image)) is None:
            raise Refused(Reason.NO_SUCH, what="image")
        with heavy_work(request, "short"):
            return await context.maps.run(tiling.cut, webp)

    picture = context.tiles.of(table.id, picture_name(image))
    cut = await picture.load(cut_it)
    still, fog = _shown_under_fog(table)  # The GM may have covered more, or changed maps, meanwhile.
    if still != image:
        raise Refused(Reason.NO_SUCH, what="image")
    tiles = []
    for key, ((left, top, right, bottom), webp) in (await picture.under(cut, fog)).items():
        tiles.append(tile := Tile(key=key, box=(left, top, right - left, bottom - top)))
        if key not in have:
            tile["webp"] = b64encode(webp).decode()
    return json_response(Tiles(picture=picture_name(image), size=cut.size, tiles=tiles))


def _shown_under_fog(table: LiveTable) -> tuple[str, Fog]:
    image, fog = table.state.table.background, table.state.fog
    if not (image and fog and "fog" in table.views.shared["player"]):
        raise Refused(Reason.NO_SUCH, what="image")
    return image, fog
