"""A turn's usual attacks are priced before anyone asks, so that a client can offer them without a round trip."""

from typing import NotRequired

from typing_extensions import TypedDict

from energy_protocol.offers import Preview, Quote


class UsualAttack(TypedDict):
    """These are the fields of an `attack`, without its `type`, `turn`, `target` and `tokens`. Defaults are left out."""

    actor: str
    power: NotRequired[str]
    effect: NotRequired[str]
    charge: NotRequired[bool]
    approach: NotRequired[bool]
    choose: NotRequired[bool]


class QuoteMarks(TypedDict, total=False):
    """These are the fields of a `Quote` that differ from one target to the next."""

    certain: int
    unless_helped: int


class TargetPrice(TypedDict):
    """This is what a `preview` of the attack on one target would answer, but for its quotes.

    Those are the `ladder` of that index, each with the `marks` of its own place laid over it.
    """

    preview: Preview
    ladder: NotRequired[int]
    marks: NotRequired[list[QuoteMarks]]


class PricedAttack(TypedDict):
    attack: UsualAttack
    targets: dict[str, TargetPrice]


class Prices(TypedDict):
    """Prices stand until a later frame has others. Many targets share one of the `ladders`."""

    attacks: list[PricedAttack]
    ladders: list[list[Quote]]
