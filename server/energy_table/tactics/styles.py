"""The five styles share one search, and differ by their `Temper`."""

import math
from collections.abc import Callable
from typing import NamedTuple

from energy_protocol.settings import Orders, Style
from energy_table.rules.model.pieces import Combatant

PATIENT_ROUNDS = 3
LEAST_CARE = 0.25
BOLDEST_ROUND = 8


class Temper(NamedTuple):
    """A temper holds back the share `keeps` of its Energy while foes are still to act.

    It weighs its own side's losses by `care`, a bystander's by `menace`, and looks so many `rounds_ahead`.
    It thinks of so many `targets`, the lowest by `wanted` first. It `defends` by standing orders, or else by weighing
    each answer. One that `guards` steps in for others, and one that `waits` does so whenever it can afford to.
    """

    keeps: float
    care: float
    defends: Orders | None
    wanted: Callable[[Combatant, Combatant], tuple[float, ...]]
    targets: int = 1
    rounds_ahead: int = 1
    menace: float = 0
    guards: bool = False
    waits: bool = False

    def in_round(self, number: int) -> "Temper":
        """Every style grows bolder as a fight drags on, or two careful sides would only ever face each other."""
        patience = max(0, min(1, (BOLDEST_ROUND - number) / (BOLDEST_ROUND - PATIENT_ROUNDS)))
        return self._replace(
            keeps=self.keeps * patience**2, care=self.care * (LEAST_CARE + (1 - LEAST_CARE) * patience)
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
    "aggressive": Temper(0, 0.3, _TO_STAY_UP, _most_open, menace=0.5),
    "focused": Temper(1 / 4, 0.7, _ALWAYS, _weakest),
    "guardian": Temper(1 / 2, 1, _ALWAYS, _most_open, guards=True, waits=True),
    "searching": Temper(0, 1, None, _nearest_to_falling, targets=4, rounds_ahead=3, menace=0.15, guards=True),
}
