"""Fog on a map. What lies under it stays on the server."""

from typing import Annotated, TypeAlias

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from energy_protocol.base import MAX_STROKE_POINTS, Circle, Model, PlainId, Point, Shape

MAX_PLANNED_FOG_STROKES, MAX_PLANNED_FOG_POINTS = 200, 5000


class Rectangle(Model):
    corners: tuple[Point, Point]


class Brush(Model):
    """A round brush is drawn along the points. It is never wider than half of the background."""

    points: Annotated[tuple[Point, ...], Field(min_length=1, max_length=MAX_STROKE_POINTS)]
    diameter: Annotated[float, Field(gt=0, le=5000)]


class FogStroke(Model):
    """A stroke covers its shape, or uncovers it. With no shape, it is the whole map."""

    covers: bool
    shape: Circle | Rectangle | Brush | None = None


class PlannedFogStroke(FogStroke):
    key: PlainId | None = None


def _quick_to_paint(strokes: tuple[PlannedFogStroke, ...]) -> tuple[PlannedFogStroke, ...]:
    if sum(len(each.shape.points) for each in strokes if isinstance(each.shape, Brush)) > MAX_PLANNED_FOG_POINTS:
        raise ValueError(f"the brush strokes have more than {MAX_PLANNED_FOG_POINTS} points in all")
    return strokes


PlannedFog: TypeAlias = Annotated[
    tuple[PlannedFogStroke, ...], Field(max_length=MAX_PLANNED_FOG_STROKES), AfterValidator(_quick_to_paint)
]
"""The strokes are painted in order, on a clear map."""


class Patch(TypedDict):
    """This is what is in sight of a circle: whatever is inside an odd number of `outlines`, as `at` is."""

    outlines: list[list[Point]]
    at: Point


InSight: TypeAlias = list[Shape | Patch]
"""Players get this in place of a shape that is partly under fog."""
