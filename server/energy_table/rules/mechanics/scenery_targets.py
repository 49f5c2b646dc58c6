"""Whom the scenery's attacks, its cues and its rescues concern."""

from energy_protocol.commands.scenery import Crowd, Whom
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.sides import is_hostile
from energy_table.rules.model.state import State


def named(state: State, whom: Whom) -> list[Combatant]:
    return [
        each
        for each in state.by_arrival()
        if each.id in whom.targets
        or each.part in whom.parts
        or (each.character in whom.heroes and each.copy is None and state.is_hero(each))
        or _is_among(state, each, whom.crowd)
    ]


def _is_among(state: State, combatant: Combatant, crowd: Crowd | None) -> bool:
    match crowd:
        case "heroes":
            return combatant.side == "heroes"
        case "foes":
            return is_hostile(combatant.side)
        case "bystanders":
            return state.character_of(combatant).kind == "bystander"
    return crowd == "everyone"
