"""Named game sessions and fights, and "Previously"."""

import json
import sqlite3

import pytest

from tests.remote import Remote

BEGAN = {"revision": 1, "content": {"previously": "It began."}}


@pytest.fixture
def table(server):
    table = Remote(server)
    table.tom = table.hero("Volta", (5, 4, 5))
    return table


def memory(table, seat=None):
    return table.view(seat or table.tom)["memory"]


def reason(answer):
    return answer["details"]["reason"]


def start(table, name, *cast):
    parts = [{"character": table.characters[who]} | how for who, how in cast]
    table.do("start_plan", **table.do("save_plan", content={"name": name, "cast": parts}))
    return memory(table)["fight"]


@pytest.mark.parametrize(
    ("name", "how", "alias", "is_told"),
    [
        ("Scoria’s last stand", {}, "", True),
        ("The ambush", {"visibility": "hidden"}, "", False),
        ("SCÔRIA unmasked", {}, "The Stranger", False),
        ("The Stranger’s trap", {}, "The Stranger", True),
        ("Scoria comes later", {"round": 3}, "", False),
        ("The bridge", {"round": 3}, "", True),
        ("Aubry’s thugs", {}, "", False),
    ],
)
def test_a_fight_takes_its_plans_name_unless_that_might_tell_a_secret(table, name, how, alias, is_told):
    table.npc("Scoria", (3, 3, 3))
    table.npc("Doctor Aubry", (1, 1, 1))
    table.do("edit_character", character=table.characters["Scoria"], alias=alias)
    fight = start(table, name, ("Scoria", how))
    assert memory(table, table.gm)["fights"][fight] == ({"name": name} if is_told else {"name": "", "withheld": name})
    heard = json.dumps([table.get(route, table.tom) for route in ("view", "journal", "encounters")], ensure_ascii=False)
    assert (name in heard) == is_told


@pytest.mark.parametrize("secret", [True, False])
def test_a_fights_name_does_not_tell_of_a_secret_objective(table, secret):
    content = {"name": "The bomb", "objectives": [{"name": "Defuse the bomb", "needed": 4, "secret": secret}]}
    table.do("start_plan", **table.do("save_plan", content=content))
    assert ("bomb" in json.dumps(memory(table))) != secret


@pytest.mark.parametrize(("name", "is_told"), [("The bridge", True), ("Saving Gaspard", False)])
def test_a_bystander_under_fog_withholds_only_a_name_that_tells_of_them(table, name, is_told):
    hostage = {"kind": "bystander", "name": "Gaspard", "at": [20, 0]}
    content = {"name": name, "map": True, "fog": [{"covers": True}], "extras": [hostage]}
    table.do("start_plan", **table.do("save_plan", content=content))
    assert (name in json.dumps(memory(table))) == is_told


@pytest.mark.parametrize("revealed", [True, False])
def test_a_withheld_name_is_told_at_the_end_if_nothing_is_hidden_by_then(table, revealed):
    table.npc("Scoria", (3, 3, 3))
    fight = start(table, "The ambush", ("Scoria", {"visibility": "hidden"}))
    if revealed:
        table.do("reveal", visibility="masked", combatants=list(table.view()["encounter"]["combatants"])[1:])
    table.do("end_encounter")
    assert memory(table)["fights"] == ({fight: {"name": "The ambush"}} if revealed else {})
    table.do("undo")
    assert memory(table)["fights"] == {}


@pytest.mark.parametrize("is_one_met", [True, False])
def test_foes_left_under_fog_withhold_the_name_at_the_end_only_if_none_was_met(table, is_one_met):
    table.npc("Stoker", (3, 3, 3))
    cast = [{"character": table.characters["Stoker"], "at": [x, 0]} for x in (20, 60)]
    content = {"name": "The depot", "map": True, "fog": [{"covers": True}], "cast": cast}
    table.do("start_plan", **table.do("save_plan", content=content))
    if is_one_met:
        table.do("paint_fog", covers=False, shape={"centre": [20, 0], "diameter": 10})
    assert "depot" not in json.dumps(memory(table))
    table.do("end_encounter")
    assert ("depot" in json.dumps(memory(table))) == is_one_met


def test_a_fight_is_renamed_while_it_runs_or_afterwards_and_undo_leaves_the_name(table):
    assert reason(table.send("name_fight", name="Nothing")) == "no_fight"
    table.start()
    fight = memory(table)["fight"]
    table.do("name_fight", name=" The quay ")
    table.do("end_encounter")
    assert reason(table.send("name_fight", fight=fight, name="The pier", base="")) == "edit_clash"
    assert reason(table.send("name_fight", fight="none", name="The pier")) == "no_such"
    table.do("name_fight", fight=fight, name="The pier", base="The quay")
    table.do("undo")
    assert memory(table)["fights"] == {fight: {"name": "The pier"}}
    assert [each["fight"] for each in table.get("encounters")["encounters"]] == [fight]
    table.do("undo")
    assert memory(table)["fights"] == {}


def test_a_fight_from_before_names_is_named_by_its_entry(server, table):
    table.start()
    table.do("end_encounter")
    with sqlite3.connect(server.database) as database:
        told = '[{"type":"encounter_started"}]'
        database.execute("UPDATE commits SET gm_events = ? WHERE table_id = ? AND opening > ''", (told, table.table))
    (past,) = table.get("encounters")["encounters"]
    table.do("name_fight", fight=past["fight"], name="Long ago")
    assert memory(table)["fights"] == {past["id"]: {"name": "Long ago"}}


def write(table, text, **more):
    return table.send("save_session", session=1, content={"previously": text}, **more)


def test_previously_is_shown_from_the_closing_until_the_next_scene(table):
    table.do("save_session", content={"name": "Sirens"})
    table.do("close_session", heroes=[], ends_scenario=True)
    assert memory(table)["previously"] == {"session": 1, "text": None}
    write(table, "It began.", draft=True)
    assert memory(table)["previously"] == {"session": 1, "text": "It began."}
    table.do("new_scene")
    assert (memory(table)["previously"], memory(table)["sessions"]["1"]["name"]) == (None, "Sirens")
    assert "It began." not in json.dumps(table.view())
    assert table.texts("sessions", ["1", "2", "01", "x", "9" * 5000], table.tom) == {"1": BEGAN}
    assert table.texts("sessions", [2, 3]) == {"2": {"revision": 0, "content": {"previously": None}}}
    assert [reason(table.send("show_previously", session=n)) for n in (None, 2)] == ["already_done", "no_such"]
    table.do("show_previously", session=1)
    assert memory(table)["previously"]["text"] == "It began."
    table.do("undo")
    assert memory(table)["previously"] is None
    clue = table.do("save_handout", content={"name": "Ticket"})
    for command, fields in (("show_handout", clue), ("explore", {})):
        table.do("show_previously", session=1)
        table.do(command, **fields)
        assert memory(table)["previously"] is None
    table.start()
    assert reason(table.send("show_previously", session=1)) == "fight_running"


@pytest.mark.parametrize("draft", [True, False])
def test_reopening_a_game_session_hides_its_text_and_keeps_what_the_gm_wrote(table, draft):
    table.do("close_session", heroes=[])
    write(table, "It began.", draft=draft)
    table.do("undo")
    assert "It began." not in json.dumps([table.view(table.tom), table.texts("sessions", [1], table.tom)])
    assert table.texts("sessions", [1]) == {"1": BEGAN}
    table.do("close_session", heroes=[])
    assert memory(table)["previously"]["text"] == (None if draft else "It began.")


def test_neither_a_draft_nor_a_second_editor_overwrites_a_text(table):
    table.do("close_session", heroes=[])
    write(table, "Mine.", base={"previously": ""})
    assert write(table, "A late draft.", draft=True)["type"] == "accepted"
    assert write(table, "Theirs.", base={"previously": ""})["details"]["fields"] == ["previously"]
    table.do("save_session", session=1, content={"name": "Sirens"}, base={"name": ""})
    assert reason(write(table, "x" * 4001)) == "malformed"
    assert reason(table.send("save_session", session=3, content={"name": "Soon"})) == "no_such"
    assert memory(table)["previously"]["text"] == "Mine."
