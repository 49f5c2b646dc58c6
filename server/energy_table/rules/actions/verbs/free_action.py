"""Anything else that a player can name. If it lasts, it costs at each upkeep what it cost to start."""

from energy_protocol.base import HalfCause
from energy_protocol.commands import actions
from energy_table.rules.actions import friendly_effects, support
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, any_way
from energy_table.rules.model.stack import PendingEffect


def declare(attempt: Attempt, command: actions.FreeAction) -> None:
    power, targets = attempt.power(), tuple(dict.fromkeys(command.targets))
    halves: tuple[HalfCause, ...] = ("chosen",) if command.half else ()
    terms = attempt.terms(command.tokens, power, *halves, *support.halves_at_a_distance(attempt, targets, command.near))
    effect = "custom" if command.lasting else None
    pending = PendingEffect(targets, effect, command.name, terms.tokens + terms.bonus, "free_action")
    attempt.declare(power, terms, pending, fee=support.fee_for(targets))["name"] = command.name


RULE = ActionRule(
    "free_action",
    actions.FreeAction,
    activities=("support", "spend"),
    fits=any_way,
    fields=(
        {"name": "name", "kind": "text"},
        {"name": "half", "kind": "flag"},
        {"name": "lasting", "kind": "flag"},
        {"name": "targets", "kind": "allies", "optional": True, "with_self": True},
        {"name": "near", "kind": "near"},
    ),
    candidates=lambda around: [{"name": around.power.name if around.power else around.state.name_of(around.actor)}],
    declare=declare,
    resolve=friendly_effects.resolve,
)
