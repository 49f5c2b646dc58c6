"""What a seat sees of the table itself, and of the other seats."""

from typing import NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import (
    ImageId,
    Role,
)
from energy_protocol.settings import Settings, WhenToAsk
from energy_protocol.verbs import AttackEffectView, Verb, VerbForm


class You(TypedDict):
    seat: str | None
    role: Role


class Background(TypedDict):
    image: ImageId
    width_metres: float


class ReturnRequest(TypedDict):
    seat: str
    code: str


class MapView(TypedDict):
    """These distances are in metres. The page draws its range rings from them."""

    reach: float
    move: float
    widest_area: float
    wall_thickness: float


class TableView(TypedDict):
    """Any attack may inflict one of `conditions`; the GM may put one of `effects` on anyone."""

    name: str
    settings: Settings
    conditions: list[str]
    effects: list[str]
    verbs: dict[Verb, VerbForm]
    attack_effects: dict[str, AttackEffectView]
    background: Background | None
    returns: list[ReturnRequest]
    locked: bool
    computer_paused: bool
    distances: MapView
    address: NotRequired[str]


class SeatView(TypedDict):
    """`claims` are the heroes that the seat has asked for, until the GM answers."""

    name: str
    role: Role
    ask: WhenToAsk
    always_wait: bool
    claims: NotRequired[list[str]]
