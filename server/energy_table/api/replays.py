"""These routes list past fights, and replay them."""

from base64 import b64encode

from fastapi import APIRouter, Request, Response
from orjson import Fragment

from energy_protocol.encoding import to_json
from energy_protocol.studies import (
    PastEncounter,
    PastEncounters,
    Replay,
)
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.context import context_of
from energy_table.api.openapi import Route, gives
from energy_table.api.requests import heavy_work
from energy_table.api.responses import json_response
from energy_table.pictures import tiling
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import find
from energy_table.studies import replay
from energy_table.views.table import images_in
from energy_table.views.viewpoint import viewpoint_of

router = APIRouter(prefix="/api/tables/{table}", route_class=Route)


@router.get("/encounters", **gives(PastEncounters))
async def past_encounters(at: AtTable) -> Response:
    openings = (await at.table.store.timeline(at.table.id)).openings
    keys = await at.table.store.fight_keys(at.table.id)
    past = (
        PastEncounter(id=each.entry, fight=keys.get(each.sequence, each.entry), time=each.time) for each in openings
    )
    return json_response(PastEncounters(encounters=list(past)))


@router.get("/encounters/{encounter}", **gives(Replay))
async def replay_an_encounter(request: Request, at: AtTable, encounter: str, as_player: bool = False) -> Response:
    if as_player:
        require_gm(at.seat)
    reader = None if as_player else at.seat
    # The head is read before the timeline, so that the timeline knows of every undo up to the head.
    table, head = at.table, at.table.sequence
    timeline = await table.store.timeline(table.id)
    starts = {each.entry: each.sequence for each in timeline.openings}
    start = find(starts, encounter, "encounter")
    last = min([head, *(later - 1 for later in starts.values() if later > start)])
    end = min(last, start + replay.MAX_COMMITS)
    with heavy_work(request):
        commits = await table.store.commits_between(table.id, start - 1, max(start, end))
        marked = [(tuple(commit), timeline.stands(commit)) for commit in commits]
        encoded = await context_of(request).replays.run(
            replay.from_commits, to_json(marked), viewpoint_of(reader), reader.id if reader else ""
        )
    return await replay_response(request, at, encoded, reader, cut=end < last and not encoded.ends)


async def replay_response(
    request: Request, at: AtTable, encoded: replay.EncodedReplay, reader: Seat | None, *, cut: bool = False
) -> Response:
    table, images = at.table, dict[str, str]()
    in_view = images_in(table.views.of(reader.id if reader else None))
    for picture in replay.pictures_to_send(encoded, table.state, viewpoint_of(reader), in_view):
        if webp := await table.store.images.webp(table.id, picture.id):
            if picture.fogs:
                with heavy_work(request):
                    webp = await context_of(request).replays.run(tiling.whole, webp, picture.fogs)
            images |= dict.fromkeys(picture.names, b64encode(webp).decode())
    answer = {"view": Fragment(encoded.view), "steps": Fragment(encoded.steps), "images": images}
    return json_response(answer | {"cut_at": replay.MAX_COMMITS} if cut else answer)
