"""A table with hidden NPCs sends a player the same as one without them, until one of them acts."""

import json
import re
from collections import Counter

from pydantic_core import to_json

from energy_protocol.commands import PricedCommand
from energy_protocol.commands.actions import AreaAttack
from energy_table.api.requests import COMMAND, read
from energy_table.rules import engine, flow
from energy_table.rules.mechanics import presence
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, LastCall, Turn
from energy_table.views import patch
from energy_table.views.previews import preview
from energy_table.views.table import Views
from tests.properties.drafting import Drafter, compare_planning
from tests.properties.fights import FIGHTS, STEPS, moments
from tests.properties.simulation import PLAYERS
from tests.properties.test_secrets import outcome_of, sent


def hidden_in(state):
    return {id_ for id_, each in state.combatants.items() if each.visibility == "hidden"}


def takes_part(state, hidden):
    """Its turn is a pause for the GM, and what it does to those who are seen shows. Neither can be avoided."""
    for frame in state.fight.stack:
        if isinstance(frame, Turn | Action) and {frame.actor, getattr(frame, "payer", None)} & hidden:
            return True
        if isinstance(frame, Action) and set(frame.deed.targets) & hidden and not getattr(frame.deed, "over_area", 0):
            return True
        if isinstance(frame, Action) and any(each.actor in hidden and each.protects for each in frame.answers):
            return True
    acts_on_others = any(e.owner in hidden and (e.target not in hidden or e.terrain) for e in state.effects.values())
    ties = (
        (each.id in hidden and (each.covers or each.unseen))
        or (each.id not in hidden and set(each.engaged_by) & hidden)
        or (each.copy and (each.id in hidden) != (each.leader in hidden))
        for each in state.combatants.values()
    )
    waits_for_all = state.table.settings.reaction_grace_seconds is None or not isinstance(state.top, Action)
    is_asked = any(each.actor in hidden for each in state.asking.prompts) and waits_for_all
    is_asked |= not hidden.isdisjoint(state.asking.holding)
    # Whoever sustains an effect on someone hidden is asked in upkeep, which is a pause too.
    sustained = (state.effects.get(prompt.subject) for prompt in state.asking.prompts)
    is_asked |= any(effect and effect.target in hidden for effect in sustained)
    return acts_on_others or any(ties) or is_asked or isinstance(state.top, LastCall)


def without(state, hidden):
    game = Game.scratch(state)
    for id_ in hidden:
        presence.leave(game, id_)
    flow.ask_again(game)
    return game.state


def without_new_ids(told):
    """Real ids are random. Here they count, and a hidden NPC's prompts use some up."""
    return json.loads(re.sub(r'"new\d+"', '"new"', to_json(told).decode()))


def area_over_someone_hidden(state, player):
    """A random area seldom falls on someone hidden, so in a player's turn one is aimed there."""
    actor = state.combatants[state.top.actor] if isinstance(state.top, Turn) else None
    places = [each.at for each in state.by_arrival() if each.visibility == "hidden" and each.at]
    if not (actor and places and state.player_of(actor) == player):
        return None
    return AreaAttack(type="area_attack", actor=actor.id, tokens=min(2, actor.reserve), centre=places[0], diameter=6)


def compare(state, twin, player, command, counted):
    hidden = hidden_in(state)
    if isinstance(command, PricedCommand):
        prices = [preview(each, each.seats[player], command, Views(each).of(player)) for each in (state, twin)]
        assert prices[0] == prices[1]
    real, other = outcome_of(state, player, command), outcome_of(twin, player, command)
    if not isinstance(real, engine.Outcome) or not isinstance(other, engine.Outcome):
        assert real == other
    elif any(event["type"] == "wall_met" for event in real.events):
        counted["met a wall"] += 1  # This is how a player is meant to find one under fog.
    elif hidden_in(real.state) == hidden and not takes_part(real.state, hidden):
        assert without_new_ids(sent(player, state, real)) == without_new_ids(sent(player, twin, other))
        counted["compared"] += 1
        caught = (who["id"] for event in real.events for who in event.get("targets", ()))
        counted["caught in an area"] += bool(hidden.intersection(caught))


async def test_nothing_that_a_player_is_sent_depends_on_who_is_hidden(store):
    counted, drafter = Counter(), Drafter(0, every=6)
    async for rng, simulation, move in moments(store, ["hidden", "hidden", "masked", "revealed"]):
        before, called = simulation.table.state, await drafter.call(simulation)
        if called and hidden_in(before) and not takes_part(before, hidden_in(before)):
            compare(before, without(before, hidden_in(before)), *called, counted)
        state, player = simulation.table.state, move.seat if move.seat in PLAYERS else rng.choice(PLAYERS)
        command, hidden = read(COMMAND, json.dumps(move.command)), hidden_in(simulation.table.state)
        drafted = hidden and await drafter.before(simulation, move)
        if not hidden or takes_part(state, hidden):
            counted["nobody is hidden" if not hidden else "one takes part"] += 1
            continue
        twin = without(state, hidden)
        real, other = Views(state), Views(twin)
        assert patch.between(other.of(player), real.of(player)) == []
        assert real.prices_for(player) == other.prices_for(player)
        if drafted:
            compare_planning(drafted[0] if drafted[0] in PLAYERS else player, simulation.table, twin, drafted, counted)
        if move.seat == player:
            compare(state, twin, player, command, counted)
        if area := area_over_someone_hidden(state, player):
            compare(state, twin, player, area, counted)
    print(counted)
    assert counted["compared"] >= FIGHTS * STEPS / 20, counted
    assert counted["caught in an area"] >= FIGHTS / 6, counted
    assert min(counted["forecasts of a blow"], counted["previews in a draft"]) >= FIGHTS / 6, counted
