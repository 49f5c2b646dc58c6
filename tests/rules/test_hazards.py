"""The scenery attacks, and is defended against like anyone."""

import pytest

from tests.rules.staging import Fight, hero, npc

BLAST = {"name": "Blast", "strength": 4}
AREA = {"centre": [0, 0], "diameter": 10}


def bridge(**more):
    shield = {"is": "def", "interposes": True}
    return Fight(
        ace=hero(6, 4, 5, at=[0, 0], skin="def"),
        pal=hero(5, 4, 5, at=[3, 0], shield=shield),
        foe=npc(4, 4, 6, at=[30, 0], ray="off_d"),
        **more,
    )


def told(fight, kind):
    return [event for event in fight.told_players if event["type"] == kind]


def test_it_is_defended_against_and_the_turn_then_goes_on():
    fight = bridge()
    fight.do("scenery_attack", targets=["ace"], **BLAST)
    (prompt,) = (each for each in fight.view("player")["prompts"] if each["kind"] == "defend")
    assert (prompt["about"]["attacker"], prompt["about"]["strength"], prompt["about"]["label"]) == (None, 4, "Blast")
    assert fight.refusal("end_turn", "ace") == "not_your_turn"
    fight.do("defend", "ace", tokens=3, by="player")
    assert fight("ace", "vigour", "reserve", "defence") == (4, 3, 2)
    assert (fight.active, len(fight.fight["combatants"]), len(fight.fight["stack"])) == ("ace", 3, 1)


def test_an_ally_interposes():
    fight = bridge()
    fight.do("scenery_attack", targets=["ace"], **BLAST)
    fight.do("interpose", "pal", tokens=3, by="player")
    assert (fight("ace", "vigour"), fight("pal", "vigour")) == (5, 4)


def test_a_standing_order_answers_it():
    fight = bridge()
    fight.do("set_orders", characters=["ace"], orders={"defence": "block", "tokens": 4})
    fight.do("scenery_attack", targets=["ace"], **BLAST)
    fight.wait(1)
    assert fight("ace", "vigour", "reserve") == (5, 2)


def test_it_cuts_into_an_action_which_then_resumes():
    fight = bridge()
    fight.do("end_turn", "ace")
    fight.do("end_turn", "pal")
    fight.do("attack", "foe", target="ace", power="ray", tokens=2)
    fight.do("scenery_attack", targets=["pal"], **BLAST)
    assert fight.asked("defend") == ["pal"]
    fight.do("pass", "pal")
    assert fight.asked("defend") == ["ace"]
    fight.do("pass", "ace")
    assert (fight("ace", "vigour"), fight("pal", "vigour")) == (3, 1)


def test_it_strikes_in_the_last_call_and_in_upkeep():
    fight = bridge()
    fight.do("wait", "ace")
    fight.do("end_turn", "pal")
    fight.do("end_turn", "foe")
    for question in ("last_call", "keep_wait"):
        assert fight.asked(question) == ["ace"]
        fight.do("scenery_attack", targets=["ace"], name="Spark", strength=1)
        fight.all_pass()
        fight.do("pass", "ace")
    assert (fight("ace", "vigour"), fight.fight["round"], fight.fight["phase"]) == (3, 2, "actions")


def test_an_area_strikes_whoever_is_inside_and_can_be_narrowed():
    fight = bridge(thug=npc(2, 2, 9, at=[0, 3]))
    fight.do("scenery_attack", area=AREA, name="Spark", strength=1)
    fight.all_pass()
    fight.do("scenery_attack", area=AREA, crowd="foes", name="Spark", strength=1)
    fight.all_pass()
    assert [fight(name, "vigour") for name in ("ace", "pal", "foe", "thug")] == [4, 4, 6, 7]


def test_an_area_tells_nothing_of_someone_hidden_in_it():
    far = {"centre": [60, 0], "diameter": 10}
    empty, haunted = bridge(), bridge(ghost=npc(1, 1, 9, at=[60, 0], seen="hidden"))
    for fight in (empty, haunted):
        fight.do("scenery_attack", area=far, **BLAST)
    assert haunted("ghost", "vigour") == 5
    assert empty.told_players == haunted.told_players != []


def test_players_hear_nothing_of_an_attack_on_the_hidden_alone():
    fight = bridge(ghost=npc(1, 1, 9, at=[60, 0], seen="hidden"))
    before = fight.view("player")
    fight.do("scenery_attack", targets=["ghost"], each_round=True, **BLAST)
    assert (fight.told_players, fight.view("player")) == ([], before)


def test_it_inflicts_a_condition_until_the_next_upkeep():
    fight = bridge()
    condition = fight.view()["table"]["conditions"][0]
    fight.do("scenery_attack", targets=["foe"], effect=condition, **BLAST)
    fight.all_pass()
    assert fight("foe", "conditions", "vigour") == ([condition], 6)
    fight.next_round()
    assert fight("foe", "conditions") == []


def test_it_repeats_each_round_until_it_is_stopped():
    fight = bridge()
    cue = fight.do("scenery_attack", crowd="foes", each_round=True, name="Fire", strength=1)["cue"]
    for left in (5, 4, 3):
        fight.all_pass()
        assert fight("foe", "vigour") == left
        assert fight.view("player")["encounter"]["hazards"] == [
            {
                "id": cue,
                "name": "Fire",
                "strength": 1,
                "nature": "physical",
                "effect": "damage",
                "targets": [fight.ids["foe"]],
            }
        ]
        if left > 3:
            fight.next_round()
    fight.do("cancel_cue", cue=cue)
    assert told(fight, "hazard_stopped") == [{"type": "hazard_stopped", "name": "Fire"}]
    fight.next_round()
    assert (fight.asked("defend"), "hazards" in fight.fight) == ([], False)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"area": AREA}, "not_found"),
        ({"crowd": "heroes", "effect": "steal"}, "invalid"),
        ({"parts": ["x"]}, "prevented"),
    ],
)
def test_an_attack_that_cannot_be_made_is_refused(fields, code):
    assert Fight(ace=hero(6, 4, 5)).refusal("scenery_attack", **BLAST, **fields) == code


def test_a_cue_of_the_round_reminds_the_gm_brings_a_wave_and_attacks():
    fight = bridge()
    wave = [{"character": fight.characters["foe"], "count": 2}]
    fight.do("add_cue", round=2, reminder="The van", wave=wave, attack=BLAST | {"crowd": "heroes"})
    assert fight.told_players == []
    fight.next_round()
    assert (len(fight.fight["order"]), fight.asked("defend")) == (5, ["ace", "pal"])
    assert "The van" not in f"{fight.told_players} {fight.view('player')}"
    (cue,) = fight.fight["cues"]
    assert (cue["fired"], cue["content"].reminder) == (True, "The van")
    fight.all_pass()
    fight.ids |= {id_: id_ for id_ in fight.fight["order"]}
    fight.next_round()
    assert (len(fight.fight["order"]), fight.asked("defend")) == (5, [])


def test_a_cue_waits_for_the_first_or_the_last_to_fall():
    fight = bridge(thug=npc(2, 2, 1, at=[0, 3]))
    fight.do("add_cue", falls={"crowd": "foes"}, reminder="First")
    fight.do("add_cue", falls={"crowd": "foes"}, last=True, attack=BLAST | {"targets": [fight.ids["pal"]]})
    fight.do("adjust", combatant="thug", vigour=0)
    assert [event["text"] for event in fight.events if event["type"] == "cue_fired"] == ["First"]
    assert fight.asked("defend") == []
    fight.do("adjust", combatant="foe", vigour=0)
    assert fight.asked("defend") == ["pal"]


def test_a_cancelled_cue_takes_its_wave_with_it():
    fight = bridge()
    fight.do("cancel_cue", cue=fight.do("add_cue", round=2, wave=[{"character": fight.characters["foe"]}])["cue"])
    fight.next_round()
    assert (len(fight.fight["combatants"]), "waves" in fight.fight) == (3, False)


def test_a_cue_that_could_do_nothing_is_refused():
    fight = bridge()
    assert fight.send("add_cue", round=1, reminder="Late")["details"]["reason"] == "round_passed"
    assert fight.send("add_cue", round=2)["details"]["reason"] == "empty_cue"
    for _ in range(100):
        fight.do("add_cue", round=2, reminder="Again")
    assert fight.refusal("add_cue", round=2, reminder="Again") == "limit_reached"


def test_a_deadline_s_condition_lasts_through_the_next_round():
    fight = Fight(ace=hero(6, 4, 5), foe=npc(4, 4, 6))
    gas = {"name": "Gas", "strength": 9, "effect": "stunned", "crowd": "heroes"}
    fight.do("add_objective", name="Valve", needed=9, deadline_round=1, consequence={"attack": gas})
    fight.do("end_turn", "ace")
    fight.do("end_turn", "foe")
    fight.all_pass()
    assert (fight.fight["round"], fight.fight["phase"], fight("ace", "conditions")) == (2, "actions", ["stunned"])
