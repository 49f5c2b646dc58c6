"""An attack with `approach` is the moves that bring its target within reach, and then the ordinary attack.

The attack waits in the turn's `strike`. It is dropped, unpaid, as soon as anything differs from what the attacker
agreed to: an interrupt, a lost move, a target that has moved, another price or strength.

Work on an objective that has a place is approached in the same way.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from energy_protocol.base import MAX_AMOUNT, Point
from energy_protocol.commands.actions import Attack, Move, WorkOn
from energy_protocol.frames import Result
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Refused
from energy_table.rules.actions import in_advance, journeys, movement, table
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.mechanics import objectives, paths, powers, space, terrain, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Terrain
from energy_table.rules.model.stack import Action, PendingMove, Strike, Turn
from energy_table.rules.model.state import State
from energy_table.values import replace

Approaching: TypeAlias = Attack | WorkOn


class Arrival(NamedTuple):
    """This is a trial in which the moves went unopposed and the attack has just been declared.

    `walked` is the fight between the two.
    """

    game: Game
    walked: State
    stops: list[Point]
    crossed: list[Terrain]


class _Plan(NamedTuple):
    harm: int
    price: int
    move: Move


def declare(game: Game, command: Approaching) -> Result | None:
    """Declares the attack, or else the first move of the least harmful and then cheapest way to it."""
    too_far = _range_objection(game, command) if command.approach else None
    if too_far is None:
        return table.declare(game, command)
    plans, refusal = [], too_far
    for move in _moves(game, command):
        try:
            plans.append(_plan(game, move, command))
        except Refused as refused:
            if refused.code not in ("movement_spent", "out_of_range"):
                refusal = refused.with_traceback(None)
    if not plans:
        raise refusal
    best = min(plans, key=lambda plan: (plan.harm, plan.price))
    if not (isinstance(command, Attack) and command.joined_by):
        powers.require_tokens(game[command.payer or command.actor], best.price)
    journeys.set_out(game, best.move)
    trial = Game.scratch(game.state, game.seat)
    _walk(trial)
    agreed, turn = _declare(trial, command), turns.running(game.state)
    assert turn is not None
    game.swap(turn, replace(turn, strike=agreed))
    return None


def _range_objection(game: Game, command: Approaching) -> Refused | None:
    try:
        table.declare(Game.scratch(game.state, game.seat), command)
    except Refused as refused:
        return refused.with_traceback(None) if refused.code == "out_of_range" else None
    return None


def _goal(game: Game, command: Approaching) -> Point | None:
    if isinstance(command, Attack):
        return game[command.target].at
    return objectives.known(game, command.objective).terms.at


def _moves(game: Game, command: Approaching) -> Iterator[Move]:
    """Terrain counts twice if a move ends inside it, so the last stop is tried midway, early and late."""
    charge = isinstance(command, Attack) and command.charge
    attempt, limit = Attempt(game, command.actor, command.payer), space.REACH + space.MOVE * charge
    route = paths.between(game.state, attempt.actor.at, _goal(game, command), limit)
    if attempt.stumbles or route.objection(limit) is None:
        return
    moves, whole = space.moves_for(route.metres - limit), route.metres - space.REACH
    lengths = [whole * moves / (moves + charge)]
    if charge and game.state.terrain_in_play:
        lengths += [route.metres - limit, moves * space.MOVE]
    fields = {"type": "move", "actor": command.actor, "payer": command.payer, "turn": command.turn, "long": True}
    for power in (None, *(each.id for each in movement.movement_powers(attempt))):
        for metres in lengths:
            yield Move.model_validate(fields | {"power": power, "to": route.place_after(metres)})
    # The free step comes last, since it rules out any other move and so should lose a tie.
    if not charge and space.is_at_most(whole, space.STEP):
        yield Move.model_validate(fields | {"step": True, "to": route.place_after(whole)})


def _plan(game: Game, move: Move, command: Approaching) -> _Plan:
    """It is tried with a full purse, so that a refusal for want of energy can name the whole price."""
    trial, payer = Game.scratch(game.state, game.seat), command.payer or command.actor
    trial.put(replace(trial[payer], reserve=MAX_AMOUNT))
    journeys.set_out(trial, move)
    _, crossed = _walk(trial)
    _declare(trial, command)
    terrain.harm(trial, crossed, (command.actor,))
    frames = trial.state.fight.stack[len(game.state.fight.stack) :]
    harm = sum(each.terms.tokens for each in frames if isinstance(each, Action) and each.actor is None)
    return _Plan(harm, MAX_AMOUNT - trial[payer].reserve, move)


def _walk(trial: Game) -> tuple[list[Point], list[Terrain]]:
    """Carries out the move on top of the stack and the rest of its journey, as if nothing stood in their way."""
    stops, crossed = list[Point](), list[Terrain]()
    while isinstance(action := trial.state.top, Action) and isinstance(action.deed, PendingMove):
        move = in_advance.arrive(trial)
        assert move.to is not None
        stops.append(move.to)
        crossed += (trial.state.terrain[id_] for id_ in move.crossing)
        if (turn := turns.running(trial.state)) and turn.journey:
            journeys.go_on(trial, turn, turn.journey)
    trial.events.clear()
    return stops, crossed


def _declare(trial: Game, command: Approaching) -> Strike:
    """The command no longer names a turn, because a tied combatant's first move has started a new one."""
    command = command.model_copy(update={"turn": None})
    start, goal = trial[command.actor].at, _goal(trial, command)
    is_hidden = isinstance(command, Attack) and trial[command.target].visibility == "hidden"
    table.declare(trial, command)
    event = in_advance.declaration(trial, command.actor)
    (held, left), sender = event["reserve"], trial.seat.id if trial.seat else None
    crossing = tuple(event.get("crossing", ()))
    return Strike(command, start, goal, is_hidden, event["strength"], held - left, crossing, sender)


def strike(game: Game, turn: Turn, agreed: Strike) -> None:
    """Declares the attack if it is still exactly as agreed, and otherwise gives the turn back to its actor."""
    game.swap(turn, replace(turn, strike=None))
    if all(id_ in game.state.combatants for id_ in marked(Mark.COMBATANT, agreed.command)):
        sender = game.state.seats.get(agreed.sender or "")
        in_advance.declare_if_unchanged(game, lambda trial: _declare(trial, agreed.command), agreed, sender)


def foreseen(game: Game) -> Arrival | None:
    """Returns what the approach that has just been declared leads to."""
    turn = turns.running(game.state)
    if turn is None or turn.strike is None:
        return None
    trial = Game.scratch(game.state, game.seat)
    stops, crossed = _walk(trial)
    return after(Arrival(trial, trial.state, stops, crossed), turn.strike.command)


def after(moves: Arrival, command: Approaching) -> Arrival:
    """Tries an attack after the same moves, with the attacks of the terrain on the way."""
    trial = Game.scratch(moves.walked, moves.game.seat)
    _declare(trial, command)
    terrain.harm(trial, moves.crossed, (command.actor,))
    return moves._replace(game=trial)
