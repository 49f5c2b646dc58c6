"""Who may name what, and act for whom. Checked before any rule, so that a refusal tells nothing secret."""

from collections.abc import Iterator
from functools import cache

from energy_protocol.commands.actions import ActionCommand
from energy_protocol.commands.base import ActorCommand, CharacterCommand, Command, GmCommand, OwnerCommand
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.combat import control
from energy_table.rules.combat.pieces import Combatant
from energy_table.rules.state import Character, Seat, State

_COMBATANT_FIELDS = frozenset(
    {
        "actor",
        "target",
        "combatant",
        "targets",
        "allies",
        "also",
        "carry",
        "inside",
        "wounded",
        "engaged_by",
        "payer",
        "joined_by",
    }
)


def check(state: State, seat: Seat, command: Command) -> None:
    for combatant_id in _combatants_named(command):
        if not sees(state, seat, combatant_id):
            raise Refused(Reason.NO_SUCH, what="combatant")
    character_id = getattr(command, "character", None)
    if character_id is not None and not sees_character(state, seat, character_id):
        raise Refused(Reason.NO_SUCH, what="character")
    payer = command.payer if isinstance(command, ActionCommand) and command.payer != command.actor else None
    if payer is not None and getattr(command, "prompt", None):
        raise Refused(Reason.OWN_DEFENCE)
    if seat.role == "co_gm" and isinstance(command, OwnerCommand):
        raise Refused(Reason.OWNER_ONLY)
    if seat.runs_the_game:
        return
    require_part(seat)
    if isinstance(command, GmCommand) or getattr(command, "modifier", None) is not None:
        raise Refused(Reason.GM_ONLY)
    if isinstance(command, ActorCommand):
        obeys = payer is None or control.controls(state, payer, state.combatants[command.actor])
        if not obeys or not plays(state, seat, state.combatants[payer or command.actor]):
            raise Refused(Reason.NOT_YOURS)
    if isinstance(command, CharacterCommand):
        require_player(seat, state.characters[command.character])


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
    return any(c.character == character_id and c.visibility != "hidden" for c in state.combatants.values())


def plays(state: State, seat: Seat, combatant: Combatant) -> bool:
    return seat.runs_the_game or state.player_of(combatant) == seat.id


def require_player(seat: Seat | None, character: Character) -> None:
    """Its owner, or whoever it is lent to."""
    if seat is None or character.lent_to != seat.id:
        require_owner(seat, character)


def require_owner(seat: Seat | None, character: Character) -> None:
    if seat is not None and not seat.runs_the_game and character.seat != seat.id:
        raise Refused(Reason.NOT_YOURS)


def _combatants_named(command: Command) -> Iterator[str]:
    for name in _combatant_fields(type(command)):
        value = getattr(command, name)
        if isinstance(value, str):
            yield value
        elif value:
            yield from value


@cache
def _combatant_fields(kind: type[Command]) -> tuple[str, ...]:
    return tuple(name for name in kind.model_fields if name in _COMBATANT_FIELDS)
