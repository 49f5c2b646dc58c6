"""The team's forecast, in staged fights. `tests/properties/test_team_forecasts.py` tries it against every defence."""

import pytest

from tests.rules.staging import hero, npc
from tests.teamwork.staging import TeamFight, attack


def team(settings=None, closed=(), **foes):
    heroes = {name: hero(energy, 3, 5, fist="off_c") for name, energy in (("volta", 7), ("alize", 6), ("menhir", 6))}
    return TeamFight(settings, closed, **heroes, **(foes or {"scoria": scoria()}))


def scoria(vigour=8, **more):
    return npc(3, 3, vigour, **{"fist": "off_c", "skin": "def"} | more)


def sums(fight):
    blows = fight.forecast()["targets"][0]["blows"]
    return [(each["strength"], each["tokens"], each["worn"], each["defence"], each["damage"]) for each in blows]


def test_the_first_blow_wears_the_defence_for_the_second():
    fight = team()
    fight.intend("menhir", attack("scoria", 5))
    fight.intend("alize", attack("scoria", 4))
    assert fight.losses() == {"scoria": 4} and fight.unknowns() == {}
    assert sums(fight) == [(4, 3, 0, 3, 1), (5, 0, 1, 2, 3)]


def test_the_best_defence_may_take_a_weak_blow_bare_to_spare_its_wear():
    fight = team(scoria=scoria(vigour=20))
    for name, tokens in (("volta", 1), ("alize", 5), ("menhir", 5)):
        fight.intend(name, attack("scoria", tokens))
    assert sums(fight) == [(1, 0, 0, 0, 1), (5, 3, 0, 3, 2), (5, 0, 1, 2, 3)]


@pytest.mark.parametrize(("skin", "loss"), [("def", 4), ("def +2", 1), ("def -1", 6), ("mov", 7)])
def test_reinforcement_weakening_and_halves_count(skin, loss):
    fight = team(scoria=scoria(skin=skin))
    fight.intend("alize", attack("scoria", 4))
    fight.intend("menhir", attack("scoria", 5))
    assert fight.losses() == {"scoria": loss}


def test_a_protector_counts_and_wears_and_is_named_if_it_could_add_more():
    fight = team(scoria=scoria(), stoker=npc(8, 1, 2, shield={"is": "def", "extends": True}))
    fight.do("extend_defence", "stoker", power="shield", allies=["scoria"], tokens=2)
    fight.do("end_turn", "stoker")
    fight.intend("alize", attack("scoria", 6))
    fight.intend("menhir", attack("scoria", 6))
    assert [defence for *_, defence, _ in sums(fight)] == [5, 3]
    assert fight.unknowns() == {"helpers": ["stoker"]}


def test_whoever_falls_for_certain_needs_no_more_blows_and_threatens_nobody():
    fight = team(scoria=scoria(vigour=4))
    fight.intend("volta", attack("scoria", 6))
    assert fight.forecast()["threats"][fight.ids["volta"]]["damage"] == 3
    fight.intend("alize", attack("scoria", 3))
    fight.intend("menhir", attack("scoria", 3))
    found = fight.forecast()
    assert found["targets"][0]["falls"] and found["threats"] == {}
    assert [(fight.name(each["actor"]), each["refusal"]["details"]["reason"]) for each in found["skipped"]] == [
        ("menhir", "target_out")
    ]


def test_an_attack_under_way_comes_first():
    fight = team()
    fight.intend("alize", attack("scoria", 5))
    fight.do("attack", "volta", target="scoria", power="fist", tokens=4)
    assert fight.losses() == {"scoria": 4}
    fight.do("defend", "scoria", tokens=3)
    assert fight.losses() == {"scoria": 3}


def test_a_tie_and_a_wait_change_the_order():
    fight = team()
    fight.intend("volta", ("wait", {}), attack("scoria", 6))
    fight.intend("alize", attack("scoria", 5))
    fight.intend("menhir", ("take_turn", {}), attack("scoria", 4))
    assert [*map(fight.name, fight.forecast()["order"])] == ["menhir", "alize", "volta"]
    assert [strength for strength, *_ in sums(fight)] == [4, 5, 6]


def test_work_adds_up_on_an_objective():
    fight = team()
    bomb = fight.do("add_objective", name="Bomb", needed=6)["objective"]
    fight.intend("volta", ("work_on", {"objective": bomb, "tokens": 4}))
    assert [(each["progress"], each["met"]) for each in fight.forecast()["objectives"]] == [(4, False)]
    quotes = fight.drafting("alize").price(fight.command("work_on", "alize", objective=bomb, tokens=0))["quotes"]
    assert [(each["team"]["total"], each["team"]["settles"]) for each in quotes[:3]] == [
        (5, False),
        (6, True),
        (6, True),
    ]


def test_it_names_what_it_cannot_know():
    masked = npc(9, 3, 2, seen="masked", fist="off_c")
    fight = team(closed=["scoria"], lurker=npc(10, 3, 2), masked=masked, scoria=scoria())
    fight.do("wait", "lurker")
    fight.intend("alize", attack("scoria", 4), attack("masked", 2))
    assert fight.losses() == {"scoria": 1, "masked": 0}
    assert fight.unknowns() == {
        "masked": ["masked"],
        "unshown": ["scoria"],
        "waiting": ["lurker"],
        "between": ["masked"],
        "helpers": ["masked"],
    }


def test_after_a_push_only_what_is_sure_is_counted():
    fight = team()
    fight.intend("volta", attack("scoria", 6, effect="push"))
    fight.intend("alize", attack("scoria", 6))
    assert fight.losses() == {"scoria": 0} and fight.unknowns() == {"unsettled": ["scoria"]}


def test_nothing_is_promised_against_a_foe_whom_the_team_heals():
    fight = TeamFight(volta=hero(7, 3, 5, fist="off_c", balm="sup"), scoria=scoria())
    fight.intend("volta", attack("scoria", 5), ("heal", {"target": "scoria", "power": "balm", "tokens": 2}))
    assert fight.losses() == {"scoria": 0} and fight.unknowns() == {"unsettled": ["scoria"]}


def test_each_strength_of_the_ladder_shows_the_total_that_drafting_it_gives():
    fight = team(scoria=scoria(vigour=6))
    fight.intend("volta", attack("scoria", 2))
    fight.intend("menhir", attack("scoria", 4))
    quotes = fight.drafting("alize").price(fight.command("attack", "alize", target="scoria", power="fist", tokens=0))
    drafted = []
    for quote in quotes["quotes"]:
        fight.intend("alize", attack("scoria", quote["tokens"]))
        drafted.append((fight.losses()["scoria"], fight.forecast()["targets"][0]["falls"]))
    assert [(each["team"]["total"], each["team"]["settles"]) for each in quotes["quotes"]] == drafted
    assert drafted[0] == (3, False) and drafted[-1] == (6, True)


def test_without_foresight_there_is_no_forecast():
    fight = team({"foresight": False})
    fight.intend("volta", attack("scoria", 2))
    quotes = fight.drafting("alize").price(fight.command("attack", "alize", target="scoria", power="fist", tokens=0))
    assert "forecast" not in fight.team("alize") and "team" not in quotes["quotes"][-1]
