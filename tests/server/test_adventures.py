"""A scenario goes from one table to another as a file, whole or not at all."""

import codecs
import io
import json
import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing
from copy import deepcopy

import httpx
import pytest
from PIL import Image

from energy_protocol.adventures import MOST
from energy_protocol.refusals import Refused
from energy_protocol.routes import NewTable
from energy_table.api.app import create_app
from energy_table.api.context import Options
from energy_table.pictures.in_adventures import read_with_pictures
from energy_table.rules.story.scenarios import MAX_SCENARIOS
from energy_table.sharing.supervisor import Supervisor
from energy_table.storage import adventure_file, limits
from energy_table.storage.connecting import open_database
from tests.pictures import picture
from tests.remote import Remote
from tests.sheets import sheet

TYPED = {
    "name": "Tempête",
    "cast": {"gale": {"sheet": sheet("Gale", (3, 3, 4))}},
    "people": {"keeper": {"name": "The keeper", "character": "gale"}, "cousin": {"name": "A cousin"}},
    "handouts": {"log": {"name": "The log", "image": "sea"}},
    "plans": {"roof": {"name": "The roof", "cast": [{"character": "gale"}]}},
    "outline": [
        {"kind": "scene", "name": "The lighthouse", "backdrop": "sea", "people": ["keeper"], "handouts": ["log"]},
        {"kind": "encounter", "plan": "roof"},
    ],
    "images": {"sea": b64encode(picture(64, 32)).decode()},
}


def prepare(table):
    """Returns a scenario that names some of the table's things, among others that are not its own."""

    def upload(purpose, width):
        return table.request("POST", f"images?purpose={purpose}", content=picture(width, 30)).json()["image"]

    def save(kind, /, **content):
        return table.do(f"save_{kind}", content=content)[kind]

    table.hero("Volta", (5, 4, 5))
    for name in ("Scoria", "Stoker", "Outsider"):
        table.npc(name, (3, 3, 4), fist="off_c")
    scoria, stoker = table.characters["Scoria"], table.characters["Stoker"]
    table.do("edit_character", character=scoria, alias="The masked one", notes="She carries [[the key]].")
    lab, yard = upload("picture", 60), upload("background", 50)
    ticket = save("handout", name="Ticket", text="Line 12", image=lab)
    save("handout", name="The key", text="It opens [[The safe|a safe]].")
    save("handout", name="The safe")
    save("handout", name="Outsider's letter")
    lost = save("handout", name="Lost")
    aubry = save("person", name="Aubry", notes="He lies.", character=stoker)
    double = save("person", name="Her double", character=table.characters["Volta"])
    save("person", name="Outsider")
    plan = save("plan", name="The yard", cast=[{"character": scoria, "at": [3, 4]}], background=yard)
    dropped = save("plan", name="Dropped")
    save("item", kind="scene", name="Outsider's scene")
    scenario = save("scenario", name="The bomb", notes="Three hours.")
    scene = save("item", kind="scene", name="Lab", backdrop=lab, people=[aubry, double], handouts=[ticket, lost])
    save("item", kind="challenge", name="Spot the lie", skills=["vigilance"])
    for each in (plan, dropped):
        save("item", kind="encounter", plan=each)
    table.do("delete_plan", plan=dropped)
    table.do("delete_handout", handout=lost)
    table.do("stage_scene", item=scene)
    table.do("show_handout", handout=ticket)
    return scenario


def imported(table, file):
    return table.request("POST", "scenarios/import", content=json.dumps(file))


def without_ids(file):
    """Each id becomes its place in its list, and each image's id its bytes."""
    text = json.dumps(file | {"images": None})
    for part in ("cast", "people", "handouts", "plans"):
        for place, id_ in enumerate(file[part]):
            text = text.replace(f'"{id_}"', f'"{part} {place}"')
    for id_, image in file["images"].items():
        text = text.replace(f'"{id_}"', f'"{image}"')
    return json.loads(text)


def test_a_scenario_travels_with_what_it_needs_and_nothing_else(server):
    first, second = Remote(server), Remote(server)
    file = first.get(f"scenarios/{prepare(first)}/export")
    names = {part: [each.get("sheet", each)["name"] for each in file[part].values()] for part in ("cast", "handouts")}
    assert names == {"cast": ["Stoker", "Scoria"], "handouts": ["Ticket", "The key", "The safe"]}
    assert [item["kind"] for item in file["outline"]] == ["scene", "challenge", "encounter"]
    assert not any(word in json.dumps(file) for word in ("Outsider", "Volta", first.characters["Volta"]))

    player = second.hero("Menhir", (5, 4, 5))
    before = second.view(player)
    scenario = imported(second, file).raise_for_status().json()["scenario"]
    assert second.view(player) == before
    story = second.view()["story"]
    assert story["scenario"] == scenario
    assert not any(item.get("played") for item in story["outline"].values())
    again = second.get(f"scenarios/{scenario}/export")
    assert without_ids(again) == without_ids(file)
    assert not again["images"].keys() & file["images"].keys()
    assert {second.request("GET", f"images/{id_}", player).status_code for id_ in again["images"]} == {404}

    second.do("start_plan", plan=next(iter(again["plans"])))
    assert "The masked one" in json.dumps(second.view(player))


def test_a_typed_file_can_be_imported_twice_and_keeps_what_no_scene_names(server):
    table = Remote(server)
    one, other = (table.get(f"scenarios/{imported(table, TYPED).json()['scenario']}/export") for _ in range(2))
    assert [each["name"] for each in one["people"].values()] == ["The keeper", "A cousin"]
    assert not any(one[part].keys() & other[part].keys() for part in ("cast", "people", "handouts", "plans"))
    image = Image.open(io.BytesIO(b64decode(one["images"][one["outline"][0]["backdrop"]])))
    assert (image.format, image.size) == ("WEBP", (64, 32))


def test_a_table_that_has_no_room_for_the_last_part_keeps_none(server):
    table = Remote(server)
    for number in range(MAX_SCENARIOS):
        table.do("save_scenario", content={"name": f"Scenario {number}"})
    before = table.view()
    assert imported(table, TYPED).json()["details"] == {
        "reason": "too_many",
        "limit": MAX_SCENARIOS,
        "what": "scenario",
    }
    assert table.view() == before
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("SELECT count(*) FROM images WHERE table_id = ?", [table.table]).fetchone() == (0,)


def test_a_scenario_too_long_for_a_file_says_so(server):
    table = Remote(server)
    longest = [{"kind": "scene", "name": "A scene"}] * MOST["outline"]
    scenario = imported(table, {"name": "Saga", "outline": longest}).json()["scenario"]
    table.do("save_item", content=longest[0])
    refusal = table.request("GET", f"scenarios/{scenario}/export").json()
    assert refusal["details"] == {"reason": "adventure_full", "field": "outline", "limit": MOST["outline"]}


def test_an_adventure_with_too_many_pictures_says_so(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ADVENTURE_IMAGE_MEGABYTES", 0)
    with pytest.raises(Refused, match="image_megabytes"):
        read_with_pictures(json.dumps(TYPED).encode())


def changed(path, value):
    file = holder = deepcopy(TYPED)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return json.dumps(file).encode()


@pytest.mark.parametrize(
    ("raw", "details"),
    [
        (b"[]", {"reason": "wrong_file"}),
        (json.dumps(sheet("Volta", (1, 1, 1))).encode(), {"reason": "wrong_file"}),
        (json.dumps(TYPED, indent=1).encode()[:60], {"reason": "not_json"}),
        (changed(["format"], 2), {"reason": "newer_file", "format": 2}),
        (changed(["format"], "one"), {"reason": "bad_value", "field": "format"}),
        (changed(["author"], "Me"), {"reason": "unknown_field", "field": "author"}),
        (changed(["outline", 0, "name"], ""), {"reason": "bad_value", "field": "outline.1.scene.name"}),
        (changed(["outline", 0, "people"], ["x"]), {"reason": "not_in_file", "field": "outline.1.people", "name": "x"}),
        (changed(["outline", 0, "handouts"], ["x"]), {"reason": "not_in_file", "field": "outline.1.handouts"}),
        (changed(["outline", 1, "plan"], "x"), {"reason": "not_in_file", "field": "outline.2.plan"}),
        (changed(["plans", "roof", "cast", 0, "character"], "x"), {"reason": "not_in_file", "field": "plans.roof"}),
        (changed(["people", "keeper", "character"], "x"), {"reason": "not_in_file", "field": "people.keeper"}),
        (changed(["images"], {}), {"reason": "not_in_file", "field": "images", "name": "sea"}),
        (changed(["images", "sea"], "a"), {"reason": "bad_value", "field": "images.sea"}),
        (changed(["images", "sea"], "AAAA"), {"reason": "bad_value", "field": "images.sea"}),
        (changed(["notes"], "x" * 9_000_000), {"reason": "too_much_text"}),
    ],
    ids=lambda value: value.get("field", value["reason"]) if isinstance(value, dict) else "",
)
def test_a_faulty_file_is_refused_with_its_cause(raw, details):
    with pytest.raises(Refused) as refused:
        read_with_pictures(raw)
    assert details.items() <= refused.value.refusal["details"].items()


def test_a_file_reads_the_same_as_editors_save_it():
    text = json.dumps(TYPED, ensure_ascii=False, indent=1)
    edited = text.replace("{", "{ // A comment\r\n", 1).removesuffix("}") + ",}"
    clean = adventure_file.read(text.encode())
    assert clean.adventure.name == "Tempête"
    for raw in (codecs.BOM_UTF8 + text.encode(), text.encode("utf-16"), text.encode("cp1252"), edited.encode()):
        assert adventure_file.read(raw) == clean


async def test_an_adventure_that_outlasts_its_tables_stay_in_memory_is_seen_at_once(tmp_path):
    app = create_app(Options(), open_database(f"sqlite:///{tmp_path}/tables.db"), Supervisor("", print))
    registry = app.state.context.registry
    grant = await registry.create(NewTable(name="Pier 9"))

    async def slowly():
        registry.forget_idle(0)
        await registry.open(grant["table"])
        yield b'{"name": "Pier 10", "outline": []}'

    url, headers = f"http://test/api/tables/{grant['table']}", {"Authorization": f"Bearer {grant['token']}"}
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), headers=headers) as http:
        added = (await http.post(f"{url}/scenarios/import", content=slowly())).json()
        assert (await http.get(f"{url}/view")).json()["view"]["story"]["scenario"] == added["scenario"]
    await registry.close()


def test_an_npc_in_the_bin_stays_behind(server):
    table = Remote(server)
    scenario = prepare(table)
    for name in ("Scoria", "Stoker"):
        table.do("bin_character", character=table.characters[name])
    file = table.get(f"scenarios/{scenario}/export")
    assert not file.get("cast")
    imported(table, file).raise_for_status()


def test_a_link_finds_its_handout_however_the_name_is_typed(server):
    table = Remote(server)
    for name in ("Ticket brûlé", "L’annexe", "🔑", "🔒"):
        table.do("save_handout", content={"name": name})
    notes = "[[ticket-brule]] [[L'annexe]] [[ 🔑 ]]"
    scenario = table.do("save_scenario", content={"name": "Links", "notes": notes})["scenario"]
    handouts = table.get(f"scenarios/{scenario}/export")["handouts"]
    assert [each["name"] for each in handouts.values()] == ["Ticket brûlé", "L’annexe", "🔑"]


def test_a_scenario_knows_its_own_handouts_even_those_deleted_and_brought_back(server):
    table = Remote(server)
    imported(table, TYPED)
    others = set(table.view()["handouts"])
    imported(table, TYPED | {"handouts": TYPED["handouts"] | {"map": {"name": "In no scene"}}})
    own = {id_: each["name"] for id_, each in table.view()["handouts"].items() if id_ not in others}
    assert table.view()["story"]["handouts"] == sorted(own)
    back = {}
    for id_, name in own.items():
        table.do("delete_handout", handout=id_)
        back[name] = table.do("save_handout", content={"name": name}, restores=id_)["handout"]
    story = table.view()["story"]
    assert story["handouts"] == sorted(back.values())
    outline = story["outline"].items()
    (scene,) = (id_ for id_, each in outline if (each["scenario"], each["kind"]) == (story["scenario"], "scene"))
    table.do("stage_scene", item=scene)
    assert table.view()["story"]["stage"]["handouts"] == [back["The log"]]
