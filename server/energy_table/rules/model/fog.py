"""Fog is a grid of cells, stored as a PNG of one bit a cell.

The grid is measured in widths of the background, so that a change of scale slides nothing out from under the fog. It
keeps no trace of the strokes, whose outlines could tell players where the rooms are.
"""

import io
import math
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Annotated

from PIL import Image, ImageDraw
from pydantic import StringConstraints

from energy_protocol.base import Circle, Point
from energy_protocol.fog import Brush, FogStroke, Rectangle
from energy_table.values import Value

CELLS_A_WIDTH, WIDTHS = 512, 3
SIDE = WIDTHS * CELLS_A_WIDTH
_LONGEST_MASK = SIDE * SIDE // 4  # In base64, a grid that cannot be compressed at all takes two thirds of this.
_MOST_SAMPLES = 400


class Fog(Value):
    """`beyond` is the fog outside the grid. `strokes` counts those painted since the whole map last was."""

    mask: Annotated[str, StringConstraints(max_length=_LONGEST_MASK)]
    beyond: bool = False
    strokes: int = 0

    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(b64decode(self.mask)), formats=["PNG"])

    def is_readable(self) -> bool:
        try:
            image = self.image()
            return (image.mode, image.size) == ("1", (SIDE, SIDE)) and bool(image.tobytes())
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return False


def painted(fog: Fog | None, strokes: Iterable[FogStroke], width_metres: float) -> Fog | None:
    """Returns None if no fog is left."""
    image = fog.image().copy() if fog else Image.new("1", (SIDE, SIDE))
    beyond, count, pen = bool(fog and fog.beyond), fog.strokes if fog else 0, ImageDraw.Draw(image)
    for stroke in strokes:
        if stroke.shape is None:
            pen.rectangle((0, 0, SIDE, SIDE), 255 * stroke.covers)
            beyond, count = stroke.covers, 0
        else:
            _draw(pen, stroke.shape, CELLS_A_WIDTH / width_metres, 255 * stroke.covers)
            count += 1
    if not beyond and image.getbbox() is None:
        return None
    file = io.BytesIO()
    image.save(file, "PNG")
    return Fog(b64encode(file.getvalue()).decode(), beyond, count)


def _draw(pen: ImageDraw.ImageDraw, shape: Circle | Rectangle | Brush, cells_a_metre: float, ink: int) -> None:
    def cell(point: Point) -> Point:
        """Drawing takes as long far outside the grid as inside it, so a distant point is brought nearer."""
        x, y = (min(max(each * cells_a_metre, -4 * SIDE), 4 * SIDE) + SIDE / 2 for each in point)
        return x, y

    def disc(centre: Point, radius: float) -> None:
        pen.ellipse(_cells_within(centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius), ink)

    if isinstance(shape, Circle):
        disc(cell(shape.centre), min(shape.diameter / 2 * cells_a_metre, 4 * SIDE))
    elif isinstance(shape, Rectangle):
        xs, ys = zip(*map(cell, shape.corners), strict=True)
        pen.rectangle(_cells_within(min(xs), min(ys), max(xs), max(ys)), ink)
    else:
        points, width = [cell(each) for each in shape.points], min(shape.diameter * cells_a_metre, CELLS_A_WIDTH / 2)
        pen.line(points, ink, math.ceil(width))
        for point in points:
            disc(point, width / 2)


def _cells_within(left: float, top: float, right: float, bottom: float) -> tuple[int, int, int, int]:
    """Returns the first and the last of the cells whose centres are inside. There is always at least one."""
    x, y = round(left), round(top)
    return x, y, max(x, round(right) - 1), max(y, round(bottom) - 1)


class FogMask:
    """This says what a fog hides, in metres."""

    def __init__(self, fog: Fog, width_metres: float) -> None:
        self.fog, self.width_metres, self.cell_metres = fog, width_metres, width_metres / CELLS_A_WIDTH
        self._bits = fog.image().tobytes()

    def cell_of(self, point: Point) -> tuple[int, int]:
        return math.floor(point[0] / self.cell_metres + SIDE / 2), math.floor(point[1] / self.cell_metres + SIDE / 2)

    def metres_at(self, cells: float) -> float:
        return (cells - SIDE / 2) * self.cell_metres

    def hides(self, point: Point) -> bool:
        x, y = self.cell_of(point)
        if not (0 <= x < SIDE and 0 <= y < SIDE):
            return self.fog.beyond
        return bool(self._bits[(y * SIDE + x) >> 3] & (0x80 >> (x & 7)))

    def clear_cells(self, row: int) -> str:
        """Returns a character a cell, which is "1" where there is no fog."""
        covered = int.from_bytes(self._bits[row * SIDE // 8 : (row + 1) * SIDE // 8])
        return format(covered ^ ((1 << SIDE) - 1), f"0{SIDE}b")

    def parts_in_sight(self, line: Sequence[Point]) -> list[tuple[Point, ...]]:
        """A line is cut where it goes under the fog. Each part has its two ends, and the corners between them."""
        parts = []
        for hidden, run in groupby(self._along(line), lambda sample: self.hides(sample[0])):
            if not hidden and len(samples := list(run)) > 1:
                corners = (point for point, is_corner in samples[1:-1] if is_corner)
                parts.append((samples[0][0], *corners, samples[-1][0]))
        return parts

    def _along(self, line: Sequence[Point]) -> Iterator[tuple[Point, bool]]:
        step = max(self.cell_metres, sum(math.dist(a, b) for a, b in pairwise(line)) / _MOST_SAMPLES)
        yield line[0], True
        for a, b in pairwise(line):
            steps = math.ceil(math.dist(a, b) / step)
            for share in (each / steps for each in range(1, steps)):
                yield (round(a[0] + (b[0] - a[0]) * share, 2), round(a[1] + (b[1] - a[1]) * share, 2)), False
            yield b, True


@lru_cache(maxsize=64)
def mask_of(fog: Fog, width_metres: float) -> FogMask:
    return FogMask(fog, width_metres)
