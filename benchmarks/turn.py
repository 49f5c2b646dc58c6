"""This benchmark measures the server's CPU time for a turn of real play, beside release 0.1.0 on the same interpreter.

A turn is an attack, its defence and the turn's end, with all else that six pages send meanwhile (see `replay.py`). In
each round, each row in turn plays twelve turns on several tables at once, flat out, as on a busy server. A time is the
median of the rounds, and a ratio the median of the rounds' own.
"""

import asyncio
import statistics
from typing import NamedTuple

import uvloop

from benchmarks.load import cpu_seconds, running_server, set_up
from benchmarks.release import released_server
from benchmarks.replay import Recording, Replay, bare_commands, recording
from tests.process import Server

ROUNDS, TABLES, TURNS, MOVES_A_TURN = 9, 8, 12, 3


class Row(NamedTuple):
    """`beside` is the label of the row that this one is compared with."""

    server: Server
    played: Recording
    beside: str | None = None


def rows_of(old: Server, new: Server) -> dict[str, Row]:
    old_page, page = recording("0.1.0"), recording("page")
    return {
        "0.1.0, its page": Row(old, old_page),
        "Today, its page": Row(new, page, "0.1.0, its page"),
        "Today, 0.1.0's page": Row(new, old_page, "0.1.0, its page"),
        "Today, all drafting": Row(new, recording("page-drafting"), "0.1.0, its page"),
        "0.1.0, on a map": Row(old, recording("0.1.0-map")),
        "Today, on a map": Row(new, recording("page-map"), "0.1.0, on a map"),
        "0.1.0, bare commands": Row(old, bare_commands()),
        "Today, bare commands": Row(new, bare_commands(), "0.1.0, bare commands"),
    }


async def milliseconds_a_turn(server: Server, replays: list[Replay]) -> float:
    async def play(replay: Replay) -> None:
        for _ in range(TURNS * MOVES_A_TURN):
            await replay.play()

    before = cpu_seconds(server)
    await asyncio.gather(*map(play, replays))
    return 1000 * (cpu_seconds(server) - before) / TURNS / len(replays)


async def measure(rows: dict[str, Row]) -> None:
    replays: dict[str, list[Replay]] = {}
    times: dict[str, list[float]] = {label: [] for label in rows}
    for label, row in rows.items():
        replays[label] = [Replay(set_up(row.server, on_a_map=row.played.on_a_map)) for _ in range(TABLES)]
        await asyncio.gather(*(each.connect(row.server.port, row.played) for each in replays[label]))
        await milliseconds_a_turn(row.server, replays[label])  # This warms the server up.
    for _ in range(ROUNDS):
        for label, row in rows.items():
            times[label].append(await milliseconds_a_turn(row.server, replays[label]))
    for label, row in rows.items():
        await asyncio.gather(*(each.close() for each in replays[label]))
        ratio = ""
        if row.beside:
            ratios = [now / then for now, then in zip(times[label], times[row.beside], strict=True)]
            ratio = f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
        turns = len(row.played.moves) / MOVES_A_TURN
        frames = ", ".join(f"{number / turns:.3g} {kind}" for kind, number in sorted(row.played.kinds().items()))
        print(f"{label:21} {statistics.median(times[label]):6.2f} ms  {ratio:26} A turn sends {frames}")


def main() -> None:
    with released_server() as old, running_server() as new:
        uvloop.run(measure(rows_of(old, new)))
