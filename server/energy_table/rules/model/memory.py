"""What the table keeps of its calendar, game sessions and fights, besides the journal."""

from typing import Annotated

from pydantic import StringConstraints

from energy_protocol.commands.memory import Title
from energy_table.values import Value


class Calendar(Value):
    scenario: int = 1
    session: int = 1
    scene: int = 1
    recalled: int | None = None  # This game session's "Previously" is being shown.


class GameSession(Value):
    """`id` is its number. `previously` is None until it is written, and `is_draft` until someone has edited it."""

    id: Annotated[str, StringConstraints(pattern=r"^[1-9][0-9]{0,11}$")]
    name: Title = ""
    previously: str | None = None
    is_draft: bool = False
    revision: int = 0


class Fight(Value):
    """`withheld` is the name of its prepared encounter, while that is kept from the players."""

    id: str
    name: Title = ""
    withheld: Title = ""
