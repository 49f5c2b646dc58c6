"""A hero's file is written as plain JSON, and read as people really type it, in English or in French.

An export is read exactly as it is. For any other file, the lax models here settle the spelling, and the protocol's
strict `SheetFile` then checks the values. Reading never guesses: an unknown spelling is refused with the field's name,
in which lists count from 1.
"""

import json
from base64 import b64decode, b64encode
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args

from pydantic import AfterValidator, ValidationError, create_model

from energy_protocol.base import Injury
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice
from energy_protocol.settings import Orders
from energy_protocol.sheet import (
    MOST_WORDS,
    SHEET_FORMAT,
    Ability,
    Category,
    Maturity,
    NpcDetails,
    Record,
    Sheet,
    SheetFile,
    Skill,
)
from energy_table.rules.characters import identity
from energy_table.rules.mechanics.effect_kinds import KINDS
from energy_table.rules.model.characters import NO_ORDERS
from energy_table.rules.model.folding import letters_of
from energy_table.storage import encodings, stored_image, text
from energy_table.storage import sheet_spellings as spellings
from energy_table.storage.lax import (
    AS_NUMBER,
    JsonObject,
    LaxModel,
    Line,
    Many,
    Number,
    Text,
    aliases,
    flag,
    one_of,
    several_of,
)

Flag: TypeAlias = Annotated[Any, flag(spellings.FLAGS)]
Nature: TypeAlias = Annotated[Any, one_of(spellings.NATURES)]
Natures: TypeAlias = Annotated[Many[Nature], several_of(spellings.NATURES, most=MOST_WORDS)]
_OWN_EFFECTS = ("damage", "push", "lift", "disarm", "steal", *KINDS)
Effect: TypeAlias = Annotated[Any, one_of(spellings.EFFECTS, _OWN_EFFECTS)]
Effects: TypeAlias = Annotated[Many[Effect], several_of(spellings.EFFECTS, _OWN_EFFECTS, most=MOST_WORDS)]


class LaxImmunity(LaxModel):
    model_config = aliases(spellings.IMMUNITY_FIELDS)

    price: Number = None
    exceptions: Natures = None


class LaxPower(LaxModel):
    model_config = aliases(spellings.POWER_FIELDS)
    required = ("name", "category")

    id: Text = None
    name: Line = None
    category: Annotated[Any, one_of(spellings.CATEGORIES, get_args(Category))] = None
    modifier: Number = None
    nature: Nature = None
    opposes: Natures = None
    interposes: Flag = None
    extends: Flag = None
    carries: Flag = None
    gadget: Flag = None
    immunity: LaxImmunity | None = None
    effects: Effects = None
    abilities: Many[Annotated[Any, one_of(spellings.ABILITIES, get_args(Ability))]] = None
    notes: Text = None


class LaxTrait(LaxModel):
    model_config = aliases(spellings.TRAIT_FIELDS)
    required = ("name", "bonus")

    id: Text = None
    name: Line = None
    bonus: Number = None
    peculiarity: Flag = None


class LaxBond(LaxModel):
    model_config = aliases(spellings.BOND_FIELDS)
    required = ("name", "score")

    name: Line = None
    score: Number = None
    by_gm: Flag = None


class LaxIdentity(LaxModel):
    model_config = aliases(spellings.IDENTITY_FIELDS)

    civilian: Line = None
    look: Text = None
    origin: Text = None
    secret: Flag = None


class LaxRecord(LaxModel):
    model_config = aliases(spellings.RECORD_FIELDS)

    starting_rank: Number = None
    heroic_xp: Number = None
    skill_xp: Number = None
    hero_points_gained: Number = None
    skill_points_gained: Number = None
    points_in_rank: Number = None
    stress: Number = None
    injury: Annotated[Any, one_of(spellings.INJURIES, get_args(Injury))] = None
    exhausted: Flag = None
    lifestyle: Number = None
    savings: Number = None
    debts: Number = None
    fame: Number = None
    civilian_fame: Number = None
    morality: Number = None
    notes: Text = None
    relationships: Many[LaxBond] = None
    growth: Any = None


_SKILL_FIELDS: dict[str, Any] = dict.fromkeys(get_args(Skill), (Number, None))
LaxSkills = create_model(
    "LaxSkills", __base__=LaxModel, __cls_kwargs__=dict(aliases(spellings.SKILLS)), **_SKILL_FIELDS
)


def _with_ids(items: list[LaxPower | LaxTrait]) -> list[LaxPower | LaxTrait]:
    """Nobody types ids, so a power or a trait that has none gets one from its name."""
    taken = {item.id for item in items if isinstance(item.id, str)}
    for place, item in enumerate(items, 1):
        if item.id is None:
            stem = letters_of(str(item.name or ""))[:50]
            item.id = stem if stem and stem not in taken else f"{stem}_{place}"
            taken.add(item.id)
    return items


class LaxSheetFile(LaxModel):
    model_config = aliases(spellings.SHEET_FIELDS)
    required = ("name", "rank", "energy", "recovery", "vigour")

    format: Number = None
    name: Line = None
    rank: Number = None
    energy: Number = None
    recovery: Number = None
    vigour: Number = None
    powers: Annotated[Many[LaxPower], AfterValidator(_with_ids)] = None
    emblem: Text = None
    face: Any = None
    maturity: Annotated[Any, one_of(spellings.MATURITIES, get_args(Maturity))] = None
    lifestyle: Annotated[Any, one_of(spellings.LIFESTYLES), AS_NUMBER] = None
    skills: LaxSkills | None = None
    traits: Annotated[Many[LaxTrait], AfterValidator(_with_ids)] = None
    complications: Many[Line] = None
    outlets: Many[Line] = None
    identity: LaxIdentity | None = None
    record: LaxRecord | None = None


class Hero(NamedTuple):
    sheet: Sheet
    record: Record | None = None
    orders: Orders = NO_ORDERS
    portrait: bytes | None = None
    npc: NpcDetails | None = None


def write(hero: Hero) -> bytes:
    sheet = hero.sheet.model_dump(mode="json", exclude_defaults=True, exclude={"face", "identity"})
    content = {"format": SHEET_FORMAT} | sheet
    parts = {"$face": hero.sheet.face, "$identity": hero.sheet.identity, "record": hero.record, "$orders": hero.orders}
    for name, part in (parts | {"$npc": hero.npc}).items():
        if part is not None and (fields := part.model_dump(mode="json", exclude_defaults=True)):
            content[name] = fields
    if hero.portrait is not None:
        content["$portrait"] = b64encode(hero.portrait).decode()
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()


def read(raw: bytes, encoding: EncodingChoice = "windows-1252") -> Hero:
    """The portrait is not looked at, because only a subprocess may open a stranger's image."""
    content = text.parsed(encodings.decoded(raw, encoding), JsonObject)
    if not isinstance(content, JsonObject) or {"state", "journal"} <= content.keys() or "outline" in content:
        raise Refused(Reason.WRONG_FILE, what="hero")
    file = _as_exported(content) or _as_typed(content)
    sheet = Sheet(**{name: getattr(file, name) for name in Sheet.model_fields})
    # A hero who comes with a record, even a blank one, has a past, so the GM decides who gets to read the secret.
    record = file.record or (Record() if identity.is_secret(sheet) else None)
    try:
        return Hero(sheet, record, file.orders, b64decode(file.portrait) if file.portrait else None, file.npc)
    except ValueError:
        raise Refused(Reason.BAD_VALUE, field="$portrait", problem="not a WebP image in base64") from None


def read_with_portrait(raw: bytes, encoding: EncodingChoice = "windows-1252") -> Hero:
    hero = read(raw, encoding)
    try:
        if hero.portrait is not None:
            stored_image.require_as_uploaded(hero.portrait)
    except ValueError as error:
        raise Refused(Reason.BAD_VALUE, field="$portrait", problem=str(error)) from None
    return hero


def _as_exported(content: JsonObject) -> SheetFile | None:
    """A table's own words, such as a nature called "Magie", are kept in a file that has the values of an export."""
    try:
        return (
            SheetFile.model_validate_json(json.dumps(_plain(content)))
            if content.get("format") == SHEET_FORMAT
            else None
        )
    except (ValueError, RecursionError):
        return None


def _plain(value: Any) -> Any:
    if isinstance(value, JsonObject):
        if len(value) < len(value.pairs):
            raise ValueError("a key is repeated")
        return {key: _plain(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_plain(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value  # Some tools write 5 as 5.0.


def _as_typed(typed: JsonObject) -> SheetFile:
    try:
        _require_known_format(typed)
        exported = {key: typed[key] for key in ("$orders", "$portrait", "$npc") if key in typed}
        lax = LaxSheetFile.model_validate(typed).given() | exported
        return SheetFile.model_validate_json(json.dumps(lax, default=LaxModel.given, sort_keys=True))
    except ValidationError as error:
        raise text.refusal_for(error) from None


def _require_known_format(typed: JsonObject) -> None:
    """The format is read first, because a newer file may have fields that this release does not know."""
    number = LaxSheetFile.model_validate(
        JsonObject([pair for pair in typed.pairs if letters_of(pair[0]) == "format"])
    ).format
    if number is not None:
        text.require_format(number, [SHEET_FORMAT])
