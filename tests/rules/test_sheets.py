import json
from typing import get_args

import pytest

from energy_protocol.commands.table import Profile, QuickNpc
from energy_protocol.refusals import Refused
from energy_protocol.sheet import Record, Sheet, Skill
from energy_table.rules.characters import budget
from energy_table.rules.characters.quick import quick_sheet
from tests.rules.staging import Fight, hero
from tests.sheets import sheet


def test_budgets_by_rank():
    assert [budget.hero_budget(rank) for rank in range(1, 12)] == [9, 17, 24, 32, 39, 47, 54, 62, 69, 77, 84]


@pytest.mark.parametrize("profile", get_args(Profile))
@pytest.mark.parametrize("rank", [*range(1, 16), 30])
def test_a_quick_character_costs_exactly_its_budget(rank, profile):
    checked = budget.check(quick_sheet(QuickNpc(type="quick_npc", name="Thug", rank=rank, profile=profile)), Record())
    assert checked["hero_points"]["spent"] == checked["hero_points"]["budget"]
    assert checked["problems"] == []


def test_a_players_sheet_must_be_legal_and_the_gms_need_not():
    fight = Fight()
    greedy = sheet("Greedy", (3, 12, 5))
    refusal = fight.send("create_hero", by="player", sheet=greedy)
    assert [p["code"] for p in refusal["details"]["problems"]] == ["over_hero_budget", "recovery_above_energy"]
    character = fight.do("add_character", sheet=greedy)["character"]
    assert len(fight.view()["characters"][character]["problems"]) == 2


def test_in_a_fight_a_player_changes_only_a_heros_looks():
    fight = Fight(ace=hero(5, 4, 5))
    assert fight.refusal("edit_character", by="player", character="ace", sheet={"vigour": 6}) == "forbidden"
    fight.do("edit_character", by="player", character="ace", sheet={"emblem": "moon"})
    fight.do("edit_character", character="ace", sheet={"vigour": 2, "energy": 9})
    assert fight("ace", "emblem", "vigour", "reserve") == ("moon", 2, 5)


@pytest.mark.parametrize(
    ("stats", "powers", "maturity", "skills", "traits", "skill_points"),
    [
        ((5, 4, 5), "off_c,def,mov,sup", "adult", (2, 3, 2, 2, 2, 2, 3, 3, 2), (2, 1), 24),
        ((6, 4, 4), "off_c +1,def,mov", "teenager", (3, 2, 3, 3, 1, 3), (2, 1), 18),
    ],
)
def test_the_books_two_sample_heroes(stats, powers, maturity, skills, traits, skill_points):
    made = sheet("Sample", stats, {power: power for power in powers.split(",")}, maturity=maturity)
    made["skills"] = dict(zip(get_args(Skill), skills, strict=False))
    made["traits"] = [{"id": f"t{bonus}", "name": "Trait", "bonus": bonus} for bonus in traits]
    checked = budget.check(Sheet.model_validate_json(json.dumps(made)), Record())
    assert checked["hero_points"] == {"spent": 39, "budget": 39}
    assert checked["skill_points"] == {"spent": skill_points, "budget": skill_points}
    assert checked["problems"] == []


def test_a_players_hero_is_of_the_tables_rank_at_most_and_no_skill_passes_five():
    fight = Fight()

    def problems(**more):
        answer = fight.send("create_hero", by="player", sheet=sheet("New", (1, 1, 1), **more))
        return json.dumps(answer) if isinstance(answer, dict) else ""

    assert "rank_above_table" in problems(rank=6)
    assert "skill_above_five" in problems(skills={"art": 6})
    fight.do("change_settings", settings={"hero_rank": 6})
    assert problems(rank=6) == ""


@pytest.mark.parametrize("stats", [(0, 1, 1), (1, 0, 1), (1, 1, 0)])
def test_no_attribute_is_below_one(stats):
    with pytest.raises(Refused, match="greater than or equal to 1"):
        Fight().send("add_character", sheet=sheet("New", stats))


def test_a_power_costs_at_least_one_and_lifestyle_is_paid_in_skill_points():
    def checked(powers=None, **more):
        return budget.check(Sheet.model_validate_json(json.dumps(sheet("New", (1, 1, 1), powers, **more))), Record())

    assert checked({"a": "def -3", "b": "def -5"})["hero_points"]["spent"] == checked()["hero_points"]["spent"] + 2
    assert checked(maturity="veteran", lifestyle=3, skills={"art": 2})["skill_points"] == {"spent": 5, "budget": 30}
