"""The price of each step of one draft, against the table as it stands."""

from collections.abc import Sequence

from energy_protocol.commands import actions
from energy_protocol.commands.teamwork import DraftStep
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Refused
from energy_protocol.teamwork import StepPrice, StepView
from energy_table.rules.model.stack import PendingAttack, PendingTerrain
from energy_table.teamwork.known import KnownFight
from energy_table.teamwork.walk import Played, Walk


def walked(known: KnownFight, leader: str, commands: Sequence[DraftStep]) -> tuple[Walk, list[StepView]]:
    """Plays one draft alone, as if its turn, and its delayed turn after a wait, came at once."""
    walk, steps = Walk(known), list[StepView]()
    walk.begin(leader)
    for command in commands:
        played = walk.play(command)
        steps.append(_refused(command, played) if isinstance(played, Refused) else _priced(command, played))
        if isinstance(command, actions.Wait) and isinstance(played, Played):
            walk.begin(leader)
    return walk, steps


def _refused(command: DraftStep, refused: Refused) -> StepView:
    named = (id_ for id_ in marked(Mark.COMBATANT, command) if id_ != command.actor)
    return {"targets": list(dict.fromkeys(named)), "refusal": refused.refusal}


def _priced(command: DraftStep, played: Played) -> StepView:
    price: StepPrice = {"paid": played.paid}
    step: StepView = {"targets": [], "price": price, "reserve": played.reserve}
    if payment := played.payment:
        step["targets"] = [who["id"] for who in payment["targets"]]
        if "power" in payment:
            step["power"] = payment["power"]
        if isinstance(command, actions.TokenAction):
            price["strength"] = payment["working"]["strength"]
    deed = played.action.deed if played.action else None
    if (
        area := deed.area
        if isinstance(deed, PendingAttack)
        else deed.shape
        if isinstance(deed, PendingTerrain)
        else None
    ):
        step["area"] = area
    if played.path:
        step["path"] = played.path
    if played.fails:
        step["fails"] = True
    return step
