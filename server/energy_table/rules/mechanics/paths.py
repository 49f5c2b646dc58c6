"""The way from one place to another: straight, or through one portal. Anyone uses a portal, for free."""

import math
from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from energy_protocol.base import Point, Wall
from energy_protocol.refusals import Refused
from energy_table.rules.mechanics import space, terrain
from energy_table.rules.model.pieces import Combatant, Terrain
from energy_table.rules.model.state import State


class Route(NamedTuple):
    """A route has no legs when there is no map."""

    legs: tuple[tuple[Point, Point], ...]
    portal: Terrain | None = None

    @property
    def metres(self) -> float:
        return sum(starmap(math.dist, self.legs))

    def is_at_most(self, limit: float) -> bool:
        return space.is_at_most(self.metres, limit)

    def objection(self, limit: float) -> Refused | None:
        return space.too_far(self.metres, limit)

    def place_after(self, metres: float) -> Point:
        for start, end in self.legs:
            if metres <= (length := math.dist(start, end)):
                return space.approach(start, end, length - metres)
            metres -= length
        return self.legs[-1][1]

    def stopping_short(self, metres: float) -> "Route":
        start, end = self.legs[-1]
        return self._replace(legs=(*self.legs[:-1], (start, space.approach(start, end, metres))))

    def up_to(self, place: Point) -> "Route":
        """`place` is on one of the legs."""
        detours = [math.dist(start, place) + math.dist(place, end) - math.dist(start, end) for start, end in self.legs]
        last = detours.index(min(detours))
        return self._replace(legs=(*self.legs[:last], (self.legs[last][0], place)))

    def obstacles(self, state: State) -> list[Terrain]:
        met = {element.id: element for leg in self.legs for element in terrain.on_the_way(state, *leg)}
        return list(met.values())


def between(state: State, start: Point | None, end: Point | None, limit: float) -> Route:
    """Returns the least obstructed route within the limit, and the straight one on a tie.

    If none is within the limit, it returns the shortest.
    """
    if start is None or end is None:
        return Route(())
    routes = [Route(((start, end),)), *_through_portals(state, start, end)]
    if len(routes) == 1:
        return routes[0]
    return _easiest(state, routes, limit)


def taken(state: State, start: Point, end: Point, portal_id: str | None, limit: float) -> Route:
    """Returns the route of a move that has been declared."""
    through = [each for each in _through_portals(state, start, end) if each.portal and each.portal.id == portal_id]
    return _easiest(state, through, limit) if through else Route(((start, end),))


def _easiest(state: State, routes: list[Route], limit: float) -> Route:
    return min(routes, key=lambda route: (max(route.metres, limit), sum(each.rank for each in route.obstacles(state))))


def reach(state: State, start: Point | None, end: Point | None) -> Route:
    """Returns the route of a contact attack or a touch, which terrain does not stop."""
    straight = Route(((start, end),) if start and end else ())
    if start is None or end is None or not state.terrain or straight.is_at_most(space.REACH):
        return straight
    return min((straight, *_through_portals(state, start, end)), key=lambda route: route.metres)


def _through_portals(state: State, start: Point, end: Point) -> Iterator[Route]:
    for _, portal in sorted(state.terrain_in_play.items()):
        if portal.kind == "portal" and isinstance(mouths := portal.shape, Wall):
            yield Route(((start, mouths.start), (mouths.end, end)), portal)
            yield Route(((start, mouths.end), (mouths.start, end)), portal)


def out_of_touch(state: State, actor: Combatant, target: Combatant) -> Refused | None:
    return reach(state, actor.at, target.at).objection(space.REACH)
