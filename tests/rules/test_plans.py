import json

from pydantic_core import to_json

from energy_table.rules.story.adventures import AddAdventure, adventure_of
from tests.rules.staging import Fight, hero, npc


def between_fights():
    fight = Fight(volta=hero(7, 3, 5, ray="off_d"), menhir=hero(5, 3, 9), boss=npc(6, 6, 6), minion=npc(2, 2, 2))
    fight.do("end_encounter")
    return fight


def part(fight, name, **fields):
    return {"character": fight.characters[name]} | fields


def save(fight, *cast, **content):
    return fight.do("save_plan", content={"name": "Ambush", "cast": cast} | content)["plan"]


def rank(fight, name):
    return fight(name, "sheet").rank


def names(fight):
    return sorted(each["name"] for each in fight.fight["combatants"].values())


def test_players_see_nothing_of_a_plan_or_of_its_waves():
    fight = between_fights()
    before = to_json(fight.view("player"))
    plan = save(fight, part(fight, "boss"), part(fight, "minion", round=2))
    assert to_json(fight.view("player")) == before
    fight.do("start_plan", plan=plan)
    assert "minion" not in json.dumps(fight.told_players) + to_json(fight.view("player")).decode()
    assert fight.characters["minion"] not in json.dumps(fight.view("player")["encounter"])
    fight.do("delete_plan", plan=plan)
    assert fight.view()["campaign"]["plans"] == {}


def test_the_gauge_follows_sides_and_counts_waves():
    fight = between_fights()
    party, boss, minion = rank(fight, "volta") + rank(fight, "menhir"), rank(fight, "boss"), rank(fight, "minion")
    cast = [part(fight, "boss", side="heroes"), part(fight, "minion", count=2, round=3)]
    plan = save(fight, *cast, part(fight, "minion", side="neutral"))
    balance = fight.view()["campaign"]["plans"][plan]["balance"]
    assert balance == {"heroes": party + boss, "foes": 2 * minion, "edge": (party + boss) * 4 // 5, "verdict": "edge"}
    fight.do("edit_character", character="menhir", attendance="absent")
    assert fight.view()["campaign"]["plans"][plan]["balance"]["heroes"] == rank(fight, "volta") + boss


def test_a_plan_starts_with_its_map_and_scenery_and_a_wave_comes_in_its_round():
    fight = between_fights()
    wall = {"name": "Fire", "kind": "harmful", "rank": 3, "shape": {"start": [0, -5], "end": [0, 5]}}
    cast = [part(fight, "boss", at=[9, 0], visibility="hidden"), part(fight, "minion", count=2, round=2, at=[20, 0])]
    plan = save(fight, *cast, map=True, terrain=[wall], objectives=[{"name": "Valve", "needed": 4}])
    fight.do("start_plan", plan=plan)
    assert names(fight) == ["boss", "menhir", "volta"]
    assert [each["name"] for each in (*fight.fight["terrain"].values(), *fight.fight["objectives"].values())] == [
        "Fire",
        "Valve",
    ]
    assert len(fight.view("player")["encounter"]["combatants"]) == 2
    fight.ids = {each["name"]: id_ for id_, each in fight.fight["combatants"].items()}
    fight.next_round()
    assert names(fight) == ["boss", "menhir", "minion 1", "minion 2", "volta"]
    assert len(fight.fight["order"]) == 5
    assert not fight.fight.get("waves")


def test_a_part_comes_only_against_enough_heroes():
    fight = between_fights()
    cast = [part(fight, "boss", min_heroes=2), part(fight, "minion", count=2, min_heroes=3)]
    plan = save(fight, *cast, part(fight, "minion", round=2, min_heroes=3), map=True)
    seen = fight.view()["campaign"]["plans"][plan]
    assert (seen["foes"], seen["balance"]["foes"]) == (1, rank(fight, "boss"))
    fight.do("start_plan", plan=plan, heroes=[fight.characters["volta"]])
    assert names(fight) == ["volta"]
    fight.do("end_encounter")
    fight.do("explore", plan=plan)
    fight.do("start_plan", plan=plan)
    assert (names(fight), fight.state.fight.waves) == (["boss", "menhir", "volta"], ())


def test_whoever_has_gone_into_the_bin_is_left_out():
    fight = between_fights()
    plan = save(fight, part(fight, "boss"), part(fight, "minion"))
    fight.do("bin_character", character="minion")
    fight.do("start_plan", plan=plan)
    assert names(fight) == ["boss", "menhir", "volta"]


def test_a_plans_attack_and_cue_name_one_hero():
    fight = between_fights()
    menhir = {"heroes": [fight.characters["menhir"], "someone who has left"]}
    cues = [{"round": 1, "attack": {"name": "Girder", "strength": 9} | menhir}, {"falls": menhir, "reminder": "Gloat"}]
    started = fight.do("start_plan", plan=save(fight, part(fight, "boss"), cues=cues))
    fight.ids = dict(zip(("menhir", "volta", "boss"), started["combatants"], strict=True))
    assert fight.asked("defend") == ["menhir"]
    fight.all_pass()
    assert [(cue["content"].reminder, cue.get("fired")) for cue in fight.fight["cues"]] == [("Gloat", True)]


def test_an_exported_plan_names_the_heroes_as_a_group_and_the_tables_own_is_unchanged():
    fight = between_fights()
    volta = {"heroes": [fight.characters["volta"]]}
    shot = {"name": "Shot", "strength": 3} | volta
    bomb = {"name": "Bomb", "needed": 2, "deadline_round": 2, "consequence": {"attack": shot}}
    plan = save(fight, part(fight, "boss"), cues=[{"falls": volta, "attack": shot}], objectives=[bomb])
    scenario = fight.do("save_scenario", content={"name": "Tonight"})["scenario"]
    fight.do("save_item", scenario=scenario, content={"kind": "encounter", "plan": plan})
    exported = adventure_of(fight.state, scenario).plans[plan]
    named = (exported.cues[0].falls, exported.cues[0].attack, exported.objectives[0].consequence.attack)
    assert [(each.heroes, each.crowd) for each in named] == [((), "heroes")] * 3
    assert fight.state.plans[plan].content.cues[0].attack.heroes == (fight.characters["volta"],)


def with_a_sticky_trap():
    fight = between_fights()
    fight.do("change_settings", settings={"conditions": [{"name": "Glued", "forbids": ["move"]}, {"name": "Wet"}]})
    trap = {"name": "Trap", "strength": 3, "effect": "Glued", "crowd": "heroes"}
    fight.plan = save(fight, part(fight, "boss"), cues=[{"round": 2, "attack": trap}])
    fight.scenario = fight.do("save_scenario", content={"name": "Tonight"})["scenario"]
    fight.do("save_item", scenario=fight.scenario, content={"kind": "encounter", "plan": fight.plan})
    return fight


def imported(source, *conditions):
    table = between_fights()
    table.do("change_settings", settings={"conditions": conditions})
    outcome = table.run("gm", AddAdventure(content=adventure_of(source.state, source.scenario)))
    assert not isinstance(outcome, dict), outcome
    (plan,) = table.state.plans.values()
    return plan.content.cues[0].attack.effect, {c.name: c.forbids for c in table.state.table.settings.conditions}


def test_an_adventure_brings_the_conditions_that_it_uses_and_replaces_none():
    source = with_a_sticky_trap()
    assert imported(source) == ("Glued", {"Glued": ("move",)})
    assert imported(source, {"name": "Glued", "forbids": ["attack"]}) == ("Glued", {"Glued": ("attack",)})


def test_an_adventure_is_refused_if_the_table_has_no_room_for_its_conditions():
    source, table = with_a_sticky_trap(), between_fights()
    table.do("change_settings", settings={"conditions": [{"name": f"Own {number}"} for number in range(40)]})
    refusal = table.run("gm", AddAdventure(content=adventure_of(source.state, source.scenario)))
    assert refusal["details"] == {"reason": "too_many", "limit": 40, "what": "condition"}


def test_a_plan_whose_condition_was_deleted_can_still_be_edited_exported_and_started():
    fight = with_a_sticky_trap()
    fight.do("change_settings", settings={"conditions": []})
    fight.do("save_plan", plan=fight.plan, content={"name": "Trap"}, base={"name": "Ambush"})
    slip = {
        "name": "Trap",
        "cues": [{"round": 2, "attack": {"name": "Ice", "strength": 1, "effect": "Wet", "crowd": "foes"}}],
    }
    assert fight.send("save_plan", plan=fight.plan, content=slip)["details"]["reason"] == "unknown_effect"
    assert imported(fight) == ("damage", {})
    fight.do("start_plan", plan=fight.plan)
