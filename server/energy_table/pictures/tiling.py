"""A picture under fog is cut into tiles, and each is sent with its covered pixels gone.

A tile's key is made of the fog that touches it, so an uncovering encodes and sends only the tiles that it meets.
"""

import io
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageChops, ImageFilter

from energy_table.rules.model.fog import CELLS_A_WIDTH, SIDE, Fog

Box: TypeAlias = tuple[int, int, int, int]
Size: TypeAlias = tuple[int, int]

TILE_PIXELS = 512
OVERLAP_PIXELS = 16  # Tiles that only touch show a seam once they are scaled.
MARGIN_PIXELS = 5  # A lossy codec lets a colour bleed into its neighbours, so these are taken out too.
FOG_COLOUR = "#090b16"
_FEATHER_PIXELS = 4
_AROUND = MARGIN_PIXELS + _FEATHER_PIXELS


class Cut(NamedTuple):
    size: Size
    tiles: dict[Box, bytes]


class Patch(NamedTuple):
    """`fog` is white on each covered pixel of a box of the picture, and of the margin around it."""

    box: Box
    fog: Image.Image

    def key(self, picture: str) -> str:
        return sha256(f"{picture}{self.box}".encode() + self.fog.tobytes()).hexdigest()[:20]


def cut(webp: bytes) -> Cut:
    """This decodes the whole picture, so it runs in a subprocess."""
    picture = _decoded(webp)
    lefts, tops = (range(0, side, TILE_PIXELS) for side in picture.size)
    side, (width, height) = TILE_PIXELS + OVERLAP_PIXELS, picture.size
    boxes = ((left, top, min(left + side, width), min(top + side, height)) for top in tops for left in lefts)
    return Cut(picture.size, {box: _encoded(picture.crop(box)) for box in boxes})


def in_sight(picture: Cut, fog: Fog) -> Iterator[Patch]:
    mask = fog.image()
    patches = (_patch(box, picture.size, mask, fog.beyond) for box in picture.tiles)
    return (patch for patch in patches if patch.fog.getextrema()[0] == 0)


def composed(tile: bytes, patch: Patch) -> bytes:
    if patch.fog.getbbox() is None:
        return tile
    image = _decoded(tile)
    _blank(image, patch)
    return _encoded(image)


def whole(webp: bytes, fogs: Sequence[Fog]) -> bytes:
    """This returns the picture in one piece, without what any of these fogs covers. This runs in a subprocess."""
    picture = _decoded(webp)
    for fog in fogs:
        _blank(picture, _patch((0, 0, *picture.size), picture.size, fog.image(), fog.beyond))
    return _encoded(picture)


def _patch(box: Box, size: Size, mask: Image.Image, beyond: bool) -> Patch:
    scale = CELLS_A_WIDTH / size[0]
    grown = zip(box, (-_AROUND, -_AROUND, _AROUND, _AROUND), size * 2, strict=True)
    left, top, right, bottom = ((edge + margin - side / 2) * scale + SIDE / 2 for edge, margin, side in grown)
    pixels = (box[2] - box[0] + 2 * _AROUND, box[3] - box[1] + 2 * _AROUND)
    return Patch(
        box, mask.transform(pixels, Image.Transform.EXTENT, (left, top, right, bottom), fillcolor=255 * beyond)
    )


def _blank(image: Image.Image, patch: Patch) -> None:
    """Every pixel that fog touches, or that is within the margin of one, is replaced. The edge then fades outwards."""
    size = patch.fog.size
    gone = patch.fog.convert("L").filter(ImageFilter.BoxBlur(MARGIN_PIXELS)).point(lambda level: 255 * (level > 0))
    fading = gone.filter(ImageFilter.BoxBlur(_FEATHER_PIXELS)).point(lambda level: min(255, 2 * level))
    stencil = ImageChops.lighter(gone, fading).crop((_AROUND, _AROUND, size[0] - _AROUND, size[1] - _AROUND))
    image.paste(FOG_COLOUR, mask=stencil)


def _decoded(webp: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(webp), formats=["WEBP"])
    image.load()
    return image


def _encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=85, method=0)
    return file.getvalue()
