"""What the computer makes of terrain, secrets, objectives, bystanders, upkeep and stress."""

import math

import pytest

from energy_table.studies.rehearsal import STYLES
from energy_table.tables.computer import board_for
from energy_table.tactics import trials
from energy_table.tactics.computer import advise
from energy_table.values import replace
from energy_table.views.known import known_fight
from energy_table.views.table import Views
from tests.rules.staging import Fight, hero, npc
from tests.tactics.staging import allow_stress, decisions, does, fight_of, library

FIST, GUN, PLATE = {"fist": "off_c"}, {"gun": "off_d"}, {"plate": "def"}


def reasons(made, name):
    return [each.why["kind"] for who, each in made if who == name]


def fire(fight, half_length):
    shape = {"start": (10, -half_length), "end": (10, half_length)}
    fight.do("add_terrain", name="Fire", kind="harmful", rank=6, shape=shape)


@pytest.mark.parametrize("style", STYLES)
def test_a_brawler_goes_round_a_fire_and_then_strikes(style):
    fight = fight_of(mark=hero(1, 1, 30, at=(20, 0)), brawler=npc(3, 3, 2, at=(0, 0), fist="off_c +2"))
    fire(fight, 8)
    made = decisions(fight, rounds=3, npcs=style)
    assert "goes_round" in reasons(made, "brawler") and does(made, "brawler", type="attack", power="fist")
    assert fight("brawler", "vigour") == 2


@pytest.mark.parametrize("style", STYLES)
def test_a_fire_with_no_way_round_is_put_out_and_never_run_through(style):
    brawlers = {f"brawler{n}": npc(3, 3, 2, at=(0, 2 * n), fist="off_c +2") for n in range(3)}
    fight = fight_of(mark=hero(2, 2, 30, at=(20, 0), **PLATE), **brawlers)
    fire(fight, 200)
    decisions(fight, rounds=4, heroes="cautious", npcs=style)
    assert not fight.state.terrain and [fight(name, "vigour") for name in brawlers] == [2, 2, 2]


@pytest.mark.parametrize("style", STYLES)
def test_it_learns_from_a_masked_foe_that_blocks(style):
    fight = Fight(star=hero(8, 8, 9, **GUN), guard=npc(5, 5, 4, seen="masked", **PLATE))
    decisions(fight, rounds=8, heroes=style, npcs="cautious")
    assert fight("guard", "out")


def test_players_are_shown_only_what_a_masked_foe_has_done_in_the_open():
    fight = Fight(guard=npc(9, 9, 4, seen="masked", **GUN, **PLATE), star=hero(8, 8, 9, **GUN))
    fight.hit("guard", "star", "gun", 2)
    fight.do("end_turn", "guard")
    fight.do("attack", "star", target="guard", power="gun", tokens=3)
    fight.do("defend", "guard", tokens=7)
    fight.next_round()
    shown = fight.view("player")["encounter"]["combatants"][fight.ids["guard"]]["shown"]
    assert shown == {"most_attacked": 2, "most_blocked": 3, "attacked": 0, "blocked": 0}


def test_a_side_wears_a_defence_down_before_its_big_blow():
    small = {name: hero(6, 6, 9, **GUN) for name in ("first", "second")}
    fight = fight_of(tank=npc(7, 7, 2, **PLATE), **small, big=hero(5, 5, 9, gun="off_d +2"))
    made = decisions(fight, npcs="cautious")
    (wearing, *_) = (each for who, each in made if who == "first")
    assert wearing.why == {"kind": "wears", "who": fight.ids["tank"], "ally": fight.ids["second"]}
    assert fight("tank", "out")


def test_it_plays_the_mind_that_it_holds_and_sustains_its_hold():
    cast = {"brute": npc(8, 8, 30, fist="off_c", **PLATE), "boss": npc(2, 2, 3, **GUN)}
    fight = fight_of(star=hero(12, 12, 3, **library("Puppet strings")), **cast)
    fight.hit("star", "brute", "Puppet strings", 1, effect="controlled")
    fight.wait(5)
    made = decisions(fight, rounds=2)
    assert "sustains" in reasons(made, "star") and not does(made, "brute", type="attack")


def test_it_regenerates_in_upkeep_what_it_can_spare():
    fight = fight_of(star=hero(8, 8, 9, **library("Regeneration")), foe=npc(1, 1, 30, plate="def +4"))
    fight.do("adjust", combatant="star", vigour=1, reserve=0)
    assert does(decisions(fight), "star", type="sustain") and fight("star", "vigour") > 1


def test_the_opposition_goes_for_whoever_is_at_the_objective():
    heroes = {"idler": hero(4, 4, 9, at=(0, 30), **GUN), "defuser": hero(4, 4, 9, at=(0, -30), **GUN)}
    fight = fight_of(villain=npc(7, 7, 20, at=(0, 10), **GUN), **heroes)
    fight.do("add_objective", name="Bomb", needed=4, at=(0, -31), deadline_round=1)
    made = decisions(fight, npcs="searching")
    assert does(made, "villain", type="attack", target=fight.ids["defuser"])
    assert next(iter(fight.state.objectives.values())).missed


def with_a_child(fight, at):
    fight.ids["child"] = fight.do("add_extras", name="Child", kind="bystander", vigour=3)["combatants"][0]
    fight.do("adjust", combatant="child", at=at)
    return fight


@pytest.mark.parametrize(("style", "is_hurt"), [("aggressive", True), ("cautious", False), ("guardian", False)])
def test_only_some_styles_threaten_bystanders(style, is_hurt):
    fight = fight_of(star=hero(9, 9, 9, at=(0, 0), **PLATE), thug=npc(4, 4, 9, at=(30, 0), **GUN, plate="def +5"))
    decisions(with_a_child(fight, (30, 20)), npcs=style)
    assert (fight("child", "vigour") < 3) == is_hurt


def test_a_bystander_whom_the_players_cannot_see_is_left_alone():
    fight = fight_of(star=hero(9, 9, 9, at=(0, 0), **PLATE), thug=npc(4, 4, 9, at=(30, 0), **GUN, plate="def +5"))
    with_a_child(fight, (30, 20)).do("reveal", combatants=["child"], visibility="hidden")
    decisions(fight)
    assert fight("child", "vigour") == 3


def test_a_hero_carries_a_bystander_out_of_a_repeating_blast():
    fight = with_a_child(
        fight_of(star=hero(6, 6, 9, at=(8, 0), **PLATE), thug=npc(1, 1, 30, at=(60, 0), **PLATE)), (4, 0)
    )
    area = {"centre": (0, 0), "diameter": 10}
    fight.do("scenery_attack", name="Sparks", strength=1, area=area, each_round=True)
    assert "rescues" in reasons(decisions(fight), "star")
    assert fight("child", "at")[0] > 5


def wire(fight):
    fight.do("scenery_attack", name="Wire", strength=2, area={"centre": (0, 0), "diameter": 14}, each_round=True)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("star_at", [(8, 0), (-36, 0)])
def test_it_keeps_a_token_to_leave_a_repeating_blast_and_leaves_it(style, star_at):
    brute = npc(5, 3, 12, at=(1, 1), **FIST, **PLATE)
    fight = fight_of({"brute": 2}, star=hero(6, 5, 30, at=star_at, **GUN, **PLATE), brute=brute)
    wire(fight)
    decisions(fight, heroes="cautious", npcs=style)
    assert math.hypot(*fight("brute", "at")) > 7


def test_on_its_way_to_an_objective_it_does_not_stop_in_a_repeating_blast():
    fight = fight_of(star=hero(6, 4, 9, at=(-19, 0)), foe=npc(1, 1, 30, at=(90, 0)))
    fight.do("add_objective", name="Valve", needed=2, at=(20, 0), deadline_round=3)
    wire(fight)
    first = next(each.command for _, each in decisions(fight) if each.why["kind"] == "heads_for")
    assert math.hypot(*first.to) > 7


@pytest.mark.parametrize("style", ["searching", "aggressive"])
@pytest.mark.parametrize("is_allowed", [False, True])
def test_it_takes_stress_to_stay_up_only_if_it_may(style, is_allowed):
    fight = fight_of(sniper=npc(7, 7, 9, **GUN), star=hero(6, 6, 2, gun="off_d +3"))
    if is_allowed:
        allow_stress(fight, "star")
    fight.do("attack", "sniper", target="star", power="gun", tokens=7)
    assert does(decisions(fight, heroes=style), "star", determination=True) == is_allowed


def test_a_fallen_hero_is_healed_and_gets_up_if_it_may():
    fallen, healer = hero(6, 6, 6, **GUN), hero(6, 6, 9, **library("Healing touch"))
    fight = fight_of(healer=healer, fallen=fallen, foe=npc(2, 2, 20, **GUN, **PLATE))
    fight.do("adjust", combatant="fallen", vigour=0)
    allow_stress(fight, "fallen")
    assert does(decisions(fight), "fallen", type="second_wind")


def test_it_dismisses_a_duplicate_that_has_nothing_left():
    fight = fight_of(star=hero(6, 6, 8, **library("Firing line"), **PLATE), foe=npc(4, 4, 9, **GUN, **PLATE))
    fight.duplicate("star", "Firing line", 2, "copy")
    fight.wait(5)
    fight.do("adjust", combatant="copy", reserve=0)
    assert does(decisions(fight), "star", type="dismiss", actor=fight.ids["copy"])


def test_at_the_last_call_it_lets_a_waiting_foe_go_first_and_still_plays():
    fight = fight_of(star=hero(7, 7, 8, **GUN, **PLATE), foe=npc(6, 6, 9, **GUN))
    fight.do("wait", "star")
    fight.do("wait", "foe")
    made = decisions(fight, npcs="searching")
    assert [who for who, each in made if each.command.type == "interrupt"] == ["foe", "star"]


def test_the_aggressive_strike_with_all_they_have_even_in_vain():
    fight = fight_of(brute=npc(4, 3, 9, **FIST), star=hero(3, 3, 9, **GUN, plate="def +3"))
    assert does(decisions(fight), "brute", type="attack", tokens=4)


@pytest.mark.parametrize(
    ("stress", "skill", "pushes"), [(0, 3, [False]), (0, 1, [True]), (10, 3, [True]), (10, 1, []), (11, 3, [])]
)
def test_it_counts_stress_in_a_challenge_and_never_breaks_a_hero_for_one(stress, skill, pushes):
    star = hero(6, 4, 9) | {"sheet": {"skills": {"technology": skill}}}
    fight = fight_of(star=star, foe=npc(1, 1, 30))
    fight.do("adjust_character", character="star", stress=stress)
    allow_stress(fight, "star")
    fight.do("add_objective", name="Lock", needed=2, deadline_round=3, challenge={"difficulty": 3})
    tries = [each.command for _, each in decisions(fight) if each.command.type == "try_objective"]
    assert [each.push for each in tries] == pushes
    assert [each.unlocked for each in fight.state.objectives.values()] == [bool(pushes)]


def first_move_by(wall):
    """The fog begins 5 metres to one side of the line between the two fighters."""
    fight = fight_of(star=hero(5, 3, 9, at=(0, 0), **FIST), foe=npc(1, 1, 30, at=(20, 0)))
    fight.do("add_terrain", name="Wall", kind="solid", rank=9, shape=wall)
    fight.do("paint_fog", covers=True, shape={"corners": [[-40, 5], [60, 60]]})
    board = board_for(fight.state, Views(fight.state), fight.ids["star"])
    return advise(board, fight.ids["star"], "searching").command


def test_it_goes_round_a_wall_in_the_same_way_wherever_the_wall_ends_under_fog():
    walls = ({"start": (10, -30), "end": (10, end)} for end in (6, 12))
    short, long = map(first_move_by, walls)
    assert short == long and short.type == "move"


def test_a_trial_pushes_a_foe_in_the_same_way_whatever_is_under_fog():
    def after_a_push(wall_end):
        fight = fight_of(star=hero(9, 3, 9, at=(0, 0), **GUN), foe=npc(1, 1, 30, at=(5, 0)))
        fight.do("add_terrain", name="Fire", kind="harmful", rank=9, shape={"start": (10, -9), "end": (10, wall_end)})
        fight.do("paint_fog", covers=True, shape={"corners": [[-40, 2], [60, 60]]})
        known = known_fight(fight.state, "player", fight.view("player")["encounter"]).state
        push = fight.command("attack", "star", target="foe", power="gun", tokens=6, effect="push", to=(12, 8))
        foe = trials.tried(replace(known, encounter=fight.state.fight), push).state.combatants[fight.ids["foe"]]
        return foe.at, foe.vigour

    assert after_a_push(3) == after_a_push(20)


def test_it_goes_on_to_an_objective_after_the_last_foe_and_pauses_once_nothing_is_left():
    fight = Fight(star=hero(6, 4, 9), foe=npc(4, 4, 1))
    bomb = fight.do("add_objective", name="Bomb", needed=8, deadline_round=3)["objective"]
    fight.do("adjust", combatant="foe", vigour=0)
    fight.do("set_tactic", characters=["star"], tactic="searching")
    for _ in range(10):
        fight.wait(30)
    assert fight.state.objectives[bomb].is_met and fight.state.table.computer_paused
