"""Scenarios, the outline and the stage, on a live table so that undo is the real one."""

import json
from unittest.mock import ANY

import pytest

from energy_protocol.commands.story import MAX_ON_STAGE
from energy_table.rules.story import outline, people, scenarios
from tests.properties.fights import check_table
from tests.properties.simulation import GM, Simulation
from tests.sheets import sheet


class Story:
    def __init__(self, simulation):
        self.simulation, self.do = simulation, simulation.do

    def view(self, seat=GM):
        return self.simulation.clients[seat].view["story"]

    async def add(self, name, kind="scene", before=None, **fields):
        return (await self.do("save_item", content={"kind": kind, "name": name} | fields, before=before))["item"]

    async def person(self, name, **fields):
        return (await self.do("save_person", content={"name": name} | fields))["person"]

    async def refusal(self, kind, seat=GM, /, **fields):
        return (await self.simulation.send(seat, {"type": kind} | fields))["details"]

    def names(self):
        return [each["name"] for each in sorted(self.view()["outline"].values(), key=lambda each: each["order"])]

    def on_stage(self):
        seen = self.view("one")
        return [seen["people"][id_]["name"] for id_ in seen["stage"]["people"]]


@pytest.fixture
async def story(store):
    made = Story(await Simulation.open(store))
    made.volta = (await made.do("add_character", sheet=sheet("Volta", (5, 4, 5)), seat="one"))["character"]
    yield made
    await check_table(made.simulation)


async def test_the_first_item_makes_a_scenario_and_each_scenario_has_its_own_outline(story):
    quay = await story.add("Quay")
    first = story.view()["scenario"]
    assert story.view()["scenarios"][first]["name"] == "Test"
    second = (await story.do("save_scenario", content={"name": "Sequel"}))["scenario"]
    moon = await story.add("Moon")
    assert [story.view()["outline"][id_]["scenario"] for id_ in (quay, moon)] == [first, second]
    assert (await story.refusal("move_item", item=moon, before=quay))["reason"] == "no_such"
    await story.do("open_scenario", scenario=first)
    await story.do("stage_scene", item=quay)
    await story.do("delete_scenario", scenario=first)
    assert (story.view()["scenario"], story.names(), story.view("one")["stage"]) == (second, ["Moon"], None)


async def test_items_keep_their_order_after_the_fractions_between_two_run_out(story):
    first, _, last = [await story.add(name) for name in ("First", "Second", "Last")]
    for number in range(60):
        await story.add(f"Inserted {number}", before=last)
    await story.do("move_item", item=last, before=first)
    await story.do("move_item", item=first)
    assert story.names() == ["Last", "Second", *(f"Inserted {number}" for number in range(60)), "First"]


async def test_a_scene_moves_with_its_challenges_and_a_challenge_alone(story):
    quay, driver, _ = await story.add("Quay"), *[await story.add(name, "challenge") for name in ("Driver", "Trail")]
    lab, _, dawn = await story.add("Lab"), await story.add("Safe", "challenge"), await story.add("Dawn")
    await story.do("move_item", item=quay, before=dawn)
    assert story.names() == ["Lab", "Safe", "Quay", "Driver", "Trail", "Dawn"]
    await story.do("move_item", item=quay, before=driver)
    await story.do("move_item", item=lab)
    assert story.names() == ["Quay", "Driver", "Trail", "Dawn", "Lab", "Safe"]
    await story.do("move_item", item=driver, before=lab)
    await story.do("move_item", item=lab, before=quay)
    assert story.names() == ["Lab", "Safe", "Quay", "Trail", "Dawn", "Driver"]


async def test_staging_is_a_new_scene_and_undo_keeps_a_later_edit(story):
    vidal = await story.person("Vidal")
    quay, lab = await story.add("Quay"), await story.add("Lab", people=[vidal], text="Smoke.")
    await story.do("stage_scene", item=quay)
    await story.do("give_stress", character=story.volta, amount=2)
    before = story.simulation.table.state
    await story.do("stage_scene", item=lab)
    state = story.simulation.table.state
    assert (state.calendar.scene, state.characters[story.volta].scene_stress) == (before.calendar.scene + 1, 0)
    assert story.view("one")["stage"] == {
        "number": 2,
        "name": "Lab",
        "backdrop": None,
        "text": "Smoke.",
        "people": [vidal],
    }
    assert (await story.refusal("stage_scene", item=lab))["reason"] == "already_done"
    assert (await story.refusal("undo", "one"))["reason"] == "cannot_undo"

    same = {"kind": "scene", "name": "Lab"}
    await story.do("save_item", item=lab, content=same | {"notes": "He lies."}, base=same)
    await story.do("undo")
    state = story.simulation.table.state
    assert (state.calendar, state.characters, state.stage) == (before.calendar, before.characters, before.stage)
    assert (state.outline[lab].content.notes, state.outline[lab].progress) == ("He lies.", None)
    assert not story.view("one")["people"]


async def test_a_scene_that_is_played_again_keeps_its_number_and_its_prepared_people(story):
    vidal, aubry, porter = [await story.person(name) for name in ("Vidal", "Aubry", "Porter")]
    quay, lab = await story.add("Quay"), await story.add("Lab", people=[vidal])
    assert (await story.refusal("bring_person", person=porter))["reason"] == "empty_stage"
    await story.do("stage_scene", item=lab)
    await story.do("bring_person", person=porter)
    await story.do("bring_person", person=vidal, present=False)
    await story.do("save_item", item=lab, content={"kind": "scene", "name": "Lab", "people": [vidal, aubry]})
    assert story.on_stage() == ["Aubry", "Porter"]
    await story.do("stage_scene", item=quay)
    assert story.view("one")["people"].keys() == {vidal, aubry, porter}
    await story.do("stage_scene", item=lab)
    await story.do("delete_person", person=aubry)
    assert (story.view("one")["stage"]["number"], story.on_stage()) == (1, ["Vidal"])
    await story.do("clear_stage")
    assert story.view("one")["stage"] is None


async def test_two_editors_merge_and_clash_only_on_the_same_field(story):
    vidal, aubry = await story.person("Vidal"), await story.person("Aubry")
    lab = await story.add("Lab")
    base = {"kind": "scene", "name": "Lab", "text": "", "notes": "", "people": []}
    await story.do("save_item", item=lab, base=base, content=base | {"text": "Smoke.", "people": [vidal]})
    await story.do("save_item", item=lab, base=base, content=base | {"notes": "He lies.", "people": [aubry]})
    scene = story.simulation.table.state.outline[lab].content
    assert (scene.text, scene.notes, set(scene.people)) == ("Smoke.", "He lies.", {vidal, aubry})
    assert (await story.refusal("save_item", item=lab, base=base, content=base | {"text": "Fog."}))["fields"] == [
        "text"
    ]
    assert (await story.refusal("save_item", item=lab, content={"kind": "challenge", "name": "Lab"}))[
        "field"
    ] == "content.kind"


async def test_the_outline_keeps_each_heros_latest_result(story):
    quay, safe = await story.add("Quay"), await story.add("Safe", "challenge")
    asking = {"characters": [story.volta], "difficulty": 2}
    assert (await story.refusal("ask_challenge", item=quay, **asking))["what"] == "challenge"
    assert (await story.refusal("stage_scene", item=safe))["what"] == "scene"
    for push, passed, failed in ((False, [], ["Volta"]), (True, ["Volta"], [])):
        asked = await story.do("ask_challenge", item=safe, **asking)
        assert safe not in json.dumps(story.simulation.clients["one"].view)
        await story.do("answer_challenge", "one", character=story.volta, skill="art", push=push, **asked)
        assert [story.view()["outline"][safe][key] for key in ("passed", "failed")] == [passed, failed]
    await story.do("undo")
    assert story.view()["outline"][safe]["failed"] == ["Volta"]


async def test_an_encounter_is_marked_when_it_ends_and_the_scene_waits_under_it(story):
    plan = (await story.do("save_plan", content={"name": "Depot"}))["plan"]
    quay, lab = await story.add("Quay"), await story.add("Lab")
    items = [(await story.do("save_item", content={"kind": "encounter", "plan": plan}))["item"] for _ in range(2)]
    await story.do("stage_scene", item=quay)
    for outcome in ("defeat", "victory"):
        await story.do("start_plan", plan=plan)
        assert (story.view()["plan"], story.view("one")["plan"]) == (plan, None)
        assert (await story.refusal("stage_scene", item=lab))["reason"] == "fight_running"
        await story.do("end_encounter", outcome=outcome)
    assert [story.view()["outline"][id_]["outcome"] for id_ in items] == ["defeat", "victory"]
    assert (story.view()["plan"], story.view("one")["stage"]["name"]) == (None, "Quay")
    assert (story.view()["fought"], story.view("one").get("fought")) == (items[1], None)
    await story.do("stage_scene", item=lab)
    assert "fought" not in story.view()


async def test_a_person_outlives_their_sheet(story):
    robot = (await story.do("add_character", sheet=sheet("Robot", (1, 1, 1))))["character"]
    person = await story.person("Butler", character=robot)
    await story.do("bin_character", character=robot, binned=True)
    await story.do("empty_bin", characters=[robot])
    assert story.view()["people"][person] == {"name": "Butler", "revision": 1, "face": ANY}


async def test_someone_given_no_face_has_an_everyday_one_that_outlasts_a_new_name(story):
    porter = await story.person("The porter")
    await story.do("stage_scene", item=await story.add("Quay", people=[porter]))
    face = story.view("one")["people"][porter]["face"]
    await story.do("save_person", person=porter, content={"name": "Pinson"})
    assert story.view("one")["people"][porter]["face"] == face
    masked = face | {"mask": "domino"}
    await story.do("save_person", person=porter, content={"name": "Pinson", "face": masked})
    assert story.view("one")["people"][porter]["face"] == masked

    extras = [
        {"kind": "bystander", "name": "Pinson", "face": masked},
        {"kind": "bystander", "name": "Child"},
        {"kind": "object", "name": "Drum"},
    ]
    plan = await story.do(
        "save_plan", content={"name": "Depot", "map": True, "extras": [each | {"at": [9, 9]} for each in extras]}
    )
    seen = story.simulation.clients["one"]
    await story.do("explore", **plan)
    faces = {each["name"]: each["face"] for each in seen.view["exploration"]["extras"]}
    assert (faces["Pinson"], bool(faces["Child"]), faces["Drum"]) == (masked, True, None)
    await story.do("start_plan", **plan)
    assert {each["name"]: each.get("face") for each in seen.view["characters"].values()} == faces | {"Volta": None}


async def test_only_what_is_on_stage_brings_its_texts_and_a_fight_never_projects_the_story_again(story):
    vidal, aubry = await story.person("Vidal", notes="Nearnote"), await story.person("Aubry", notes="Farnote")
    await story.do("stage_scene", item=await story.add("Quay", text="Neartext", notes="Pinned", people=[vidal]))
    await story.add("Lab", text="Fartext", notes="Farnote", people=[aubry])
    await story.add("Safe", "challenge", notes="Farnote")
    words = ("Neartext", "Nearnote", "Pinned", "Fartext", "Farnote", "Lab", "Aubry")
    seen = {seat: [word for word in words if word in json.dumps(story.view(seat))] for seat in (GM, "one")}
    assert seen == {GM: ["Neartext", "Nearnote", "Pinned", "Lab", "Aubry"], "one": ["Neartext"]}

    table = story.simulation.table
    projected = table.views.of(GM)["story"]
    (volta,) = (await story.do("start_encounter", combatants=[{"character": story.volta}]))["combatants"]
    await story.do("adjust_character", character=story.volta, stress=3)
    await story.do("end_turn", "one", actor=volta)
    assert table.views.of(GM)["story"] is projected


@pytest.mark.parametrize(
    ("module", "limit", "command", "content"),
    [
        (scenarios, "MAX_SCENARIOS", "save_scenario", {"name": "Saga"}),
        (outline, "MAX_ITEMS", "save_item", {"kind": "scene", "name": "Quay"}),
        (people, "MAX_PEOPLE", "save_person", {"name": "Vidal"}),
    ],
)
async def test_a_full_collection_refuses_one_more_and_can_still_be_edited(
    story, monkeypatch, module, limit, command, content
):
    monkeypatch.setattr(module, limit, 1)
    made = await story.do(command, content=content)
    assert await story.refusal(command, content=content) == {"reason": "too_many", "limit": 1, "what": next(iter(made))}
    await story.do(command, content=content | {"notes": "More."}, **made)


async def test_the_stage_refuses_a_person_too_many(story):
    *crowd, late = [await story.person(f"Guest {number}") for number in range(MAX_ON_STAGE + 1)]
    await story.do("stage_scene", item=await story.add("Gala", people=crowd))
    assert await story.refusal("bring_person", person=late) == {"reason": "stage_full", "limit": MAX_ON_STAGE}


async def test_a_person_cannot_take_the_sheet_of_a_bystander_who_goes_when_the_fight_ends(story):
    await story.do("start_encounter", combatants=[{"character": story.volta}])
    await story.do("add_extras", kind="bystander", name="Child")
    (child,) = (id_ for id_, each in story.simulation.clients[GM].view["characters"].items() if each["name"] == "Child")
    refusal = await story.refusal("save_person", content={"name": "Lou", "character": child})
    assert refusal == {"reason": "no_such", "what": "character"}


async def test_someone_written_into_the_staged_scene_is_unmet_once_the_staging_is_undone(story):
    vidal, lab = await story.person("Vidal"), await story.add("Lab")
    await story.do("stage_scene", item=lab)
    await story.do("save_item", item=lab, content={"kind": "scene", "name": "Lab", "people": [vidal]})
    assert story.view("one")["people"][vidal]["met"]
    await story.do("undo")
    assert story.view("one")["people"] == {}
    await story.do("stage_scene", item=lab)
    assert story.on_stage() == ["Vidal"]
