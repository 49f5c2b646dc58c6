"""Ideas for making terrain, for wearing it down, and for portals."""

import math
from collections.abc import Iterator

from energy_protocol.base import Circle, Point, Shape, Wall
from energy_protocol.commands.actions import MAX_AREA_METRES
from energy_protocol.sheet import Power
from energy_table.rules.actions.table import Way
from energy_table.rules.mechanics import space
from energy_table.rules.mechanics.terrain import zones_around
from energy_table.tactics import ground
from energy_table.tactics.ideas.outlook import Idea, Outlook, is_still_to_act
from energy_table.tactics.styles import metres

PRICE_OF_CLUTTER = 1.0  # What is raised stays on the GM's map, so it has to be worth more than a trifle.
HALF_A_WALL_METRES = 15
LEAST_RANK = 2


def terrain(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    way = ways[0]
    if way.power and outlook.spare + outlook.bonus(way.power) >= LEAST_RANK and outlook.is_threatened:
        yield from _walls(outlook, way, way.power)
        yield from _zones(outlook, way, way.power)


def _walls(outlook: Outlook, way: Way, power: Power) -> Iterator[Idea]:
    """A wall goes across the way of the nearest brawler, or round it and those beside it."""
    brawlers = [each for each in outlook.foes if outlook.judge.profile(outlook.state, each).kit.fights_close]
    here, foe = outlook.actor.at, min(brawlers, key=lambda each: metres(outlook.actor, each), default=None)
    if not (here and foe and foe.at) or math.dist(here, foe.at) <= 2 * space.REACH:
        return
    start, end = ground.across(space.approach(here, foe.at, space.REACH), here, foe.at, HALF_A_WALL_METRES)
    centre, radius = space.smallest_circle(
        [each.at for each in brawlers if each.at and metres(foe, each) <= 2 * space.REACH]
    )
    cage = Circle(centre=ground.rounded(centre), diameter=round(2 * radius + space.REACH, 1))
    plans: list[tuple[str, Shape]] = [
        ("solid" if power.nature == "physical" else "harmful", Wall(start=start, end=end))
    ]
    if not any(each.at and space.contains(cage, each.at) for each in outlook.allies):
        plans.append(("solid", cage))
    tokens = min(outlook.spare, max(0, outlook.judge.profile(outlook.state, foe).kit.energy + 1 - outlook.bonus(power)))
    for kind, shape in plans:
        command = outlook.command(way, name=power.name, tokens=tokens, kind=kind, shape=shape)
        yield Idea(command, {"kind": "walls"}, cost=PRICE_OF_CLUTTER)


def _zones(outlook: Outlook, way: Way, power: Power) -> Iterator[Idea]:
    """A dampening zone is for several foes who are still to act."""
    coming = [each for each in outlook.foes if is_still_to_act(outlook.state, each)]
    if len(coming) < 2:
        return
    plan: dict[str, object] = {"inside": tuple(each.id for each in coming)}
    if places := [each.at for each in coming if each.at and outlook.actor.at]:
        centre, radius = space.smallest_circle(places)
        plan = {"shape": Circle(centre=ground.rounded(centre), diameter=min(MAX_AREA_METRES, round(2 * radius + 2, 1)))}
    command = outlook.command(way, name=power.name, kind="dampening", tokens=outlook.spare, **plan)
    yield Idea(command, {"kind": "saps"}, cost=2 * PRICE_OF_CLUTTER)


def _goals(outlook: Outlook) -> list[Point]:
    """These are the nearest foe, and for heroes the open objectives."""
    foes = sorted(outlook.foes, key=lambda each: metres(outlook.actor, each))[:1]
    objectives = outlook.state.objectives.values() if outlook.payer.side == "heroes" else ()
    places = (*(each.at for each in foes), *(each.terms.at for each in objectives if each.is_open))
    return [each for each in places if each]


def clearing(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    """It wears down what stands between its side and a goal, or saps it."""
    own = (outlook.actor, *outlook.allies)
    met = [each for goal in _goals(outlook) for ally in own for each in outlook.ground.way(ally.at, goal).obstacles]
    met += [zone for ally in own for zone in zones_around(outlook.state, ally)]
    way = next((each for each in ways if each.power and each.power.category in ("sup", "off_c", "off_d")), ways[-1])
    for element in list({each.id: each for each in met}.values())[:2]:
        whole = element.rank - outlook.bonus(way.power) if way.power else 2 * element.rank
        for tokens in outlook.amounts(whole, min(whole, outlook.surplus)):
            command = outlook.command(way, terrain=element.id, tokens=tokens)
            yield Idea(command, {"kind": "clears", "name": element.name}, sets_up=True)


def portals(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    """A portal leads from the nearest brawler of its side to just short of a goal that it cannot charge."""
    state, way = outlook.state, ways[0]
    brawlers = (
        each for each in (outlook.actor, *outlook.allies) if outlook.judge.profile(state, each).kit.fights_close
    )
    start = next(brawlers, outlook.actor).at
    for goal in _goals(outlook) if start and way.power else ():
        route = outlook.ground.way(start, goal)
        if start and way.power and (route.toll or route.metres > space.MOVE + space.REACH):
            mouths = Wall(start=start, end=ground.rounded(space.approach(start, goal, space.BESIDE)))
            command = outlook.command(
                way, name=way.power.name, shape=mouths, tokens=max(0, 1 - outlook.bonus(way.power))
            )
            yield Idea(command, {"kind": "portal"}, sets_up=True)
