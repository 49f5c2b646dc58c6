"""What long moves, approaches and errands share: each is tried ahead, and later declared only if it is unchanged."""

import dataclasses
from collections.abc import Callable
from typing import TypeVar

from energy_protocol.events import ActionDeclared
from energy_protocol.refusals import Refused
from energy_table.rules.mechanics import engagement, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action, PendingMove
from energy_table.rules.model.state import State
from energy_table.values import replace

_Terms = TypeVar("_Terms")


def declare_if_unchanged(game: Game, declare: Callable[[Game], _Terms], agreed: _Terms, sender: Seat | None) -> bool:
    """The action is judged as its `sender`'s, because the command that let the last action end may be anyone's."""
    trial = dataclasses.replace(game, seat=sender, events=[])
    try:
        if declare(trial) != agreed:
            return False
    except Refused:
        return False
    game.state = trial.state
    game.events += trial.events
    return True


def committed(state: State, payer_id: str) -> int:
    """Returns the tokens that the rest of a long move, and the action after an approach, will ask of this payer."""
    turn, tokens = turns.running(state), 0
    if turn and (journey := turn.journey) and (journey.payer or journey.mover) == payer_id:
        tokens += sum(leg.tokens for leg in journey.legs)
    if turn and (strike := turn.strike) and (strike.command.payer or strike.command.actor) == payer_id:
        tokens += strike.paid
    return tokens


def declaration(trial: Game, actor_id: str) -> ActionDeclared:
    """Returns the actor's latest declaration. The terrain's attacks on it may have been declared since."""
    declared = (each for each in reversed(trial.events) if each["type"] == "action_declared")
    return next(each for each in declared if each["subject"] and each["subject"]["id"] == actor_id)


def arrive(trial: Game) -> PendingMove:
    """Carries out the move on top of the stack, as if nothing stood in its way."""
    action = trial.state.top
    assert isinstance(action, Action) and isinstance(action.deed, PendingMove) and action.actor is not None
    move = action.deed
    trial.pop()
    trial.put(*(replace(trial[id_], at=move.to) for id_ in (action.actor, *move.targets)))
    engagement.end_lapsed(trial)
    return move
