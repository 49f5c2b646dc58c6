"""Sums, spelled out. A term that is zero is left out."""

from typing import NotRequired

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
