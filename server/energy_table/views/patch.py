"""RFC 6902 operations between two views. It never looks inside a part that both share, which a generic diff would."""

from collections.abc import Mapping
from typing import Any

from energy_protocol.frames import Operation


def between(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Operation]:
    operations: list[Operation] = []
    _objects(old, new, "", operations)
    return operations


def _objects(old: Mapping[str, Any], new: Mapping[str, Any], path: str, operations: list[Operation]) -> None:
    for key, value in new.items():
        if key not in old:
            operations.append({"op": "add", "path": _step(path, key), "value": value})
        elif (before := old[key]) is not value and before != value:
            _values(before, value, _step(path, key), operations)
    if old.keys() != new.keys():
        operations.extend({"op": "remove", "path": _step(path, key)} for key in old if key not in new)


def _values(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    if type(old) is dict and type(new) is dict and not old.keys().isdisjoint(new):
        _objects(old, new, path, operations)
    elif type(old) is list and type(new) is list and old and new[:-1] == old:
        operations.append({"op": "add", "path": f"{path}/-", "value": new[-1]})
    elif type(old) is list and type(new) is list and new and old[:-1] == new:
        operations.append({"op": "remove", "path": f"{path}/{len(new)}"})
    else:
        operations.append({"op": "replace", "path": path, "value": new})


def _step(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
