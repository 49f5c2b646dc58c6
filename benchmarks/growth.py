"""This benchmark measures the server's CPU time for a command, as a campaign and a fight grow."""

import asyncio
import statistics
import time

from benchmarks.load import POWERS, Fight, cap_memory, cpu_seconds, running_server, set_up
from tests.process import Server
from tests.remote import Remote
from tests.sheets import sheet

CHARACTERS, ENTRIES = 300, 100_000
ROUNDS, COMMANDS = 7, 720
ENOUGH_FOR_A_HORDE = 30


def with_roster(server: Server) -> Remote:
    table = set_up(server)
    for number in range(CHARACTERS - len(table.characters)):
        table.do("add_character", sheet=sheet(f"Extra {number}", (6, 6, 6), POWERS))
    return table


async def costs(server: Server, fights: list[Fight]) -> list[float]:
    """Each fight's cost is in milliseconds a command, as the median of interleaved rounds."""
    spent: list[list[float]] = [[] for _ in fights]
    for _ in range(ROUNDS):
        for fight, own in zip(fights, spent, strict=True):
            before = cpu_seconds(server)
            for _ in range(COMMANDS):
                await fight.play()
            own.append(1000 * (cpu_seconds(server) - before) / COMMANDS)
    return list(map(statistics.median, spent))


def opening_times(server: Server, tables: list[Remote], warm_up: Remote) -> list[float]:
    """The time runs from a cold process to the GM's view and the first page of the journal."""
    times: list[list[float]] = [[] for _ in tables]
    for _ in range(ROUNDS):
        server.kill()
        server.start()
        cap_memory(server)
        warm_up.get("journal")
        for table, own in zip(tables, times, strict=True):
            table.http.get("/healthz")
            began = time.perf_counter()
            for route in ("view", "journal"):
                table.request("GET", route).raise_for_status()
            own.append(1000 * (time.perf_counter() - began))
    return list(map(statistics.median, times))


async def measure(server: Server) -> None:
    tables = [
        set_up(server),
        with_roster(server),
        *(set_up(server, size, ENOUGH_FOR_A_HORDE) for size in (12, 40, 120)),
    ]
    new, old, *sized = fights = [Fight(table) for table in tables]
    for fight in fights:
        await fight.connect([server.port])
    for _ in range(ENTRIES):
        await old.play()
    fresh, aged = await costs(server, [new, old])
    print(f"A command: {fresh:.2f} ms in a new campaign, {aged:.2f} ms in the long one: {aged / fresh:.2f}x")
    small, middling, large = await costs(server, sized)
    print(
        f"With 12, 40 and 120 combatants: {small:.2f}, {middling:.2f} and {large:.2f} ms: {large / small:.1f}x for 10x"
    )
    bare, long = opening_times(server, [with_roster(server), tables[1]], tables[0])
    print(f"Opening: {bare:.0f} ms with no history, {long:.0f} ms with it: {long / bare:.2f}x")


def main() -> None:
    with running_server() as server:
        asyncio.run(measure(server))
