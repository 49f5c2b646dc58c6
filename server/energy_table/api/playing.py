"""These routes let a client play without a socket, read the journal, and ask what a move or a rewind would do."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from energy_protocol.frames import Accepted
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import MAX_JOURNAL_PAGE, JournalPage, ViewAnswer
from energy_protocol.studies import RewindLosses, Suggestion
from energy_table.api.authentication import AtTable, Token, require_gm, seated
from energy_table.api.context import context_of
from energy_table.api.openapi import Route, gives, takes
from energy_table.api.requests import COMMAND, TaggedCommand, body_of, heavy_work, id_in, read
from energy_table.api.responses import json_response, refusal_response
from energy_table.api.submitting import submit
from energy_table.rules.model.state import find
from energy_table.tables import computer, journal
from energy_table.tables.live import refused
from energy_table.tactics.computer import advise

router = APIRouter(prefix="/api", route_class=Route)


@router.get("/tables/{table}/view", **gives(ViewAnswer))
async def view(at: AtTable) -> Response:
    return json_response(ViewAnswer(view=at.table.view_of(at.seat.id)))


@router.post("/tables/{table}/commands", dependencies=[takes(TaggedCommand)], **gives(Accepted))
async def command(request: Request, table: str, token: Token) -> Response:
    raw = b""
    try:
        raw = await body_of(request)
        at = await seated(request, table, token)
        answer = await submit(at, read(COMMAND, raw), context_of(request).rates)
    except Refused as failure:
        return refusal_response(refused(id_in(raw), failure.refusal))
    return json_response(answer) if answer["type"] == "accepted" else refusal_response(answer)


@router.get("/tables/{table}/journal", **gives(JournalPage))
async def journal_page(
    at: AtTable,
    before: str | None = None,
    as_player: bool = False,
    size: Annotated[int, Query(ge=1, le=MAX_JOURNAL_PAGE)] = journal.PAGE,
) -> Response:
    if as_player:
        require_gm(at.seat)
    reader = None if as_player else at.seat
    return json_response(await journal.page(at.table.store, at.table.id, at.table.state, reader, before, size))


@router.get("/tables/{table}/rewind", **gives(RewindLosses))
async def rewind_losses(request: Request, at: AtTable, entry: str) -> Response:
    """This says what a `rewind` to this entry would take back, or is refused as the rewind would be."""
    require_gm(at.seat)
    with heavy_work(request):
        return json_response(await at.table.losses_of_a_rewind(entry))


@router.get("/tables/{table}/suggestion", **gives(Suggestion))
async def suggestion(at: AtTable, actor: str) -> Response:
    """The answer is the command that the searching style would send for a combatant, from its player's view."""
    require_gm(at.seat)
    state, views = at.table.state, at.table.views
    find(state.combatants, actor, "combatant")
    decision = await computer.think(lambda: advise(computer.board_for(state, views, actor), actor, "searching"))
    if decision is None:
        raise Refused(Reason.NOT_YOUR_TURN)
    return json_response({"command": decision.command.model_dump(exclude_unset=True), "why": decision.why})
