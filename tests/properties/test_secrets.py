"""The secrecy twin: a table that differs only in its secrets sends a player exactly the same.

The twin is made afresh before each command, from whatever is a secret both before and after it. So a reveal or a mind
control does not end the comparison: it only leaves less to disguise.
"""

import json
from collections import Counter
from itertools import count

from energy_protocol.commands import PricedCommand
from energy_protocol.face import Face
from energy_protocol.refusals import Refused
from energy_protocol.sheet import Power
from energy_table.api.requests import COMMAND, read
from energy_table.rules import engine
from energy_table.rules.mechanics import control
from energy_table.rules.model.pieces import Effect
from energy_table.rules.model.stack import Theft, Turn
from energy_table.tables import automatic
from energy_table.values import replace
from energy_table.views.events import for_players
from energy_table.views.previews import preview
from energy_table.views.table import Views
from tests.properties.choosing import random_face
from tests.properties.drafting import Drafter, compare_planning
from tests.properties.fights import FIGHTS, STEPS, moments
from tests.properties.simulation import PLAYERS

SIGHT = ["hidden", "masked", "energy", "revealed"]
ANOTHER_FACE = Face(**random_face("Another"))
UNUSED_POWER = Power(id="secret", name="Secret", category="mov")


def sight(states, combatants):
    """Returns the most that any of these combatants shows in any of these states."""
    levels = (state.combatants[id_].visibility for state in states for id_ in combatants if id_ in state.combatants)
    return max(map(SIGHT.index, levels), default=0)


def shows_its_powers(state, player, character):
    """A controller and a thief are told the victim's powers."""
    its_own = [each for each in state.combatants.values() if each.character == character.id]
    is_robbed = any(isinstance(frame, Theft) for frame in state.encounter.stack) if state.encounter else False
    mine = [id_ for id_, each in state.combatants.items() if state.player_of(each) == player]
    is_played = any(control.controls(state, id_, victim) for id_ in mine for victim in its_own)
    return state.characters[character.id].sheet_open or is_robbed or is_played


def disguised(player, *states):
    """Returns the first state with another value for all that is a secret from this player in each of the states."""
    state, characters, combatants = states[0], {}, {}
    for character in state.characters.values():
        if character.kind != "npc" or any(each.characters[character.id].lent_to for each in states):
            continue
        its_own = {id_ for each in states for id_, c in each.combatants.items() if c.character == character.id}
        level, sheet = sight(states, its_own), character.sheet
        changes = {"rank": sheet.rank + 1}
        if not any(shows_its_powers(each, player, character) for each in states):
            changes["powers"] = (*sheet.powers, UNUSED_POWER)
        if level < SIGHT.index("revealed"):
            changes["vigour"] = sheet.vigour + 2
        if level < SIGHT.index("energy"):
            changes["recovery"] = sheet.recovery + 2
        if not level and not any(each.challenges for each in states):
            changes |= {"name": "Another", "face": ANOTHER_FACE}
        characters[character.id] = replace(character, sheet=sheet.model_copy(update=changes), notes="Its weakness")
        for each in (state.combatants[id_] for id_ in its_own if id_ in state.combatants):
            level = sight(states, [each.id])
            vigour = each.vigour + (level < SIGHT.index("revealed") and not each.out)
            combatants[each.id] = replace(each, vigour=vigour, reserve=each.reserve + (level < SIGHT.index("energy")))
    return replace(state, characters=state.characters | characters, combatants=state.combatants | combatants)


def outcome_of(state, seat, command, now=5000):
    try:
        return engine.apply(state, state.seats.get(seat), command, now, map("new{}".format, count()).__next__)
    except Refused as refused:
        return refused.refusal


def in_the_open(outcome):
    """A secret may decide who is hit, who falls and which power is taken. Those are the game, and not a leak."""
    blows = [
        (event["subject"]["id"], event["outcome"]) for event in outcome.events if event["type"] == "attack_resolved"
    ]
    fallen = sorted(id_ for id_, each in outcome.state.combatants.items() if each.out)
    return (
        blows,
        fallen,
        sorted(outcome.state.combatants),
        sorted(str(e.withholds) for e in outcome.state.effects.values()),
    )


def sent(player, before, outcome):
    return for_players(outcome.events, before, outcome.state), Views(outcome.state).of(player)


def compare(player, state, seat, command):
    """Returns what became of this step: it was compared, or else why it could not be."""
    real = outcome_of(state, seat, command)
    is_accepted = isinstance(real, engine.Outcome)
    twin = disguised(player, state, real.state) if is_accepted else disguised(player, state)
    other = outcome_of(twin, seat, command)
    if seat == player and isinstance(command, PricedCommand):
        prices = [
            preview(each, each.seats[seat], command, Views(each).of(seat)) for each in (state, disguised(player, state))
        ]
        assert prices[0] == prices[1]
    if not is_accepted or not isinstance(other, engine.Outcome):
        assert seat != player or real == other
        return "refused" if real == other else "the GM's own refusal differs"
    if in_the_open(real) != in_the_open(other):
        return "a secret decided it"
    assert sent(player, state, real) == sent(player, twin, other)
    assert seat != player or real.result == other.result
    return "compared"


def with_a_foe_controlled(state, player):
    """Random play seldom wins a mind, so in a turn of the player's hero it is given one, where there is one."""
    hero = state.combatants[state.top.actor] if isinstance(state.top, Turn) else None
    foes = [each for each in state.by_arrival() if each.visibility == "masked" and not state.is_extra(each)]
    if not (hero and foes and state.is_hero(hero) and state.player_of(hero) == player):
        return state
    effect = Effect(id="control", kind="controlled", target=foes[0].id, owner=hero.id, hostile=True)
    return replace(state, effects={**state.effects, effect.id: effect})


async def test_changing_only_secrets_changes_nothing_that_a_player_is_sent(store):
    steps, drafter = Counter(), Drafter(0, every=10)
    async for rng, simulation, move in moments(store, ["hidden", "masked", "masked", "energy", "revealed"]):
        before, called = simulation.table.state, await drafter.call(simulation)
        if called:
            steps[f"a call: {compare(called[0], before, *called)}"] += 1
        state, player = simulation.table.state, move.seat if move.seat in PLAYERS else rng.choice(PLAYERS)
        view = simulation.table.views.of(player)
        assert Views(disguised(player, state)).of(player) == view
        if drafted := await drafter.before(simulation, move):
            reader = drafted[0] if drafted[0] in PLAYERS else player
            compare_planning(reader, simulation.table, disguised(reader, state), drafted, steps)
        if (controlling := with_a_foe_controlled(state, player)) is not state:
            view = Views(controlling).of(player)
            assert Views(disguised(player, controlling)).of(player) == view
        steps["under the player's control"] += any("payer" in offer for offer in view["offers"].values())
        if move.command["type"] == "undo":  # An undo reads the stored commits, and has its own walk of secrets.
            continue
        fate = compare(player, state, move.seat, read(COMMAND, json.dumps(move.command)))
        steps[fate] += 1
        steps["reveals"] += fate == "compared" and move.command["type"] in ("reveal", "open_sheet")
        if due := automatic.next_due(state, simulation.table.views):
            steps[compare(player, state, None, due.command())] += 1
    print(steps)
    assert steps["compared"] >= 0.7 * FIGHTS * STEPS, steps
    assert steps["a secret decided it"] + steps["the GM's own refusal differs"] <= 0.05 * FIGHTS * STEPS, steps
    assert min(steps["reveals"], steps["under the player's control"]) >= FIGHTS / 3, steps
    assert min(steps["forecasts of a blow"], steps["previews in a draft"], steps["calls to accept"]) >= FIGHTS / 3, (
        steps
    )
