"""What happened to an action, from its declaration to its result."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.base import AnswerKind, DeedKind, Success
from energy_protocol.events.fight import (
    Change,
    Who,
)
from energy_protocol.working import DefenceWorking, Working


class ActionDeclared(TypedDict):
    """`subject` is null for terrain and for an attacker who stays unseen. `name` is that of the thing acted on.

    With a `payer`, `reserve` is theirs. An attack by the `scenery` has no subject either, and `name` is its own.
    Those in its area who are `already_out` are not attacked.
    """

    type: Literal["action_declared"]
    subject: Who | None
    payer: NotRequired[Who]
    deed: DeedKind | Literal["counter", "sustain", "regenerate"]
    targets: list[Who]
    strength: NotRequired[int]
    power: NotRequired[str]
    name: NotRequired[str]
    effect: NotRequired[str]
    manner: NotRequired[Literal["area", "charge", "step", "sustained"]]
    crossing: NotRequired[list[str]]
    scenery: NotRequired[bool]
    already_out: NotRequired[list[Who]]
    working: NotRequired[Working]
    fee: NotRequired[int]
    reserve: NotRequired[Change]


class Answered(TypedDict):
    type: Literal["answered"]
    subject: Who
    answer: NotRequired[AnswerKind]


class Interposed(TypedDict):
    type: Literal["interposed"]
    subject: Who
    targets: list[Who]


class DefenceRaised(TypedDict):
    type: Literal["defence_raised", "defence_extended"]
    subject: Who
    payer: NotRequired[Who]
    targets: list[Who]
    power: NotRequired[str]
    working: NotRequired[Working]
    fee: NotRequired[int]
    reserve: NotRequired[Change]
    defence: NotRequired[Change]


class AttackResolved(TypedDict):
    """`secretly_against` stands for `against` when it holds the defence of a protector who is not revealed.

    `carried` is the part of the margin that went into carrying the subject off.
    """

    type: Literal["attack_resolved"]
    subject: Who
    strength: int
    outcome: Literal["hit", "blocked", "immune"]
    against: NotRequired[DefenceWorking]
    secretly_against: NotRequired[DefenceWorking]
    attacker: NotRequired[Who]
    carried: NotRequired[int]
    damage: NotRequired[int]
    vigour: NotRequired[Change]


class ActionCountered(TypedDict):
    """The players are not told of it if the `deed` makes a duplicate whose numbers are secret."""

    type: Literal["action_countered"]
    subject: Who | None
    strength: Change
    deed: NotRequired[DeedKind]


Loss: TypeAlias = Literal[
    "stumbled", "countered", "target_gone", "out", "control_lost", "hindered", "out_of_reach", "no_strength", "barred"
]


class ActionLost(TypedDict):
    type: Literal["action_lost"]
    subject: Who | None
    cause: Loss


class Ruled(TypedDict):
    """The GM has ruled on the subject's next action, on its pending action, or on its defence against one."""

    type: Literal["next_action_ruled", "action_amended", "defence_ruled"]
    subject: Who | None
    allow: NotRequired[bool]
    modifier: NotRequired[int]
    success: NotRequired[Success | Literal["usual"]]
    opposed: NotRequired[bool]
