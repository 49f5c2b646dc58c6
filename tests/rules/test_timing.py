import pytest

from tests.rules.staging import Fight, hero, npc


def test_a_tied_hero_may_go_first_until_the_active_one_has_acted():
    fight = Fight(a=hero(5, 4, 5), b=hero(5, 4, 5, veil="def"), c=hero(5, 4, 5), foe=npc(5, 5, 5))
    assert fight.refusal("take_turn", "foe") == "not_your_turn"
    fight.do("guard", "b", tokens=1)
    assert fight.refusal("take_turn", "c") == "not_your_turn"
    fight.do("end_turn", "b")
    assert [fight.name(id_) for id_ in fight.fight["order"]] == ["b", "a", "c", "foe"]
    assert fight.active == "a"


def test_an_action_for_a_turn_that_is_over_is_refused():
    fight = Fight(a=hero(5, 4, 5))
    turn = fight.fight["turn"]
    fight.do("end_turn", "a", turn=turn)
    assert fight.refusal("end_turn", "a", turn=turn) == "not_your_turn"


def test_waiting_comes_before_any_action_and_not_inside_a_delayed_turn():
    fight = Fight(a=hero(6, 4, 5, ice="sup"), b=hero(5, 4, 5))
    fight.do("wait", "a")
    fight.do("guard", "b", tokens=1)
    assert fight.refusal("wait", "b") == "not_your_turn"
    fight.do("interrupt", "a")
    assert fight.refusal("wait", "a") == "not_your_turn"
    assert fight.refusal("counter", "a", power="ice", tokens=2) == "not_your_turn"


def test_an_attack_countered_to_nothing_is_lost_and_wears_nothing():
    fight = Fight(ice=hero(8, 4, 5, frost="sup"), foe=npc(6, 6, 6, ray="off_d"), ace=hero(5, 4, 5))
    fight.do("adjust", combatant="ace", defence=2)
    fight.do("wait", "ice")
    fight.do("attack", "foe", target="ace", power="ray", tokens=3)
    fight.do("interrupt", "ice")
    fight.do("counter", "ice", power="frost", tokens=3)
    fight.do("end_turn", "ice")
    assert (fight("ace", "defence"), fight("foe", "reserve"), fight.asked("defend"), fight.active) == (2, 3, [], "foe")
    assert fight.loss == "countered"


def test_a_target_who_slips_out_of_reach_loses_the_attack_its_tokens():
    fight = Fight(ace=hero(8, 4, 5, at=(0, 0)), foe=npc(6, 6, 6, at=(3, 0), club="off_c"))
    fight.do("wait", "ace")
    fight.do("attack", "foe", target="ace", power="club", tokens=6)
    fight.do("interrupt", "ace", answering=True)
    fight.do("move", "ace", to=(-10, 0))
    fight.do("end_turn", "ace")
    assert (fight("ace", "vigour"), fight("foe", "reserve")) == (5, 0)


def test_a_move_can_be_interrupted_and_countered():
    fight = Fight({"reaction_grace_seconds": 4}, ice=hero(8, 4, 5, frost="sup"), foe=npc(6, 6, 6, at=(0, 0)))
    fight.do("wait", "ice")
    fight.do("move", "foe", to=(20, 0))
    fight.do("interrupt", "ice", answering=True)
    fight.do("counter", "ice", power="frost", tokens=1)
    fight.do("end_turn", "ice")
    assert fight("foe", "at", "reserve") == ((0, 0), 5)


@pytest.fixture
def window():
    fight = Fight({"reaction_grace_seconds": 4}, foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 5), ally=hero(5, 4, 5))
    fight.strike = lambda: fight.do("attack", "foe", target="ace", power="ray", tokens=2)
    return fight


def test_the_grace_time_runs_from_the_opening_and_never_answers_for_the_target(window):
    window.strike()
    window.wait(3)
    window.do("pass", "ace")
    assert window("ace", "vigour") == 5
    window.wait(1)
    assert window("ace", "vigour") == 3


def test_silence_hurts_nobody(window):
    window.strike()
    window.wait(86_400)
    assert (window("ace", "vigour"), window.asked("defend")) == (5, ["ace"])


def test_a_helper_who_has_answered_is_told_that_it_cannot_hold(window):
    window.strike()
    assert "answered" not in window.view("player")
    window.do("pass", "ally")
    assert window.view("player")["answered"] == window.view()["answered"] == [window.ids["ally"]]
    assert window.send("hold", "ally", action=window.state.top.id)["details"]["reason"] == "cannot_assist"
    window.do("pass", "ace")
    assert "answered" not in window.view("player")


def test_hold_on_stops_the_grace_time(window):
    window.strike()
    window.do("hold", "ally", action=window.state.top.id)
    window.do("pass", "ace")
    window.wait(600)
    assert window("ace", "vigour") == 5
    window.do("pass", "ally")
    assert window("ace", "vigour") == 3


@pytest.mark.parametrize(("ask", "asked"), [("allies", ["ally"]), ("fitting", []), ("waiting", []), ("never", [])])
def test_a_player_chooses_when_to_be_asked(window, ask, asked):
    window.do("set_preferences", by="player", ask=ask)
    window.strike()
    assert (window.asked("assist"), window.asked("defend")) == (asked, ["ace"])


@pytest.mark.parametrize(
    ("removed", "played", "expected"),
    [("a", 0, ("b", 1)), ("b", 1, ("c", 1)), ("c", 2, ("a", 2))],
    ids=["first", "middle", "last"],
)
def test_removing_the_active_combatant_passes_the_turn_forwards(removed, played, expected):
    fight = Fight(a=npc(9, 1, 5), b=npc(8, 1, 5), c=npc(7, 1, 5), clock=npc(1, 1, 1))
    fight.do("remove_combatant", combatant="clock")
    for name in ("a", "b", "c"):
        fight.do("adjust", combatant=name, reserve=0)
    for _ in range(played):
        fight.do("end_turn", fight.active)
    fight.do("remove_combatant", combatant=removed)
    assert (fight.active, fight.fight["round"]) == expected
    assert fight(fight.active, "reserve") == expected[1] - 1


def test_removing_the_only_combatant_leaves_the_round_to_whoever_comes():
    fight = Fight(a=npc(5, 5, 5))
    fight.do("remove_combatant", combatant="a")
    assert (fight.fight["round"], fight.active) == (1, None)
    newcomer = fight.do("add_combatant", character="a")["combatant"]
    assert (fight.fight["round"], fight.fight["active"]) == (1, newcomer)


def test_removing_a_paused_attacker_keeps_the_interrupt_going():
    fight = Fight(ice=hero(8, 4, 5), foe=npc(6, 6, 6, ray="off_d"), ace=hero(5, 4, 5))
    fight.do("wait", "ice")
    fight.do("attack", "foe", target="ace", power="ray", tokens=3)
    fight.do("interrupt", "ice")
    fight.do("remove_combatant", combatant="foe")
    assert fight.active == "ice"
    fight.do("end_turn", "ice")
    assert (fight.active, fight("ace", "vigour")) == ("ace", 5)


def test_a_newcomer_whose_slot_is_ahead_acts_this_round():
    fight = Fight(a=npc(9, 1, 5), b=npc(3, 1, 5))
    late = fight.do("add_combatant", character="b")["combatant"]
    assert fight.fight["order"] == [fight.ids["a"], fight.ids["b"], late]


def test_numbers_are_never_given_twice():
    fight = Fight(boss=npc(9, 1, 5))
    fight.characters["thug"] = fight.do("quick_npc", name="Thug", rank=2, profile="brawler", count=3)["character"]
    fight.ids["second"] = fight.do("add_combatant", character="thug", count=3)["combatants"][1]
    fight.do("remove_combatant", combatant="second")
    fight.do("add_combatant", character="thug")
    assert [each["name"] for each in fight.fight["combatants"].values()] == ["boss", "Thug 1", "Thug 3", "Thug 4"]


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("area_attack", {"centre": (0, 0), "diameter": 10}),
        ("attack", {"target": "ace", "effect": "push", "to": (9, 0)}),
    ],
)
def test_running_during_an_interrupt_escapes_an_area_or_a_push(verb, fields):
    fight = Fight(ace=hero(8, 4, 5, at=(0, 0)), foe=npc(6, 6, 6, at=(30, 0), ray="off_d"))
    fight.do("wait", "ace")
    fight.do(verb, "foe", power="ray", tokens=6, **fields)
    fight.do("interrupt", "ace")
    fight.do("move", "ace", to=(-20, 0))
    fight.do("end_turn", "ace")
    assert (fight.asked("defend"), fight("ace", "vigour", "at")) == ([], (5, (-20, 0)))


@pytest.mark.parametrize(
    ("verb", "fields", "cause"),
    [
        ("adjust", {"combatant": "foe", "vigour": 0}, "out"),
        ("adjust", {"combatant": "ace", "vigour": 0}, "target_gone"),
        ("add_effect", {"target": "foe", "effect": "stunned"}, "hindered"),
    ],
)
def test_a_lost_action_names_its_cause(verb, fields, cause):
    fight = Fight(foe=npc(6, 6, 6, ray="off_d"), ace=hero(5, 4, 5), other=hero(4, 4, 5))
    fight.do("attack", "foe", target="ace", power="ray", tokens=3)
    fight.do(verb, **fields)
    assert fight.loss == cause


@pytest.mark.parametrize(
    ("settings", "asked", "pauses"),
    [
        ({}, None, False),
        ({"grace_for_gm": True}, None, True),
        ({"reaction_grace_seconds": None}, None, True),
        ({}, "always_wait", True),
        ({}, "waiting", True),
    ],
)
def test_the_grace_time_runs_for_the_gms_own_helper_only_if_asked(settings, asked, pauses):
    fight = Fight(
        {"reaction_grace_seconds": 4} | settings,
        Guard=npc(6, 6, 9, Shield="def"),
        Volta=hero(4, 4, 9, Lash="off_d"),
        Scoria=npc(3, 3, 9),
    )
    fight.do("wait" if asked == "waiting" else "end_turn", "Guard")
    fight.do("set_preferences", always_wait=asked == "always_wait")
    fight.do("attack", "Volta", target="Scoria", power="Lash", tokens=2)
    assert fight.asked("assist") == ["Guard"]
    fight.do("pass", "Scoria")
    assert fight("Scoria", "vigour") == (9 if pauses else 7)


def test_a_newcomer_whose_slot_is_ahead_acts_though_someone_slower_has_used_a_kept_wait():
    fight = Fight(boss=npc(8, 4, 6), late=npc(5, 4, 4), slow=hero(3, 3, 5))
    fight.do("remove_combatant", combatant="late")
    fight.do("end_turn", "boss")
    fight.do("wait", "slow")
    fight.do("pass", "slow")
    fight.do("sustain", "slow", tokens=1)
    fight.do("interrupt", "slow")
    fight.do("end_turn", "slow")
    fight.ids["late"] = fight.do("add_combatant", character="late")["combatant"]
    fight.do("end_turn", "boss")
    assert (fight.fight["round"], fight.active) == (2, "late")


def test_a_turn_given_back_at_the_last_call_is_played():
    fight = Fight(a=hero(6, 4, 5), b=hero(5, 4, 5), foe=npc(4, 4, 6))
    fight.do("wait", "a")
    fight.do("end_turn", "b")
    fight.do("end_turn", "foe")
    fight.do("adjust", combatant="b", acted=False)
    assert (fight.fight["round"], fight.active) == (1, "b")
    fight.do("end_turn", "b")
    assert fight.asked("last_call") == ["a"]


def test_nobody_is_asked_to_hold_a_victim_who_falls_in_upkeep():
    fight = Fight(a=hero(6, 4, 5, ray="off_d"), foe=npc(4, 4, 2))
    fight.hit("a", "foe", "ray", 2, effect="stunned")
    fight.do("end_turn", "a")
    fight.do("end_turn", "foe")
    assert fight.asked("sustain") == ["a"]
    fight.do("adjust", combatant="foe", vigour=0)
    assert not fight.asked("sustain") and not fight.state.effects
