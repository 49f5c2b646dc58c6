"""Naming game sessions and fights, and the "Previously" that recalls a game session at the start of the next."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from energy_protocol.base import MAX_NAME_LENGTH, Model, PlainId, Text
from energy_protocol.commands.base import GmCommand

Title: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME_LENGTH)]
SessionNumber: TypeAlias = Annotated[int, Field(ge=1)]


class SessionWords(Model):
    """Everyone reads the name, and `previously`, which is Markdown, once the game session is closed."""

    name: Title | None = None
    previously: Text | None = None


class SaveSession(GmCommand):
    """This changes the fields that `content` gives, in a past game session or by default in the present one.

    A field that `base` gives is changed only if it still holds that. A `draft` is a `previously` that nobody has
    edited: it is taken only if there is none, and is dropped if its game session is reopened and closed again.
    """

    type: Literal["save_session"]
    session: SessionNumber | None = None
    content: SessionWords
    base: SessionWords | None = None
    draft: bool = False


class ShowPreviously(GmCommand):
    """This shows everyone a closed game session's "Previously", or with null puts it away.

    Closing a game session shows its own. The next scene, fight, map or handout for everyone puts it away.
    """

    type: Literal["show_previously"]
    session: SessionNumber | None = None


class NameFight(GmCommand):
    """This names a past fight, or by default the running one. Everyone reads the name, and an empty one removes it.

    With `base`, the name is changed only if it is still that.
    """

    type: Literal["name_fight"]
    fight: PlainId | None = None
    name: Title
    base: Title | None = None
