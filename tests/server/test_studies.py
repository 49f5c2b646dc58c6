"""Rehearsals, replays and rewinds, on a running server."""

import json
import re

import jsonpatch

from tests.pictures import picture
from tests.process import run_cli
from tests.remote import Remote


def ambush(server, vigour=5):
    table = Remote(server)
    table.hero("Volta", (7, 4, vigour), ray="off_d")
    table.npc("Robot", (3, 3, 37), fist="off_c", backdoor="mov")
    table.npc("Lurker", (2, 2, 2), dagger="off_c")
    table.start(Lurker={"visibility": "hidden"})
    return table


def strike(table, tokens):
    table.do("attack", actor=table.ids["Volta"], target=table.ids["Robot"], power="ray", tokens=tokens)
    table.do("pass", actor=table.ids["Robot"], prompt=table.prompt("Robot"))


def moments(replay):
    view = replay["view"]
    return [view := jsonpatch.apply_patch(view, step["patch"]) for step in replay["steps"]]


def test_a_replay_shows_each_moment_as_the_seat_saw_it_and_nothing_revealed_later(server):
    table = ambush(server)
    seat, seen = table.seats["Volta"], []
    for act in (lambda: None, lambda: strike(table, 2), lambda: table.do("end_turn", actor=table.ids["Volta"])):
        act()
        seen.append(table.view(seat)["encounter"])
    table.do("end_encounter")
    hidden = table.ids["Lurker"]
    table.start(Lurker={"visibility": "revealed"}, Robot={"visibility": "revealed"})
    fight = table.get("encounters", seat)["encounters"][-1]["id"]
    for viewer in (seat, table.join("Latecomer")):
        replay = table.get(f"encounters/{fight}", viewer)
        shown = [view["encounter"] for view in moments(replay)]
        assert all(each in shown for each in seen)
        assert shown[-1] is None
        for secret in ("Lurker", hidden, "dagger", "backdoor", '"vigour": 37', '"vigour": 35'):
            assert secret not in json.dumps(replay)
    assert "Lurker" in table.request("GET", f"encounters/{fight}").text


def test_the_gm_rewinds_to_a_moment_and_can_undo_that(server):
    table = ambush(server)
    table.do("attack", actor=table.ids["Volta"], target=table.ids["Robot"], power="ray", tokens=4)
    moment = table.get("journal")["entries"][-1]["id"]
    table.do("pass", actor=table.ids["Robot"], prompt=table.prompt("Robot"))
    table.do("end_turn", actor=table.ids["Volta"])
    table.do("undo")
    table.do("end_encounter")
    table.hero("Menhir", (5, 3, 9))
    table.do("rewind", entry=moment)
    assert (table.combatant("Volta")["reserve"], table.combatant("Robot")["vigour"]) == (3, 37)
    assert table.prompt("Robot")
    assert table.characters["Menhir"] in table.view()["characters"]
    table.do("undo")
    assert table.view()["encounter"] is None
    assert table.send("rewind", entry="nowhen")["code"] == "not_found"


def test_a_rehearsal_changes_nothing_and_its_replay_is_the_same_fight(server):
    table = ambush(server)
    before = table.view()
    begun, *pairings, _ = map(json.loads, table.request("POST", "rehearsal", json={}).text.splitlines())
    assert len(pairings) == begun["pairings"] == 25
    assert table.view() == before
    asked = {"digest": begun["digest"], "heroes": pairings[7]["heroes"], "npcs": pairings[7]["npcs"]}
    table.do("save_item", content={"kind": "scene", "name": "Written meanwhile"})
    table.do("save_session", content={"name": "Sirens"})
    last = moments(table.request("POST", "rehearsal/replay", json=asked).json())[-1]["encounter"]
    assert sum(each["vigour"] for each in last["combatants"].values()) == sum(pairings[7]["vigour"][-1])
    strike(table, 1)
    assert table.request("POST", "rehearsal/replay", json=asked).json()["details"]["reason"] == "stale_rehearsal"


def test_a_plan_is_rated_against_the_party_that_the_gm_picks(server):
    table = Remote(server)
    for name in ("Volta", "Menhir"):
        table.hero(name, (6, 4, 5))
    table.npc("Robot", (3, 3, 4))
    volta, menhir, robot = (table.characters[name] for name in ("Volta", "Menhir", "Robot"))
    cast = [{"character": robot}, {"character": robot, "min_heroes": 2}]
    plan = table.do("save_plan", content={"name": "Yard", "cast": cast})["plan"]

    def rated(*party):
        return table.request("POST", "balances", json={"party": party}).json()

    whole, half = rated(volta, menhir)["plans"][plan], rated(volta)["plans"][plan]
    assert whole == table.view()["campaign"]["plans"][plan]["balance"]
    assert (2 * half["heroes"], 2 * half["foes"]) == (whole["heroes"], whole["foes"])
    assert rated("nobody")["details"]["reason"] == "no_such"


def test_tuning_is_refused_once_the_plan_has_changed_since_its_rehearsal(server):
    table = ambush(server)
    content = {"name": "Easy", "cast": [{"character": table.characters["Lurker"]}]}
    plan = table.do("save_plan", content=content)["plan"]
    begun, *_, ended = map(json.loads, table.request("POST", "rehearsal", json={"plan": plan}).text.splitlines())
    asked = {"plan": plan, "wanted": "easy", "digest": begun["digest"], "danger": ended["verdict"]["danger"]}
    assert table.request("POST", "rehearsal/tuning", json=asked).json()["result"] == "already_right"
    table.do("save_plan", plan=plan, content=content | {"cast": content["cast"] * 2})
    assert table.request("POST", "rehearsal/tuning", json=asked).json()["details"]["reason"] == "stale_rehearsal"


def test_a_suggestion_is_a_command_that_is_accepted(server):
    table = ambush(server)
    command = table.get(f"suggestion?actor={table.ids['Volta']}")["command"]
    table.do(command.pop("type"), **command)
    assert table.request("GET", "suggestion?actor=nobody").status_code == 404


def test_rehearsing_an_exported_campaign_from_the_command_line(server, tmp_path):
    table, file = ambush(server, vigour=12), tmp_path / "campaign.json"
    file.write_bytes(table.request("GET", "export").content)
    first, second = (run_cli("rehearse", file, "--json").stdout for _ in range(2))
    assert first == second
    assert json.loads(first)["winner"] == "npcs"
    assert json.loads(first)["rounds"] > 1
    table.do("end_encounter")
    table.do("save_plan", content={"name": "Easy", "cast": [{"character": table.characters["Lurker"]}]})
    file.write_bytes(table.request("GET", "export").content)
    said = run_cli("rehearse", file, "--plan", "Easy").stdout
    assert "Winner: heroes" in said
    counts = re.search(r"Won (\d+), lost (\d+), all fell (\d+), stalemates (\d+), cut off (\d+)", said)
    assert sum(map(int, counts.groups())) == 25
    failed = run_cli("rehearse", file)
    assert failed.returncode == 1
    assert "fight" in failed.stderr


def test_what_was_taken_back_is_in_no_replay_and_is_marked_in_the_journal_even_after_an_import(server):
    table = ambush(server)
    seat, start = table.seats["Volta"], table.get("journal")["entries"][-1]["id"]
    table.do("reveal", visibility="revealed", combatants=[table.ids["Robot"], table.ids["Lurker"]])
    table.do("say", text="Oops")
    table.do("undo")
    table.do("end_encounter")
    table.start(Lurker={"visibility": "revealed"})
    table.do("rewind", entry=start)
    table.do("end_encounter")
    assert [each["id"] for each in table.get("encounters", seat)["encounters"]] == [start]
    replay = table.get(f"encounters/{start}", seat)
    assert [step["events"][0]["type"] for step in replay["steps"]] == ["encounter_started", "encounter_ended"]
    assert "Lurker" not in json.dumps(replay)

    def undone():
        return [entry["events"][0]["type"] for entry in table.get("journal")["entries"] if entry.get("undone")]

    assert undone() == ["revealed", "encounter_ended", "encounter_started"]
    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    assert undone() == ["revealed", "encounter_ended", "encounter_started"]
    assert table.send("rewind", entry=start)["code"] == "not_found"


def test_a_rewind_does_not_reopen_a_game_session(server):
    table = ambush(server)
    start = table.get("journal")["entries"][-1]["id"]
    table.do("end_encounter")
    table.do("close_session", heroes=[])
    assert table.send("rewind", entry=start)["details"]["reason"] == "session_closed"


def test_a_replay_brings_its_own_map(server):
    table = ambush(server)
    image = table.request("POST", "images?purpose=background", content=picture(8, 8)).json()["image"]
    table.do("set_background", image=image)
    route = f"encounters/{table.get('encounters')['encounters'][0]['id']}"
    assert table.get(route, table.seats["Volta"])["images"] == {}
    table.do("use_map", map=True)
    table.do("end_encounter")
    assert list(table.get(route, table.seats["Volta"])["images"]) == [image]
