import json

import pytest

from tests.rules.staging import Fight, hero, npc

SPONGE = {"is": "def", "abilities": ["absorb"]}


@pytest.fixture
def fight():
    """The sniper waits, and the brute, who is masked, is under control."""
    made = Fight(
        sniper=npc(9, 9, 4, rifle="off_d"),
        echo=hero(8, 8, 3, sway="off_d"),
        brute=npc(6, 6, 8, seen="masked", club="off_c +2", plate="def", leap="mov"),
        thug=npc(1, 1, 9),
    )
    made.do("wait", "sniper")
    made.hit("echo", "brute", "sway", 1, effect="controlled")
    return made


def test_the_controller_is_offered_the_victims_powers_without_their_bonus_or_its_numbers(fight):
    offer = fight.offer("brute")
    assert (offer["payer"], offer["led_by"]) == (fight.ids["echo"], fight.ids["echo"])
    assert [(power["id"], power["bonus"]) for power in offer["powers"]] == [("club", 0), ("plate", 0), ("leap", 0)]
    fight.do("attack", "brute", payer="echo", target="thug", power="club", tokens=3, by="player")
    declared = fight.told_players[0]
    assert (declared["payer"]["name"], declared["reserve"], declared["strength"]) == ("echo", (7, 4), 3)
    assert fight.view("player")["encounter"]["combatants"][fight.ids["brute"]]["reserve"] is None


def test_each_has_its_own_targets_and_movement(fight):
    fight.hit("echo", "thug", "sway", 1)
    fight.do("move", "echo")
    fight.hit("brute", "thug", "club", 1, payer="echo")
    fight.do("move", "brute", payer="echo")
    assert fight.refusal("attack", "brute", payer="echo", target="thug", tokens=2) == "already_targeted"
    assert (fight("echo", "reserve"), fight("brute", "reserve")) == (3, 6)


def test_only_a_controller_pays_and_never_for_a_defence(fight):
    blow = {"target": "sniper", "tokens": 2}
    assert fight.refusal("attack", "thug", payer="echo", by="player", **blow) == "forbidden"
    assert fight.refusal("attack", "thug", payer="echo", **blow) == "prevented"
    assert fight.refusal("attack", "brute", by="player", **blow) == "forbidden"
    fight.do("interrupt", "sniper")
    assert fight.refusal("attack", "brute", payer="echo", **blow) == "not_your_turn"
    fight.do("attack", "sniper", target="brute", power="rifle", tokens=2)
    assert fight.refusal("defend", "brute", payer="echo", tokens=2, by="player") == "invalid"


@pytest.mark.parametrize("blow", [{"tokens": 8}, {"tokens": 8, "effect": "stunned"}])
def test_the_victims_action_is_lost_if_its_controller_falls_or_is_stunned(fight, blow):
    fight.do("attack", "brute", payer="echo", target="thug", power="club", tokens=7)
    fight.do("interrupt", "sniper")
    fight.hit("sniper", "echo", "rifle", **blow)
    fight.do("end_turn", "sniper")
    assert fight.loss == "control_lost"
    assert (fight("thug", "vigour"), fight("echo", "reserve"), fight("brute", "conditions")) == (9, 0, ["controlled"])
    assert fight.offer("brute") is None


def test_the_victims_action_goes_with_a_controller_who_is_removed(fight):
    fight.do("attack", "brute", payer="echo", target="thug", power="club", tokens=7)
    fight.do("remove_combatant", combatant="echo")
    assert (fight.active, fight("thug", "vigour")) == ("brute", 9)


def test_a_controller_can_let_go(fight):
    (held,) = fight.offer("echo")["release"]
    fight.do("release", "echo", effect=held["id"], by="player")
    assert (fight("brute", "conditions"), fight.offer("brute")) == ([], None)


def test_a_masked_controller_of_a_hero_keeps_its_reserve_secret():
    fight = Fight(siren=npc(9, 9, 4, seen="masked", song="off_d"), ace=hero(4, 4, 4, fist="off_c"), bo=hero(1, 1, 9))
    fight.hit("siren", "ace", "song", 2, effect="controlled")
    assert fight.offer("ace") is None
    fight.do("attack", "ace", payer="siren", target="bo", power="fist", tokens=3)
    assert fight.told_players[0].keys().isdisjoint({"reserve", "working"})
    assert "working" not in fight.view("player")["encounter"]["stack"][-1]


def thief_and_robot(**more):
    return Fight(
        thief=hero(8, 8, 5, drain="off_d", **more), robot=npc(4, 4, 8, seen="masked", net="off_d +1", hull="def")
    )


def test_a_stolen_power_is_sustained_by_a_new_contest_and_returns_when_that_fails():
    fight = thief_and_robot()
    fight.hit("thief", "robot", "drain", 1, effect="steal", steal="net")
    for defence, kept in ((1, True), (2, False)):
        fight.next_round()
        fight.do("sustain", "thief", tokens=2)
        fight.do("defend", "robot", tokens=defence)
        assert [(p["id"], p["bonus"]) for p in fight.offer("thief")["powers"] if p.get("stolen")] == [("net", 0)] * kept
    fight.do("end_turn", "thief")
    fight.do("attack", "robot", target="thief", power="net", tokens=0)


def test_losing_a_defence_power_leaves_the_defence_at_half():
    fight = thief_and_robot()
    fight.hit("thief", "robot", "drain", 1, effect="steal", steal="hull")
    fight.do("rule_next", combatant="thief", allow=True)
    fight.do("attack", "thief", target="robot", power="drain", tokens=4)
    fight.do("defend", "robot", tokens=4)
    assert fight("robot", "vigour") == 6


@pytest.mark.parametrize(("guess", "loot"), [(None, ["net"]), ("hull", ["hull"]), ("laser", [])])
def test_a_thief_may_guess_and_learns_nothing_before_the_blow_lands(guess, loot):
    fight = thief_and_robot()
    fight.do("attack", "thief", target="robot", power="drain", tokens=1, effect="steal", steal=guess, by="player")
    assert "hull" not in json.dumps(fight.told_players)
    fight.all_pass()
    assert [power["name"] for power in fight.offer("thief")["powers"] if power.get("stolen")] == loot


def test_a_stolen_power_does_not_hide_one_with_the_same_id():
    fight = thief_and_robot(net="sup")
    fight.hit("thief", "robot", "drain", 1, effect="steal", steal="net")
    nets = {power["id"]: power["category"] for power in fight.offer("thief")["powers"] if power["name"] == "net"}
    assert sorted(nets.values()) == ["off_d", "sup"]


@pytest.mark.parametrize(("tokens", "absorbed"), [(3, True), (2, False)])
def test_a_full_block_absorbs_the_power_for_the_round_only(tokens, absorbed):
    fight = Fight(foe=npc(9, 9, 4, ray="off_d"), sol=hero(5, 5, 5, sponge=SPONGE), bo=hero(1, 1, 9))
    fight.do("attack", "foe", target="sol", power="ray", tokens=3)
    fight.do("defend", "sol", tokens=tokens)
    assert ("ray" not in [power["id"] for power in fight.offer("foe", "gm")["powers"]]) == absorbed
    fight.do("end_turn", "foe")
    assert ("ray" in [power["id"] for power in fight.offer("sol")["powers"]]) == absorbed
    fight.next_round()
    assert (fight.fight["phase"], fight.fight["effects"]) == ("actions", {})


def test_the_gm_can_take_a_gadget_until_it_is_given_back():
    fight = Fight(ace=hero(5, 5, 5, gun="off_d"), foe=npc(1, 1, 9))
    fight.do("add_effect", target="ace", effect="disarmed", power="gun")
    fight.next_round()
    assert fight.refusal("attack", "ace", target="foe", power="gun", tokens=1) == "prevented"
    fight.do("remove_effect", effect=next(iter(fight.fight["effects"])))
    fight.hit("ace", "foe", "gun", 1)
    assert fight("foe", "vigour") == 8


def test_an_offensive_copy_can_control_a_mind():
    fight = Fight(echo=hero(8, 8, 3, sway="off_d"), brute=npc(2, 2, 8, club="off_c"), thug=npc(1, 1, 9))
    fight.duplicate("echo", "sway", 4, "copy")
    fight.hit("copy", "brute", "sway", 1, effect="controlled")
    fight.hit("brute", "thug", "club", 3, payer="copy", by="player")
    assert (fight("thug", "vigour"), fight("copy", "reserve")) == (6, 0)


def test_an_effect_waits_for_the_contest_over_its_stolen_power():
    fight = Fight(robot=npc(9, 9, 8, net="off_d"), thief=hero(4, 4, 5, drain="off_d"), bo=hero(1, 1, 9))
    fight.hit("robot", "bo", "net", 1, effect="entangled")
    fight.do("end_turn", "robot")
    fight.hit("thief", "robot", "drain", 1, effect="steal")
    fight.next_round()
    fight.do("pass", "thief")
    assert fight.asked("sustain") == ["robot"]
