"""A link between minds. It changes no number: the players and the GM decide what the linked share."""

from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import friendly_effects, support
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, made_to
from energy_table.rules.model.stack import PendingEffect


def declare(attempt: Attempt, command: actions.Link) -> None:
    allies = tuple(dict.fromkeys(command.allies))
    if command.actor in allies:
        raise Refused(Reason.NOT_ON_ONESELF)
    pending = PendingEffect(allies, "linked", None, support.PRICE_AN_ALLY, "link")
    halved = bool(support.halves_at_a_distance(attempt, allies, command.near))
    friendly_effects.declare(attempt, support.PRICE_AN_ALLY * len(allies), pending, halved=halved)


RULE = ActionRule(
    "link",
    actions.Link,
    activities=("support", "spend"),
    fits=made_to("link"),
    fields=({"name": "allies", "kind": "allies"}, {"name": "near", "kind": "near"}),
    candidates=lambda around: ({"allies": (other.id,), "near": True} for other in around.others),
    declare=declare,
    resolve=friendly_effects.resolve,
    lost=lambda state, action: None if action.deed.targets else "target_gone",
    least_tokens=lambda attempt, power: friendly_effects.tokens_at(attempt, power, support.PRICE_AN_ALLY),
)
