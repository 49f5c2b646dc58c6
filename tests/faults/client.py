"""A seat on a bad line. It does what the page does: reconnect, and send a command again until it is answered."""

import asyncio
import json
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.following import followed

LINE_FAULTS = (OSError, WebSocketException, TimeoutError)


class Client:
    def __init__(self, rng, urls, grant):
        self.rng, self.urls, self.grant = rng, urls, grant
        self.socket, self.view, self.abandoned = None, None, []
        self.answers = asyncio.Queue()
        self.unavailable, self.answered = 0, 0

    async def _connect(self):
        self.server = self.rng.randrange(len(self.urls))
        socket = await connect(self.urls[self.server], proxy=None, ping_interval=None, max_size=None)
        await socket.send(json.dumps({"type": "hello", "token": self.grant["token"]}))
        self.view = json.loads(await socket.recv())["view"]
        self.socket, self.answers = socket, asyncio.Queue()
        self.reading = asyncio.create_task(self._read(socket, self.answers))

    async def _read(self, socket, answers):
        with suppress(*LINE_FAULTS):
            async for text in socket:
                frame = json.loads(text)
                self.view = followed(self.view, frame)
                if frame["type"] not in ("snapshot", "update", "presence"):
                    answers.put_nowait(frame)
        self._hang_up()

    def _hang_up(self):
        self.socket = None
        self.answers.put_nowait(None)

    async def ask(self, frame):
        """Until it is answered by something other than `unavailable`."""
        while True:
            with suppress(*LINE_FAULTS):
                if self.socket is None:
                    await self._connect()
                answers = self.answers
                await self.socket.send(json.dumps(frame))
                if answer := await answers.get():
                    assert answer.get("id") == frame.get("id")
                    if answer.get("code") != "unavailable":
                        self.answered += 1
                        return answer
                    assert answer["details"]["reason"] == "not_saved", answer
                    self.unavailable += 1
            await asyncio.sleep(0.05)

    def drop(self):
        if self.socket:
            self.socket.transport.abort()

    def go_half_open(self):
        """The server is left with a socket that nobody reads, and on which old commands may still arrive."""
        if self.socket:
            self.reading.cancel()
            self.socket.transport.pause_reading()
            self.abandoned.append(self.socket)
            self._hang_up()

    async def send_late(self, frame):
        if self.abandoned:
            with suppress(*LINE_FAULTS):
                await self.abandoned[-1].send(json.dumps(frame))

    def close(self):
        self.drop()
        for socket in self.abandoned:
            socket.transport.abort()
