"""What anyone at the table could have counted: what a masked NPC has done, and how long nobody has been hurt."""

from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Shown
from energy_table.values import replace

_NOTHING = Shown()


def note(game: Game, combatant_id: str, *, attacked: int = 0, blocked: int = 0) -> None:
    combatant = game[combatant_id]
    if combatant.visibility == "masked":
        before = combatant.shown or _NOTHING
        attacked, blocked = before.attacked + attacked, max(before.blocked, blocked)
        most = max(before.most_attacked, attacked), max(before.most_blocked, blocked)
        game.put(replace(combatant, shown=Shown(*most, attacked, blocked)))


def note_wound(game: Game, victim: Combatant) -> None:
    fight = game.state.fight
    if victim.visibility != "hidden" and fight.last_wound != fight.round:
        game.set_encounter(replace(fight, last_wound=fight.round))


def in_a_new_round(combatant: Combatant) -> Shown | None:
    return combatant.shown and replace(combatant.shown, attacked=0, blocked=0)
