"""Projections are kept from one state to the next while their inputs are the very same objects."""

from collections.abc import Callable, Hashable
from operator import is_
from typing import Any, TypeVar, TypeVarTuple

_Value = TypeVar("_Value")
_Inputs = TypeVarTuple("_Inputs")


class Memo:
    """Work that costs far more than a comparison can be kept while its inputs are equal, with `same=operator.eq`."""

    __slots__ = ("_kept", "_same")

    def __init__(self, same: Callable[[Any, Any], object] = is_) -> None:
        self._same = same
        self._kept: dict[Hashable, tuple[tuple[Any, ...], Any]] = {}

    def get(self, key: Hashable, project: Callable[[*_Inputs], _Value], *inputs: *_Inputs) -> _Value:
        """`project` must read nothing but its inputs."""
        kept = self._kept.get(key)
        if kept is None or not all(map(self._same, kept[0], inputs)):
            kept = self._kept[key] = (inputs, project(*inputs))
        value: _Value = kept[1]
        return value
