"""The whole state of a table. It is immutable, and a command replaces only the entities that it changes.

Its fields and theirs are the stored format: renaming or reshaping one needs an upgrade in `storage.formats`.
Nothing may depend on the order of a dict, which undo does not restore; entities that need an order carry one.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from msgspec import field

from energy_protocol.base import (
    Point,
    Shape,
)
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Style
from energy_table.rules.model import effect_index, sight
from energy_table.rules.model.challenges import Challenge
from energy_table.rules.model.characters import Character, Growth, Relationship
from energy_table.rules.model.exploration import Exploration, Pawn, Stroke
from energy_table.rules.model.fog import Fog, FogMask, mask_of
from energy_table.rules.model.handouts import KeptHandout
from energy_table.rules.model.memory import Calendar, Fight, GameSession
from energy_table.rules.model.notebook import Page
from energy_table.rules.model.pieces import Asking, Call, Combatant, Effect, Encounter, Objective, Opposition, Terrain
from energy_table.rules.model.seats import Key, Seat, Table
from energy_table.rules.model.stack import Action, Frame, PendingAttack
from energy_table.rules.model.story import KeptPerson, KeptPlan, KeptScenario, OutlineItem, Stage
from energy_table.values import Value

_ARRIVAL = attrgetter("arrival")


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
    | KeptPlan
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
    plans: dict[str, KeptPlan] = field(default_factory=dict)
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
    def fog_mask(self) -> FogMask | None:
        return mask_of(self.fog, self.table.background_metres) if self.fog else None

    def fog_hides(self, point: Point | None) -> bool:
        return point is not None and (mask := self.fog_mask) is not None and mask.hides(point)

    def fog_hides_all_of(self, shape: Shape) -> bool:
        return not sight.parts_of(self.fog_mask, shape)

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

    def is_in_view(self, character_id: str) -> bool:
        """Returns whether the players see one of this character's combatants."""
        return any(each.character == character_id and each.visibility != "hidden" for each in self.combatants.values())

    def has_map(self, *, counting_hidden: bool) -> bool:
        """A fight is on a map if the GM has opened one, or has placed someone."""
        counted = (each for each in self.combatants.values() if counting_hidden or each.visibility != "hidden")
        return self.fight.mapped or any(each.at for each in counted)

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
    get_args(kind)[1]: name for name, kind in get_type_hints(State).items() if get_origin(kind) is dict
}


def find(entities: dict[str, _Entity], entity_id: str, what: str) -> _Entity:
    if entity_id not in entities:
        raise Refused(Reason.NO_SUCH, what=what)
    return entities[entity_id]


def find_hero(state: State, character_id: str) -> Character:
    character = find(state.characters, character_id, "character")
    if character.kind != "hero":
        raise Refused(Reason.NOT_A_HERO)
    return character
