"""A seeded fault run: several tables play through kills, bad lines, a locked database and a full disk.

After each round every client's view must equal the server's. At the end the database must hold exactly the commands
that were accepted, once each. The seed fixes the faults and the choices; how they interleave is up to the machine.
"""

import asyncio
import resource
import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import count
from random import Random

from sqlalchemy import create_engine, text

from tests.faults import choosing
from tests.faults.client import Client
from tests.remote import Remote

TABLES = 4
ROUND_SECONDS = 300
PAUSE_SECONDS = 0.5
POWERS = {
    "ray": "off_d",
    "split": {"is": "sup", "abilities": ["duplicate"]},
    "grab": {"is": "off_d", "effects": ["steal"]},
}
UNLIMITED = resource.RLIM_INFINITY


class Run:
    def __init__(self, servers, seed, postgres=None):
        self.servers, self.postgres, self.rng = servers, postgres, Random(seed)
        self.accepted, self.faults, self.serial, self.recoveries = {}, Counter(), count(), []
        self.seats, self.kinds = [], Counter()
        for _ in range(TABLES):
            table = Remote(servers[0], computer_pace_seconds=0.1)
            table.npc("Robot", (6, 6, 99), ray="off_d")
            grants = [table.gm, *(table.hero(name, (5, 5, 99), **POWERS) for name in ("Volta", "Frost"))]
            for name in ("Volta", "Frost"):
                table.do("edit_character", character=table.characters[name], sheet={"complications": ["Debts"]})
            table.start()
            urls = [f"ws://127.0.0.1:{server.port}{table.path}/ws" for server in servers]
            self.seats += [(table, Client(Random(self.rng.random()), urls, grant)) for grant in grants]
        self.gms = {table: client for table, client in self.seats if client.grant == table.gm}
        self.set_up = self.stored()

    def stored(self, which="command_id IS NOT NULL"):
        engine = create_engine(self.servers[0].options["database"])
        with engine.connect() as connection:
            rows = connection.execute(text(f"SELECT seat, command_id FROM commits WHERE {which}"))
            found = Counter(map(tuple, rows))
        engine.dispose()
        return found

    async def play(self, kills, commands):
        for number in range(kills):
            goal = commands * (number + 1) // kills
            async with asyncio.timeout(ROUND_SECONDS), asyncio.TaskGroup() as group:
                trouble = group.create_task(self.make_trouble(number, goal))
                for table, client in self.seats:
                    group.create_task(self.keep_playing(table, client, goal, trouble))
            await self.pause_the_computer()
            await self.compare_views()
            print(f"{number + 1} kills, {len(self.accepted)} commands", flush=True)
        for _, client in self.seats:
            client.close()
        stored = self.stored() - self.set_up
        return {
            "accepted": len(self.accepted),
            "lost": sum(key not in stored for key in self.accepted),
            "twice": sum(times > 1 for times in stored.values()),
            "never accepted": sum(key not in self.accepted for key in stored),
            "played by the computer": self.stored("kind = 'play' AND seat IS NULL").total(),
            "answered unavailable": sum(client.unavailable for _, client in self.seats),
        }

    async def keep_playing(self, table, client, goal, trouble):
        await client.ask({"type": "ping"})
        while len(self.accepted) < goal or not trouble.done():
            if self.gms[table].view and choosing.awaits_the_computer(self.gms[table].view):
                # The computer moves only after a pause, which seats that never stop would not leave it.
                await asyncio.sleep(PAUSE_SECONDS)
            if client.rng.random() < 0.2 and (draft := choosing.draft(client.rng, client.view)):
                answer = await self.send(client, {"id": f"c{next(self.serial)}"} | draft)
                # The fight may have ended meanwhile, or the target may have left it.
                assert answer["type"] == "accepted" or answer["code"] == "not_found", answer
            await self.commit(client, choosing.command(client.rng, client.view))

    async def commit(self, client, fields):
        command = {"id": f"c{next(self.serial)}"} | fields
        answer = await self.send(client, command)
        if answer["type"] == "accepted":
            self.accepted[client.grant["seat"], command["id"]] = answer
            if client.rng.random() < 0.05:
                self.faults["repeated"] += 1
                assert await client.ask(command) == answer
                await client.send_late(command)

    async def pause_the_computer(self):
        """Views can be compared only at a table where nothing moves."""
        for gm in self.gms.values():
            await self.commit(gm, {"type": "pause_computer", "paused": True})

    async def send(self, client, command):
        answer = await client.ask(command)
        self.kinds[command["type"]] += answer["type"] == "accepted"
        return answer

    async def make_trouble(self, number, goal):
        rng, server = self.rng, self.rng.choice(self.servers)
        for _ in range(4):
            await asyncio.sleep(rng.uniform(0, 0.1))
            fault = rng.choice(["drop", "go_half_open"])
            getattr(rng.choice(self.seats)[1], fault)()
            self.faults[fault] += 1
        if self.postgres and number % 4 == 1:
            await self.restart_postgres()
        elif not self.postgres and number % 20 == 1:
            await self.lock_the_database(server)
        elif not self.postgres and number % 4 == 2:
            await self.fill_the_disk(server)
        await asyncio.sleep(rng.uniform(0, 0.2))
        server.kill()
        self.faults["kill"] += 1
        await asyncio.gather(self.time_the_recovery(), asyncio.to_thread(server.start))

    async def time_the_recovery(self):
        """Until every seat has been answered twice, since one answer may have been on its way, and play has moved."""
        began, accepted = time.monotonic(), len(self.accepted)
        before = {client: client.answered for _, client in self.seats}
        while len(self.accepted) == accepted or any(each.answered < count + 2 for each, count in before.items()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        self.recoveries.append(time.monotonic() - began)

    async def until_unavailable(self):
        before = sum(client.unavailable for _, client in self.seats)
        while sum(client.unavailable for _, client in self.seats) == before:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def lock_the_database(self, server):
        with closing(sqlite3.connect(server.database, timeout=60, check_same_thread=False)) as connection:
            await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
            await self.until_unavailable()
        self.faults["locked"] += 1

    async def fill_the_disk(self, server):
        """No file of the server's may grow, or be written past its first byte."""
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, UNLIMITED))
        await self.until_unavailable()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (UNLIMITED, UNLIMITED))
        self.faults["full disk"] += 1
        await self.time_the_recovery()

    async def restart_postgres(self):
        await asyncio.to_thread(self.postgres.crash)
        await asyncio.to_thread(self.postgres.start)
        self.faults["postgres"] += 1
        await self.time_the_recovery()

    def view_on(self, server, table, grant):
        headers = {"Authorization": f"Bearer {grant['token']}"}
        return table.http.get(f"{self.servers[server].url}{table.path}/view", headers=headers).json()["view"]

    async def compare_views(self):
        for table, client in self.seats:
            await client.ask({"type": "ping"})
            assert without_drafts(client.view) == without_drafts(table.view(client.grant))
            # Drafts may still be on their way from another server, which a pong does not wait for.
            async with asyncio.timeout(ROUND_SECONDS):
                while client.view != self.view_on(client.server, table, client.grant):
                    await client.ask({"type": "ping"})


def without_drafts(view):
    return {part: value for part, value in view.items() if part not in ("intentions", "forecast", "calls")}
