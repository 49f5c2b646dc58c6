"""What a seat sees and is told of the story. A field that is false or empty may be absent."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import ImageId, Outcome
from energy_protocol.face import Face
from energy_protocol.sheet import Skill


class StageView(TypedDict):
    """`number` counts the scenes of its scenario in their order of play. The last three are the GM's."""

    number: int
    name: str
    backdrop: ImageId | None
    text: str
    people: list[str]
    item: NotRequired[str]
    notes: NotRequired[str]
    handouts: NotRequired[list[str]]


class PersonView(TypedDict):
    """`met` is the game session in which the players first saw them, and `met_in` the name of that scene.

    Whoever has been given no looks has an everyday `face`. The last three are the GM's, who gets `notes` only while
    the person is on stage.
    """

    name: str
    about: NotRequired[str]
    portrait: NotRequired[ImageId]
    face: NotRequired[Face]
    met: NotRequired[int]
    met_in: NotRequired[str]
    revision: NotRequired[int]
    character: NotRequired[str]
    notes: NotRequired[str]


class ScenarioView(TypedDict):
    name: str
    order: int
    revision: int


class ItemView(TypedDict):
    """An encounter has its plan's name. `passed` and `failed` are the names of those who have tried a challenge."""

    kind: Literal["scene", "challenge", "encounter"]
    scenario: str
    order: float
    revision: int
    name: NotRequired[str]
    backdrop: NotRequired[ImageId]
    alternative: NotRequired[bool]
    difficulty: NotRequired[int]
    hidden: NotRequired[bool]
    skills: NotRequired[list[Skill]]
    plan: NotRequired[str]
    played: NotRequired[bool]
    passed: NotRequired[list[str]]
    failed: NotRequired[list[str]]
    outcome: NotRequired[Outcome]


class StoryView(TypedDict):
    """Players get only the stage and the people whom they have met. `plan` is that of the running fight.

    `fought` is the outline's item for the latest fight, until another scene is staged.
    `handouts` are those that the current scenario's scenes list, or that came with its file.
    Texts and notes are read from `/texts`, and have changed when the `revision` of their holder has.
    """

    stage: StageView | None
    people: dict[str, PersonView]
    scenario: str | None
    scenarios: dict[str, ScenarioView]
    outline: dict[str, ItemView]
    plan: str | None
    fought: NotRequired[str]
    handouts: NotRequired[list[str]]


class SceneStaged(TypedDict):
    type: Literal["scene_staged"]
    name: str
    number: int
    people: list[str]
    text: str


class StageChanged(TypedDict):
    """`name` is the person's, or that of the scene which was put away."""

    type: Literal["person_entered", "person_left", "stage_cleared"]
    name: str
