"""What it takes to come within reach of a place: straight through what is in the way, or round it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from energy_protocol.base import Circle, Point, Shape
from energy_protocol.settings import Settings
from energy_table.rules.mechanics import paths, space, terrain
from energy_table.rules.model.fog import Fog
from energy_table.rules.model.pieces import Terrain
from energy_table.rules.model.seats import Table
from energy_table.rules.model.state import State

CLEARANCE_METRES = 3
LONGEST_DETOUR_METRES = 40
MOST_OBSTACLES = 3
MOST_WAYS_KEPT = 5000


class Passage(NamedTuple):
    """The straight way is so many `metres` long, and its `obstacles` have ranks that add up to `toll`.

    The `detour` is the length of the way by `corner`, and is infinite if there is none.
    """

    metres: float
    toll: int = 0
    obstacles: tuple[Terrain, ...] = ()
    detour: float = math.inf
    corner: Point | None = None


class Ground:
    """It keeps the ways that it has found, because most fighters stand still from one decision to the next."""

    def __init__(self, state: State) -> None:
        self._state, self._ways = state, dict[tuple[Point, Point], Passage]()

    def way(self, start: Point | None, end: Point | None) -> Passage:
        if start is None or end is None:
            return Passage(0)
        if (metres := math.dist(start, end)) <= space.REACH or not self._state.terrain:
            return Passage(metres)
        if (found := self._ways.get((start, end))) is None:
            if len(self._ways) > MOST_WAYS_KEPT:
                self._ways.clear()
            found = self._ways[start, end] = self._find(start, end)
        return found

    def _find(self, start: Point, end: Point) -> Passage:
        route = paths.between(self._state, start, end, space.MOVE + space.REACH)
        if not (met := tuple(route.stopping_short(space.REACH).obstacles(self._state))):
            return Passage(route.metres)
        mask = self._state.fog_mask
        shapes = (shape for each in met[:MOST_OBSTACLES] for shape in terrain.shapes_in_sight(mask, each))
        corners = (corner for shape in shapes for corner in _corners(shape, start, end))
        lengths = sorted((math.dist(start, corner) + math.dist(corner, end), corner) for corner in corners)
        clear = (each for each in lengths if self._is_clear(start, each[1], space.approach(each[1], end, space.REACH)))
        detour, corner = next(clear, (math.inf, None))
        toll = sum(each.rank for each in met)
        is_too_long = detour > route.metres + LONGEST_DETOUR_METRES
        return Passage(route.metres, toll, met) if is_too_long else Passage(route.metres, toll, met, detour, corner)

    def _is_clear(self, start: Point, corner: Point, end: Point) -> bool:
        return not terrain.on_the_way(self._state, start, corner) and not terrain.on_the_way(self._state, corner, end)


def _corners(shape: Shape, start: Point, end: Point) -> Iterator[Point]:
    if isinstance(shape, Circle):
        for widening in (1, 1.5):
            yield from across(shape.centre, start, end, widening * shape.diameter / 2 + CLEARANCE_METRES)
    else:
        yield beyond(shape.start, shape.end, CLEARANCE_METRES)
        yield beyond(shape.end, shape.start, CLEARANCE_METRES)


def across(place: Point, start: Point, end: Point, metres: float) -> tuple[Point, Point]:
    """Returns the points so many metres to each side of a place, at right angles to a line."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    right, down = -math.sin(angle) * metres, math.cos(angle) * metres
    return rounded(space.shifted(place, right, down)), rounded(space.shifted(place, -right, -down))


def beyond(start: Point, end: Point, metres: float) -> Point:
    """Returns the point so many metres past the end of a line."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return rounded(space.shifted(end, math.cos(angle) * metres, math.sin(angle) * metres))


def towards(start: Point, end: Point, *, short_by: float = 0) -> Point:
    """Returns where one move at a place ends. It keeps a little in hand, so that rounding cannot make it too long."""
    return rounded(space.approach(start, end, max(short_by, math.dist(start, end) - space.MOVE + 0.1)))


def rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


def ground_of(state: State) -> Ground:
    elements = tuple(each for _, each in sorted(state.terrain.items()))
    return _ground(elements, state.fog, state.table.background_metres)


@lru_cache(maxsize=16)
def _ground(elements: tuple[Terrain, ...], fog: Fog | None, width: float) -> Ground:
    table = Table("", Settings(), background_metres=width)
    return Ground(State(table, terrain={each.id: each for each in elements}, fog=fog))
