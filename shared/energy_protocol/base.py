"""The small types that every message is made of."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from energy_protocol.marks import Mark


class Model(BaseModel):
    """Models are strict, so that a typing slip is refused and never changes a fight silently."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)


MAX_AMOUNT = 999
MAX_RATING = 99
USUAL_MAP_METRES = 80
MAX_METRES = 100_000
MAX_COMBATANTS = 200
MAX_COUNT = 30
MAX_CHARACTERS = 2000
MAX_EXPERIENCE = 999_999
MAX_NAME_LENGTH = 80
MAX_TEXT_LENGTH = 4000
MAX_LONG_TEXT_LENGTH = 20_000
MAX_MODIFIER = 2
MAX_MAP_METRES = 10_000
MAX_DIAMETER_METRES = 1000
MAX_STROKE_POINTS = 200

Id: TypeAlias = Annotated[str, StringConstraints(min_length=1, max_length=64, pattern=r"^[^\x00]*$"), Mark.ID]
CombatantId: TypeAlias = Annotated[Id, Mark.COMBATANT]
CharacterId: TypeAlias = Annotated[Id, Mark.CHARACTER]
ImageId: TypeAlias = Annotated[Id, Mark.IMAGE]
PlainId: TypeAlias = Annotated[Id, Mark.UNCHECKED]
CombatantIds: TypeAlias = Annotated[tuple[CombatantId, ...], Field(max_length=MAX_COMBATANTS)]
CharacterIds: TypeAlias = Annotated[tuple[CharacterId, ...], Field(max_length=MAX_COMBATANTS)]
PlainIds: TypeAlias = Annotated[tuple[PlainId, ...], Field(max_length=MAX_COMBATANTS)]
Name: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)]
Text: TypeAlias = Annotated[str, StringConstraints(max_length=MAX_TEXT_LENGTH)]
Amount: TypeAlias = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Experience: TypeAlias = Annotated[int, Field(ge=0, le=MAX_EXPERIENCE)]
Rating: TypeAlias = Annotated[int, Field(ge=1, le=MAX_RATING)]
MapWidth: TypeAlias = Annotated[float, Field(ge=1, le=MAX_MAP_METRES)]
Modifier: TypeAlias = Annotated[int, Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER), Mark.GM_ONLY]
Metres: TypeAlias = Annotated[float, Field(ge=-MAX_METRES, le=MAX_METRES)]
Point: TypeAlias = tuple[Metres, Metres]

Role: TypeAlias = Literal["gm", "co_gm", "player", "spectator"]
Count: TypeAlias = Annotated[int, Field(ge=1, le=MAX_COUNT)]
Visibility: TypeAlias = Literal["hidden", "masked", "energy", "revealed"]
PawnSize: TypeAlias = Literal["small", "normal", "large", "huge"]
Phase: TypeAlias = Literal["upkeep", "actions"]
Outcome: TypeAlias = Literal["victory", "defeat"]
Success: TypeAlias = Literal["full", "half"]
CharacterKind: TypeAlias = Literal["hero", "npc", "bystander", "object"]
Injury: TypeAlias = Literal["none", "wounded", "incapacitated"]
Attendance: TypeAlias = Literal["present", "absent", "retired"]
TerrainKind: TypeAlias = Literal["harmful", "hindering", "solid", "dampening", "portal"]
Mould: TypeAlias = Literal["offensive_copy", "defensive_copy", "support_copy"]
PromptKind: TypeAlias = Literal["defend", "assist", "last_call", "sustain", "keep_wait", "regenerate", "theft"]
AnswerKind: TypeAlias = Literal["defend", "interpose", "extend_defence", "pass"]
BestowalKind: TypeAlias = Literal["free_action", "become_immune", "vanish", "link", "arrange"]
DeedKind: TypeAlias = Literal[
    "attack", "move", "heal", "give_energy", "raise_terrain", "clear_terrain", "work_on", "duplicate", BestowalKind
]
HalfCause: TypeAlias = Literal[
    "no_power", "support", "area", "engaged", "forced", "sharing", "chosen", "gm", "copy", "unseen"
]


class Circle(Model):
    centre: Point
    diameter: Annotated[float, Field(gt=0, le=MAX_DIAMETER_METRES)]


class Wall(Model):
    start: Point
    end: Point


Shape: TypeAlias = Circle | Wall
CallKind: TypeAlias = Literal["cover_me", "focus", "waiting", "you_first", "promise"]
