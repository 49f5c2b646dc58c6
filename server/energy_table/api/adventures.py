"""These routes export a scenario as an adventure's file, and import one into a table, whole or not at all."""

import asyncio
from typing import IO

from fastapi import APIRouter, Request, Response

from energy_protocol.adventures import AdventureAdded
from energy_protocol.marks import Mark, marked, renamed
from energy_protocol.refusals import Refused
from energy_protocol.routes import EncodingChoice
from energy_table.api.authentication import AtTable, require_gm, seated_again
from energy_table.api.context import context_of
from energy_table.api.downloads import json_download
from energy_table.api.openapi import TAKES_A_FILE, Route, gives
from energy_table.api.requests import file_of
from energy_table.api.responses import json_response
from energy_table.pictures import in_adventures
from energy_table.rules.model.state import find
from energy_table.rules.story import adventures
from energy_table.storage import adventure_file, limits
from energy_table.storage.limits import MEGABYTE

router = APIRouter(prefix="/api/tables/{table}", route_class=Route)


@router.get("/scenarios/{scenario}/export", **gives())
async def export_adventure(request: Request, at: AtTable, scenario: str) -> Response:
    require_gm(at.seat)
    table, state = at.table, at.table.state

    async def write(file: IO[bytes]) -> None:
        adventure = await asyncio.to_thread(adventures.adventure_of, state, scenario)
        images, size = [], 0
        for id_ in dict.fromkeys(marked(Mark.IMAGE, adventure)):
            if webp := await table.store.images.webp(table.id, id_):
                adventure_file.require_room_for_images(size := size + len(webp))
                images.append((id_, webp))
        await asyncio.to_thread(adventure_file.write, adventure, images, file)

    return await json_download(request, find(state.scenarios, scenario, "scenario").content.name, write)


@router.post("/scenarios/import", openapi_extra=TAKES_A_FILE, **gives(AdventureAdded, 201))
async def import_adventure(request: Request, at: AtTable, encoding: EncodingChoice = "ask") -> Response:
    require_gm(at.seat)
    context = context_of(request)
    async with file_of(request, limits.MAX_ADVENTURE_MEGABYTES * MEGABYTE, "long") as file:
        await context.registry.require_room(new_tables=0)
        adventure, pictures = await context.imports.run(in_adventures.read_with_pictures, file, encoding)
    table, seat, _ = await seated_again(request, at)
    require_gm(seat)
    ids = dict(zip(pictures, await table.keep_images(seat, *pictures.values()), strict=True))
    command = adventures.AddAdventure(content=await asyncio.to_thread(renamed, Mark.IMAGE, adventure, ids))
    try:
        return json_response(await table.submit_or_raise(command), 201)
    except Refused as failure:
        if failure.code != "unavailable":  # After a write of unknown outcome, the adventure may be in the table.
            await table.store.images.remove(table.id, list(ids.values()))
        raise
