"""No pixel that lies under fog is in anything that a player can fetch."""

import io
from base64 import b64decode

import pytest
from PIL import Image, ImageChops

from energy_protocol.fog import FogStroke, Rectangle
from energy_table.pictures import tiling
from energy_table.rules.model.fog import painted
from tests.pictures import saved
from tests.remote import Remote

GREEN, MAGENTA = (0, 160, 0), (255, 0, 255)
SIZE, METRES = (1100, 700), 110
VAULT_PIXELS, VAULT = (503, 101, 907, 333), {"corners": [[-4.7, -24.9], [35.7, -1.7]]}


def opened(webp):
    return Image.open(io.BytesIO(b64decode(webp))).convert("RGB")


def most_magenta(image):
    red, green, _ = image.split()
    return ImageChops.subtract(red, green).getextrema()[1]


@pytest.fixture(scope="module")
def table(server):
    """The fog covers a magenta vault, and nothing more, in a green field."""
    made = Remote(server)
    made.volta = made.hero("Volta", (5, 4, 5))
    field = Image.new("RGB", SIZE, GREEN)
    field.paste(MAGENTA, VAULT_PIXELS)
    made.image = made.request("POST", "images?purpose=background", content=saved(field)).json()["image"]
    content = {"name": "Vault", "map": True, "background": made.image, "width_metres": METRES}
    made.plan = made.do("save_plan", content=content | {"fog": [{"covers": True, "shape": VAULT}]})["plan"]
    return made


def tiles(table, seat, have=()):
    return table.request("POST", "tiles", seat, json={"have": have}).raise_for_status().json()["tiles"]


def assembled(pieces):
    whole = Image.new("RGB", SIZE)
    for tile in pieces:
        whole.paste(opened(tile["webp"]), tile["box"][:2])
    return whole


def test_players_and_the_screen_get_every_pixel_but_those_under_fog(table):
    assert table.request("POST", "tiles", table.volta, json={}).status_code == 404
    table.do("explore", plan=table.plan)
    for seat in (table.volta, table.request("POST", "screen").json()):
        assert table.image not in table.request("GET", "view", seat).text
        for name in (table.image, table.view(seat)["fog"]["picture"]):
            assert table.request("GET", f"images/{name}", seat).status_code == 404
        pieces = tiles(table, seat)
        assert max(most_magenta(opened(each["webp"])) for each in pieces) < 8
        whole = assembled(pieces)
        assert all(whole.getpixel(at)[1] > 140 for at in ((0, 0), (485, 200), (700, 350), (1099, 699)))


def test_an_uncovering_sends_only_the_tiles_that_it_meets_and_an_undo_takes_them_back(table):
    table.do("explore", plan=table.plan)
    before = tiles(table, table.volta)
    table.do("paint_fog", covers=False, shape={"centre": [20, -13], "diameter": 8})
    assert ["webp" in each for each in tiles(table, table.volta, [each["key"] for each in before])].count(True) == 1
    whole = assembled(tiles(table, table.volta))
    assert most_magenta(whole.crop((740, 210, 760, 230))) > 240
    whole.paste(GREEN, (709, 179, 791, 261))
    assert most_magenta(whole) < 8
    table.do("undo")
    assert tiles(table, table.volta) == before
    table.do("paint_fog", covers=True)
    assert tiles(table, table.volta) == []


def test_a_players_replay_has_no_pixel_that_was_under_fog_or_is_now(table):
    table.do("explore", plan=table.plan)
    table.do("start_plan", plan=table.plan)
    table.do("paint_fog", covers=False)
    table.do("undo")
    table.do("end_encounter")
    table.do("paint_fog", covers=False, shape=VAULT)
    table.do("paint_fog", covers=True, shape={"corners": [[-55, 20], [-30, 35]]})
    route = f"encounters/{table.get('encounters')['encounters'][0]['id']}"
    replay = table.get(route, table.volta)
    assert replay["images"].keys() == {replay["view"]["fog"]["picture"]}
    picture = opened(*replay["images"].values())
    assert most_magenta(picture) < 8
    assert [picture.getpixel(at)[1] > 140 for at in ((100, 100), (100, 650))] == [True, False]


@pytest.mark.parametrize("size", [(40, 30), (700, 530), (3, 1200)])
def test_a_tile_does_not_depend_on_what_is_under_the_fog(size):
    """The two pictures are lossless, and differ only in their lower half, which is covered."""
    strokes = [FogStroke(covers=True), FogStroke(covers=False, shape=Rectangle(corners=((-40, -9000), (40, 0))))]
    fog, sent = painted(None, strokes, 80), []
    for colour in (GREEN, MAGENTA):
        image = Image.new("RGB", size, GREEN)
        image.paste(colour, (0, size[1] // 2, *size))
        sent.append(tiling.whole(saved(image, "WEBP", lossless=True), [fog]))
        cut = tiling.cut(saved(image, "WEBP", lossless=True))
        for patch in tiling.in_sight(cut, fog):
            assert most_magenta(Image.open(io.BytesIO(tiling.composed(cut.tiles[patch.box], patch)))) < 8
    assert sent[0] == sent[1]


def test_a_replay_that_came_with_a_campaign_has_no_pixel_that_was_under_fog(table, server):
    table.do("explore", plan=table.plan)
    table.do("start_plan", plan=table.plan)
    table.do("end_encounter")
    table.do("explore", **table.do("save_plan", content={"name": "Elsewhere", "map": True}))
    copy = Remote(server)
    copy.sit_at(copy.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    replay = copy.get(f"encounters/{copy.get('encounters')['encounters'][0]['id']}", copy.join("Tom"))
    assert replay["images"].keys() == {replay["view"]["fog"]["picture"]}
    assert most_magenta(opened(*replay["images"].values())) < 8
