import copy
import gzip
import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from energy_table.storage import formats
from tests.process import Server, run_cli
from tests.released import interface, reading
from tests.remote import Remote

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/campaign.json"))
VOCABULARIES = (".table.effects", ".table.conditions")  # A later release may add to these lists.
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def unpacked(file):
    return gzip.decompress(file.read_bytes())


def assert_holds(now, then, path="it"):
    """Everything that was there still is. Fields may have been added."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{path}.{key} is gone"
            assert_holds(now[key], then[key], f"{path}.{key}")
    elif path.endswith(VOCABULARIES):
        assert set(then) <= set(now), path
    elif isinstance(then, list):
        assert len(now) == len(then), path
        for index, each in enumerate(then):
            assert_holds(now[index], each, f"{path}[{index}]")
    else:
        assert now == then, path


def finish_the_interrupt(table):
    table.do("pass", actor=table.ids["Robot"], prompt=table.prompt("Robot"))
    table.do("end_turn", actor=table.ids["Menhir"])
    table.do("defend", actor=table.ids["Vólta"], prompt=table.prompt("Vólta"), tokens=3)
    assert [table.combatant(name)["vigour"] for name in ("The Machine", "Vólta")] == [6, 4]
    assert table.request("GET", f"images/{table.view()['table']['background']['image']}").content[8:12] == b"WEBP"


def test_todays_format_is_frozen():
    assert formats.FORMAT in {json.loads((each / "campaign.json").read_bytes())["format"] for each in RELEASES}


@each_release
def test_its_database_opens_whole_and_play_goes_on(release, tmp_path, database_url):
    frozen, file = json.loads(unpacked(release / "seen.json.gz")), tmp_path / "tables.db"
    file.write_bytes(unpacked(release / "tables.db.gz"))
    if database_url.startswith("postgresql"):
        run_cli("restore", file, "--database", database_url).check_returncode()
    with Server(tmp_path, database=database_url) as server:
        table = Remote(server)
        table.sit_at(frozen["seats"]["gm"])
        table.ids = frozen["ids"]
        for name, seat in frozen["seats"].items():
            read = {"view": table.view(seat), "journal": table.get("journal", seat)}
            assert_holds(read | {"texts": reading.texts(table, seat)}, frozen["seen"][name], name)
        if "phrase" in frozen:
            asked = {"invite": table.gm["invite"], "phrase": frozen["phrase"]}
            assert (
                table.http.post(f"{table.path}/returns/phrase", json=asked).json()["seat"]
                == frozen["seats"]["Vólta"]["seat"]
            )
        table.do("end_turn", frozen["seats"]["Menhir"], id="last", actor=table.ids["Menhir"])  # a repeat: nothing
        finish_the_interrupt(table)
        assert table.get(f"encounters/{table.get('encounters')['encounters'][0]['id']}")["steps"]
        table.http.post("/api/tables/import", content=table.request("GET", "export").content).raise_for_status()
        for _ in range(4):
            table.do("undo")
        assert table.combatant("Menhir")["reserve"] == 7


@each_release
def test_its_campaign_imports_whole_and_play_goes_on(release, server):
    frozen, table = json.loads(unpacked(release / "seen.json.gz")), Remote(server)
    table.sit_at(table.http.post("/api/tables/import", content=(release / "campaign.json").read_bytes()).json())
    table.ids, then, now = frozen["ids"], frozen["seen"]["gm"], table.view()
    for character in then["view"]["characters"].values():
        character.pop("seat", None)
    for part in then["view"].keys() & {"characters", "campaign", "story", "handouts", "notebook", "memory", "fog"}:
        assert_holds(now[part], then["view"][part], part)
    assert_holds(reading.texts(table), then.get("texts", {}), "texts")
    for part in ("combatants", "stack", "effects", "terrain", "objectives"):
        assert_holds(now["encounter"][part], then["view"]["encounter"][part], part)
    told = [entry["events"] for entry in then["journal"]["entries"]]
    assert_holds([entry["events"] for entry in table.get("journal")["entries"]][: len(told)], told)
    finish_the_interrupt(table)


@each_release
def test_its_hero_file_comes_back_out_whole(release, server):
    table, file = Remote(server), (release / "hero.json").read_bytes()
    read = table.http.post("/api/sheets/check", content=file).json()
    hero = table.do("add_character", sheet=read["sheet"], record=read["record"], hero=True)["character"]
    whole = {key: value for key, value in json.loads(file).items() if key != "format"}
    assert_holds(table.get(f"characters/{hero}/export"), {key: whole[key] for key in whole.keys() - {"$portrait"}})
    other = Remote(server)
    hero = other.request("POST", "characters/import", content=file).raise_for_status().json()["character"]
    assert_holds(other.get(f"characters/{hero}/export"), whole)


def without_ids(adventure):
    """An import gives each thing a new id, so each is called by its kind and its place instead."""
    written = json.dumps(adventure)
    for kind in ("cast", "people", "handouts", "plans"):
        for place, id_ in enumerate(adventure[kind]):
            written = written.replace(f'"{id_}"', f'"{kind} {place}"')
    for id_, webp in adventure["images"].items():
        written = written.replace(f'"{id_}"', f'"image {Image.open(BytesIO(b64decode(webp))).size}"')
    found = json.loads(written)
    return found | {"images": sorted(found["images"]), "format": None}


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*/adventure.json")), ids=lambda file: file.parent.name
)
def test_its_adventure_comes_back_out_whole_and_can_be_played(file, server):
    table = Remote(server)
    table.hero("Frost", (5, 5, 5))
    added = table.request("POST", "scenarios/import", content=file.read_bytes()).raise_for_status().json()
    again = table.get(f"scenarios/{added['scenario']}/export")
    assert_holds(without_ids(again), without_ids(json.loads(file.read_bytes())))
    table.do("start_plan", plan=next(iter(table.view()["campaign"]["plans"])))
    assert [each["name"] for each in table.view()["encounter"]["objectives"].values()] == ["Bomb", "Parley"]


@pytest.fixture(scope="module")
def today(server):
    return json.loads(json.dumps(interface.current(Remote(server).http.get("/api/openapi.json").json())))


@each_release
def test_nothing_that_it_offered_is_broken(release, today):
    assert interface.breaks(json.loads(unpacked(release / "interface.json.gz")), today) == []


def attack(of):
    return of["sent"]["frame"]["$defs"]["Attack"]


def combatant(of):
    return of["received"]["view"]["$defs"]["CombatantView"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda new: attack(new)["properties"].pop("charge"), "frame(attack).charge is gone"),
        (lambda new: attack(new)["required"].append("power"), "frame(attack).power is now required"),
        (lambda new: attack(new)["properties"]["tokens"].update(maximum=9), "tokens has a tighter maximum"),
        (lambda new: attack(new)["properties"]["charge"].update(default=True), "charge has another default"),
        (lambda new: attack(new)["properties"]["type"].update(const="strike"), "frame(attack) is gone"),
        (lambda new: combatant(new)["required"].remove("out"), "out is now optional"),
        (lambda new: combatant(new)["properties"]["name"].update(type="integer"), "name can now be integer"),
        (lambda new: new["openapi"]["paths"].pop("/api/tables/import"), "POST /api/tables/import is gone"),
        (lambda new: new["names"].remove("cli serve --lan ENERGY_TABLE_LAN"), "--lan"),
        (lambda new: attack(new)["properties"].update(flourish={"type": "boolean"}), None),
        (lambda new: combatant(new)["properties"]["visibility"]["enum"].append("blurred"), None),
    ],
)
def test_a_break_is_told_from_an_addition(today, change, problem):
    changed = copy.deepcopy(today)
    change(changed)
    found = interface.breaks(today, changed)
    assert any(problem in each for each in found) if problem else found == []
