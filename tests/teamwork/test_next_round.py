"""A draft for the next round is forecast across an upkeep."""

import pytest

from tests.rules.staging import hero, npc
from tests.teamwork.staging import TeamFight, attack


def against(ogre, vigour=9):
    return TeamFight(ace=hero(8, 8, vigour, fist="off_d"), ogre=ogre, pal=hero(1, 1, 5))


def draft_for_the_next_round(fight):
    while fight.active != "pal":
        fight.do("end_turn", fight.active)
    fight.intend("ace", attack("ogre", 8))
    assert fight.forecast("ace")["next_round"]


@pytest.mark.parametrize("effect", ["disarm", "steal"])
def test_a_foe_has_its_armour_back(effect):
    fight = against(npc(6, 6, 5, armour="def"))
    fight.hit("ace", "ogre", "fist", 4, effect=effect, steal="armour")
    draft_for_the_next_round(fight)
    assert fight.losses("ace") == {"ogre": 2}


def test_a_stunned_foe_is_a_threat_again():
    fight = against(npc(7, 7, 20, club="off_d"), vigour=4)
    fight.hit("ace", "ogre", "fist", 2, effect="stunned")
    draft_for_the_next_round(fight)
    assert fight.forecast("ace")["threats"][fight.ids["ace"]]["falls"]


def test_a_foe_who_could_regenerate_is_named_until_upkeep_is_over():
    fight = against(npc(4, 4, 12, armour="def", heal={"is": "sup +4", "abilities": ["regenerate"]}))
    fight.hit("ace", "ogre", "fist", 8)
    draft_for_the_next_round(fight)
    assert fight.unknowns("ace") == {"between": ["ogre"]}
    fight.do("end_turn", "pal")
    assert fight.unknowns("ace") == {"between": ["ogre"]}
    fight.do("pass", "ogre")
    assert fight.unknowns("ace") == {}


def test_a_foe_who_could_keep_up_its_hold_is_named():
    fight = against(npc(6, 6, 2, club="off_d"))
    fight.do("end_turn", "ace")
    fight.hit("ogre", "ace", "club", 2, effect="stunned")
    draft_for_the_next_round(fight)
    assert fight.unknowns("ace") == {"between": ["ogre"]}


@pytest.mark.parametrize("repeats", [True, False])
def test_the_scenery_that_strikes_a_drafter_first_is_named(repeats):
    fight = against(npc(3, 3, 5), vigour=5)
    fight.do("scenery_attack", name="Fire", strength=4, targets=["ace"], each_round=repeats)
    fight.intend("ace", attack("ogre", 8))
    assert fight.unknowns("ace") == {"struck": ["ace"]}
    fight.all_pass()
    draft_for_the_next_round(fight)
    assert fight.unknowns("ace") == ({"struck": ["ace"]} if repeats else {})
    assert (fight.ids["ace"] in fight.forecast("ace")["threats"]) == repeats
