"""This module plays a round that `recorder.py` took from the real page, again and again, at any table.

Each frame goes on its own seat's socket, once the frame before it has been answered. A refusal ends the benchmark, and
so does a preview that refuses more than it did for the page.

The pace is a command every 2 s. A page pings after 4 s of silence; here every socket pings every 4 s whatever it has
heard, which is about the most that a page ever does.
"""

import asyncio
import json
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from benchmarks.load import COMBATANTS, HEROES, open_socket, set_up, target_of
from tests.process import Server
from tests.remote import Remote

FOLDER = Path(__file__).with_name("recordings")
COMMAND_EVERY_SECONDS, PING_EVERY_SECONDS = 2, 4
PATIENCE_SECONDS, SET_UP_AT_ONCE = 120, 6
GM, COMMAND = "GM", "command"
REFUSAL = b'"refusal":'
_ANSWERS = {COMMAND: b"accepted", "intend": b"accepted", "preview": b"previewed", "point": b"pointed", "ping": b"pong"}
_TURN = re.compile(rb'"(?:/encounter/turn","value|turn)":"([^"]+)"')
_PROMPT = re.compile(rb'"id":"([^"]+)","kind":"\w+","actor":"([^"]+)"')
_TYPE = re.compile(rb'\{"type":"(\w+)"')


class Frame(NamedTuple):
    """`template` is formatted with a table's ids. `kind` is the frame's type, or else `COMMAND`."""

    seat: str
    kind: str
    template: str
    refusals: int = 0


Tap: TypeAlias = list[Frame]
"""These frames follow one tap at once, from whichever pages it stirs."""

Delays: TypeAlias = defaultdict[str, list[float]]
"""These are milliseconds by kind of frame: until the answer, and for a command until every socket has its update."""


class Recording(NamedTuple):
    """A move is the taps that lead to one command. Every recording plays the same round, move for move."""

    on_a_map: bool
    hellos: dict[str, dict[str, Any]]
    moves: list[list[Tap]]

    def frames(self) -> Iterator[Frame]:
        return (frame for move in self.moves for tap in move for frame in tap)

    def kinds(self) -> Counter[str]:
        return Counter(frame.kind for frame in self.frames())


def bare_commands(*, on_a_map: bool = False) -> Recording:
    """This is the same round as a program plays it, with the commands of `load.Fight` and nothing else."""
    names = [f"Fighter {number}" for number in range(COMBATANTS)]
    moves = []
    for number, actor in enumerate(names):
        target = names[target_of(number)]
        for who, command in (
            (actor, {"type": "attack", "target": f"<{target}>", "power": "hit", "tokens": 1}),
            (target, {"type": "defend", "prompt": f"<prompt of {target}>", "tokens": 1}),
            (actor, {"type": "end_turn"}),
        ):
            moves.append([[_frame(who if who in names[:HEROES] else GM, {"actor": f"<{who}>", **command})]])
    return Recording(on_a_map, {seat: {"type": "hello"} for seat in (GM, *names[:HEROES])}, moves)


def recording(name: str) -> Recording:
    heading, *lines = map(json.loads, (FOLDER / f"{name}.jsonl").read_text().splitlines())
    hellos, taps = {}, list[Tap]()
    for line in lines:
        if "taps" in line:
            taps.append([])
        elif line["sends"]["type"] == "hello":
            hellos[line["seat"]] = line["sends"]
        else:
            taps[-1].append(_frame(line["seat"], line["sends"], line.get("refusals", 0)))
    moves: list[list[Tap]] = [[]]
    for tap in filter(None, taps):
        moves[-1].append(tap)
        if any(frame.kind == COMMAND for frame in tap):
            moves.append([])
    assert not moves.pop(), "a recording ends with a command"
    turns = PING_EVERY_SECONDS // COMMAND_EVERY_SECONDS
    for number, move in enumerate(moves):
        move.insert(0, [_frame(seat, {"type": "ping"}) for seat in list(hellos)[number % turns :: turns]])
    return Recording(heading["on_a_map"], hellos, moves)


def _frame(seat: str, sent: dict[str, Any], refusals: int = 0) -> Frame:
    kind = sent["type"] if sent["type"] in _ANSWERS else COMMAND
    text = json.dumps(sent if kind in ("ping", "point") else sent | {"id": "<id>"}, separators=(",", ":"))
    return Frame(seat, kind, re.sub('"<([^>]+)>"', r'"%(\1)s"', text.replace("%", "%%")), refusals)


class Replay:
    """A replay holds one table's sockets and its place in the round. It may come back with another recording."""

    def __init__(self, table: Remote) -> None:
        self._path, self._ids = table.path, dict(table.ids)
        self._tokens = {seat: grant["token"] for seat, grant in {GM: table.gm, **table.seats}.items()}
        self._prompt_of = {id_.encode(): f"prompt of {name}" for name, id_ in table.ids.items()}
        self._moves: list[list[Tap]] = []
        self._sockets: dict[str, ClientConnection] = {}
        self._readers: list[asyncio.Task[None]] = []
        self._played, self._sent = count(), count()
        self._asker, self._awaited, self._answer, self._not_updated = "", b"", b"", set[str]()
        self._done: asyncio.Future[None] | None = None

    async def connect(self, port: int, played: Recording) -> None:
        async def sit(seat: str) -> None:
            hello = played.hellos[seat] | {"token": self._tokens[seat]}
            self._sockets[seat], snapshot = await open_socket(port, self._path, hello)
            if seat == GM:
                self._note_ids(snapshot)
            self._readers.append(asyncio.create_task(self._read(seat)))

        self._moves = played.moves
        await asyncio.gather(*map(sit, self._tokens))

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets.values()), *self._readers)
        self._sockets, self._readers = {}, []

    async def play(self, delays: Delays | None = None, over_seconds: float = 0) -> None:
        """This plays one move, with its taps spread evenly over so many seconds."""
        move, began = self._moves[next(self._played) % len(self._moves)], time.monotonic()
        for number, tap in enumerate(move):
            if (wait := began + over_seconds * number / len(move) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            for frame in tap:
                sent = time.perf_counter()
                await self._ask(frame)
                if delays is not None:
                    delays[frame.kind].append(1000 * (time.perf_counter() - sent))

    async def _ask(self, frame: Frame) -> None:
        self._ids["id"] = f"{next(self._sent):016}"
        text = frame.template % self._ids
        self._asker, self._awaited, self._answer = frame.seat, _ANSWERS[frame.kind], b""
        self._not_updated = set(self._sockets) if frame.kind == COMMAND else set()
        self._done = asyncio.get_running_loop().create_future()
        await self._sockets[frame.seat].send(text)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._done
        assert not self._answer.startswith(b'{"type":"refused"'), (text, self._answer)
        assert self._answer.count(REFUSAL) <= frame.refusals, (text, self._answer)

    async def _read(self, seat: str) -> None:
        socket = self._sockets[seat]
        with suppress(ConnectionClosed):
            while True:
                self._hear(seat, await socket.recv(decode=False))
        if self._done and not self._done.done():
            self._done.set_exception(ConnectionError(f"the socket of {seat} closed"))

    def _hear(self, seat: str, text: bytes) -> None:
        """Frames are searched and not parsed, so that one core can drive a thousand tables."""
        found = _TYPE.match(text)
        assert found, text
        if found[1] == b"update":
            if b'"entry":' in text:  # A draft's update has none, and may still be on its way from the frame before.
                self._not_updated.discard(seat)
            if seat == GM:
                self._note_ids(text)
        elif seat == self._asker and found[1] in (self._awaited, b"refused"):
            self._answer = text
        is_over = self._answer and (not self._not_updated or found[1] == b"refused")
        if is_over and self._done and not self._done.done():
            self._done.set_result(None)

    def _note_ids(self, text: bytes) -> None:
        if turn := _TURN.search(text):
            self._ids["turn"] = turn[1].decode()
        for prompt, actor in _PROMPT.findall(text):
            self._ids[self._prompt_of[actor]] = prompt.decode()


async def keep_pace(replays: Sequence[Replay], seconds: float) -> Delays:
    """Each table plays a move every 2 s, at a random offset. One that falls behind plays flat out."""
    delays: Delays = defaultdict(list)
    end = time.monotonic() + seconds

    async def one(replay: Replay) -> None:
        due = time.monotonic() + random.uniform(0, COMMAND_EVERY_SECONDS)
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(max(0, due - time.monotonic()))
            due += COMMAND_EVERY_SECONDS
            await replay.play(delays, due - time.monotonic())

    await asyncio.gather(*map(one, replays))
    return delays


async def many_tables(server: Server, tables: int, played: Recording) -> list[Replay]:
    """Each table gets a random head start, which keeps them from all changing round in the same second."""
    few_at_once = asyncio.Semaphore(SET_UP_AT_ONCE)

    async def one() -> Replay:
        async with few_at_once:
            table = await asyncio.to_thread(set_up, server, on_a_map=played.on_a_map)
            table.http.close()
            replay = Replay(table)
            await replay.connect(server.port, played)
            for _ in range(random.randrange(len(played.moves))):
                await replay.play()
            return replay

    return await asyncio.gather(*(one() for _ in range(tables)))
