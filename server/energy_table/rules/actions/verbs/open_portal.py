"""Opening a portal between two places. It is terrain that is always sustained, and that anyone may use."""

from collections.abc import Iterator

from energy_protocol.base import Wall
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import Fields, Surroundings, is_support, made_to
from energy_table.rules.actions.verbs import raise_terrain
from energy_table.rules.mechanics import powers, space


def fits(power: Power | None) -> bool:
    """A movement power leaves its portal behind a move instead."""
    return made_to("portal")(power) and power is not None and power.category != "mov"


def check_power(attempt: Attempt, power: Power | None) -> None:
    """Whether a support power can open a portal without being made for it is for the GM to say."""
    if power is not None and not made_to("portal")(power):
        power = powers.named(attempt.state, attempt.actor, power.id, "sup")
    if not is_support(power) and not made_to("portal")(power):
        attempt.unless_allowed(Refused(Reason.POWER_UNFIT))


def candidates(around: Surroundings) -> Iterator[Fields]:
    name, start = around.power.name if around.power else around.state.name_of(around.actor), around.actor.at
    for end in around.places(start, 2 * space.MOVE):
        yield {"name": name, "shape": Wall(start=start, end=end) if start and end else None}


RULE = raise_terrain.RULE._replace(
    verb="open_portal",
    fits=fits,
    fields=({"name": "mouths", "kind": "mouths"},),
    candidates=candidates,
    check_power=check_power,
    must_fit=False,
    fixed=(("kind", "portal"),),
)
