"""Extending one's defence over allies within 5 m: ahead of any attack, or as an answer to one."""

from collections.abc import Iterator

from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions import standing_defence
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, Fields, Surroundings
from energy_table.rules.mechanics import powers, space, stress
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.stack import Action, Answer
from energy_table.sums.strength import tokens_for


def fits(power: Power | None) -> bool:
    return power is not None and power.category == "def" and power.extends


def check(attempt: Attempt) -> None:
    attempt.requires("support")


def least_tokens(attempt: Attempt, power: Power | None) -> int:
    """A standing defence can be extended for the fee alone, and an ally who is covered already costs no fee."""
    bonus, actor = attempt.bonus(power), attempt.actor
    tokens = 0 if actor.defence and not attempt.payer_id else tokens_for(1, bonus)
    return max(tokens + (0 if actor.covers else 1), tokens_for(1, max(0, bonus)))


def candidates(around: Surroundings) -> Iterator[Fields]:
    near = [other for other in around.others if not space.is_beyond(around.actor.at, other.at, space.REACH)]
    yield from ({"allies": (other.id,)} for other in near)
    if len(friends := tuple(other.id for other in near if other.side == around.actor.side)) > 1:
        yield {"allies": friends}


def as_answer(attempt: Attempt, command: ExtendDefence, against: Action | None) -> Answer:
    """The defence must hold at least 1 point. Against an attack, only an opposing power's reinforcement counts."""
    game, actor, power = attempt.game, attempt.actor, attempt.power("def")
    if actor.id in command.allies:
        raise Refused(Reason.NOT_ON_ONESELF)
    if command.determination and not actor.determined:
        stress.require_room(game.state, actor)
    allies = tuple(dict.fromkeys(command.allies))
    for ally in allies:
        attempt.unless_allowed(space.objection(actor.at, game[ally].at, space.REACH))
    bonus = attempt.bonus(power) if command.tokens or attempt.bonus(power) > 0 else 0
    if against and power not in Stance(game.state, against, actor).opposing:
        bonus = min(0, bonus)
    if command.tokens or attempt.payer_id or not actor.defence:
        powers.require_energy(command.tokens, bonus)
    answer = Answer(actor.id, "extend_defence", command.tokens, bonus, power, command.determination, allies)
    price = answer.tokens + standing_defence.fee(actor, answer)
    powers.require_energy(price, max(0, bonus))
    powers.require_tokens(attempt.payer, price)
    return answer


def declare(attempt: Attempt, command: ExtendDefence) -> None:
    standing_defence.place_ahead(attempt, as_answer(attempt, command, None))


RULE = ActionRule(
    "extend_defence",
    ExtendDefence,
    activities=(),
    fits=fits,
    fields=({"name": "allies", "kind": "allies"},),
    candidates=candidates,
    declare=declare,
    check=check,
    least_tokens=least_tokens,
    must_fit=True,
    in_upkeep=True,
)
