"""Projections are kept from one state to the next while their inputs are the very same objects."""

from collections.abc import Callable, Hashable
from operator import is_
from typing import Any, TypeVar, TypeVarTuple, cast

_Value = TypeVar("_Value")
_Inputs = TypeVarTuple("_Inputs")


class Memo:
    """Holds only what the latest projection used, so what has gone is forgotten."""

    __slots__ = ("_earlier", "_kept")

    def __init__(self, earlier: "Memo | None" = None) -> None:
        self._earlier = earlier._kept if earlier else {}
        self._kept: dict[Hashable, tuple[tuple[Any, ...], Any]] = {}

    def get(self, key: Hashable, project: Callable[[*_Inputs], _Value], *inputs: *_Inputs) -> _Value:
        """`project` must read nothing but its inputs."""
        kept = self._earlier.get(key)
        if kept is None or not all(map(is_, kept[0], inputs)):
            kept = (inputs, project(*inputs))
        self._kept[key] = kept
        return cast(_Value, kept[1])

    def close(self) -> None:
        self._earlier = {}
