"""What a seat may know of, and whom it may act for."""

from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.characters import Character
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State


def require_part(seat: Seat) -> None:
    if seat.role == "spectator":
        raise Refused(Reason.ONLY_WATCHING)


def sees(state: State, seat: Seat, combatant_id: str) -> bool:
    combatant = state.combatants.get(combatant_id)
    return combatant is not None and (seat.runs_the_game or combatant.visibility != "hidden")


def sees_character(state: State, seat: Seat, character_id: str) -> bool:
    character = state.characters.get(character_id)
    if character is None:
        return False
    if seat.runs_the_game or ((character.kind == "hero" or character.lent_to == seat.id) and not character.binned):
        return True
    return state.is_in_view(character_id)


def plays(state: State, seat: Seat, combatant: Combatant) -> bool:
    return seat.runs_the_game or state.player_of(combatant) == seat.id


def require_player(seat: Seat | None, character: Character) -> None:
    """Refuses a player who neither owns the character nor has it on loan."""
    if seat is None or character.lent_to != seat.id:
        require_owner(seat, character)


def require_owner(seat: Seat | None, character: Character) -> None:
    if seat is not None and not seat.runs_the_game and character.seat != seat.id:
        raise Refused(Reason.NOT_YOURS)
