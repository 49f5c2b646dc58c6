"""What an interrupt does to the action that it pauses."""

import pytest

from tests.rules.staging import Fight, hero, npc

PATIENT = {"reaction_grace_seconds": None}
WALL = {"name": "Wall", "power": "ice", "tokens": 6, "shape": {"start": [10, -8], "end": [10, 8]}}


def losses(fight):
    return [each["cause"] for each in fight.events if each["type"] == "action_lost"]


@pytest.mark.parametrize("effect", ["disarm", "steal"])
@pytest.mark.parametrize(("taken", "vigour"), [("gun", 8), ("knife", 3)])
def test_an_attack_is_lost_with_the_power_that_made_it(effect, taken, vigour):
    fight = Fight(
        wink=hero(8, 4, 5, grab={"is": "off_d", "effects": ["steal"]}),
        pal=hero(7, 4, 8),
        sniper=npc(5, 4, 6, gun="off_d", knife="off_c"),
    )
    fight.do("wait", "wink")
    fight.do("end_turn", "pal")
    fight.do("attack", "sniper", target="pal", power="gun", tokens=5)
    fight.do("interrupt", "wink")
    fight.hit("wink", "sniper", "grab", 3, effect=effect, steal=taken)
    fight.do("end_turn", "wink")
    fight.all_pass()
    assert (fight("pal", "vigour"), fight("sniper", "reserve")) == (vigour, 0)


def test_an_area_made_by_touch_is_lost_once_its_maker_is_pushed_away():
    fight = Fight(
        gale=hero(8, 4, 5, at=[0, 30], gust="off_d"),
        pal=hero(7, 4, 8, at=[0, 0]),
        ogre=npc(6, 4, 6, at=[3, 0], fist="off_c"),
    )
    fight.do("wait", "gale")
    fight.do("end_turn", "pal")
    fight.do("area_attack", "ogre", power="fist", tokens=6, centre=[-1, 0], diameter=5)
    fight.do("interrupt", "gale")
    fight.hit("gale", "ogre", "gust", 4, effect="push", to=[23, 0])
    fight.do("end_turn", "gale")
    assert losses(fight) == ["out_of_reach"]


def walled_off(kind, **move):
    wings = {"is": "mov", "abilities": ["overpass"]}
    fight = Fight(PATIENT, frost=hero(8, 4, 5, at=[0, 10], ice="sup"), runner=npc(1, 4, 9, at=[0, 0], wings=wings))
    fight.do("wait", "frost")
    fight.do("move", "runner", to=[20, 0], **move)
    fight.do("interrupt", "frost")
    fight.do("raise_terrain", "frost", kind=kind, **WALL)
    fight.do("end_turn", "frost")
    return fight


@pytest.mark.parametrize("kind", ["solid", "hindering"])
def test_a_wall_raised_across_a_paused_move_stops_it(kind):
    fight = walled_off(kind)
    assert losses(fight) == ["barred"]
    assert (tuple(fight("runner", "at")), fight("runner", "reserve")) == ((0, 0), 0)


@pytest.mark.parametrize(("kind", "move", "vigour"), [("harmful", {}, 3), ("solid", {"power": "wings"}, 9)])
def test_a_mover_goes_through_new_fire_and_flies_over_a_new_wall(kind, move, vigour):
    fight = walled_off(kind, **move)
    fight.all_pass()
    assert (tuple(fight("runner", "at")), fight("runner", "vigour")) == ((20, 0), vigour)


def test_the_worst_of_a_move_counts_the_fire_that_a_waiting_foe_could_raise_across_it():
    fight = Fight(PATIENT, witch=npc(7, 4, 5, at=[0, 10], ice="sup"), runner=hero(1, 4, 9, at=[0, 0]))
    fight.do("open_sheet", character="witch", open=True)
    fight.do("wait", "witch")
    (quote,) = fight.preview("move", "runner", to=[20, 0])["quotes"]
    fight.do("move", "runner", to=[20, 0])
    fight.do("interrupt", "witch")
    fight.do("raise_terrain", "witch", kind="harmful", **WALL)
    foretold = fight.view("player")["threats"][fight.ids["runner"]]["damage"]
    fight.do("end_turn", "witch")
    fight.all_pass()
    assert 9 - fight("runner", "vigour") == foretold == 6 <= quote["worst"]
