"""The table itself, its seats, and the keys that open them."""

from typing import Literal

from energy_protocol.base import (
    USUAL_MAP_METRES,
    ImageId,
    Name,
    Role,
)
from energy_protocol.settings import Settings, WhenToAsk
from energy_table.values import Value


class Table(Value):
    name: Name
    settings: Settings
    background: ImageId | None = None
    background_metres: float = USUAL_MAP_METRES
    locked: bool = False
    address: str = ""
    invite_salt: str = ""
    computer_paused: bool = False


class Seat(Value):
    id: str
    name: str
    role: Role
    ask: WhenToAsk = "allies"
    always_wait: bool = False
    claims: tuple[str, ...] = ()  # These are the heroes that it has asked the GM for.

    @property
    def is_screen(self) -> bool:
        return self.role == "spectator" and not self.name

    @property
    def runs_the_game(self) -> bool:
        return self.role in ("gm", "co_gm")


class Key(Value):
    """A key is the hash of a token, and says what the token opens.

    A `return` key becomes a seat's once the GM confirms its code. A `phrase` key is the hash of a seat's phrase.

    One that has been withdrawn opens `nothing`, and is kept so that its holder can be told so.
    """

    id: str
    opens: Literal["seat", "invite", "return", "phrase", "nothing"]
    seat: str
    code: str | None = None
    confirmed_by: str | None = None
