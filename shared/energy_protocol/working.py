"""Sums, spelled out. A term that is zero is left out."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import HalfCause


class Working(TypedDict):
    """How tokens became strength. `early` terms are added before the division and `late` ones after it."""

    tokens: int
    early: NotRequired[dict[str, int]]
    halves: NotRequired[list[HalfCause]]
    late: NotRequired[dict[str, int]]
    strength: int


class DefenceWorking(TypedDict):
    """What stands against one attack: the defender's own tokens, plus what protectors extend over them."""

    own: Working
    extended: NotRequired[int]
    total: int


class Term(TypedDict):
    """`name` is the skill's id, or the name of the trait or the power."""

    of: Literal["skill", "trait", "rank", "power", "passenger", "stress", "push"]
    name: NotRequired[str]
    amount: int


class Score(TypedDict):
    """A challenge's score."""

    terms: list[Term]
    total: int
