"""From a token to a seat."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from energy_protocol.refusals import Reason, Refused
from energy_table.rules.state import Key, Seat
from energy_table.tables import tokens
from energy_table.tables.hall import Hall
from energy_table.tables.live import LiveTable


class Seated(NamedTuple):
    table: LiveTable
    seat: Seat


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def key_at(table: LiveTable, token: str) -> Key | None:
    return table.state.keys.get(tokens.key_of(token))


def seat_at(table: LiveTable, token: str) -> Seat:
    key = key_at(table, token)
    if key is None or key.opens != "seat":
        raise Refused(Reason.BAD_TOKEN)
    return table.state.seats[key.seat]


def require_invite(table: LiveTable, invite: str) -> None:
    key = key_at(table, invite)
    if key is None or key.opens != "invite":
        raise Refused(Reason.BAD_INVITE)


def require_gm(seat: Seat) -> None:
    if seat.role != "gm":
        raise Refused(Reason.GM_ONLY)


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Refused(Reason.BAD_TOKEN)
    return token


async def seated(request: Request, table: str) -> Seated:
    token = bearer(request)
    live = await hall_of(request).open(table)
    return Seated(live, seat_at(live, token))


AtTable = Annotated[Seated, Depends(seated)]
