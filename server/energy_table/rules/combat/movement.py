"""Moving. One 20 m move, one charge or one free 5 m step a turn; with a movement power, as many moves as are paid."""

import math
from dataclasses import replace
from typing import Literal

from energy_protocol.base import Point
from energy_protocol.commands.actions import Move
from energy_protocol.events import Moved
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.combat import engagement, powers, space, terrain
from energy_table.rules.combat.acting import Attempt
from energy_table.rules.combat.frames import Action, Journey, Movement, Terms
from energy_table.rules.combat.strength import tokens_for
from energy_table.rules.game import Game
from energy_table.rules.state import Combatant, Terrain


def move(game: Game, command: Move) -> None:
    start = game[command.actor].at
    if start is not None and command.to is None:
        raise Refused(Reason.NEEDS_PLACE)
    if command.actor in command.carry:
        raise Refused(Reason.NOT_ON_ONESELF)
    crossed = terrain.on_the_way(game.state, start, command.to, command.crossing)
    passengers = tuple(dict.fromkeys(command.carry))

    attempt = Attempt.in_turn(game, command, "move")
    if not command.step or passengers or terrain.price_through(crossed, 0):
        attempt.needs("spend")
    power = None if command.step else _means(attempt, [game[passenger] for passenger in passengers])
    if any(not _can_carry(game, power, game[passenger]) for passenger in passengers):
        attempt.unless_allowed(Refused(Reason.POWER_UNFIT))
    movement: Movement = "step" if command.step else "move"
    _require_movement_left(attempt, movement, powered=power is not None)
    attempt.unless_allowed(space.objection(start, command.to, space.STEP if command.step else space.MOVE))
    for passenger in passengers:
        attempt.unless_allowed(space.objection(start, game[passenger].at, space.REACH))

    price = terrain.price_through(crossed, 0 if command.step else _price(attempt, power)) + len(passengers)
    bonus = attempt.bonus(power)
    journey = Journey(passengers, start, command.to, tuple(element.id for element in crossed))
    event = attempt.declare(power, Terms(tokens_for(price, bonus), bonus), journey, movement=movement)
    if command.step:
        event["manner"] = "step"
    if crossed:
        event["crossing"] = [element.name for element in crossed]


def _means(attempt: Attempt, passengers: list[Combatant]) -> Power | None:
    """Someone who names no power walks, and falls back on a movement power when walking will not do."""
    assert attempt.turn is not None
    if attempt.command.power is None:
        if not attempt.turn.movements and all(_can_carry(attempt.game, None, each) for each in passengers):
            return None
        able = [p for p in _movement_powers(attempt) if all(_can_carry(attempt.game, p, each) for each in passengers)]
        return powers.best(attempt.actor, able)
    power = attempt.power("mov", "sup")
    if power and power.category not in ("mov", "sup"):
        attempt.unless_allowed(Refused(Reason.POWER_UNFIT))
    return power


def _movement_powers(attempt: Attempt) -> list[Power]:
    return [power for power in powers.usable(attempt.game.state, attempt.actor) if power.category == "mov"]


def _price(attempt: Attempt, power: Power | None) -> int:
    """1, or 2 at half, as with a support power."""
    success = attempt.leeway.success or ("half" if power and power.category == "sup" else "full")
    price = 2 if success == "half" else 1
    return max(1, price - attempt.modifier) + terrain.dampening(attempt.game.state, attempt.actor)


def _can_carry(game: Game, power: Power | None, passenger: Combatant) -> bool:
    """Anyone can pick up a bystander, an object or someone who is out. A fighter needs a power that carries."""
    if passenger.out or game.state.is_extra(passenger):
        return True
    return power is not None and (power.carries or power.category == "sup")


def _require_movement_left(attempt: Attempt, movement: Movement, *, powered: bool) -> None:
    assert attempt.turn is not None
    made = attempt.turn.movements
    if made and (not powered or "step" in made or (movement == "charge" and "charge" in made)):
        attempt.unless_allowed(Refused(Reason.MOVEMENT_SPENT))


def charge(attempt: Attempt, target: Combatant) -> tuple[list[Terrain], int]:
    """A free move straight at the target, which stops once in reach. Returns the terrain crossed and its toll."""
    _require_movement_left(attempt, "charge", powered=bool(_movement_powers(attempt)))
    game, start = attempt.game, attempt.actor.at
    if start is None or target.at is None:
        engagement.break_away(game, (attempt.actor.id,))
        return [], 0
    attempt.unless_allowed(space.objection(start, target.at, space.MOVE + space.REACH))
    end = space.approach(start, target.at, space.REACH)
    game.put(replace(attempt.actor, at=end))
    engagement.release_the_free(game)
    crossed = terrain.on_the_way(game.state, start, end)
    return crossed, terrain.price_through(crossed, 0)


def arrive(game: Game, action: Action, journey: Journey) -> None:
    assert action.actor is not None
    passengers = [id_ for id_ in journey.targets if action.waived or not _left_behind(game, journey, id_)]
    crossed = [game.state.terrain[id_] for id_ in journey.crossing if id_ in game.state.terrain]
    for traveller in (action.actor, *passengers):
        relocate(game, traveller, journey.to, "moved")
    terrain.harm(game, crossed, (action.actor, *passengers))


def _left_behind(game: Game, journey: Journey, passenger_id: str) -> bool:
    return space.is_beyond(journey.start, game[passenger_id].at, space.REACH)


def relocate(game: Game, combatant_id: str, to: Point | None, how: Literal["moved", "pushed"]) -> None:
    combatant = game[combatant_id]
    event: Moved = {"type": how, "subject": game.who(combatant_id)}
    if combatant.at is not None and to is not None:
        event["metres"] = round(math.dist(combatant.at, to), 1)
    else:
        engagement.break_away(game, (combatant_id,))
    if to is not None:
        game.put(replace(game[combatant_id], at=to))
    game.tell(event)
