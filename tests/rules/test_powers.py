"""Invisibility, intangibility, flight, reach, portals, luck and regeneration, beyond the book's examples."""

import pytest

from tests.rules.staging import Fight, hero, npc

WALL = {"name": "Wall", "kind": "solid", "rank": 4, "shape": {"start": (5, -9), "end": (5, 9)}}
GATE = {"name": "Gate", "kind": "portal", "shape": {"start": (2, 0), "end": (100, 0)}}
DIVE = {"is": "off_c", "effects": ["lift"]}
KNIT = {"is": "def", "abilities": ["regenerate"]}


@pytest.fixture
def unseen():
    fight = Fight(ghost=hero(8, 8, 4, fade="sup", jab="off_c", dodge="def"), foe=npc(6, 6, 9, vest="def", gun="off_d"))
    fight.do("vanish", "ghost", power="fade")
    return fight


@pytest.mark.parametrize(
    ("verb", "fields", "stays"),
    [
        ("move", {}, True),
        ("guard", {"tokens": 1}, False),
        ("heal", {"target": "ghost", "power": "fade", "tokens": 2}, False),
        ("area_attack", {"targets": ["foe"], "tokens": 4}, False),
        ("area_attack", {"targets": ["foe"], "tokens": 4, "stay_unseen": True}, True),
    ],
)
def test_everything_but_moving_ends_invisibility(unseen, verb, fields, stays):
    unseen.do(verb, "ghost", **fields)
    assert unseen("ghost", "conditions") == ["invisible"] * stays


def test_invisibility_costs_1_in_upkeep_and_is_no_immunity(unseen):
    unseen.next_round()
    unseen.do("sustain", "ghost", tokens=1)
    unseen.do("end_turn", "ghost")
    unseen.hit("foe", "ghost", "gun", 2)
    assert unseen("ghost", "vigour", "conditions") == (2, ["invisible"])


def test_the_gm_can_rule_that_a_defender_perceives_the_invisible(unseen):
    unseen.do("attack", "ghost", target="foe", power="jab", tokens=3)
    unseen.do("amend_action", action=unseen.fight["stack"][-1]["id"], target="foe", opposed=True)
    unseen.do("defend", "foe", tokens=3)
    assert unseen("foe", "vigour") == 9


def test_the_intangible_and_those_who_teleport_pass_walls():
    mist = {"is": "sup", "immunity": {}, "abilities": ["overpass"]}
    blink = {"is": "mov", "abilities": ["overpass"]}
    fight = Fight(fog=hero(6, 6, 4, at=(0, 0), mist=mist), wink=hero(5, 5, 4, at=(0, 3), blink=blink))
    fight.do("add_terrain", **WALL)
    fight.do("become_immune", "fog", power="mist")
    fight.do("move", "fog", to=(10, 0))
    assert "release" not in fight.offer("fog")
    fight.do("end_turn", "fog")
    fight.do("move", "wink", power="blink", to=(10, 3))
    assert (fight("fog", "reserve"), fight("wink", "reserve")) == (4, 4)


@pytest.mark.parametrize(("tokens", "x", "vigour"), [(1, 3, 8), (3, 23, 8), (4, 33, 9), (7, 33, 6)])
def test_a_lift_goes_as_far_as_its_margin_pays_for(tokens, x, vigour):
    fight = Fight(hawk=hero(9, 4, 4, at=(0, 0), dive=DIVE), foe=npc(1, 1, 9, at=(3, 0)))
    fight.hit("hawk", "foe", "dive", tokens, effect="lift", to=(33, 0))
    assert fight("foe", "at", "vigour") == (pytest.approx((x, 0)), vigour)


def test_a_lift_needs_a_power_made_for_it_and_works_with_no_map():
    fight = Fight(hawk=hero(9, 4, 4, dive=DIVE, fist="off_c"), foe=npc(1, 1, 9))
    assert fight.refusal("attack", "hawk", target="foe", power="fist", tokens=2, effect="lift") == "prevented"
    fight.hit("hawk", "foe", "dive", 5, effect="lift", metres=40)
    assert fight("foe", "vigour") == 8


def test_a_contact_attack_at_range_engages_nobody():
    grip = {"is": "off_c", "abilities": ["reach"]}
    fight = Fight(axiom=hero(6, 4, 4, at=(0, 0), grip=grip, fist="off_c"), foe=npc(1, 1, 9, at=(60, 0)))
    assert fight.refusal("attack", "axiom", target="foe", power="fist", tokens=3) == "out_of_range"
    fight.hit("axiom", "foe", "grip", 3)
    assert fight("foe", "vigour", "engaged_by") == (6, None)


@pytest.fixture
def gate():
    fight = Fight(
        rival=npc(9, 9, 9, at=(50, 50), ray="off_d"),
        nexus=hero(8, 8, 9, at=(0, 0), gate="sup", fist="off_c"),
        foe=npc(5, 5, 9, at=(103, 0), club="off_c"),
    )
    fight.do("wait", "rival")
    fight.do("raise_terrain", "nexus", power="gate", tokens=1, **GATE)
    return fight


def test_anyone_strikes_and_steps_through_a_portal_both_ways(gate):
    gate.hit("nexus", "foe", "fist", 2)
    gate.do("end_turn", "nexus")
    gate.hit("foe", "nexus", "club", 3)
    gate.do("move", "foe", to=(1, 1), step=True)
    assert (gate("nexus", "vigour"), gate("foe", "vigour", "at")) == (6, (7, (1, 1)))
    assert gate.events[0]["crossing"] == ["Gate"]


def test_a_portal_goes_round_a_wall(gate):
    gate.do("add_terrain", **WALL)
    gate.do("raise_terrain", "nexus", power="gate", tokens=1, **GATE | {"shape": {"start": (0, 1), "end": (9, 1)}})
    gate.do("move", "nexus", to=(10, 0))
    assert gate("nexus", "reserve") == 5


def test_a_blow_through_a_portal_that_closes_is_lost(gate):
    gate.do("attack", "nexus", target="foe", power="fist", tokens=3)
    gate.do("interrupt", "rival")
    gate.do("clear_terrain", "rival", terrain=next(iter(gate.fight["terrain"])), power="ray", tokens=1)
    gate.do("end_turn", "rival")
    assert (gate("foe", "vigour"), gate.fight["effects"], gate.active) == (9, {}, "nexus")
    assert gate.loss == "out_of_reach"


def test_a_portal_left_behind_costs_1_more_and_closes_unless_sustained():
    fight = Fight(nexus=hero(6, 4, 4, at=(0, 0), hop="mov"))
    fight.do("move", "nexus", power="hop", to=(20, 0), leave_portal=True)
    (portal,) = fight.fight["terrain"].values()
    assert (portal["kind"], portal["shape"].end, fight("nexus", "reserve")) == ("portal", (20, 0), 4)
    fight.next_round()
    fight.do("pass", "nexus")
    assert fight.fight["terrain"] == {}


def test_a_jinx_takes_2_off_the_next_action_with_a_strength():
    fight = Fight(deja=hero(9, 4, 9, jinx="off_d"), foe=npc(8, 8, 4, gun="off_d"), bo=hero(1, 1, 9))
    fight.hit("deja", "foe", "jinx", 1, effect="jinxed")
    fight.next_round()
    fight.do("end_turn", "deja")
    fight.do("move", "foe")
    fight.hit("foe", "deja", "gun", 3)
    fight.hit("foe", "bo", "gun", 3)
    assert (fight("deja", "vigour"), fight("bo", "vigour")) == (8, 6)


def test_a_stumble_loses_a_charge():
    fight = Fight(deja=hero(9, 4, 9, at=(0, 0), jinx="off_d"), foe=npc(8, 8, 4, at=(20, 0), club="off_c"))
    fight.hit("deja", "foe", "jinx", 1, effect="stumbling")
    fight.do("end_turn", "deja")
    fight.hit("foe", "deja", "club", 3, charge=True)
    assert (fight("deja", "vigour"), fight("foe", "at", "reserve", "conditions")) == (9, ((20, 0), 5, []))


def test_a_slow_zone_opposes_half_of_what_made_it():
    fight = Fight(clock=hero(9, 4, 9, at=(0, 0), time="sup"), foe=npc(8, 8, 4, at=(20, 0), gun="off_d"))
    zone = {"centre": (20, 0), "diameter": 10}
    fight.do("raise_terrain", "clock", power="time", tokens=4, name="Slow", kind="dampening", shape=zone)
    fight.do("end_turn", "clock")
    fight.hit("foe", "clock", "gun", 5)
    assert fight("clock", "vigour") == 6


@pytest.mark.parametrize("allowed", [True, False])
def test_regeneration_in_upkeep_is_offered_to_the_hurt_if_the_table_allows(allowed):
    fight = Fight({"regeneration_in_upkeep": allowed}, wolf=hero(6, 4, 6, knit=KNIT), whole=hero(5, 4, 6, knit=KNIT))
    fight.do("adjust", combatant="wolf", vigour=2)
    fight.next_round()
    assert fight.asked("regenerate") == ["wolf"] * allowed
    if allowed:
        assert [quote["tokens"] for quote in fight.prompt("wolf")["quotes"]] == [2, 3, 4, 5, 6]
        fight.do("sustain", "wolf", tokens=4, by="player")
        assert fight("wolf", "vigour", "reserve") == (4, 2)
    assert fight.fight["phase"] == "actions"


def test_whoever_regenerates_carries_no_wound_into_the_next_fight():
    fight = Fight(wolf=hero(6, 4, 6, knit=KNIT), bo=hero(5, 4, 6))
    for name in ("wolf", "bo"):
        fight.do("adjust", combatant=name, vigour=2)
    fight.do("end_encounter", danger_remains=True)
    assert (fight("wolf", "carried_vigour"), fight("bo", "carried_vigour")) == ([6], [2])


def test_sustaining_a_hostile_effect_ends_an_immunity():
    fight = Fight(fog=hero(6, 6, 4, ray="off_d", mist={"is": "sup", "immunity": {}}), foe=npc(1, 1, 9))
    fight.hit("fog", "foe", "ray", 1, effect="stunned")
    fight.do("become_immune", "fog", power="mist")
    fight.next_round()
    fight.do("sustain", "fog", tokens=1)
    fight.all_pass()
    assert (fight("fog", "conditions"), fight("foe", "conditions"), fight.fight["phase"]) == (
        [],
        ["stunned"],
        "actions",
    )


def test_the_immobilised_carry_nobody_off():
    fight = Fight(hawk=hero(9, 4, 4, dive=DIVE), foe=npc(1, 1, 9))
    fight.do("add_effect", target="hawk", effect="immobilised")
    assert fight.refusal("attack", "hawk", target="foe", power="dive", tokens=4, effect="lift") == "prevented"
