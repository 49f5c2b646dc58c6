"""What a combatant does in its own turn."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from energy_protocol.base import (
    Amount,
    CombatantId,
    CombatantIds,
    Modifier,
    Name,
    PlainId,
    PlainIds,
    Point,
)
from energy_protocol.commands.base import ActorCommand
from energy_protocol.commands.encounter import TerrainPlan
from energy_protocol.sheet import Category

MAX_AREA_METRES = 20
USUAL_LIFT_METRES = 20


class TurnCommand(ActorCommand):
    turn: PlainId | None = None


class ActionCommand(TurnCommand):
    """`save_bonus` keeps the power's reinforcement for later in the round. A `payer` controls the actor's mind."""

    power: PlainId | None = None
    modifier: Modifier | None = None
    save_bonus: bool = False
    payer: CombatantId | None = None


class TokenAction(ActionCommand):
    """With no map, `near` says that whoever is acted on stands within 5 m."""

    tokens: Amount
    near: bool = False


class Offence(TokenAction):
    """`effect` is "damage" or a condition. For 1 more token, an invisible attacker can `stay_unseen`."""

    effect: Name = "damage"
    stay_unseen: bool = False


class Attack(Offence):
    """`effect` may also be "push" or "lift" (`to` a place, or with no map over `metres`), "disarm" or "steal".

    `steal` is the power lost; with `choose`, a theft that names none asks for it once the attack has hit.
    Offensive duplicates in `joined_by` add their reserves to the actor's to pay `tokens`.

    With `approach`, an attacker who is too far first makes the moves that it takes. The attack is paid for once they
    are over, and is dropped if someone interrupts, or if its price, its strength or anyone's place has changed.
    """

    type: Literal["attack"]
    target: CombatantId
    charge: bool = False
    to: Point | None = None
    metres: Annotated[int, Field(ge=1, le=10_000)] = USUAL_LIFT_METRES
    steal: PlainId | None = None
    choose: bool = False
    joined_by: CombatantIds = ()
    approach: bool = False

    @model_validator(mode="after")
    def _takes_only_when_it_says_so(self) -> Self:
        if self.steal is not None and self.effect not in ("steal", "disarm"):
            raise ValueError('`steal` goes with the effect "steal" or "disarm"')
        return self


class AreaAttack(Offence):
    """On a map, `targets` stands for the smallest circle around them, and must name everyone who is seen in it."""

    type: Literal["area_attack"]
    centre: Point | None = None
    diameter: Annotated[float, Field(gt=0, le=MAX_AREA_METRES)] | None = None
    targets: CombatantIds | None = None

    @model_validator(mode="after")
    def _has_one_extent(self) -> Self:
        drawn = self.centre is not None
        if drawn == bool(self.targets) or drawn != (self.diameter is not None):
            raise ValueError("give either `centre` and `diameter`, or `targets`")
        return self


class Guard(TokenAction):
    type: Literal["guard"]


class Move(ActionCommand):
    """With no map there is no `to`, and `crossing` names the terrain on the way.

    A `long` move is as many moves as it takes, priced as one. Each is paid for as it starts, and those that are left
    are dropped if someone interrupts, or if their price or their terrain changes.
    """

    type: Literal["move"]
    to: Point | None = None
    step: bool = False
    carry: CombatantIds = ()
    crossing: PlainIds = ()
    leave_portal: bool = False
    long: bool = False


class Place(ActorCommand):
    """Until someone acts, a hero is placed for free within its circle of the view's `placement`, in any turn."""

    type: Literal["place"]
    to: Point


class Counter(TokenAction):
    type: Literal["counter"]
    power: PlainId


class Support(TokenAction):
    """Each of `also` costs 1 more token. A healing gives each the same; a gift's points are dealt out in order."""

    power: PlainId
    target: CombatantId
    also: CombatantIds = ()


class Heal(Support):
    type: Literal["heal"]


class GiveEnergy(Support):
    type: Literal["give_energy"]


class RaiseTerrain(TokenAction, TerrainPlan):
    """A `sustained` element needs its price again at each upkeep. A portal always does.

    The element has the nature of the power that makes it: `nature` counts only from the GM.
    """

    type: Literal["raise_terrain"]
    sustained: bool = False


class ClearTerrain(TokenAction):
    type: Literal["clear_terrain"]
    terrain: PlainId


class WorkOn(TokenAction):
    """With `approach`, an actor who is too far from the objective's place first moves there, as for an attack."""

    type: Literal["work_on"]
    objective: PlainId
    approach: bool = False


class FreeAction(TokenAction):
    """This is any action that has no command of its own. Each target after the first costs 1 more token."""

    type: Literal["free_action"]
    name: Name
    half: bool = False
    lasting: bool = False
    targets: CombatantIds = ()


class BecomeImmune(ActionCommand):
    type: Literal["become_immune"]


class Vanish(ActionCommand):
    type: Literal["vanish"]
    power: PlainId


class Link(ActionCommand):
    type: Literal["link"]
    power: PlainId
    allies: Annotated[CombatantIds, Field(min_length=1)]
    near: bool = False


class Arrange(ActionCommand):
    """The actor arranges a small event, described in `name`, which happens later."""

    type: Literal["arrange"]
    power: PlainId
    name: Name


class Duplicate(TokenAction):
    """The duplicate appears `at` a place on the map, or else beside its original."""

    type: Literal["duplicate"]
    power: PlainId
    at: Point | None = None


class Dismiss(TurnCommand):
    """The actor, which must be a duplicate, leaves the fight."""

    type: Literal["dismiss"]


class Release(TurnCommand):
    """The actor ends an effect that it holds."""

    type: Literal["release"]
    effect: PlainId


class TakeTurn(TurnCommand):
    type: Literal["take_turn"]


class Wait(TurnCommand):
    type: Literal["wait"]


class EndTurn(TurnCommand):
    type: Literal["end_turn"]


class Stunt(TurnCommand):
    type: Literal["stunt"]
    power: PlainId
    category: Category


class SecondWind(ActorCommand):
    type: Literal["second_wind"]
