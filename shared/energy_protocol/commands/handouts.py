"""Handouts: pictures, texts and faces that the GM shows to everyone or to chosen heroes."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from energy_protocol.base import MAX_LONG_TEXT_LENGTH, CharacterIds, ImageId, Model, Name, PlainId
from energy_protocol.commands.base import Command, GmCommand
from energy_protocol.face import Face

MAX_HANDOUTS = 5000

_Heroes: TypeAlias = Annotated[CharacterIds, Field(min_length=1)]


class Handout(Model):
    """`text` is Markdown. The `face` is drawn only if there is no `image`."""

    name: Name
    text: Annotated[str, StringConstraints(max_length=MAX_LONG_TEXT_LENGTH)] = ""
    image: ImageId | None = None
    face: Face | None = None


class SaveHandout(GmCommand):
    """This adds a handout, or replaces the one named. Whoever has been shown it reads the new version.

    With `base`, which holds what the sender read, only the differences between it and `content` are made.

    A new handout that `restores` a deleted one takes its place in the scenes and scenarios that still name it.
    """

    type: Literal["save_handout"]
    handout: PlainId | None = None
    content: Handout
    base: Handout | None = None
    restores: PlainId | None = None


class DeleteHandout(GmCommand):
    """A handout that has been shown is first taken back from every shelf."""

    type: Literal["delete_handout"]
    handout: PlainId


class ShowHandout(Command):
    """Without `to` it is shown to everyone, and goes on stage. A player may pass on a handout that they were shown."""

    type: Literal["show_handout"]
    handout: PlainId
    to: _Heroes | None = None


class TakeBackHandout(GmCommand):
    """The handout leaves every shelf, or only those of the `heroes` who were shown it in private."""

    type: Literal["take_back_handout"]
    handout: PlainId
    heroes: _Heroes | None = None


class PutAwayHandout(GmCommand):
    """The handout leaves the stage, and stays on the shelves."""

    type: Literal["put_away_handout"]
    handout: PlainId
