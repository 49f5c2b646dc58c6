import asyncio
import contextlib
import gc
import math
import socket
import sys
import weakref

import pytest
import uvicorn
from websockets.asyncio.client import connect
from websockets.server import ServerProtocol

from energy_table.api import gc_schedule
from energy_table.api.uvicorn_protocols import CycleFreeHttp, DirectWebSocket


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def tables():
    return []


@pytest.fixture
async def tidying(monkeypatch, tables):
    monkeypatch.setattr(gc_schedule, "YOUNG_EVERY_SECONDS", 0)
    monkeypatch.setattr(gc_schedule, "SHARE_OF_TIME", math.inf)
    monkeypatch.setattr(gc_schedule, "GROWTH", math.inf)
    task = asyncio.create_task(gc_schedule.collect_on_schedule(tables.__len__))
    await ticks(1)
    yield
    task.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await task
    assert gc.isenabled()


async def ticks(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_a_young_cycle_is_freed_at_once(tidying):
    knot = weakref.ref(Knot())
    await ticks(2)
    assert knot() is None


async def test_a_cycle_left_unexamined_is_freed_once_the_heap_has_grown(tidying, monkeypatch):
    monkeypatch.setattr(gc_schedule, "SHARE_OF_TIME", 1e-12)
    await ticks(2)
    knot = weakref.ref(Knot())
    await ticks(2 * gc_schedule.YOUNG_A_CHECK)
    assert knot() is not None
    monkeypatch.setattr(gc_schedule, "GROWTH", 0)
    await ticks(gc_schedule.YOUNG_A_CHECK + 1)
    assert knot() is None


@pytest.mark.parametrize("is_a_table", [True, False])
async def test_only_growth_that_no_new_table_explains_brings_a_full_collection(
    tidying, tables, monkeypatch, is_a_table
):
    monkeypatch.setattr(gc_schedule, "GROWTH", 1.5)
    doubled, before = 2 * sys.getallocatedblocks(), gc.get_stats()[2]["collections"]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: doubled)
    if is_a_table:
        tables.append("table")
    await ticks(3 * gc_schedule.YOUNG_A_CHECK)
    assert gc.get_stats()[2]["collections"] - before == (0 if is_a_table else 1)


async def test_a_socket_leaves_no_cycle():
    async def greet(scope, receive, send):
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": "hello"})

    options = {"http": CycleFreeHttp, "ws": DirectWebSocket, "lifespan": "off", "log_config": None}
    server = uvicorn.Server(uvicorn.Config(greet, **options))
    gc.collect()
    gc.disable()
    with socket.create_server(("127.0.0.1", 0)) as listening:
        serving = asyncio.create_task(server.serve([listening]))
        try:
            async with connect(f"ws://127.0.0.1:{listening.getsockname()[1]}", proxy=None) as client:
                assert await client.recv() == "hello"
        finally:
            server.should_exit = True
            await serving
            left = {type(each) for each in gc.get_objects()}
            gc.enable()
    assert not left & {CycleFreeHttp, DirectWebSocket, ServerProtocol}
