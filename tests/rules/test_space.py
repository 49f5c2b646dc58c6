import pytest

from tests.rules.staging import Fight, hero, npc

WALL = {"start": (10, -5), "end": (10, 5)}


def test_a_charge_stops_in_reach_once_a_turn_and_not_after_a_step():
    fight = Fight(
        ace=hero(9, 4, 5, at=(0, 0), fist="off_c", run="mov"), a=npc(1, 1, 9, at=(25, 0)), b=npc(1, 1, 9, at=(30, 0))
    )
    start = fight.state
    fight.hit("ace", "a", "fist", 1, charge=True)
    assert fight("ace", "at", "reserve") == ((20, 0), 8)
    assert fight.refusal("attack", "ace", target="b", power="fist", tokens=1, charge=True) == "movement_spent"
    fight.state = start
    fight.do("move", "ace", to=(1, 0), step=True)
    assert fight.refusal("attack", "ace", target="a", power="fist", tokens=1, charge=True) == "movement_spent"
    assert fight.refusal("move", "ace", power="run", to=(2, 0)) == "movement_spent"


def test_support_moves_at_half():
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), wind="sup"))
    fight.do("move", "ace", power="wind", to=(20, 0))
    fight.do("move", "ace", power="wind", to=(40, 0))
    assert fight("ace", "reserve") == 5


def test_anyone_carries_a_bystander_but_a_fighter_needs_a_power_that_carries():
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), run="mov"), ally=hero(1, 1, 5, at=(1, 0)))
    fight.ids["child"] = fight.do("add_extras", kind="bystander", name="Child")["combatant"]
    fight.do("adjust", combatant="child", at=(0, 2))
    assert fight.refusal("move", "ace", power="run", to=(9, 0), carry=["ally"]) == "prevented"
    fight.do("move", "ace", to=(9, 0), carry=["child"])
    assert (fight("ace", "reserve"), fight("child", "at")) == (7, (9, 0))


def test_a_bystander_takes_no_turn_is_never_asked_and_can_be_protected():
    fight = Fight({"reaction_grace_seconds": None}, foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 5))
    fight.ids["a"], fight.ids["b"] = fight.do("add_extras", kind="bystander", name="Child", count=2)["combatants"]
    fight.do("attack", "foe", target="a", power="ray", tokens=2)
    assert (fight.asked("defend"), fight.asked("assist")) == ([], ["ace"])
    fight.do("interpose", "ace", tokens=4)
    fight.do("attack", "foe", target="b", power="ray", tokens=2)
    fight.do("pass", "ace")
    assert (fight("a", "out"), fight("b", "out"), len(fight.fight["order"])) == (False, True, 2)


@pytest.mark.parametrize(("power", "strength"), [("fist", 2), ("wind", 2), (None, 1)])
def test_forced_movement_is_at_half_and_does_no_damage(power, strength):
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), fist="off_c", wind="sup"), foe=npc(1, 1, 9, at=(3, 0)))
    push = {"target": "foe", "power": power, "tokens": 4, "effect": "push"}
    assert fight.refusal("attack", "ace", to=(24, 0), **push) == "out_of_range"
    fight.do("attack", "ace", to=(23, 0), **push)
    assert fight.prompt("foe")["about"]["strength"] == strength
    fight.all_pass()
    assert fight("foe", "at", "vigour", "engaged_by") == ((23, 0), 9, None)


def test_engagement_binds_only_the_target_and_ends_with_distance():
    fight = Fight(foe=npc(9, 9, 9, at=(3, 0), club="off_c"), ace=hero(8, 4, 9, at=(0, 0), bow="off_d"))
    fight.hit("foe", "ace", "club", 1)
    assert (fight("ace", "engaged_by"), fight("foe", "engaged_by")) == ([fight.ids["foe"]], None)
    fight.do("end_turn", "foe")
    fight.do("move", "ace", to=(-3, 0), step=True)
    fight.hit("ace", "foe", "bow", 3)
    assert fight("foe", "vigour") == 6


def test_with_no_map_the_engaged_say_who_is_near():
    fight = Fight(foe=npc(9, 9, 9, club="off_c"), ace=hero(8, 4, 9, bow="off_d"), a=npc(1, 1, 9), b=npc(1, 1, 9))
    fight.hit("foe", "ace", "club", 1)
    fight.do("end_turn", "foe")
    fight.hit("ace", "a", "bow", 2)
    fight.hit("ace", "b", "bow", 2, near=True)
    fight.do("move", "ace")
    assert (fight("a", "vigour"), fight("b", "vigour"), fight("ace", "engaged_by")) == (8, 7, None)


def test_an_area_strikes_its_own_maker_and_skips_foes_already_attacked():
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), ray="off_d"), a=npc(1, 1, 9, at=(2, 0)), b=npc(1, 1, 9, at=(4, 0)))
    fight.hit("ace", "a", "ray", 1)
    fight.do("area_attack", "ace", power="ray", tokens=4, centre=(0, 0), diameter=8)
    fight.all_pass()
    assert [fight(name, "vigour") for name in ("ace", "a", "b")] == [3, 8, 7]
    assert fight.refusal("attack", "ace", target="b", power="ray", tokens=1) == "already_targeted"


@pytest.mark.parametrize(("kind", "reserve", "vigour"), [("harmful", 8, 2), ("hindering", 5, 5), ("solid", 6, 5)])
@pytest.mark.parametrize("on_map", [True, False])
def test_crossing_terrain_of_rank_3(kind, reserve, vigour, on_map):
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0) if on_map else None))
    wall = fight.do("add_terrain", name="Wall", kind=kind, rank=3, shape=WALL if on_map else None)["terrain"]
    fight.do("move", "ace", **({"to": (15, 0)} if on_map else {"crossing": [wall]}))
    fight.all_pass()
    assert fight("ace", "reserve", "vigour") == (reserve, vigour)


def test_a_short_step_through_a_wall_costs_as_much_as_a_long_one():
    fight = Fight(ace=hero(9, 4, 5, at=(9.5, 0)))
    fight.do("add_terrain", name="Wall", kind="solid", rank=3, shape=WALL)
    fight.do("move", "ace", to=(10.5, 0))
    assert fight("ace", "reserve") == 6


def test_going_round_a_wall_costs_nothing_more():
    fight = Fight(ace=hero(9, 4, 5, at=(0, 6)))
    fight.do("add_terrain", name="Wall", kind="solid", rank=3, shape=WALL)
    fight.do("move", "ace", to=(15, 6))
    assert fight("ace", "reserve") == 8


def test_a_charge_through_fire_is_lost_if_the_fire_fells_the_charger():
    fight = Fight(ace=hero(9, 4, 3, at=(0, 0), fist="off_c"), foe=npc(1, 1, 9, at=(20, 0)))
    fight.do("add_terrain", name="Fire", kind="harmful", rank=3, shape=WALL)
    fight.hit("ace", "foe", "fist", 5, charge=True)
    assert (fight("ace", "out"), fight("foe", "vigour")) == (True, 9)


def test_a_wall_has_the_rank_paid_and_equalling_it_removes_it():
    fight = Fight(fire=hero(9, 4, 5, flame="sup"), ice=npc(8, 8, 8, frost="off_d"))
    fight.do("raise_terrain", "fire", power="flame", tokens=4, name="Fire wall", kind="harmful")
    fight.do("end_turn", "fire")
    (wall,) = fight.fight["terrain"]
    fight.do("clear_terrain", "ice", power="frost", tokens=3, terrain=wall)
    assert fight.fight["terrain"][wall]["rank"] == 1
    fight.do("clear_terrain", "ice", power="frost", tokens=1, terrain=wall)
    assert fight.fight["terrain"] == {}


def test_a_dampening_field_has_half_its_rank_and_lapses_unless_paid_again():
    fight = Fight(clock=hero(9, 9, 9, at=(30, 0), slow="sup"), foe=npc(8, 8, 8, at=(0, 0), ray="off_d"))
    zone = {"centre": (0, 0), "diameter": 10}
    fight.do(
        "raise_terrain", "clock", power="slow", tokens=4, name="Slow", kind="dampening", shape=zone, sustained=True
    )
    fight.do("end_turn", "clock")
    fight.hit("foe", "clock", "ray", 5)
    assert fight("clock", "vigour") == 6
    fight.next_round()
    assert fight.refusal("sustain", "clock", tokens=3) == "not_enough_energy"
    fight.do("sustain", "clock", tokens=4)
    fight.next_round()
    fight.do("pass", "clock")
    assert fight.fight["terrain"] == {}


def test_only_a_contact_power_charges_and_a_step_is_five_metres():
    fight = Fight(a=hero(9, 4, 9, at=(0, 0), ray="off_d"), foe=npc(1, 1, 9, at=(15, 0)))
    assert fight.refusal("attack", "a", target="foe", power="ray", tokens=1, charge=True) == "prevented"
    assert fight.refusal("move", "a", to=[0, 6], step=True) == "out_of_range"


def test_a_contact_area_engages_those_in_reach():
    fight = Fight(a=hero(9, 4, 9, at=(0, 0), fist="off_c"), near=npc(1, 1, 9, at=(3, 0)), far=npc(1, 1, 9, at=(9, 0)))
    fight.do("area_attack", "a", power="fist", tokens=4, centre=[4, 0], diameter=12)
    fight.all_pass()
    assert [fight(name, "engaged_by") for name in ("a", "near", "far")] == [None, [fight.ids["a"]], None]


@pytest.mark.parametrize(("kind", "rank", "left"), [("solid", 3, [8, 5]), ("dampening", 2, [6, 3])])
def test_moving_inside_a_circle_then_out_of_it(kind, rank, left):
    fight = Fight(a=hero(9, 4, 9, at=(0, 0), legs="mov"))
    fight.do("add_terrain", name="Ring", kind=kind, rank=rank, shape={"centre": [0, 0], "diameter": 10})
    for to, reserve in zip(([1, 0], [12, 0]), left, strict=True):
        fight.do("move", "a", to=to, power="legs")
        assert fight("a", "reserve") == reserve


@pytest.mark.parametrize(
    ("power", "tokens", "passes", "vigour"), [("gust", 4, False, 9), ("gust", 6, True, 7), ("blink", 2, True, 9)]
)
def test_a_push_through_a_wall_and_a_fire(power, tokens, passes, vigour):
    blink = {"is": "sup", "abilities": ["overpass"]}
    fight = Fight(a=hero(9, 4, 9, at=(0, 0), gust="sup", blink=blink), foe=npc(1, 1, 9, at=(3, 0)))
    for kind, x, rank in (("solid", 10, 3), ("harmful", 15, 2)):
        fight.do("add_terrain", name=kind, kind=kind, rank=rank, shape={"start": [x, -5], "end": [x, 5]})
    fight.hit("a", "foe", power, tokens, effect="push", to=[20, 0])
    x, _ = fight("foe", "at")
    assert x == 20 if passes else 8 <= x < 10
    assert fight("foe", "vigour") == vigour
