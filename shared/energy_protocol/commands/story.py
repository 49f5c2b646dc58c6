"""Scenarios, their outlines and their people, and putting a scene on stage.

Preparing is outside undo. With `base`, which holds what the sender read, a save makes only the differences between it
and `content`. Something that is deleted stays named by the items that named it, and is passed over there.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from energy_protocol.base import MAX_LONG_TEXT_LENGTH, CharacterId, ImageId, Model, Name, PlainId
from energy_protocol.commands.base import GmCommand
from energy_protocol.commands.campaign import ChallengeSkills, Difficulty
from energy_protocol.face import Face

MAX_ON_STAGE = 20
MAX_ABOUT_LENGTH = 400

StoryText: TypeAlias = Annotated[str, StringConstraints(max_length=MAX_LONG_TEXT_LENGTH)]


class Scenario(Model):
    name: Name
    notes: StoryText = ""


class Person(Model):
    """A person needs no sheet. Players read `about` once they have met them, and never `notes` or `character`."""

    name: Name
    about: Annotated[str, StringConstraints(max_length=MAX_ABOUT_LENGTH)] = ""
    notes: StoryText = ""
    portrait: ImageId | None = None
    face: Face | None = None
    character: CharacterId | None = None


class Scene(Model):
    """Players get the name, backdrop, text and people of the scene on stage. `handouts` are those to keep at hand.

    An `alternative` is played instead of the scene above it in the outline, as one ending is instead of another.
    """

    kind: Literal["scene"]
    name: Name
    backdrop: ImageId | None = None
    text: StoryText = ""
    notes: StoryText = ""
    people: Annotated[tuple[PlainId, ...], Field(max_length=MAX_ON_STAGE)] = ()
    handouts: Annotated[tuple[PlainId, ...], Field(max_length=50)] = ()
    alternative: bool = False


class PreparedChallenge(Model):
    """It is asked by `ask_challenge`, with its id as `item`."""

    kind: Literal["challenge"]
    name: Name
    difficulty: Difficulty = 4
    hidden: bool = False
    skills: ChallengeSkills = ()
    notes: StoryText = ""


class PreparedEncounter(Model):
    """It is started by `start_plan`."""

    kind: Literal["encounter"]
    plan: PlainId


Item: TypeAlias = Annotated[Scene | PreparedChallenge | PreparedEncounter, Field(discriminator="kind")]


class SaveScenario(GmCommand):
    """This changes the scenario named, or adds one, which becomes the current one."""

    type: Literal["save_scenario"]
    scenario: PlainId | None = None
    content: Scenario
    base: Scenario | None = None


class OpenScenario(GmCommand):
    """This makes a scenario the current one. The calendar moves only with `new_scenario`."""

    type: Literal["open_scenario"]
    scenario: PlainId


class DeleteScenario(GmCommand):
    """Its outline goes with it. People, handouts and prepared encounters belong to the campaign, and stay."""

    type: Literal["delete_scenario"]
    scenario: PlainId


class SaveItem(GmCommand):
    """This changes the item named, or adds one to `scenario`, before the item `before` or else at the end.

    The default is the current scenario. In a campaign that has none, one is made and named after the table.
    """

    type: Literal["save_item"]
    item: PlainId | None = None
    content: Item
    base: Item | None = None
    scenario: PlainId | None = None
    before: PlainId | None = None


class MoveItem(GmCommand):
    """The item goes before another of its outline, or else to the end. A scene takes the challenges that follow it."""

    type: Literal["move_item"]
    item: PlainId
    before: PlainId | None = None


class DeleteItem(GmCommand):
    type: Literal["delete_item"]
    item: PlainId


class SavePerson(GmCommand):
    type: Literal["save_person"]
    person: PlainId | None = None
    content: Person
    base: Person | None = None


class DeletePerson(GmCommand):
    type: Literal["delete_person"]
    person: PlainId


class StageScene(GmCommand):
    """This shows a scene to everyone, and is the rules' new scene."""

    type: Literal["stage_scene"]
    item: PlainId


class ClearStage(GmCommand):
    type: Literal["clear_stage"]


class BringPerson(GmCommand):
    """A person comes on stage, or leaves it. The scene stays as it was prepared."""

    type: Literal["bring_person"]
    person: PlainId
    present: bool = True
