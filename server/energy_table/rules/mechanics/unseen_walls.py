"""A solid element under fog stops whoever runs into it, and the spot that they hit is uncovered.

This happens only as a move is carried out. No price counts such an element, so no preview tells of it.
"""

import math
from collections.abc import Iterable

from energy_protocol.base import Circle, Point
from energy_protocol.fog import FogStroke
from energy_table.rules.mechanics import fog, space, terrain
from energy_table.rules.model.fog import painted
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Terrain
from energy_table.rules.model.state import State
from energy_table.values import replace

_HALVINGS = 24
_FEWEST_CELLS_SHOWN = 4


def concern(state: State, mover: Combatant) -> bool:
    """The GM sees through fog, so is trusted with the moves of their own NPCs."""
    return state.fog is not None and bool(mover.side == "heroes" or state.is_hero(mover) or state.player_of(mover))


def run_into(game: Game, mover_id: str, legs: Iterable[tuple[Point, Point]], *, above_rank: int = 0) -> Point | None:
    """Returns where the first unseen wall on the way stops the mover, if there is one."""
    state = game.state
    if state.fog is None or not game.meets_unseen_walls:
        return None
    solids = [each for _, each in sorted(state.terrain.items()) if each.kind == "solid" and each.rank > above_rank]
    for start, end in legs:
        seen = terrain.on_the_way(state, start, end)
        unseen = (each for each in solids if each not in seen and terrain.bars(each, start, end))
        if hits := [(_impact(each, start, end), each.name) for each in unseen]:
            spot, name = min(hits, key=lambda hit: math.dist(start, hit[0]))
            _uncover(game, spot)
            game.tell({"type": "wall_met", "subject": game.who(mover_id), "name": name})
            return space.approach(start, spot, space.WALL_THICKNESS / 2)
    return None


def _impact(element: Terrain, start: Point, end: Point) -> Point:
    free, barred = start, end
    for _ in range(_HALVINGS):
        middle = (free[0] + barred[0]) / 2, (free[1] + barred[1]) / 2
        free, barred = (free, middle) if terrain.bars(element, start, middle) else (middle, barred)
    return free


def _uncover(game: Game, spot: Point) -> None:
    """The disc is as wide as a wall is thick, so it shows nothing of what is behind."""
    mask = game.state.fog_mask
    assert mask is not None
    disc = Circle(centre=spot, diameter=max(space.WALL_THICKNESS, _FEWEST_CELLS_SHOWN * mask.cell_metres))
    left = painted(mask.fog, [FogStroke(covers=False, shape=disc)], mask.width_metres)
    game.state = replace(game.state, fog=left and replace(left, strokes=mask.fog.strokes))
    fog.refresh(game)
