"""The GM's commands over a fight."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from energy_protocol.base import (
    MAX_COMBATANTS,
    MAX_NAME_LENGTH,
    Amount,
    CharacterId,
    Circle,
    CombatantId,
    CombatantIds,
    Count,
    Model,
    Modifier,
    Name,
    Outcome,
    PawnSize,
    PlainId,
    Point,
    Shape,
    Success,
    TerrainKind,
    Visibility,
)
from energy_protocol.commands.base import Command, GmCommand
from energy_protocol.sheet import Rating


class Entrance(Model):
    """`size` is only how large its pawn is drawn. Distances run from centre to centre."""

    character: CharacterId
    at: Point | None = None
    visibility: Visibility | None = None
    side: Name | None = None
    size: PawnSize = "normal"


class StartEncounter(GmCommand):
    """With `map`, whoever has no `at` is given a place."""

    type: Literal["start_encounter"]
    combatants: Annotated[tuple[Entrance, ...], Field(max_length=MAX_COMBATANTS)]
    map: bool = False


class EndEncounter(GmCommand):
    """`outcome` is the heroes'. It is null for a fight that they neither won nor lost.

    `fight` is the `id` of the one that ends. The command is refused if another is running.
    """

    type: Literal["end_encounter"]
    fight: PlainId | None = None
    wounded: CombatantIds = ()
    danger_remains: bool = False
    outcome: Outcome | None = None


class AddCombatant(GmCommand, Entrance):
    type: Literal["add_combatant"]
    count: Count = 1


class AddExtras(GmCommand):
    type: Literal["add_extras"]
    kind: Literal["bystander", "object"]
    name: Name
    count: Count = 1
    vigour: Rating = 1


class RemoveCombatant(GmCommand):
    type: Literal["remove_combatant"]
    combatant: CombatantId


class Reveal(GmCommand):
    type: Literal["reveal"]
    visibility: Visibility
    combatants: CombatantIds | None = None


class ShowEntrance(GmCommand):
    """This shows a combatant's entrance on every screen, with the line that it speaks. It changes nothing in play."""

    type: Literal["show_entrance"]
    combatant: CombatantId
    line: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME_LENGTH)] = ""


class OpenSheet(GmCommand):
    """This shows the players every power of an NPC, so that their forecasts need not allow for unshown ones."""

    type: Literal["open_sheet"]
    character: CharacterId
    open: bool = True


class Adjust(GmCommand):
    """The GM corrects a combatant, and no rule limits the change.

    `unseen` keeps a hidden NPC hidden when it acts on someone.
    """

    type: Literal["adjust"]
    combatant: CombatantId
    reserve: Amount | None = None
    defence: Amount | None = None
    vigour: Amount | None = None
    at: Point | None = None
    side: Name | None = None
    waiting: bool | None = None
    acted: bool | None = None
    engaged_by: CombatantIds | None = None
    unseen: bool | None = None
    size: PawnSize | None = None


class Mark(Command):
    """Players mark their own heroes, and any bystander or object as rescued."""

    type: Literal["mark"]
    combatant: CombatantId
    airborne: bool | None = None
    in_cover: bool | None = None
    rescued: bool | None = None


class UseMap(GmCommand):
    type: Literal["use_map"]
    map: bool


class Gather(GmCommand):
    """This brings everyone into a rectangle that is centred on the origin, as a background is. Terrain stays."""

    type: Literal["gather"]
    width_metres: Annotated[float, Field(gt=0, le=1_000_000)]
    height_metres: Annotated[float, Field(gt=0, le=1_000_000)]


class Shift(GmCommand):
    """This moves several combatants by the same distance, for free and as one step of undo."""

    type: Literal["shift"]
    combatants: CombatantIds
    by: Point


class RuleNext(GmCommand):
    """The GM rules on a combatant's next action. `allow` waives range, movement, repetition and conditions."""

    type: Literal["rule_next"]
    combatant: CombatantId
    allow: bool = False
    modifier: Modifier = 0
    success: Success | None = None


class AmendAction(GmCommand):
    """This changes a pending action. `defence_modifier` and `opposed` concern `target`, and `opposed` is remembered."""

    type: Literal["amend_action"]
    action: PlainId
    modifier: Modifier | None = None
    success: Success | Literal["usual"] | None = None
    target: CombatantId | None = None
    defence_modifier: Modifier | None = None
    opposed: bool | None = None


class ForgetRulings(GmCommand):
    type: Literal["forget_rulings"]
    character: CharacterId


class AddEffect(GmCommand):
    """`effect` is one of the view's `table.effects`, and ends at the next upkeep unless `kept`.

    The target loses `power` while it lasts.
    """

    type: Literal["add_effect"]
    target: CombatantId
    effect: Name
    label: Name | None = None
    kept: bool = False
    power: PlainId | None = None


class RemoveEffect(GmCommand):
    type: Literal["remove_effect"]
    effect: PlainId


class TerrainPlan(Model):
    """With no map, `inside` lists who stands in a dampening zone. A portal's two mouths are the ends of a wall."""

    name: Name
    kind: TerrainKind
    nature: Name = "physical"
    shape: Shape | None = None
    inside: CombatantIds = ()

    @model_validator(mode="after")
    def _has_two_mouths(self) -> Self:
        if self.kind == "portal" and isinstance(self.shape, Circle):
            raise ValueError("a portal's `shape` has a `start` and an `end`")
        return self


class AddTerrain(GmCommand, TerrainPlan):
    type: Literal["add_terrain"]
    rank: Rating


class AdjustTerrain(GmCommand):
    """A rank of 0 removes the element. A `shape` puts it on the map, or moves it."""

    type: Literal["adjust_terrain"]
    terrain: PlainId
    rank: Amount | None = None
    inside: CombatantIds | None = None
    shape: Shape | None = None


class Undo(Command):
    type: Literal["undo"]
    entry: PlainId | None = None


class Rewind(GmCommand):
    """This restores the game as it stood after a journal entry. `undo` can take it back like any other command."""

    type: Literal["rewind"]
    entry: PlainId
