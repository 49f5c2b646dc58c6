"""A campaign file's replays are played through as they are read. What is stored is written anew from their states."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from typing import Any

from pydantic import ValidationError

from energy_protocol.refusals import Reason, Refused
from energy_table.rules import consistency
from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.storage import fight_openings, limits, state_json, text
from energy_table.storage.file_replays import StoredStep, step_between

MISFIT = "its parts do not fit together"
_STEPS_A_CHECK = 20  # Building the views of every step would take longer than an import is given.


@dataclass
class ReplayReader:
    """`fight` is the state that the replay being read has reached. A `field` names a place in the file."""

    can_be_shown: Callable[[State], bool]
    fight: State | None = None
    steps: int = 0
    size: int = 0

    def open(self, opening: dict[str, Any], field: str) -> StoredStep:
        state = _checked(lambda: state_json.load_state(_with_whole_numbers(opening)), list(opening.items()), field)
        if state.encounter is None:
            raise _bad(field, "it holds no fight")
        self.fight = None
        # An opening of release 0.1.0 holds the whole roster, and its later steps count on that.
        return self._reach(fight_openings.without_strangers(state), field)

    def change(self, changes: list[state_json.Change], field: str) -> StoredStep:
        if (fight := self.fight) is None:
            raise _bad(field, "the start of its fight is missing")
        parts = [(part, after) for part, _, _, after in changes]
        if unknown := [part for part, _ in parts if part not in State.__struct_fields__]:
            raise Refused(Reason.UNKNOWN_FIELD, field=f"{field}.{unknown[0][:64]}")
        state = _checked(lambda: fight_openings.advanced(fight, _with_whole_numbers(changes)), parts, field)
        # The end of a fight clears its state, so the state that it had reached is checked then.
        if state.encounter is None and not self.can_be_shown(fight):
            raise _bad(field, MISFIT)
        return self._reach(state, field)

    def finish(self, present: State) -> None:
        if self.fight and not present.encounter:
            raise _bad("journal", "the end of its last fight is missing")

    def _reach(self, state: State, field: str) -> StoredStep:
        is_checked = not self.fight or self.steps % _STEPS_A_CHECK == 0 or next(consistency.faults(state), None)
        if is_checked and not self.can_be_shown(state):
            raise _bad(field, MISFIT)
        step = step_between(self.fight, state)
        self.fight, self.steps, self.size = state if state.encounter else None, self.steps + 1, self.size + step.size
        # The fields that later releases add make a replay larger than it was in its file.
        if self.steps > limits.MAX_REPLAY_STEPS or self.size > 2 * limits.MAX_REPLAY_MEGABYTES * limits.MEGABYTE:
            raise _bad(field, "the file holds more replays than a table exports")
        return step


def _checked(build: Callable[[], State], parts: list[tuple[str, Any]], field: str) -> State:
    """`parts` are those of the state that the file gives. They are not validated yet, so `build` may fail."""
    try:
        state = seats.vacated(build())
    except ValidationError as error:
        raise text.refusal_for(error, *field.split(".")) from None
    except (AttributeError, LookupError, TypeError, ValueError):
        raise _bad(field, MISFIT) from None
    too_large = (found for part, values in parts for found in limits.too_large(values, part))
    if excess := next(chain(consistency.excesses(state), too_large), None):
        raise _bad(f"{field}.{excess}", "it is beyond the table's limits")
    return state


def _with_whole_numbers(content: object) -> str:
    """A long file has not been through `once_each` as a whole."""
    return json.dumps(json.loads(json.dumps(content), object_pairs_hook=text.once_each))


def _bad(field: str, problem: str) -> Refused:
    return Refused(Reason.BAD_VALUE, field=field, problem=problem)
