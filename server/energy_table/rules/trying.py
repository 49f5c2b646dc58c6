"""Making commands from a verb's row, and trying them on a state that is thrown away."""

import math
from collections.abc import Iterator
from typing import TypeVar

from energy_protocol.commands import actions
from energy_protocol.commands.base import ActorCommand, Command
from energy_protocol.refusals import Refusal, Refused
from energy_protocol.sheet import Power
from energy_table.rules import engine
from energy_table.rules.actions import (
    table,
)
from energy_table.rules.actions.rule import (
    ActionRule,
    Fields,
    Surroundings,
)
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.table import permissions

MOST_TOKENS = 99
_Command = TypeVar("_Command", bound=ActorCommand)


def amounts_of(state: State, draft: _Command, least: int = 0) -> Iterator[_Command]:
    """Yields the command with each amount of tokens that those who would pay for it hold between them."""
    if not hasattr(draft, "tokens"):
        yield draft
        return
    joiners = draft.joined_by if isinstance(draft, actions.Attack) else ()
    reserve = sum(state.combatants[id_].reserve for id_ in (payer_of(draft), *joiners))
    for tokens in range(min(least, reserve), min(reserve, MOST_TOKENS) + 1):
        yield draft if draft.tokens == tokens else draft.model_copy(update={"tokens": tokens})


def payer_of(command: ActorCommand) -> str:
    return (command.payer if isinstance(command, actions.ActionCommand) else None) or command.actor


def refusal_of(state: State, seat: Seat, command: Command) -> Refusal | None:
    try:
        engine.follow_rule(Game.scratch(state, seat), command)
    except Refused as refused:
        return refused.refusal
    return None


def surroundings(state: State, seat: Seat, actor: Combatant, power: Power | None) -> Surroundings:
    others = [each for each in state.by_arrival() if each is not actor and permissions.sees(state, seat, each.id)]
    others.sort(key=lambda other: math.dist(actor.at, other.at) if actor.at and other.at else 0)
    return Surroundings(state, actor, others, power)


def drafts(rule: ActionRule, around: Surroundings, **more: str | None) -> Iterator[actions.ActionCommand]:
    """Yields the verb's candidates as commands, with no tokens in them yet."""
    given: Fields = {"actor": around.actor.id, "power": around.power.id if around.power else None, **more}
    given |= table.fixed_fields(rule) | ({"tokens": 0} if "tokens" in rule.command.model_fields else {})
    for fields in rule.candidates(around):
        yield rule.command(**{name: value for name, value in (given | fields).items() if value is not None})
