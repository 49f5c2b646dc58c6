"""Everything in the state is a `Value`, and `replace` makes a changed copy of one."""

import dataclasses
from functools import cache
from typing import TYPE_CHECKING, Any, dataclass_transform

from msgspec import NODEFAULT, Struct, field, structs
from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

__all__ = ["Value", "replace", "without"]

if TYPE_CHECKING:  # mypy checks the names and types of the fields only in a call to `dataclasses.replace`.
    from dataclasses import replace
else:
    from msgspec.structs import replace


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True):
    """A value is immutable, and is not validated when a rule makes it."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        """The state also holds the protocol's models, so Pydantic reads and writes it, as if it were dataclasses."""
        twin = _dataclass_like(cls)
        schema = handler.generate_schema(twin)
        return core_schema.no_info_after_validator_function(
            lambda read: cls(**vars(read)),
            schema,
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda value: twin(*structs.astuple(value)), return_schema=schema
            ),
        )


def without(ids: tuple[str, ...], gone: str) -> tuple[str, ...]:
    """The ids are distinct. Slicing is many times quicker than a filter, which counts when a crowd goes one by one."""
    if gone not in ids:
        return ids
    place = ids.index(gone)
    return ids[:place] + ids[place + 1 :]


@cache
def _dataclass_like(kind: type[Value]) -> type:
    return dataclasses.make_dataclass(kind.__name__, [_as_dataclass_field(each) for each in structs.fields(kind)])


def _as_dataclass_field(each: structs.FieldInfo) -> tuple[str, Any, Any]:
    defaults = {"default": each.default, "default_factory": each.default_factory}
    return each.name, each.type, dataclasses.field(**{key: it for key, it in defaults.items() if it is not NODEFAULT})
