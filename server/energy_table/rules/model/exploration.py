"""The map outside fights. Its picture, fog, terrain and lines are the ones that a fight uses."""

from energy_protocol.base import PawnSize, Point, Visibility
from energy_protocol.commands.drawing import Points
from energy_protocol.commands.plans import PlannedExtra, PlannedObjective
from energy_table.rules.model.fog import FogMask
from energy_table.values import Value


class Exploration(Value):
    """A map that is not `open` has been put away as it was. `plan` is the prepared encounter that is laid out on it.

    `extras` and `objectives` are kept as they were laid out, since a later edit may count on fog that is not here.
    """

    open: bool = True
    plan: str | None = None
    extras: tuple[PlannedExtra, ...] = ()
    objectives: tuple[PlannedObjective, ...] = ()


class Pawn(Value):
    """A pawn enters a fight with its `visibility`. `part` is the key of its part in the plan."""

    id: str
    character: str
    order: int
    at: Point
    side: str
    visibility: Visibility
    size: PawnSize = "normal"
    part: str | None = None

    def is_under(self, mask: FogMask | None) -> bool:
        return mask is not None and self.side != "heroes" and mask.hides(self.at)


class Stroke(Value):
    id: str
    points: Points
    seat: str | None = None
    by_gm: bool = False  # Its seat may have become a player's since.
