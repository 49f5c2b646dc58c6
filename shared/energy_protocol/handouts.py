"""What views, events and routes say of handouts."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import ImageId
from energy_protocol.face import Face


class Shown(TypedDict):
    """`by` names whoever passed it on. With `alone`, it was shown to this hero only, on that occasion."""

    time: float
    by: NotRequired[str]
    alone: NotRequired[bool]


class HandoutView(TypedDict):
    """The text is fetched from `/texts/handouts`, and again whenever `revision` changes.

    `shown` tells when it was last shown to everyone or, on a `shelf`, to one of this seat's heroes. Only the GM gets
    `order`, which grows with each new handout, and the `heroes` who were shown it in private.
    """

    name: str
    revision: int
    has_text: NotRequired[bool]
    image: NotRequired[ImageId]
    face: NotRequired[Face]
    shown: NotRequired[Shown]
    order: NotRequired[int]
    heroes: NotRequired[list[str]]


class HandoutShown(TypedDict):
    """Only the GM, the sender and those to whom it is shown get this. `to` names heroes, and `by` who passed it on."""

    type: Literal["handout_shown"]
    handout: str
    name: str
    text: str
    image: str | None
    face: NotRequired[Face]
    to: NotRequired[list[str]]
    by: NotRequired[str]


class HandoutWithdrawn(TypedDict):
    type: Literal["handout_taken_back", "handout_put_away"]
    handout: str
    name: str


class FoundHandouts(TypedDict):
    handouts: list[str]
