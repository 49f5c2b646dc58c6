"""The part of a shape that fog leaves in sight.

It is cut along the fog's own grid, so two shapes that differ only under fog give the same parts.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from energy_protocol.base import Circle, Point, Shape, Wall
from energy_protocol.fog import Patch
from energy_table.rules.model.fog import SIDE, Fog, FogMask, mask_of

Parts: TypeAlias = tuple[Shape | Patch, ...]
_Corner: TypeAlias = tuple[int, int]
_Run: TypeAlias = tuple[int, int, int]  # This is a row, its first cell, and the cell after its last.
_ONES = re.compile("1+")


def parts_of(mask: FogMask | None, shape: Shape) -> Parts:
    """Returns the shape itself if none of it is covered, and nothing if all of it is."""
    return _parts(mask.fog, mask.width_metres, shape) if mask else (shape,)


def is_in_patch(mask: FogMask, circle: Circle, point: Point) -> bool:
    x, y = mask.cell_of(point)
    is_on_the_grid = 0 <= x < SIDE and 0 <= y < SIDE
    return is_on_the_grid and x in _columns(mask, circle, y) and not mask.hides(point)


def along(mask: FogMask, start: Point, end: Point) -> list[Point]:
    """Returns a line's ends and, between them, its point in each column of the grid, or in each row if it is steep."""
    axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
    first, last = sorted(mask.cell_of(each)[axis] for each in (start, end))
    middles = (mask.metres_at(cell + 0.5) for cell in range(max(first + 1, 0), min(last, SIDE)))
    shares = sorted((middle - start[axis]) / (end[axis] - start[axis]) for middle in middles)
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    return [start, *((round(x + across * share, 3), round(y + down * share, 3)) for share in shares), end]


@lru_cache(maxsize=1024)
def _parts(fog: Fog, width_metres: float, shape: Shape) -> Parts:
    mask = mask_of(fog, width_metres)
    return _of_circle(mask, shape) if isinstance(shape, Circle) else _of_wall(mask, shape)


def _of_wall(mask: FogMask, wall: Wall) -> Parts:
    stretches = (list(run) for hidden, run in groupby(along(mask, wall.start, wall.end), mask.hides) if not hidden)
    return tuple(Wall(start=each[0], end=each[-1]) for each in stretches if len(each) > 1)


def _of_circle(mask: FogMask, circle: Circle) -> Parts:
    (x, y), radius = circle.centre, circle.diameter / 2
    (left, top), (right, bottom) = mask.cell_of((x - radius, y - radius)), mask.cell_of((x + radius, y + radius))
    leaves_the_grid = min(left, top) < 0 or max(right, bottom) >= SIDE
    is_whole = not (mask.hides(circle.centre) or (leaves_the_grid and mask.fog.beyond))
    runs: list[_Run] = []
    for row in range(max(top, 0), min(bottom + 1, SIDE)):
        columns = _columns(mask, circle, row)
        clear = mask.clear_cells(row)[columns.start : columns.stop]
        is_whole = is_whole and "0" not in clear
        runs += ((row, columns.start + each.start(), columns.start + each.end()) for each in _ONES.finditer(clear))
    if is_whole:
        return (circle,)
    return (_patch(mask, runs),) if runs else ()


def _columns(mask: FogMask, circle: Circle, row: int) -> range:
    """Returns the cells of a row whose middles are in the circle."""
    squared = (circle.diameter / 2) ** 2 - (mask.metres_at(row + 0.5) - circle.centre[1]) ** 2
    if squared < 0:
        return range(0)
    ends = ((circle.centre[0] + side * math.sqrt(squared)) / mask.cell_metres + SIDE / 2 for side in (-1, 1))
    return range(*(min(max(round(each), 0), SIDE) for each in ends))


def _patch(mask: FogMask, runs: list[_Run]) -> Patch:
    def place(x: float, y: float) -> Point:
        return round(mask.metres_at(x), 2), round(mask.metres_at(y), 2)

    row, start, stop = runs[len(runs) // 2]
    outlines = [[place(*corner) for corner in outline] for outline in _outlines(runs)]
    return {"outlines": outlines, "at": place((start + stop) / 2, row + 0.5)}


def _outlines(runs: list[_Run]) -> Iterator[list[_Corner]]:
    """An outline turns wherever an odd number of runs have a corner.

    Taken two by two, the turns on a line of the grid are the ends of the edges that lie along it.
    """
    turns: set[_Corner] = set()
    for row, start, stop in runs:
        turns ^= {(start, row), (stop, row), (start, row + 1), (stop, row + 1)}
    down, across = _partners(turns, 0), _partners(turns, 1)
    for corner in sorted(turns):
        outline: list[_Corner] = []
        while corner in turns:
            outline += (corner, across[corner])
            turns -= {corner, across[corner]}
            corner = down[across[corner]]
        if outline:
            yield outline


def _partners(turns: set[_Corner], shared_axis: int) -> dict[_Corner, _Corner]:
    lines: defaultdict[int, list[_Corner]] = defaultdict(list)
    for corner in sorted(turns):
        lines[corner[shared_axis]].append(corner)
    return {corner: line[index ^ 1] for line in lines.values() for index, corner in enumerate(line)}
