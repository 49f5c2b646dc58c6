"""The two things that the GM tells the table for the show alone: an entrance, and how the fight ended."""

import pytest

from tests.rules.staging import Fight, hero, npc


def test_an_entrance_reaches_the_players_and_changes_nothing():
    fight = Fight(volta=hero(5, 4, 5), boss=npc(4, 3, 6, seen="masked"))
    before = fight.state
    fight.do("show_entrance", combatant="boss", line=" Kneel. ")
    boss = {"id": fight.ids["boss"], "name": "boss"}
    assert fight.told_players == [{"type": "entrance_shown", "subject": boss, "line": "Kneel."}]
    assert (fight.state.combatants, fight.state.encounter) == (before.combatants, before.encounter)


def test_someone_hidden_makes_no_entrance():
    fight = Fight(volta=hero(5, 4, 5), boss=npc(4, 3, 6, seen="hidden"))
    assert "still_hidden" in str(fight.send("show_entrance", combatant="boss", line="Kneel."))


@pytest.mark.parametrize("outcome", ["victory", "defeat"])
def test_the_ending_tells_the_outcome_and_the_objectives(outcome):
    fight = Fight(volta=hero(5, 4, 5), boss=npc(4, 3, 6))
    fight.do("add_objective", name="Bomb", needed=6)
    fight.do("end_encounter", outcome=outcome)
    objectives = [{"name": "Bomb", "progress": 0, "needed": 6}]
    assert {"type": "encounter_ended", "outcome": outcome, "objectives": objectives} in fight.told_players


def test_an_ending_needs_no_outcome():
    fight = Fight(volta=hero(5, 4, 5), boss=npc(4, 3, 6))
    fight.do("end_encounter")
    assert {"type": "encounter_ended"} in fight.told_players
