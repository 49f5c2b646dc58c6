"""Which ids a seat may name, and for whom it may act.

These checks precede every rule, so that a refusal reveals no secret.
"""

from functools import cache

from energy_protocol.commands.actions import ActionCommand
from energy_protocol.commands.base import ActorCommand, CharacterCommand, Command, GmCommand, OwnerCommand
from energy_protocol.marks import Mark, marked, undeclared_ids
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import control
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.table import permissions


def check(state: State, seat: Seat, command: Command) -> None:
    _require_declared_ids(type(command))
    for id_ in marked(Mark.COMBATANT, command):
        if not permissions.sees(state, seat, id_):
            raise Refused(Reason.NO_SUCH, what="combatant")
    for id_ in marked(Mark.CHARACTER, command):
        if not permissions.sees_character(state, seat, id_):
            raise Refused(Reason.NO_SUCH, what="character")
    payer = command.payer if isinstance(command, ActionCommand) and command.payer != command.actor else None
    if payer is not None and getattr(command, "prompt", None):
        raise Refused(Reason.OWN_DEFENCE)
    if seat.role == "co_gm" and isinstance(command, OwnerCommand):
        raise Refused(Reason.OWNER_ONLY)
    if seat.runs_the_game:
        return
    permissions.require_part(seat)
    if isinstance(command, GmCommand) or marked(Mark.GM_ONLY, command):
        raise Refused(Reason.GM_ONLY)
    if isinstance(command, ActorCommand):
        obeys = payer is None or control.controls(state, payer, state.combatants[command.actor])
        if not obeys or not permissions.plays(state, seat, state.combatants[payer or command.actor]):
            raise Refused(Reason.NOT_YOURS)
    if isinstance(command, CharacterCommand):
        permissions.require_player(seat, state.characters[command.character])


@cache
def _require_declared_ids(command_type: type) -> None:
    """A command whose author forgot to say what an id names fails for everyone, rather than going unchecked."""
    if fields := undeclared_ids(command_type):
        raise TypeError(f"{command_type.__name__} does not say what these ids name: {', '.join(fields)}")
