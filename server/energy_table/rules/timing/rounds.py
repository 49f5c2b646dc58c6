"""A round: recovery, upkeep, then turns."""

from energy_table.rules.characters import states
from energy_table.rules.mechanics import conditions, evidence, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.rules.timing import upkeep
from energy_table.values import replace


def begin_next(game: Game) -> None:
    number = game.state.fight.round + 1
    game.put(*(recover(game, combatant) for combatant in game.state.by_arrival()))
    order = turns.initiative_order(game.state)
    game.set_encounter(replace(game.state.fight, round=number, phase="upkeep", order=order, stack=(), errands=()))
    game.tell({"type": "phase_started", "phase": "upkeep"})
    upkeep.begin(game)


def begin_turns(game: Game) -> None:
    game.set_encounter(replace(game.state.fight, phase="actions", stack=()))
    game.tell({"type": "phase_started", "phase": "actions"})


def recovery(state: State, combatant: Combatant) -> tuple[int, int]:
    """Returns the tokens that a combatant regains, and the most that it can then hold. A duplicate regains none."""
    if combatant.copy is not None:
        return 0, combatant.copy.size
    character, traits = state.character_of(combatant), conditions.traits(state, combatant)
    slowed = traits and any(kind.halves_recovery for kind in traits)
    return character.sheet.recovery // (2 if slowed else 1), states.energy(character)


def recovered(state: State, combatant: Combatant, reserve: int) -> int:
    return with_recovery(reserve, recovery(state, combatant))


def with_recovery(reserve: int, recovery: tuple[int, int]) -> int:
    """Unspent tokens carry over, and Recovery is added, up to Energy."""
    regained, most = recovery
    return min(most, reserve + regained)


def recover(game: Game, combatant: Combatant) -> Combatant:
    """A new round clears every defence, and all else that lasts a round. Those who are out regain nothing."""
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
        shown=evidence.in_a_new_round(combatant),
    )
