"""What a move does to cover, whether that is an extended defence or a promise."""

from functools import partial

from energy_protocol.commands import actions
from energy_protocol.offers import Preview
from energy_table.rules.mechanics import calls, defence
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.table import permissions
from energy_table.rules.timing.reactions import is_too_far
from energy_table.values import replace
from energy_table.views.quotes import Trial


def add_partings(found: Preview, before: State, seat: Seat, trial: Trial, promised: calls.Promised) -> None:
    """A move's trial has yet to arrive, whereas a charge or an approach has. Passengers arrive with the mover."""
    command, moved = trial.command, trial.game.state.combatants.get(trial.command.actor)
    if moved is None:
        return
    mover, carried = before.combatants[moved.id], tuple[str, ...]()
    if isinstance(command, actions.Move):
        moved, carried = replace(moved, at=command.to), command.carry
    if moved.at == mover.at:
        return
    covers = partial(defence.still_covers, before)
    for other in before.combatants.values():
        is_ward, is_protector = other.id in promised.wards, other.id in promised.protectors
        is_covered, is_covering = other.id in mover.covers, mover.id in other.covers
        if not (is_ward or is_protector or is_covered or is_covering):
            continue
        if other.out or other.id in carried or not permissions.sees(before, seat, other.id):
            continue
        if (is_ward and is_too_far(moved, other)) or (is_covered and covers(mover, other) and not covers(moved, other)):
            found.setdefault("abandons", []).append(other.id)
        goes_too_far = is_protector and not is_too_far(other, mover) and is_too_far(other, moved)
        if goes_too_far or (is_covering and covers(other, mover) and not covers(other, moved)):
            found.setdefault("leaves", []).append(other.id)
