"""A table on a running server, driven over HTTP and over a socket."""

import asyncio
import json
import uuid

import httpx
from websockets.exceptions import ConnectionClosed

from tests.following import followed
from tests.process import HANG_SECONDS
from tests.sheets import sheet


class Wire:
    def __init__(self, socket):
        self.socket, self.heard, self.view = socket, [], None

    async def until(self, *kinds):
        while True:
            self.heard.append(await asyncio.wait_for(self.socket.recv(), 30))
            frame = json.loads(self.heard[-1])
            self.view = followed(self.view, frame)
            if frame["type"] in kinds:
                return frame

    async def ask(self, frame, *kinds):
        await self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))
        return await self.until(*kinds or ("accepted", "refused"))

    async def closing_code(self):
        try:
            await self.until()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


class Remote:
    def __init__(self, server, **settings):
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=HANG_SECONDS, verify=False)
        settings = {"reaction_grace_seconds": 0} | settings
        self.seats, self.characters, self.ids = {}, {}, {}
        self.sit_at(
            self.http.post("/api/tables", json={"name": "Pier 9", "settings": settings}).raise_for_status().json()
        )

    def sit_at(self, grant):
        self.gm, self.table, self.path = grant, grant["table"], f"/api/tables/{grant['table']}"
        self.socket_url = f"ws://{self.http.base_url.netloc.decode()}{self.path}/ws"

    def request(self, method, route, seat=None, **options):
        headers = {"Authorization": f"Bearer {(seat or self.gm)['token']}"}
        return self.http.request(method, f"{self.path}/{route}", headers=headers, **options)

    def get(self, route, seat=None):
        return self.request("GET", route, seat).raise_for_status().json()

    def view(self, seat=None):
        return self.get("view", seat)["view"]

    def texts(self, kind, ids, seat=None):
        return self.request("GET", f"texts/{kind}", seat, params={"id": list(ids)}).raise_for_status().json()["texts"]

    def send(self, kind, seat=None, /, **fields):
        return self.request("POST", "commands", seat, json={"id": uuid.uuid4().hex, "type": kind} | fields).json()

    def do(self, kind, seat=None, /, **fields):
        answer = self.send(kind, seat, **fields)
        assert answer["type"] == "accepted", answer
        return answer["result"]

    def join(self, name):
        body = {"invite": self.gm["invite"], "name": name}
        return self.http.post(f"{self.path}/seats", json=body).raise_for_status().json()

    def phrase(self, seat, **how):
        return self.request("POST", "phrase", seat, json=how).raise_for_status().json()["phrase"]

    def hero(self, name, stats, player=None, **powers):
        seat = self.seats[name] = self.join(player or f"{name}'s player")
        self.characters[name] = self.do("add_character", sheet=sheet(name, stats, powers), seat=seat["seat"])[
            "character"
        ]
        return seat

    def npc(self, name, stats, **powers):
        self.characters[name] = self.do("add_character", sheet=sheet(name, stats, powers))["character"]

    def start(self, **entrances):
        """With everyone added so far. An entrance adds fields, such as `at` or `visibility`."""
        cast = [{"character": id_} | entrances.get(name, {}) for name, id_ in self.characters.items()]
        self.ids = dict(zip(self.characters, self.do("start_encounter", combatants=cast)["combatants"], strict=True))

    def combatant(self, name):
        return next(c for c in self.view()["encounter"]["combatants"].values() if c["name"] == name)

    def prompt(self, name):
        return next(prompt["id"] for prompt in self.view()["prompts"] if prompt["actor"] == self.ids[name])
