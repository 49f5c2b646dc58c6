"""A staged fight with drafts. Each hero has a seat of the same name, and "player" is left with nobody."""

import json

from energy_protocol.teamwork import PlaceInDraft
from energy_table.api.requests import COMMAND, read
from energy_table.rules import engine
from energy_table.rules.table import seats
from energy_table.teamwork.previews import DraftPreviews
from energy_table.teamwork.table import Teamwork
from energy_table.values import replace
from energy_table.views.table import Views
from tests.rules.staging import Fight


class TeamFight(Fight):
    """The NPCs' sheets are open, unless `closed` names them."""

    teamwork = None

    def __init__(self, settings=None, closed=(), **cast):
        super().__init__(settings, **cast)
        for name, entry in cast.items():
            if entry["hero"]:
                self.run(None, seats.SitDown(seat=name, name=name, key=name))
            character = self.state.characters[self.characters[name]]
            changed = (
                replace(character, seat=name) if entry["hero"] else replace(character, sheet_open=name not in closed)
            )
            self.state = replace(self.state, characters=self.state.characters | {changed.id: changed})
        self.teamwork = Teamwork(self.state, Views(self.state), {})

    def run(self, seat, command):
        outcome = super().run(seat, command)
        if self.teamwork and isinstance(outcome, engine.Outcome):
            played = command.model_dump(exclude_unset=True) if outcome.undoable else {}
            self.teamwork = self.teamwork.then(self.state, Views(self.state), played)
        return outcome

    def steps(self, actor, steps):
        """Each step is a verb and its fields."""
        return tuple(self.command(verb, fields.get("actor", actor), **_but_actor(fields)) for verb, fields in steps)

    def intend(self, actor, *steps, by=None, choosing=None, **more):
        def plain(some):
            return [each.model_dump(mode="json", exclude_unset=True) for each in self.steps(actor, some)]

        fields = {"commands": plain(steps), "choosing": plain([choosing])[0] if choosing else None, **more}
        command = read(COMMAND, json.dumps({"type": "intend", "actor": self.ids[actor], **fields}))
        intention = self.teamwork.intended(self.state.seats[by or actor], command)
        self.teamwork = self.teamwork.with_draft(command.actor, intention)

    def team(self, seat):
        return self.teamwork.team_of(seat)

    def drafters(self, seat):
        return {self.name(id_) for id_ in self.team(seat)["intentions"]}

    def draft(self, actor, seat=None):
        return self.team(seat or actor)["intentions"][self.ids[actor]]

    def forecast(self, seat="player"):
        return self.team(seat)["forecast"]

    def losses(self, seat="player"):
        return {self.name(each["target"]): each["loss"] for each in self.forecast(seat)["targets"]}

    def unknowns(self, seat="player"):
        return {kind: [*map(self.name, ids)] for kind, ids in self.forecast(seat)["unknowns"].items() if ids}

    def drafting(self, actor, *before, by=None):
        place = PlaceInDraft(actor=self.ids[actor], before=self.steps(actor, before))
        return DraftPreviews(self.teamwork, self.state.seats[by or actor], place)


def _but_actor(fields):
    return {name: value for name, value in fields.items() if name != "actor"}


def attack(target, tokens, power="fist", **more):
    return "attack", {"target": target, "tokens": tokens, "power": power, **more}
