"""Ideas for moves: closing in, going round, getting clear, and carrying."""

import math
from collections.abc import Iterator
from typing import Any

from energy_protocol.base import Circle, Point
from energy_protocol.studies import Why
from energy_table.rules.actions.table import Way
from energy_table.rules.actions.verbs.move import leaves_portal
from energy_table.rules.mechanics import space, terrain, vigour
from energy_table.rules.model.pieces import Combatant
from energy_table.tactics import ground, stakes
from energy_table.tactics.ideas.outlook import Idea, Outlook
from energy_table.tactics.styles import metres

PRICE_OF_FIDGETING = 0.15
WORTH_OF_GUARDING = 0.6


def moves(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    if outlook.payer_id:
        return
    swift = [each for each in ways if each.power and each.power.category == "mov"]
    way = next(iter(swift), None) or next((each for each in ways if each.power is None), None)
    if way is None:
        return
    on_foot = next((each for each in ways if each.power is None), None)
    if outlook.actor.engaged_by and on_foot and not outlook.has_moved:
        engager = outlook.state.combatants[outlook.actor.engaged_by[0]]
        yield _move(outlook, on_foot, _away(outlook, engager.at, space.STEP), {"kind": "breaks_away"}, step=True)
    yield from _getting_clear(outlook, way, on_foot)
    if outlook.actor.at:
        yield from _closing_in(outlook, way, outlook.actor.at)
        yield from _helping(outlook, way, outlook.actor.at)


def _move(outlook: Outlook, way: Way, to: Point | None, why: Why, **fields: Any) -> Idea:
    return Idea(outlook.command(way, to=to, **fields), why, sets_up=True, cost=PRICE_OF_FIDGETING)


def _away(outlook: Outlook, place: Point | None, distance: float) -> Point | None:
    here = outlook.actor.at
    return ground.beyond(place, here, distance - 0.1) if here and place else here


def _out_of(outlook: Outlook, area: Circle) -> Point | None:
    inside = area.diameter / 2 - math.dist(outlook.actor.at or area.centre, area.centre)
    return _away(outlook, area.centre, min(space.MOVE, inside + space.BESIDE))


def _getting_clear(outlook: Outlook, way: Way, on_foot: Way | None) -> Iterator[Idea]:
    actor, state = outlook.actor, outlook.state
    for zone in terrain.zones_around(state, actor):
        shape = next(iter(terrain.shapes_in_sight(state.fog_mask, zone)), None)
        to = _out_of(outlook, shape) if isinstance(shape, Circle) else _away(outlook, actor.at, space.STEP)
        yield _move(outlook, way, to, {"kind": "escapes", "name": zone.name})
    for hazard in (each for each in outlook.judge.hazards if stakes.threat_to(actor, [each])):
        why: Why = {"kind": "escapes", "name": hazard["name"]}
        yield _move(outlook, way, _out_of(outlook, hazard["area"]), why)
        if on_foot and not outlook.has_moved:
            yield _move(outlook, on_foot, _away(outlook, hazard["area"].centre, space.STEP), why, step=True)
    brawlers = [each for each in outlook.foes if outlook.judge.profile(state, each).kit.fights_close]
    foe = min(brawlers, key=lambda each: metres(actor, each), default=None)
    # Only someone who has struck may back off, so that no chase goes on without a blow.
    if foe and actor.at and way.power and outlook.targeted and metres(actor, foe) <= space.MOVE + space.REACH:
        price = 1 + math.floor((space.MOVE + space.REACH - metres(actor, foe)) / (space.MOVE - 0.2))
        to = _away(outlook, foe.at, price * (space.MOVE - 0.1))
        yield _move(outlook, way, to, {"kind": "backs_off", "who": foe.id}, long=True)


def step_towards(outlook: Outlook, way: Way, here: Point, goal: Point) -> list[tuple[Point, bool]]:
    """Returns where one move at a goal could end, each with whether it goes round something. The safest is first."""
    route, straight = outlook.ground.way(here, goal), ground.towards(here, goal, short_by=space.BESIDE)
    flies = way.power is not None and "overpass" in way.power.abilities
    if route.metres < math.dist(here, goal) and route.metres <= space.MOVE:  # A portal leads there.
        return [(ground.rounded(space.approach(here, goal, space.BESIDE)), False)]
    if route.corner is None or flies:
        return [*((each, True) for each in _beside_hazards(outlook, here, straight, goal)), (straight, False)]
    return [(ground.towards(here, route.corner), True), (straight, False)]


def _beside_hazards(outlook: Outlook, here: Point, stop: Point, goal: Point) -> list[Point]:
    """A move that would stop in a repeating attack may stop beside it, if that is nearer to a goal outside it."""
    areas = [each["area"] for each in outlook.judge.hazards if "area" in each]
    met = (each for each in areas if space.contains(each, stop) and not space.contains(each, goal))
    sides = (side for each in met for side in ground.across(each.centre, here, goal, each.diameter / 2 + space.BESIDE))
    places = (ground.towards(here, side) for side in sides)
    safe = (at for at in places if not any(space.contains(each, at) for each in areas))
    useful = (at for at in safe if math.dist(at, goal) < math.dist(here, goal) - space.STEP)
    clear = (at for at in useful if not terrain.on_the_way(outlook.state, here, at))
    return sorted(clear, key=lambda at: math.dist(at, goal))[:1]


def _closing_in(outlook: Outlook, way: Way, here: Point) -> Iterator[Idea]:
    state = outlook.state
    foe = min(outlook.foes, key=lambda each: metres(outlook.actor, each), default=None)
    if foe is None or foe.at is None:
        return
    route = outlook.ground.way(here, foe.at)
    if not route.toll and route.metres <= space.MOVE + space.REACH:
        return
    near = (each for each in outlook.allies if not space.is_beyond(here, each.at, space.REACH))
    brawlers = [each for each in near if outlook.judge.profile(state, each).kit.fights_close]
    for to, goes_round in step_towards(outlook, way, here, foe.at):
        if outlook.profile.kit.fights_close:
            yield _move(outlook, way, to, {"kind": "goes_round" if goes_round else "closes_in", "who": foe.id})
        if brawlers and way.power and way.power.carries:
            yield _move(outlook, way, to, {"kind": "carries", "who": brawlers[0].id}, carry=(brawlers[0].id,))
        if brawlers and leaves_portal(way.power):
            yield _move(outlook, way, to, {"kind": "portal"}, leave_portal=True)


def _helping(outlook: Outlook, way: Way, here: Point) -> Iterator[Idea]:
    state, actor = outlook.state, outlook.actor
    extras = (each for each in state.by_arrival() if state.is_extra(each) and not each.out and not each.rescued)
    endangered = [each for each in extras if actor.side == "heroes" and stakes.threat_to(each, outlook.judge.hazards)]
    if victim := min(endangered, key=lambda each: metres(actor, each), default=None):
        why: Why = {"kind": "rescues", "who": victim.id}
        area = next(each["area"] for each in outlook.judge.hazards if stakes.threat_to(victim, [each]))
        if metres(actor, victim) <= space.REACH:
            yield _move(outlook, way, _out_of(outlook, area), why, carry=(victim.id,))
        elif victim.at:
            yield _move(outlook, way, step_towards(outlook, way, here, victim.at)[0][0], why)
    if (ward := _ward(outlook)) and ward.at:
        idea = _move(outlook, way, step_towards(outlook, way, here, ward.at)[0][0], {"kind": "joins", "who": ward.id})
        yield idea._replace(cost=-WORTH_OF_GUARDING)


def _ward(outlook: Outlook) -> Combatant | None:
    """A guardian keeps beside its weakest ally, and a poorly armed healer goes to one who has lost half its vigour."""
    actor, state = outlook.actor, outlook.state
    weakest = min((each for each in outlook.allies if not each.copy), key=lambda each: each.vigour, default=None)
    if weakest is None or outlook.has_moved or outlook.targeted or metres(actor, weakest) <= space.REACH:
        return None
    is_alone = all(metres(actor, each) > space.REACH for each in outlook.allies)
    can_heal = (
        "heal" in outlook.ways and outlook.profile.kit.bite < 0 and 2 * weakest.vigour <= vigour.most(state, weakest)
    )
    return weakest if (outlook.temper.waits and is_alone and actor.reserve > 1) or can_heal else None
