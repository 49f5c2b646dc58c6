"""Heroes and campaigns as files. Reading and writing them is done off the event loop."""

import asyncio
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Record
from energy_table.api.answering import json_answer
from energy_table.api.authentication import AtTable, hall_of, require_gm
from energy_table.api.reading import MEGABYTE, body_of
from energy_table.rules import access, seats
from energy_table.rules.characters import budget, record
from energy_table.storage import campaign_file, sheet_file
from energy_table.views.table import Views

MAX_CAMPAIGN_BYTES = 256 * MEGABYTE

router = APIRouter(prefix="/api")


@router.post("/sheets/check")
async def check_sheet(request: Request) -> Response:
    sheet, past = await asyncio.to_thread(sheet_file.read, await body_of(request))
    checked = budget.check(sheet, past or Record())
    return json_answer(checked if past is None else {**checked, "record": past})


@router.get("/tables/{table}/characters/{character}/export")
async def export_character(at: AtTable, character: str) -> Response:
    state = at.table.state
    if not access.sees_character(state, at.seat, character):
        raise Refused(Reason.NO_SUCH, what="character")
    found = state.characters[character]
    access.require_owner(at.seat, found)
    past = record.to_take_along(state, found) if found.kind == "hero" else None
    return _download(sheet_file.write(found.sheet, past), found.sheet.name)


@router.get("/tables/{table}/export")
async def export_campaign(at: AtTable) -> Response:
    require_gm(at.seat)
    campaign = await at.table.campaign()
    return _download(await asyncio.to_thread(campaign_file.write, campaign), campaign.state.table.name)


@router.post("/tables/import")
async def import_campaign(request: Request) -> Response:
    campaign = await asyncio.to_thread(_read_campaign, await body_of(request, MAX_CAMPAIGN_BYTES))
    return json_answer(await hall_of(request).host(campaign), 201)


def _read_campaign(raw: bytes) -> campaign_file.Campaign:
    campaign = campaign_file.read(raw)
    try:
        Views(seats.with_gm(campaign.state, "gm", "key", "invite"))
    except (AssertionError, LookupError, Refused):  # a table that could never be opened is not stored
        raise Refused(Reason.BAD_VALUE, field="state", problem="its parts do not fit together") from None
    return campaign


def _download(content: bytes, name: str) -> Response:
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}.json",
        "Cache-Control": "no-store",
    }
    return Response(content, headers=headers, media_type="application/json")
