"""The view of objectives, cues and the attacks that the scenery repeats."""

from energy_protocol.scenery import CueView, HazardView, ObjectiveView
from energy_table.rules.gm import cues
from energy_table.rules.gm.hazards import effect_of, victims
from energy_table.rules.mechanics.objectives import within_its_help
from energy_table.rules.model import sight
from energy_table.rules.model.pieces import Objective
from energy_table.rules.model.state import State
from energy_table.views.viewpoint import Viewpoint


def objectives(state: State, viewpoint: Viewpoint) -> dict[str, ObjectiveView]:
    known = (each for each in state.objectives.values() if viewpoint == "gm" or not each.terms.secret)
    return {each.id: _objective(state, each, viewpoint) for each in known}


def _objective(state: State, objective: Objective, viewpoint: Viewpoint) -> ObjectiveView:
    terms = objective.terms
    view: ObjectiveView = {"name": objective.name, "needed": objective.needed, "progress": objective.progress}
    if terms.at:
        view["at"] = terms.at
    if terms.anywhere:
        view["anywhere"] = True
    if terms.challenge and not objective.unlocked:
        view["challenge"] = terms.challenge
    if terms.power and not objective.unlocked:
        view["power"] = terms.power
    if terms.deadline_round:
        view["deadline_round"] = terms.deadline_round
        if objective.is_open:
            view["rounds_left"] = max(1, terms.deadline_round - state.fight.round + 1)
    if objective.missed:
        view["missed"] = True
        if terms.consequence and terms.consequence.text:
            view["aftermath"] = terms.consequence.text
    if objective.loses_the_fight:
        view["defeat"] = True
    if objective.fogged:
        view["fogged"] = True
    elif terms.secret:
        view["secret"] = True
    if viewpoint == "gm" and terms.consequence:
        view["consequence"] = terms.consequence
    if viewpoint == "gm" and terms.rescues:
        view["rescues"] = terms.rescues
    if objective.is_open and (saves := [each.id for each in within_its_help(state, objective) if not each.rescued]):
        view["saves"] = saves
    return view


def cue_views(state: State) -> list[CueView]:
    views: list[CueView] = []
    for cued in state.fight.cues:
        if not cued.struck_in:
            views.append({"id": cued.id, "content": cued.cue})
            if cued.fired:
                views[-1]["fired"] = True
    return views


def hazards(state: State, viewpoint: Viewpoint) -> list[HazardView]:
    views: list[HazardView] = []
    for cued in sorted(state.fight.cues, key=lambda each: each.id):
        attack = cued.cue.attack
        if attack and cued.struck_in and (viewpoint == "gm" or cues.is_known_to_players(state, cued)):
            effect = effect_of(state.table.settings, attack)
            views.append(
                {
                    "id": cued.id,
                    "name": attack.name,
                    "strength": attack.strength,
                    "nature": attack.nature,
                    "effect": effect,
                }
            )
            if cued.struck_in < state.fight.round:
                views[-1]["due"] = True
            if not attack.area:
                seen = (each for each in victims(state, attack) if viewpoint == "gm" or each.visibility != "hidden")
                views[-1]["targets"] = [each.id for each in seen]
            parts = sight.parts_of(None if viewpoint == "gm" else state.fog_mask, attack.area) if attack.area else ()
            if attack.area and parts == (attack.area,):
                views[-1]["area"] = attack.area
            elif parts:
                views[-1]["in_sight"] = list(parts)
    return views
