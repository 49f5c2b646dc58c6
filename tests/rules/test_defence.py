from tests.rules.staging import Fight, hero, npc

PLATE = {"is": "def", "interposes": True}
FIELD = {"is": "def", "extends": True}
MIND = {"is": "off_d", "nature": "mental"}


def test_someone_with_no_real_choice_is_not_asked_unless_their_numbers_are_secret():
    fight = Fight(ace=hero(9, 4, 4, ray="off_d"), shown=npc(1, 1, 9), masked=npc(1, 1, 9, seen="masked"))
    for name in ("shown", "masked"):
        fight.do("adjust", combatant=name, reserve=0)
        fight.do("attack", "ace", target=name, power="ray", tokens=2)
    assert (fight("shown", "vigour"), fight.asked("defend")) == (7, ["masked"])


def test_a_defence_modifier_counts_for_one_attack_and_never_stays():
    fight = Fight(foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 5, veil="def"))
    fight.do("attack", "foe", target="ace", power="ray", tokens=4)
    fight.do("defend", "ace", tokens=2, modifier=2)
    assert fight("ace", "vigour", "defence") == (5, 1)


def test_the_gms_ruling_on_opposability_is_remembered_until_forgotten():
    fight = Fight(foe=npc(9, 9, 9, lash=MIND), ace=hero(5, 5, 20, veil="def +1"))

    def damage_after_two_tokens(rule=False):
        fight.do("attack", "foe", target="ace", power="lash", tokens=4)
        if rule:
            fight.do("amend_action", action=fight.state.top.id, target="ace", opposed=True)
        fight.do("defend", "ace", tokens=2)
        lost = 20 - fight("ace", "vigour")
        fight.do("end_encounter")
        fight.start()
        return lost

    assert [damage_after_two_tokens(), damage_after_two_tokens(rule=True), damage_after_two_tokens()] == [3, 1, 1]
    fight.do("forget_rulings", character="ace")
    assert damage_after_two_tokens() == 3


def test_amending_an_attack_asks_its_target_a_new_question():
    fight = Fight(foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 5, veil="def"))
    fight.do("attack", "foe", target="ace", power="ray", tokens=2)
    old = fight.prompt("ace")["id"]
    fight.do("amend_action", action=fight.state.top.id, modifier=2)
    assert fight.prompt("ace")["about"]["strength"] == 4
    assert fight.refusal("defend", "ace", tokens=2, prompt=old) == "stale_prompt"


def test_determination_covers_the_standing_defence_and_lasts_the_round():
    fight = Fight(a=npc(9, 9, 9, lash=MIND), b=npc(9, 9, 9, lash=MIND), ace=hero(5, 4, 5))
    fight.do("adjust", combatant="ace", reserve=0, defence=4)
    fight.do("attack", "a", target="ace", power="lash", tokens=4)
    fight.do("defend", "ace", tokens=0, determination=True)
    fight.do("end_turn", "a")
    fight.do("attack", "b", target="ace", power="lash", tokens=3)
    assert fight("ace", "vigour", "defence", "stress") == (5, 2, 1)


def test_an_npc_has_no_determination():
    fight = Fight(ace=hero(9, 4, 5, ray="off_d"), foe=npc(4, 4, 4))
    fight.do("attack", "ace", target="foe", power="ray", tokens=2)
    assert fight.refusal("defend", "foe", tokens=2, determination=True) == "invalid"


def test_a_target_who_answered_pays_nothing_if_someone_interposes():
    fight = Fight(
        {"reaction_grace_seconds": None},
        foe=npc(9, 9, 9, ray="off_d"),
        ace=hero(5, 4, 5),
        wall=hero(5, 4, 7, plate=PLATE),
    )
    fight.do("attack", "foe", target="ace", power="ray", tokens=4)
    fight.do("defend", "ace", tokens=4, determination=True)
    fight.do("interpose", "wall", tokens=1)
    assert (fight("ace", "reserve", "vigour", "stress"), fight("wall", "vigour")) == ((5, 5, 0), 4)
    assert fight.refusal("attack", "foe", target="ace", power="ray", tokens=1) == "already_targeted"


def test_interposing_needs_reach_free_legs_and_a_point_of_defence():
    fight = Fight(
        foe=npc(9, 9, 9, at=(30, 0), ray="off_d"),
        ace=hero(5, 4, 5, at=(0, 0)),
        far=hero(5, 4, 5, at=(6, 0)),
        stuck=hero(5, 4, 5, at=(0, 1)),
        near=hero(5, 4, 5, at=(3, 4)),
    )
    fight.do("add_effect", target="stuck", effect="immobilised")
    fight.do("attack", "foe", target="ace", power="ray", tokens=4)
    assert fight.asked("assist") == ["near"]
    assert fight.refusal("interpose", "near", tokens=0) == "not_enough_energy"
    for name, code in (("far", "out_of_range"), ("stuck", "prevented")):
        fight.do("hold", name, action=fight.state.top.id)
        assert fight.refusal("interpose", name, tokens=1) == code


def test_an_area_wears_an_extended_defence_once_and_its_fee_is_paid_once_a_round():
    fight = Fight(dome=hero(9, 4, 4, field=FIELD), foe=npc(8, 8, 9, ray="off_d"), a=hero(1, 1, 5), b=hero(1, 1, 5))
    fight.do("extend_defence", "dome", power="field", allies=["a", "b"], tokens=2)
    fight.do("extend_defence", "dome", power="field", allies=["a"], tokens=1)
    fight.do("end_turn", "dome")
    fight.do("area_attack", "foe", power="ray", tokens=8, targets=["a", "b"])
    fight.all_pass()
    assert (fight("dome", "reserve", "defence"), fight("a", "vigour"), fight("b", "vigour")) == ((4, 2), 4, 4)


def test_an_extended_defence_reaches_5_m_at_each_attack_and_is_halved_on_its_own():
    fight = Fight(
        dome=hero(9, 4, 4, at=(0, 0), field=FIELD),
        foe=npc(8, 8, 9, at=(50, 0), lash=MIND),
        a=hero(1, 1, 9, at=(3, 0)),
        b=hero(1, 1, 9, at=(0, 3)),
    )
    fight.do("extend_defence", "dome", power="field", allies=["a", "b"], tokens=5)
    fight.do("end_turn", "dome")
    fight.do("adjust", combatant="a", defence=1)
    fight.do("adjust", combatant="b", at=(0, 9))
    fight.hit("foe", "a", "lash", 4)
    fight.hit("foe", "b", "lash", 4)
    assert (fight("a", "vigour"), fight("b", "vigour"), fight("dome", "defence")) == (7, 5, 4)


def test_only_a_power_that_extends_can():
    fight = Fight(ace=hero(9, 4, 4, veil="def"), ally=hero(1, 1, 5))
    assert fight.refusal("extend_defence", "ace", power="veil", allies=["ally"], tokens=2) == "prevented"


def test_naming_another_power_does_not_dodge_a_weakened_defence():
    fight = Fight(foe=npc(9, 9, 9, ray="off_d"), ace=hero(5, 4, 5, veil="def -2", fist="off_c"))
    fight.do("attack", "foe", target="ace", power="ray", tokens=3)
    fight.do("defend", "ace", power="fist", tokens=3)
    assert fight("ace", "vigour") == 3


def test_a_protector_who_tops_up_inside_an_area_covers_the_others_with_it():
    fight = Fight(dome=hero(9, 4, 4, field=FIELD), foe=npc(8, 8, 9, ray="off_d"), ally=hero(1, 1, 5))
    fight.do("extend_defence", "dome", power="field", allies=["ally"], tokens=1)
    fight.do("end_turn", "dome")
    fight.do("area_attack", "foe", power="ray", tokens=8, targets=["dome", "ally"])
    fight.do("defend", "dome", tokens=3)
    fight.all_pass()
    assert (fight("ally", "vigour"), fight("dome", "defence")) == (5, 3)


def test_a_ruling_asks_again_and_does_not_turn_a_dodge_into_a_wall():
    fight = Fight(foe=npc(9, 9, 9, lash=MIND), ace=hero(5, 4, 9, dodge="def"), ally=hero(1, 1, 5))
    fight.do("attack", "foe", target="ace", power="lash", tokens=1)
    old = fight.prompt("ace")["id"]
    fight.do("amend_action", action=fight.state.top.id, target="ace", opposed=True)
    assert fight.refusal("pass", "ace", prompt=old) == "stale_prompt"
    fight.all_pass()
    fight.do("attack", "foe", target="ally", power="lash", tokens=4)
    fight.do("interpose", "ace", tokens=4)
    assert fight("ace", "vigour") == 6


def test_sides_forbid_nothing():
    fight = Fight(ace=hero(9, 4, 5, ray="off_d"), wall=hero(5, 4, 7, plate=PLATE), foe=npc(1, 1, 5))
    fight.do("attack", "ace", target="foe", power="ray", tokens=3)
    fight.do("interpose", "wall", tokens=1)
    assert (fight("foe", "vigour"), fight("wall", "vigour")) == (5, 5)


DOME = {"is": "def", "extends": True}


def test_two_extended_defences_add_up_and_both_wear():
    fight = Fight(
        a=hero(9, 4, 9, dome=DOME), b=hero(8, 4, 9, dome=DOME), foe=npc(5, 5, 5, ray="off_d"), c=hero(1, 1, 5)
    )
    for name in ("a", "b"):
        fight.do("extend_defence", name, allies=["c"], power="dome", tokens=2)
        fight.do("end_turn", name)
    fight.hit("foe", "c", "ray", 5)
    assert (fight("c", "vigour"), fight("a", "defence"), fight("b", "defence")) == (4, 1, 1)


def test_determination_lifts_the_half_of_an_extended_defence():
    lash = {"is": "off_d", "nature": "mental"}
    fight = Fight(foe=npc(9, 5, 5, lash=lash), a=hero(8, 4, 9, dome=DOME), c=hero(1, 1, 5))
    fight.do("attack", "foe", target="c", power="lash", tokens=4)
    fight.do("extend_defence", "a", answering=True, allies=["c"], power="dome", tokens=4, determination=True)
    fight.all_pass()
    assert (fight("c", "vigour"), fight("a", "stress")) == (5, 1)
