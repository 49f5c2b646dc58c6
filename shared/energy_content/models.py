"""The shape of each content file, once it is in one language. The page's `content/` folder mirrors these types."""

from typing import Annotated

from pydantic import Field, JsonValue
from pydantic_core import to_json

from energy_protocol.base import Count, Id, Model, Name, PawnSize, Point, TerrainKind, Text, Visibility
from energy_protocol.commands.plans import Plan
from energy_protocol.commands.table import Profile
from energy_protocol.face import Face
from energy_protocol.settings import Orders, Settings, Style
from energy_protocol.sheet import Ability, Category, Power, Rating, Sheet


class Hero(Model):
    blurb: Text
    sheet: Sheet


class Variant(Model):
    """`defaults` holds a power's fields except its id and name, which it gets when a player picks it.

    `terrain` is the kind that the page proposes when this power creates terrain.
    """

    name: Name
    synonyms: Text = ""
    text: Text
    terrain: TerrainKind | None = None
    defaults: dict[str, JsonValue]

    def power(self, id_: str) -> Power:
        return Power.model_validate_json(to_json({"id": id_, "name": self.name, **self.defaults}))


class Archetype(Model):
    """`synonyms` mixes both languages, because it is only searched and never shown."""

    name: Name
    synonyms: Text
    text: Text
    variants: Annotated[tuple[Variant, ...], Field(min_length=1)]


class PowerName(Model):
    id: Id
    name: Name


class QuickNpcs(Model):
    """The server builds a quick NPC's sheet, so this only gives its looks and the names of its powers."""

    emblems: dict[Profile, Id]
    faces: dict[Profile, Annotated[tuple[Face, ...], Field(min_length=1)]]
    powers: tuple[PowerName, ...]


class Placement(Model):
    """This is a plan's `Part` without the character, who has no id until the table makes one."""

    count: Count = 1
    at: Point | None = None
    visibility: Visibility = "masked"
    round: Rating = 1
    size: PawnSize = "normal"


class Quick(Model):
    name: Name
    rank: Rating
    profile: Profile
    face: Face
    count: Count


class QuickFoe(Model):
    quick: Quick
    placements: tuple[Placement, ...]


class SheetFoe(Model):
    sheet: Sheet
    placements: tuple[Placement, ...]


class Encounter(Model):
    """The plan's own cast is empty, and is filled in once these foes are in the table's roster."""

    plan: Plan
    cast: dict[Id, SheetFoe | QuickFoe]


class Demo(Model):
    """`encounter` and the keys of `heroes` refer to the other files, and the keys of `orders` to the cast."""

    encounter: Id
    heroes: dict[Id, Point]
    orders: dict[Id, Orders]


class Learner(Model):
    name: Name


class Lesson(Model):
    """The computer plays the whole cast with `tactic`."""

    learner: Learner
    hero: Sheet
    cast: dict[Id, SheetFoe]
    settings: Settings
    tactic: Style


class Content(Model):
    """Each field is read from the file of the same name."""

    heroes: dict[Id, Hero]
    archetypes: tuple[Archetype, ...]
    abilities: dict[Category, tuple[Ability, ...]]
    quick_npcs: QuickNpcs
    encounters: dict[Id, Encounter]
    demo: Demo
    lesson: Lesson
