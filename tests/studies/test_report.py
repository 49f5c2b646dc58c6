"""How a rehearsed fight ends, what decided it, and who had something to do."""

import pytest

from energy_protocol.commands.actions import Move
from energy_table.studies import rehearsal, verdicts
from energy_table.values import replace
from tests.rules.staging import Fight, hero, npc


def played(fight, styles=("aggressive", "aggressive")):
    return rehearsal.played(rehearsal.staged(fight.state), *styles)


def test_sides_that_cannot_hurt_each_other_are_in_a_stalemate_once_they_have_grown_bold():
    fight = Fight(a=hero(1, 1, 5, skin="def +2"), b=npc(1, 1, 5, skin="def +2"))
    result, _ = played(fight, ("cautious", "cautious"))
    assert (result["winner"], result["ending"], result["causes"]) == ("none", "stalemate", [])
    assert 5 < result["rounds"] < 10
    assert verdicts.of([result])["level"] == "unclear"


def test_pacing_to_and_fro_is_no_progress():
    fight = Fight(a=hero(1, 1, 5, at=(0, 0)), b=npc(1, 1, 5, at=(50, 0)))
    usual = rehearsal.by_side("cautious", "cautious")

    def pacing(board, actor):
        x, y = board.fight["combatants"][actor]["at"]
        step = Move(type="move", actor=actor, to=(x, 3 - y))
        return step if board.allows(step) else usual(board, actor)

    steps = list(rehearsal.play_out(rehearsal.staged(fight.state), pacing))
    assert sum(event["type"] == "moved" for step in steps for event in step.events) > 5
    assert steps[-1].is_stuck


@pytest.mark.parametrize("limit", ["MAX_ROUNDS", "MAX_STEPS"])
def test_a_fight_that_is_still_going_at_a_limit_is_cut_off(monkeypatch, limit):
    monkeypatch.setattr(rehearsal, limit, 9)
    result, _ = played(Fight(a=hero(3, 3, 90, fist="off_c"), b=npc(3, 3, 90, fist="off_c")))
    assert (result["winner"], result["ending"]) == ("none", "cut_off")


def test_a_won_fight_does_not_go_on_for_an_objective_that_nobody_can_do():
    fight = Fight(a=hero(6, 6, 5, fist="off_c"), b=npc(1, 1, 1))
    fight.do("add_objective", name="Vault", needed=3, challenge={"difficulty": 9})
    result, account = played(fight)
    assert (result["winner"], result["ending"], result["rounds"], len(result["vigour"])) == ("heroes", "decided", 1, 2)
    assert account.state.fight.round <= 4
    assert result["margin"] == {"heroes": 100, "npcs": 0, "heroes_down": 0}
    assert result["causes"] == [{"kind": "most_damage", "name": "a"}]


def test_a_fight_that_an_ally_wins_over_the_fallen_hero_is_not_easy():
    fight = Fight(a=hero(1, 1, 1), titan=npc(8, 8, 30, fist="off_c"), b=npc(1, 1, 1))
    fight.do("adjust", combatant="a", vigour=0)
    ally = replace(fight.state.combatants[fight.ids["titan"]], side="heroes")
    fight.state = replace(fight.state, combatants=fight.state.combatants | {ally.id: ally})
    result, _ = played(fight)
    assert (result["winner"], result["margin"]) == ("heroes", {"heroes": 0, "npcs": 0, "heroes_down": 1})
    assert verdicts.of([result])["level"] == "deadly"


def test_a_deadline_the_scenery_a_wave_and_an_early_fall_are_each_named():
    def first_cause(verb=None, /, **fields):
        fight = Fight(a=hero(1, 1, 4), b=npc(1, 1, 40))
        wave = [{"character": fight.do("quick_npc", name="Late", rank=6, profile="brawler")["character"]}]
        fight.do(verb, **fields | ({"wave": wave} if fields.get("round") == 2 else {}))
        return tuple(played(fight)[0]["causes"][0].values())

    bomb = {"name": "Bomb", "needed": 30, "deadline_round": 2, "consequence": {"defeat": True}}
    assert first_cause("add_objective", **bomb) == ("deadline", "Bomb")
    assert first_cause("add_cue", round=3, attack={"name": "Rock", "strength": 9, "crowd": "heroes"}) == ("scenery", "")
    assert first_cause("add_cue", round=2) == ("wave", "Late")
    fight = Fight(frail=hero(1, 1, 1), stout=hero(1, 1, 20), b=npc(6, 6, 30, fist="off_c"))
    assert played(fight, ("aggressive", "focused"))[0]["causes"][0] == {"kind": "early_fall", "name": "frail"}


def test_a_hero_who_only_works_has_something_to_do_and_one_who_does_nothing_has_not():
    heroes = {"fist": hero(6, 6, 9, at=(0, 0), fist="off_c"), "hands": hero(6, 6, 9, at=(200, 0), tools="sup")}
    fight = Fight(**heroes, far=hero(1, 1, 9, at=(0, 300)), b=npc(2, 2, 12, at=(1, 0), fist="off_c"))
    fight.do("add_objective", name="Valve", needed=10, at=(200, 0), deadline_round=3)
    roles = {each["name"]: each for each in verdicts.roles([played(fight)[1]])}
    assert {name: each["idle"] for name, each in roles.items()} == {"fist": False, "hands": False, "far": True}
    assert (roles["fist"]["did"][0], roles["hands"]["did"][0]) == ("attacks", "work")
