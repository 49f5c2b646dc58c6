"""Forecasts of damage. They read only a view, so they cannot reveal anything that the view hides.

Both forecasts are guaranteed bounds, computed with `sums`. Where one cannot be exact, it errs on the safe side.
"""

from energy_table.views.foresight.certain import Attack, certain, could_step_in
from energy_table.views.foresight.worst import Forecaster

__all__ = ["Attack", "Forecaster", "certain", "could_step_in"]
