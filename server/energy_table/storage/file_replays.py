"""A campaign file carries its latest fights' replays: an opening on a fight's first entry, and changes on the others.

They hold no seat, no key and no earlier value, and nothing that was taken back.
"""

import logging
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import orjson

from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.storage import fight_openings, limits, state_json
from energy_table.storage.commit import Commit
from energy_table.storage.timeline import Timeline

log = logging.getLogger(__name__)


class StoredStep(NamedTuple):
    """A step is what one commit gives to a replay. The fields are JSON, like the columns of `Commit`."""

    opening: str | None = None
    changes: str | None = None

    @property
    def size(self) -> int:
        return limits.row_bytes(*self)


class Recorded(NamedTuple):
    """`steps` are keyed by the sequence number of their commit."""

    steps: dict[int, StoredStep]
    images: set[str]


def step_between(old: State | None, new: State) -> StoredStep:
    if old is None:
        return StoredStep(opening=state_json.dump_state(new))
    changes = orjson.loads(state_json.dump_changes(old, new, {}))
    changes.sort(key=lambda change: (change[0], change[1] or ""))
    afters: list[state_json.Change] = [(part, id_, {}, after) for part, id_, _, after in changes]
    return StoredStep(changes=orjson.dumps(afters).decode() if afters else None)


def latest(newest_first: Iterable[Iterable[Commit]], timeline: Timeline) -> Recorded:
    """This takes whole fights while they fit within the limits. Each is given as the commits from its opening on."""
    kept, room = Recorded({}, set()), limits.MAX_REPLAY_MEGABYTES * limits.MEGABYTE
    for commits in newest_first:
        fight = Recorded({}, set())
        try:
            for sequence, step, state in _steps(commits, timeline):
                fight.steps[sequence] = step
                fight.images.update(state.images())
                if (room := room - step.size) < 0 or len(kept.steps) + len(fight.steps) > limits.MAX_REPLAY_STEPS:
                    return kept
        except (ValueError, LookupError) as error:
            # An export is how a damaged table is saved, so a fight that cannot be replayed must not prevent one.
            log.warning("a replay was left out of an export", extra={"cause": type(error).__name__})
            continue
        kept.steps.update(fight.steps)
        kept.images.update(fight.images)
    return kept


def _steps(commits: Iterable[Commit], timeline: Timeline) -> Iterator[tuple[int, StoredStep, State]]:
    written = None
    for commit, state in fight_openings.standing_states((commit, timeline.stands(commit)) for commit in commits):
        vacated = seats.vacated(state)
        if any(step := step_between(written, vacated)):
            yield commit.sequence, step, vacated
        written = vacated
