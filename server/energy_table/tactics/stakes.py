"""What a fight is about besides its fighters: objectives, bystanders, the scenery's attacks and stress.

Each is counted in points of vigour, as the sketch counts.
"""

import math
from collections.abc import Sequence

from energy_protocol.scenery import HazardView
from energy_table.rules.mechanics import conditions, objectives, space
from energy_table.rules.model.pieces import Combatant, Objective
from energy_table.rules.model.state import State
from energy_table.tactics.board import is_fighter, may_stress

WORTH_OF_AN_OBJECTIVE, WORTH_AGAINST_A_DEADLINE = 8, 20
SHARE_FOR_FINISHING = 0.3
SHARE_OF_WORK_TO_COME = 0.6
WORTH_OF_A_BYSTANDER = 5
SHARE_OF_A_HAZARD = 0.7
ROUNDS_IN_A_HAZARD = 2  # It strikes again each round, so staying costs more than its next blow.
WORTH_OF_A_METRE_TO_A_RESCUE = 0.08
PRICE_OF_STRESS, RISE_OF_THAT_PRICE = 2.0, 0.15
WORTH_OF_A_SECOND_WIND = 5


def worth(state: State, side: str, menace: float, hazards: Sequence[HazardView]) -> float:
    """Objectives are the heroes'. `menace` is the share of a bystander's worth that another side gains by its fall."""
    is_heroic, total = side == "heroes", 0.0
    for objective in state.objectives.values():
        total += _progress(objective, 0) if is_heroic else -_progress(objective, _work_to_come(state, objective))
    for each in state.combatants.values():
        if state.is_extra(each):
            is_a_person = state.character_of(each).kind == "bystander"
            total += _of_an_extra(state, each, hazards) * (
                (1 if is_a_person else 0.5) if is_heroic else -menace * is_a_person
            )
        elif each.side != "neutral":
            threat = threat_to(each, hazards) if hazards and not each.out else 0
            total += (
                (_of_stress(state, each) - ROUNDS_IN_A_HAZARD * threat)
                if each.side == side
                else SHARE_OF_A_HAZARD * threat
            )
    return total


def _progress(objective: Objective, more: float) -> float:
    if objective.missed:
        return 0
    done = min(1, (objective.progress + more) / objective.needed)
    whole = WORTH_AGAINST_A_DEADLINE if objective.terms.deadline_round else WORTH_OF_AN_OBJECTIVE
    return whole * (done + SHARE_FOR_FINISHING * (objective.progress >= objective.needed))


def _work_to_come(state: State, objective: Objective) -> float:
    """The other sides count what the heroes who stand by it could still do, and so try to stop them.

    A trial has a hero defend itself, but it may well take the blow to keep its tokens, so its defence counts too.
    """
    if not objective.is_open:
        return 0
    near = (
        each
        for each in state.combatants.values()
        if each.side == "heroes" and is_fighter(state, each) and not objectives.out_of_reach(state, objective, each)
    )
    tokens = (1 + (each.reserve + each.defence) * _can_still_work(state, each) for each in near)
    return SHARE_OF_WORK_TO_COME * min(objective.needed - objective.progress, max(tokens, default=0))


def _can_still_work(state: State, hero: Combatant) -> bool:
    return not hero.acted and conditions.objection(state, hero, "support", "spend") is None


def threat_to(combatant: Combatant, hazards: Sequence[HazardView]) -> int:
    """Returns the strength of the repeating attacks whose areas it stands in."""
    at = combatant.at
    return sum(each["strength"] for each in hazards if at and "area" in each and space.contains(each["area"], at))


def _of_an_extra(state: State, extra: Combatant, hazards: Sequence[HazardView]) -> float:
    if extra.out:
        return 0
    whole = WORTH_OF_A_BYSTANDER + extra.vigour / 2
    if extra.rescued or not extra.at or not threat_to(extra, hazards):
        return whole
    heroes = (each.at for each in state.combatants.values() if each.side == "heroes" and is_fighter(state, each))
    metres = min((math.dist(at, extra.at) for at in heroes if at), default=0)
    return (1 - SHARE_OF_A_HAZARD) * whole - WORTH_OF_A_METRE_TO_A_RESCUE * max(0, metres - space.REACH)


def _of_stress(state: State, fighter: Combatant) -> float:
    """Stress counts against a side, and a second wind that is still to be had counts for it."""
    stress = state.character_of(fighter).stress
    can_get_up = fighter.out and fighter.mended and may_stress(state, fighter)
    return (WORTH_OF_A_SECOND_WIND + fighter.mended if can_get_up else 0) - stress * (
        PRICE_OF_STRESS + RISE_OF_THAT_PRICE * stress
    )
