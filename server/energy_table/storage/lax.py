"""These Pydantic types read values as people type them. What they cannot read is left for a strict model to refuse."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from pydantic import (
    AliasChoices,
    AliasGenerator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from energy_table.rules.model.folding import letters_of

_Item = TypeVar("_Item")
_CONTROL_CODES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\u200b\ufeff]")
_COMMENT_KEYS = ("_", "//")
_SKIPPED_IF_UNKNOWN = ("$", *_COMMENT_KEYS)
_SEPARATORS = re.compile(r"[,;/+&]|\b(?:and|or|et|ou)\b", re.IGNORECASE)


def _others(spellings: Mapping[Any, str], word: object) -> list[str]:
    return [letters_of(each) for each in spellings[word].split(",")] if word in spellings else []


def aliases(spellings: Mapping[str, str]) -> ConfigDict:
    """A model with this configuration knows each field by its name and by its other spellings."""
    return ConfigDict(
        alias_generator=AliasGenerator(
            validation_alias=lambda name: AliasChoices(letters_of(name), *_others(spellings, name))
        )
    )


def _known(spellings: Mapping[Any, str], own: Iterable[str]) -> dict[str, Any]:
    known: dict[str, Any] = {letters_of(word): word for word in (*own, *spellings) if isinstance(word, str)}
    return known | {other: word for word in spellings for other in _others(spellings, word)}


def one_of(spellings: Mapping[Any, str], own: Iterable[str] = ()) -> BeforeValidator:
    """The validator turns a known spelling into our own word, and leaves any other as text."""
    known = _known(spellings, own)
    return BeforeValidator(
        lambda value: known.get(letters_of(value), _text(value)) if isinstance(value, str) else value
    )


def several_of(spellings: Mapping[Any, str], own: Iterable[str] = (), *, most: int) -> BeforeValidator:
    """The validator reads "physique, mental" as two words. Text with an unknown piece may be a table's own word."""
    known = _known(spellings, own)

    def words_in(value: Any) -> list[Any]:
        pieces = filter(None, map(letters_of, _SEPARATORS.split(value))) if isinstance(value, str) else ()
        words = list(dict.fromkeys(map(known.get, pieces)))
        return words if words and None not in words else [value]

    def split(typed: Any) -> list[Any]:
        words = [word for value in _listed(typed) for word in words_in(value)]
        return words if len(words) <= most else _listed(typed)

    return BeforeValidator(split)


def flag(spellings: Mapping[bool, str]) -> BeforeValidator:
    known = {other: truth for truth in spellings for other in _others(spellings, truth)}
    return BeforeValidator(lambda value: known.get(letters_of(str(value)), value))


def _text(value: Any) -> Any:
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    return unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else value


def _line(value: Any) -> Any:
    """A pasted tab, line break or no-break space becomes a space, and other control codes are dropped."""
    return " ".join(_CONTROL_CODES.sub("", value).split()) if isinstance(value, str) else value


def _number(value: Any) -> Any:
    """This reads "+1", " 5 " and 5.0. Pydantic's own lax integer would also take "1.000", which may be a thousand."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    typed = re.sub(r"\s", "", value).replace("−", "-").replace("–", "-") if isinstance(value, str) else ""
    whole = re.fullmatch(r"([+-]?\d{1,6})([.,]0{1,2})?", typed)
    return int(whole[1]) if whole else value


def _listed(value: Any) -> list[Any]:
    """A single value stands for a list of one."""
    return [each for each in (value if isinstance(value, list) else [value]) if not _is_blank(each)]


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


# Pydantic runs a type's BeforeValidators from the last to the first.
Text: TypeAlias = Annotated[Any, BeforeValidator(_text)]
Line: TypeAlias = Annotated[Any, BeforeValidator(_line), BeforeValidator(_text)]
Number: TypeAlias = Annotated[Any, BeforeValidator(_number)]
Many: TypeAlias = Annotated[list[_Item] | None, BeforeValidator(_listed)]
AS_NUMBER = BeforeValidator(_number)


class JsonObject(dict[str, Any]):
    """`pairs` keeps the keys that were typed more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


class LaxModel(BaseModel):
    """Fields are optional. Blank values and comment keys are skipped, and a field may repeat with the same value."""

    model_config = ConfigDict(extra="forbid", loc_by_alias=False)
    required: ClassVar[tuple[str, ...]] = ()
    """A comment key gives one of these fields if no other key does, because release 0.1.0 accepted such a file."""

    @classmethod
    @cache
    def _names_by_alias(cls) -> dict[object, str]:
        choices = {name: field.validation_alias for name, field in cls.model_fields.items()}
        return {alias: name for name, of in choices.items() if isinstance(of, AliasChoices) for alias in of.choices}

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, typed: Any) -> dict[str, Any]:
        if not isinstance(typed, JsonObject):
            raise PydanticCustomError("model_type", "Input should be an object")
        unknown, given, commented = {}, dict[str, list[tuple[str, Any]]](), dict[str, tuple[str, Any]]()
        for key, value in typed.pairs:
            name = cls._names_by_alias().get(letters_of(key))
            if name is None and not key.startswith(_SKIPPED_IF_UNKNOWN):
                unknown[key] = value
            elif name is not None and not _is_blank(value):
                if not key.startswith(_COMMENT_KEYS):
                    given.setdefault(name, []).append((letters_of(key), value))
                elif name in cls.required:
                    commented[name] = (letters_of(key), value)
        given |= {name: [pair] for name, pair in commented.items() if name not in given}
        for name, pairs in given.items():
            if len(pairs) > 1:
                cls._require_same(name, pairs)
        return dict(pairs[0] for pairs in given.values()) | unknown

    @classmethod
    def _require_same(cls, name: str, pairs: list[tuple[str, Any]]) -> None:
        first, *others = (cls.model_validate(JsonObject([pair])) for pair in pairs)
        if any(other != first for other in others):
            twice = PydanticCustomError("field_twice", "Field given twice")
            raise ValidationError.from_exception_data(cls.__name__, [{"type": twice, "loc": (name,), "input": None}])

    def given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}
