"""Whatever is under way in a fight, as data. `flow` explains the stack that these frames form."""

from typing import Annotated, Literal, TypeAlias

from msgspec import field
from pydantic import Field

from energy_protocol.base import AnswerKind, BestowalKind, Circle, Point, Shape, TerrainKind
from energy_protocol.commands.actions import Attack, WorkOn
from energy_protocol.settings import Activity
from energy_protocol.sheet import Power
from energy_table.sums.strength import Terms
from energy_table.values import Value

Movement: TypeAlias = Literal["step", "move", "charge", "powered_move"]
"""A plain `move` is made on foot."""


class PendingAttack(Value):
    """This is an attack of any kind.

    `contested` is the effect that it sustains in upkeep, and `metres` is how far it lifts.

    It is `unseen` if its maker was invisible, and `near` if its maker said so in a fight with no map.
    `terrain` names the terrain or the `scenery` that attacks. Everyone sees an `open` attack, whoever it strikes.
    """

    targets: tuple[str, ...]
    nature: str
    effect: str = "damage"
    reach: Literal["contact", "ranged", "any"] = "any"
    engages: bool = False
    over_area: bool = False
    area: Circle | None = None
    unseen: bool = False
    to: Point | None = None
    metres: float = 0
    steal: str | None = None
    contested: str | None = None
    terrain: str | None = None
    kind: Literal["attack"] = "attack"
    near: bool = False
    choose: bool = False
    scenery: Literal["aimed", "open"] | None = None
    charged_from: Point | None = None  # The charge has yet to be checked against the walls under fog.


class PendingMove(Value):
    """`targets` are the passengers."""

    targets: tuple[str, ...]
    start: Point | None
    to: Point | None
    crossing: tuple[str, ...]
    portal: str | None = None
    leaves_portal: bool = False
    kind: Literal["move"] = "move"
    step: bool = False


class PendingAid(Value):
    targets: tuple[str, ...]
    kind: Literal["heal", "give_energy"]


class PendingTerrain(Value):
    """`targets` are those who stand inside it, with no map."""

    targets: tuple[str, ...]
    name: str
    terrain: TerrainKind
    nature: str
    shape: Shape | None
    sustained: bool
    kind: Literal["raise_terrain"] = "raise_terrain"


class PendingWork(Value):
    """This action puts its strength into the terrain element or the objective whose id is `on`."""

    on: str
    name: str
    kind: Literal["clear_terrain", "work_on"]
    targets: tuple[str, ...] = ()


class PendingEffect(Value):
    """This action puts an effect on willing targets. With no `effect`, it changes only the story.

    `price` is what keeping it costs for the first target.
    """

    targets: tuple[str, ...]
    effect: str | None
    name: str | None
    price: int
    kind: BestowalKind


class PendingDuplicate(Value):
    """`copy` is the id that the duplicate will have."""

    copy: str
    targets: tuple[str, ...] = ()
    kind: Literal["duplicate"] = "duplicate"
    at: Point | None = None


Deed: TypeAlias = Annotated[
    PendingAttack | PendingMove | PendingAid | PendingTerrain | PendingWork | PendingEffect | PendingDuplicate,
    Field(discriminator="kind"),
]


def area_of(deed: Deed) -> Shape | None:
    if isinstance(deed, PendingAttack):
        return deed.area
    return deed.shape if isinstance(deed, PendingTerrain) else None


class Answer(Value):
    """An answer is provisional until the window closes.

    `protects` holds those whom an interposer or an extended defence shields.

    Its giver counted on the defence `expected` and on this `vigour`, and is asked again if either falls.
    """

    actor: str
    kind: AnswerKind
    tokens: int = 0
    bonus: int = 0
    power: Power | None = None
    determination: bool = False
    protects: tuple[str, ...] = ()
    waived: bool = False
    expected: int = 0
    vigour: int = 0


class Action(Value):
    """An action has been paid for and is open to reactions.

    The actor is None when terrain or the scenery attacks, and a `payer` controls the actor's mind.
    """

    id: str
    actor: str | None
    power: Power | None
    terms: Terms
    deed: Deed
    waived: bool = False
    payer: str | None = None
    doomed: bool = False
    answers: tuple[Answer, ...] = ()
    defence_modifiers: dict[str, int] = field(default_factory=dict)
    rulings: dict[str, bool] = field(default_factory=dict)
    frame: Literal["action"] = "action"
    activities: tuple[Activity, ...] = ()
    blocked_ahead: bool = False  # Its target blocks it with an answer that was given in advance.


class Leg(Value):
    """A leg is one move of a journey, as it was priced."""

    start: Point
    to: Point
    tokens: int
    crossing: tuple[str, ...]


class Journey(Value):
    """A journey holds the moves of a long move that are still to be made and paid for."""

    mover: str
    payer: str | None
    power: str | None
    save_bonus: bool
    carry: tuple[str, ...]
    legs: tuple[Leg, ...]


class Strike(Value):
    """A strike is the attack or the work that follows the moves under way, as it was priced for the seat `sender`."""

    command: Attack | WorkOn
    start: Point | None
    target_at: Point | None
    is_target_hidden: bool
    strength: int
    paid: int
    crossing: tuple[str, ...]
    sender: str | None


class Turn(Value):
    """Several combatants may act in one turn, so each pair in `targeted` and `movements` starts with who did it."""

    id: str
    actor: str
    started: float
    delayed: bool = False
    begun: bool = False
    targeted: tuple[tuple[str, str], ...] = ()
    movements: tuple[tuple[str, Movement], ...] = ()
    frame: Literal["turn"] = "turn"
    journey: Journey | None = None
    strike: Strike | None = None

    def targeted_by(self, attacker: str) -> tuple[str, ...]:
        return tuple(target for who, target in self.targeted if who == attacker)

    def movements_of(self, mover: str) -> tuple[Movement, ...]:
        return tuple(movement for who, movement in self.movements if who == mover)


class Upkeep(Value):
    """This frame holds the effects, the waits and the regenerations that are still to be paid for or dropped."""

    effects: tuple[str, ...]
    waits: tuple[str, ...]
    regenerating: tuple[str, ...] = ()
    frame: Literal["upkeep"] = "upkeep"


class LastCall(Value):
    passed: tuple[str, ...] = ()
    frame: Literal["last_call"] = "last_call"


class Theft(Value):
    """An `action` that steals has hit, and the `chooser` has yet to say which of the victim's powers it takes."""

    action: Action
    victim: str
    chooser: str
    frame: Literal["theft"] = "theft"


Frame: TypeAlias = Annotated[Action | Turn | Upkeep | LastCall | Theft, Field(discriminator="frame")]
