"""A move of 20 m, on foot or with a power, or a free step of 5 m."""

from collections.abc import Iterator

from energy_protocol.base import Wall
from energy_protocol.commands import actions
from energy_protocol.events import Loss
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions import movement
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, Fields, Surroundings, is_support
from energy_table.rules.mechanics import conditions, control, effects, paths, powers, space, terrain
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Effect, Terrain
from energy_table.rules.model.stack import Action, Movement, PendingMove
from energy_table.rules.model.state import State, find
from energy_table.sums.strength import Terms, tokens_for

PORTAL_PRICE = 1
PRICE_A_PASSENGER = 1


def fits(power: Power | None) -> bool:
    return power is None or power.category in ("mov", "sup")


def check_power(attempt: Attempt, power: Power | None) -> None:
    """A move with no power named may still be a free step, or may fall back on a movement power."""
    if isinstance(attempt.command, actions.Move) and attempt.command.step:
        return
    if power is not None or attempt.movements:
        attempt.requires("spend")
    can_go_on = power is not None or not movement.has_moved_unaided(attempt) or movement.movement_powers(attempt)
    movement.require_left(attempt, is_left=bool(can_go_on))


def least_tokens(attempt: Attempt, power: Power | None) -> int:
    if power is None and (not attempt.movements or attempt.ruling.allow):
        return 0
    power = power or _default_power(attempt, [])
    return tokens_for(_price(attempt, power), attempt.bonus(power))


def candidates(around: Surroundings) -> Iterator[Fields]:
    start = around.actor.at
    if around.power is None:
        yield from ({"to": to, "step": True} for to in around.places(start, space.STEP))
    beside = [other for other in around.others[:2] if not space.is_beyond(start, other.at, space.REACH)]
    for to in around.places(start, space.MOVE):
        yield {"to": to}
        yield from ({"to": to, "carry": (passenger.id,)} for passenger in beside)
        if leaves_portal(around.power):
            yield {"to": to, "leave_portal": True}


def leaves_portal(power: Power | None) -> bool:
    return power is not None and power.category == "mov" and "portal" in power.abilities


def declare(attempt: Attempt, command: actions.Move) -> None:
    game, start, limit = attempt.game, attempt.actor.at, space.STEP if command.step else space.MOVE
    if start is not None and command.to is None:
        raise Refused(Reason.NEEDS_PLACE)
    if start is None and attempt.game.by_player and not attempt.is_on_a_map:
        # A place would open the map, and show the background that the GM may be preparing.
        command = command.model_copy(update={"to": None})
    if command.actor in command.carry:
        raise Refused(Reason.NOT_ON_ONESELF)
    named = [find(game.state.terrain_in_play, id_, "terrain") for id_ in command.crossing]
    passengers = [game[id_] for id_ in dict.fromkeys(command.carry)]

    power = None if command.step else attempt.power("mov", "sup") or _default_power(attempt, passengers)
    if not fits(power):
        attempt.unless_allowed(Refused(Reason.POWER_UNFIT))
    route = paths.between(game.state, start, command.to, limit)
    crossed = movement.crossed_by(attempt, route, power, named)
    if not command.step or passengers or terrain.price_through(crossed, 0):
        attempt.needs("spend")
    if (passengers or command.leave_portal) and conditions.is_withdrawn(game.state, attempt.actor):
        attempt.requires("support")
    for passenger in passengers:
        if not _is_willing(game.state, attempt.payer, passenger):
            attempt.unless_allowed(Refused(Reason.NOT_WILLING))
        if not _can_carry(game.state, power, passenger):
            attempt.unless_allowed(Refused(Reason.POWER_UNFIT))
    if command.leave_portal:
        if power is None:
            raise Refused(Reason.POWER_UNFIT)
        terrain.require_room(game.state)
    is_spent = attempt.movements if command.step else power is None and movement.has_moved_unaided(attempt)
    movement.require_left(attempt, is_left=not is_spent)
    attempt.unless_allowed(route.objection(limit))
    for passenger in passengers:
        attempt.unless_allowed(space.objection(start, passenger.at, space.REACH))

    price = terrain.price_through(crossed, 0 if command.step else _price(attempt, power))
    price += PRICE_A_PASSENGER * len(passengers) + (PORTAL_PRICE if command.leave_portal else 0)
    bonus = attempt.bonus(power)
    pending = PendingMove(
        targets=tuple(passenger.id for passenger in passengers),
        start=start,
        to=command.to,
        crossing=tuple(element.id for element in crossed),
        portal=route.portal.id if route.portal else None,
        leaves_portal=command.leave_portal,
        step=command.step,
    )
    moved: Movement = "step" if command.step else "powered_move" if power else "move"
    event = attempt.declare(power, Terms(tokens_for(price, bonus), bonus), pending, moved=moved)
    if command.step:
        event["manner"] = "step"
    if crossed:
        event["crossing"] = [element.name for element in crossed]


def _default_power(attempt: Attempt, passengers: list[Combatant]) -> Power | None:
    """A mover who names no power walks, or uses a movement power if it has already moved or must carry a fighter."""

    def carries_all(power: Power | None) -> bool:
        return all(_can_carry(attempt.state, power, each) for each in passengers)

    if not attempt.movements and carries_all(None):
        return None
    return powers.best(attempt.actor, [power for power in movement.movement_powers(attempt) if carries_all(power)])


def _price(attempt: Attempt, power: Power | None) -> int:
    return attempt.fixed_price(1, halved=is_support(power) or powers.is_halved(attempt.state, attempt.actor, power))


def _is_a_load(state: State, passenger: Combatant) -> bool:
    return passenger.out or state.is_extra(passenger)


def _is_willing(state: State, mover: Combatant, passenger: Combatant) -> bool:
    """A foe has to be pushed, unless the mover controls its mind."""
    is_friendly = passenger.side in (mover.side, "neutral") or control.controls(state, mover.id, passenger)
    return is_friendly or _is_a_load(state, passenger)


def _can_carry(state: State, power: Power | None, passenger: Combatant) -> bool:
    """Anyone can pick up a bystander, an object or someone who is out. A fighter needs a power that carries."""
    return _is_a_load(state, passenger) or (power is not None and (power.carries or power.category == "sup"))


def lost(state: State, action: Action) -> Loss | None:
    """A move is paid for once, so it cannot pass new terrain that has a price."""
    assert isinstance(action.deed, PendingMove) and action.actor is not None
    has_its_portal = action.deed.portal is None or action.deed.portal in state.terrain
    if not has_its_portal or state.combatants[action.actor].at != action.deed.start:
        return "out_of_reach"
    return "barred" if terrain.price_through(movement.raised_in_the_way(state, action), 0) else None


def resolve(game: Game, action: Action) -> None:
    """A passenger stays behind if it is no longer near, or if it is a foe who is no longer out."""
    pending, mover = action.deed, action.actor
    assert isinstance(pending, PendingMove) and mover is not None

    def comes_along(passenger: Combatant) -> bool:
        is_near = not space.is_beyond(pending.start, passenger.at, space.REACH)
        return action.waived or (is_near and _is_willing(game.state, game[action.payer or mover], passenger))

    travellers = (mover, *(id_ for id_ in pending.targets if comes_along(game[id_])))
    crossed = [game.state.terrain[id_] for id_ in pending.crossing if id_ in game.state.terrain]
    crossed += movement.raised_in_the_way(game.state, action)
    to = pending.to
    if game.state.fog and pending.start and to and not action.waived:
        route = movement.route_of(game.state, pending)
        if stop := movement.stop_of(game, mover, route, filter(None, [action.power])):
            to, reached = stop, route.up_to(stop).obstacles(game.state)
            crossed = [each for each in crossed if each.shape is None or each.id in {met.id for met in reached}]
    for traveller in travellers:
        movement.relocate(game, traveller, to, "moved", step=pending.step)
    if pending.leaves_portal and action.power:
        mouths = Wall(start=pending.start, end=to) if pending.start and to else None
        name = "?" if game[mover].visibility == "hidden" else action.power.name  # Everyone sees a portal.
        portal = Terrain(
            game.new_id(), name, "portal", PORTAL_PRICE, action.power.nature, mouths, (), game[mover].side == "heroes"
        )
        terrain.add(game, portal)
        effects.start(game, Effect(game.new_id(), "terrain", mover, mover, action.power, name, terrain=portal.id))
    terrain.harm(game, crossed, travellers)


RULE = ActionRule(
    "move",
    actions.Move,
    activities=("move",),
    fits=fits,
    fields=(
        {"name": "to", "kind": "place"},
        {"name": "crossing", "kind": "crossing", "optional": True},
        {"name": "carry", "kind": "allies", "optional": True},
    ),
    candidates=candidates,
    declare=declare,
    resolve=resolve,
    lost=lost,
    check_power=check_power,
    least_tokens=least_tokens,
)
