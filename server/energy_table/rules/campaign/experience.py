"""Heroic and skill experience. Ten of either make a point, which buys as much as a point does at creation."""

from typing import Literal, TypeAlias

from energy_protocol.commands.campaign import ConvertExperience, MarkComplication, Reckoning
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import EXPERIENCE_A_POINT, Gain
from energy_table.rules.characters import budget, record
from energy_table.rules.characters.budget import MOST_SKILL_POINTS_GAINED
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import find_hero
from energy_table.rules.table import permissions
from energy_table.values import replace

ExperienceKind: TypeAlias = Literal["heroic", "skill"]


def earned(line: Reckoning) -> tuple[int, int]:
    """Returns the heroic and the skill experience. Each is 1 for each of three criteria, plus 1 for a bonus."""
    heroic = line.survived + line.milestone + line.high_risk + line.contribution
    return heroic, line.survived + line.used_skills + line.learned + line.complication


def mark_complication(game: Game, command: MarkComplication) -> None:
    """A mark outlasts the rewording of its complication, until the GM takes it off or marks another."""
    hero, text = find_hero(game.state, command.character), command.complication
    if command.marked and text not in hero.sheet.complications:
        raise Refused(Reason.NO_SUCH, what="complication")
    if command.marked == (text in hero.marked_complications):
        raise Refused(Reason.ALREADY_DONE)
    marks: tuple[str, ...]
    if command.marked:
        marks = (*(each for each in hero.marked_complications if each in hero.sheet.complications), text)
    else:
        marks = tuple(each for each in hero.marked_complications if each != text)
    game.put(replace(hero, marked_complications=marks))
    game.tell({"type": "complication_marked", "name": hero.sheet.name, "complication": text, "marked": command.marked})


def of(hero: Character, kind: ExperienceKind) -> tuple[int, int]:
    """Returns the experience ever earned, and the points made from it."""
    return (hero.heroic_xp, hero.hero_points_gained) if kind == "heroic" else (hero.skill_xp, hero.skill_points_gained)


def left(hero: Character, kind: ExperienceKind) -> int:
    return budget.unspent_experience(*of(hero, kind))


def objection(hero: Character, kind: ExperienceKind) -> Refused | None:
    if kind == "skill" and hero.skill_points_gained >= MOST_SKILL_POINTS_GAINED:
        return Refused(Reason.SKILL_POINT_CAP, limit=MOST_SKILL_POINTS_GAINED)
    if left(hero, kind) < EXPERIENCE_A_POINT:
        return Refused(Reason.NOT_ENOUGH_EXPERIENCE, price=EXPERIENCE_A_POINT)
    return None


def convert(game: Game, command: ConvertExperience) -> None:
    hero = game.state.characters[command.character]
    permissions.require_owner(game.seat, hero)
    if refusal := objection(hero, command.kind):
        raise refusal
    _, points = of(hero, command.kind)
    if command.kind == "heroic":
        hero, what = replace(hero, hero_points_gained=points + 1), "hero_points_gained"
    else:
        hero, what = replace(hero, skill_points_gained=points + 1), "skill_points_gained"
    record.change(game, hero, "conversion")
    record.note_growth(game, hero.id, [Gain(what=what, before=points, after=points + 1)])
