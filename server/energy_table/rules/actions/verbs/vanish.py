"""Turning invisible. Whoever is then attacked defends at half, and the attack ends it."""

from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import friendly_effects
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, made_to, nothing_to_choose
from energy_table.rules.mechanics import conditions
from energy_table.rules.model.stack import PendingEffect

PRICE = 1


def check(attempt: Attempt) -> None:
    if conditions.is_invisible(attempt.state, attempt.actor):
        raise Refused(Reason.ALREADY_DONE)


def declare(attempt: Attempt, _: actions.Vanish) -> None:
    friendly_effects.declare(attempt, PRICE, PendingEffect((), "invisible", None, PRICE, "vanish"))


RULE = ActionRule(
    "vanish",
    actions.Vanish,
    activities=("support", "spend"),
    fits=made_to("vanish"),
    fields=(),
    candidates=nothing_to_choose,
    declare=declare,
    resolve=friendly_effects.resolve,
    check=check,
    least_tokens=lambda attempt, power: friendly_effects.tokens_at(attempt, power, PRICE),
)
