"""How a portrait is framed for its pawn."""

import io

import pytest
from PIL import Image

from energy_table.pictures import encoding, framing
from tests.pictures import sample, saved
from tests.server.stored_pictures import (
    CLEAR,
    SKIN,
    drawn,
    near,
)


def figure(size, at, ground):
    """The figure is 570 pixels tall, and `at` is the top of its head."""
    x, y = at

    def draw(pen):
        pen.ellipse((x - 40, y, x + 40, y + 90), SKIN)
        pen.rectangle((x - 60, y + 95, x + 60, y + 570), "navy")

    return saved(drawn(draw, size, ground))


FIGURES = {
    "PNG": lambda: sample("standing-figure.png"),
    "AVIF": lambda: sample("standing-figure.avif"),
    "no margin": lambda: figure((122, 572), (61, 0), CLEAR),
    "wide clear margins": lambda: figure((2400, 2000), (1900, 1200), CLEAR),
    "low on a tall page": lambda: figure((300, 1400), (150, 700), "white"),
    "aside on a wide page": lambda: figure((1600, 700), (250, 60), "gray"),
}


@pytest.mark.parametrize("case", FIGURES)
def test_a_token_shows_the_whole_head_and_large(case):
    webp = encoding.portrait(FIGURES[case]()).webp
    image = Image.open(io.BytesIO(webp)).convert("RGBA")
    left, top, side = (each * image.width for each in framing.stored_in(webp))
    pixels = image.load()
    head = [
        complex(x - left, y - top) / side
        for x in range(0, image.width, 2)
        for y in range(0, image.height, 2)
        if near(pixels[x, y], (*SKIN, 255))
    ]
    assert max(abs(point - (0.5 + 0.5j)) for point in head) < 0.5
    assert len(head) * 4 / side**2 > 0.07


@pytest.mark.parametrize("ground", [CLEAR, "white"])
def test_a_ready_made_round_token_is_left_whole(ground):
    token = drawn(lambda pen: pen.ellipse((0, 0, 199, 199), "teal"), (200, 200), ground)
    assert framing.stored_in(encoding.portrait(saved(token)).webp) == (0, 0, 1)


def test_a_downloaded_portrait_comes_back_with_its_frame():
    frame = framing.Frame(-0.25, 0.5, 1.5)
    downloaded = encoding.portrait(sample("standing-figure.png"), frame).webp
    assert framing.stored_in(encoding.portrait(downloaded).webp) == frame
