"""The movement that a turn allows: one walk, charge or free step, and as many moves with a power as are paid for."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal

from energy_protocol.base import Point
from energy_protocol.events import Moved
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.mechanics import (
    conditions,
    engagement,
    fog,
    paths,
    powers,
    space,
    terrain,
    unseen_walls,
)
from energy_table.rules.mechanics.paths import Route
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Terrain
from energy_table.rules.model.stack import Action, PendingAttack, PendingMove
from energy_table.rules.model.state import State
from energy_table.values import replace


def movement_powers(attempt: Attempt) -> list[Power]:
    return [power for power in powers.usable(attempt.state, attempt.actor) if power.category == "mov"]


def has_moved_unaided(attempt: Attempt) -> bool:
    return "move" in attempt.movements or "charge" in attempt.movements


def require_left(attempt: Attempt, *, is_left: bool = True) -> None:
    """The free step cannot be combined with any other movement in a turn."""
    if not is_left or "step" in attempt.movements:
        attempt.unless_allowed(Refused(Reason.MOVEMENT_SPENT))


def require_charge_left(attempt: Attempt) -> None:
    is_second = has_moved_unaided(attempt)
    require_left(
        attempt, is_left="charge" not in attempt.movements and (not is_second or bool(movement_powers(attempt)))
    )


def power_to_charge(attempt: Attempt) -> Power | None:
    """A charge after a walk is a second movement, and so a use of a movement power."""
    return powers.best(attempt.actor, movement_powers(attempt)) if has_moved_unaided(attempt) else None


def weakening_owed(attempt: Attempt, power: Power | None) -> int:
    return max(0, -attempt.bonus(power))


def crossed_by(attempt: Attempt, route: Route, power: Power | None, named: Sequence[Terrain] = ()) -> list[Terrain]:
    """Returns the portal taken, then the terrain on the route and the terrain that the command names.

    A mover who passes over obstacles crosses only the portal.
    """
    if not attempt.state.terrain:
        return []
    over = _passes_over(attempt.state, attempt.actor, power)
    met = [] if over else [*route.obstacles(attempt.state), *(each for each in named if each.kind != "dampening")]
    return list({each.id: each for each in (route.portal, *met) if each}.values())


def _passes_over(state: State, mover: Combatant, power: Power | None) -> bool:
    return (power is not None and "overpass" in power.abilities) or conditions.is_intangible(state, mover)


def route_of(state: State, move: PendingMove) -> Route:
    if move.start is None or move.to is None:
        return Route(())
    return paths.taken(state, move.start, move.to, move.portal, space.STEP if move.step else space.MOVE)


def raised_in_the_way(state: State, action: Action) -> list[Terrain]:
    """Returns the obstacles that have come onto a move's route since it was paid for."""
    move = action.deed
    assert isinstance(move, PendingMove) and action.actor is not None
    if not state.terrain or action.waived or _passes_over(state, state.combatants[action.actor], action.power):
        return []
    return [each for each in route_of(state, move).obstacles(state) if each.id not in move.crossing]


def charge(attempt: Attempt, target: Combatant) -> tuple[list[Terrain], int]:
    """Moves the actor straight at the target until it is in reach. Returns the terrain crossed and the total fee."""
    game, power = attempt.game, power_to_charge(attempt)
    route = paths.between(game.state, attempt.actor.at, target.at, space.MOVE + space.REACH)
    attempt.unless_allowed(route.objection(space.MOVE + space.REACH))
    crossed: list[Terrain] = []
    if not attempt.stumbles and not route.legs:
        engagement.break_away(game, (attempt.actor_id,))
        terrain.leave_zones(game, attempt.actor_id, towards=target.id)
    elif not attempt.stumbles:
        route = route.stopping_short(space.REACH)
        attempt.unless_allowed(route.objection(space.MOVE))
        game.put(replace(attempt.actor, at=route.legs[-1][1]))
        engagement.end_lapsed(game)
        if route.obstacles(game.state) and not conditions.is_intangible(game.state, attempt.actor):
            passing = [each for each in movement_powers(attempt) if "overpass" in each.abilities]
            power = powers.best(attempt.actor, passing) or power
        crossed = crossed_by(attempt, route, power)
    if power and (weakening := weakening_owed(attempt, power)):
        powers.use_up_bonus(game, attempt.actor_id, power)
        return crossed, terrain.price_through(crossed, 0) + weakening
    return crossed, terrain.price_through(crossed, 0)


def stop_of(game: Game, mover_id: str, route: Route, means: Iterable[Power]) -> Point | None:
    """Returns where a wall under fog stops this move, if one does."""
    mover = game[mover_id]
    if not unseen_walls.concern(game.state, mover) or conditions.is_intangible(game.state, mover):
        return None
    if any("overpass" in power.abilities for power in means):
        return None
    return unseen_walls.run_into(game, mover_id, route.legs)


def stop_a_charge(game: Game, action: Action) -> bool:
    """A charge moves as it is declared, which previews do too. So a wall under fog stops it just afterwards."""
    attack = action.deed
    if not isinstance(attack, PendingAttack) or attack.charged_from is None or action.actor is None:
        return False
    game.swap(action, replace(action, deed=replace(attack, charged_from=None)))
    charger = game[action.actor]
    route = paths.between(game.state, attack.charged_from, charger.at, space.MOVE)
    means = (each for each in powers.usable(game.state, charger) if each.category == "mov")
    if not action.waived and (stop := stop_of(game, charger.id, route, means)):
        game.put(replace(game[charger.id], at=stop))
        game.pop()
        game.tell({"type": "action_lost", "subject": game.who(charger.id), "cause": "out_of_reach"})
    return True


def relocate(
    game: Game, combatant_id: str, to: Point | None, how: Literal["moved", "pushed"], *, step: bool = False
) -> None:
    combatant = game[combatant_id]
    event: Moved = {"type": how, "subject": game.who(combatant_id)}
    if combatant.at is not None and to is not None:
        if not fog.is_under(game.state, combatant):  # The distance would tell where under the fog they stood.
            event["metres"] = round(math.dist(combatant.at, to), 1)
    else:
        engagement.break_away(game, (combatant_id,))
        if not step:
            terrain.leave_zones(game, combatant_id)
    if to is not None:
        game.put(replace(game[combatant_id], at=to))
    game.tell(event)
