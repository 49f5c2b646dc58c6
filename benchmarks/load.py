"""The benchmarks share this load: each combatant in turn attacks, its target blocks, and the turn ends."""

import asyncio
import gc
import json
import os
import random
import re
import resource
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count, cycle
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from energy_table.storage.connecting import open_database
from energy_table.storage.store import Store
from tests.process import Server, free_port
from tests.remote import Remote

COMBATANTS, HEROES = 12, 5
MOST_SERVER_BYTES = 4 * 1024**3
POWERS = {"hit": "off_d", "defence_bonus": "def", "dash": "mov", "aid": "sup"}
_PROMPT = re.compile(r'"id":"([^"]+)","kind":"defend"')


def cap_memory(server: Server) -> None:
    """A server that runs away under load then fails by itself, and leaves the machine its memory."""
    _, most = resource.getrlimit(resource.RLIMIT_DATA)
    cap = MOST_SERVER_BYTES if most == resource.RLIM_INFINITY else min(most, MOST_SERVER_BYTES)
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap, most))


@contextmanager
def running_server(**options: Any) -> Iterator[Server]:
    """The server serves metrics. The driver's garbage collector is off, so that no measured pause is the driver's."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))
    gc.disable()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), metrics_port=free_port(), **options) as server:
        cap_memory(server)
        yield server
    gc.enable()


@asynccontextmanager
async def new_store() -> AsyncIterator[Store]:
    """The garbage collector is off meanwhile, since the server does not collect during a command either."""
    with tempfile.TemporaryDirectory() as folder:
        store = Store(open_database(f"sqlite:///{folder}/tables.db"))
        gc.disable()
        try:
            yield store
        finally:
            gc.enable()
            await store.close()


def metrics(server: Server) -> str:
    return httpx.get(f"http://127.0.0.1:{server.options['metrics_port']}", trust_env=False).text


def metric(server: Server, name: str) -> float:
    return float(next(line for line in metrics(server).splitlines() if line.startswith(f"{name} ")).split()[1])


def megabytes(server: Server) -> float:
    return metric(server, "process_resident_memory_bytes") / 1e6


def cpu_seconds(server: Server) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def pin(server: Server) -> None:
    """The server gets one core, and the driver another."""
    first, *others = sorted(os.sched_getaffinity(os.getppid()))
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), {first})
    os.sched_setaffinity(0, others or {first})


def unpin() -> None:
    os.sched_setaffinity(0, os.sched_getaffinity(os.getppid()))


def quantile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def set_up(server: Server, combatants: int = COMBATANTS, energy: int = 6, *, on_a_map: bool = False) -> Remote:
    table = Remote(server)
    for number in range(combatants):
        add: Any = table.hero if number < HEROES else table.npc
        add(f"Fighter {number}", (energy, energy, 6), **POWERS)
    places = ([0 if number < HEROES else 12, 2 * number] for number in range(combatants))
    entrances = {name: {"at": at, "visibility": "revealed"} for name, at in zip(table.characters, places, strict=True)}
    table.start(**entrances if on_a_map else {})
    return table


def target_of(actor: int) -> int:
    return HEROES + actor if actor < HEROES else actor % HEROES


async def open_socket(port: int, path: str, hello: dict[str, Any]) -> tuple[ClientConnection, bytes]:
    """This returns the socket and its snapshot. It retries at growing intervals, as the page does."""
    for failures in range(200):
        with suppress(OSError, WebSocketException):
            url = f"ws://127.0.0.1:{port}{path}/ws"
            socket = await connect(url, proxy=None, ping_interval=None, max_size=None, open_timeout=60)
            await socket.send(json.dumps(hello))
            return socket, await socket.recv(decode=False)
        await asyncio.sleep(min(2, 0.25 * (failures + 1)) * random.uniform(0.5, 1))
    raise TimeoutError("the server did not come back")


class Fight:
    """A fight has six sockets: the GM's, and one for each hero."""

    def __init__(self, table: Remote) -> None:
        self.path, self.ids = table.path, list(table.ids.values())
        self.tokens = [grant["token"] for grant in (table.gm, *table.seats.values())]
        self.sockets: list[ClientConnection] = []
        self._steps, self._prompt = count(), ""

    async def connect(self, ports: Sequence[int]) -> None:
        hellos = ({"type": "hello", "token": token} for token in self.tokens)
        opening = (open_socket(port, self.path, hello) for port, hello in zip(cycle(ports), hellos))
        self.sockets = [socket for socket, _ in await asyncio.gather(*opening)]

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def play(self) -> float:
        """This sends one command, and returns the milliseconds until the last of the six sockets has its update."""
        step = next(self._steps)
        actor = step // 3 % len(self.ids)
        target = target_of(actor)
        who, command = [
            (actor, {"type": "attack", "target": self.ids[target], "power": "hit", "tokens": 1}),
            (target, {"type": "defend", "prompt": self._prompt, "tokens": 1}),
            (actor, {"type": "end_turn"}),
        ][step % 3]
        began = time.perf_counter()
        await self.sockets[who + 1 if who < HEROES else 0].send(
            json.dumps({"id": f"{step}", "actor": self.ids[who], **command})
        )
        updates = [await next_update(socket) for socket in self.sockets]
        if asked := _PROMPT.search(updates[0]):
            self._prompt = asked[1]
        return 1000 * (time.perf_counter() - began)


async def next_update(socket: ClientConnection) -> str:
    while not (text := str(await socket.recv())).startswith('{"type":"update"'):
        assert '"refused"' not in text[:20], text
    return text


async def keep_playing(fights: Sequence[Fight], seconds: float, every: float = 0) -> list[float]:
    """Each table plays as fast as it can, or sends a command `every` so many seconds, at a random offset."""
    delays: list[float] = []
    end = time.monotonic() + seconds

    async def one(fight: Fight) -> None:
        due = time.monotonic() + random.uniform(0, every)
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(max(0, due - time.monotonic()))
            delays.append(await fight.play())
            due += every

    await asyncio.gather(*map(one, fights))
    return delays
