"""A portrait is stored whole, with the square that its token shows written in the file's XMP.

The frame thus follows the image wherever that goes (a copy, a replay, an export), and can be changed later.
"""

import re
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

_STUDIED_SIDE = 256
_FAINT = 24  # Out of 255, a smaller opacity or difference of colour is a shadow, or the noise of compression.
_TALL = 1.2
_BUST = 0.4  # The head and the chest take this share of a standing figure's height.
_HEAD = 0.15
_HEADROOM = 0.1  # A token is round, so it would cut a head that touched the top of the frame.

_NUMBER = r"\d{1,4}(?:\.\d{1,6})?"
FRAME = rf"-?{_NUMBER},-?{_NUMBER},{_NUMBER}"
_XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    '<rdf:Description xmlns:token="urn:energy-table:token" token:frame="{}"/></rdf:RDF></x:xmpmeta>'
)
_STORED = re.compile(f'token:frame="({FRAME})"'.encode())


class Frame(NamedTuple):
    """The unit is the picture's width. A frame may reach beyond the picture."""

    left: float
    top: float
    side: float

    @classmethod
    def read(cls, text: str) -> "Frame":
        left, top, side = map(float, text.split(","))
        return cls(left, top, max(side, 0.0001))

    def xmp(self) -> bytes:
        return _XMP.format(",".join(f"{each:.4f}" for each in self)).encode()


def stored_in(file: bytes) -> Frame | None:
    """This finds the frame of a portrait that this program wrote. XMP is the last chunk of a WebP file."""
    found = _STORED.search(file[-len(_XMP) :])
    return Frame.read(found[1].decode()) if found else None


def trimmed(image: Image.Image) -> Image.Image:
    """Transparent margins would take the stored pixels that the figure needs."""
    box = image.getchannel("A").point(_visible).getbbox() if image.mode == "RGBA" else None
    return image.crop(box) if box else image


def proposed(image: Image.Image) -> Frame:
    """The frame holds the head and chest of a tall subject, and as much as it can of any other."""
    small = image.copy()
    small.thumbnail((_STUDIED_SIDE, _STUDIED_SIDE))
    cut_out = small.mode == "RGBA" and small.getchannel("A").histogram()[0] > 0
    subject = small.getchannel("A").point(_visible) if cut_out else _against_backdrop(small.convert("RGB"))
    left, top, right, bottom = subject.getbbox() or (0, 0, *small.size)
    width, height = right - left, bottom - top
    side: float = min(small.size)
    x, y = (left + right - side) / 2, (top + bottom - side) / 2
    if height > _TALL * width:
        side = max(width, _BUST * height) if cut_out else min(side, max(1.2 * width, _BUST * height))
        x, y = _middle(subject.crop((0, top, small.width, top + 1 + int(_HEAD * height)))) - side / 2, top
        y -= _HEADROOM * side
    else:
        y = min(y, top)
    if not cut_out:
        x, y = min(max(x, 0), small.width - side), min(max(y, 0), small.height - side)
    return Frame(x / small.width, y / small.width, side / small.width)


def _visible(level: int) -> int:
    return 255 if level > _FAINT else 0


def _against_backdrop(image: Image.Image) -> Image.Image:
    """The subject is whatever differs from the top corner. Without a plain backdrop, that is the whole picture."""
    backdrop = image.resize(image.size, Image.Resampling.NEAREST, box=(0, 0, 1, 1))
    red, green, blue = ImageChops.difference(image, backdrop).split()
    differs = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_visible)
    return differs.filter(ImageFilter.MedianFilter(3))


def _middle(mask: Image.Image) -> float:
    """This is the centre of mass from left to right, so a raised sword hardly draws the frame away from the head."""
    columns = mask.resize((mask.width, 1), Image.Resampling.BOX).tobytes()
    mass = sum(columns)
    return sum((x + 0.5) * weight for x, weight in enumerate(columns)) / mass if mass else mask.width / 2
