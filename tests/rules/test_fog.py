"""What fog does to a fight."""

import json
import math
from itertools import pairwise

import pytest

from energy_protocol.encoding import to_json
from energy_protocol.fog import FogStroke
from energy_table.rules.gm import fogging
from energy_table.rules.model.fog import mask_of, painted
from energy_table.studies import rehearsal
from energy_table.views import disclosures
from energy_table.views.foresight import scenery
from tests.rules.staging import Fight, hero, npc

EAST = {"corners": [[10, -40], [60, 40]]}


@pytest.fixture
def fight():
    made = Fight(
        Volta=hero(9, 4, 9, at=[0, 0], ray="off_d", ice="sup"),
        Sniper=npc(6, 3, 9, at=[20, 0], seen="energy", gun="off_d"),
        Lurker=npc(3, 3, 9, at=[25, 5], seen="hidden"),
    )
    made.do("paint_fog", covers=True, shape=EAST)
    return made


def seen(fight, part="combatants"):
    return {each["name"] for each in fight.view("player")["encounter"][part].values()}


def test_whoever_is_under_fog_is_hidden_and_comes_out_as_they_were(fight):
    assert seen(fight) == {"Volta"}
    assert fight.told_players == []
    assert fight.refusal("attack", "Volta", by="player", target="Sniper", power="ray", tokens=1) == "not_found"
    fight.do("paint_fog", covers=False)
    assert seen(fight) == {"Volta", "Sniper"}
    assert [(each["type"], each["visibility"]) for each in fight.told_players] == [("revealed", "energy")]
    assert "fog" not in fight.view("player")


def test_a_hero_is_seen_under_fog_and_a_foe_who_walks_out_of_it_appears(fight):
    fight.do("move", "Volta", by="player", to=[15, 0])
    fight.all_pass()
    fight.do("end_turn", "Volta")
    assert seen(fight) == {"Volta"}
    fight.do("move", "Sniper", to=[5, 0])
    fight.all_pass()
    assert seen(fight) == {"Volta", "Sniper"}


def test_a_foe_strikes_from_under_fog_without_being_seen(fight):
    fight.do("end_turn", "Volta")
    fight.do("attack", "Sniper", target="Volta", power="gun", tokens=2)
    assert seen(fight) == {"Volta"}
    assert [each["subject"] for each in fight.told_players if each["type"] == "action_declared"] == [None]


def test_the_gm_chooses_how_someone_comes_out_of_fog(fight):
    fight.do("reveal", combatants=["Lurker"], visibility="revealed")
    assert (seen(fight), fight.told_players) == ({"Volta"}, [])
    assert [(each["visibility"], each["appears"]) for each in fight.told_gm] == [("hidden", False)]
    fight.do("reveal", combatants=["Sniper"], visibility="hidden")
    fight.do("paint_fog", covers=False)
    assert seen(fight) == {"Volta", "Lurker"}


def test_closing_the_map_shows_nobody(fight):
    fight.do("use_map", map=False)
    assert seen(fight) == {"Volta"}


def test_terrain_is_known_and_priced_only_where_it_is_uncovered(fight):
    wall = fight.do("add_terrain", name="Gate", kind="solid", rank=3, shape={"start": [14, -9], "end": [14, 9]})
    assert (seen(fight, "terrain"), fight.told_players) == (set(), [])
    assert fight.refusal("clear_terrain", "Volta", by="player", tokens=1, **wall) == "not_found"

    def price():
        return fight.preview("move", "Volta", to=[16, 0])["quotes"][0]["paid"]

    assert price() == 1
    fight.do("paint_fog", covers=False, shape={"centre": [14, 8], "diameter": 3})
    assert (seen(fight, "terrain"), price()) == ({"Gate"}, 1)
    fight.do("paint_fog", covers=False, shape={"centre": [14, 0], "diameter": 3})
    assert price() == 3
    (gate,) = sent(fight)["encounter"]["terrain"].values()
    ends = [[round(part[end][1]) for end in ("start", "end")] for part in gate["in_sight"]]
    assert (gate["shape"], ends) == (None, [[-1, 1], [7, 9]])


def sent(fight):
    return json.loads(to_json(fight.view("player")))


def test_players_get_the_uncovered_half_of_a_circle_be_it_terrain_or_an_attack(fight):
    disc = {"centre": [10, 20], "diameter": 10}
    fight.do("add_terrain", name="Fire", kind="harmful", rank=2, shape=disc)
    fight.do("adjust", combatant="Volta", at=[8, 20])
    fight.do("scenery_attack", name="Steam", strength=2, area=disc, each_round=True)
    view = sent(fight)["encounter"]
    assert "diameter" not in json.dumps([view[part] for part in ("terrain", "hazards", "stack")])
    for each in (*view["terrain"].values(), *view["hazards"], view["stack"][-1]):
        ((outline,),) = (part["outlines"] for part in each["in_sight"])
        area = sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*outline, outline[0]])) / 2
        assert (max(x for x, _ in outline), abs(area)) == (10, pytest.approx(math.pi * 25 / 2, rel=0.02))
    view["hazards"][0]["due"] = True
    for at, struck in (([8, 20], 1), ([4, 20], 0)):
        view["combatants"][fight.ids["Volta"]]["at"] = at
        assert len(scenery.due_on(view, fight.ids["Volta"])) == struck


def test_a_foe_who_comes_out_of_fog_does_not_say_from_how_far(fight):
    fight.do("end_turn", "Volta")
    fight.do("move", "Sniper", to=[5, 0])
    fight.all_pass()
    assert [each.get("metres") for each in fight.told_players if each["type"] == "moved"] == [None]


@pytest.mark.parametrize("shape", [{"start": [14, -9], "end": [14, 9]}, {"centre": [16, 0], "diameter": 4}])
def test_a_wall_under_fog_stops_a_hero_who_then_knows_that_spot_and_its_price(fight, shape):
    unwalled = fight.preview("move", "Volta", to=[19, 0])
    fight.do("add_terrain", name="Gate", kind="solid", rank=3, shape=shape)
    assert fight.preview("move", "Volta", to=[19, 0]) == unwalled
    fight.do("move", "Volta", by="player", to=[19, 0])
    fight.all_pass()
    assert fight.state.combatants[fight.ids["Volta"]].at == pytest.approx((13, 0), abs=0.01)
    assert [each["name"] for each in fight.told_players if each["type"] == "wall_met"] == ["Gate"]
    assert disclosures.showed_a_secret(fight.told_players, fight.state, None)
    assert (seen(fight, "terrain"), seen(fight)) == ({"Gate"}, {"Volta"})
    fight.next_round()
    assert fight.preview("move", "Volta", to=[19, 0])["quotes"][0]["paid"] == 3
    fight.do("move", "Volta", by="player", to=[19, 0])
    fight.all_pass()
    assert fight.state.combatants[fight.ids["Volta"]].at == (19, 0)


@pytest.mark.parametrize(
    ("verb", "fields", "stopped", "at"),
    [
        ("attack", {"target": "Thug", "tokens": 2, "power": "fist", "charge": True}, "Volta", 4),
        ("attack", {"target": "Thug", "tokens": 2, "power": "fist", "approach": True}, "Volta", 4),
        ("attack", {"target": "Thug", "tokens": 6, "power": "ray", "effect": "push", "to": [-1, 0]}, "Thug", 6),
        ("place", {"to": [8, 0]}, "Volta", 4),
        ("move", {"to": [30, 0], "long": True, "power": "dash"}, "Volta", 4),
    ],
)
def test_it_stops_every_other_way_of_moving(verb, fields, stopped, at):
    volta = hero(9, 4, 9, at=[0, 0], dash="mov", ray="off_d", fist="off_c")
    fight = Fight({"placement_metres": 10}, Volta=volta, Thug=npc(1, 1, 9, at=[18, 0]))
    fight.do("paint_fog", covers=True, shape={"corners": [[3, -9], [7, 9]]})
    fight.do("add_terrain", name="Gate", kind="solid", rank=9, shape={"start": [5, -8], "end": [5, 8]})
    fight.do(verb, "Volta", by="player", **fields)
    fight.all_pass()
    assert fight.state.combatants[fight.ids[stopped]].at == pytest.approx((at, 0), abs=0.01)
    assert fight.state.combatants[fight.ids["Thug"]].vigour == 9


def test_an_objective_is_secret_while_its_place_is_under_fog(fight):
    bomb = fight.do("add_objective", name="Bomb", needed=4, at=[30, 0], anywhere=True)
    fight.do("add_objective", name="Plot", needed=4, at=[30, 5], secret=True)
    fight.do("adjust_objective", progress=1, **bomb)
    assert (seen(fight, "objectives"), fight.told_players) == (set(), [])
    assert fight.refusal("work_on", "Volta", by="player", tokens=1, **bomb) == "not_found"
    fight.do("adjust_objective", at=[0, 5], **bomb)
    assert seen(fight, "objectives") == {"Bomb"}
    fight.do("paint_fog", covers=True)
    assert seen(fight, "objectives") == set()
    fight.do("paint_fog", covers=False)
    assert seen(fight, "objectives") == {"Bomb"}


def test_the_scenery_strikes_a_covered_area_unseen(fight):
    fight.do("scenery_attack", name="Steam", strength=2, area={"centre": [20, 0], "diameter": 6}, each_round=True)
    assert fight.events
    assert (fight.told_players, "Steam" in str(fight.view("player"))) == ([], False)


def test_players_get_the_parts_of_the_gms_lines_that_are_in_sight_and_all_of_their_own(fight):
    fight.do("draw", points=[[0, 0], [5, 5], [30, 5], [30, 9], [0, 9]])
    fight.do("draw", by="player", points=[[20, 0], [30, 0]])
    lines = [each["points"] for each in fight.view("player")["encounter"]["strokes"].values()]
    assert [[(round(x), round(y)) for x, y in line] for line in lines] == [
        [(0, 0), (5, 5), (10, 5)],
        [(10, 9), (0, 9)],
        [(20, 0), (30, 0)],
    ]


def test_fog_is_scaled_with_the_picture(fight):
    fight.do("set_background", image=None, width_metres=180)
    assert seen(fight) == {"Volta", "Sniper"}
    assert [fight.state.fog_hides((x, 0)) for x in (22, 23, 110)] == [False, True, True]


def test_a_stroke_meant_for_another_map_uncovers_nothing(fight):
    fight.do("paint_fog", covers=True, picture="")
    fight.do("set_background", image="yard")
    for picture in ("", "docks"):
        assert fight.send("paint_fog", covers=False, picture=picture)["details"]["reason"] == "calendar_moved"
    assert seen(fight) == {"Volta"}
    fight.do("paint_fog", covers=False, picture="yard")
    assert seen(fight) == {"Volta", "Sniper"}


def test_a_rehearsal_has_no_fog(fight):
    staged = rehearsal.staged(fight.state)
    assert [staged.combatants[fight.ids[name]].visibility for name in ("Sniper", "Lurker")] == ["energy", "hidden"]


def test_strokes_are_bounded_until_the_whole_map_is_painted(fight, monkeypatch):
    monkeypatch.setattr(fogging, "MAX_STROKES", 2)
    fight.do("paint_fog", covers=False, shape={"points": [[20, 0]], "diameter": 2})
    assert fight.send("paint_fog", covers=False, shape=EAST | {"corners": [[10, 0], [12, 2]]})["details"] == {
        "reason": "fog_full",
        "limit": 2,
    }
    fight.do("paint_fog", covers=True)
    fight.do("paint_fog", covers=False, shape=EAST)


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ('{"centre": [3, 4], "diameter": 10}', (6.3, 7.3), (6.8, 7.8)),
        ('{"corners": [[9, 9], [-2, 1]]}', (-1.8, 1.2), (-2.2, 1.2)),
        ('{"points": [[0, 0], [10, 0], [10, 10]], "diameter": 4}', (11.2, -1.2), (7.5, 2.5)),
        ('{"corners": [[-100000, -100000], [100000, 0]]}', (-119, -119), (0, 1)),
    ],
)
def test_a_stroke_covers_its_shape(shape, inside, outside):
    stroke = FogStroke.model_validate_json(f'{{"covers": true, "shape": {shape}}}')
    cover = mask_of(painted(None, [stroke], 80), 80)
    assert (cover.hides(inside), cover.hides(outside)) == (True, False)


def test_whoever_was_under_fog_when_the_map_closed_waits_for_the_gm_to_show_them(fight):
    fight.do("use_map", map=False)
    assert seen(fight) == {"Volta"}
    fight.do("reveal", combatants=["Sniper"], visibility="energy")
    assert seen(fight) == {"Volta", "Sniper"}


def test_opening_the_map_again_does_not_show_them(fight):
    fight.do("paint_fog", covers=False, shape={"corners": [[10, -40], [19, 40]]})
    fight.do("use_map", map=False)
    fight.do("paint_fog", covers=False)
    fight.do("paint_fog", covers=True, shape={"centre": [100, 100], "diameter": 2})
    fight.do("use_map", map=True)
    assert seen(fight) == {"Volta"}


@pytest.mark.parametrize("ending", ["release", "remove_combatant"])
def test_players_are_not_told_of_a_sustained_wall_that_ends_under_fog(ending):
    fight = Fight(Mason=npc(9, 4, 9, at=[20, 0], stone="sup"), Volta=hero(3, 3, 9, at=[0, 0]))
    fight.do("paint_fog", covers=True, shape=EAST)
    wall = {"start": [25, -5], "end": [25, 5]}
    fight.do("raise_terrain", "Mason", power="stone", tokens=3, name="Trap", kind="solid", shape=wall, sustained=True)
    (effect,) = fight.state.effects
    fields = {"actor": "Mason", "effect": effect} if ending == "release" else {"combatant": "Mason"}
    fight.do(ending, **fields)
    assert not fight.state.terrain and "Trap" in repr(fight.events)
    assert "Trap" not in repr(fight.told_players)


def test_the_gm_is_told_only_of_those_whom_the_players_had_seen_before_the_fog_took_them(fight):
    assert fight("Sniper", "lost_from_sight")
    ambush = Fight(
        ace=hero(1, 1, 4, at=(0, 0)),
        ogre=npc(9, 4, 9, at=(30, 0), seen="hidden", split={"is": "sup", "abilities": ["duplicate"]}),
    )
    ambush.do("paint_fog", covers=True, shape=EAST)
    ambush.do("reveal", combatants=["ogre"], visibility="masked")
    ambush.duplicate("ogre", "split", 4, "copy")
    ambush.all_pass()
    for name in ("ogre", "copy"):
        assert ambush(name, "fogged_as") and not ambush(name, "lost_from_sight")
