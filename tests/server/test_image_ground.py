"""Which maps are laid on paper."""

import pytest
from PIL import Image, ImageFilter

from tests.pictures import sample, saved
from tests.server.stored_pictures import (
    CLEAR,
    PAPER,
    drawn,
    near,
    shown,
)


def rooms(ink, width):
    return drawn(lambda pen: [pen.rectangle((x, 100, x + 250, 500), outline=ink, width=width) for x in (100, 420)])


def painted(colour):
    return drawn(lambda pen: pen.ellipse((60, 60, 740, 540), colour, outline="black", width=4))


def dark_corridors():
    image = Image.merge("RGB", [Image.effect_noise((40, 30), 40).point(lambda level: level // 2)] * 3).resize(
        (800, 600)
    )
    image.putalpha(rooms("white", 70).getchannel("A"))
    return image


MAPS = {
    "thin ink": (lambda: rooms("black", 1), True),
    "blue ink": (lambda: rooms("navy", 5), True),
    "faint pencil": (lambda: rooms((40, 40, 40, 110), 3), True),
    "thick walls": (lambda: rooms("black", 45), True),
    "one road": (lambda: drawn(lambda pen: pen.line((0, 0, 800, 600), "#321", 6)), True),
    "solid rock": (lambda: drawn(lambda pen: pen.rectangle((200, 150, 600, 450), CLEAR), ground="black"), True),
    "chalk": (lambda: rooms("white", 3), False),
    "yellow ink": (lambda: rooms("gold", 3), False),
    "island": (lambda: painted("olivedrab"), False),
    "night island": (lambda: painted("#1c2418"), False),
    "soft edges": (lambda: painted("#302820").filter(ImageFilter.GaussianBlur(20)), False),
    "dark corridors": (dark_corridors, False),
}


@pytest.mark.parametrize("case", MAPS)
def test_only_dark_ink_is_laid_on_paper(case):
    make, on_paper = MAPS[case]
    image = make()
    blank = next(at for at in ((795, 5), (400, 300)) if not image.getpixel(at)[3])
    pixel = shown(saved(image)).convert("RGBA").getpixel(blank)
    assert near(pixel, (*PAPER, 255)) if on_paper else pixel[3] == 0


def test_an_inked_plan_is_legible():
    image = shown(sample("ink-on-transparent.png"))
    darkest, lightest = image.convert("L").getextrema()
    assert image.mode == "RGB" and darkest < 40 < 220 < lightest
