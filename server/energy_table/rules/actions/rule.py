"""The shape of one row of the table of actions."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from energy_protocol.base import Point
from energy_protocol.commands import actions
from energy_protocol.events import Loss
from energy_protocol.frames import Result
from energy_protocol.settings import Activity
from energy_protocol.sheet import Ability, Power
from energy_protocol.verbs import Verb, VerbField
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.mechanics import (
    space,
)
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import (
    Action,
)
from energy_table.rules.model.state import State
from energy_table.sums.strength import tokens_for

Fields: TypeAlias = dict[str, Any]
MOST_LANDMARKS = 4


class Surroundings(NamedTuple):
    """A verb builds its candidates from these. `others` holds the combatants that the seat sees, nearest first."""

    state: State
    actor: Combatant
    others: list[Combatant]
    power: Power | None

    @property
    def landmarks(self) -> list[Point]:
        """Returns the positions of the few nearest combatants, near which candidate places are chosen."""
        return [other.at for other in self.others[:MOST_LANDMARKS] if other.at]

    def places(self, start: Point | None, metres: float) -> list[Point | None]:
        """Returns a few places within so many metres: towards each landmark, and both ways along each axis."""
        if start is None:
            return [None]
        towards = [
            space.approach(start, place, max(space.BESIDE, math.dist(start, place) - metres))
            for place in self.landmarks
        ]
        on_axes = [space.shifted(start, x * metres, y * metres) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        return [place for place in dict.fromkeys(towards + on_axes) if place != start]


def any_way(_: Power | None) -> bool:
    return True


def any_power(power: Power | None) -> bool:
    return power is not None


def is_support(power: Power | None) -> bool:
    return power is not None and power.category == "sup"


def made_to(ability: Ability) -> Callable[[Power | None], bool]:
    return lambda power: power is not None and ability in power.abilities


def nothing_to_choose(_: Surroundings) -> Iterable[Fields]:
    return [{}]


def one_point(attempt: Attempt, power: Power | None) -> int:
    """An action costs at least 1 energy, from tokens or from reinforcement."""
    return tokens_for(1, attempt.bonus(power))


class ActionRule(NamedTuple):
    """A row defines one verb. Dispatch, offers, previews and `legal_moves` all read it."""

    verb: Verb
    command: type[actions.ActionCommand]
    activities: tuple[Activity, ...]
    """A condition that forbids one of these forbids the verb."""

    fits: Callable[[Power | None], bool]
    """The verb is offered with these powers, and with no power if it fits None."""

    fields: tuple[VerbField, ...]
    candidates: Callable[[Surroundings], Iterable[Fields]]
    """This function yields a few values of `fields` that are worth trying. They need not all be legal."""

    declare: Callable[[Attempt, Any], Result | None]
    """This function checks the command's own fields, pays, and pushes the action on the stack."""

    resolve: Callable[[Game, Action], None] | None = None
    """This function applies the action once everyone has answered. A verb that takes effect at once has none."""

    lost: Callable[[State, Action], Loss | None] = lambda state, action: None
    """This function says why an interrupt has made the action impossible.

    `cancellation` has the causes that all verbs share.
    """

    check: Callable[[Attempt], None] | None = None
    """This function raises the refusals that depend on no field of the command, so it also withdraws the offer."""

    check_power: Callable[[Attempt, Power | None], None] | None = None
    """This function does the same for the refusals that depend only on the power."""

    least_tokens: Callable[[Attempt, Power | None], int] = one_point
    must_fit: bool = False
    """Unless this is set, a power that does not fit is accepted: whether it makes sense is for the GM to say."""

    in_upkeep: bool = False
    fixed: tuple[tuple[str, str | bool], ...] = ()
    """These fields tell the verb from another that has the same command."""
