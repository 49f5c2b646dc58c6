"""Who sees whose draft, and hears whose calls."""

from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State


def is_a_players(state: State, combatant: Combatant) -> bool:
    """A hero is with the players even while the GM plays it."""
    return combatant.visibility != "hidden" and (state.is_hero(combatant) or state.player_of(combatant) is not None)


def can_be_shared(state: State, combatant: Combatant) -> bool:
    """A lent NPC's draft would give away its numbers, so it is shared only once they are revealed."""
    is_open = state.is_hero(combatant) or combatant.visibility == "revealed"
    return state.table.settings.intentions and is_a_players(state, combatant) and is_open


def is_usual_player(state: State, seat: Seat | None, combatant: Combatant) -> bool:
    player = state.player_of(combatant)
    return seat is not None and (seat.id == player if player else seat.runs_the_game)


def sides_of(state: State, seat: Seat | None) -> set[str]:
    """Returns the sides whose talk a seat hears.

    A player who has nobody in the fight is with the heroes. So are onlookers, unless the GM could learn from them.
    """
    hears_heroes = {"heroes"} if state.table.settings.intentions_for_gm else set()
    if seat is None or seat.role == "spectator":
        return hears_heroes
    if seat.runs_the_game:
        return {each.side for each in state.combatants.values() if each.side != "heroes"} | hears_heroes
    return {each.side for each in state.combatants.values() if state.player_of(each) == seat.id} or {"heroes"}


def hears(state: State, seat: Seat | None, speaker: Combatant) -> bool:
    return is_usual_player(state, seat, speaker) or speaker.side in sides_of(state, seat)
