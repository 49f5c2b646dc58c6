"""This benchmark counts commands a second on PostgreSQL. The database, servers and driver share this machine."""

from collections.abc import Callable

import uvloop

from benchmarks.load import Fight, cap_memory, cpu_seconds, keep_playing, running_server, set_up
from tests.process import Postgres, Server

TABLES, SECONDS = 100, 10


async def measure(one: Server, other: Server) -> None:
    fights = [Fight(set_up(one)) for _ in range(TABLES)]
    layouts: dict[str, Callable[[int], list[int]]] = {
        "One process": lambda _: [one.port],
        "Two, each table on one": lambda number: [(one, other)[number % 2].port],
        "Two, each table's seats on both": lambda _: [one.port, other.port],
    }
    for title, ports in layouts.items():
        for server in (one, other):  # Both restart, so that neither follows tables left over from the last layout.
            server.kill()
            server.start()
            cap_memory(server)
        for number, fight in enumerate(fights):
            await fight.connect(ports(number))
        await keep_playing(fights, 2)
        before = cpu_seconds(one) + cpu_seconds(other)
        commands = len(await keep_playing(fights, SECONDS))
        cost = 1000 * (cpu_seconds(one) + cpu_seconds(other) - before) / commands
        print(f"{title}: {commands / SECONDS:.0f} commands a second, {cost:.2f} ms of the servers' CPU each")
        for fight in fights:
            await fight.close()


def main() -> None:
    with Postgres() as postgres:
        url = postgres.new_database()
        with running_server(database=url) as one, running_server(database=url) as other:
            uvloop.run(measure(one, other))
