"""The five styles share one search, and differ by their `Temper`."""

import math
from collections.abc import Callable
from typing import NamedTuple

from energy_protocol.settings import Orders, Style
from energy_protocol.view import EncounterView
from energy_table.rules.model.pieces import Combatant

PATIENCE_BY_QUIET_ROUNDS = (1, 1, 0.5, 0)
ROUNDS_OF_PATIENCE = 25
LEAST_CARE = 0.05
MOST_HASTE = 2


class Temper(NamedTuple):
    """A temper holds back the share `keeps` of its Energy while foes are still to act.

    It weighs its own side's losses by `care` and a bystander's by `menace`. It looks so many `rounds_ahead`, and weighs
    the present round against the last by `haste`. It thinks of so many `targets`, the lowest by `wanted` first.

    Its `appetite` is what a token spent on a blow is worth to it, even in vain.
    It `defends` by standing orders, or else by weighing each answer. One that `guards` steps in for others. One that
    `waits` does so whenever it can afford to, and one that `times_its_blow` when that pays.
    """

    keeps: float
    care: float
    defends: Orders | None
    wanted: Callable[[Combatant, Combatant], tuple[float, ...]]
    targets: int = 1
    rounds_ahead: int = 1
    haste: float = 0.6
    menace: float = 0
    appetite: float = 0
    guards: bool = False
    waits: bool = False
    times_its_blow: bool = False

    @property
    def is_thorough(self) -> bool:
        """A temper with no standing orders also tries more amounts, and allows for foes who would take the blow."""
        return self.defends is None

    def by_now(self, fight: EncounterView) -> "Temper":
        """Every style grows bolder while nobody is hurt, or two careful sides would only ever face each other."""
        quiet = min(fight.get("quiet_rounds", 0), len(PATIENCE_BY_QUIET_ROUNDS) - 1)
        patience = PATIENCE_BY_QUIET_ROUNDS[quiet] * max(0, 1 - ((fight["round"] - 1) / ROUNDS_OF_PATIENCE) ** 2)
        return self._replace(
            keeps=self.keeps * patience,
            care=LEAST_CARE + (self.care - LEAST_CARE) * patience,
            haste=MOST_HASTE + (self.haste - MOST_HASTE) * patience,
            times_its_blow=self.times_its_blow or quiet > 0,
        )


def metres(one: Combatant, other: Combatant) -> float:
    return math.dist(one.at, other.at) if one.at and other.at else 0


def _nearest(actor: Combatant, foe: Combatant) -> tuple[float, ...]:
    return metres(actor, foe), foe.reserve + foe.defence


def _most_open(actor: Combatant, foe: Combatant) -> tuple[float, ...]:
    return foe.reserve + foe.defence, metres(actor, foe)


def _weakest(actor: Combatant, foe: Combatant) -> tuple[float, ...]:
    return foe.vigour, metres(actor, foe)


def _nearest_to_falling(actor: Combatant, foe: Combatant) -> tuple[float, ...]:
    return foe.vigour + foe.reserve + foe.defence, metres(actor, foe)


_ALWAYS, _TO_STAY_UP = Orders(defence="keep"), Orders(defence="stay_up")
TEMPERS: dict[Style, Temper] = {
    "cautious": Temper(1 / 2, 1, _ALWAYS, _nearest),
    "aggressive": Temper(0, 0.3, _TO_STAY_UP, _most_open, menace=0.5, appetite=0.7),
    "focused": Temper(1 / 4, 0.7, _ALWAYS, _weakest),
    "guardian": Temper(1 / 2, 1, _ALWAYS, _most_open, guards=True, waits=True),
    "searching": Temper(
        0,
        1,
        None,
        _nearest_to_falling,
        targets=4,
        rounds_ahead=2,
        haste=0.3,
        menace=0.15,
        guards=True,
        times_its_blow=True,
    ),
}
