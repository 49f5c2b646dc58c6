"""Losing and regaining vigour."""

from energy_protocol.events.fight import Happened
from energy_table.rules.characters import states
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.values import replace


def most(state: State, combatant: Combatant) -> int:
    return combatant.copy.size if combatant.copy else states.max_vigour(state.character_of(combatant))


def left_to_original(state: State, duplicate: Combatant, lost: int) -> int:
    """What a duplicate loses, its original loses too."""
    assert duplicate.copy is not None
    return max(0, state.combatants[duplicate.copy.of].vigour - lost)


def wound(game: Game, victim_id: str, damage: int) -> tuple[int, int]:
    """Returns the vigour before and after."""
    victim = game[victim_id]
    lost = min(damage, victim.vigour)
    set_to(game, victim_id, victim.vigour - lost)
    if victim.copy and lost and (before := game[victim.copy.of].vigour):
        after = left_to_original(game.state, victim, lost)
        game.tell({"type": "wound_shared", "subject": game.who(victim.copy.of), "vigour": (before, after)})
        set_to(game, victim.copy.of, after)
    return victim.vigour, victim.vigour - lost


def heal(game: Game, target_id: str, amount: int) -> None:
    """Healing wakes nobody. For a combatant who is out, the amount is kept for a second wind."""
    target = game[target_id]
    if target.out:
        game.put(replace(target, mended=min(most(game.state, target), target.mended + amount)))
        return
    vigour = max(target.vigour, min(most(game.state, target), target.vigour + amount))
    game.put(replace(target, vigour=vigour))
    game.tell({"type": "healed", "subject": game.who(target_id), "vigour": (target.vigour, vigour)})


def set_to(game: Game, combatant_id: str, vigour: int) -> None:
    """At 0 a combatant is out, and loses its wait."""
    combatant = game[combatant_id]
    if vigour == 0 and not combatant.out:
        game.put(replace(combatant, vigour=0, fell=True, waiting=False, acted=combatant.acted or combatant.waiting))
        if combatant.copy is None:
            fall: Happened = {"type": "knocked_out", "subject": game.who(combatant_id)}
            game.tell({**fall, "destroyed": True} if game.state.character_of(combatant).kind == "object" else fall)
    elif vigour > 0:
        game.put(replace(combatant, vigour=vigour, mended=0))
        if combatant.out:
            game.tell({"type": "got_up", "subject": game.who(combatant_id)})
