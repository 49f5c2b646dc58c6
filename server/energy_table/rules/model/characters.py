"""Characters, and what they keep from one fight to the next."""

from energy_protocol.base import (
    Attendance,
    CharacterKind,
    ImageId,
    Injury,
    Visibility,
)
from energy_protocol.settings import Orders, Style
from energy_protocol.sheet import Sheet, Step
from energy_table.rules.model.sides import is_hostile
from energy_table.values import Value, replace

NO_ORDERS = Orders()


class Ruling(Value):
    """A ruling records whether a character's defences oppose one power of another character."""

    attacker: str
    power: str | None
    label: str
    opposed: bool


class Character(Value):
    """One NPC character can stand for `count` numbered combatants.

    The fields named in `sheet.Record` mean what they do there. Play never changes `sheet`, so that undo cannot take a
    sheet's edit back with it.
    """

    id: str
    kind: CharacterKind
    sheet: Sheet
    seat: str | None = None
    count: int = 1
    portrait: ImageId | None = None
    orders: Orders = NO_ORDERS
    tactic: Style | None = None
    known_powers: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    stress: int = 0
    savings: int = 0
    injury: Injury = "none"
    exhausted: bool = False
    carried_vigour: tuple[int, ...] = ()
    binned: bool = False
    lent_to: str | None = None
    attendance: Attendance = "present"
    alias: str = ""
    notes: str = ""
    scene_stress: int = 0
    relieved: tuple[str, ...] = ()
    fell: bool = False
    was_incapacitated: bool = False
    starting_rank: int | None = None
    heroic_xp: int = 0
    skill_xp: int = 0
    hero_points_gained: int = 0
    skill_points_gained: int = 0
    points_in_rank: int = 0
    lifestyle: int | None = None
    debts: int = 0
    fame: int = 0
    civilian_fame: int = 0
    morality: int = 0
    sheet_open: bool = False
    fresh: bool = False  # This hero was made at this table, and has had neither a player nor a whisper.
    visibility: Visibility = "masked"  # An NPC enters a fight like this, unless its entrance says otherwise.
    marked_complications: tuple[str, ...] = ()
    computer_may_stress: bool = False

    @property
    def player(self) -> str | None:
        """Returns the id of the seat that plays this character."""
        return self.lent_to or self.seat

    @property
    def public_name(self) -> str:
        return self.alias or self.sheet.name

    def opposes_from(self, side: str) -> bool:
        """An NPC that is lent to a player is not part of the GM's opposition, whatever its side."""
        return self.kind == "npc" and not self.lent_to and is_hostile(side)

    def owned_by(self, seat: str | None) -> "Character":
        """What one owner has allowed the computer does not bind the next."""
        return replace(self, seat=seat, computer_may_stress=False)

    def has_shown(self, power_id: str) -> bool:
        return self.kind == "hero" or self.sheet_open or power_id in self.known_powers


class Relationship(Value):
    id: str
    character: str
    name: str
    score: int
    by_gm: bool


class Growth(Value):
    """`order` numbers the steps of one hero's growth, from 1."""

    id: str
    character: str
    order: int
    step: Step
    imported: bool = False
