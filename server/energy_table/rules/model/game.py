"""The working copy of the state while one command runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from energy_protocol.events import Event, Who
from energy_protocol.settings import Settings
from energy_table.rules.model import effect_index
from energy_table.rules.model.audience import EVERYONE, Audience
from energy_table.rules.model.pieces import Asking, Combatant, Encounter
from energy_table.rules.model.seats import Seat, Table
from energy_table.rules.model.stack import Frame
from energy_table.rules.model.state import COLLECTIONS, Entity, State
from energy_table.rules.model.story import Stage
from energy_table.values import replace


@dataclass(slots=True)
class Game:
    """Each change replaces `state` with a new immutable value. If the command is refused, the whole game is discarded.

    `seat` sent the command, and is None when the server did. Its events reach only its `audience`.
    """

    state: State
    seat: Seat | None
    now: float
    new_id: Callable[[], str]
    events: list[Event] = field(default_factory=list)
    audience: Audience = EVERYONE
    meets_unseen_walls: bool = True

    @classmethod
    def scratch(cls, state: State, seat: Seat | None = None) -> "Game":
        """Returns a game for trying a command whose outcome will be thrown away."""
        return cls(state, seat, 0, map("trial{}".format, count()).__next__)

    @property
    def settings(self) -> Settings:
        return self.state.table.settings

    @property
    def by_player(self) -> bool:
        return self.seat is not None and not self.seat.runs_the_game

    def __getitem__(self, combatant_id: str) -> Combatant:
        return self.state.combatants[combatant_id]

    def put(self, *entities: Entity) -> None:
        """Adds or replaces entities of one kind."""
        if entities:
            name = COLLECTIONS[type(entities[0])]
            self._set(name, getattr(self.state, name) | {entity.id: entity for entity in entities}, entities)

    def remove(self, entity: Entity) -> None:
        name = COLLECTIONS[type(entity)]
        rest = getattr(self.state, name).copy()
        del rest[entity.id]
        self._set(name, rest, (entity,))

    def _set(self, name: str, collection: Any, changed: tuple[Entity, ...]) -> None:
        if name == "effects" and len(changed) == 1:
            effect_index.follow(self.state.effects, collection, changed[0].id)
        self.state = replace(self.state, **{name: collection})

    def set_table(self, table: Table) -> None:
        self.state = replace(self.state, table=table)

    def set_encounter(self, encounter: Encounter) -> None:
        self.state = replace(self.state, encounter=encounter)

    def set_stage(self, stage: Stage) -> None:
        self.state = replace(self.state, stage=stage)

    def set_asking(self, asking: Asking) -> None:
        if asking != self.state.asking:
            self.state = replace(self.state, asking=asking)

    def set_stack(self, *frames: Frame) -> None:
        self.set_encounter(replace(self.state.fight, stack=frames))

    def push(self, frame: Frame) -> None:
        self.set_stack(*self.state.fight.stack, frame)

    def pop(self) -> None:
        self.set_stack(*self.state.fight.stack[:-1])

    def swap(self, old: Frame, new: Frame) -> None:
        self.set_stack(*(new if frame is old else frame for frame in self.state.fight.stack))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def who(self, combatant_id: str) -> Who:
        return {"id": combatant_id, "name": self.state.name_of(self[combatant_id])}

    def who_or_nobody(self, combatant_id: str | None) -> Who | None:
        return None if combatant_id is None else self.who(combatant_id)
