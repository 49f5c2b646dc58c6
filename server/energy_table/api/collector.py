"""The garbage collector, on a schedule that suits live tables.

States and views hold no cycles and die by themselves, so nearly all that the collector walks is walked for nothing.
Left alone it took a quarter of the time, and stopped a thousand tables for most of a second several times a minute.
So the young are collected often, which is quick, and everything only once the heap has grown by half.
"""

import asyncio
import gc
import sys

from energy_table.tables import metrics

YOUNG_EVERY_SECONDS = 0.125
YOUNG_A_CHECK = 40
GROWTH = 1.5


async def keep_tidy() -> None:
    gc.freeze()  # what start-up allocated stays for good
    gc.disable()
    blocks = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(YOUNG_A_CHECK):
                await asyncio.sleep(YOUNG_EVERY_SECONDS)
                _collect(0)
            if sys.getallocatedblocks() > GROWTH * blocks:
                _collect(2)
                blocks = sys.getallocatedblocks()
    finally:
        gc.enable()


def _collect(generation: int) -> None:
    with metrics.COLLECTOR_SECONDS.time():
        gc.collect(generation)
