"""These subclasses of uvicorn's protocols write frames straight to the connection, and leave no reference cycles.

Through ASGI each socket needs a task of its own to send from, and each frame passes a dozen layers, which costs a fifth
of a command's time. ASGI also cannot say how much a client has left unread, or drop one that has stalled.
"""

import asyncio
from functools import lru_cache
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

EXTENSION = "energy_table.connection"
MAX_UNREAD_BYTES = 1_000_000
CLOSING_SECONDS = 5
MAX_SELECTED_CONNECTIONS = 480


class CycleFreeHttp(HttpToolsProtocol):
    """When a connection becomes a WebSocket, uvicorn keeps its HTTP parser, which leaves a reference cycle of 7 KB."""

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]


class FewConnectionsHttp(CycleFreeHttp):
    """On Windows, a selector loop dies if it watches over 512 sockets. One that is aborted here is never watched."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MAX_SELECTED_CONNECTIONS:
            transport.abort()


@lru_cache(maxsize=2)
def _framed(text: bytes) -> bytes:
    """Most of a table's sockets are sent the same text, one after the other."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class DirectWebSocket(WebSocketsSansIOProtocol):
    """This protocol also offers itself to the application as a `listeners.Connection`."""

    _largest_frame = 0

    async def run_asgi(self) -> None:
        cast("dict[str, Any]", self.scope["extensions"])[EXTENSION] = self
        await super().run_asgi()
        # The scope refers to this object, and that cycle would wait for a full collection.
        self.scope.clear()  # type: ignore[attr-defined]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # The parser is a generator that refers to its owner, which is another cycle.

    def write(self, text: bytes) -> None:
        """A client that falls too far behind is dropped. It gets a snapshot when it comes back."""
        transport, length = self.transport, len(text)
        if self.close_sent or transport.is_closing():
            return
        if length > self._largest_frame:  # One frame may be as large as a campaign's whole view.
            self._largest_frame = length
        if transport.get_write_buffer_size() > MAX_UNREAD_BYTES + self._largest_frame:
            transport.abort()
        else:
            transport.write(_framed(text))

    def disconnect(self, code: int, reason: str) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.send_close(code, reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            self.close_timer = asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.transport.abort)
