"""The map outside fights, and its fog."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from energy_protocol.base import (
    USUAL_MAP_METRES,
    CharacterId,
    Count,
    ImageId,
    MapWidth,
    PawnSize,
    PlainId,
    PlainIds,
    Point,
)
from energy_protocol.commands.base import Command, GmCommand
from energy_protocol.fog import FogStroke


class Explore(GmCommand):
    """This shows everyone a map outside a fight: a prepared encounter's, or a new `image`.

    With neither, it is the table's map as it was left. If it is `covered`, it opens wholly under fog.
    """

    type: Literal["explore"]
    plan: PlainId | None = None
    image: ImageId | None = None
    width_metres: MapWidth = USUAL_MAP_METRES
    covered: bool = False

    @model_validator(mode="after")
    def _names_one_map(self) -> Self:
        if self.plan and self.image:
            raise ValueError("give a `plan` or an `image`, not both")
        return self


class StopExploring(GmCommand):
    """The map keeps its pawns and its fog, for the next `explore`."""

    type: Literal["stop_exploring"]


class MovePawns(Command):
    """The first pawn goes `to` a place, and the others keep their distance from it. This is outside undo."""

    type: Literal["move_pawns"]
    pawns: Annotated[PlainIds, Field(min_length=1)]
    to: Point


class AddPawn(GmCommand):
    type: Literal["add_pawn"]
    character: CharacterId
    at: Point
    count: Count = 1
    hidden: bool = False


class AdjustPawn(GmCommand):
    type: Literal["adjust_pawn"]
    pawn: PlainId
    hidden: bool | None = None
    size: PawnSize | None = None
    remove: bool = False


class PaintFog(GmCommand, FogStroke):
    """Fog belongs to the table's map, in a fight or outside one.

    `picture` is the background of the map that is meant, or empty if it has none. The command is refused on another.
    """

    type: Literal["paint_fog"]
    picture: PlainId | Literal[""] | None = None
