"""Support for willing targets. Healing and gifts are always at half, and each target after the first costs 1 more."""

from collections.abc import Iterator

from energy_protocol.base import HalfCause
from energy_protocol.commands import actions
from energy_protocol.verbs import VerbField
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import Fields, Surroundings
from energy_table.rules.mechanics import engagement
from energy_table.rules.model.stack import PendingAid

PRICE_AN_ALLY = 1
RECIPIENTS: VerbField = {"name": "target", "kind": "recipients"}


def recipients(command: actions.Support) -> tuple[str, ...]:
    return tuple(dict.fromkeys((command.target, *command.also)))


def candidates(around: Surroundings) -> Iterator[Fields]:
    yield from ({"target": each.id} for each in (around.actor, *around.others))
    friends = [other.id for other in around.others if other.side == around.actor.side and not other.out]
    if len(friends) > 1:
        yield {"target": friends[0], "also": tuple(friends[1:])}


def declare(attempt: Attempt, command: actions.Support, aid: PendingAid, *, near: bool) -> None:
    power = attempt.power("sup")
    terms = attempt.terms(command.tokens, power, "sharing", *halves_at_a_distance(attempt, aid.targets, near))
    attempt.declare(power, terms, aid, fee=fee_for(aid.targets))


def fee_for(targets: tuple[str, ...]) -> int:
    return PRICE_AN_ALLY * max(0, len(targets) - 1)


def halves_at_a_distance(attempt: Attempt, targets: tuple[str, ...], near: bool) -> tuple[HalfCause, ...]:
    return engagement.halves(attempt.actor, map(attempt.game.__getitem__, targets), said_near=near)
