"""Who may be carried, what each state still allows, which category does what, and where the GM's word applies."""

import pytest

from tests.rules.staging import Fight, hero, npc
from tests.sheets import sheet

WINGS = {"is": "mov", "carries": True}
FIELD = {"is": "def", "extends": True}
PLATE = {"is": "def", "interposes": True}
PHASE = {"is": "sup", "immunity": {"price": 1}}
FADE = {"is": "sup", "abilities": ["vanish"]}
WALL = {"name": "Wall", "kind": "harmful", "shape": {"start": [8, -9], "end": [8, 9]}}


def reason(fight, *arguments, **fields):
    return fight.send(*arguments, **fields)["details"]["reason"]


@pytest.mark.parametrize("means", [WINGS, "sup"])
def test_a_foe_is_carried_only_once_out_or_with_the_gms_leave(means):
    fight = Fight(ace=hero(9, 4, 4, lift=means), ogre=npc(5, 5, 8))
    fight.do("add_effect", target="ogre", effect="stunned")
    assert reason(fight, "move", "ace", power="lift", carry=["ogre"]) == "not_willing"
    fight.do("rule_next", combatant="ace", allow=True)
    fight.do("move", "ace", power="lift", carry=["ogre"])
    fight.do("adjust", combatant="ogre", vigour=0)
    fight.do("move", "ace", power="lift", carry=["ogre"])


def test_a_controlled_flyer_carries_its_controllers_friends_and_not_its_own():
    fight = Fight(ace=hero(9, 4, 4, mind="off_d"), pal=hero(1, 1, 1), bat=npc(1, 1, 5, wings=WINGS), imp=npc(1, 1, 1))
    fight.hit("ace", "bat", "mind", 2, effect="controlled")
    assert reason(fight, "move", "bat", payer="ace", power="wings", carry=["imp"]) == "not_willing"
    fight.do("move", "bat", payer="ace", power="wings", carry=["pal"])


@pytest.mark.parametrize("power", ["jab", None])
def test_an_attack_of_no_strength_wears_nothing_and_engages_nobody(power):
    fight = Fight(ace=hero(6, 4, 4, jab="off_c"), ogre=npc(5, 5, 8, seen="masked"))
    fight.do("adjust", combatant="ogre", defence=3)
    fight.do("attack", "ace", target="ogre", power=power, tokens=1, modifier=-1)
    assert fight.loss == "no_strength"
    assert fight("ogre", "defence", "engaged_by") == (3, None)


def test_a_listed_area_on_a_map_is_the_circle_around_its_targets():
    cast = {
        "a": npc(1, 1, 9, at=(-3, 0)),
        "b": npc(1, 1, 9, at=(3, 0)),
        "lurker": npc(1, 1, 9, at=(0, 1), seen="hidden"),
    }
    fight = Fight(ace=hero(6, 4, 4, at=(40, 0), bolt="off_d"), pal=hero(1, 1, 9, at=(0, 4)), **cast)
    fight.do("area_attack", "ace", by="player", power="bolt", tokens=4, targets=["a", "b"])
    fight.all_pass()
    assert [fight(name, "vigour") for name in ("a", "b", "lurker", "pal")] == [7, 7, 7, 9]


@pytest.mark.parametrize("power", ["jab", "bolt", "dodge", "legs", None])
@pytest.mark.parametrize("kind", ["harmful", "portal"])
def test_terrain_takes_support_a_stunt_or_the_gms_leave(power, kind):
    fight = Fight(ace=hero(6, 4, 4, at=(0, 0), jab="off_c", bolt="off_d", dodge="def", legs="mov"))
    wall = WALL | {"kind": kind, "tokens": 2, "power": power}
    assert reason(fight, "raise_terrain", "ace", **wall) == "power_unfit"
    if power:
        fight.do("stunt", "ace", power=power, category="sup")
    else:
        fight.do("rule_next", combatant="ace", allow=True)
    fight.do("raise_terrain", "ace", **wall)
    assert len(fight.fight["terrain"]) == 1


@pytest.mark.parametrize(
    ("by", "given", "nature"), [("player", "mental", "magic"), ("gm", "mental", "mental"), ("gm", None, "magic")]
)
def test_a_wall_has_its_powers_nature_unless_the_gm_says_otherwise(by, given, nature):
    fight = Fight(ace=hero(6, 4, 4, at=(0, 0), hex={"is": "sup", "nature": "magic"}))
    fight.do("raise_terrain", "ace", by=by, power="hex", tokens=2, **WALL | ({"nature": given} if given else {}))
    assert [each["nature"] for each in fight.fight["terrain"].values()] == [nature]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"shape": {"start": [3, 3], "end": [3, 3]}}, "no_length"),
        ({"kind": "dampening", "shape": {"centre": [3, 3], "diameter": 21}}, "too_far"),
        ({"kind": "dampening", "shape": {"start": [3, 3], "end": [24, 3]}}, "too_far"),
        ({"shape": None}, "needs_place"),
    ],
)
def test_terrain_that_could_do_nothing_or_too_much_is_refused(change, why):
    fight = Fight(ace=hero(6, 4, 4, at=(0, 0), hex="sup"))
    assert reason(fight, "raise_terrain", "ace", power="hex", tokens=2, **WALL | change) == why


@pytest.mark.parametrize(("condition", "power"), [("entangled", "grip"), ("blinded", "web")])
def test_whoever_cannot_attack_cannot_sustain_a_hold(condition, power):
    fight = Fight(ace=hero(6, 4, 4, grip="off_c", web="off_d"), ogre=npc(5, 5, 8))
    fight.hit("ace", "ogre", power, 2, effect="immobilised")
    fight.do("add_effect", target="ace", effect=condition, kept=True)
    fight.next_round()
    assert (fight.asked("sustain"), fight("ogre", "conditions")) == ([], [])


@pytest.mark.parametrize("power", ["sup", {"is": "off_c", "abilities": ["reach"]}])
@pytest.mark.parametrize(("metres", "is_asked"), [(4, True), (30, False)])
def test_the_blinded_sustain_a_hold_only_within_reach(power, metres, is_asked):
    fight = Fight(ace=hero(8, 8, 4, at=(0, 0), arm=power), ogre=npc(5, 5, 8, at=(metres, 0)))
    fight.hit("ace", "ogre", "arm", 4, effect="immobilised")
    fight.do("add_effect", target="ace", effect="blinded", kept=True)
    fight.next_round()
    assert bool(fight.asked("sustain")) == is_asked


def test_the_immune_carry_nobody_and_hold_nobody_in_melee():
    fight = Fight(ace=hero(9, 4, 4, jab="off_c", phase=PHASE, wings=WINGS), pal=hero(1, 1, 1), ogre=npc(5, 5, 8))
    fight.hit("ace", "ogre", "jab", 1)
    fight.do("become_immune", "ace", power="phase")
    assert fight("ogre", "engaged_by") is None
    assert reason(fight, "move", "ace", power="wings", carry=["pal"]) == "condition"
    fight.do("move", "ace", power="wings")


@pytest.mark.parametrize(
    ("verb", "power", "state"), [("become_immune", PHASE, "immune"), ("vanish", FADE, "invisible")]
)
def test_sustaining_a_field_ends_immunity_and_invisibility(verb, power, state):
    fight = Fight(ace=hero(9, 9, 4, trick=power))
    fight.do("raise_terrain", "ace", power="trick", tokens=2, name="Fire", kind="harmful", sustained=True)
    fight.do(verb, "ace", power="trick")
    fight.next_round()
    own, field = sorted(fight.view()["prompts"], key=lambda prompt: prompt["about"]["effect"] != state)
    fight.do("sustain", "ace", prompt=own["id"], tokens=1)
    assert fight("ace", "conditions") == [state]
    fight.do("sustain", "ace", prompt=field["id"], tokens=2)
    assert fight("ace", "conditions") == []


def test_one_more_token_keeps_a_sustainer_invisible_and_its_victim_defends_at_half():
    fight = Fight(ace=hero(6, 6, 4, fade=FADE, web="off_d"), thug=npc(4, 4, 6, vest="def"))
    fight.hit("ace", "thug", "web", 2, effect="entangled")
    fight.do("vanish", "ace", power="fade")
    fight.next_round()
    assert fight.prompt("ace")["stay_unseen"] == 1
    fight.do("sustain", "ace", tokens=2, stay_unseen=True)
    fight.do("defend", "thug", tokens=3)
    assert (fight("ace", "reserve", "conditions"), fight("thug", "conditions")) == ((3, ["invisible"]), ["entangled"])


def test_the_broken_only_defend_and_step():
    fight = Fight(
        ace=hero(9, 9, 9, web="off_d", field=FIELD | PLATE), pal=hero(1, 1, 5), ogre=npc(5, 5, 8, club="off_c")
    )
    fight.hit("ace", "ogre", "web", 1, effect="blinded")
    fight.do("adjust_character", character="ace", stress=12)
    assert reason(fight, "extend_defence", "ace", power="field", allies=["pal"], tokens=1) == "broken"
    fight.do("end_turn", "ace")
    fight.do("attack", "ogre", target="pal", power="club", tokens=2)
    assert fight.asked("assist") == []
    fight.all_pass()
    fight.next_round()
    assert (fight.asked("sustain"), fight("ogre", "conditions")) == ([], [])
    assert reason(fight, "wait", "ace") == "broken"
    assert fight.offer("ace")["verbs"] == ["move", "guard"]
    fight.do("move", "ace", step=True)


def test_the_out_are_given_no_energy_and_settle_no_objective():
    fight = Fight(ace=hero(9, 9, 9, surge="sup"), pal=hero(4, 4, 4))
    fight.do("adjust", combatant="pal", vigour=0)
    assert reason(fight, "give_energy", "ace", power="surge", target="pal", tokens=2) == "target_out"
    valve = fight.do("add_objective", name="Valve", needed=4)["objective"]
    asked = fight.do("ask_challenge", characters=["pal"], difficulty=1, objective=valve)["challenge"]
    assert reason(fight, "answer_challenge", challenge=asked, character="pal", skill="art") == "actor_out"


def test_a_challenge_costs_its_token_in_a_fight_whoever_calls_for_it():
    fight = Fight(ace=hero(9, 9, 9))
    fight.do("challenge", by="player", character="ace", skill="art", difficulty=3)
    assert fight("ace", "reserve") == 8


@pytest.mark.parametrize("order", [("wind", None), (None, "wind")])
def test_a_walk_goes_with_moves_by_support_in_either_order_and_only_once(order):
    fight = Fight(ace=hero(9, 4, 4, wind="sup"))
    for power in order:
        fight.do("move", "ace", power=power)
    assert fight("ace", "reserve") == 6
    assert fight.refusal("move", "ace") == "movement_spent"


def test_a_charge_that_flies_over_a_wall_pays_the_flights_weakening():
    wings = {"is": "mov -2", "abilities": ["overpass"]}
    fight = Fight(ace=hero(6, 4, 4, at=(0, 0), jab="off_c", wings=wings), ogre=npc(5, 5, 8, at=(20, 0)))
    fight.do("add_terrain", rank=3, **WALL)
    fight.hit("ace", "ogre", "jab", 2, charge=True)
    assert fight("ace", "reserve", "vigour") == (2, 4)


@pytest.mark.parametrize(
    ("rank", "record", "problem"),
    [
        (5, {"skill_points_gained": 1, "skill_xp": 9}, "points_without_experience"),
        (5, {"skill_points_gained": 25, "skill_xp": 999}, "points_without_experience"),
        (9, {"starting_rank": 5}, "rank_not_earned"),
    ],
)
def test_a_players_record_claims_only_what_its_experience_bought(rank, record, problem):
    fight, made = Fight(ace=hero(4, 4, 4)), sheet("Titan", (4, 4, 4), rank=rank)
    refusal = fight.send("create_hero", by="player", sheet=made, record=record)
    assert [each["code"] for each in refusal["details"]["problems"]] == [problem]
    fight.do("create_hero", sheet=made, record=record)


def test_the_journal_shows_what_a_players_hero_brings_along():
    fight = Fight(ace=hero(4, 4, 4))
    fight.do("create_hero", by="player", sheet=sheet("Rich", (4, 4, 4)), record={"savings": 90, "lifestyle": 5})
    assert fight.events[-1]["changes"] == {"savings": (0, 90), "lifestyle": (0, 5)}


@pytest.mark.parametrize(
    "wider",
    [{"nature": "mental"}, {"carries": True}, {"effects": ["steal"]}, {"immunity": {}}, {"gadget": True}],
    ids=str,
)
def test_in_play_only_the_gm_changes_what_a_power_does(wider):
    fight = Fight(ace=hero(4, 4, 4, ray="off_d"))
    fight.do("end_encounter")
    fight.do("adjust_character", character="ace", skill_xp=1)
    ray = {"id": "ray", "name": "Renamed", "category": "off_d", "notes": "Blue"}
    fight.do("edit_character", by="player", character="ace", sheet={"powers": [ray]})
    assert (
        reason(fight, "edit_character", by="player", character="ace", sheet={"powers": [ray | wider]})
        == "only_gm_alters"
    )
    fight.do("edit_character", character="ace", sheet={"powers": [ray | wider]})


def test_the_journal_shows_a_trait_that_a_player_renames_in_play():
    def rename(name):
        traits = [{"id": "t", "name": name, "bonus": 4}]
        fight.do("edit_character", by="player", character="ace", sheet={"traits": traits})
        return [event for event in fight.events if event["type"] == "grew"]

    fight = Fight(ace=hero(4, 4, 4))
    fight.do("end_encounter")
    assert rename("Bicycle") == rename("Motorbike") == []
    fight.do("adjust_character", character="ace", skill_xp=1)
    assert rename("Safecracker") == [
        {"type": "grew", "name": "ace", "gains": [], "renamed": [("Motorbike", "Safecracker")]}
    ]


def test_the_gms_modifier_waits_for_an_action_that_it_can_change():
    fight = Fight(ace=hero(9, 4, 4, ray="off_d"), ogre=npc(1, 1, 9))
    fight.do("rule_next", combatant="ace", modifier=2)
    fight.do("move", "ace", step=True)
    fight.hit("ace", "ogre", "ray", 1)
    assert (fight("ogre", "vigour"), fight("ace", "next_action")) == (6, None)


def test_the_gms_modifier_counts_on_a_cover_placed_ahead_on_a_protector_and_on_regeneration():
    mend = {"is": "sup", "abilities": ["regenerate"]}
    fight = Fight(ace=hero(9, 9, 9, field=FIELD, mend=mend), ogre=npc(8, 8, 9, gun="off_d"), pal=hero(1, 1, 9))
    fight.do("adjust", combatant="ace", vigour=1)
    fight.do("extend_defence", "ace", power="field", allies=["pal"], tokens=1, modifier=2)
    fight.do("end_turn", "ace")
    fight.do("attack", "ogre", target="pal", power="gun", tokens=6)
    fight.do("amend_action", action=fight.fight["stack"][-1]["id"], target="ace", defence_modifier=1)
    fight.all_pass()
    assert fight("pal", "vigour") == 7
    fight.next_round()
    fight.do("sustain", "ace", tokens=2, modifier=2)
    assert fight("ace", "vigour") == 3


def test_an_inborn_power_stays_lost_only_while_a_contest_is_won():
    fight = Fight(ace=hero(6, 6, 4, jab="off_c"), gorgon=npc(2, 2, 9, stare="off_d"))
    fight.hit("ace", "gorgon", "jab", 2, effect="disarm", steal="stare")
    fight.next_round()
    fight.do("sustain", "ace", tokens=2)
    fight.all_pass()
    assert fight("gorgon", "conditions") == ["disarmed"]
    fight.next_round()
    fight.do("pass", "ace")
    assert fight("gorgon", "conditions") == []


@pytest.mark.parametrize(("near", "paid", "rank"), [(False, 2, 1), (True, 1, 2)])
def test_the_engaged_link_and_sap_those_who_are_far_at_half(near, paid, rank):
    fight = Fight(ace=hero(9, 4, 4, mind="sup"), pal=hero(1, 1, 1), ogre=npc(2, 2, 2), gunner=npc(1, 1, 1))
    fight.do("adjust", combatant="ace", engaged_by=["ogre"])
    fight.do("link", "ace", power="mind", allies=["pal"], near=near)
    assert fight("ace", "reserve") == 9 - paid
    fight.do(
        "raise_terrain", "ace", power="mind", tokens=4, name="Lull", kind="dampening", inside=["gunner"], near=near
    )
    assert [each["rank"] for each in fight.fight["terrain"].values()] == [rank]


@pytest.mark.parametrize(
    ("verb", "fields", "inside"),
    [
        ("move", {"step": True}, ["ace", "ogre"]),
        ("attack", {"target": "imp", "power": "jab", "tokens": 3, "charge": True}, ["ogre"]),
        ("attack", {"target": "ogre", "power": "jab", "tokens": 3, "charge": True}, ["ace", "ogre"]),
        ("attack", {"target": "ogre", "power": "jab", "tokens": 5, "effect": "push"}, ["ace"]),
    ],
)
def test_with_no_map_a_zone_is_left_by_going_far_enough(verb, fields, inside):
    fight = Fight(ace=hero(9, 4, 4, jab="off_c"), ogre=npc(2, 2, 9), imp=npc(1, 1, 9))
    fight.do("add_terrain", name="Lull", kind="dampening", rank=1, inside=["ace", "ogre"])
    fight.do(verb, "ace", **fields)
    fight.all_pass()
    (zone,) = fight.fight["terrain"].values()
    assert sorted(map(fight.name, zone["inside"])) == inside


def test_duplicates_passing_a_gift_round_only_lose_by_it():
    fight = Fight(ace=hero(13, 4, 9, split="sup"))
    names = ["one", "two", "three", "four"]
    for name in names:
        fight.duplicate("ace", "split", 1, name)
    everyone, totals = ["ace", *names], []
    for giver in everyone:
        totals.append(sum(fight(name, "reserve") for name in everyone))
        first, *others = (name for name in everyone if name != giver)
        if (tokens := fight(giver, "reserve") - len(others)) > 0:
            fight.do("give_energy", giver, power="split", tokens=tokens, target=first, also=others)
    assert totals[:2] == [13, 7]
    assert totals == sorted(totals, reverse=True)


def test_a_duplicate_is_made_beside_the_farthest_foe_but_not_behind_a_wall():
    fight = Fight(ace=hero(6, 4, 6, at=(0, 0), copy="off_c"), ogre=npc(2, 2, 9, at=(60, 0)))
    fight.ids["copy"] = fight.do("duplicate", "ace", power="copy", tokens=2, at=[60, 0])["combatant"]
    fight.hit("copy", "ogre", "copy", 2)
    assert fight("ogre", "vigour") == 7
    fight.do("add_terrain", rank=3, **WALL | {"kind": "solid"})
    assert reason(fight, "duplicate", "ace", power="copy", tokens=2, at=[60, 0]) == "wall_between"


@pytest.mark.parametrize(("seen", "chooser", "by"), [("revealed", "ace", "player"), ("masked", "ogre", "gm")])
def test_a_thief_chooses_among_a_revealed_foes_powers_or_the_gm_is_asked(seen, chooser, by):
    fight = Fight(ace=hero(6, 4, 6, drain="off_d"), ogre=npc(2, 2, 9, seen=seen, club="off_c", hide="def"))
    fight.hit("ace", "ogre", "drain", 3, effect="steal", choose=True, by="player")
    assert [power["id"] for power in fight.prompt(chooser)["powers"]] == ["club", "hide"]
    assert len(fight.view("player")["prompts"]) == (by == "player")
    assert fight.refusal("end_turn", "ace") == "not_your_turn"
    assert fight.refusal("take_power", chooser, by=by, power="wings") == "not_found"
    fight.do("take_power", chooser, by=by, power="hide")
    assert [power["id"] for power in fight.offer("ace")["powers"]] == ["drain", "hide"]


def test_the_gm_can_let_someone_stunned_wait():
    fight = Fight(volta=hero(7, 3, 5), robot=npc(3, 3, 6))
    fight.do("add_effect", target="volta", effect="stunned")
    assert fight.refusal("wait", "volta") == "prevented"
    fight.do("rule_next", combatant="volta", allow=True)
    assert fight.offer("volta")["wait"] == 1
    fight.do("wait", "volta")


def test_a_player_cannot_open_the_map_or_aim_at_a_place_that_is_not_there():
    fight = Fight(volta=hero(7, 3, 5, ray="off_d"), robot=npc(3, 3, 6))
    fight.do("move", "volta", by="player", step=True, to=[900, 0])
    assert fight.view("player")["encounter"]["map"] is None
    assert (
        fight.refusal("area_attack", "volta", by="player", power="ray", tokens=4, centre=[0, 0], diameter=5)
        == "invalid"
    )
