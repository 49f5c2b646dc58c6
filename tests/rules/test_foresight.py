import json

import pytest

from energy_table.api.requests import COMMAND, read
from energy_table.views.previews import preview
from tests.rules.staging import Fight, hero, npc


def duel(seen="revealed", settings=None):
    volta, robot = hero(7, 3, 5, ray="off_d", veil="def"), npc(3, 3, 6, seen=seen, fist="off_c", plate="def")
    return Fight(settings, volta=volta, robot=robot)


def quotes(fight):
    fields = {"type": "attack", "actor": fight.ids["volta"], "target": fight.ids["robot"], "power": "ray", "tokens": 0}
    command = read(COMMAND, json.dumps(fields))
    found = preview(fight.state, fight.state.seats["player"], command, fight.view("player"))
    return {quote["tokens"]: (quote.get("certain"), quote.get("worst")) for quote in found["quotes"]}


@pytest.mark.parametrize("tokens", [2, 3, 5, 7])
def test_the_certain_damage_is_what_the_best_defence_leaves(tokens):
    fight = duel()
    certain, _ = quotes(fight)[tokens]
    fight.do("attack", "volta", target="robot", power="ray", tokens=tokens)
    assert certain == min(choice["damage"] for choice in fight.prompt("robot")["choices"])


@pytest.mark.parametrize("tokens", [4, 5, 6])
def test_the_worst_is_what_an_all_out_attack_does(tokens):
    fight = duel()
    _, worst = quotes(fight)[tokens]
    fight.do("adjust", combatant="volta", reserve=7 - tokens)
    threat = {"strengths": [3], "damage": worst, "unknown": 0, "unshown": [fight.ids["robot"]]}
    assert fight.view("player")["threats"][fight.ids["volta"]] == threat
    fight.do("end_turn", "volta")
    fight.do("attack", "robot", target="volta", power="fist", tokens=3)
    assert worst == min(choice["damage"] for choice in fight.prompt("volta")["choices"])


@pytest.mark.parametrize("fight", [duel("masked"), duel(settings={"foresight": False})], ids=["masked", "turned off"])
def test_there_is_none(fight):
    assert set(quotes(fight).values()) == {(None, None)}
    assert fight.view("player")["threats"] == {}


def worst(fight, name="volta"):
    return fight.view("player")["threats"].get(fight.ids[name], {}).get("damage")


def certain(fight, tokens=7, power="ray"):
    found = fight.preview("attack", "volta", target="robot", power=power, tokens=0)
    return next(quote["certain"] for quote in found["quotes"] if quote["tokens"] == tokens)


def test_a_blow_paused_by_ones_own_interrupt_is_counted():
    fight = duel()
    fight.do("wait", "volta")
    fight.do("attack", "robot", target="volta", power="fist", tokens=3)
    fight.do("interrupt", "volta")
    assert quotes(fight)[6][1] == 3


@pytest.mark.parametrize(("a_foe_waits", "damage"), [(False, None), (True, 3)])
def test_the_blow_of_a_foe_who_has_just_fallen_is_not_counted_unless_another_could_cut_in(a_foe_waits, damage):
    fight = Fight(volta=hero(9, 3, 5, ray="off_d"), medic=npc(5, 3, 6, seen="masked"), robot=npc(3, 3, 1, fist="off_c"))
    fight.do("wait", "volta")
    fight.do("wait" if a_foe_waits else "end_turn", "medic")
    fight.do("attack", "robot", target="volta", power="fist", tokens=3)
    fight.do("interrupt", "volta")
    fight.do("attack", "volta", target="robot", power="ray", tokens=1)
    fight.all_pass()
    assert fight("robot", "out")
    assert fight.view("player")["threats"].get(fight.ids["volta"], {}).get("strengths", [None]) == [damage]


def test_the_worst_after_healing_oneself_is_not_capped_at_the_vigour_before():
    fight = Fight(volta=hero(8, 3, 8, mend="sup"), robot=npc(6, 3, 6, fist="off_c"))
    fight.do("adjust", combatant="volta", vigour=3)
    assert fight.preview("heal", "volta", target="volta", power="mend", tokens=0)["quotes"][-1]["worst"] == 6


def test_healing_an_ally_too_does_not_lift_a_hero_above_its_own_vigour():
    fight = Fight(volta=hero(8, 3, 4, mend="sup"), pal=hero(2, 1, 9), robot=npc(5, 3, 6, fist="off_c"))
    fight.do("adjust", combatant="volta", vigour=3)
    fight.do("adjust", combatant="pal", vigour=1)
    healing = {"target": "volta", "also": ["pal"], "power": "mend"}
    least, *_, most = fight.preview("heal", "volta", tokens=0, **healing)["quotes"]
    assert "falls" not in least
    assert (most["working"]["strength"], most["worst"], most["falls"]) == (3, 4, True)
    fight.do("heal", "volta", tokens=most["tokens"], **healing)
    fight.all_pass()
    assert fight.view("player")["threats"][fight.ids["volta"]]["falls"]
    fight.do("end_turn", "volta")
    fight.hit("robot", "volta", "fist", 5)
    assert fight("volta", "out")


def test_a_blow_that_a_hero_has_stepped_away_from_counts_while_a_foe_who_cut_in_could_push_them_back():
    fight = Fight(
        volta=hero(9, 3, 9, at=(3, 0), ray="off_d"),
        ram=npc(7, 3, 19, at=(12, 0), horns="off_c"),
        robot=npc(6, 3, 5, at=(0, 0), fist="off_c"),
    )
    fight.do("wait", "volta")
    fight.do("wait", "ram")
    fight.do("adjust", combatant="ram", reserve=4)
    fight.do("attack", "robot", target="volta", power="fist", tokens=6)
    fight.do("interrupt", "volta")
    fight.do("move", "volta", to=(6, 0), step=True)
    fight.all_pass()
    fight.do("attack", "volta", target="ram", power="ray", tokens=8)
    fight.do("interrupt", "ram")
    foretold = worst(fight)
    fight.do("move", "ram", to=(9, 0), step=True)
    fight.all_pass()
    fight.do("attack", "ram", target="volta", power="horns", tokens=fight("ram", "reserve"), effect="push", to=(4, 0))
    for name in ("ram", "volta"):
        fight.all_pass()
        fight.do("end_turn", name)
    fight.all_pass()
    assert 9 - fight("volta", "vigour") == 6 <= foretold


def test_a_foe_who_has_attacked_a_hero_threatens_only_the_others_with_what_it_kept():
    fight = Fight(
        robot=npc(5, 3, 6, at=(20, 0), gun="off_d"),
        volta=hero(1, 1, 5, at=(0, 0), veil="def"),
        menhir=hero(1, 1, 5, at=(0, 20), skin="def"),
    )
    fight.do("add_terrain", name="Fire", kind="harmful", rank=2, shape={"start": [-3, -9], "end": [-3, 9]})
    fight.do("attack", "robot", target="volta", power="gun", tokens=3)
    threat = fight.view("player")["threats"][fight.ids["volta"]]
    assert (threat["strengths"], threat["damage"]) == ([3], 2)
    fight.all_pass()
    assert (worst(fight), worst(fight, "menhir")) == (None, 1)


def test_a_masked_foe_takes_the_promise_away_and_is_named():
    fight = Fight(volta=hero(7, 3, 5, ray="off_d"), robot=npc(3, 3, 6), shade=npc(3, 3, 3, seen="masked"))
    found = fight.preview("attack", "volta", target="robot", power="ray", tokens=0)
    assert found["unknown"] == 1
    assert [("worst" in quote, "worst_known" in quote) for quote in found["quotes"]] == [(False, True)] * 7


@pytest.mark.parametrize(
    ("verb", "fields"),
    [("attack", {"target": "robot", "power": "jab", "tokens": 0, "charge": True}), ("move", {"to": [15, 0]})],
)
def test_harmful_terrain_on_the_way_is_counted(verb, fields):
    fight = Fight(volta=hero(2, 2, 9, at=(0, 0), jab="off_c"), robot=npc(1, 1, 6, at=(20, 0)))
    fight.do("add_effect", target="robot", effect="stunned")
    fight.do("add_terrain", name="Fire", kind="harmful", rank=4, shape={"start": [8, -9], "end": [8, 9]})
    last = fight.preview(verb, "volta", **fields)["quotes"][-1]
    assert (last["worst"], last.get("certain")) == (4, None)


def test_nothing_is_certain_against_the_immune_and_the_stunned_are_no_threat():
    fight = duel()
    fight.do("adjust", combatant="volta", reserve=0)
    assert worst(fight) == 3
    fight.do("add_effect", target="robot", effect="stunned")
    assert worst(fight) is None
    fight.do("adjust", combatant="volta", reserve=7)
    fight.do("add_effect", target="robot", effect="immune")
    assert certain(fight) == 0


@pytest.mark.parametrize(
    ("defence", "damage"),
    [
        ("def", 2),
        ("def -1", 3),
        ("def +1", 1),
        ({"is": "def +2", "opposes": ["mental"]}, 4),
        ("disarmed", 4),
        ("ruled", 4),
    ],
    ids=str,
)
def test_the_worst_counts_ones_own_defence_as_the_rules_do(defence, damage):
    veil = "def" if defence in ("disarmed", "ruled") else defence
    fight = Fight(robot=npc(9, 9, 6, fist="off_c"), volta=hero(3, 3, 9, veil=veil))
    if defence == "ruled":
        fight.do("attack", "robot", target="volta", power="fist", tokens=1)
        fight.do("amend_action", action=fight.fight["stack"][-1]["id"], target="volta", opposed=False)
        fight.all_pass()
        fight.next_round()
        fight.do("adjust", combatant="volta", vigour=9)
    if defence == "disarmed":
        fight.do("add_effect", target="volta", effect="disarmed", power="veil")
    fight.do("adjust", combatant="robot", reserve=5)
    assert worst(fight) == damage
    fight.do("attack", "robot", target="volta", power="fist", tokens=5)
    calm = (each for each in fight.prompt("volta")["choices"] if not each["answer"].get("determination"))
    assert min(each["damage"] for each in calm) == damage


def test_opening_a_foes_sheet_lifts_the_proviso():
    fight = Fight(volta=hero(7, 3, 5, ray="off_d"), robot=npc(3, 3, 9, plate="def +2"))
    attack = {"target": "robot", "power": "ray", "tokens": 0}
    assert (fight.preview("attack", "volta", **attack)["unshown"], certain(fight)) == ([fight.ids["robot"]], 4)
    fight.do("open_sheet", character="robot")
    assert ("unshown" in fight.preview("attack", "volta", **attack), certain(fight)) == (False, 2)


def test_nothing_is_certain_while_someone_could_step_in():
    fight = Fight(
        volta=hero(7, 3, 5, at=(0, 0), ray="off_d"), robot=npc(3, 3, 9, at=(9, 0)), aide=npc(1, 1, 1, at=(12, 0))
    )
    found = fight.preview("attack", "volta", target="robot", power="ray", tokens=0)
    assert (found["helpers"], found["quotes"][-1]["certain"], found["quotes"][-1]["unless_helped"]) == (
        [fight.ids["aide"]],
        0,
        4,
    )
    fight.do("adjust", combatant="aide", at=[30, 0])
    assert certain(fight) == 4


def test_an_immune_hero_can_still_be_wounded_through_a_duplicate():
    mist = {"is": "def", "immunity": {"price": 1}}
    fight = Fight(
        volta=hero(8, 3, 9, echo={"is": "sup", "abilities": ["duplicate"]}, mist=mist), robot=npc(7, 3, 6, ray="off_d")
    )
    fight.duplicate("volta", "echo", 4, "echo")
    fight.do("adjust", combatant="echo", reserve=0)
    fight.do("become_immune", "volta", power="mist")
    promised = worst(fight)
    fight.do("end_turn", "volta")
    fight.hit("robot", "echo", "ray", 7)
    assert 9 - fight("volta", "vigour") == promised > 0


def test_the_forecast_of_a_duplication_counts_the_duplicate_that_it_makes():
    echo = {"is": "sup", "abilities": ["duplicate"]}
    fight = Fight(volta=hero(9, 3, 9, echo=echo, veil="def"), robot=npc(4, 3, 6, ray="off_d"))
    quotes = fight.preview("duplicate", "volta", power="echo", tokens=0)["quotes"]
    promised = next(quote["worst"] for quote in quotes if quote["tokens"] == 2)
    fight.duplicate("volta", "echo", 2, "echo")
    fight.do("end_turn", "volta")
    fight.hit("robot", "echo", "ray", 4)
    assert 9 - fight("volta", "vigour") == promised > 0


def test_the_blinded_are_told_which_powers_are_barred_and_that_range_is_why():
    fight = Fight(volta=hero(7, 3, 5, ray="off_d", fist="off_c"), robot=npc(3, 3, 6))
    fight.do("add_effect", target="volta", effect="blinded")
    ray, fist = fight.offer("volta")["powers"]
    assert ("attack" in ray["barred_verbs"], "barred_verbs" in fist) == (True, False)
    assert fight.preview("attack", "volta", target="robot", power="ray", tokens=0)["refusal"]["details"]["at_range"]


@pytest.mark.parametrize(
    ("aim", "strengths"),
    [
        ({"targets": ["volta"]}, [1, 9]),
        ({"area": {"centre": [0, 0], "diameter": 4}}, [1, 9]),
        ({"area": {"centre": [0, 9], "diameter": 4}}, [1]),
        ({"targets": ["robot"]}, [1]),
    ],
)
def test_an_attack_that_the_scenery_repeats_is_counted_while_it_is_due(aim, strengths):
    fight = Fight(volta=hero(7, 3, 30, at=[0, 0], veil="def"), robot=npc(3, 3, 30, at=[20, 0], seen="masked"))
    for name, strength, whom in (("Sparks", 1, {"targets": ["volta"]}), ("Fire", 9, aim)):
        fight.do("scenery_attack", name=name, strength=strength, each_round=True, **whom)
        fight.all_pass()
    assert worst(fight) is None
    fight.next_round()
    threat = fight.view("player")["threats"][fight.ids["volta"]]
    assert (threat["strengths"], threat["scenery"]) == (strengths, True)
    before = fight("volta", "vigour")
    fight.do("defend", "volta", tokens=7)
    fight.all_pass()
    assert (threat["damage"] > 0) == (9 in strengths)
    assert before - fight("volta", "vigour") <= threat["damage"]


def test_a_deadline_is_warned_of_in_its_last_round_and_its_secret_consequence_changes_nothing():
    def threat(**terms):
        fight = duel()
        fight.do("add_objective", name="Bomb", needed=3, **terms)
        found = fight.view("player")["threats"][fight.ids["volta"]]
        assert fight.preview("attack", "volta", target="robot", power="ray", tokens=0).get("scenery") == found.get(
            "scenery"
        )
        return found

    blast = {"attack": {"name": "Blast", "strength": 9, "crowd": "heroes"}}
    calm = threat(deadline_round=2)
    assert "scenery" not in calm
    assert threat(deadline_round=1, consequence=blast) == threat(deadline_round=1) == calm | {"scenery": True}
    assert threat(deadline_round=1, secret=True) == calm
