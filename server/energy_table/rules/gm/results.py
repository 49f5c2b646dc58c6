"""What became of a fight's objectives and bystanders."""

from energy_protocol.scenery import ObjectiveResult, RescueResult
from energy_table.rules.model.pieces import Objective
from energy_table.rules.model.state import State


def of_objectives(state: State, *, secret: bool) -> list[ObjectiveResult]:
    return [_of_objective(each) for each in state.objectives.values() if each.terms.secret == secret]


def _of_objective(objective: Objective) -> ObjectiveResult:
    result: ObjectiveResult = {"name": objective.name, "progress": objective.progress, "needed": objective.needed}
    if objective.missed:
        result["missed"] = True
    return result


def of_rescues(state: State) -> list[RescueResult]:
    """Bystanders always count, and objects once rescued, since a broken one is no loss. The hidden are left out."""
    by_name: dict[str, RescueResult] = {}
    people = set()
    for extra in state.by_arrival():
        if state.is_extra(extra) and extra.visibility != "hidden":
            character = state.character_of(extra)
            name = character.public_name
            result = by_name.setdefault(name, {"name": name, "count": 0, "rescued": 0, "fallen": 0})
            result["count"] += 1
            result["rescued"] += extra.rescued
            result["fallen"] += extra.out and not extra.rescued
            if character.kind == "bystander":
                people.add(name)
    return [each for name, each in by_name.items() if name in people or each["rescued"]]
