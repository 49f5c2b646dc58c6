"""Terrain elements, each of which has a rank.

A harmful one attacks whoever crosses it, a hindering or solid one costs tokens to cross, and a dampening one weakens
the actions of those inside. A portal is not an obstacle: `paths` finds the routes through it.
"""

import math

from energy_protocol.base import Circle, Point, Shape, Wall
from energy_protocol.events import SceneChanged
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import fog, space
from energy_table.rules.model import sight
from energy_table.rules.model.fog import FogMask
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Terrain
from energy_table.rules.model.stack import Action, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms
from energy_table.values import replace

MAX_ELEMENTS = 100
MAX_METRES_BACK = 100
SHORTEST_WALL_METRES = 0.5


def on_the_way(state: State, start: Point, end: Point) -> list[Terrain]:
    """Returns the obstacles that a straight path meets in sight. Counting more would tell what fog hides."""
    mask = state.fog_mask
    obstacles = (each for _, each in sorted(state.terrain_in_play.items()) if each.kind not in ("dampening", "portal"))
    return [each for each in obstacles if _bars_in_sight(mask, each, start, end)]


def bars(terrain: Terrain, start: Point, end: Point) -> bool:
    if terrain.shape is None:
        return False
    is_cage = terrain.kind == "solid" and isinstance(terrain.shape, Circle)
    caged = is_cage and space.contains(terrain.shape, start) and space.contains(terrain.shape, end)
    return space.crosses(terrain.shape, start, end) and not caged


def in_sight(mask: FogMask | None, terrain: Terrain) -> sight.Parts | None:
    """Returns the parts that players know, or None if they know it all. A portal's mouths are all there is of it."""
    if mask is None or terrain.shape is None or terrain.by_heroes or terrain.kind == "portal":
        return None
    parts = sight.parts_of(mask, terrain.shape)
    return None if parts == (terrain.shape,) else parts


def shapes_in_sight(mask: FogMask | None, terrain: Terrain) -> list[Shape]:
    """A circle that is partly under fog gives none, since its centre and its size are not known."""
    parts = in_sight(mask, terrain)
    return [each for each in ((terrain.shape,) if parts is None else parts) if isinstance(each, Circle | Wall)]


def _bars_in_sight(mask: FogMask | None, terrain: Terrain, start: Point, end: Point) -> bool:
    if mask is None or (parts := in_sight(mask, terrain)) is None:
        return bars(terrain, start, end)
    if not isinstance(circle := terrain.shape, Circle):
        return any(space.crosses(part, start, end) for part in parts if isinstance(part, Wall))
    # A cell of the patch can jut out of the circle.
    around = circle.model_copy(update={"diameter": circle.diameter + 2 * mask.cell_metres})
    if not space.crosses(around, start, end):
        return False
    caged = terrain.kind == "solid" and all(sight.is_in_patch(mask, circle, each) for each in (start, end))
    return not caged and any(sight.is_in_patch(mask, circle, each) for each in sight.along(mask, start, end))


def short_of_walls(state: State, start: Point, end: Point, rank: int) -> Point:
    """Returns where, to the metre, a straight path stops before a solid element of more than this rank."""
    for short in range(min(math.ceil(math.dist(start, end)), MAX_METRES_BACK)):
        place = space.approach(start, end, short)
        if all(each.kind != "solid" or each.rank <= rank for each in on_the_way(state, start, place)):
            return place
    return start


def price_through(crossed: list[Terrain], price: int) -> int:
    """Passing a solid element costs its rank, the move included. A hindering one adds its rank."""
    solid = sum(terrain.rank for terrain in crossed if terrain.kind == "solid")
    return max(price, solid) + sum(terrain.rank for terrain in crossed if terrain.kind == "hindering")


def zones_around(state: State, combatant: Combatant) -> list[Terrain]:
    zones = (each for each in state.terrain.values() if each.kind == "dampening")
    return [each for each in zones if holds_in_sight(state.fog_mask, each, combatant)]


def dampening(state: State, combatant: Combatant) -> int:
    return sum(each.rank for each in zones_around(state, combatant)) if state.terrain else 0


def holds_in_sight(mask: FogMask | None, terrain: Terrain, combatant: Combatant) -> bool:
    if mask is None or combatant.at is None or (parts := in_sight(mask, terrain)) is None:
        return holds(terrain, combatant)
    if isinstance(terrain.shape, Circle):
        return sight.is_in_patch(mask, terrain.shape, combatant.at)
    return any(space.contains(part, combatant.at) for part in parts if isinstance(part, Wall))


def holds(terrain: Terrain, combatant: Combatant) -> bool:
    if terrain.kind == "portal" or terrain.fogged:
        return False
    if terrain.shape is not None and combatant.at is not None:
        return space.contains(terrain.shape, combatant.at)
    return combatant.id in terrain.inside


def harm(game: Game, crossed: list[Terrain], travellers: tuple[str, ...]) -> None:
    """Each harmful element attacks with its rank, and the travellers defend as against anyone."""
    for terrain in crossed:
        if terrain.kind == "harmful":
            attack = PendingAttack(travellers, terrain.nature, terrain=terrain.name)
            game.push(Action(game.new_id(), None, None, Terms(terrain.rank), attack))
            game.tell(
                {
                    "type": "action_declared",
                    "subject": None,
                    "deed": "attack",
                    "name": terrain.name,
                    "targets": [game.who(traveller) for traveller in travellers],
                    "strength": terrain.rank,
                }
            )


def has_no_length(shape: Shape | None) -> bool:
    return isinstance(shape, Wall) and not space.is_beyond(shape.start, shape.end, SHORTEST_WALL_METRES)


def require_extent(shape: Shape | None) -> None:
    if has_no_length(shape):
        raise Refused(Reason.NO_LENGTH)


def require_room(state: State) -> None:
    if len(state.terrain) >= MAX_ELEMENTS:
        raise Refused(Reason.TOO_MANY, limit=MAX_ELEMENTS, what="terrain")


def add(game: Game, terrain: Terrain, *, by_gm: bool = False) -> None:
    game.put(terrain := replace(terrain, fogged=fog.hides_terrain(game.state, terrain)))
    game.tell(_change(terrain, 0, terrain.rank, by_gm))


def set_rank(game: Game, terrain: Terrain, rank: int, *, by_gm: bool = False) -> None:
    """An element whose rank falls to 0 is removed, along with the effect that sustains it."""
    terrain = replace(terrain, fogged=fog.hides_terrain(game.state, terrain))
    game.tell(_change(terrain, terrain.rank, rank, by_gm))
    if rank > 0:
        game.put(replace(terrain, rank=rank))
        return
    game.remove(terrain)
    for effect in game.state.effects.values():
        if effect.terrain == terrain.id:
            game.remove(effect)


def _change(terrain: Terrain, before: int, after: int, by_gm: bool) -> SceneChanged:
    amount = (before, after)
    told: SceneChanged = {
        "type": "terrain_changed",
        "name": terrain.name,
        "kind": terrain.kind,
        "amount": amount,
        "by_gm": by_gm,
    }
    return {**told, "secret": True} if terrain.fogged else told


def leave_zones(game: Game, combatant_id: str, *, towards: str | None = None) -> None:
    """With no map, a move leaves every zone, since a move is as long as a zone is wide.

    A charge stays in a zone that also holds its target.
    """
    for element in game.state.terrain.values():
        if combatant_id in element.inside and towards not in element.inside:
            game.put(replace(element, inside=tuple(id_ for id_ in element.inside if id_ != combatant_id)))
