"""A round: recovery, upkeep, then turns."""

from dataclasses import replace

from energy_table.rules.characters import states
from energy_table.rules.combat import conditions, turns, upkeep
from energy_table.rules.game import Game
from energy_table.rules.state import Combatant, State


def begin_next(game: Game) -> None:
    number = game.state.fight.round + 1
    game.tell({"type": "round_started", "round": number})
    game.put(*(_recover(game, combatant) for combatant in game.state.by_arrival()))
    order = turns.initiative_order(game.state)
    game.set_encounter(replace(game.state.fight, round=number, phase="upkeep", order=order, stack=()))
    game.tell({"type": "phase_started", "phase": "upkeep"})
    upkeep.begin(game)


def begin_turns(game: Game) -> None:
    game.set_encounter(replace(game.state.fight, phase="actions", stack=()))
    game.tell({"type": "phase_started", "phase": "actions"})


def recovered(state: State, combatant: Combatant, reserve: int) -> int:
    """Unspent tokens carry over, and Recovery is added, up to Energy. A duplicate recovers nothing."""
    if combatant.copy is not None:
        return min(reserve, combatant.copy.size)
    character = state.character_of(combatant)
    slowed = any(kind.halves_recovery for kind in conditions.traits(state, combatant))
    return min(states.energy(character), reserve + character.sheet.recovery // (2 if slowed else 1))


def _recover(game: Game, combatant: Combatant) -> Combatant:
    """Every defence is cleared, and all that lasted for the round. Those who are out regain nothing."""
    character = game.state.character_of(combatant)
    resting = combatant.out or game.state.is_extra(combatant)
    reserve = combatant.reserve if resting else recovered(game.state, combatant, combatant.reserve)
    if reserve != combatant.reserve:
        game.tell({"type": "recovered", "subject": game.who(combatant.id), "reserve": (combatant.reserve, reserve)})
    return replace(
        combatant,
        reserve=reserve,
        initiative=states.energy(character),
        defence=0,
        acted=False,
        used=(),
        stunts=(),
        determined=False,
        covers=(),
    )
