"""How a fight went on, and what became of those in it."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.base import CallKind, Outcome, Phase, TerrainKind, Visibility
from energy_protocol.scenery import ObjectiveResult, RescueResult
from energy_protocol.sheet import Category

Change: TypeAlias = tuple[int, int]


class Who(TypedDict):
    """This includes the name, so that the journal can still show it after the combatant has left."""

    id: str
    name: str


class Milestone(TypedDict):
    """`fight` is the key of a fight that starts. Before fights had names, it was the id of this event's entry."""

    type: Literal["encounter_started", "vigour_carried_over", "map_opened", "map_closed"]
    fight: NotRequired[str]


class EncounterEnded(TypedDict):
    """There is no `outcome` if the heroes neither won nor lost. Only the GM gets `secret_objectives`."""

    type: Literal["encounter_ended"]
    outcome: NotRequired[Outcome]
    objectives: NotRequired[list[ObjectiveResult]]
    secret_objectives: NotRequired[list[ObjectiveResult]]
    rescues: NotRequired[list[RescueResult]]


class EntranceShown(TypedDict):
    type: Literal["entrance_shown"]
    subject: Who
    line: str


class RoundStarted(TypedDict):
    type: Literal["round_started"]
    round: int


class PhaseStarted(TypedDict):
    type: Literal["phase_started"]
    phase: Phase


class Happened(TypedDict):
    """An object that is `knocked_out` is `destroyed`."""

    type: Literal[
        "combatant_added",
        "combatant_removed",
        "turn_started",
        "turn_ended",
        "turn_taken",
        "interrupted",
        "wait_dropped",
        "knocked_out",
        "got_up",
        "wounded",
        "placed",
        "resized",
        "took_position",
        "rule_waived",
        "defence_spared",
        "copy_appeared",
        "copy_vanished",
        "asked_again",
    ]
    subject: Who
    destroyed: NotRequired[bool]


class ReserveChanged(TypedDict):
    type: Literal["recovered", "waited", "wait_kept", "challenge_paid", "energy_received", "reserve_adjusted", "pooled"]
    subject: Who
    reserve: NotRequired[Change]
    gained: NotRequired[int]


class DefenceChanged(TypedDict):
    type: Literal["defence_worn", "defence_adjusted"]
    subject: Who
    defence: Change


class VigourChanged(TypedDict):
    type: Literal["healed", "vigour_adjusted", "wound_shared"]
    subject: Who
    vigour: NotRequired[Change]


class Moved(TypedDict):
    type: Literal["moved", "pushed"]
    subject: Who
    metres: NotRequired[float]


class WallMet(TypedDict):
    """The subject is stopped by the solid terrain of this `name`, which fog hid."""

    type: Literal["wall_met"]
    subject: Who
    name: str


class EffectChanged(TypedDict):
    type: Literal["effect_started", "effect_ended"]
    subject: Who
    effect: str
    label: str | None
    by_gm: NotRequired[bool]


class SceneChanged(TypedDict):
    """`amount` is a terrain's rank, or an objective's progress toward `needed`. Only the GM hears of the `secret`.

    An objective that a cue has completed has `scenery`.
    """

    type: Literal["terrain_changed", "objective_changed", "objective_added", "objective_removed"]
    name: str
    amount: Change
    kind: NotRequired[TerrainKind]
    needed: NotRequired[int]
    secret: NotRequired[bool]
    by_gm: NotRequired[bool]
    scenery: NotRequired[bool]


class StressSpent(TypedDict):
    type: Literal["stress_spent"]
    subject: Who
    on: Literal["determination", "stunt", "second_wind"]
    stress: Change
    power: NotRequired[str]
    category: NotRequired[Category]


class Revealed(TypedDict):
    """`appears` is true if the subject was hidden until now."""

    type: Literal["revealed"]
    subject: Who
    visibility: Visibility
    appears: NotRequired[bool]


Status: TypeAlias = Literal["side", "waiting", "acted", "engaged_by", "unseen", "airborne", "in_cover", "rescued"]


class StatusChanged(TypedDict):
    type: Literal["status_changed", "secret_changed"]
    subject: Who
    status: Status
    value: bool | str


class Called(TypedDict):
    """Only those who hear the subject's side are told. `name` is that of the objective that it points at."""

    type: Literal["called"]
    subject: Who
    kind: CallKind
    targets: list[Who]
    name: NotRequired[str]
