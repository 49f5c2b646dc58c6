"""The socket: hello, a snapshot, then frames in and frames out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from energy_protocol.frames import CLOSE_BAD_HELLO, CLOSE_BAD_TOKEN, AskPreview, ClientFrame, Hello, Ping, PointAt
from energy_protocol.refusals import Refused
from energy_table.api.authentication import hall_of, seat_at
from energy_table.api.reading import id_in, read, require_id
from energy_table.tables.listeners import Listener
from energy_table.tables.live import LiveTable, refused
from energy_table.views.previews import preview

HELLO_SECONDS = 10
CLOSE_TRY_AGAIN = 1013

router = APIRouter()
_HELLO = TypeAdapter(Hello)
_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(ClientFrame)


@router.websocket("/api/tables/{table}/ws")
async def connect(socket: WebSocket, table: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = read(_HELLO, await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
        except (Refused, TimeoutError):
            await socket.close(CLOSE_BAD_HELLO, "The first frame must be a hello, in protocol 1.")
            return
        try:
            live = await hall_of(socket).open(table)
            seat = seat_at(live, hello.token)
        except Refused as failure:
            await socket.close(CLOSE_BAD_TOKEN, failure.refusal["message"])
            return
        await _serve(socket, live, seat.id, Listener(None if hello.as_player else seat.id))


async def _serve(socket: WebSocket, table: LiveTable, seat_id: str, listener: Listener) -> None:
    table.listeners.add(listener, table.views, table.sources.now())
    sending = asyncio.create_task(_send_all(socket, listener))
    try:
        while not listener.overrun:
            raw = await _receive(socket)
            try:
                await _handle(table, seat_id, listener, read(_FRAME, raw))
            except Refused as failure:
                listener.send(refused(id_in(raw), failure.refusal))
    finally:
        table.listeners.remove(listener)
        sending.cancel()


async def _handle(table: LiveTable, seat_id: str, listener: Listener, frame: ClientFrame) -> None:
    if isinstance(frame, Ping):
        listener.send({"type": "pong"})
    elif isinstance(frame, PointAt):
        table.listeners.send({"type": "pointed", "seat": seat_id, "at": frame.at})
    elif isinstance(frame, AskPreview):
        state, previews = table.state, []
        for command in frame.commands:
            previews.append(preview(state, state.seats[seat_id], command))
            await asyncio.sleep(0)  # a long list must not hold up the other tables
        listener.send({"type": "previewed", "id": frame.id, "previews": previews})
    else:
        require_id(frame)
        listener.send(await table.submit(seat_id, frame))


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw: str | bytes = message.get("text") or message.get("bytes") or ""
    return raw


async def _send_all(socket: WebSocket, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the reader notices that the socket has closed
        while (text := await listener.next_text()) is not None:
            await socket.send_text(text)
        await socket.close(CLOSE_TRY_AGAIN, "Too far behind: connect again.")
