import json
from typing import get_args

import pytest

from energy_protocol.commands.table import Profile, QuickNpc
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
