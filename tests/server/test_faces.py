import json

import pytest

from energy_content import load
from energy_protocol.refusals import Refused
from energy_table.storage import sheet_file
from tests.files import imported
from tests.remote import Remote

VOLTA = load("en").heroes["volta"].sheet
FACE = VOLTA.face.model_dump()


@pytest.fixture
def table(server):
    table = Remote(server)
    table.owner = table.hero("Volta", (5, 4, 5), ray="off_d")
    table.volta = table.characters["Volta"]
    return table


def face_of(table, character, *seat):
    return table.view(*seat)["characters"][character].get("face")


def test_an_owner_changes_and_removes_a_face_even_in_a_fight(table):
    table.npc("Sniper", (1, 1, 9))
    table.start()
    other = table.join("Tom")
    edit = {"character": table.volta, "sheet": {"face": FACE}}
    assert "code" in table.send("edit_character", other, **edit)
    assert face_of(table, table.volta, other) is None
    table.do("edit_character", table.owner, **edit)
    table.do("edit_character", table.owner, character=table.volta, sheet={"emblem": "moon"})
    table.do("edit_character", table.owner, character=table.volta, sheet={"face": None})
    table.do("edit_character", table.owner, character=table.volta, sheet={"face": None}, base={"sheet": {}})
    assert face_of(table, table.volta, other) == FACE

    stale = {"sheet": {"face": FACE | {"hair": "bob"}}, "base": {"sheet": {"face": FACE | {"skin": "pale"}}}}
    assert table.send("edit_character", character=table.volta, **stale)["details"]["fields"] == ["face"]
    table.do("edit_character", table.owner, character=table.volta, sheet={"face": None}, base={"sheet": {"face": FACE}})
    assert face_of(table, table.volta, other) is None


def test_a_face_travels_in_a_heros_file_under_a_key_that_the_first_release_skips(server, table):
    export = f"characters/{table.volta}/export"
    assert b"face" not in table.request("GET", export).content
    table.do("edit_character", character=table.volta, sheet={"face": FACE})
    file = table.request("GET", export).content
    assert (json.loads(file)["$face"], "face" in json.loads(file)) == (FACE, False)
    assert sheet_file.read(b"// Edited by hand.\n" + file) == sheet_file.read(file)
    elsewhere = Remote(server)
    again = elsewhere.request("POST", "characters/import", content=file).raise_for_status().json()["character"]
    assert face_of(elsewhere, again) == FACE


def test_a_face_travels_in_a_campaign_file(table):
    table.do("edit_character", character=table.volta, sheet={"face": FACE})
    campaign = imported(table.request("GET", "export").content)
    assert campaign.state.characters[table.volta].sheet.face == VOLTA.face


def test_a_bare_sheet_keeps_its_face_and_an_unknown_part_is_refused_by_name():
    bare = VOLTA.model_dump(mode="json")
    assert sheet_file.read(json.dumps(bare).encode()).sheet.face == VOLTA.face
    assert sheet_file.read(json.dumps(bare | {"face": None}).encode()).sheet.face is None
    with pytest.raises(Refused, match=r"face\.hair"):
        sheet_file.read(json.dumps(bare | {"face": FACE | {"hair": "mullet"}}).encode())


def test_players_get_a_foes_face_only_once_they_see_the_foe(table):
    made = table.do("quick_npc", name="Lurker", rank=2, profile="guard", face=FACE | {"mask": "diver"})
    table.characters["Lurker"] = made["character"]
    table.start(Volta={}, Lurker={"visibility": "hidden"})
    for route in ("view", "journal"):
        assert "diver" not in table.request("GET", route, table.owner).raise_for_status().text
    table.do("reveal", combatants=[table.ids["Lurker"]], visibility="masked")
    assert face_of(table, made["character"], table.owner)["mask"] == "diver"


def test_each_bystander_of_a_group_has_a_face_of_their_own_before_the_fight_and_in_it(table):
    passengers = {"kind": "bystander", "name": "Passenger", "count": 4, "at": [0, 0], "face": FACE}
    plan = table.do("save_plan", content={"name": "The bus", "map": True, "extras": [passengers]})
    table.do("explore", **plan)
    before = [each["face"] for each in table.view()["exploration"]["extras"]]
    table.do("start_plan", **plan)
    assert [each["face"] for each in table.view()["encounter"]["combatants"].values() if "face" in each] == before
    assert before[0] == FACE
    assert len({json.dumps(face) for face in before}) == 4
    assert {face["costume"] for face in before} == {FACE["costume"]}
