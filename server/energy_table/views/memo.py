"""Projections are kept from one state to the next while their inputs are the very same objects."""

from collections.abc import Callable, Hashable
from operator import is_
from typing import Any, TypeVar, TypeVarTuple

_Value = TypeVar("_Value")
_Inputs = TypeVarTuple("_Inputs")


class Memo:
    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[tuple[Any, ...], Any]] = {}

    def get(self, key: Hashable, project: Callable[[*_Inputs], _Value], *inputs: *_Inputs) -> _Value:
        """`project` must read nothing but its inputs."""
        kept = self._kept.get(key)
        if kept is None or not all(map(is_, kept[0], inputs)):
            kept = self._kept[key] = (inputs, project(*inputs))
        value: _Value = kept[1]
        return value
