"""A character sheet."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from energy_protocol.base import Id, Model, Name, Text

Category: TypeAlias = Literal["off_c", "off_d", "def", "mov", "sup"]
Maturity: TypeAlias = Literal["teenager", "adult", "veteran"]
Skill: TypeAlias = Literal[
    "art",
    "athletics",
    "fast_talk",
    "roguery",
    "medicine",
    "nature",
    "occult",
    "exact_sciences",
    "humanities",
    "technology",
    "vehicles",
    "vigilance",
]
Score: TypeAlias = Annotated[int, Field(ge=1, le=99)]
Natures: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=12)]


class Immunity(Model):
    price: Score = 1
    exceptions: Natures = ()


class Power(Model):
    id: Id
    name: Name
    category: Category
    modifier: Annotated[int, Field(ge=-20, le=20)] = 0
    nature: Name = "physical"
    opposes: Natures = ("physical",)
    interposes: bool = False
    extends: bool = False
    carries: bool = False
    immunity: Immunity | None = None
    notes: Text = ""


class Trait(Model):
    id: Id
    name: Name
    bonus: Score


_Item = TypeVar("_Item", Power, Trait)


def _distinct(items: tuple[_Item, ...]) -> tuple[_Item, ...]:
    if len({item.id for item in items}) < len(items):
        raise ValueError("two of them have the same id")
    return items


Powers: TypeAlias = Annotated[tuple[Power, ...], Field(max_length=40), AfterValidator(_distinct)]
Traits: TypeAlias = Annotated[tuple[Trait, ...], Field(max_length=40), AfterValidator(_distinct)]
Skills: TypeAlias = dict[Skill, Annotated[int, Field(ge=0, le=99)]]
Lifestyle: TypeAlias = Annotated[int, Field(ge=0, le=5)]


class Sheet(Model):
    name: Name
    rank: Score
    energy: Score
    recovery: Score
    vigour: Score
    powers: Powers = ()
    emblem: Id | None = None
    maturity: Maturity = "adult"
    lifestyle: Lifestyle = 0
    skills: Skills = Field(default_factory=dict)
    traits: Traits = ()


class SheetChanges(Model):
    """Only the fields given are replaced, so that two people can edit different parts of one sheet."""

    name: Name | None = None
    rank: Score | None = None
    energy: Score | None = None
    recovery: Score | None = None
    vigour: Score | None = None
    powers: Powers | None = None
    emblem: Id | None = None
    maturity: Maturity | None = None
    lifestyle: Lifestyle | None = None
    skills: Skills | None = None
    traits: Traits | None = None


class Budget(TypedDict):
    spent: int
    budget: int


class Problem(TypedDict):
    code: Literal[
        "over_hero_budget", "over_skill_budget", "recovery_above_energy", "skill_above_five", "rank_above_table"
    ]
    field: str


class SheetCheck(TypedDict):
    sheet: Sheet
    hero_points: Budget
    skill_points: Budget
    problems: list[Problem]
