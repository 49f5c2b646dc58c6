"""What the scenery is known to have in store for the rest of the round.

Players are shown an attack that repeats, once it has struck. They are shown no cue, and no deadline's consequence.
"""

from energy_protocol.base import Point
from energy_protocol.scenery import HazardView
from energy_protocol.view import EncounterView
from energy_table.rules.mechanics import space


def due_on(fight: EncounterView, hero_id: str) -> list[HazardView]:
    """An area is taken to strike everyone inside. What lies under fog is not shown, and so is left out."""
    at = fight["combatants"][hero_id]["at"]
    return [each for each in _due(fight) if hero_id in each.get("targets", ()) or _is_seen_to_hold(each, at)]


def _is_seen_to_hold(hazard: HazardView, at: Point | None) -> bool:
    if "area" in hazard:
        return not at or space.contains(hazard["area"], at)
    patches = (each for each in hazard.get("in_sight", ()) if isinstance(each, dict))
    return any(not at or space.encloses(each["outlines"], at) for each in patches)


def may_do_more(fight: EncounterView) -> bool:
    """Returns True if the view shows that the scenery is about to act, by an attack or at a deadline."""
    return bool(_due(fight)) or any(each.get("rounds_left") == 1 for each in fight["objectives"].values())


def _due(fight: EncounterView) -> list[HazardView]:
    return [each for each in fight.get("hazards", ()) if each.get("due")]
