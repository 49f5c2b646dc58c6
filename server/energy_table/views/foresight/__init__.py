"""Forecasts of damage. They read only a view, so they cannot reveal anything that the view hides.

Both forecasts are guaranteed bounds, computed with `sums`. Where one cannot be exact, it errs on the safe side.
"""

from energy_table.views.foresight.certain import Attack, Resistance, could_step_in, resistance
from energy_table.views.foresight.foes import gains_from_attacks
from energy_table.views.foresight.scenery import due_on
from energy_table.views.foresight.worst import Forecaster, has_nothing_to_tell

__all__ = [
    "Attack",
    "Forecaster",
    "Resistance",
    "could_step_in",
    "due_on",
    "gains_from_attacks",
    "has_nothing_to_tell",
    "resistance",
]
