"""Replays go with an exported campaign, and a file whose replays do not hold together is refused whole."""

import json
import sqlite3

import jsonpatch
import pytest

from energy_protocol.refusals import Refused
from energy_table.storage import limits
from tests.files import exported, imported
from tests.pictures import picture
from tests.properties.simulation import Simulation
from tests.remote import Remote
from tests.server.test_studies import ambush, strike
from tests.sheets import sheet


def fights_seen(table, seat):
    """Each step of each replay is given as its events and its combatants."""
    seen = []
    for fight in table.get("encounters", seat)["encounters"]:
        replay = table.get(f"encounters/{fight['id']}", seat)
        view, steps = replay["view"], []
        for step in replay["steps"]:
            view = jsonpatch.apply_patch(view, step["patch"])
            if not any(event["type"] == "seat_joined" for event in step["events"]):
                steps.append((step["events"], view["encounter"] and view["encounter"]["combatants"]))
        seen.append((fight, steps, replay["images"]))
    return seen


@pytest.fixture(scope="module")
def played(server):
    """One fight has ended, on a map that is gone since, and another is running."""
    table = ambush(server)
    table.image = table.request("POST", "images?purpose=background", content=picture(8, 8)).json()["image"]
    table.do("set_background", image=table.image)
    strike(table, 2)
    table.do("reveal", visibility="revealed", combatants=[table.ids["Lurker"]])
    table.latecomer = table.join("Latecomer")
    table.do("undo")
    table.do("use_map", map=True)
    table.do("name_fight", name="The quay")
    table.do("end_encounter", outcome="victory")
    table.do("set_background", image=None)
    table.start(Lurker={"visibility": "hidden"})
    table.file = table.request("GET", "export").content
    return table


def test_an_imported_fight_replays_as_it_did_and_keeps_its_secrets(server, played):
    moved = Remote(server)
    moved.sit_at(moved.http.post("/api/tables/import", content=played.file).raise_for_status().json())
    for_players = fights_seen(moved, moved.join("New"))
    assert for_players == fights_seen(played, played.latecomer)
    assert fights_seen(moved, moved.gm) == fights_seen(played, played.gm)
    assert [list(images) for _, _, images in for_players] == [[], [played.image]]
    assert not any(secret in json.dumps(for_players) for secret in ("Lurker", "backdoor", '"vigour": 37'))
    assert moved.view()["memory"]["fights"] == {for_players[1][0]["fight"]: {"name": "The quay"}}

    moved.ids = played.ids
    strike(moved, 3)
    moved.do("end_encounter")
    steps = moved.get(f"encounters/{for_players[0][0]['id']}")["steps"]
    assert [("entry" in step, step["events"][0]["type"]) for step in (steps[0], steps[-1])] == [
        (False, "encounter_started"),
        (True, "encounter_ended"),
    ]


def test_a_fight_that_opens_with_the_whole_roster_as_in_0_1_0_is_imported_with_its_reinforcement(server):
    table = ambush(server)
    late = table.do("add_character", sheet=sheet("Late", (3, 3, 3)))["character"]
    table.do("add_combatant", character=late)
    file = table.get("export")
    (opening,) = (entry["opening"] for entry in file["journal"] if "opening" in entry)
    opening["characters"][late] = file["state"]["characters"][late]
    for entry in file["journal"]:
        if "changes" in entry:
            entry["changes"] = [each for each in entry["changes"] if each[:2] != ["characters", late]]
    table.sit_at(table.http.post("/api/tables/import", json=file).raise_for_status().json())
    ((_, steps, _),) = fights_seen(table, table.gm)
    assert "Late" in [each["name"] for each in steps[-1][1].values()]


def test_a_replay_in_a_file_holds_no_seat_and_no_key(played):
    seats = [played.gm, played.latecomer, played.seats["Volta"]]
    assert not any(each["seat"].encode() in played.file for each in seats)
    parts = {part for entry in json.loads(played.file)["journal"] for part, *_ in entry.get("changes", ())}
    assert "combatants" in parts
    assert not parts & {"seats", "keys"}


def opening(file):
    return next(entry for entry in file["journal"] if "opening" in entry)


def changes(file):
    return next(entry["changes"] for entry in file["journal"] if "changes" in entry)


def fighter(file):
    return min(opening(file)["opening"]["combatants"])


def without_the_end(file):
    ending = next(i for i, entry in enumerate(file["journal"]) if "encounter_ended" in json.dumps(entry["gm"]))
    del file["journal"][ending:]
    file["state"] |= {"encounter": None, "combatants": {}, "asking": {}}


DAMAGE = {
    "no opening": (lambda file: opening(file).pop("opening"), "start of its fight is missing"),
    "an undone opening": (lambda file: opening(file).update(undone=True), "was undone"),
    "no fight": (lambda file: opening(file)["opening"].update(encounter=None), "holds no fight"),
    "no characters": (lambda file: opening(file)["opening"]["characters"].clear(), r"opening .* do not fit"),
    "no name": (lambda file: opening(file)["opening"]["table"].pop("name"), r"opening\.table\.name is missing"),
    "a short change": (lambda file: changes(file).append(["table"]), r"changes\.\d+"),
    "an unknown part": (
        lambda file: changes(file).append(["__class__", None, {}, {}]),
        r"changes\.__class__ is not one",
    ),
    "no sheet": (lambda file: changes(file).append(["combatants", fighter(file), {}, {"character": "x"}]), "not fit"),
    "a word": (lambda file: changes(file).append(["combatants", fighter(file), {}, {"vigour": "x"}]), r"\.vigour"),
    "too much": (lambda file: changes(file).append(["combatants", fighter(file), {}, {"reserve": 10**9}]), "limits"),
    "too long": (lambda file: changes(file).append(["combatants", fighter(file), {}, {"side": "x" * 10**5}]), "limits"),
    "no end": (without_the_end, "end of its last fight"),
}


@pytest.mark.parametrize("form", DAMAGE)
def test_a_damaged_replay_is_refused_with_its_cause(played, form):
    file, (damage, cause) = json.loads(played.file), DAMAGE[form]
    damage(file)
    with pytest.raises(Refused, match=rf"field journal.*{cause}"):
        imported(json.dumps(file).encode())


def test_nothing_is_left_of_a_file_with_a_damaged_replay(server, played):
    file = json.loads(played.file)
    without_the_end(file)
    with sqlite3.connect(server.database) as database:
        count = database.execute("SELECT count(*) FROM commits").fetchone()
        assert played.http.post("/api/tables/import", json=file).json()["details"]["field"] == "journal"
        assert database.execute("SELECT count(*) FROM commits").fetchone() == count


def test_a_long_file_whose_numbers_were_saved_as_decimals_has_the_same_replays(played):
    resaved = " " * 500_000 + json.dumps(json.loads(played.file, parse_int=float))
    steps = [[row.step for row in imported(file).journal] for file in (resaved.encode(), played.file)]
    assert steps[0] == steps[1]


def test_a_seat_that_is_slipped_into_a_replay_is_dropped(played):
    file = json.loads(played.file)
    changes(file).append(["seats", "x", {}, {"id": "x", "name": "Intruder", "role": "gm"}])
    assert imported(json.dumps(file).encode()) == imported(played.file)


async def test_a_file_takes_the_latest_fights_that_fit_and_no_more_is_read(store, monkeypatch):
    table = await Simulation.open(store)
    robot = await table.do("add_character", sheet=sheet("Robot", (3, 3, 9)))
    for _ in range(3):
        await table.do("start_encounter", combatants=[robot])
        await table.do("end_encounter")
    whole = await exported(table.table)
    monkeypatch.setattr(limits, "MAX_REPLAY_STEPS", 5)
    journal = imported(await exported(table.table)).journal
    assert [bool(row.step.opening) for row in journal if "encounter_started" in row.gm_events] == [False, True, True]
    with pytest.raises(Refused, match="more replays than"):
        imported(whole)
    monkeypatch.setattr(limits, "MAX_REPLAY_MEGABYTES", 0)
    assert b"opening" not in await exported(table.table)


async def test_a_fight_that_cannot_be_replayed_does_not_prevent_an_export(store):
    table = await Simulation.open(store)
    await table.do("start_encounter", combatants=[])
    with store.database.engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE commits SET opening = '{}' WHERE opening IS NOT NULL AND table_id = ?", (table.table.id,)
        )
    assert not any(row.step.opening for row in imported(await exported(table.table)).journal)
