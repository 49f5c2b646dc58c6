"""What a sheet costs, and everything that is wrong with it."""

from energy_protocol.sheet import Budget, Power, Problem, Sheet, SheetCheck

SKILL_POINTS = {"teenager": 18, "adult": 24, "veteran": 30}
MAX_SKILL = 5


def hero_budget(rank: int) -> int:
    return rank * 15 // 2 + 2


def power_cost(power: Power) -> int:
    """3, plus 2 for each point of reinforcement, less 1 for each of weakening, and never under 1."""
    return max(1, 3 + (2 * power.modifier if power.modifier > 0 else power.modifier))


def hero_points(sheet: Sheet) -> Budget:
    attributes = 2 * sheet.energy + 3 * sheet.recovery + sheet.vigour
    return {"spent": attributes + sum(map(power_cost, sheet.powers)), "budget": hero_budget(sheet.rank)}


def skill_points(sheet: Sheet) -> Budget:
    spent = sum(sheet.skills.values()) + sum(trait.bonus for trait in sheet.traits) + sheet.lifestyle
    return {"spent": spent, "budget": SKILL_POINTS[sheet.maturity]}


def check(sheet: Sheet, highest_rank: int | None = None) -> SheetCheck:
    hero, skill = hero_points(sheet), skill_points(sheet)
    problems: list[Problem] = []
    if highest_rank is not None and sheet.rank > highest_rank:
        problems.append({"code": "rank_above_table", "field": "rank"})
    if hero["spent"] > hero["budget"]:
        problems.append({"code": "over_hero_budget", "field": "rank"})
    if sheet.recovery > sheet.energy:
        problems.append({"code": "recovery_above_energy", "field": "recovery"})
    if skill["spent"] > skill["budget"]:
        problems.append({"code": "over_skill_budget", "field": "skills"})
    for name, rank in sheet.skills.items():
        if rank > MAX_SKILL:
            problems.append({"code": "skill_above_five", "field": f"skills.{name}"})
    return {"sheet": sheet, "hero_points": hero, "skill_points": skill, "problems": problems}
