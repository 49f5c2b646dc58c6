"""A tiny fight, played through the engine with names in place of ids."""

import json
from itertools import count

from energy_protocol.refusals import Refused
from energy_protocol.settings import Settings
from energy_table.api.requests import COMMAND, read
from energy_table.rules import engine
from energy_table.rules.model.seats import Table
from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.tables import automatic
from energy_table.views.events import for_players
from energy_table.views.previews import preview
from energy_table.views.table import Views
from tests.sheets import sheet

NAMING = {"actor", "target", "combatant", "combatants", "targets", "allies", "also", "carry", "inside", "wounded"}
NAMING |= {"engaged_by", "payer", "joined_by"}
ANSWERS = {"take_power", "defend", "interpose", "pass", "sustain"}


def new_table(name, settings):
    return seats.with_gm(State(Table(name, settings)), "gm", "key", "invite")


def hero(*stats, at=None, **powers):
    return {"stats": stats, "powers": powers, "hero": True, "entrance": {"at": at}}


def npc(*stats, at=None, seen="revealed", **powers):
    return {"stats": stats, "powers": powers, "hero": False, "entrance": {"at": at, "visibility": seen}}


class Fight:
    """Every command comes from the GM unless `by="player"`, who holds all the heroes."""

    def __init__(self, settings=None, **cast):
        self.now, self.serial, self.events, self.ids, self.characters = 1000.0, count(), [], {}, {}
        self.state = new_table(
            "Test",
            Settings(**{"reaction_grace_seconds": 0} | (settings or {})),
        )
        self.run(None, seats.SitDown(seat="player", name="Player", key="p"))
        for name, entry in cast.items():
            made = sheet(name, entry["stats"], entry["powers"], **entry.get("sheet", {}))
            seat = "player" if entry["hero"] else None
            self.characters[name] = self.do("add_character", sheet=made, seat=seat)["character"]
        self.cast = cast
        self.start()

    def start(self):
        entrances = [{"character": self.characters[name]} | entry["entrance"] for name, entry in self.cast.items()]
        self.ids = dict(zip(self.cast, self.do("start_encounter", combatants=entrances)["combatants"], strict=True))

    def run(self, seat, command):
        try:
            outcome = engine.apply(
                self.state, self.state.seats.get(seat), command, self.now, lambda: f"id{next(self.serial)}"
            )
        except Refused as refused:
            return refused.refusal
        self.told_gm = outcome.events
        self.told_players = for_players(outcome.events, self.state, outcome.state)
        self.state, self.events = outcome.state, outcome.events
        return outcome

    def send(self, verb, actor=None, /, *, by="gm", **fields):
        return self.run(by, self.command(verb, actor, **fields))

    def preview(self, verb, actor, /, *, by="player", **fields):
        return preview(self.state, self.state.seats[by], self.command(verb, actor, **fields), self.view(by))

    def command(self, verb, actor=None, /, *, answering=False, **fields):
        if verb in ANSWERS or answering:
            fields.setdefault("prompt", self.prompt(actor)["id"])
        fields |= {"actor": actor} if actor else {}
        for key in fields.keys() & NAMING:
            value = fields[key]
            fields[key] = (
                self.ids[value] if isinstance(value, str) else [self.ids[v] if isinstance(v, str) else v for v in value]
            )
        if "characters" in fields:
            fields["characters"] = [self.characters.get(name, name) for name in fields["characters"]]
        if "character" in fields:
            fields["character"] = self.characters[fields["character"]]
        return read(COMMAND, json.dumps({"type": verb} | fields))

    def do(self, *arguments, **fields):
        outcome = self.send(*arguments, **fields)
        assert isinstance(outcome, engine.Outcome), outcome
        return outcome.result

    def refusal(self, *arguments, **fields):
        outcome = self.send(*arguments, **fields)
        assert not isinstance(outcome, engine.Outcome), "it was accepted"
        return outcome["code"]

    def hit(self, actor, target, power, tokens, **fields):
        """An attack that nobody answers."""
        self.do("attack", actor, target=target, power=power, tokens=tokens, **fields)
        self.all_pass()

    def duplicate(self, actor, power, tokens, name):
        self.ids[name] = self.do("duplicate", actor, power=power, tokens=tokens)["combatant"]

    def all_pass(self):
        while asked := self.asked("defend"):
            self.do("pass", asked[0])

    def next_round(self):
        number = self.fight["round"]
        while self.fight["round"] == number:
            self.do("end_turn", self.active)

    def wait(self, seconds):
        """Lets the clock run, and the server do what falls due."""
        self.now += seconds
        while (due := automatic.next_due(self.state, Views(self.state))) and due.at <= self.now:
            assert isinstance(self.run(None, due.command()), engine.Outcome)

    def view(self, seat="gm"):
        return Views(self.state).of(seat)

    @property
    def fight(self):
        return self.view()["encounter"]

    @property
    def active(self):
        return self.name(self.fight["active"])

    def present(self, name):
        return self.ids[name] in self.fight["combatants"]

    def offer(self, name, seat="player"):
        return self.view(seat)["offers"].get(self.ids[name])

    @property
    def loss(self):
        """Why the last command lost an action, as the players are told."""
        (cause,) = (event["cause"] for event in self.told_players if event["type"] == "action_lost")
        return cause

    def name(self, id_):
        return next((name for name, known in self.ids.items() if known == id_), None)

    def asked(self, kind):
        return [self.name(prompt["actor"]) for prompt in self.view()["prompts"] if prompt["kind"] == kind]

    def prompt(self, name):
        return next(prompt for prompt in self.view()["prompts"] if prompt["actor"] == self.ids[name])

    def __call__(self, name, *facts):
        known = self.view()["characters"][self.characters[name]] if name in self.characters else {}
        known = known | (self.fight["combatants"][self.ids[name]] if self.fight else {})
        found = tuple(known.get(fact) for fact in facts)
        return found if len(found) > 1 else found[0]
