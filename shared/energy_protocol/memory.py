"""What a seat sees and is told of past game sessions and fights."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class SessionView(TypedDict):
    """`revision` changes with the game session's "Previously", whose text is read from `/texts/sessions`."""

    name: str
    revision: int


class FightView(TypedDict):
    """`withheld`, for the GM, is the name of its prepared encounter, which might have told the players a secret."""

    name: str
    withheld: NotRequired[str]


class PreviouslyView(TypedDict):
    """`text` is null until it has been drafted or written."""

    session: int
    text: str | None


class MemoryView(TypedDict):
    """`sessions` are keyed by number. Those that have neither a name nor a text are absent, as are unnamed fights.

    `fight` is the key of the running fight, and `previously` is what is being shown to everyone.
    """

    sessions: dict[str, SessionView]
    fights: dict[str, FightView]
    fight: str | None
    previously: PreviouslyView | None


class SessionText(TypedDict):
    """`previously` is null until it has been drafted or written."""

    previously: str | None


class PreviouslyShown(TypedDict):
    """`session` is null if it was put away."""

    type: Literal["previously_shown"]
    session: int | None
