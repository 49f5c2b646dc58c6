"""A rehearsal measures those who fight for a side. Bystanders and objects do not, and duplicates come and go."""

from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State


def fighters_in(state: State) -> list[Combatant]:
    return [each for each in state.combatants.values() if state.takes_turns(each) and each.side != "neutral"]
