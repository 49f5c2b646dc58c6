"""What the GM is told of a fight that could be ended."""

import pytest

from tests.rules.staging import Fight, hero, npc


@pytest.fixture
def fight():
    return Fight(ace=hero(6, 4, 5), foe=npc(2, 2, 2), lurker=npc(1, 1, 1, seen="hidden"))


def fell(fight, *names):
    for name in names:
        fight.do("adjust", combatant=name, vigour=0)


def advice(fight):
    assert not {"beaten", "likely_outcome", "outcome_reason"} & fight.view("player")["encounter"].keys()
    return fight.fight.get("beaten"), fight.fight.get("likely_outcome")


@pytest.mark.parametrize(
    ("fallen", "expected"),
    [
        ((), (None, None)),
        (("foe",), (None, None)),
        (("foe", "lurker"), ("foes", "victory")),
        (("ace",), ("heroes", "defeat")),
        (("foe", "lurker", "ace"), ("foes", "victory")),
    ],
    ids=str,
)
def test_a_side_is_beaten_once_all_its_fighters_are_out(fight, fallen, expected):
    fell(fight, *fallen)
    assert advice(fight) == expected


def test_heroes_who_have_met_no_foe_have_not_won():
    fight = Fight(ace=hero(6, 4, 5), pal=hero(5, 4, 5))
    fell(fight, "pal")
    assert advice(fight) == (None, None)


def test_only_a_wave_that_is_sure_to_come_keeps_its_side_standing(fight):
    wave = [{"character": fight.characters["foe"]}]
    fight.do("add_cue", falls={"crowd": "heroes"}, wave=wave)
    fell(fight, "foe", "lurker")
    assert advice(fight) == ("foes", "victory")
    fight.do("add_cue", round=3, wave=wave)
    assert advice(fight) == (None, None)


def test_beating_the_foes_is_no_victory_until_the_deadline_is_met(fight):
    bomb = fight.do("add_objective", name="Bomb", needed=2, deadline_round=3)["objective"]
    fell(fight, "foe", "lurker")
    assert advice(fight) == ("foes", None)
    fight.do("adjust_objective", objective=bomb, progress=2)
    assert advice(fight) == ("foes", "victory")


def test_meeting_every_objective_is_a_victory_while_foes_stand(fight):
    door = fight.do("add_objective", name="Door", needed=2)["objective"]
    assert advice(fight) == (None, None)
    fight.do("adjust_objective", objective=door, progress=2)
    assert advice(fight) == (None, "victory")


@pytest.mark.parametrize(
    ("met", "others", "outcome", "reason"),
    [
        (1, [{"secret": True}] * 2, "victory", "objectives_met"),
        (2, [{}], "victory", "most_objectives_met"),
        (1, [{}], None, "objectives_open"),
        (0, [{"secret": True}], None, "objectives_open"),
        (2, [{"secret": True, "deadline_round": 3}], None, "deadline_running"),
    ],
)
def test_a_secret_or_lesser_objective_left_open_spoils_no_victory(fight, met, others, outcome, reason):
    for _ in range(met):
        fight.do(
            "adjust_objective", objective=fight.do("add_objective", name="Door", needed=2)["objective"], progress=2
        )
    for terms in others:
        fight.do("add_objective", name="Safe", needed=2, **terms)
    assert advice(fight) == (None, outcome)
    assert fight.fight["outcome_reason"] == reason


@pytest.mark.parametrize(("defeat", "outcome"), [(True, "defeat"), (False, None)])
def test_a_missed_deadline_is_never_a_victory(fight, defeat, outcome):
    fight.do("add_objective", name="Bomb", needed=2, deadline_round=1, consequence={"text": "Boom", "defeat": defeat})
    fell(fight, "foe", "lurker")
    fight.next_round()
    assert advice(fight) == ("foes", outcome)
