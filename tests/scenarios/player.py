"""Plays a scenario against a running server, over real sockets, one socket a seat.

A scenario has a `cast` and `steps`. Each hero gets a player's seat; the GM plays the rest.
Everyone not marked `offstage` starts in the encounter. A step is one of:

    COMMAND: {fields}     sent by the actor's seat, with cast names turned into ids and `prompt` filled in
        by: NAME | gm     another sender          refused: CODE   the refusal that must come
        result: {...}     part of the result      as: NAME        names the combatant it creates
        twice: true       sent again with its id  prompt_of: KEY  answers a remembered prompt
    expect: {NAME: {field: value} | absent, round:, phase:, active:, order:, blocking: [NAME]}
        seen_by: NAME     in that player's view, not the GM's
    remember: {KEY: NAME} keeps the id of that combatant's prompt

`pass` is skipped where no prompt is open, since nobody is asked a question that has no real choice.
After every step each seat's patched view must equal a fresh one. No text in `secrets` may ever reach a player.
"""

import json
import uuid
from contextlib import ExitStack
from typing import Any

import httpx
import jsonpatch
from websockets.sync.client import connect

from tests.following import followed
from tests.sheets import sheet

Json = dict[str, Any]
TIMEOUT_S = 10
_HTTP = httpx.Client(trust_env=False, timeout=TIMEOUT_S, limits=httpx.Limits(max_keepalive_connections=0))
STEP_OPTIONS = {"by", "refused", "result", "as", "twice", "prompt_of", "seen_by"}
COMBATANT_FIELDS = {"actor", "target", "payer", "combatant", "combatants", "targets", "allies", "carry", "wounded"}
COMBATANT_FIELDS |= {"inside", "also"}
CHARACTER_FACTS = {"stress", "states", "savings"}
ANSWERS = {"defend", "interpose", "pass", "sustain"}
MAY_ANSWER = {"extend_defence", "interrupt"}


class Mismatch(AssertionError):
    """The server did not do what the scenario says."""


def fetch(url: str, body: Json | None = None, token: str | None = None) -> Json:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = _HTTP.request("GET" if body is None else "POST", url, json=body, headers=headers)
    if not answer.is_success:
        raise Mismatch(f"{url} answered {answer.status_code}: {answer.text[:200]}")
    return answer.json()


def require(what: str, got: Any, wanted: Any) -> None:
    if got != wanted:
        raise Mismatch(f"{what}: got {got!r}, wanted {wanted!r}")


class Seat:
    """One connected browser: its view, and everything it was ever sent."""

    def __init__(self, table_url: str, grant: Json, sockets: ExitStack) -> None:
        self.url, self.id, self.token = table_url, grant["seat"], grant["token"]
        self.view: Json = {}
        self.heard: list[str] = []
        self.socket = sockets.enter_context(connect(f"ws{table_url[4:]}/ws", proxy=None, max_size=None))
        self.socket.send(json.dumps({"type": "hello", "token": self.token}))
        self.read_until("snapshot")

    def read_until(self, *types: str) -> Json:
        while True:
            frame = json.loads(self.socket.recv(TIMEOUT_S))
            self.heard.append(json.dumps(frame, ensure_ascii=False))
            if frame["type"] == "update":
                require("an update holds something", bool(frame["patch"] or frame["events"]), True)
            self.view = followed(self.view, frame, in_place=False)
            if frame["type"] in types:
                return frame

    def send(self, command: Json) -> Json:
        command.setdefault("id", uuid.uuid4().hex)
        self.socket.send(json.dumps(command))
        reply = self.read_until("accepted", "refused")
        require("id of the reply", reply["id"], command["id"])
        return reply

    def do(self, command: Json) -> Json:
        reply = self.send(command)
        if reply["type"] == "refused":
            raise Mismatch(f"{command['type']} was refused: {reply}")
        return reply.get("result") or {}

    def catch_up(self) -> None:
        self.socket.send('{"type": "ping"}')
        self.read_until("pong")
        drift = jsonpatch.make_patch(self.view, fetch(f"{self.url}/view", token=self.token)["view"]).patch
        require("difference between the patched view and a fresh one", drift, [])


class Table:
    """A fresh table with a scenario's cast seated and its encounter started."""

    def __init__(self, server: str, cast: Json, sockets: ExitStack, settings: Json | None = None) -> None:
        grant = fetch(
            f"{server}/api/tables", {"name": "Scenario", "settings": settings or {"reaction_grace_seconds": 0}}
        )
        self.url = f"{server}/api/tables/{grant['table']}"
        self.gm = Seat(self.url, grant, sockets)
        self.players: dict[str, Seat] = {}
        self.characters: dict[str, str] = {}
        self.combatants: dict[str, str] = {}
        self.remembered: dict[str, str] = {}
        for name, entry in cast.items():
            command = {
                "type": "add_character",
                "sheet": sheet(name, entry["stats"], entry.get("powers"), **entry.get("sheet", {})),
            }
            if entry.get("hero"):
                joined = fetch(f"{self.url}/seats", {"invite": grant["invite"], "name": f"{name}'s player"})
                self.players[name] = Seat(self.url, joined, sockets)
                command["seat"] = joined["seat"]
            self.characters[name] = self.gm.do(command)["character"]
        onstage = {name: entry for name, entry in cast.items() if not entry.get("offstage")}
        if onstage:
            entries = [self.entrance(name, entry) for name, entry in onstage.items()]
            ids = self.gm.do({"type": "start_encounter", "combatants": entries})["combatants"]
            self.combatants = dict(zip(onstage, ids, strict=True))
        self.catch_up()

    def entrance(self, name: str, entry: Json) -> Json:
        place = {"at": entry["at"]} if "at" in entry else {}
        shown = {} if entry.get("hero") else {"visibility": entry.get("visibility", "revealed")}
        return {"character": self.characters[name]} | place | shown

    def catch_up(self) -> None:
        for seat in (self.gm, *self.players.values()):
            seat.catch_up()

    def prompt_for(self, name: str) -> str | None:
        seat = self.players.get(name, self.gm)
        own = [prompt for prompt in seat.view["prompts"] if prompt["actor"] == self.combatants[name]]
        return min(own, key=lambda prompt: prompt["kind"] == "assist")["id"] if own else None

    def play(self, step: Json) -> None:
        (verb,) = step.keys() - STEP_OPTIONS
        fields = step[verb] or {}
        if verb == "expect":
            self.check(fields, self.players[step["seen_by"]].view if "seen_by" in step else self.gm.view)
        elif verb == "remember":
            for key, name in fields.items():
                self.remembered[key] = self.prompt_for(name) or ""
                require(f"{name} has a prompt", bool(self.remembered[key]), True)
        else:
            self.command(verb, fields, step)
            self.catch_up()

    def command(self, verb: str, fields: Json, step: Json) -> None:
        command: Json = {"type": verb} | {key: self.resolve(key, value) for key, value in fields.items()}
        if verb in ANSWERS | MAY_ANSWER:
            prompt = self.remembered[step["prompt_of"]] if "prompt_of" in step else self.prompt_for(fields["actor"])
            if prompt:
                command["prompt"] = prompt
            elif verb == "pass" and "refused" not in step:
                return
            elif verb in ANSWERS:
                raise Mismatch(f"no prompt is open for {fields['actor']}")
        own = fields.get("character") if verb in {"challenge", "purchase"} else fields.get("payer", fields.get("actor"))
        seat = self.players.get(step.get("by", own), self.gm)
        if "refused" in step:
            before = self.gm.view
            require("refusal", seat.send(command).get("code"), step["refused"])
            self.gm.catch_up()
            require("what the refused command changed", jsonpatch.make_patch(before, self.gm.view).patch, [])
            return
        result = seat.do(command)
        answered = seat.view
        seat.catch_up()
        require("update that came after `accepted`", jsonpatch.make_patch(answered, seat.view).patch, [])
        if step.get("twice"):
            require("result of the repeat", seat.do(command), result)
        for key, wanted in step.get("result", {}).items():
            require(f"result.{key}", result.get(key), wanted)
        if "as" in step:
            self.combatants[step["as"]] = result["combatant"]

    def resolve(self, key: str, value: Any) -> Any:
        if key == "character":
            return self.characters[value]
        if key in COMBATANT_FIELDS:
            return [self.combatants[name] for name in value] if isinstance(value, list) else self.combatants[value]
        return value

    def check(self, expected: Json, view: Json) -> None:
        names = {combatant: name for name, combatant in self.combatants.items()}
        encounter = view["encounter"]
        for key, wanted in expected.items():
            if key in ("round", "phase"):
                require(key, encounter[key], wanted)
            elif key == "active":
                require(key, names.get(encounter["active"]), wanted)
            elif key == "order":
                require(key, [names[combatant] for combatant in encounter["order"]], wanted)
            elif key == "blocking":
                asked = {names[prompt["actor"]] for prompt in view["prompts"] if prompt["kind"] != "assist"}
                require(key, sorted(asked), sorted(wanted))
            elif wanted == "absent":
                require(f"{key} is in the view", self.combatants[key] in encounter["combatants"], False)
            else:
                for fact, value in wanted.items():
                    if fact in CHARACTER_FACTS:
                        got = view["characters"][self.characters[key]][fact]
                    else:
                        got = encounter["combatants"][self.combatants[key]][fact]
                    unordered = fact in ("conditions", "states")
                    require(f"{key}.{fact}", sorted(got) if unordered else got, sorted(value) if unordered else value)

    def check_secrets(self, secrets: list[str]) -> None:
        ids = [known[name] for known in (self.characters, self.combatants) for name in secrets if name in known]
        secrets = secrets + [form for id_ in ids for form in (f'"{id_}"', f'/{id_}"', f"/{id_}/")]
        for name, seat in self.players.items():
            journal = json.dumps(fetch(f"{self.url}/journal", token=seat.token), ensure_ascii=False)
            heard = "\n".join([*seat.heard, journal])
            require(f"secrets that reached {name}", [secret for secret in secrets if secret in heard], [])


def play(server: str, scenario: Json) -> None:
    with ExitStack() as sockets:
        table = Table(server, scenario["cast"], sockets)
        for number, step in enumerate(scenario["steps"], 1):
            try:
                table.play(step)
            except Mismatch as error:
                error.add_note(f"at step {number}: {step}")
                raise
        table.check_secrets(scenario.get("secrets", []))
