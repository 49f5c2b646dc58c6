"""What a sheet costs, and everything that is wrong with it."""

from typing import TypeAlias

from energy_protocol.base import MAX_RATING
from energy_protocol.sheet import EXPERIENCE_A_POINT, MAX_SKILL, Budget, Power, Problem, Record, Sheet, SheetCheck
from energy_table.rules.model.characters import Character

Past: TypeAlias = Character | Record
"""A past holds a hero's starting rank, and the points that experience has added."""

SKILL_POINTS = {"teenager": 18, "adult": 24, "veteran": 30}
MOST_SKILL_POINTS_GAINED = 24


def hero_budget(rank: int) -> int:
    return rank * 15 // 2 + 2


def power_cost(power: Power) -> int:
    """A power costs 3, plus 2 for each point of reinforcement, less 1 for each of weakening, and at least 1."""
    return max(1, 3 + (2 * power.modifier if power.modifier > 0 else power.modifier))


def hero_points(sheet: Sheet, past: Past) -> Budget:
    attributes = 2 * sheet.energy + 3 * sheet.recovery + sheet.vigour
    budget = hero_budget(past.starting_rank or sheet.rank) + max(0, past.hero_points_gained - past.points_in_rank)
    return {"spent": attributes + sum(map(power_cost, sheet.powers)), "budget": budget}


def points_in_new_rank(hero: Character) -> int:
    """A rank that the GM sets takes the place of the ranks earned, so the points that earned them count no more."""
    earned = hero_budget(hero.sheet.rank) - hero_budget(hero.starting_rank or hero.sheet.rank)
    return min(hero.hero_points_gained, hero.points_in_rank + max(0, earned))


def skill_points(sheet: Sheet, past: Past) -> Budget:
    spent = sum(sheet.skills.values()) + sum(trait.bonus for trait in sheet.traits) + sheet.lifestyle
    return {"spent": spent, "budget": SKILL_POINTS[sheet.maturity] + past.skill_points_gained}


def earned_rank(sheet: Sheet, past: Past) -> int:
    """Rank follows the hero points spent, within the budget, and never falls below the starting rank."""
    points, rank = hero_points(sheet, past), past.starting_rank or sheet.rank
    while rank < MAX_RATING and hero_budget(rank + 1) <= min(points["spent"], points["budget"]):
        rank += 1
    return rank


def unspent_experience(earned: int, points_gained: int) -> int:
    return max(0, earned - EXPERIENCE_A_POINT * points_gained)


def unearned(sheet: Sheet, past: Record) -> list[Problem]:
    """Returns what a record claims beyond what its own experience could have bought."""
    most_skill = min(MOST_SKILL_POINTS_GAINED, past.skill_xp // EXPERIENCE_A_POINT)
    problems: list[Problem] = []
    if past.hero_points_gained > past.heroic_xp // EXPERIENCE_A_POINT:
        problems.append({"code": "points_without_experience", "field": "record.hero_points_gained"})
    if past.skill_points_gained > most_skill:
        problems.append({"code": "points_without_experience", "field": "record.skill_points_gained"})
    if sheet.rank != earned_rank(sheet, past):
        problems.append({"code": "rank_not_earned", "field": "rank"})
    return problems


def check(sheet: Sheet, past: Past) -> SheetCheck:
    hero, skill = hero_points(sheet, past), skill_points(sheet, past)
    problems: list[Problem] = []
    if hero["spent"] > hero["budget"]:
        problems.append({"code": "over_hero_budget", "field": "rank"})
    if sheet.recovery > sheet.energy:
        problems.append({"code": "recovery_above_energy", "field": "recovery"})
    if skill["spent"] > skill["budget"]:
        problems.append({"code": "over_skill_budget", "field": "skills"})
    for name, rank in sheet.skills.items():
        if rank > MAX_SKILL:
            problems.append({"code": "skill_above_five", "field": f"skills.{name}"})
    return {
        "sheet": sheet,
        "rank": earned_rank(sheet, past),
        "hero_points": hero,
        "skill_points": skill,
        "problems": problems,
    }
