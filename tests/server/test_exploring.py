"""The map outside fights, and what passes between it and a fight."""

import json
import math

import pytest

from energy_table.storage import limits
from tests.pictures import picture
from tests.remote import Remote

FOG = [{"covers": True}, {"covers": False, "shape": {"corners": [[-40, -20], [0, 20]]}}]


@pytest.fixture
def table(server):
    made = Remote(server)
    made.volta, made.menhir = made.hero("Volta", (5, 4, 5)), made.hero("Menhir", (4, 4, 5))
    for name in ("Guard", "Boss"):
        made.npc(name, (3, 3, 3))
    cast = [
        {"character": made.characters["Guard"], "at": [-5, 0], "visibility": "energy", "size": "large"},
        {"character": made.characters["Boss"], "at": [20, 0]},
        {"character": made.characters["Guard"], "at": [30, 0], "round": 2},
    ]
    pit = {"name": "Pit", "kind": "harmful", "rank": 2, "shape": {"centre": [20, 10], "diameter": 4}}
    made.content = {"name": "Depot", "map": True, "heroes_at": [-20, 0], "cast": cast, "terrain": [pit], "fog": FOG}
    made.content["extras"] = [{"kind": "bystander", "name": "Hostage", "at": [15, -9]}]
    made.plan = made.do("save_plan", content=made.content)["plan"]
    made.do("explore", plan=made.plan)
    return made


def pawns(table, seat=None):
    return {each["name"]: each | {"id": id_} for id_, each in table.view(seat)["exploration"]["pawns"].items()}


def move(table, name, to, seat=None):
    return table.send("move_pawns", seat, pawns=[pawns(table)[name]["id"]], to=to).get("code")


def fighters(table, seat=None):
    return {each["name"]: each["at"] for each in table.view(seat)["encounter"]["combatants"].values()}


def test_a_player_moves_only_their_own_pawn_and_learns_nothing_of_what_is_under_fog(table):
    assert pawns(table, table.volta).keys() == {"Volta", "Menhir", "Guard"}
    told = json.dumps([table.view(table.volta), table.get("journal", table.volta)])
    assert [word for word in ("Boss", "Hostage", "Pit", "Depot", table.plan) if word in told] == []
    codes = [move(table, name, [25, 0], table.volta) for name in ("Volta", "Menhir", "Guard", "Boss")]
    assert codes == [None, "forbidden", "forbidden", "not_found"]
    assert pawns(table, table.menhir)["Volta"]["at"] == [25, 0]
    table.do("give_hero", character=table.characters["Volta"], seat=table.menhir["seat"])
    assert [move(table, "Volta", [0, 0], seat) for seat in (table.volta, table.menhir)] == ["forbidden", None]


def test_undo_takes_back_the_gms_strokes_and_pawns_and_leaves_the_moves(table):
    table.do("adjust_pawn", pawn=pawns(table)["Guard"]["id"], hidden=True)
    table.do("paint_fog", covers=False, shape={"centre": [20, 0], "diameter": 6})
    move(table, "Volta", [1, 2], table.volta)
    assert pawns(table, table.volta).keys() == {"Volta", "Menhir", "Boss"}
    table.do("undo")
    table.do("undo")
    seen = pawns(table, table.menhir)
    assert (seen.keys(), seen["Volta"]["at"]) == ({"Volta", "Menhir", "Guard"}, [1, 2])
    table.do("undo")
    assert not {"exploration", "fog"} & table.view().keys()


def test_the_fight_starts_from_where_everyone_stands_and_the_group_explores_on_after_it(table):
    move(table, "Volta", [-3, 4], table.volta)
    move(table, "Boss", [22, 1])
    table.do("paint_fog", covers=False, shape={"centre": [20, 10], "diameter": 3})
    table.do("draw", table.volta, points=[[0, 0], [1, 1]])
    before = table.view()
    places = {name: each["at"] for name, each in pawns(table).items()}
    places |= {each["name"]: each["at"] for each in before["exploration"]["extras"]}
    table.do("start_plan", plan=table.plan)
    fight = table.view()["encounter"]
    assert (fighters(table), table.view()["fog"]) == (places, before["fog"])
    assert (len(fight["terrain"]), len(fight["strokes"]), len(fight["waves"])) == (1, 1, 1)
    assert (table.combatant("Guard")["visibility"], table.combatant("Guard")["size"]) == ("energy", "large")
    assert "Boss" not in fighters(table, table.volta)
    table.do("undo")
    assert table.view() == before

    ids = dict(zip(("Menhir", "Volta", "Guard"), table.do("start_plan", plan=table.plan)["combatants"], strict=False))
    table.do("adjust", combatant=ids["Volta"], at=[-9, 9])
    table.do("adjust", combatant=ids["Guard"], vigour=0)
    table.do("end_encounter")
    after = pawns(table, table.volta)
    assert (after.keys(), after["Volta"]["at"]) == ({"Volta", "Menhir"}, [-9, 9])
    table.do("paint_fog", covers=False)
    assert "Boss" in pawns(table, table.volta)


def test_an_improvised_fight_takes_the_pawns_of_those_who_are_in_it(table):
    guard = table.characters["Guard"]
    table.do("add_pawn", character=guard, at=[-8, 8], hidden=True)
    cast = [{"character": each} for each in (table.characters["Volta"], guard, guard)]
    volta = pawns(table)["Volta"]["at"]
    table.do("start_encounter", combatants=cast, map=True)
    assert fighters(table, table.volta) == {"Volta": volta, "Guard 1": [-5, 0]}
    assert fighters(table)["Guard 2"] == [-8, 8]
    table.do("end_encounter")
    assert pawns(table).keys() == {"Volta", "Menhir", "Guard", "Boss"}


def test_another_encounter_on_the_same_picture_keeps_the_heroes_and_the_fog(table):
    image = table.request("POST", "images?purpose=background", content=picture(8, 8)).json()["image"]
    second = table.do("save_plan", content=table.content | {"background": image})["plan"]
    table.do("explore", image=image, covered=True)
    move(table, "Volta", [7, 7])
    fog = table.view()["fog"]
    table.do("start_plan", plan=second)
    assert (fighters(table, table.volta).keys(), fighters(table)["Volta"]) == ({"Volta", "Menhir"}, [7, 7])
    assert table.view()["fog"] == fog


def test_a_scene_puts_the_map_away_as_it_was_and_an_export_carries_it(table):
    seen = table.view(table.volta)
    table.do("stage_scene", **table.do("save_item", content={"kind": "scene", "name": "Quay"}))
    assert not {"exploration", "fog"} & table.view(table.volta).keys()
    assert move(table, "Volta", [0, 0], table.volta) == "not_found"
    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    table.do("explore")
    again = table.view(table.join("Tom"))
    assert (again["fog"], again["exploration"]["pawns"].keys()) == (seen["fog"], seen["exploration"]["pawns"].keys())


def test_a_character_in_the_bin_leaves_the_map(table):
    guard = table.characters["Guard"]
    table.do("bin_character", character=guard, binned=True)
    assert "Guard" not in pawns(table)
    table.do("empty_bin", characters=[guard])
    table.do("start_plan", plan=table.plan)
    assert fighters(table).keys() == {"Volta", "Menhir", "Boss", "Hostage"}


def test_bad_maps_are_refused_with_their_cause(table):
    campaign = table.request("GET", "export").json()
    campaign["state"]["fog"]["mask"] = "AAAA"
    assert table.http.post("/api/tables/import", json=campaign).json()["details"]["field"] == "state.fog.mask"
    scribble = {"covers": True, "shape": {"points": [[0, 0]] * 200, "diameter": 1}}
    assert "5000 points" in table.send("save_plan", content={"name": "A", "fog": [scribble] * 26})["message"]
    assert table.send("explore", **table.do("save_plan", content={"name": "A"}))["details"]["reason"] == "no_map"
    crowd = {"character": table.characters["Guard"], "at": [0, 0], "count": 30}
    answers = [table.send("add_pawn", **crowd).get("details") for _ in range(7)]
    assert answers == [None] * 6 + [{"reason": "too_many", "limit": 200, "what": "pawn"}]


def test_a_fog_of_many_strokes_goes_through_an_export_and_so_does_its_replay(table):
    table.do("start_plan", plan=table.plan)
    for x in range(-38, 38, 8):
        zigzag = [[x + 7 * math.sin(y * x + y), y] for y in range(-39, 39)]
        table.do("paint_fog", covers=x < 0, shape={"points": zigzag, "diameter": 0.4})
    fog = table.view()["fog"]
    assert len(fog["mask"]) > limits.LONGEST_TEXT
    table.do("end_encounter")
    moved = table.http.post("/api/tables/import", content=table.request("GET", "export").content)
    assert moved.is_success, moved.text
    table.sit_at(moved.json())
    assert (table.view()["fog"], len(table.get("encounters")["encounters"])) == (fog, 1)


def replace_the_picture(table):
    image = table.request("POST", "images?purpose=background", content=picture(8, 8)).json()["image"]
    table.do("set_background", image=image, width_metres=80)


def test_the_next_picture_does_not_show_what_the_last_ones_fog_hid(table):
    replace_the_picture(table)
    table.do("draw", points=[[20, 0], [25, 5]])
    table.do("stop_exploring")
    replace_the_picture(table)
    table.do("explore")
    seen = table.view(table.volta)
    assert ("fog" in seen, seen["exploration"]["strokes"]) == (False, {})
    assert [word for word in ("Boss", "Hostage", "Pit") if word in json.dumps(seen)] == []
    assert pawns(table)["Boss"]["hidden"]


def test_nor_does_reopening_a_fight_whose_fog_went_with_its_picture(table):
    replace_the_picture(table)
    table.do("start_plan", plan=table.plan)
    table.do("add_objective", name="Bomb", needed=3, at=[20, 5])
    table.do("end_encounter")
    table.do("stop_exploring")
    replace_the_picture(table)
    table.do("undo")
    table.do("undo")
    assert fighters(table, table.volta).keys() == {"Volta", "Menhir", "Guard"}
    assert [word for word in ("Boss", "Hostage", "Pit", "Bomb") if word in json.dumps(table.view(table.volta))] == []


def test_a_hero_who_changed_sides_in_a_fight_is_back_with_the_heroes_after_it(table):
    table.do("start_plan", plan=table.plan)
    (volta,) = (id_ for id_, each in table.view()["encounter"]["combatants"].items() if each["name"] == "Volta")
    table.do("adjust", combatant=volta, side="npcs", at=[20, -5])
    table.do("end_encounter")
    assert pawns(table, table.volta)["Volta"]["side"] == "heroes"


def test_a_plans_objectives_are_marked_where_the_players_can_see(table):
    objectives = [
        {"name": "Bomb", "needed": 6, "at": [-10, 0]},
        {"name": "Safe", "needed": 2, "at": [20, 5]},
        {"name": "Trapdoor", "needed": 1, "at": [-12, 0], "secret": True},
        {"name": "Parley", "needed": 3},
    ]
    table.do("save_plan", plan=table.plan, content=table.content | {"objectives": objectives})
    table.do("explore", plan=table.plan)

    def marked(seat=None):
        return [each["name"] for each in table.view(seat)["exploration"]["objectives"]]

    assert (marked(), marked(table.volta)) == (["Bomb", "Safe", "Trapdoor"], ["Bomb"])
    assert not any(name in json.dumps(table.view(table.volta)) for name in ("Safe", "Trapdoor", "Parley"))
    table.do("paint_fog", covers=False, shape=None)
    assert marked(table.volta) == ["Bomb", "Safe"]


def test_players_get_only_the_uncovered_part_of_a_wall(table):
    table.do("add_terrain", name="Fence", kind="solid", rank=2, shape={"start": [-9, 5], "end": [33, 5]})
    (fence,) = table.view(table.volta)["exploration"]["terrain"].values()
    assert (fence["shape"], [round(part["end"][0]) for part in fence["in_sight"]]) == (None, [0])


def test_a_line_stays_under_fog_when_the_co_gm_who_drew_it_becomes_a_player(table):
    table.do("set_role", seat=table.menhir["seat"], role="co_gm")
    table.do("draw", table.menhir, points=[[20, 0], [25, 5]])
    table.do("set_role", seat=table.menhir["seat"], role="player")
    assert table.view(table.volta)["exploration"]["strokes"] == {}


@pytest.mark.parametrize("how", ["undo", "rewind"])
@pytest.mark.parametrize("has_its_own_picture", [True, False])
def test_a_picture_and_lines_go_with_the_map_that_is_taken_back(table, how, has_its_own_picture):
    first, second, third = (
        table.request("POST", "images?purpose=background", content=picture(8, side)).json()["image"]
        for side in (8, 9, 10)
    )
    table.do("explore", image=first, covered=False)
    table.do("draw", points=[[0, 0], [1, 1]])
    before, entry = table.view(table.volta), table.get("journal")["entries"][-1]["id"]
    table.do("explore", covered=True, **{"image": second} if has_its_own_picture else {})
    table.do("set_background", image=third, width_metres=50)
    table.do("draw", points=[[20, 0], [25, 5]])
    table.do(how, **{"entry": entry} if how == "rewind" else {})
    assert table.view(table.volta) == before
    table.do("undo")
    if how == "undo":
        assert (table.view()["table"]["background"], "fog" in table.view()) == (None, True)


def test_a_picture_that_is_removed_and_brought_back_keeps_its_fog_and_all_that_it_hid(table):
    replace_the_picture(table)
    table.do("draw", points=[[20, 0], [25, 5]])
    table.do("stop_exploring")
    before = table.view()
    table.do("set_background", image=None, width_metres=80)
    table.do("set_background", **before["table"]["background"])
    assert table.view() == before


def test_a_picture_can_come_back_covered_once_its_fog_has_gone(table):
    replace_the_picture(table)
    table.do("stop_exploring")
    first = table.view()["table"]["background"]
    replace_the_picture(table)
    table.do("set_background", covered=True, **first)
    table.do("explore")
    assert table.view(table.volta)["table"]["background"] is None
    assert pawns(table, table.volta).keys() == {"Volta", "Menhir"}


@pytest.mark.parametrize("how", ["undo", "rewind"])
@pytest.mark.parametrize("hiding", ["stop_exploring", "stage_scene", "end_encounter", "use_map", "paint_fog"])
def test_the_next_picture_goes_with_whatever_kept_it_from_the_players(table, how, hiding):
    replace_the_picture(table)
    scene = table.do("save_item", content={"kind": "scene", "name": "Later"})
    if hiding in ("end_encounter", "use_map"):
        table.do("stop_exploring")
        table.do("start_plan", plan=table.plan)
        replace_the_picture(table)
    table.do("draw", points=[[20, 0], [25, 5]])
    table.do("paint_fog", covers=False, shape={"centre": [0, 30], "diameter": 4})

    def the_map():
        view = table.view()
        ground = view["encounter"] or view["exploration"]
        return view["table"]["background"], view.get("fog"), ground["terrain"], ground["strokes"]

    before, entry = the_map(), table.get("journal")["entries"][-1]["id"]
    table.do(hiding, **{"stage_scene": scene, "use_map": {"map": False}, "paint_fog": {"covers": True}}.get(hiding, {}))
    replace_the_picture(table)
    table.do("set_background", image=table.view()["table"]["background"]["image"], width_metres=50)
    table.do(how, **{"entry": entry} if how == "rewind" else {})
    assert the_map() == before
