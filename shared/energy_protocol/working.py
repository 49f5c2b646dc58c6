"""Sums, spelled out. A term that is zero is left out."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import HalfCause


class Working(TypedDict):
    """A working shows how tokens became strength.

    `early` terms are added before the halving, and `late` ones after it.
    """

    tokens: int
    early: NotRequired[dict[str, int]]
    halves: NotRequired[list[HalfCause]]
    late: NotRequired[dict[str, int]]
    strength: int


class DefenceWorking(TypedDict):
    """This is the defence against one attack: the defender's own tokens, plus what protectors extend over them."""

    own: Working
    extended: NotRequired[int]
    total: int


class Term(TypedDict):
    """`name` is the skill's id, or the name of the trait or the power."""

    of: Literal["skill", "trait", "rank", "power", "passenger", "stress", "push"]
    name: NotRequired[str]
    amount: int


class Score(TypedDict):
    """This is a challenge's score, with the terms that add up to it."""

    terms: list[Term]
    total: int


class Means(TypedDict):
    """`name` is a skill's id, or a power's name."""

    of: Literal["skill", "power"]
    name: str
