"""How a fight stands. It never ends by itself, so these only advise the GM, and stop a rehearsal."""

from typing import Literal

from energy_protocol.base import Outcome
from energy_table.rules.model import sides
from energy_table.rules.model.state import State


def sides_standing(state: State) -> set[str]:
    """A side stands while one of its fighters does, or while it has a wave that is sure to come."""
    standing = {c.side for c in state.combatants.values() if not c.out and state.takes_turns(c)}
    return (standing | {part.side for part in state.fight.certain_waves}) - {"neutral"}


def is_lost_to_a_deadline(state: State) -> bool:
    return any(objective.loses_the_fight for objective in state.objectives.values())


def beaten(state: State) -> Literal["heroes", "foes"] | None:
    """A side that has had nobody in the fight is not beaten. If both are, the heroes have had the last word."""
    fallen = {c.side for c in state.combatants.values() if c.out and state.takes_turns(c)}
    if not fallen:
        return None
    standing = sides_standing(state)
    if any(map(sides.is_hostile, fallen)) and not any(map(sides.is_hostile, standing)):
        return "foes"
    return "heroes" if "heroes" in fallen - standing else None


def likely(state: State, beaten_side: Literal["heroes", "foes"] | None) -> Outcome | None:
    """Beating the foes is no victory while a deadline runs, or once one has been missed."""
    if beaten_side == "heroes" or is_lost_to_a_deadline(state):
        return "defeat"
    unmet = [each for each in state.objectives.values() if each.is_open or each.missed]
    if any(each.missed or each.terms.deadline_round for each in unmet):
        return None
    return "victory" if beaten_side == "foes" or (state.objectives and not unmet) else None
