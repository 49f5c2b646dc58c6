"""What a team tells itself while it plans."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from energy_protocol.commands import actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.commands.base import ActorCommand

MAX_DRAFT_STEPS = 8
MAX_DRAFT_BYTES = 3000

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
