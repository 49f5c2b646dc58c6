"""A live table on a real database, with a clock and ids that the test controls."""

import json
from itertools import count

from energy_protocol.settings import Settings
from energy_table.api.requests import COMMAND, read
from energy_table.rules.table import seats
from energy_table.storage.campaign_file import Campaign
from energy_table.tables import credentials
from energy_table.tables.listeners import Listener
from energy_table.tables.live import LiveTable, Sources
from tests.following import followed
from tests.rules.staging import new_table

GM, PLAYERS = "gm", ("one", "two")


class StillTable(LiveTable):
    def set_timer(self):
        """Time passes only when the test says so."""


class Client:
    def __init__(self):
        self.heard, self.view = [], None

    def write(self, text):
        self.heard.append(text.decode())
        frame = json.loads(text)
        assert frame["type"] != "update" or frame["patch"] or frame["events"]
        self.view = followed(self.view, frame)


class Simulation:
    @classmethod
    async def open(cls, store, grace=0):
        self = cls()
        self.now, self.step, self.serial, self.store = 1000.0, 0, count(), store
        table_id = credentials.new_id()
        await store.tables.create(
            table_id, Campaign(new_table("Test", Settings(reaction_grace_seconds=grace)), [], {}), 0
        )
        sources = Sources(lambda: self.now, lambda: f"id{self.step}x{next(self.serial)}")
        self.table = StillTable(table_id, await store.load(table_id), store, sources)
        for name in PLAYERS:
            await self.table.submit(None, seats.SitDown(seat=name, name=name, key=name))
        self.clients = {seat: Client() for seat in (GM, *PLAYERS)}
        for seat, client in self.clients.items():
            self.table.listeners.add(Listener(client, seat), self.table.views, self.now)
        return self

    def _next_step(self):
        self.step, self.serial = self.step + 1, count()

    async def send(self, seat, command):
        self._next_step()
        return await self.table.submit(seat, read(COMMAND, json.dumps({"id": f"c{self.step}"} | command)))

    async def do(self, kind, seat=GM, /, **fields):
        answer = await self.send(seat, {"type": kind} | fields)
        assert answer["type"] == "accepted", answer
        return answer["result"]

    async def wait(self, seconds):
        self.now += seconds
        while (due := self.table.next_due()) and due.at <= self.now:
            self._next_step()
            assert await self.table.do_what_is_due()
