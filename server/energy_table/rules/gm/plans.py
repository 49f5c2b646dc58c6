"""Saving and deleting prepared encounters, and fitting one for another table."""

from collections.abc import Callable

from pydantic import BaseModel

from energy_protocol.commands.plans import DeletePlan, Plan, SavePlan
from energy_protocol.commands.scenery import Hazard, Whom
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Settings
from energy_table.rules.gm import hazards
from energy_table.rules.model import merging
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import find
from energy_table.rules.model.story import KeptPlan

MAX_PLANS = 200


def save_plan(game: Game, command: SavePlan) -> Result:
    """An effect that the plan already has is not checked again, since its condition may have been deleted."""
    content, kept_effects = _keyed(command.content, lambda _: game.new_id()), set[str]()
    if command.plan is not None:
        present = find(game.state.plans, command.plan, "plan").content
        kept_effects = {each.effect for each in hazards_of(present)}
        if command.base is not None:
            # Release 0.1.0 stored no keys, so editors know such an item by its position.
            base, mine, present = (_keyed(each, str) for each in (command.base, command.content, present))
            content = merging.merged_model(base, mine, present, command.content.model_fields_set)
    elif len(game.state.plans) >= MAX_PLANS:
        raise Refused(Reason.TOO_MANY, limit=MAX_PLANS, what="plan")
    for part in content.cast:
        if find(game.state.characters, part.character, "character").kind != "npc":
            raise Refused(Reason.NO_SUCH, what="character")
    for hazard in hazards_of(content):
        if hazard.effect not in kept_effects:
            hazards.require_known_effect(game.settings, hazard)
    plan = KeptPlan(command.plan or game.new_id(), content)
    game.put(plan)
    return {"plan": plan.id}


def delete_plan(game: Game, command: DeletePlan) -> None:
    game.remove(find(game.state.plans, command.plan, "plan"))


def hazards_of(plan: Plan) -> list[Hazard]:
    consequences = (each.consequence for each in plan.objectives if each.consequence)
    attacks = (*(each.attack for each in consequences), *(cue.attack for cue in plan.cues))
    return [each for each in attacks if each]


def for_any_party(plan: Plan) -> Plan:
    """Another table has other heroes, so whatever names one of them names the heroes as a crowd instead."""
    return _with_each_whom(plan, _with_no_hero_named)


def _with_no_hero_named(whom: Whom) -> Whom:
    return whom.model_copy(update={"heroes": (), "crowd": whom.crowd or "heroes"}) if whom.heroes else whom


def as_it_would_strike(settings: Settings, plan: Plan) -> Plan:
    """No attack names a condition that the table has deleted."""

    def known(whom: Whom) -> Whom:
        return (
            whom.model_copy(update={"effect": hazards.effect_of(settings, whom)}) if isinstance(whom, Hazard) else whom
        )

    return _with_each_whom(plan, known)


def _with_each_whom(plan: Plan, change: Callable[[Whom], Whom]) -> Plan:
    def changed(model: BaseModel) -> BaseModel:
        if isinstance(model, Whom):
            return change(model)
        return model.model_copy(update={name: changed(each) for name, each in model if isinstance(each, BaseModel)})

    cues, objectives = (tuple(map(changed, items)) for items in (plan.cues, plan.objectives))
    return plan.model_copy(update={"cues": cues, "objectives": objectives})


def _keyed(plan: Plan, key_at: Callable[[int], str]) -> Plan:
    """Gives a key to each item that has none, or that has the key of an earlier one."""
    lists = {}
    for name in merging.KNOWN_BY.keys() & plan.model_fields_set:
        items = {}
        for position, item in enumerate(getattr(plan, name)):
            key = item.key if item.key and item.key not in items else key_at(position)
            while key in items:
                key += "+"
            items[key] = item.model_copy(update={"key": key})
        lists[name] = tuple(items.values())
    return plan.model_copy(update=lists)
