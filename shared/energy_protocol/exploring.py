"""What a seat sees of the map outside fights and of its fog, and what it is told of them."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from energy_protocol.base import CharacterKind, Id, ImageId, Model, PawnSize, Point, Shape, TerrainKind
from energy_protocol.face import Face
from energy_protocol.fog import InSight


class FogView(TypedDict):
    """`mask` is a base64 PNG that is white where there is fog. It is a square of `metres`, centred on the origin.

    `beyond` says whether there is fog outside that square. Players get no `table.background` under fog: they get the
    name of its `picture` and its `width_metres`, and fetch what is uncovered as tiles.
    """

    mask: str
    metres: float
    beyond: bool
    width_metres: float
    picture: NotRequired[str]


class StrokeView(TypedDict):
    """`seat` is null for a line that came with an imported campaign."""

    points: tuple[Point, ...]
    seat: str | None


class PawnView(TypedDict):
    """`seat` is the player who may move it. Only the GM gets a pawn that is `hidden` or `fogged`."""

    name: str
    character: str
    kind: CharacterKind
    emblem: str | None
    face: NotRequired[Face]
    portrait: ImageId | None
    at: Point
    side: str
    size: PawnSize
    seat: str | None
    hidden: NotRequired[bool]
    fogged: NotRequired[bool]


class StandingExtra(TypedDict):
    """A bystander or an object stands where the plan puts it, until the fight starts."""

    name: str
    kind: CharacterKind
    size: PawnSize
    at: Point
    face: Face | None


class PlacedObjective(TypedDict):
    """The plan's objective is marked at its place, and takes no work until the fight starts.

    Only the GM gets one that is `secret` or `fogged`.
    """

    name: str
    needed: int
    at: Point
    secret: NotRequired[bool]
    fogged: NotRequired[bool]


class DrawnTerrain(TypedDict):
    """If it is partly under fog, players get what is `in_sight` and no `shape`."""

    name: str
    kind: TerrainKind
    rank: int
    shape: Shape | None
    in_sight: NotRequired[InSight]


class ExplorationView(TypedDict):
    """Only the GM gets a map that is not `open`, and the `plan` that was laid out."""

    open: bool
    plan: NotRequired[str]
    pawns: dict[str, PawnView]
    extras: list[StandingExtra]
    objectives: list[PlacedObjective]
    terrain: dict[str, DrawnTerrain]
    strokes: dict[str, StrokeView]


class MapChanged(TypedDict):
    type: Literal["map_laid_out", "map_put_away"]


class FogPainted(TypedDict):
    type: Literal["fog_painted"]
    covers: bool
    everything: bool


class PawnChanged(TypedDict):
    type: Literal["pawn_changed"]
    name: str
    change: Literal["added", "removed", "hidden", "shown", "resized"]


class AskTiles(Model):
    have: Annotated[tuple[Id, ...], Field(max_length=64)] = ()


class Tile(TypedDict):
    """`box` is left, top, width and height, in pixels. `webp` is base64, and is left out if the asker has the `key`."""

    key: str
    box: tuple[int, int, int, int]
    webp: NotRequired[str]


class Tiles(TypedDict):
    """These are the tiles of a `picture` that are not wholly under fog. Their covered pixels are gone."""

    picture: str
    size: tuple[int, int]
    tiles: list[Tile]
