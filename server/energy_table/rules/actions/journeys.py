"""A long move is several ordinary moves, each paid for and open to reactions in its turn.

The moves still to come wait in the turn's `journey`. They are dropped, unpaid, as soon as anything differs from what
the mover agreed to: an interrupt, a lost move, another price, other terrain.
"""

from energy_protocol.base import MAX_AMOUNT, Point
from energy_protocol.commands.actions import Move
from energy_protocol.frames import Result
from energy_protocol.refusals import Refused
from energy_table.rules.actions import in_advance, table
from energy_table.rules.mechanics import paths, powers, space, turns
from energy_table.rules.mechanics.paths import Route
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, Journey, Leg, PendingMove, Turn
from energy_table.rules.model.state import State
from energy_table.values import replace

MOST_MOVES = 10


def set_out(game: Game, command: Move) -> Result | None:
    """Declares a move, or the first of a long one if all of it can be paid for."""
    mover = game[command.actor]
    route = paths.between(game.state, mover.at, command.to, space.MOVE)
    too_far = route.objection(space.MOVE)
    if not (command.long and too_far) or command.step or command.leave_portal or mover.is_allowed_anything:
        return table.declare(game, command)
    if beyond_any := route.objection(MOST_MOVES * space.MOVE):
        raise beyond_any
    try:
        plans = [_plan(game, command, stops) for stops in _ways_to_split(game.state, route)]
    except Refused as refused:
        raise too_far if refused.code == "movement_spent" else refused from None
    first, *rest = min(plans, key=lambda legs: _burden(game.state, legs))
    powers.require_tokens(game[command.payer or command.actor], sum(leg.tokens for leg in (first, *rest)))
    table.declare(game, command.model_copy(update={"to": first.to}))
    turn, action = turns.running(game.state), game.state.top
    assert turn is not None and isinstance(action, Action)
    if not action.doomed:
        journey = Journey(mover.id, command.payer, command.power, command.save_bonus, command.carry, tuple(rest))
        game.swap(turn, replace(turn, journey=journey))
    return None


def _ways_to_split(state: State, route: Route) -> list[list[Point]]:
    """Terrain counts twice if a move ends inside it, so the stops are tried late, evenly spaced and early."""
    moves = space.moves_for(route.metres)
    late = [space.MOVE * number for number in range(1, moves)]
    even = [route.metres * number / moves for number in range(1, moves)]
    early = [route.metres - metres for metres in reversed(late)]
    ways = (even, late, early) if state.terrain else (even,)
    return [[*map(route.place_after, stops), route.legs[-1][1]] for stops in ways]


def _burden(state: State, legs: list[Leg]) -> tuple[int, int]:
    crossed = (state.terrain[id_] for leg in legs for id_ in leg.crossing)
    return sum(each.rank for each in crossed if each.kind == "harmful"), sum(leg.tokens for leg in legs)


def _plan(game: Game, command: Move, stops: list[Point]) -> list[Leg]:
    """Tries each move in turn with a full purse, so that a refusal for want of energy can name the whole price."""
    trial, legs = Game.scratch(game.state, game.seat), []
    for stop in stops:
        trial.put(replace(trial[command.payer or command.actor], reserve=MAX_AMOUNT))
        legs.append(_declare_leg(trial, command.model_copy(update={"to": stop})))
        in_advance.arrive(trial)
        command = command.model_copy(update={"turn": None, "modifier": None, "crossing": ()})
    return legs


def _declare_leg(game: Game, command: Move) -> Leg:
    table.declare(game, command)
    action = game.state.top
    assert isinstance(action, Action) and isinstance(action.deed, PendingMove)
    move = action.deed
    assert move.start is not None and move.to is not None
    return Leg(move.start, move.to, action.terms.tokens, move.crossing)


def go_on(game: Game, turn: Turn, journey: Journey) -> None:
    """Declares the next move if it is still exactly as planned, and otherwise gives the turn back to its actor."""
    leg, *rest = journey.legs
    game.swap(turn, replace(turn, journey=None))
    party = [game.state.combatants.get(id_) for id_ in (journey.mover, *journey.carry)]
    if not all(each and each.at == leg.start for each in party) or game[journey.mover].out:
        return
    fields = {"actor": journey.mover, "payer": journey.payer, "power": journey.power, "carry": journey.carry}
    command = Move.model_validate({"type": "move", "to": leg.to, "save_bonus": journey.save_bonus, **fields})
    if not in_advance.declare_if_unchanged(game, lambda trial: _declare_leg(trial, command), leg, None):
        return
    if rest and (running := turns.running(game.state)):
        game.swap(running, replace(running, journey=replace(journey, legs=tuple(rest))))
