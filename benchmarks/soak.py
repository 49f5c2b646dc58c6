"""Tables replay the page's recording for twenty minutes, and a tenth of them reconnect each minute. Then all leave.

Memory must stay level, and the tables must unload.
"""

import asyncio
import gc
import random
import time

import uvloop

from benchmarks.load import megabytes, metric, running_server
from benchmarks.replay import Recording, keep_pace, many_tables, recording
from tests.process import Server

TABLES, MINUTES = 300, 20
PATIENCE_SECONDS = 420


async def measure(server: Server, tables: int, minutes: int, played: Recording) -> None:
    gc.enable()
    replays = await many_tables(server, tables, played)
    sizes = []
    for _ in range(minutes):
        await keep_pace(replays, 60)
        for replay in random.sample(replays, tables // 10):
            await replay.close()
            await replay.connect(server.port, played)
        sizes.append(round(megabytes(server)))
    print(f"{tables} tables, MB at each minute: {sizes}", flush=True)
    await asyncio.gather(*(replay.close() for replay in replays))
    began = time.monotonic()
    while (left := metric(server, "energy_table_live_tables")) and time.monotonic() < began + PATIENCE_SECONDS:  # noqa: ASYNC110
        await asyncio.sleep(5)
    print(f"{left:.0f} tables in memory {time.monotonic() - began:.0f} s after the last socket closed")


def main(tables: int = TABLES, minutes: int = MINUTES, played: str = "page") -> None:
    with running_server() as server:
        uvloop.run(measure(server, tables, minutes, recording(played)))
