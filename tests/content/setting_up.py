"""What the tests of the content share: a table to play it at, and a walk of its texts."""

import json
from itertools import count

from energy_content.models import SheetFoe
from energy_protocol.settings import Settings
from energy_table.api.requests import COMMAND
from energy_table.rules import engine
from energy_table.studies import rehearsal
from tests.rules.staging import new_table

WORDED = {"name", "notes", "text", "blurb", "about", "reminder"}


def as_written(model):
    """Only the fields that the file gives are kept, because the page sends no others."""
    return model.model_dump(mode="json", exclude_unset=True)


class Table:
    """The GM sets this table up with the same commands as the page. A refusal is raised."""

    def __init__(self, content):
        self.content, self.state, self.ids = content, new_table("Test", Settings()), map("id{}".format, count())

    def do(self, verb, **fields):
        return self.apply(COMMAND.validate_json(json.dumps({"type": verb} | fields)), self.state.seats["gm"])

    def apply(self, command, seat=None):
        """With no seat, the command is the server's own."""
        outcome = engine.apply(self.state, seat, command, 0, self.ids.__next__)
        self.state = outcome.state
        return outcome.result

    def add_hero(self, sheet):
        return self.do("add_character", sheet=as_written(sheet), hero=True)["character"]

    def add_foe(self, foe):
        if isinstance(foe, SheetFoe):
            return self.do("add_character", sheet=as_written(foe.sheet))["character"]
        names = {power.id: power.name for power in self.content.quick_npcs.powers}
        emblem = self.content.quick_npcs.emblems[foe.quick.profile]
        return self.do("quick_npc", **as_written(foe.quick), emblem=emblem, power_names=names)["character"]

    def enrol(self, cast):
        characters = {id_: self.add_foe(foe) for id_, foe in cast.items()}
        parts = [as_written(each) | {"character": characters[id_]} for id_ in cast for each in cast[id_].placements]
        return characters, parts

    def winner(self, plan=None):
        return rehearsal.played(rehearsal.staged(self.state, plan), "aggressive", "aggressive")[0]["winner"]


def texts(value, path):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from [(f"{path}.{key}", item)] if key in WORDED else texts(item, f"{path}.{key}")
