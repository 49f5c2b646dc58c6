"""What a combatant does when asked, or out of its turn."""

from typing import Annotated, Literal

from pydantic import Field

from energy_protocol.base import MAX_COMBATANTS, Amount, Id, Ids, Modifier
from energy_protocol.commands.actions import TokenAction, TurnCommand
from energy_protocol.commands.base import ActorCommand, Command


class Defend(TokenAction):
    type: Literal["defend"]
    prompt: Id
    determination: bool = False


class Interpose(TokenAction):
    type: Literal["interpose"]
    prompt: Id
    target: Id | None = None
    determination: bool = False


class ExtendDefence(TokenAction):
    type: Literal["extend_defence"]
    allies: Annotated[Ids, Field(min_length=1)]
    prompt: Id | None = None
    determination: bool = False


class Pass(TurnCommand):
    type: Literal["pass"]
    prompt: Id


class Sustain(TurnCommand):
    type: Literal["sustain"]
    prompt: Id
    tokens: Amount
    modifier: Modifier | None = None
    save_bonus: bool = False


class Interrupt(TurnCommand):
    type: Literal["interrupt"]
    prompt: Id | None = None


class Hold(ActorCommand):
    """ "Hold on!": the action waits for this combatant's answer, whatever the grace time."""

    type: Literal["hold"]
    action: Id


class AnswerMany(Command):
    """Several answers as one command: all are taken, or none."""

    type: Literal["answer_many"]
    answers: Annotated[
        tuple[Annotated[Defend | Interpose | ExtendDefence | Pass | Sustain, Field(discriminator="type")], ...],
        Field(min_length=1, max_length=MAX_COMBATANTS),
    ]
