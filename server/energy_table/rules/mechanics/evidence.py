"""What a masked NPC has given away by fighting in the open. Anyone at the table could have counted it."""

from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Shown
from energy_table.values import replace

_NOTHING = Shown()


def note(game: Game, combatant_id: str, *, attacked: int = 0, blocked: int = 0) -> None:
    combatant = game[combatant_id]
    if combatant.visibility == "masked":
        before = combatant.shown or _NOTHING
        attacked, blocked = before.attacked + attacked, max(before.blocked, blocked)
        game.put(replace(combatant, shown=Shown(max(before.most, attacked + blocked), attacked, blocked)))


def in_a_new_round(combatant: Combatant) -> Shown | None:
    return combatant.shown and Shown(combatant.shown.most)
