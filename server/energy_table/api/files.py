"""These routes import and export heroes and campaigns. Files are read and written off the event loop."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import from_json

from energy_protocol.commands.table import AddCharacter, CreateHero
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice, Enrolled, TableGrant
from energy_protocol.sheet import Record, SheetCheck, SheetFile
from energy_table.api.authentication import AtTable, may_create, require_gm, seated_again
from energy_table.api.context import context_of
from energy_table.api.downloads import json_download
from energy_table.api.openapi import TAKES_A_FILE, Route, gives, takes
from energy_table.api.rates import Rate, address_of
from energy_table.api.requests import MAX_FRAME_BYTES, body_of, file_of, heavy_work
from energy_table.api.responses import as_download, json_response
from energy_table.rules.characters import budget, record, roster
from energy_table.rules.table import permissions
from energy_table.storage import limits, sheet_file
from energy_table.storage.limits import MEGABYTE
from energy_table.storage.sheet_file import Hero
from energy_table.tables import importing

MAX_HERO_BYTES = 16 * MEGABYTE
QUICK_JSON_BYTES, QUICK_TYPED_BYTES = 50_000, 2000
REQUESTS_A_TYPED_SHEET = 10

router = APIRouter(prefix="/api", route_class=Route)


@router.post("/sheets/check", dependencies=[takes(SheetFile)], **gives(SheetCheck))
async def check_sheet(request: Request, encoding: EncodingChoice = "windows-1252") -> Response:
    hero = await _read_hero(request, encoding)
    checked = budget.check(hero.sheet, hero.record or Record())
    return json_response(checked if hero.record is None else {**checked, "record": hero.record})


async def _read_hero(request: Request, encoding: EncodingChoice) -> Hero:
    """The builder sends plain JSON at every tap, and a thread reads that. Hand-typed JSON is a thousand times slower to
    parse, so a long one goes to a subprocess, as does any portrait.
    """
    context, declared = context_of(request), request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > MAX_FRAME_BYTES:
        async with file_of(request, MAX_HERO_BYTES) as file:
            return await context.files.run(sheet_file.read_with_portrait, file, encoding)
    raw, plain = await body_of(request), False
    with suppress(ValueError):
        plain = len(raw) <= QUICK_JSON_BYTES and from_json(raw) is not None
    if plain or len(raw) <= QUICK_TYPED_BYTES:
        context.rates.spend(Rate.REQUESTS, address_of(request.scope), 0 if plain else REQUESTS_A_TYPED_SHEET)
        hero = await asyncio.to_thread(sheet_file.read, raw, encoding)
        if hero.portrait is None:
            return hero
    with heavy_work(request, "short"):
        return await context.files.run(sheet_file.read_with_portrait, raw, encoding)


@router.post("/tables/{table}/characters/import", openapi_extra=TAKES_A_FILE, **gives(Enrolled, 201))
async def import_character(
    request: Request,
    at: AtTable,
    kind: Literal["hero", "npc"] = "hero",
    encoding: EncodingChoice = "ask",
    numbered: bool = False,
) -> Response:
    """A player's hero is theirs, and must keep to the table's rules. The GM's waits to be claimed.

    With `numbered`, a character whose name is taken gets a number after it.
    """
    permissions.require_part(at.seat)
    if kind == "npc":
        require_gm(at.seat)
    hero, portrait = await _read_hero(request, encoding), None
    at = await seated_again(request, at)
    context, table = context_of(request), at.table
    if hero.portrait is not None:
        await context.registry.require_room(new_tables=0)
        (portrait,) = await table.keep_images(at.seat, hero.portrait)
    make = (
        partial(AddCharacter, type="add_character", hero=kind == "hero", npc=hero.npc)
        if at.seat.runs_the_game
        else partial(CreateHero, type="create_hero")
    )
    name = roster.free_name(table.state, kind, hero.sheet.name) if numbered else hero.sheet.name
    sheet = hero.sheet.model_copy(update={"name": name})
    command = make(id=table.sources.new_id(), sheet=sheet, record=hero.record, orders=hero.orders, portrait=portrait)
    context.rates.spend(Rate.COMMANDS, at.seat.id)
    return json_response(await table.submit_or_raise(command, at.seat.id, at.key), 201)


@router.get("/tables/{table}/characters/{character}/export", **gives(SheetFile))
async def export_character(at: AtTable, character: str) -> Response:
    state = at.table.state
    if not permissions.sees_character(state, at.seat, character):
        raise Refused(Reason.NO_SUCH, what="character")
    found = state.characters[character]
    permissions.require_owner(at.seat, found)
    portrait = await at.table.store.images.webp(at.table.id, found.portrait) if found.portrait else None

    def write() -> bytes:
        past = record.for_export(state, found) if found.kind == "hero" else None
        npc = roster.details_of(found) if found.kind == "npc" and at.seat.runs_the_game else None
        return sheet_file.write(Hero(found.sheet, past, found.orders, portrait, npc))

    return Response(await asyncio.to_thread(write), 200, as_download(f"{found.sheet.name}.json"), "application/json")


@router.get("/tables/{table}/export", **gives())
async def export_campaign(request: Request, at: AtTable) -> Response:
    require_gm(at.seat)
    return await json_download(request, at.table.state.table.name, partial(at.table.export, at.seat))


@router.post("/tables/import", dependencies=[Depends(may_create)], openapi_extra=TAKES_A_FILE, **gives(TableGrant, 201))
async def import_campaign(request: Request, encoding: EncodingChoice = "windows-1252") -> Response:
    context = context_of(request)
    async with file_of(request, limits.MAX_CAMPAIGN_MEGABYTES * MEGABYTE, "long") as file:
        state = await context.imports.call(importing.unpack, file, encoding)
        return json_response(await context.registry.host(importing.unpacked(file, state)), 201)
