"""A character sheet."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypeVar

from pydantic import AfterValidator, AliasChoices, Field, StringConstraints
from typing_extensions import TypedDict

from energy_protocol.base import (
    MAX_NAME_LENGTH,
    Amount,
    Count,
    Experience,
    Injury,
    Model,
    Name,
    PlainId,
    Text,
    Visibility,
)
from energy_protocol.base import Rating as Rating
from energy_protocol.face import Face
from energy_protocol.settings import Orders

MAX_BONDS_OF_A_KIND = 40
MAX_STEPS = 20_000
MAX_SESSION = 10**9
MAX_POWER_MODIFIER = 20
MAX_SHEET_PHRASES = 12
MAX_CIVILIAN_LENGTH, MAX_LOOK_LENGTH, MAX_ORIGIN_LENGTH = 200, 1000, 2000
MAX_FAME = MAX_REGARD = 10
STRESS_BOXES, MAX_STRESS = 10, 12
EXPERIENCE_A_POINT = 10
MAX_SKILL = 5  # The GM may save a sheet that goes beyond it, so `Skills` accepts more.

Category: TypeAlias = Literal["off_c", "off_d", "def", "mov", "sup"]
OFFENSIVE_CATEGORIES: tuple[Category, ...] = ("off_c", "off_d")
APPROACHING_CATEGORIES: tuple[Category, ...] = ("off_c",)
"""An attack with such a power is offered with `approach` when its target is out of reach."""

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
Ability: TypeAlias = Literal[
    "vanish", "duplicate", "link", "arrange", "portal", "regenerate", "absorb", "reach", "overpass"
]
"""The first five abilities only add an action to the offers. The others change a rule."""

MOST_WORDS = 12
Natures: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=MOST_WORDS)]


class Immunity(Model):
    price: Rating = 1
    exceptions: Natures = ()


class Power(Model):
    """`effects` are those that its attacks are made for, the usual one first. Only a `gadget` is lost for good."""

    id: PlainId
    name: Name
    category: Category
    modifier: Annotated[int, Field(ge=-MAX_POWER_MODIFIER, le=MAX_POWER_MODIFIER)] = 0
    nature: Name = "physical"
    opposes: Natures = ("physical",)
    interposes: bool = False
    extends: bool = False
    carries: bool = False
    gadget: bool = False
    immunity: Immunity | None = None
    effects: Annotated[tuple[Name, ...], Field(max_length=MOST_WORDS)] = ()
    abilities: Annotated[tuple[Ability, ...], Field(max_length=12)] = ()
    notes: Text = ""


class Trait(Model):
    """A trait is a speciality, or a peculiarity, which can also work against its bearer."""

    id: PlainId
    name: Name
    bonus: Rating
    peculiarity: bool = False


_Item = TypeVar("_Item", Power, Trait)


def _distinct(items: tuple[_Item, ...]) -> tuple[_Item, ...]:
    if len({item.id for item in items}) < len(items):
        raise ValueError("two of them have the same id")
    return items


Powers: TypeAlias = Annotated[tuple[Power, ...], Field(max_length=40), AfterValidator(_distinct)]
Traits: TypeAlias = Annotated[tuple[Trait, ...], Field(max_length=40), AfterValidator(_distinct)]
Skills: TypeAlias = dict[Skill, Annotated[int, Field(ge=0, le=99)]]
Lifestyle: TypeAlias = Annotated[int, Field(ge=0, le=5)]
Phrases: TypeAlias = Annotated[tuple[Name, ...], Field(max_length=MAX_SHEET_PHRASES)]
Stress: TypeAlias = Annotated[int, Field(ge=0, le=MAX_STRESS)]
Fame: TypeAlias = Annotated[int, Field(ge=0, le=MAX_FAME)]
Regard: TypeAlias = Annotated[int, Field(ge=-MAX_REGARD, le=MAX_REGARD)]


class Identity(Model):
    """While it is `secret`, only the character's owner and the GM get `civilian` and `origin`."""

    civilian: Annotated[str, StringConstraints(max_length=MAX_CIVILIAN_LENGTH)] = ""
    look: Annotated[str, StringConstraints(max_length=MAX_LOOK_LENGTH)] = ""
    origin: Annotated[str, StringConstraints(max_length=MAX_ORIGIN_LENGTH)] = ""
    secret: bool = True


class Sheet(Model):
    name: Name
    rank: Rating
    energy: Rating
    recovery: Rating
    vigour: Rating
    powers: Powers = ()
    emblem: PlainId | None = None
    face: Face | None = None
    maturity: Maturity = "adult"
    lifestyle: Lifestyle = 0
    skills: Skills = Field(default_factory=dict)
    traits: Traits = ()
    complications: Phrases = ()
    outlets: Phrases = ()
    identity: Identity | None = None


class SheetChanges(Model):
    """Only the fields given are replaced, so that two people can edit different parts of one sheet.

    A null changes nothing, except that a null `face` removes the face that the command's `base` gives.
    """

    name: Name | None = None
    rank: Rating | None = None
    energy: Rating | None = None
    recovery: Rating | None = None
    vigour: Rating | None = None
    powers: Powers | None = None
    emblem: PlainId | None = None
    face: Face | None = None
    maturity: Maturity | None = None
    lifestyle: Lifestyle | None = None
    skills: Skills | None = None
    traits: Traits | None = None
    complications: Phrases | None = None
    outlets: Phrases | None = None
    identity: Identity | None = None


class Bond(Model):
    name: Name
    score: Regard = 0
    by_gm: bool = False


def _few_of_each_kind(bonds: tuple[Bond, ...]) -> tuple[Bond, ...]:
    """The kinds are counted apart, as in play. A limit on the total could be passed by adding to an imported hero."""
    by_gm = sum(bond.by_gm for bond in bonds)
    if max(by_gm, len(bonds) - by_gm) > MAX_BONDS_OF_A_KIND:
        raise ValueError(f"more than {MAX_BONDS_OF_A_KIND} are the GM's, or the player's")
    return bonds


def _storable(number: int) -> int:
    if not -(2**63) <= number < 2**64:
        raise ValueError("too large a number")
    return number


class Gain(Model):
    """`what` is an attribute, "rank", "power", "trait", a skill, or a kind of experience or of points."""

    what: Name
    name: Name | None = None
    before: Annotated[int, AfterValidator(_storable)] | None = None
    after: Annotated[int, AfterValidator(_storable)]


class Step(Model):
    """This is one step in a hero's growth. In a view, `session` is 0 if the step came with the hero's file."""

    session: Annotated[int, Field(ge=0, le=MAX_SESSION)]
    gains: Annotated[tuple[Gain, ...], Field(max_length=100)]


class Record(Model):
    """A record is what play has changed in a hero.

    Experience is all that was ever earned, and `*_gained` are the points made from it. `points_in_rank` are the
    hero points gained that `starting_rank` already includes, because the GM has set the rank since.
    """

    starting_rank: Rating | None = None
    heroic_xp: Experience = 0
    skill_xp: Experience = 0
    hero_points_gained: Experience = 0
    skill_points_gained: Experience = 0
    points_in_rank: Amount = 0
    stress: Stress = 0
    injury: Injury = "none"
    exhausted: bool = False
    lifestyle: Lifestyle | None = None
    savings: Amount = 0
    debts: Amount = 0
    fame: Fame = 0
    civilian_fame: Fame = 0
    morality: Regard = 0
    notes: Text = ""
    relationships: Annotated[tuple[Bond, ...], AfterValidator(_few_of_each_kind)] = ()
    growth: Annotated[tuple[Step, ...], Field(max_length=MAX_STEPS)] = ()


SHEET_FORMAT = 1


class NpcDetails(Model):
    """This is what the GM has prepared for an NPC, beside its sheet. A hero's file has none."""

    count: Count = 1
    alias: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME_LENGTH)] = ""
    notes: Text = ""
    visibility: Visibility = "masked"


class SheetFile(Sheet):
    """This is a hero's file. A sheet alone is a valid file too. `$portrait` is a WebP image in base64.

    Keys that came after release 0.1.0 start with `$`, because that release skips those and refuses any other.
    """

    format: Annotated[int, Field(ge=1)] = SHEET_FORMAT
    face: Annotated[Face | None, Field(validation_alias=AliasChoices("$face", "face"))] = None
    identity: Annotated[Identity | None, Field(validation_alias=AliasChoices("$identity", "identity"))] = None
    record: Record | None = None
    orders: Annotated[Orders, Field(alias="$orders")] = Orders()
    portrait: Annotated[str | None, Field(alias="$portrait")] = None
    npc: Annotated[NpcDetails | None, Field(alias="$npc")] = None


class Budget(TypedDict):
    spent: int
    budget: int


class Problem(TypedDict):
    code: Literal[
        "over_hero_budget",
        "over_skill_budget",
        "recovery_above_energy",
        "skill_above_five",
        "rank_above_table",
        "rank_above_cap",
        "rank_not_earned",
        "points_without_experience",
    ]
    field: str


class SheetCheck(TypedDict):
    """`rank` is the one that the points spent have earned."""

    sheet: Sheet
    record: NotRequired[Record]
    rank: int
    hero_points: Budget
    skill_points: Budget
    problems: list[Problem]
