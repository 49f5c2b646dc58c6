"""What a seat sees of a fight."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.base import (
    Circle,
    DeedKind,
    Mould,
    Outcome,
    PawnSize,
    Phase,
    Point,
    Shape,
    Success,
    TerrainKind,
    Visibility,
)
from energy_protocol.commands.plans import Part
from energy_protocol.exploring import StrokeView
from energy_protocol.face import Face
from energy_protocol.facts import Facts
from energy_protocol.fog import InSight
from energy_protocol.scenery import CueView, HazardView, ObjectiveView
from energy_protocol.settings import Style
from energy_protocol.view.table import MapView
from energy_protocol.working import Working

Mark: TypeAlias = Literal["airborne", "in_cover", "rescued", "determined", "unseen"]

OutcomeReason: TypeAlias = Literal[
    "heroes_beaten",
    "lost_to_a_deadline",
    "deadline_missed",
    "deadline_running",
    "foes_beaten",
    "objectives_met",
    "most_objectives_met",
    "objectives_open",
]


class NextAction(TypedDict):
    allow: bool
    modifier: int
    success: Success | None


class CopyView(TypedDict):
    of: str | None
    mould: Mould


class ShownView(TypedDict):
    """A masked NPC has `attacked` with so much in this round, and `blocked` so much. The rest are its best rounds."""

    most_attacked: int
    most_blocked: int
    attacked: int
    blocked: int


class OppositionView(TypedDict):
    """The `tactic` of `set_opposition` holds for these `combatants`, in place of their characters' own."""

    tactic: Style | None
    combatants: list[str]


class CombatantView(TypedDict):
    """`bonus_ready` is each known power's reinforcement that is still to be used this round.

    Whoever `fell` has been out in this fight. `facts` are there once its energy is shown. `size` is that of its pawn,
    and is left out if it is normal. Whoever is hidden only by fog comes out of it as `fogged_as` says,
    and is `lost_from_sight` if the players have seen it in this fight.
    The GM gets the key of the plan's `part` that it came from. A bystander in a group has a `face` of their own.
    Of those whom its extended defence `covers`, the `uncovered` get nothing from it for now, as when they are too far.
    """

    name: str
    character: str
    side: str
    visibility: Visibility
    reserve: int | None
    defence: int | None
    vigour: int | None
    energy: int | None
    recovery: int | None
    max_vigour: int | None
    at: Point | None
    waiting: bool
    out: bool
    conditions: list[str]
    engaged_by: NotRequired[list[str]]
    covers: NotRequired[list[str]]
    uncovered: NotRequired[list[str]]
    marks: NotRequired[list[Mark]]
    bonus_ready: NotRequired[dict[str, int]]
    copy: NotRequired[CopyView]
    next_action: NotRequired[NextAction]
    face: NotRequired[Face]
    fell: NotRequired[bool]
    shown: NotRequired[ShownView]
    part: NotRequired[str]
    size: NotRequired[PawnSize]
    fogged_as: NotRequired[Visibility]
    lost_from_sight: NotRequired[bool]
    facts: NotRequired[Facts]


class TurnFrame(TypedDict):
    """`started` is there while the table has a turn timer.

    An NPC whose energy is shown has `attacked` these heroes in this turn, and so may not attack them again.
    """

    frame: Literal["turn"]
    actor: str | None
    delayed: bool
    attacked: NotRequired[list[str]]
    started: NotRequired[float]


class DefenceRuling(TypedDict):
    """Once a hero who is a target has answered, `chosen` says what that answer does to the blow."""

    opposed: bool
    modifier: int
    chosen: NotRequired[Literal["block", "partial", "take"]]


class ComingAttack(TypedDict):
    actor: str
    target: str
    strength: int


class ActionFrame(TypedDict):
    """`interposers` maps a target to who stands before it. `crossing` is the terrain on a move's way.
    `defences` is by whoever takes the blow, and players get it for heroes only.
    An attack in upkeep is a contest, and names the effect that it `sustains`.

    An attack's `nature` is left out when it is physical, and its `effect` when it is damage.
    The `strength` of a masked NPC's duplication is null, since it is the duplicate's energy and vigour.

    A paused action that is `lost` has become impossible. `coming` holds the attacks that the actor's group has still
    to make.
    """

    frame: Literal["action"]
    id: str
    actor: str | None
    deed: DeedKind
    targets: list[str]
    strength: int | None
    payer: NotRequired[str]
    power: NotRequired[str]
    name: NotRequired[str]
    nature: NotRequired[str]
    effect: NotRequired[str]
    sustains: NotRequired[str]
    area: NotRequired[Shape]
    in_sight: NotRequired[InSight]
    to: NotRequired[Point]
    crossing: NotRequired[list[str]]
    working: NotRequired[Working]
    interposers: NotRequired[dict[str, str]]
    modifier: NotRequired[int]
    success: NotRequired[Success]
    defences: NotRequired[dict[str, DefenceRuling]]
    lost: NotRequired[bool]
    coming: NotRequired[list[ComingAttack]]


class EffectView(TypedDict):
    effect: str
    label: str | None
    target: str
    owner: str | None
    kept: bool


class TerrainView(TypedDict):
    """If it is partly under fog, players get what is `in_sight` and no `shape`."""

    name: str
    kind: TerrainKind
    rank: int
    nature: str
    shape: Shape | None
    inside: list[str]
    in_sight: NotRequired[InSight]


class EncounterView(TypedDict):
    """`stack` runs from what is paused longest to what is running. Times are seconds since 1970.

    Play is `awaiting` some, and others `may_step_in` until the grace time ends. Null there is the GM.
    `placement` is there until someone acts in a fight on a map, and says where each hero may be placed for free.
    Nobody in sight has been hurt for so many whole `quiet_rounds`.

    Only the GM is told which side is `beaten`, and the `likely_outcome` if the fight were ended now.
    `outcome_reason` says why that is likely, or why none is. The GM also has the fight's `id`.
    """

    round: int
    phase: Phase
    active: str | None
    turn: str | None
    order: list[str]
    acted: list[str]
    combatants: dict[str, CombatantView]
    stack: list[TurnFrame | ActionFrame]
    awaiting: list[str | None]
    may_step_in: list[str | None]
    grace_ends: float | None
    last_call: bool
    effects: dict[str, EffectView]
    terrain: dict[str, TerrainView]
    objectives: dict[str, ObjectiveView]
    map: MapView | None
    waves: NotRequired[list[Part]]
    cues: NotRequired[list[CueView]]
    hazards: NotRequired[list[HazardView]]
    time_to_reveal: NotRequired[bool]
    quiet_rounds: NotRequired[int]
    opposition: NotRequired[OppositionView]
    placement: NotRequired[dict[str, Circle]]
    strokes: NotRequired[dict[str, StrokeView]]
    beaten: NotRequired[Literal["heroes", "foes"]]
    likely_outcome: NotRequired[Outcome]
    outcome_reason: NotRequired[OutcomeReason]
    id: NotRequired[str]
