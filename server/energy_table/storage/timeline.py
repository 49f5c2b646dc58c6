"""Which commits stand. Nothing is ever erased: an undo or a rewind is a commit that says where play goes `back_to`."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from energy_table.storage.commit import CommitKind


class Milestone(NamedTuple):
    """A commit that starts an encounter, or that goes `back_to` an earlier one."""

    sequence: int
    entry: str
    time: float
    back_to: int | None


class Timeline:
    """Read from the newest milestone backwards, so that whatever was itself taken back takes nothing back."""

    def __init__(self, newest_first: Iterable[Milestone]) -> None:
        self.openings: list[Milestone] = []
        self._detours: list[tuple[int, int]] = []
        resumes_at = math.inf
        for milestone in newest_first:
            if milestone.sequence > resumes_at:
                continue
            if milestone.back_to is None:
                self.openings.append(milestone)
            else:
                self._detours.append((milestone.sequence, milestone.back_to))
                resumes_at = milestone.back_to
        self._detours.reverse()

    def is_on_a_detour(self, sequence: int) -> bool:
        index = bisect_left(self._detours, (sequence + 1,))
        return index < len(self._detours) and self._detours[index][1] < sequence

    def is_undone(self, sequence: int, kind: CommitKind) -> bool:
        """What is outside undo stands, wherever it was done."""
        return kind == "imported_undone" or (kind in ("play", "consequence", "order") and self.is_on_a_detour(sequence))
