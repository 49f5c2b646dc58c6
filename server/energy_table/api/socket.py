"""On the socket, a client says hello and gets a snapshot. Frames then flow both ways."""

import asyncio
import logging
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter
from sqlalchemy.exc import SQLAlchemyError

from energy_protocol import frames
from energy_protocol.frames import AskPreview, ClientFrame, Hello, Ping, PointAt
from energy_protocol.refusals import Reason, Refused
from energy_table.api import uvicorn_protocols
from energy_table.api.authentication import Seated, require_gm, seated_by
from energy_table.api.context import context_of
from energy_table.api.previewing import previewed
from energy_table.api.rates import Rate, Rates, address_of
from energy_table.api.requests import id_in, read
from energy_table.api.submitting import submit
from energy_table.rules.table import permissions, seats
from energy_table.tables import metrics
from energy_table.tables.listeners import Listener
from energy_table.tables.live import refused

log = logging.getLogger(__name__)
HELLO_SECONDS = 10
MAX_SOCKETS_AN_ADDRESS, MAX_SOCKETS_A_SEAT = 200, 50
BYTES_A_FRAME = 10_000  # A larger frame counts as several against the rate.
THROTTLE_SECONDS = 0.01

router = APIRouter()
_HELLO = TypeAdapter(Hello)
_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(ClientFrame)
_CLOSE_CODES = {"revoked": frames.CLOSE_REVOKED, "bad_token": frames.CLOSE_BAD_TOKEN, "no_such": frames.CLOSE_BAD_TOKEN}


@router.websocket("/api/tables/{table}/ws")
async def connect(socket: WebSocket, table: str) -> None:
    if not await _is_from_our_page(socket, table):
        await socket.close()
        return
    context, address = context_of(socket), address_of(socket.scope)
    rates = context.rates
    with suppress(WebSocketDisconnect), ExitStack() as held:
        await socket.accept()
        try:
            held.enter_context(rates.holding("sockets", context.options.max_sockets))
            held.enter_context(rates.holding(("sockets", address), rates.limit_if_enabled(MAX_SOCKETS_AN_ADDRESS)))
            if (hello := await _hello(socket)) is None:
                await socket.close(frames.CLOSE_BAD_HELLO, "The first frame must be a hello, in protocol 1.")
                return
            at = await seated_by(socket, table, hello.token)
            held.enter_context(rates.holding(("sockets", at.seat.id), rates.limit_if_enabled(MAX_SOCKETS_A_SEAT)))
        except (Refused, SQLAlchemyError) as failure:
            refusal = failure.refusal if isinstance(failure, Refused) else Reason.NOT_SAVED.refusal()
            await socket.close(
                _CLOSE_CODES.get(refusal["details"]["reason"], frames.CLOSE_TRY_AGAIN), refusal["message"]
            )
            return
        with metrics.SOCKETS.track_inprogress():
            connection = socket.scope["extensions"][uvicorn_protocols.EXTENSION]
            listener = Listener(connection, None if hello.as_player else at.seat.id, at.key, wants_prices=hello.prices)
            # Without a task of its own, each frame would wake the framework's twenty coroutines that await this one.
            await asyncio.create_task(_serve(socket, at, listener, rates))


async def _is_from_our_page(socket: WebSocket, table_id: str) -> bool:
    """A browser sends the origin of the page that opens a socket. A bot sends none."""
    origin, context = socket.headers.get("origin"), context_of(socket)
    if origin is None or _host_of(origin) in (
        _host_of(f"//{socket.headers.get('host', '')}"),
        *map(_host_of, context.public_addresses),
    ):
        return True
    with suppress(Refused, SQLAlchemyError):
        return _host_of(origin) == _host_of((await context.registry.open(table_id)).state.table.address)
    return False


def _host_of(url: str | None) -> object:
    """For a URL that cannot be read, the result is equal to no other."""
    with suppress(ValueError):
        if host := urlsplit(url or "").netloc.lower():
            return host.removesuffix(":443").removesuffix(":80")
    return object()


async def _hello(socket: WebSocket) -> Hello | None:
    with suppress(Refused, TimeoutError):
        async with asyncio.timeout(HELLO_SECONDS):
            return read(_HELLO, await _receive(socket))
    return None


async def _serve(socket: WebSocket, at: Seated, listener: Listener, rates: Rates) -> None:
    at.table.listeners.add(listener, at.table.views, at.table.sources.now())
    try:
        while not listener.closed:
            await _answer(at, listener, await _receive(socket), rates)
    finally:
        at.table.listeners.remove(listener)


async def _answer(at: Seated, listener: Listener, raw: str | bytes, rates: Rates) -> None:
    try:
        rates.spend(Rate.FRAMES, at.key, 1 + len(raw) // BYTES_A_FRAME)
        frame = read(_FRAME, raw)
        if isinstance(frame, Ping):
            # The pong only shows that the socket is alive, so it is sent even if the database is down.
            with suppress(SQLAlchemyError):
                await at.table.catch_up_if_needed()
            listener.send({"type": "pong"})
        elif isinstance(frame, PointAt):
            _point(at, frame)
        elif isinstance(frame, AskPreview):
            listener.send(await previewed(at, frame, rates))
        else:
            listener.send(await submit(at, frame, rates))
    except Refused as failure:
        listener.send(refused(id_in(raw), failure.refusal))
        await asyncio.sleep(THROTTLE_SECONDS if failure.code == "rate_limited" else 0)
    except Exception:  # This is a bug of ours. Closing the socket would cut the seat off each time that it asked again.
        log.exception("a frame failed", extra={"table": at.table.id})
        listener.send(refused(id_in(raw), Reason.SERVER_FAULT.refusal()))


def _point(at: Seated, frame: PointAt) -> None:
    seat = seats.seat_for(at.table.state, at.key)
    permissions.require_part(seat)
    pointed: frames.Pointed = {"type": "pointed", "seat": seat.id, "at": frame.at}
    if frame.span:
        require_gm(seat)
        pointed["span"] = frame.span
    at.table.listeners.point(pointed)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw: str | bytes = message.get("text") or message.get("bytes") or ""
    return raw
