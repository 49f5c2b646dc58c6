"""What the server says is needed and wasteful, from which the page takes its defaults."""

import pytest

from tests.rules.staging import Fight, hero, npc


def advice(preview):
    """Returns the strength needed, the tokens that are enough, and the amounts that are wasteful."""
    quotes = preview["quotes"]
    enough = next((each["tokens"] for each in quotes if each.get("enough")), None)
    return preview.get("needed"), enough, [each["tokens"] for each in quotes if each.get("wasteful")]


@pytest.fixture
def fight():
    return Fight(
        Ana=hero(6, 4, 6, ray="off_d 1", aid="sup", wings="mov 1"),
        Bo=hero(4, 4, 6),
        Mask=npc(3, 3, 5, seen="masked"),
    )


def test_an_objective_needs_only_what_is_left(fight):
    valve = fight.do("add_objective", name="Valve", needed=5)["objective"]
    fight.do("adjust_objective", objective=valve, progress=3)
    assert advice(fight.preview("work_on", "Ana", objective=valve, tokens=0)) == (2, 2, [3, 4, 5, 6])


def test_terrain_needs_its_rank_which_costs_double_with_no_power(fight):
    rubble = {"terrain": fight.do("add_terrain", name="Rubble", kind="solid", rank=1)["terrain"], "tokens": 0}
    assert advice(fight.preview("clear_terrain", "Ana", **rubble))[:2] == (1, 2)
    assert advice(fight.preview("clear_terrain", "Ana", power="aid", **rubble))[:2] == (1, 1)
    fetched = [
        fight.preview("clear_terrain", "Ana", power=id_, **rubble).get("far_fetched") for id_ in ("ray", "wings")
    ]
    assert fetched == [None, True]


def test_a_reinforcement_is_burnt_only_on_what_it_is_not_meant_for(fight):
    work = {"objective": fight.do("add_objective", name="Valve", needed=1)["objective"], "tokens": 0}
    assert fight.preview("work_on", "Ana", power="ray", **work)["burns_bonus"]
    assert fight.preview("work_on", "Ana", power="wings", **work)["burns_bonus"]
    assert "burns_bonus" not in fight.preview("work_on", "Ana", power="ray", save_bonus=True, **work)
    assert "burns_bonus" not in fight.preview("attack", "Ana", power="ray", target="Mask", tokens=0)
    assert "burns_bonus" not in fight.preview("move", "Ana", power="wings")


def test_healing_needs_the_worst_wound_and_the_unhurt_need_nothing(fight):
    heal = {"power": "aid", "tokens": 0}
    assert advice(fight.preview("heal", "Ana", target="Bo", **heal)) == (0, None, [1, 2, 3, 4, 5, 6])
    fight.do("adjust", combatant="Bo", vigour=5)
    assert advice(fight.preview("heal", "Ana", target="Ana", also=["Bo"], **heal))[:2] == (1, 2)


def test_a_gift_fills_the_reserve_and_more_is_not_called_waste(fight):
    fight.do("adjust", combatant="Bo", reserve=3)
    assert advice(fight.preview("give_energy", "Ana", target="Bo", power="aid", tokens=0)) == (1, 2, [1, 3, 5])


@pytest.mark.parametrize("verb", ["heal", "give_energy"])
def test_a_need_tells_no_secret(fight, verb):
    before = fight.preview(verb, "Ana", target="Mask", power="aid", tokens=0)
    fight.do("adjust", combatant="Mask", vigour=4, reserve=2)
    assert fight.preview(verb, "Ana", target="Mask", power="aid", tokens=0) == before
    assert fight.preview(verb, "Ana", target="Mask", power="aid", tokens=0, by="gm")["needed"] == 1


@pytest.mark.parametrize(("before_halving", "needed"), [(False, 2), (True, 3)])
def test_a_counter_needs_what_cancels_the_action(before_halving, needed):
    settings = {"counter_before_halving": before_halving, "reaction_grace_seconds": None}
    fight = Fight(settings, Ana=hero(7, 4, 6, ray="off_d"), Foe=npc(5, 5, 5))
    fight.do("wait", "Ana")
    fight.do("free_action", "Foe", name="Trick", tokens=4, half=True)
    fight.do("interrupt", "Ana")
    assert advice(fight.preview("counter", "Ana", power="ray", tokens=0))[:2] == (needed, needed)
    fight.do("counter", "Ana", power="ray", tokens=needed)
    fight.do("end_turn", "Ana")
    assert fight.loss == "countered"


def test_a_counter_takes_a_weapons_reinforcement_and_spares_a_defences():
    fight = Fight(Ana=hero(7, 4, 6, ray="off_d 1", shield="def 1"), Foe=npc(5, 5, 5))
    fight.do("wait", "Ana")
    fight.do("attack", "Foe", target="Ana", tokens=4)
    fight.do("interrupt", "Ana")
    assert "burns_bonus" not in fight.preview("counter", "Ana", power="ray", tokens=0)
    assert fight.preview("counter", "Ana", power="shield", tokens=0)["burns_bonus"]


def test_regeneration_needs_the_wound_and_spares_a_weapon():
    fight = Fight(Ana=hero(8, 8, 6, claws={"is": "off_c 1", "abilities": ["regenerate"]}), Foe=npc(1, 1, 1))
    fight.do("adjust", combatant="Ana", vigour=5)
    fight.next_round()
    prompt = fight.prompt("Ana")
    assert prompt["burns_bonus"]
    assert advice(prompt | {"quotes": prompt["saving_bonus"]}) == (1, 2, [3, 4, 5, 6, 7, 8])


def test_terrain_needs_a_length_and_can_be_drawn_later():
    fight = Fight(Ana=hero(6, 4, 6, at=(0, 0)), Foe=npc(1, 1, 1, at=(20, 0)))
    dot, wall = {"start": (5, 0), "end": (5, 0)}, {"start": (5, -5), "end": (5, 5)}
    assert fight.refusal("add_terrain", name="Fire", kind="harmful", rank=2, shape=dot) == "invalid"
    fire = fight.do("add_terrain", name="Fire", kind="harmful", rank=2)["terrain"]
    assert fight.refusal("adjust_terrain", terrain=fire, shape=dot) == "invalid"
    fight.do("adjust_terrain", terrain=fire, shape=wall)
    assert fight.preview("move", "Ana", to=(10, 0))["crossing"] == ["Fire"]
    gate = fight.do("add_terrain", name="Gate", kind="portal", rank=1)["terrain"]
    assert fight.refusal("adjust_terrain", terrain=gate, shape={"centre": (0, 0), "diameter": 3}) == "invalid"

    fight.do("end_encounter")
    terrain = [{"name": "Dot", "kind": "solid", "rank": 1, "shape": dot}]
    fight.do("start_plan", plan=fight.do("save_plan", content={"name": "Old", "map": True, "terrain": terrain})["plan"])
    assert [each["shape"] for each in fight.fight["terrain"].values()] == [None]


def test_a_charge_that_the_gm_allows_is_not_offered_on_a_reinforcement_that_it_cannot_use():
    fight = Fight(ace=hero(9, 4, 5, kick="off_c 1", wings="mov 2"), foe=npc(1, 1, 9))
    fight.do("adjust", combatant="ace", reserve=0)
    fight.do("rule_next", combatant="ace", allow=True)
    assert [power["id"] for power in fight.offer("ace")["powers"] if "charge" in power["verbs"]] == ["kick"]
    assert fight.refusal("attack", "ace", target="foe", power="wings", charge=True, tokens=0) == "not_enough_energy"
