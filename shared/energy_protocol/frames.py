"""The frames of the socket, apart from commands."""

from typing import Annotated, Any, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from energy_protocol.base import Id, Metres, Model, Point
from energy_protocol.commands import AnyCommand, PricedCommand, SheetCommand
from energy_protocol.events import Event, Stamp
from energy_protocol.offers import Preview
from energy_protocol.prices import Prices
from energy_protocol.refusals import Refusal
from energy_protocol.teamwork import Acceptance, Accepting, Ahead, PlaceInDraft
from energy_protocol.view import View

CLOSE_BAD_HELLO = 4400
CLOSE_BAD_TOKEN = 4401
CLOSE_REVOKED = 4403
CLOSE_TRY_AGAIN = 1013
MAX_PREVIEWS_A_FRAME = 48


class Hello(Model):
    """With `as_player`, the GM is sent what a player with no hero sees.

    With `prices`, snapshots and updates also price the usual attacks of a turn that this seat plays.
    """

    type: Literal["hello"]
    token: Annotated[str, Field(max_length=200)]
    protocol: Literal[1] = 1
    as_player: bool = False
    prices: bool = False


class Ping(Model):
    type: Literal["ping"]


Length: TypeAlias = Annotated[Metres, Field(gt=0)]


class PointAt(Model):
    """This shows everyone a spot on the map. It is not stored.

    With a `span`, a width and a height, the GM also asks the players' maps to show that much around the spot.
    """

    type: Literal["point"]
    at: Point
    span: tuple[Length, Length] | None = None


class AskPreview(Model):
    """This prices each command at every amount of tokens, or tries a sheet, and changes nothing.

    With `draft`, each is priced as a step of a turn to come. If there is none, the answer says what is `ahead` at that
    step. With `accepting`, the answer has the `acceptance` of a call.
    """

    type: Literal["preview"]
    id: Id
    commands: Annotated[
        tuple[Annotated[PricedCommand | SheetCommand, Field(discriminator="type")], ...],
        Field(max_length=MAX_PREVIEWS_A_FRAME),
    ]
    draft: PlaceInDraft | None = None
    accepting: Accepting | None = None


ClientFrame: TypeAlias = Annotated[AnyCommand | Ping | PointAt | AskPreview, Field(discriminator="type")]


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


class Snapshot(TypedDict):
    type: Literal["snapshot"]
    protocol: int
    now: float
    view: View
    prices: NotRequired[Prices]


class Update(TypedDict):
    """`entry` is the journal entry that the events belong to."""

    type: Literal["update"]
    patch: list[Operation]
    events: list[Event]
    entry: NotRequired[Stamp]
    prices: NotRequired[Prices]


class Result(TypedDict, total=False):
    character: str
    combatant: str
    pawns: list[str]
    combatants: list[str]
    terrain: str
    objective: str
    cue: str
    plan: str
    scenario: str
    item: str
    person: str
    handout: str
    challenge: str
    relationship: str
    page: str
    score: int
    success: bool
    pending: bool
    stroke: str


class Accepted(TypedDict):
    type: Literal["accepted"]
    id: str | None
    result: Result


class RefusedFrame(Refusal):
    type: Literal["refused"]
    id: str | None


class Previewed(TypedDict):
    type: Literal["previewed"]
    id: str
    previews: list[Preview]
    ahead: NotRequired[Ahead]
    acceptance: NotRequired[Acceptance]


class Presence(TypedDict):
    type: Literal["presence"]
    online: list[str]


class Pointed(TypedDict):
    type: Literal["pointed"]
    seat: str
    at: Point
    span: NotRequired[tuple[float, float]]


class Pong(TypedDict):
    type: Literal["pong"]


ServerFrame: TypeAlias = Snapshot | Update | Accepted | RefusedFrame | Previewed | Presence | Pointed | Pong
