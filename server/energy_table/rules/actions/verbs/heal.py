"""Healing, within 5 m. It wakes nobody, but a knocked-out hero may then take a second wind."""

from energy_protocol.commands import actions
from energy_protocol.events import Loss
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions import support
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, is_support, made_to
from energy_table.rules.mechanics import paths, vigour
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, PendingAid
from energy_table.rules.model.state import State
from energy_table.sums.strength import strength


def fits(power: Power | None) -> bool:
    return is_support(power) or made_to("regenerate")(power)


def declare(attempt: Attempt, command: actions.Heal) -> None:
    game, targets = attempt.game, support.recipients(command)
    for target in map(game.__getitem__, targets):
        if target.out and not (game.state.is_hero(target) and game.settings.second_wind):
            raise Refused(Reason.TARGET_OUT)
        attempt.unless_allowed(paths.out_of_touch(game.state, attempt.actor, target))
    support.declare(attempt, command, PendingAid(targets, "heal"), near=True)


def lost(state: State, action: Action) -> Loss | None:
    assert action.actor is not None
    healer, targets = state.combatants[action.actor], map(state.combatants.__getitem__, action.deed.targets)
    return "out_of_reach" if any(paths.out_of_touch(state, healer, target) for target in targets) else None


def resolve(game: Game, action: Action) -> None:
    for target_id in action.deed.targets:
        vigour.heal(game, target_id, strength(action.terms, game.settings))


RULE = ActionRule(
    "heal",
    actions.Heal,
    activities=("support", "spend"),
    fits=fits,
    fields=({**support.RECIPIENTS, "with_self": True},),
    candidates=support.candidates,
    declare=declare,
    resolve=resolve,
    lost=lost,
)
