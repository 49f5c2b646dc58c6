"""Encounters prepared ahead."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from energy_protocol.base import (
    USUAL_MAP_METRES,
    CharacterId,
    CharacterIds,
    Count,
    ImageId,
    MapWidth,
    Model,
    Name,
    PawnSize,
    PlainId,
    PlainIds,
    Point,
    Text,
    Visibility,
)
from energy_protocol.commands.base import GmCommand
from energy_protocol.commands.drawing import Points
from energy_protocol.commands.encounter import TerrainPlan
from energy_protocol.commands.scenery import Cue, ObjectiveTerms
from energy_protocol.face import Face
from energy_protocol.fog import PlannedFog
from energy_protocol.marks import Mark, marked
from energy_protocol.sheet import Rating

MAX_PLANNED_STROKES = 50


class Part(Model):
    """A part is `count` combatants of one character, placed around `at`.

    With a `round` after the first, it is a wave that enters then. With the key of a `cue`, it waits for that instead.
    A plan leaves it out when there are fewer heroes than `min_heroes`.
    """

    character: CharacterId
    count: Count = 1
    at: Point | None = None
    visibility: Visibility = "masked"
    side: Name = "npcs"
    round: Rating = 1
    key: PlainId | None = None
    size: PawnSize = "normal"
    cue: PlainId | None = None
    min_heroes: Count = 1


class PlannedExtra(Model):
    """These are `count` bystanders or objects, placed around `at`. A bystander with no `face` gets an everyday one."""

    kind: Literal["bystander", "object"]
    name: Name
    count: Count = 1
    vigour: Rating = 1
    at: Point | None = None
    size: PawnSize = "normal"
    key: PlainId | None = None
    face: Face | None = None


class PlannedCue(Cue):
    """Its wave is the parts of the cast whose `cue` is this `key`."""

    key: PlainId | None = None


class PlannedTerrain(TerrainPlan):
    """`inside` is ignored, since nobody is in a fight that has not begun."""

    inside: PlainIds = ()
    rank: Rating
    key: PlainId | None = None


class PlannedObjective(ObjectiveTerms):
    name: Name
    needed: Rating
    key: PlainId | None = None


class PlannedStroke(Model):
    """This freehand line is on the map, for everyone, when the fight starts."""

    points: Points
    key: PlainId | None = None


class Plan(Model):
    """A `key` tells an item of a list from the others while several people edit it. Saving gives one to each."""

    name: Name
    notes: Text = ""
    cast: Annotated[tuple[Part, ...], Field(max_length=60)] = ()
    terrain: Annotated[tuple[PlannedTerrain, ...], Field(max_length=60)] = ()
    objectives: Annotated[tuple[PlannedObjective, ...], Field(max_length=20)] = ()
    map: bool = False
    heroes_at: Point | None = None
    background: ImageId | None = None
    fog: PlannedFog = ()
    width_metres: MapWidth = USUAL_MAP_METRES
    strokes: Annotated[tuple[PlannedStroke, ...], Field(max_length=MAX_PLANNED_STROKES)] = ()
    extras: Annotated[tuple[PlannedExtra, ...], Field(max_length=30)] = ()
    cues: Annotated[tuple[PlannedCue, ...], Field(max_length=40)] = ()

    @model_validator(mode="after")
    def _names_no_combatant(self) -> Self:
        if marked(Mark.COMBATANT, self):
            raise ValueError("a plan has no combatants yet: name `parts`, `heroes` or a `crowd`, not `targets`")
        return self


class SavePlan(GmCommand):
    """This adds a plan, or replaces the one named. Players see nothing of it.

    With `base`, which holds what the sender read, only the differences between it and `content` are made.
    """

    type: Literal["save_plan"]
    plan: PlainId | None = None
    content: Plan
    base: Plan | None = None


class AddCue(GmCommand, Cue):
    """This adds a cue to the fight that is running. Its `wave` enters when it fires."""

    type: Literal["add_cue"]
    wave: Annotated[tuple[Part, ...], Field(max_length=20)] = ()


class DeletePlan(GmCommand):
    type: Literal["delete_plan"]
    plan: PlainId


class StartPlan(GmCommand):
    """By default, `heroes` is every hero who is present and fit."""

    type: Literal["start_plan"]
    plan: PlainId
    heroes: CharacterIds | None = None
