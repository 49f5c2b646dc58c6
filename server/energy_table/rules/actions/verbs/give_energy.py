"""A gift of energy. The reserve may go over Energy until the next recovery."""

from energy_protocol.base import MAX_AMOUNT
from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import support
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, is_support
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, PendingAid
from energy_table.rules.model.state import State
from energy_table.sums.strength import strength
from energy_table.values import replace


def declare(attempt: Attempt, command: actions.GiveEnergy) -> None:
    targets = support.recipients(command)
    if command.actor in targets or command.payer in targets:
        raise Refused(Reason.NOT_ON_ONESELF)
    if any(attempt.game[id_].out for id_ in targets):
        attempt.unless_allowed(Refused(Reason.TARGET_OUT))
    support.declare(attempt, command, PendingAid(targets, "give_energy"), near=command.near)


def _recipients(state: State, action: Action) -> list[str]:
    """An interrupt may have knocked someone out since the gift was paid for."""
    return [id_ for id_ in action.deed.targets if action.waived or not state.combatants[id_].out]


def resolve(game: Game, action: Action) -> None:
    """The points are dealt out one by one in the order named, so that sharing a gift never makes energy."""
    points, targets = strength(action.terms, game.settings), _recipients(game.state, action)
    for place, target in enumerate(map(game.__getitem__, targets)):
        share = len(range(place, points, len(targets)))
        reserve = (target.reserve, min(MAX_AMOUNT, target.reserve + share))
        game.put(replace(target, reserve=reserve[1]))
        game.tell({"type": "energy_received", "subject": game.who(target.id), "reserve": reserve, "gained": share})


RULE = ActionRule(
    "give_energy",
    actions.GiveEnergy,
    activities=("support", "spend"),
    fits=is_support,
    fields=(support.RECIPIENTS, {"name": "near", "kind": "near"}),
    candidates=support.candidates,
    declare=declare,
    resolve=resolve,
    lost=lambda state, action: None if _recipients(state, action) else "target_gone",
)
