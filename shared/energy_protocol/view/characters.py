"""What a seat sees of a character, in a fight or out of one."""

from typing import NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import (
    Attendance,
    CharacterKind,
    ImageId,
    Injury,
    Visibility,
)
from energy_protocol.commands.campaign import Relief, Remedy
from energy_protocol.face import Face
from energy_protocol.settings import Orders, Style
from energy_protocol.sheet import Budget, Category, Problem, Sheet


class KnownPower(TypedDict):
    id: str
    name: str
    category: Category
    nature: str


class RulingView(TypedDict):
    against: str
    opposed: bool


class Experience(TypedDict):
    """`left` has not been converted into points yet."""

    earned: int
    left: int
    gained: int
    convertible: bool


class RecordView(TypedDict):
    """`prices` is what a purchase costs in savings, by level. `remedies` are those that would cure something.

    Once a hero has been `played`, its player can only make the sheet grow. `points_in_rank` is as in
    `Record`, and `points_in_new_rank` is what it becomes if the GM changes the rank.

    Only the GM gets the `reliefs` that `relieve_stress` would accept, and whether a challenge `can_be_asked` of it.
    """

    played: bool
    starting_rank: int
    points_in_rank: int
    points_in_new_rank: int
    hero_points: Budget
    skill_points: Budget
    heroic: Experience
    skill: Experience
    scene_stress_left: int
    relieved: list[str]
    remedies: list[Remedy]
    fell: bool
    fit: bool
    lifestyle: int
    debts: int
    prices: list[int]
    fame: int
    civilian_fame: int
    morality: int
    marked_complications: NotRequired[list[str]]
    reliefs: NotRequired[list[Relief]]
    can_be_asked: NotRequired[bool]


class CharacterView(TypedDict):
    """`sheet` is there for heroes, and for the GM. `next_state` is the one that 1 more stress would bring."""

    name: str
    kind: CharacterKind
    emblem: str | None
    face: NotRequired[Face]
    portrait: ImageId | None
    stress: int | None
    states: list[str]
    savings: int | None
    seat: NotRequired[str | None]
    sheet: NotRequired[Sheet]
    problems: NotRequired[list[Problem]]
    known_powers: NotRequired[list[KnownPower]]
    sheet_open: NotRequired[bool]
    orders: NotRequired[Orders]
    tactic: NotRequired[Style]
    computer_may_stress: NotRequired[bool]
    count: NotRequired[int]
    injury: NotRequired[Injury]
    next_state: NotRequired[str]
    carried_vigour: NotRequired[list[int]]
    rulings: NotRequired[list[RulingView]]
    binned: NotRequired[bool]
    record: NotRequired[RecordView]
    attendance: NotRequired[Attendance]
    lent_to: NotRequired[str]
    alias: NotRequired[str]
    visibility: NotRequired[Visibility]
    notes: NotRequired[str]
