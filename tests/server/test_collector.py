import asyncio
import contextlib
import gc
import math
import weakref

import pytest

from energy_table.api import collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def tidying(monkeypatch):
    monkeypatch.setattr(collector, "YOUNG_EVERY_SECONDS", 0)
    monkeypatch.setattr(collector, "SHARE_OF_TIME", math.inf)
    monkeypatch.setattr(collector, "GROWTH", math.inf)
    task = asyncio.create_task(collector.keep_tidy())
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
    monkeypatch.setattr(collector, "SHARE_OF_TIME", 1e-12)
    await ticks(2)
    knot = weakref.ref(Knot())
    await ticks(2 * collector.YOUNG_A_CHECK)
    assert knot() is not None
    monkeypatch.setattr(collector, "GROWTH", 0)
    await ticks(collector.YOUNG_A_CHECK + 1)
    assert knot() is None
