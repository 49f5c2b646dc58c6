"""The whole state of a table. It is immutable, and a command replaces only the entities that it changes.

The fields are the stored format: renaming or reshaping one needs an upgrade in `storage.formats`.
Nothing may depend on the order of a dict, which undo does not restore; entities that need an order carry one.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, TypeAlias, TypeVar

from msgspec import field

from energy_protocol.base import (
    Attendance,
    CharacterKind,
    ImageId,
    Injury,
    Name,
    Point,
    Role,
    Shape,
    Visibility,
)
from energy_protocol.commands.drawing import Points
from energy_protocol.commands.plans import Plan
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Orders, Settings, Style, WhenToAsk
from energy_protocol.sheet import Sheet, Skill, Step
from energy_protocol.working import Score
from energy_table.rules.model import effect_index, sight
from energy_table.rules.model.exploration import Exploration, Pawn
from energy_table.rules.model.fog import Cover, Fog, cover_of
from energy_table.rules.model.handouts import KeptHandout
from energy_table.rules.model.memory import Fight, GameSession
from energy_table.rules.model.notebook import Page
from energy_table.rules.model.pieces import Asking, Call, Combatant, Effect, Encounter, Objective, Opposition, Terrain
from energy_table.rules.model.stack import Action, Frame, PendingAttack
from energy_table.rules.model.story import KeptPerson, KeptScenario, OutlineItem, Stage
from energy_table.values import Value, replace

NO_ORDERS = Orders()
_ARRIVAL = attrgetter("arrival")


class Table(Value):
    name: Name
    settings: Settings
    background: ImageId | None = None
    background_metres: float = 80
    locked: bool = False
    address: str = ""
    invite_salt: str = ""
    computer_paused: bool = False


class Seat(Value):
    id: str
    name: str
    role: Role
    ask: WhenToAsk = "allies"
    always_wait: bool = False
    claims: tuple[str, ...] = ()  # These are the heroes that it has asked the GM for.

    @property
    def is_screen(self) -> bool:
        return self.role == "spectator" and not self.name

    @property
    def runs_the_game(self) -> bool:
        return self.role in ("gm", "co_gm")


class Key(Value):
    """A key is the hash of a token, and says what the token opens.

    A `return` key becomes a seat's once the GM confirms its code. A `phrase` key is the hash of a seat's phrase.

    One that has been withdrawn opens `nothing`, and is kept so that its holder can be told so.
    """

    id: str
    opens: Literal["seat", "invite", "return", "phrase", "nothing"]
    seat: str
    code: str | None = None
    confirmed_by: str | None = None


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
        return self.kind == "npc" and not self.lent_to and side not in ("heroes", "neutral")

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


class Proposal(Value):
    """A proposal is an answer that waits for the GM, because it uses none of the skills that the challenge names."""

    id: str
    score: Score
    push: bool


class Contender(Value):
    """In an opposed challenge `score` and `push` stay secret until both have answered."""

    character: str
    score: Score | None = None
    push: bool = False
    proposal: Proposal | None = None
    declined: bool = False


class Challenge(Value):
    id: str
    name: str | None
    difficulty: int | None
    hidden: bool
    objective: str | None
    contenders: tuple[Contender, ...]
    skills: tuple[Skill, ...] = ()
    item: str | None = None
    unlocks: bool = False  # Success opens its objective to work, and does not settle it.


class Prepared(Value):
    id: str
    content: Plan


class Stroke(Value):
    id: str
    points: Points
    seat: str | None = None
    by_gm: bool = False  # Its seat may have become a player's since.


class Calendar(Value):
    scenario: int = 1
    session: int = 1
    scene: int = 1
    recalled: int | None = None  # This game session's "Previously" is being shown.


Entity: TypeAlias = (
    Seat
    | Key
    | Character
    | Combatant
    | Effect
    | Terrain
    | Objective
    | Page
    | Relationship
    | Growth
    | KeptHandout
    | GameSession
    | Fight
    | Challenge
    | KeptScenario
    | OutlineItem
    | KeptPerson
    | Prepared
    | Stroke
    | Pawn
    | Call
)
_Entity = TypeVar("_Entity")


class State(Value):
    table: Table
    seats: dict[str, Seat] = field(default_factory=dict)
    keys: dict[str, Key] = field(default_factory=dict)
    characters: dict[str, Character] = field(default_factory=dict)
    encounter: Encounter | None = None
    combatants: dict[str, Combatant] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    terrain: dict[str, Terrain] = field(default_factory=dict)
    objectives: dict[str, Objective] = field(default_factory=dict)
    asking: Asking = Asking()
    calendar: Calendar = Calendar()
    challenges: dict[str, Challenge] = field(default_factory=dict)
    notebook: dict[str, Page] = field(default_factory=dict)
    relationships: dict[str, Relationship] = field(default_factory=dict)
    growth: dict[str, Growth] = field(default_factory=dict)
    scenarios: dict[str, KeptScenario] = field(default_factory=dict)
    outline: dict[str, OutlineItem] = field(default_factory=dict)
    people: dict[str, KeptPerson] = field(default_factory=dict)
    stage: Stage = Stage()
    sessions: dict[str, GameSession] = field(default_factory=dict)
    fights: dict[str, Fight] = field(default_factory=dict)
    plans: dict[str, Prepared] = field(default_factory=dict)
    handouts: dict[str, KeptHandout] = field(default_factory=dict)
    strokes: dict[str, Stroke] = field(default_factory=dict)
    exploration: Exploration | None = None
    pawns: dict[str, Pawn] = field(default_factory=dict)
    fog: Fog | None = None
    calls: dict[str, Call] = field(default_factory=dict)

    @property
    def fight(self) -> Encounter:
        if self.encounter is None:
            raise Refused(Reason.NO_FIGHT)
        return self.encounter

    @property
    def top(self) -> Frame | None:
        return self.encounter.stack[-1] if self.encounter and self.encounter.stack else None

    @property
    def is_exploring(self) -> bool:
        return self.encounter is None and self.exploration is not None and self.exploration.open

    @property
    def has_ground(self) -> bool:
        return self.encounter is not None or self.is_exploring

    @property
    def cover(self) -> Cover | None:
        return cover_of(self.fog, self.table.background_metres) if self.fog else None

    def fog_hides(self, point: Point | None) -> bool:
        return point is not None and (cover := self.cover) is not None and cover.hides(point)

    def fog_hides_all_of(self, shape: Shape) -> bool:
        return not sight.parts_of(self.cover, shape)

    @property
    def terrain_in_play(self) -> dict[str, Terrain]:
        return {id_: each for id_, each in self.terrain.items() if not each.fogged} if self.fog else self.terrain

    def character_of(self, combatant: Combatant) -> Character:
        return self.characters[combatant.character]

    def name_of(self, combatant: Combatant) -> str:
        return combatant.called(self.characters[combatant.character].public_name)

    def player_of(self, combatant: Combatant) -> str | None:
        """Returns the seat that plays a combatant, or None if the GM does. The GM always plays a hidden one."""
        return None if combatant.visibility == "hidden" else self.characters[combatant.character].player

    def is_hero(self, combatant: Combatant) -> bool:
        return self.characters[combatant.character].kind == "hero"

    def is_fighting(self, character: Character) -> bool:
        return any(combatant.character == character.id for combatant in self.combatants.values())

    def is_extra(self, combatant: Combatant) -> bool:
        """Bystanders and objects take no turn and are never asked anything."""
        return self.characters[combatant.character].kind in ("bystander", "object")

    def takes_turns(self, combatant: Combatant) -> bool:
        return combatant.copy is None and not self.is_extra(combatant)

    def is_noticed(self, action: Action) -> bool:
        """The players know of an action if they see its actor, or if it is an attack on someone whom they see."""
        if isinstance(action.deed, PendingAttack) and action.deed.scenery == "open":
            return True
        struck = action.deed.targets if isinstance(action.deed, PendingAttack) else ()
        return any(self.combatants[id_].visibility != "hidden" for id_ in (action.actor, *struck) if id_)

    def opposition_of(self, combatant: Combatant) -> Opposition | None:
        opposition, character = self.fight.opposition, self.characters[combatant.character]
        is_in = opposition and character.opposes_from(combatant.side) and character.id not in opposition.apart
        return opposition if is_in else None

    def tactic_of(self, combatant: Combatant) -> Style | None:
        """Returns the style in which the computer plays a combatant, or None if a person does."""
        return (self.opposition_of(combatant) or self.characters[combatant.character]).tactic

    def has_computer(self) -> bool:
        """Foes who are still to come count too, since they would start playing as they arrive."""
        opposition = self.encounter.opposition if self.encounter else None
        # An import asks this before it has checked that every combatant has a character and a fight.
        sound = (each for each in self.combatants.values() if self.encounter and each.character in self.characters)
        return bool(opposition and opposition.tactic) or any(map(self.tactic_of, sound))

    def images(self) -> set[str]:
        """Returns the images that anything in the table uses."""
        return set(marked(Mark.IMAGE, self))

    def effects_on(self, combatant_id: str) -> Sequence[Effect]:
        return effect_index.of(self.effects).by_target.get(combatant_id, ()) if self.effects else ()

    def effects_of(self, owner_id: str) -> Sequence[Effect]:
        return effect_index.of(self.effects).by_owner.get(owner_id, ()) if self.effects else ()

    def by_arrival(self) -> list[Combatant]:
        return sorted(self.combatants.values(), key=_ARRIVAL)


COLLECTIONS: dict[type, str] = {
    Seat: "seats",
    Key: "keys",
    Character: "characters",
    Combatant: "combatants",
    Effect: "effects",
    Terrain: "terrain",
    Objective: "objectives",
    Challenge: "challenges",
    Page: "notebook",
    Relationship: "relationships",
    Growth: "growth",
    KeptScenario: "scenarios",
    OutlineItem: "outline",
    KeptPerson: "people",
    KeptHandout: "handouts",
    GameSession: "sessions",
    Fight: "fights",
    Prepared: "plans",
    Stroke: "strokes",
    Pawn: "pawns",
    Call: "calls",
}


def find(entities: dict[str, _Entity], entity_id: str, what: str) -> _Entity:
    if entity_id not in entities:
        raise Refused(Reason.NO_SUCH, what=what)
    return entities[entity_id]
