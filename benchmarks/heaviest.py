"""This benchmark plays the heaviest legal commands at 20 and at 200 combatants, and compares what they cost.

Time is the CPU time of the event loop's thread: parsing, rules, views, the commit and three seats' patches.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks.load import new_store
from energy_table.storage.store import Store
from tests.crowds.scenes import SCENES
from tests.crowds.stage import Cost, Stage

SMALL, LARGE, ROUNDS = 20, 200, 3
MOST_GROWTH, LONGEST_MILLISECONDS = 15, 250


@contextmanager
def milliseconds() -> Iterator[Callable[[], float]]:
    began = time.thread_time()
    yield lambda: 1000 * (time.thread_time() - began)


def report(step: str, small: Cost, large: Cost) -> bool:
    """This prints one row, and returns whether it meets the targets."""
    pairs = ((small.work, large.work), (small.stored, large.stored), (small.sent, large.sent))
    growth = [after / before if before else 1 for before, after in pairs]
    is_met = max(growth) <= MOST_GROWTH and large.longest <= LONGEST_MILLISECONDS
    print(
        f"  {step:42} {small.work:6.1f} {large.work:7.1f} ms {growth[0]:5.1f}x"
        f" | stored {large.stored / 1000:7.1f} KB {growth[1]:5.1f}x"
        f" | sent {large.sent / 1000:7.1f} KB {growth[2]:5.1f}x"
        f"{'' if is_met else '  MISSED'}",
        flush=True,
    )
    return is_met


async def measure(store: Store, names: list[str], rounds: int) -> None:
    """Each time is the least of its rounds, since whatever else the machine does can only add to it."""
    met = []
    for scene in (each for each in SCENES if each.__name__ in names or not names):
        print(scene.__name__.replace("_", " "))
        played: dict[int, list[dict[str, Cost]]] = {SMALL: [], LARGE: []}
        for size in (SMALL, LARGE) * rounds:
            stage = await Stage.open(store, size, milliseconds)
            await scene(stage)
            played[size].append(stage.costs)
            gc.collect()
        for step in played[LARGE][0]:
            best = (min((costs[step] for costs in runs), key=lambda cost: cost.work) for runs in played.values())
            met.append(report(step, *best))
    print(f"{sum(met)} of {len(met)} steps grow at most {MOST_GROWTH}x and take at most {LONGEST_MILLISECONDS} ms")


async def on_a_new_store(names: list[str], rounds: int) -> None:
    async with new_store() as store:
        await measure(store, names, rounds)


def main() -> None:
    asyncio.run(on_a_new_store([], ROUNDS))


if __name__ == "__main__":  # `python -m benchmarks.heaviest areas waits` plays only those scenes.
    asyncio.run(on_a_new_store(sys.argv[1:], ROUNDS))
