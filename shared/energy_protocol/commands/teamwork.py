"""What a team tells itself while it plans."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from energy_protocol.base import CallKind, CombatantId, PlainId
from energy_protocol.commands import actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.commands.base import ActorCommand

MAX_DRAFT_STEPS = 8
MAX_DRAFT_BYTES = 3000
MAX_PLAYERS_DRAFTS, MAX_GM_DRAFTS = 12, 4

DraftStep: TypeAlias = Annotated[
    actions.Attack
    | actions.AreaAttack
    | actions.Guard
    | actions.Move
    | actions.Counter
    | actions.Heal
    | actions.GiveEnergy
    | actions.RaiseTerrain
    | actions.ClearTerrain
    | actions.WorkOn
    | actions.FreeAction
    | actions.BecomeImmune
    | actions.Vanish
    | actions.Link
    | actions.Arrange
    | actions.Duplicate
    | ExtendDefence
    | actions.Dismiss
    | actions.Release
    | actions.TakeTurn
    | actions.Wait
    | actions.EndTurn
    | actions.Stunt,
    Field(discriminator="type"),
]
"""A step is a command of the drafter's turn: its own, a duplicate's, or a controlled victim's."""

DraftSteps: TypeAlias = Annotated[tuple[DraftStep, ...], Field(max_length=MAX_DRAFT_STEPS)]


class Intend(ActorCommand):
    """This sets the draft of the actor's next turn, and `[]` clears it. It changes nothing in the fight.

    A step leaves the draft when it is sent as an ordinary command, and the rest go when that turn ends.
    In the actor's own turn, what it is `choosing` stands for the draft until it next acts.
    Nobody else sees a `private` draft.
    """

    type: Literal["intend"]
    commands: DraftSteps
    choosing: DraftStep | None = None
    private: bool = False


class Call(ActorCommand):
    """The actor calls to its side, or takes back its call with `withdraw`. It is outside undo.

    `cover_me` names nobody. `focus` and `waiting` name a foe as their `target`, or an `objective`. `you_first` names a
    tied teammate, and a `promise` one who has called for cover: the table waits for the actor when they are struck.
    """

    type: Literal["call"]
    kind: CallKind
    target: CombatantId | None = None
    objective: PlainId | None = None
    withdraw: bool = False

    @model_validator(mode="after")
    def _names_what_its_kind_needs(self) -> Self:
        if self.kind == "cover_me":
            if self.target or self.objective:
                raise ValueError("`cover_me` takes no `target` and no `objective`")
        elif self.kind in ("you_first", "promise"):
            if self.objective or not self.target:
                raise ValueError(f"`{self.kind}` takes a `target`, and no `objective`")
        elif bool(self.target) == bool(self.objective):
            raise ValueError(f"`{self.kind}` takes either a `target` or an `objective`")
        return self
