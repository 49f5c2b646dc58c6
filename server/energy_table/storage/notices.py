"""The servers of one PostgreSQL database send each other short notices, by LISTEN and NOTIFY.

A server loses the notices sent while it is not listening, so what one carries must also be stored, or be told again.
The listener runs on a thread, because psycopg's asynchronous connections do not work on Windows' usual event loop.
"""

import asyncio
import json
import logging
import secrets
import selectors
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg

from energy_protocol.encoding import to_json
from energy_table.storage.postgres import CHANNEL, SERVING_LOCK, Postgres

log = logging.getLogger(__name__)
LOOK_EVERY_SECONDS = 0.05  # TLS may hold data that has already left the socket.
MAX_NOTICE_BYTES = 7999
RECONNECT_SECONDS = 0.25
HEARTBEAT_SECONDS = 1.0
MAX_WAITING = 10_000


class Notices:
    """`on_notice` gets the other servers' notices, and `on_connect` is called each time listening starts. Both run on
    the event loop.
    """

    def __init__(
        self, database: Postgres, on_notice: Callable[[dict[str, Any]], None], on_connect: Callable[[], None]
    ) -> None:
        self._database, self._on_notice, self._on_connect = database, on_notice, on_connect
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[dict[str, Any]] = deque(maxlen=MAX_WAITING)
        self._stopping = threading.Event()
        self._wake, self._woken = socket.socketpair()
        self._wake.setblocking(False)
        self._thread = threading.Thread(target=self._run, name="notices", daemon=True)
        self._thread.start()

    def send(self, notice: dict[str, Any]) -> None:
        self._outbox.append(notice)
        with suppress(OSError):  # If the pair is full, the thread will wake anyway.
            self._wake.send(b"!")

    async def close(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join)
        self._wake.close()
        self._woken.close()

    def _run(self) -> None:
        engine, listening = self._database.engine, True
        _, options = engine.dialect.create_connect_args(engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**options, autocommit=True) as connection, selectors.DefaultSelector() as selector:
                    connection.execute("SELECT pg_advisory_lock_shared(%s)", [SERVING_LOCK])
                    connection.execute(f"LISTEN {CHANNEL}")
                    if not listening:
                        engine.dispose()  # The pool's connections died too, and each would fail a command.
                    listening = True
                    selector.register(connection.fileno(), selectors.EVENT_READ)
                    selector.register(self._woken, selectors.EVENT_READ)
                    self._exchange(connection, selector)
            except psycopg.Error as error:
                if listening:
                    log.warning("lost the database", extra={"cause": str(error)})
                listening = False
                self._stopping.wait(RECONNECT_SECONDS)

    def _exchange(self, connection: psycopg.Connection, selector: selectors.BaseSelector) -> None:
        """The server takes a new name on each connection. The others then forget what they knew of it, which may be
        outdated, and ask again.
        """
        me = self._database.process = secrets.token_hex(8)
        self._outbox.clear()
        self._loop.call_soon_threadsafe(self._on_connect)
        beat_at = 0.0
        while not self._stopping.is_set():
            if time.monotonic() >= beat_at:
                self._outbox.append({})
                beat_at = time.monotonic() + HEARTBEAT_SECONDS
            texts = (to_json({"from": me, **self._outbox.popleft()}) for _ in range(len(self._outbox)))
            # A notice that is too long would cost the connection, and then be told again on the next one.
            if waiting := [each.decode() for each in texts if len(each) <= MAX_NOTICE_BYTES]:
                connection.execute(
                    "SELECT pg_notify(%s, each) FROM unnest(%s::text[]) AS each", [CHANNEL, _last_of_each(waiting)]
                )
            for received in connection.notifies(timeout=0):
                if (notice := json.loads(received.payload))["from"] != me:
                    self._loop.call_soon_threadsafe(self._on_notice, notice)
            if any(ready.fileobj is self._woken for ready, _ in selector.select(LOOK_EVERY_SECONDS)):
                self._woken.recv(MAX_WAITING)


def _last_of_each(notices: list[str]) -> list[str]:
    """PostgreSQL delivers only the first of a transaction's equal notices, but the last is the one that counts."""
    return list(reversed(dict.fromkeys(reversed(notices))))
