"""The routes that issue tokens: a new table, a new seat, the way back to a lost one."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from energy_protocol import routes
from energy_protocol.commands.base import Command
from energy_protocol.refusals import Reason, Refused
from energy_table.api.answering import json_answer, refusal_answer
from energy_table.api.authentication import AtTable, bearer, hall_of, key_at, require_gm, require_invite
from energy_table.api.reading import body_of, read
from energy_table.rules.seats import AskToReturn, SitDown
from energy_table.tables import tokens
from energy_table.tables.live import LiveTable

router = APIRouter(prefix="/api/tables")
_NEW_TABLE = TypeAdapter(routes.NewTable)
_NEW_SEAT = TypeAdapter(routes.NewSeat)
_WITH_INVITE = TypeAdapter(routes.WithInvite)
_ASK_RETURN = TypeAdapter(routes.AskReturn)


@router.post("")
async def create_table(request: Request) -> Response:
    return json_answer(await hall_of(request).create(read(_NEW_TABLE, await body_of(request))), 201)


@router.post("/{table}/door")
async def knock(request: Request, table: str) -> Response:
    body, live = read(_WITH_INVITE, await body_of(request)), await hall_of(request).open(table)
    require_invite(live, body.invite)
    players = {seat.id: seat.name for seat in live.state.seats.values() if seat.role == "player"}
    return json_answer(routes.Door(name=live.state.table.name, players=players))


@router.post("/{table}/seats")
async def sit_down(request: Request, table: str) -> Response:
    body, live = read(_NEW_SEAT, await body_of(request)), await hall_of(request).open(table)
    require_invite(live, body.invite)
    grant = routes.SeatGrant(seat=live.sources.new_id(), token=tokens.new_token())
    return await _grant(live, SitDown(seat=grant["seat"], name=body.name, key=tokens.key_of(grant["token"])), grant)


@router.post("/{table}/returns")
async def ask_to_return(request: Request, table: str) -> Response:
    body, live = read(_ASK_RETURN, await body_of(request)), await hall_of(request).open(table)
    require_invite(live, body.invite)
    grant = routes.ReturnGrant(seat=body.seat, token=tokens.new_token(), code=tokens.new_code())
    return await _grant(live, AskToReturn(seat=body.seat, key=tokens.key_of(grant["token"]), code=grant["code"]), grant)


@router.get("/{table}/returns")
async def return_status(request: Request, table: str) -> Response:
    key = key_at(await hall_of(request).open(table), bearer(request))
    if key is None or key.opens == "invite":
        raise Refused(Reason.BAD_TOKEN)
    return json_answer(routes.ReturnStatus(status="accepted" if key.opens == "seat" else "waiting"))


@router.get("/{table}/invite")
async def invitation(request: Request, at: AtTable) -> Response:
    require_gm(at.seat)
    invite = tokens.invite_from(bearer(request))
    return json_answer(routes.Invitation(invite=invite, addresses=request.app.state.addresses))


async def _grant(table: LiveTable, command: Command, grant: routes.SeatGrant) -> Response:
    answer = await table.submit(None, command)
    if answer["type"] == "refused":
        return refusal_answer({"code": answer["code"], "message": answer["message"], "details": answer["details"]})
    return json_answer(grant, 201)
