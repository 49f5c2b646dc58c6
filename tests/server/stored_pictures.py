"""Small pictures, and what the encoder makes of them."""

import io

import pytest
from PIL import Image, ImageDraw

from energy_protocol.refusals import Refused
from energy_table.pictures import encoding

RED, GREEN, BLUE, YELLOW = COLOURS = (220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 230, 30)
SKIN, PAPER, CLEAR = (255, 218, 185), (245, 238, 221), (0, 0, 0, 0)


def shown(file):
    return Image.open(io.BytesIO(encoding.background(file).webp))


def refusal(file):
    with pytest.raises(Refused) as raised:
        encoding.background(file)
    return raised.value.refusal["details"]


def quarters(values=COLOURS, mode="RGB", size=(64, 48)):
    image = Image.new(mode, (2, 2))
    for index, value in enumerate(values):
        image.putpixel((index % 2, index // 2), value)
    return image.resize(size, Image.Resampling.NEAREST)


def near(colour, other, tolerance=10):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, other, strict=False))


def drawn(draw, size=(800, 600), ground=CLEAR):
    image = Image.new("RGBA", size, ground)
    draw(ImageDraw.Draw(image))
    return image
