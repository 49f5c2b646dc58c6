"""How a fight stands. It never ends by itself, so these only advise the GM, and stop a rehearsal."""

from typing import Literal

from energy_protocol.base import Outcome
from energy_protocol.view.encounter import OutcomeReason
from energy_table.rules.model import sides
from energy_table.rules.model.state import State

LIKELY: dict[OutcomeReason, Outcome] = {
    "heroes_beaten": "defeat",
    "lost_to_a_deadline": "defeat",
    "foes_beaten": "victory",
    "objectives_met": "victory",
    "most_objectives_met": "victory",
}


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


def reason(state: State, beaten_side: Literal["heroes", "foes"] | None) -> OutcomeReason:
    """Beating the foes is no victory while a deadline runs, or once one has been missed.

    An objective that the players were never told of does not count against them, unless it has a deadline.
    """
    if beaten_side == "heroes":
        return "heroes_beaten"
    if is_lost_to_a_deadline(state):
        return "lost_to_a_deadline"
    unmet = [each for each in state.objectives.values() if each.is_open or each.missed]
    if any(each.missed for each in unmet):
        return "deadline_missed"
    if any(each.terms.deadline_round for each in unmet):
        return "deadline_running"
    if beaten_side == "foes":
        return "foes_beaten"
    met, left = len(state.objectives) - len(unmet), sum(not each.terms.secret for each in unmet)
    if met <= left:
        return "objectives_open"
    return "most_objectives_met" if left else "objectives_met"
