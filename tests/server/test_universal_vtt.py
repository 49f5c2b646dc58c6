"""What is read from a Universal VTT file, and which ones are refused."""

import base64
import io
import json

import pytest
from PIL import Image

from energy_table.pictures import encoding
from tests.pictures import sample, saved, universal_vtt
from tests.server.stored_pictures import (
    quarters,
    refusal,
)

YARD = json.loads(sample("yard.dd2vtt"))


def resolution(**changes):
    return universal_vtt(resolution=YARD["resolution"] | changes)


@pytest.mark.parametrize(
    ("file", "metres"),
    [
        (sample("yard.dd2vtt"), 12),
        (resolution(map_origin={"x": 17.5, "y": -4}), 12),
        (resolution(pixels_per_grid=256), 12),
        (resolution(map_size={"x": "9.0", "y": 6.75}), 13.5),
        (universal_vtt(image="data:image/png;base64," + YARD["image"].rstrip("=")), 12),
        (universal_vtt(image=base64.encodebytes(saved(quarters(size=(256, 192)), "WEBP")).decode()), 12),
        (json.dumps(YARD, indent="\t", sort_keys=True).replace("\n", "\r\n").encode("utf-8-sig"), 12),
        (json.dumps(YARD).encode("utf-16"), 12),
    ],
    ids=["plain", "origin", "scaled picture", "odd squares", "data URL", "wrapped WebP", "Notepad", "UTF-16"],
)
def test_universal_vtt_gives_its_picture_and_its_width(file, metres):
    webp, width = encoding.background(file)
    assert (Image.open(io.BytesIO(webp)).size, width) == ((256, 192), metres)


@pytest.mark.parametrize(
    ("file", "details"),
    [
        (universal_vtt(image=""), {"reason": "map_without_image"}),
        (universal_vtt(image=None), {"reason": "map_without_image"}),
        (universal_vtt(image="cartes/été.png"), {"reason": "map_without_image"}),
        (universal_vtt(image=YARD["image"][:200]), {"reason": "map_without_image"}),
        (sample("yard.dd2vtt")[:500], {"reason": "not_json"}),
        (resolution(map_size={"x": 0}), {"reason": "bad_value", "field": "resolution.map_size.x"}),
        (resolution(map_size={"x": float("nan")}), {"reason": "bad_value", "field": "resolution.map_size.x"}),
        (resolution(map_size={}), {"reason": "missing_field", "field": "resolution.map_size.x"}),
        (b'{"name": "Volta"}', {"reason": "not_an_image"}),
    ],
    ids=["empty", "null", "a path", "half a picture", "cut short", "no width", "NaN", "no size", "a hero"],
)
def test_an_unusable_map_file_is_refused_with_the_cause(file, details):
    assert details.items() <= refusal(file).items()
