"""The GM sets the scene with terrain."""

from energy_protocol.base import Circle
from energy_protocol.commands import encounter as commands
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import terrain
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Terrain
from energy_table.rules.model.state import find
from energy_table.values import replace


def add_terrain(game: Game, command: commands.AddTerrain) -> Result:
    if not game.state.has_ground:
        raise Refused(Reason.NO_FIGHT)
    terrain.require_room(game.state)
    terrain.require_extent(command.shape)
    element = Terrain(
        game.new_id(), command.name, command.kind, command.rank, command.nature, command.shape, command.inside
    )
    terrain.add(game, element, by_gm=True)
    return {"terrain": element.id}


def adjust_terrain(game: Game, command: commands.AdjustTerrain) -> None:
    element = find(game.state.terrain if game.state.has_ground else {}, command.terrain, "terrain")
    if command.inside is not None:
        element = replace(element, inside=command.inside)
    if command.shape is not None:
        if element.kind == "portal" and isinstance(command.shape, Circle):
            raise Refused(Reason.MALFORMED, field="shape", problem="a portal has a `start` and an `end`")
        terrain.require_extent(command.shape)
        element = replace(element, shape=command.shape)
    terrain.set_rank(game, element, element.rank if command.rank is None else command.rank, by_gm=True)
