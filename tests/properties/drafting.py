"""Random drafts and calls. They have a generator and ids of their own, so that they shift no seeded fight."""

import json
from collections import Counter
from random import Random
from typing import get_args

import jsonpatch

from energy_protocol.base import CallKind
from energy_protocol.commands import actions
from energy_protocol.commands.teamwork import Call, DraftStep, Intend
from energy_protocol.encoding import to_json
from energy_protocol.refusals import Refused
from energy_protocol.teamwork import Accepting, PlaceInDraft
from energy_table.api.requests import COMMAND, read
from energy_table.rules import trying
from energy_table.rules.actions import table as verbs
from energy_table.rules.mechanics import calls
from energy_table.rules.model import teams
from energy_table.teamwork import pricing
from energy_table.teamwork.accepting import acceptance
from energy_table.teamwork.previews import DraftPreviews
from energy_table.teamwork.table import Teamwork
from energy_table.values import replace
from energy_table.views.table import Views
from tests.properties.fights import game_of
from tests.properties.simulation import GM

STEP_TYPES = get_args(get_args(DraftStep)[0])
LIKELIHOOD = {"attack": 10, "charge": 4, "area_attack": 4, "move": 3, "work_on": 4}


def likelihood(state, step):
    """A forecast has the most to say of damage to a foe whose numbers are shown."""
    target = state.combatants.get(getattr(step, "target", None))
    is_readable = target is not None and target.side != "heroes" and target.visibility != "masked"
    return (30 if getattr(step, "effect", "damage") == "damage" else 1) * (10 if is_readable else 1)


class Drafter:
    """It drafts, or calls, one time in `every`. What it drafts may be impossible, as real steps come to be."""

    def __init__(self, seed, every):
        self.rng, self.every, self.counted = Random(seed), every, Counter()

    async def before(self, simulation, move):
        """Returns the seat and its `intend`, if it sent one. The `move` that is about to be played may be a step."""
        rng, state = self.rng, simulation.table.state
        able = [each for each in state.by_arrival() if state.takes_turns(each)]
        if rng.randrange(self.every) or not able:
            return None
        (actor,) = rng.choices(able, [4 if state.player_of(each) else 1 for each in able])
        seat, steps = state.player_of(actor) or GM, []
        played = read(COMMAND, json.dumps(move.command))
        if isinstance(played, STEP_TYPES) and played.actor == actor.id and move.seat == seat and move.offered:
            steps.append(played)
        known = simulation.table.teamwork.known_to(actor.id)
        for _ in range(rng.choice([0, 1, 2, 2, 3, 4])):
            steps.append(self.step(known, pricing.walked(known, actor.id, steps)[0].state, actor.id))
        choosing = steps.pop() if steps and rng.random() < 0.2 else None
        fields = {"commands": tuple(steps), "choosing": choosing, "private": rng.random() < 0.15}
        command = Intend(type="intend", id=f"d{self.counted.total()}", actor=actor.id, **fields)
        answer = await simulation.table.submit(seat, read(COMMAND, command.model_dump_json(exclude_unset=True)))
        assert answer.get("code") != "unavailable", command
        assert simulation.table.state is state
        self.counted[answer["type"]] += 1
        return seat, command

    async def call(self, simulation):
        """Only a promise of cover can change what follows, since the table then waits for whoever made it."""
        rng, state = self.rng, simulation.table.state
        heroes = [each for each in state.by_arrival() if state.player_of(each)]
        if rng.randrange(self.every) or not heroes:
            return None
        actor, kind = rng.choice(heroes), rng.choice(get_args(CallKind))
        asking = [each.actor for each in calls.standing(state) if each.kind == "cover_me" and each.actor != actor.id]
        aim = {"target": rng.choice(state.by_arrival()).id}
        if asking and rng.random() < 0.5:
            kind, aim = "promise", {"target": rng.choice(asking)}
        elif kind in ("focus", "waiting") and state.objectives and rng.random() < 0.5:
            aim = {"objective": min(state.objectives)}
        fields = {"kind": kind, "withdraw": rng.random() < 0.1} | ({} if kind == "cover_me" else aim)
        seat = state.player_of(actor)
        command = Call(type="call", id=f"d{self.counted.total()}", actor=actor.id, **fields)
        answer = await simulation.table.submit(seat, command)
        assert answer.get("code") != "unavailable", command
        assert replace(game_of(simulation.table.state), calls={}) == replace(game_of(state), calls={})
        self.counted[f"{kind} {answer['type']}"] += 1
        return seat, command

    def step(self, known, state, actor_id):
        rng = self.rng
        ways = [way for way in verbs.ways(state, actor_id) if not way.refusal] if state.top else []
        if ways and rng.random() < 0.85:
            (way,) = rng.choices(ways, [LIKELIHOOD.get(way.rule.verb, 1) for way in ways])
            around = trying.surroundings(state, known.planner, state.combatants[actor_id], way.power)
            candidates = [each for each in trying.drafts(way.rule, around) if isinstance(each, STEP_TYPES)]
            if candidates:
                (step,) = rng.choices(candidates, [likelihood(state, each) for each in candidates])
                tokens = {"tokens": rng.randint(1, 4)} if isinstance(step, actions.TokenAction) else {}
                return step.model_copy(update=tokens)
        return read(COMMAND, json.dumps({"type": rng.choice(["wait", "take_turn", "end_turn"]), "actor": actor_id}))


def planning_of(player, state, drafts, sent):
    """Returns all that a player learns from these drafts, and from the previews of what it has just `sent`."""
    teamwork, told = Teamwork(state, Views(state), drafts), []
    if sent and sent[0] == player:
        seat, command = state.seats[player], sent[1]
        try:
            teamwork = teamwork.with_draft(command.actor, teamwork.intended(seat, command))
            place = PlaceInDraft(actor=command.actor, before=command.commands[:-1])
            previews = DraftPreviews(teamwork, seat, place)
            priced = (each for each in command.commands[-1:] if isinstance(each, actions.ActionCommand))
            told += [previews.ahead(), *map(previews.price, priced)]
        except Refused as refused:
            told.append(refused.refusal)
    team = teamwork.team_of(player)
    heard = team.get("calls", {}).items()
    asked = [Accepting(call=id_, actor=each) for id_, call in heard for each in call.get("asks", ())]
    accepted = [acceptance(teamwork, state.seats[player], each) for each in asked]
    return json.loads(to_json([team | {"accepted": accepted}, *told]))


def compare_planning(player, table, twin, sent, counted):
    """The twin has none of the GM's drafts for NPCs, which are secrets too."""
    state, drafts = table.state, table.teamwork.intentions
    shared = {id_: each for id_, each in drafts.items() if teams.is_a_players(state, state.combatants[id_])}
    real = planning_of(player, state, drafts, sent)
    other = planning_of(player, twin, shared, sent)
    assert real == other, jsonpatch.make_patch(real, other).patch
    counted["forecasts of a blow"] += any(each["blows"] for each in real[0].get("forecast", {}).get("targets", ()))
    counted["calls to accept"] += bool(real[0]["accepted"])
    counted["previews in a draft"] += len(real) > 2 and bool(real[2]["quotes"])
