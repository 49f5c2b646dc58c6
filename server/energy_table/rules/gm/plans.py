"""Saving and deleting prepared encounters, and fitting one for another table."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel

from energy_protocol.commands.plans import DeletePlan, Plan, SavePlan
from energy_protocol.commands.scenery import Whom
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.gm import hazards
from energy_table.rules.model import merging
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import find
from energy_table.rules.model.story import KeptPlan

MAX_PLANS = 200
_Model = TypeVar("_Model", bound=BaseModel)


def save_plan(game: Game, command: SavePlan) -> Result:
    content = _keyed(command.content, lambda _: game.new_id())
    if command.plan is not None:
        present = find(game.state.plans, command.plan, "plan").content
        if command.base is not None:
            # Release 0.1.0 stored no keys, so editors know such an item by its position.
            base, mine, present = (_keyed(each, str) for each in (command.base, command.content, present))
            content = merging.merged_model(base, mine, present, command.content.model_fields_set)
    elif len(game.state.plans) >= MAX_PLANS:
        raise Refused(Reason.TOO_MANY, limit=MAX_PLANS, what="plan")
    for part in content.cast:
        if find(game.state.characters, part.character, "character").kind != "npc":
            raise Refused(Reason.NO_SUCH, what="character")
    consequences = (each.consequence for each in content.objectives if each.consequence)
    for hazard in (*(each.attack for each in consequences), *(cue.attack for cue in content.cues)):
        if hazard:
            hazards.require_known_effect(game.settings, hazard)
    plan = KeptPlan(command.plan or game.new_id(), content)
    game.put(plan)
    return {"plan": plan.id}


def delete_plan(game: Game, command: DeletePlan) -> None:
    game.remove(find(game.state.plans, command.plan, "plan"))


def for_any_party(plan: Plan) -> Plan:
    """Another table has other heroes, so whatever names one of them names the heroes as a group instead."""
    cues, objectives = (tuple(map(_with_no_hero_named, items)) for items in (plan.cues, plan.objectives))
    return plan.model_copy(update={"cues": cues, "objectives": objectives})


def _with_no_hero_named(model: _Model) -> _Model:
    if isinstance(model, Whom) and model.heroes:
        return model.model_copy(update={"heroes": (), "crowd": model.crowd or "heroes"})
    inner = {name: _with_no_hero_named(value) for name, value in model if isinstance(value, BaseModel)}
    return model.model_copy(update=inner)


def _keyed(plan: Plan, key_at: Callable[[int], str]) -> Plan:
    """Gives a key to each item that has none, or that has the key of an earlier one."""
    lists = {}
    for name in {"cast", "terrain", "objectives", "strokes", "fog", "extras", "cues"} & plan.model_fields_set:
        items = {}
        for position, item in enumerate(getattr(plan, name)):
            key = item.key if item.key and item.key not in items else key_at(position)
            while key in items:
                key += "+"
            items[key] = item.model_copy(update={"key": key})
        lists[name] = tuple(items.values())
    return plan.model_copy(update=lists)
