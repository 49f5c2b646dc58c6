"""This module runs the garbage collector on a schedule that suits live tables.

States and views hold no cycles, so reference counting frees them and the collector finds almost nothing. By default it
takes a quarter of the CPU time, and stops a thousand tables for most of a second several times a minute. Here the
youngest generation is collected often, which is quick, but only within a share of the time. Objects that miss their
collection are frozen unexamined. A full collection runs only once the heap has grown by half. Growth while the
number of tables reaches a new high does not count: it is not garbage, and walking it would stop them all for seconds.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

from energy_table.tables import metrics

YOUNG_EVERY_SECONDS = 0.125
YOUNG_A_CHECK = 40
SHARE_OF_TIME = 0.002
GROWTH = 1.5


async def collect_on_schedule(count_tables: Callable[[], int]) -> None:
    """Old objects are kept frozen, because `gc.freeze` is the only way to set them aside without walking them."""
    gc.freeze()
    gc.disable()
    blocks = needed_blocks = sys.getallocatedblocks()
    most_tables, rest_until = count_tables(), 0.0
    try:
        while True:
            for _ in range(YOUNG_A_CHECK):
                await asyncio.sleep(YOUNG_EVERY_SECONDS)
                if time.monotonic() >= rest_until:
                    rest_until = time.monotonic() + _collect(0) / SHARE_OF_TIME
                gc.freeze()
            earlier, blocks = blocks, sys.getallocatedblocks()
            if count_tables() > most_tables:
                most_tables, needed_blocks = count_tables(), needed_blocks + max(0, blocks - earlier)
            if blocks > GROWTH * needed_blocks:
                gc.unfreeze()
                _collect(2)
                gc.freeze()
                blocks = needed_blocks = sys.getallocatedblocks()
                most_tables = count_tables()
    finally:
        gc.unfreeze()
        gc.enable()


def _collect(generation: int) -> float:
    """This returns the seconds that the collection took."""
    began = time.perf_counter()
    gc.collect(generation)
    seconds = time.perf_counter() - began
    metrics.COLLECTOR_SECONDS.observe(seconds)
    return seconds
