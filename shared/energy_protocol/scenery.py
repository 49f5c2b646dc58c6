"""What a seat sees and is told of objectives, rescues and cues."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.base import Circle, Point
from energy_protocol.commands.scenery import Consequence, Cue, NeededChallenge, NeededPower, Whom
from energy_protocol.fog import InSight


class ObjectiveView(TypedDict):
    """`rounds_left` counts the present round. `challenge` and `power` are there until the challenge is passed.

    A `missed` objective may mean `defeat`, and has an `aftermath`, which is its consequence's text.
    Only the GM gets a `secret` or `fogged` objective, a `consequence` and `rescues`.
    Everyone is told whom it `saves`: those in sight whom work on it has yet to rescue.
    """

    name: str
    needed: int
    progress: int
    at: NotRequired[Point]
    anywhere: NotRequired[bool]
    challenge: NotRequired[NeededChallenge]
    power: NotRequired[NeededPower]
    deadline_round: NotRequired[int]
    rounds_left: NotRequired[int]
    missed: NotRequired[bool]
    defeat: NotRequired[bool]
    aftermath: NotRequired[str]
    secret: NotRequired[bool]
    fogged: NotRequired[bool]
    consequence: NotRequired[Consequence]
    rescues: NotRequired[Whom]
    saves: NotRequired[list[str]]


class CueView(TypedDict):
    """A cue that has `fired` stays for its reminder, until the GM puts it away."""

    id: str
    content: Cue
    fired: NotRequired[bool]


class HazardView(TypedDict):
    """This attack by the scenery has struck, and will again each round. `id` is that of its cue.

    It is `due` while it has yet to strike in the present round. One with no area has `targets`.
    """

    id: str
    name: str
    strength: int
    nature: str
    effect: str
    due: NotRequired[bool]
    targets: NotRequired[list[str]]
    area: NotRequired[Circle]
    in_sight: NotRequired[InSight]


class ObjectiveResult(TypedDict):
    name: str
    progress: int
    needed: int
    missed: NotRequired[bool]


class RescueResult(TypedDict):
    """Of the `count` bystanders or objects of this name, so many were `rescued`, and so many others have `fallen`."""

    name: str
    count: int
    rescued: int
    fallen: int


class ObjectiveNews(TypedDict):
    """`text` is what a missed deadline brings about. Only the GM is told of an objective that is `secret`."""

    type: Literal["objective_missed", "objective_unlocked", "objective_amended"]
    name: str
    text: NotRequired[str]
    defeat: NotRequired[bool]
    secret: NotRequired[bool]


class CueChanged(TypedDict):
    """Only the GM is told. `text` is the cue's reminder, or else the name of its attack."""

    type: Literal["cue_added", "cue_cancelled", "cue_fired"]
    text: str


class HazardStopped(TypedDict):
    type: Literal["hazard_stopped"]
    name: str


SceneryEvent: TypeAlias = ObjectiveNews | CueChanged | HazardStopped
