"""What becomes of an action under way when the GM changes something in the middle of it."""

import pytest

from tests.rules.staging import Fight, hero, npc

FIELD = {"is": "def", "extends": True}
PLATE = {"is": "def", "interposes": True}


def under_fire():
    """The attack stays open, because its second target has not answered."""
    cast = {
        "ash": hero(5, 4, 5, dodge="def"),
        "birch": hero(5, 4, 5, dodge="def"),
        "dome": hero(4, 4, 5, field=FIELD | PLATE),
    }
    fight = Fight(bomber=npc(9, 9, 9, shell="off_d"), **cast)
    fight.do("adjust", combatant="ash", defence=1)
    fight.do("area_attack", "bomber", power="shell", tokens=8, targets=["ash", "birch"])
    return fight


@pytest.mark.parametrize(
    ("verb", "fields", "again"),
    [
        ("adjust", {"combatant": "ash", "reserve": 2}, True),
        ("adjust", {"combatant": "ash", "defence": 0}, True),
        ("adjust", {"combatant": "ash", "vigour": 1}, True),
        ("add_effect", {"target": "ash", "effect": "disarmed", "power": "dodge"}, True),
        ("adjust", {"combatant": "ash", "reserve": 3}, False),
        ("adjust", {"combatant": "birch", "reserve": 1}, False),
    ],
)
def test_a_defender_is_asked_again_when_a_correction_undermines_the_answer(verb, fields, again):
    fight = under_fire()
    fight.do("defend", "ash", tokens=3)
    fight.do(verb, **fields)
    assert ("ash" in fight.asked("defend")) == again


@pytest.mark.parametrize(
    ("verb", "fields"), [("interpose", {"target": "ash"}), ("extend_defence", {"allies": ["ash"]})]
)
def test_a_helper_who_can_no_longer_pay_is_waited_for_and_so_is_whoever_counted_on_them(verb, fields):
    fight = under_fire()
    fight.do(verb, "dome", answering=True, power="field", tokens=2, **fields)
    if "ash" in fight.asked("defend"):
        fight.do("pass", "ash")
    fight.do("adjust", combatant="dome", reserve=1)
    assert fight.asked("defend") == ["ash", "birch"]
    assert fight.prompt("dome")["blocks"]


def theft_to_choose():
    thief = hero(8, 3, 2, drain={"is": "off_d", "effects": ["steal"]})
    fight = Fight(sniper=npc(9, 3, 5, gun="off_d"), thief=thief, robot=npc(1, 1, 6, fist="off_c", plate="def"))
    fight.do("wait", "sniper")
    fight.hit("thief", "robot", "drain", 8, effect="steal", choose=True)
    assert fight.asked("theft") == ["thief"]
    return fight


def test_a_thief_knocked_out_while_choosing_takes_nothing():
    fight = theft_to_choose()
    fight.do("interrupt", "sniper")
    fight.hit("sniper", "thief", "gun", 8)
    fight.do("end_turn", "sniper")
    assert (fight.loss, fight.asked("theft"), fight.fight["effects"]) == ("out", [], {})


def test_a_victim_hidden_during_a_theft_shows_the_thief_nothing_more():
    fight = theft_to_choose()
    fight.do("reveal", combatants=["robot"], visibility="hidden")
    assert (fight.view("player")["prompts"], fight.asked("theft")) == ([], ["robot"])


def test_a_gift_does_not_reach_someone_knocked_out_meanwhile():
    fight = Fight(
        {"reaction_grace_seconds": 4},
        sniper=npc(9, 3, 5, gun="off_d"),
        giver=hero(8, 3, 5, spark="sup"),
        ally=hero(2, 2, 1),
    )
    fight.do("wait", "sniper")
    fight.do("give_energy", "giver", power="spark", target="ally", tokens=4)
    fight.do("interrupt", "sniper")
    fight.hit("sniper", "ally", "gun", 8)
    fight.wait(5)
    fight.do("end_turn", "sniper")
    assert (fight.loss, fight("ally", "out", "reserve")) == ("target_gone", (True, 2))
