"""A token gives a seat, the server's password the right to create tables, and the operator's key every right."""

import hmac
from typing import Annotated, NamedTuple
from urllib.parse import unquote

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from energy_protocol.refusals import Reason, Refused
from energy_table.api.context import context_of
from energy_table.api.rates import Rate, address_of
from energy_table.rules.model.seats import Key, Seat
from energy_table.rules.table import seats
from energy_table.tables import credentials
from energy_table.tables.live import LiveTable


class Seated(NamedTuple):
    table: LiveTable
    seat: Seat
    key: str


async def key_at(connection: HTTPConnection, table_id: str, token: str) -> tuple[LiveTable, Key | None]:
    """An unknown key may have just been made by another process, such as `energy-table gm-link`."""
    table, key_id = await context_of(connection).registry.open(table_id), credentials.key_of(token)
    await (table.catch_up_if_needed() if key_id in table.state.keys else table.catch_up())
    return table, table.state.keys.get(key_id)


async def seated_by(connection: HTTPConnection, table_id: str, token: str) -> Seated:
    table, _ = await key_at(connection, table_id, token)
    key_id = credentials.key_of(token)
    return Seated(table, seats.seat_for(table.state, key_id), key_id)


async def seated_again(request: Request, at: Seated) -> Seated:
    """A file may take minutes to arrive. Its table may have left memory meanwhile, or its sender lost their role."""
    table = await context_of(request).registry.open(at.table.id)
    await table.catch_up_if_needed()
    return Seated(table, seats.seat_for(table.state, at.key), at.key)


async def invited(request: Request, table_id: str, invite: str) -> LiveTable:
    table, _ = await key_at(request, table_id, invite)
    seats.require_invite(table.state, credentials.key_of(invite))
    return table


def require_gm(seat: Seat) -> None:
    if not seat.runs_the_game:
        raise Refused(Reason.GM_ONLY)


def require_owner(seat: Seat) -> None:
    require_gm(seat)
    if seat.role != "gm":
        raise Refused(Reason.OWNER_ONLY)


_BEARER = HTTPBearer(scheme_name="seat", auto_error=False)


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> str:
    return given.credentials if given else ""


Token = Annotated[str, Depends(_token)]


async def seated(request: Request, table: str, token: Token) -> Seated:
    if not token:
        raise Refused(Reason.BAD_TOKEN)
    return await seated_by(request, table, token)


def _matches(given: str, secret: str | None) -> bool:
    return bool(secret) and hmac.compare_digest(credentials.key_of(given), credentials.key_of(secret or ""))


async def require_operator(request: Request, given: Token) -> None:
    if not _matches(given, context_of(request).options.operator_key):
        raise Refused(Reason.NOT_THE_OPERATOR)


async def may_create(request: Request, given: Token) -> None:
    """Only ASCII is safe in a header, so the password may come percent-encoded."""
    context = context_of(request)
    if _matches(given, context.options.operator_key):
        return
    context.rates.spend(Rate.NEW_TABLES, address_of(request.scope))
    if password := context.options.password:
        if not (_matches(given, password) or _matches(unquote(given), password)):
            raise Refused(Reason.BAD_PASSWORD)
    elif context.sharing.is_on:
        raise Refused(Reason.SHARED)


AtTable = Annotated[Seated, Depends(seated)]
