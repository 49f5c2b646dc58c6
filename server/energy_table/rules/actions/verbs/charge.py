"""A charge is a free move of 20 m straight at someone, and at once an attack on them with a contact power."""

from energy_protocol.sheet import Power
from energy_table.rules.actions import movement
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.verbs import attack


def fits(power: Power | None) -> bool:
    return power is not None and power.category == "off_c"


def check(attempt: Attempt) -> None:
    attempt.requires("move")
    movement.require_charge_left(attempt)


def least_tokens(attempt: Attempt, power: Power | None) -> int:
    return attack.least_tokens(attempt, power) + movement.weakening_owed(attempt, movement.power_to_charge(attempt))


RULE = attack.RULE._replace(
    verb="charge",
    fits=fits,
    must_fit=True,
    check=check,
    check_power=None,
    least_tokens=least_tokens,
    fixed=(("charge", True),),
)
