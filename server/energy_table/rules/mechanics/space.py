"""Distances, in metres, centre to centre. Where someone has no position no distance is checked."""

import math
from collections.abc import Sequence
from itertools import pairwise

from energy_protocol.base import MAX_METRES, Circle, Point, Shape
from energy_protocol.refusals import Reason, Refused

REACH = 5.0
STEP = 5.0
MOVE = 20.0
BESIDE = 2.5
WALL_THICKNESS = 2.0
_ROUNDING = 1e-6


def is_beyond(a: Point | None, b: Point | None, limit: float) -> bool:
    return a is not None and b is not None and math.dist(a, b) > limit + _ROUNDING


def objection(a: Point | None, b: Point | None, limit: float) -> Refused | None:
    return None if a is None or b is None else too_far(math.dist(a, b), limit)


def is_at_most(metres: float, limit: float) -> bool:
    return metres <= limit + _ROUNDING


def too_far(metres: float, limit: float) -> Refused | None:
    if is_at_most(metres, limit):
        return None
    return Refused(Reason.TOO_FAR, distance=math.ceil(metres * 10 - _ROUNDING) / 10, limit=limit)


def moves_for(metres: float) -> int:
    return math.ceil((metres - _ROUNDING) / MOVE)


def shifted(point: Point, right: float, down: float = 0) -> Point:
    """The result stops at the edge of the field, because a position beyond it could not be read back."""
    return max(-MAX_METRES, min(MAX_METRES, point[0] + right)), max(-MAX_METRES, min(MAX_METRES, point[1] + down))


def approach(start: Point, target: Point, stop_at: float) -> Point:
    """Returns the point on the straight line to the target that is `stop_at` from it, or `start` if that is nearer."""
    distance = math.dist(start, target)
    if distance <= stop_at:
        return start
    share = stop_at / distance
    return target[0] + (start[0] - target[0]) * share, target[1] + (start[1] - target[1]) * share


def span(shape: Shape) -> float:
    return shape.diameter if isinstance(shape, Circle) else math.dist(shape.start, shape.end)


def contains(shape: Shape, point: Point) -> bool:
    if isinstance(shape, Circle):
        return not is_beyond(shape.centre, point, shape.diameter / 2)
    return _distance_to_segment(point, shape.start, shape.end) <= WALL_THICKNESS / 2 + _ROUNDING


def encloses(outlines: Sequence[Sequence[Point]], point: Point) -> bool:
    """The outlines' edges are all level or upright. A point is inside if an odd number of them pass to its right."""
    edges = (edge for outline in outlines for edge in pairwise((*outline, outline[0])))
    return sum(a[0] > point[0] and (a[1] > point[1]) != (b[1] > point[1]) for a, b in edges) % 2 == 1


def smallest_circle(points: Sequence[Point]) -> tuple[Point, float]:
    """Returns the centre and the radius of the smallest circle around some points, by Welzl's incremental method."""
    centre, radius = points[0], 0.0
    for i, a in enumerate(points):
        if is_beyond(centre, a, radius):
            centre, radius = a, 0.0
            for j, b in enumerate(points[:i]):
                if is_beyond(centre, b, radius):
                    centre, radius = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), math.dist(a, b) / 2
                    for c in points[:j]:
                        if is_beyond(centre, c, radius) and _side(a, b, c):
                            centre = _equidistant(a, b, c)
                            radius = math.dist(centre, a)
    return centre, radius


def _equidistant(a: Point, b: Point, c: Point) -> Point:
    bx, by, cx, cy, twice_area = b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1], _side(a, b, c)
    b2, c2 = bx * bx + by * by, cx * cx + cy * cy
    return a[0] + (cy * b2 - by * c2) / (2 * twice_area), a[1] + (bx * c2 - cx * b2) / (2 * twice_area)


def is_within(a: Point, b: Point, limit: float) -> bool:
    """The edge itself does not count."""
    return math.dist(a, b) < limit - _ROUNDING


def crosses(shape: Shape, start: Point, end: Point) -> bool:
    """A circle is crossed by any path that touches it; a wall, by one that ends on it or on its other side."""
    if start == end:
        return False
    if isinstance(shape, Circle):
        return _distance_to_segment(shape.centre, start, end) <= shape.diameter / 2
    before, after = _side(shape.start, shape.end, start), _side(shape.start, shape.end, end)
    return before != 0 and before * after <= 0 and _side(start, end, shape.start) * _side(start, end, shape.end) <= 0


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _distance_to_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    length_squared = dx * dx + dy * dy
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / length_squared if length_squared else 0
    along = min(1, max(0, along))
    return math.dist(point, (a[0] + along * dx, a[1] + along * dy))
