"""Each ready-made encounter has a drawn map, at its scale, that holds the whole fight."""

import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from energy_content import load
from energy_table.pictures.encoding import BACKGROUND_SIDE

MAPS = files("energy_content") / "maps"
CONTENT = load()
UNITS_PER_METRE = 10
MARGIN_METRES = 5

each_encounter = pytest.mark.parametrize("name", CONTENT.encounters)


def places_in(name):
    encounter = CONTENT.encounters[name]
    places = [encounter.plan.heroes_at, *(each.at for foe in encounter.cast.values() for each in foe.placements)]
    if name == CONTENT.demo.encounter:
        places += CONTENT.demo.heroes.values()
    for element in encounter.plan.terrain:
        match element.shape.model_dump():
            case {"centre": (x, y), "diameter": diameter}:
                places += [(x - diameter / 2, y - diameter / 2), (x + diameter / 2, y + diameter / 2)]
            case wall:
                places += [wall["start"], wall["end"]]
    return [place for place in places if place]


@each_encounter
def test_a_map_is_at_its_encounters_scale_and_holds_the_fight(name):
    drawing = ElementTree.fromstring((MAPS / f"{name}.svg").read_bytes())
    left, top, width, height = (float(each) / UNITS_PER_METRE for each in drawing.attrib["viewBox"].split())
    assert (left, top, width) == (-width / 2, -height / 2, CONTENT.encounters[name].plan.width_metres)
    across, down = int(drawing.attrib["width"]), int(drawing.attrib["height"])
    assert across / down == pytest.approx(width / height)
    assert max(across, down) <= BACKGROUND_SIDE
    assert [(x, y) for x, y in places_in(name) if min(width / 2 - abs(x), height / 2 - abs(y)) < MARGIN_METRES] == []


@each_encounter
def test_a_map_is_small_wordless_and_self_contained(name):
    source = (MAPS / f"{name}.svg").read_text(encoding="utf-8")
    assert len(source) < 40_000
    assert not "".join(ElementTree.fromstring(source).itertext()).strip()
    defined = {f"#{each}" for each in re.findall(r' id="(\w+)"', source)}
    assert set(re.findall(r'(?:href="|url\()([^")]+)', source)) <= defined
