"""This benchmark plays a thousand live tables on one core, then brings them all back after a kill.

Each table has six sockets and a command every 2 s. The server has one core, and the driver the others.

1. Every table plays bare commands. A command's delay runs until the last of its six sockets has the update.
2. Every table reconnects as the page does, and some replay its recording while the rest sit idle. A few steps of
   bisection find how many can play with the p99 of commands, and that of previews, under 50 ms.
3. The server is killed and started again, free to use every core. Each socket retries as the page does.
"""

import asyncio
import os
import random
import re
import time
from collections.abc import Sequence
from itertools import pairwise

import uvloop

from benchmarks.load import cap_memory, cpu_seconds, megabytes, metrics, pin, quantile, running_server, unpin
from benchmarks.replay import COMMAND, Recording, Replay, bare_commands, keep_pace, many_tables, recording
from tests.process import Server

TABLES, SECONDS, WARM_UP_SECONDS = 1000, 20, 4
MOST_MILLISECONDS, BISECTIONS = 50, 4


def pauses(server: Server) -> dict[str, int]:
    """This counts the garbage collector's pauses in each bucket of seconds. The counts are not cumulative."""
    counts = re.findall(r'collector_seconds_bucket\{le="(.*)"\} (\d+)', metrics(server))
    return {most: int(count) - int(fewer) for (_, fewer), (most, count) in pairwise([("", 0), *counts])}


async def is_held(server: Server, replays: Sequence[Replay], seconds: int) -> bool:
    """The driver's share of a core is printed too, because a driver that is full adds its own queue to the delays."""
    began, used, driven = time.monotonic(), cpu_seconds(server), time.process_time()
    delays = await keep_pace(replays, seconds)
    lasted, commands = time.monotonic() - began, delays[COMMAND]
    p99 = {kind: quantile(delays[kind], 0.99) for kind in (COMMAND, "preview") if delays[kind]}
    previews = f"; previews' p99 {p99['preview']:.1f} ms" if "preview" in p99 else ""
    print(
        f"  {len(replays)} tables, {len(commands) / seconds:.0f} commands a second:"
        f" p50 {quantile(commands, 0.5):.1f} ms, p99 {p99[COMMAND]:.1f} ms, worst {max(commands):.0f} ms{previews}."
        f" Server {(cpu_seconds(server) - used) / lasted:.0%} of a core and {megabytes(server):.0f} MB,"
        f" driver {(time.process_time() - driven) / lasted:.0%}",
        flush=True,
    )
    return max(p99.values()) < MOST_MILLISECONDS


async def most_held(server: Server, replays: Sequence[Replay], seconds: int) -> int:
    held, too_many, tried = 0, len(replays), len(replays)
    for _ in range(1 + BISECTIONS):
        if await is_held(server, random.sample(replays, tried), seconds):
            held = tried
        else:
            too_many = tried
        if (tried := (held + too_many) // 2) == held:
            break
    return held


async def come_back(server: Server, replays: Sequence[Replay], played: Recording) -> None:
    began = time.monotonic()

    async def back_after(replay: Replay) -> float:
        await replay.close()
        await replay.connect(server.port, played)
        return time.monotonic() - began

    server.kill()
    server.launch()
    cap_memory(server)
    driven = time.process_time()
    seconds = await asyncio.gather(*map(back_after, replays))
    print(
        f"{len(played.hellos) * len(replays)} sockets have their snapshot {max(seconds):.1f} s after a kill, and the"
        f" first table after {min(seconds):.1f} s. CPU: server {cpu_seconds(server):.1f} s with its start,"
        f" driver {time.process_time() - driven:.1f} s"
    )
    print("Collector's pauses up to so many seconds, meanwhile:", pauses(server))


async def measure(server: Server, tables: int, seconds: int, played: Recording) -> None:
    replays = await many_tables(server, tables, bare_commands(on_a_map=played.on_a_map))
    pin(server)
    await keep_pace(replays, WARM_UP_SECONDS)
    before = pauses(server)
    print("Bare commands:")
    await is_held(server, replays, 2 * seconds)

    for replay in replays:
        await replay.close()
        await replay.connect(server.port, played)
    print("As the page plays:")
    print(f"One core holds {await most_held(server, replays, seconds)} tables at a p99 under {MOST_MILLISECONDS} ms")
    after = pauses(server)
    print("Collector's pauses up to so many seconds, in play:", {most: after[most] - before[most] for most in after})
    print("And while the tables were filling:", before)

    unpin()
    await come_back(server, replays, played)
    await asyncio.gather(*(replay.close() for replay in replays))


def main(tables: int = TABLES, seconds: int = SECONDS, played: str = "page") -> None:
    print(f"Load average before starting: {os.getloadavg()[0]:.1f}")
    with running_server() as server:
        uvloop.run(measure(server, tables, seconds, recording(played)))
