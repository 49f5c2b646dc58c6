"""`legal_moves` lists commands that the rules accept. It tries each one, so it cannot disagree with them."""

from collections.abc import Iterator
from itertools import chain, product
from typing import TypeVar, get_args

from energy_protocol.commands import actions
from energy_protocol.commands.answers import Defend, ExtendDefence, Interpose, Interrupt, Pass, Sustain, TakePower
from energy_protocol.commands.base import ActorCommand
from energy_protocol.sheet import Category
from energy_table.rules.actions import (
    table,
)
from energy_table.rules.actions.rule import (
    Fields,
)
from energy_table.rules.actions.verbs import extend_defence as extension
from energy_table.rules.mechanics import (
    effects,
    powers,
    theft,
    turns,
)
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import (
    Action,
    Theft,
    Turn,
)
from energy_table.rules.model.state import State
from energy_table.rules.table import permissions
from energy_table.rules.timing import reactions
from energy_table.rules.trying import amounts_of, drafts, refusal_of, surroundings

_Command = TypeVar("_Command", bound=ActorCommand)


def legal_moves(state: State, seat: Seat, actor_id: str) -> Iterator[ActorCommand]:
    """Yields, lazily, what this seat can send for one combatant: each candidate of each verb, at each amount.

    Places, names and groups of targets are endless, so of those it yields only the few that a verb's row proposes.
    """
    if not permissions.sees(state, seat, actor_id):
        return
    for draft in chain(_answers(state, seat, actor_id), _turn_moves(state, actor_id), _actions(state, seat, actor_id)):
        yield from at_each_amount(state, seat, draft)


def at_each_amount(state: State, seat: Seat, draft: _Command) -> Iterator[_Command]:
    for command in amounts_of(state, draft):
        refusal = refusal_of(state, seat, command)
        if refusal is None:
            yield command
        elif refusal["code"] != "not_enough_energy":
            return


def _actions(state: State, seat: Seat, actor_id: str) -> Iterator[ActorCommand]:
    if (payer := table.acting_now(state).get(actor_id)) is None:
        return
    ways = {
        (way.rule.verb, way.power and way.power.id): way
        for way in table.ways(state, actor_id, payer)
        if not way.refusal
    }
    for rule, power, _ in ways.values():
        around = surroundings(state, seat, state.combatants[actor_id], power)
        yield from drafts(rule, around, payer=None if payer == actor_id else payer)


def _turn_moves(state: State, actor_id: str) -> Iterator[ActorCommand]:
    actor, turn = state.combatants[actor_id], state.top
    yield Interrupt(type="interrupt", actor=actor_id)
    yield actions.SecondWind(type="second_wind", actor=actor_id)
    if isinstance(turn, Turn) and state.combatants[actor.leader] in turns.who_may_go_first(state, turn):
        yield actions.TakeTurn(type="take_turn", actor=actor_id)
        return
    yield actions.Wait(type="wait", actor=actor_id)
    yield actions.EndTurn(type="end_turn", actor=actor_id)
    yield actions.Dismiss(type="dismiss", actor=actor_id)
    for effect in effects.held_by(state, actor):
        if state.combatants[effect.target].visibility != "hidden" or not state.player_of(actor):
            yield actions.Release(type="release", actor=actor_id, effect=effect.id)
    for power_id in dict.fromkeys(power.id for power in powers.usable(state, actor)):
        for category in get_args(Category):
            yield actions.Stunt(type="stunt", actor=actor_id, power=power_id, category=category)


def _answers(state: State, seat: Seat, actor_id: str) -> Iterator[ActorCommand]:
    actor, top = state.combatants[actor_id], state.top
    for prompt in (each for each in state.asking.prompts if each.actor == actor_id):
        base: Fields = {"actor": actor_id, "prompt": prompt.id}
        yield Pass(type="pass", **base)
        yield Sustain(type="sustain", tokens=0, **base)
        if isinstance(top, Theft):
            yield from (
                TakePower(type="take_power", power=each.id, **base) for each in theft.stealable(state, top.victim)
            )
        if not isinstance(top, Action):
            continue
        exposed = (each.id for each in reactions.Window(state, top).exposed)
        targets = [id_ for id_ in exposed if permissions.sees(state, seat, id_)]
        # A defence uses the best opposing power by itself, so only reinforced support is worth naming.
        supports = [each.id for each in powers.usable(state, actor) if each.category == "sup" and each.modifier > 0]
        for power_id, determination in product((None, *supports), (False,) if actor.determined else (False, True)):
            defence_fields: Fields = {"tokens": 0, "power": power_id, "determination": determination, **base}
            yield Defend(type="defend", **defence_fields)
            yield from (Interpose(type="interpose", target=id_, **defence_fields) for id_ in targets)
        for power in filter(extension.fits, powers.usable(state, actor)):
            for id_ in targets:
                yield ExtendDefence(type="extend_defence", tokens=0, power=power.id, allies=(id_,), **base)
