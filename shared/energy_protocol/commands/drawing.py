"""Freehand lines on the map. They change no rule, are outside undo, and go when another map is laid out."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from energy_protocol.base import MAX_STROKE_POINTS, PlainIds, Point
from energy_protocol.commands.base import Command

Points: TypeAlias = Annotated[tuple[Point, ...], Field(min_length=2, max_length=MAX_STROKE_POINTS)]


class Draw(Command):
    type: Literal["draw"]
    points: Points


class Erase(Command):
    """A player erases only their own lines. A line that has already gone is passed over."""

    type: Literal["erase"]
    strokes: PlainIds
