import pytest

from tests.rules.staging import Fight, hero, npc


def test_each_further_person_costs_one_and_healing_stops_at_the_maximum():
    fight = Fight(medic=hero(9, 4, 5, touch="sup"), a=hero(1, 1, 5), b=hero(1, 1, 5))
    fight.do("adjust", combatant="a", vigour=1)
    fight.do("adjust", combatant="b", vigour=4)
    fight.do("heal", "medic", target="a", also=["b"], power="touch", tokens=4)
    assert (fight("medic", "reserve"), fight("a", "vigour"), fight("b", "vigour")) == (4, 3, 5)


def test_a_gift_may_exceed_energy_until_recovery_and_is_never_for_oneself():
    fight = Fight(coach=hero(9, 4, 5, cheer="sup"), ace=hero(3, 1, 5))
    assert fight.refusal("give_energy", "coach", target="coach", power="cheer", tokens=2) == "invalid"
    fight.do("give_energy", "coach", target="ace", power="cheer", tokens=4)
    assert fight("ace", "reserve") == 5
    fight.next_round()
    assert fight("ace", "reserve") == 3


def test_healing_wakes_nobody_without_a_second_wind():
    fight = Fight(medic=hero(9, 4, 5, touch="sup"), ace=hero(3, 1, 5), foe=npc(1, 1, 1))
    fight.do("adjust", combatant="ace", vigour=0)
    assert fight.refusal("second_wind", "ace") == "prevented"
    fight.do("heal", "medic", target="ace", power="touch", tokens=4)
    assert fight("ace", "out")
    fight.do("second_wind", "ace")
    fight.do("end_turn", "medic")
    assert (fight("ace", "vigour", "stress", "reserve"), fight.active) == ((2, 1, 3), "ace")


def test_a_table_can_do_without_second_wind():
    fight = Fight({"second_wind": False}, medic=hero(9, 4, 5, touch="sup"), ace=hero(3, 1, 5))
    fight.do("adjust", combatant="ace", vigour=0)
    assert fight.refusal("heal", "medic", target="ace", power="touch", tokens=4) == "prevented"


def test_immunity_is_all_or_nothing_but_for_its_exceptions():
    mist = {"is": "sup", "immunity": {"price": 2, "exceptions": ["mental"]}}
    lash = {"is": "off_d", "nature": "mental"}
    fight = Fight(ghost=hero(9, 9, 5, mist=mist), a=npc(8, 8, 8, ray="off_d"), b=npc(7, 7, 7, lash=lash))
    fight.do("become_immune", "ghost", power="mist")
    fight.do("end_turn", "ghost")
    fight.do("attack", "a", target="ghost", power="ray", tokens=8)
    fight.do("end_turn", "a")
    fight.hit("b", "ghost", "lash", 1)
    fight.next_round()
    fight.do("sustain", "ghost", tokens=2)
    assert fight("ghost", "vigour", "reserve", "conditions") == (4, 7, ["immune"])


def test_disarming_with_support_is_at_half_and_takes_the_object():
    fight = Fight(ace=hero(5, 4, 5, snatch="sup"), sniper=npc(3, 3, 3, rifle={"is": "off_d", "gadget": True}))
    fight.do("attack", "ace", target="sniper", power="snatch", tokens=4, effect="disarm", steal="rifle")
    fight.do("defend", "sniper", tokens=3)
    fight.next_round()
    fight.do("end_turn", "ace")
    assert fight("sniper", "vigour", "conditions") == (3, ["disarmed"])
    assert fight.refusal("attack", "sniper", target="ace", power="rifle", tokens=1) == "prevented"


def test_payments_toward_an_objective_add_up_across_rounds():
    fight = Fight(ace=hero(6, 4, 4))
    valve = fight.do("add_objective", name="Valve", needed=4)["objective"]
    fight.do("work_on", "ace", objective=valve, tokens=2)
    fight.next_round()
    fight.do("work_on", "ace", objective=valve, tokens=2)
    assert fight.fight["objectives"][valve]["progress"] == 4
    assert fight.refusal("work_on", "ace", objective=valve, tokens=1) == "limit_reached"


def test_a_stunt_adds_a_category_for_the_round_and_no_second_reinforcement():
    fight = Fight(ace=hero(9, 4, 5, at=(0, 0), fire="off_d +1"), foe=npc(1, 1, 9, at=(90, 0)))
    assert fight.refusal("move", "ace", power="fire", to=(20, 0)) == "prevented"
    fight.do("stunt", "ace", power="fire", category="mov")
    fight.do("move", "ace", power="fire", to=(20, 0))
    fight.do("move", "ace", power="fire", to=(40, 0))
    fight.hit("ace", "foe", "fire", 1)
    assert (fight("ace", "reserve", "stress"), fight("foe", "vigour")) == ((7, 1), 8)
    fight.next_round()
    assert fight.refusal("move", "ace", power="fire", to=(20, 0)) == "prevented"


@pytest.mark.parametrize(
    ("ending", "vigour"), [({}, 5), ({"danger_remains": True}, 2), ({"wounded": ["ace"]}, 3)], ids=str
)
def test_vigour_after_a_fight(ending, vigour):
    fight = Fight(ace=hero(5, 4, 5))
    fight.do("adjust", combatant="ace", vigour=2)
    fight.do("end_encounter", **ending)
    fight.start()
    assert fight("ace", "vigour") == vigour


@pytest.mark.parametrize(
    ("orders", "strength", "expected"),
    [
        ({"defence": "block", "tokens": 3}, 3, (2, 4)),
        ({"defence": "block", "tokens": 2}, 3, "asked"),
        ({"defence": "stay_up"}, 3, (5, 1)),
        ({"defence": "stay_up"}, 6, (2, 1)),
        ({"defence": "stay_up"}, 9, (5, 0)),
        ({"defence": "keep", "tokens": 3}, 4, (3, 2)),
        ({"defence": "keep", "tokens": 3}, 1, (4, 4)),
        ({"defence": "never"}, 2, (5, 2)),
    ],
    ids=str,
)
def test_standing_orders(orders, strength, expected):
    fight = Fight(foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 4, veil="def"))
    fight.do("set_orders", by="player", characters=[fight.characters["ace"]], orders=orders)
    fight.do("attack", "foe", target="ace", power="ray", tokens=strength)
    fight.wait(0)
    assert ("asked" if fight.asked("defend") else fight("ace", "reserve", "vigour")) == expected


def test_a_standing_order_leaves_stress_to_the_player():
    fight = Fight(foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 2))
    fight.do("set_orders", characters=[fight.characters["ace"]], orders={"defence": "stay_up"})
    fight.do("attack", "foe", target="ace", power="ray", tokens=5)
    fight.wait(60)
    assert (fight.asked("defend"), fight("ace", "stress")) == (["ace"], 0)


def test_the_order_of_a_masked_npc_does_not_answer_at_once():
    fight = Fight(ace=hero(9, 4, 5, ray="off_d"), foe=npc(3, 3, 9, seen="masked"))
    fight.do("set_orders", characters=[fight.characters["foe"]], orders={"defence": "never"})
    fight.do("attack", "ace", target="foe", power="ray", tokens=2)
    fight.wait(0.9)
    assert fight("foe", "vigour") == 9
    fight.wait(2)
    assert fight("foe", "vigour") == 7


def test_healing_is_in_reach_works_on_oneself_and_stops_at_a_wounded_heros_half():
    fight = Fight(a=hero(20, 4, 9, at=(0, 0), aid="sup"), b=hero(1, 1, 5, at=(3, 0)), far=hero(1, 1, 5, at=(30, 0)))
    fight.do("afflict", character="b", state="wounded")
    for name in ("a", "b", "far"):
        fight.do("adjust", combatant=name, vigour=1)
    assert fight.refusal("heal", "a", target="far", power="aid", tokens=2) == "out_of_range"
    fight.do("heal", "a", target="b", power="aid", tokens=8)
    fight.do("heal", "a", target="a", power="aid", tokens=4)
    assert (fight("a", "vigour"), fight("b", "vigour")) == (3, 3)


def test_an_engaged_giver_is_halved_again_at_a_distance():
    fight = Fight(a=hero(9, 4, 9, at=(0, 0), aid="sup"), far=hero(2, 1, 5, at=(30, 0)), foe=npc(1, 1, 1, at=(2, 0)))
    fight.do("adjust", combatant="a", engaged_by=["foe"])
    fight.do("give_energy", "a", target="far", power="aid", tokens=4)
    assert fight("far", "reserve") == 3


GHOST = {"is": "sup", "immunity": {"price": 1}}


def test_the_immune_shelter_nobody():
    fight = Fight(a=hero(9, 4, 9, ghost=GHOST, dome={"is": "def", "extends": True}), b=hero(1, 1, 1))
    fight.do("become_immune", "a", power="ghost")
    assert fight.refusal("extend_defence", "a", allies=["b"], power="dome", tokens=2) == "prevented"


def test_last_rounds_immunity_does_not_win_a_contest_in_upkeep():
    fight = Fight(foe=npc(9, 9, 9, flash="off_d +1"), a=hero(3, 1, 9, ghost=GHOST))
    fight.hit("foe", "a", "flash", 1, effect="blinded")
    fight.do("end_turn", "foe")
    fight.do("become_immune", "a", power="ghost")
    fight.do("end_turn", "a")
    assert [quote["working"]["strength"] for quote in fight.prompt("foe")["saving_bonus"]][:2] == [1, 2]
    fight.do("sustain", "foe", tokens=9, save_bonus=True)
    fight.all_pass()
    assert "blinded" in fight("a", "conditions")
    assert fight("foe", "bonus_ready") == {"flash": 1}


def test_a_second_wind_does_not_erase_the_fall():
    fight = Fight(a=hero(9, 4, 9, aid="sup"), b=hero(1, 1, 5))
    fight.do("adjust", combatant="b", vigour=0)
    fight.do("heal", "a", target="b", power="aid", tokens=2)
    fight.do("second_wind", "b")
    fight.do("end_encounter")
    assert fight("b", "record")["fell"]


def test_a_hero_broken_by_a_stunt_sees_it_through_and_then_cannot_act():
    fight = Fight(a=hero(9, 4, 9, veil="def"), foe=npc(1, 1, 9))
    fight.do("adjust_character", character="a", stress=11)
    fight.do("stunt", "a", power="veil", category="off_d")
    fight.hit("a", "foe", "veil", 2)
    fight.next_round()
    assert fight.refusal("attack", "a", target="foe", tokens=2) == "prevented"


def test_a_group_s_fallen_are_left_behind_while_the_danger_remains_and_a_new_scenario_ends_it():
    fight = Fight(ace=hero(6, 4, 5), imp=npc(4, 4, 3))
    fight.ids["hurt"], fight.ids["down"] = fight.do("add_combatant", character="imp", count=2)["combatants"]
    for name, vigour in (("ace", 2), ("imp", 0), ("hurt", 1), ("down", 0)):
        fight.do("adjust", combatant=name, vigour=vigour)
    fight.do("end_encounter", danger_remains=True)
    fight.do("start_encounter", combatants=[{"character": fight.characters["imp"]}] * 2)
    assert [each.vigour for each in fight.state.by_arrival()] == [1, 3]
    fight.do("end_encounter", danger_remains=True)
    assert fight("ace", "carried_vigour") == [2]
    fight.do("close_session", heroes=[], ends_scenario=True)
    assert not fight("ace", "carried_vigour")


def test_a_hero_who_is_removed_while_out_has_still_fallen():
    fight = Fight(ace=hero(6, 4, 5), pal=hero(5, 4, 5), foe=npc(4, 4, 6))
    fight.do("adjust", combatant="ace", vigour=0)
    for name in ("ace", "pal"):
        fight.do("remove_combatant", combatant=name)
    assert [fight.state.characters[fight.characters[name]].fell for name in ("ace", "pal")] == [True, False]


def test_stress_that_demoralises_a_hero_takes_no_token_before_the_next_round():
    fight = Fight(foe=npc(8, 4, 6), ace=hero(6, 4, 9))
    fight.do("adjust_character", character="ace", stress=10)
    fight.do("adjust", combatant="ace", defence=4)
    fight.do("scenery_attack", targets=["ace"], name="Rock", strength=4)
    choice = next(each for each in fight.prompt("ace")["choices"] if each["answer"].get("determination"))
    fight.do("defend", "ace", tokens=0, determination=True)
    assert fight("ace", "reserve") == choice["reserve"] == 6
    fight.next_round()
    assert fight("ace", "reserve") == choice["next_reserve"] == 5
