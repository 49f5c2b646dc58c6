"""A table has two viewpoints, the GM's and the players'. `Sight` is how much of a combatant a viewpoint sees."""

from enum import IntEnum
from typing import Literal, TypeAlias

from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State

Viewpoint: TypeAlias = Literal["gm", "player"]


class Sight(IntEnum):
    NOTHING = 0
    PRESENCE = 1
    ENERGY = 2
    EVERYTHING = 3


_FOR_PLAYERS = {"hidden": Sight.NOTHING, "masked": Sight.PRESENCE, "energy": Sight.ENERGY, "revealed": Sight.EVERYTHING}


def viewpoint_of(seat: Seat | None) -> Viewpoint:
    return "gm" if seat and seat.runs_the_game else "player"


def sight(viewpoint: Viewpoint, combatant: Combatant) -> Sight:
    return Sight.EVERYTHING if viewpoint == "gm" else _FOR_PLAYERS[combatant.visibility]


def seen(state: State, viewpoint: Viewpoint, combatant_id: str | None) -> str | None:
    """Returns the id if this viewpoint sees the combatant, and otherwise None."""
    combatant = state.combatants.get(combatant_id or "")
    return combatant_id if combatant and (viewpoint == "gm" or combatant.visibility != "hidden") else None


def all_seen(state: State, viewpoint: Viewpoint, combatant_ids: tuple[str, ...]) -> list[str]:
    everyone, sees_all = state.combatants, viewpoint == "gm"
    return [id_ for id_ in combatant_ids if id_ in everyone and (sees_all or everyone[id_].visibility != "hidden")]
