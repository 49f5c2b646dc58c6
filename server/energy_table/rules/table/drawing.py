"""Anyone who plays may draw on the map, and everyone sees it."""

from energy_protocol.commands.drawing import Draw, Erase
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.exploration import Stroke
from energy_table.rules.model.game import Game

MAX_STROKES = 200


def draw(game: Game, command: Draw) -> Result:
    """Only the visible make a map, since a place given to someone hidden would otherwise show in the refusal."""
    assert game.seat is not None
    state = game.state
    if not (state.is_exploring or state.has_map(counting_hidden=False)):
        raise Refused(Reason.NO_MAP)
    if len(state.strokes) >= MAX_STROKES:
        raise Refused(Reason.TOO_MANY, limit=MAX_STROKES, what="stroke")
    stroke = Stroke(game.new_id(), command.points, game.seat.id, game.seat.runs_the_game)
    game.put(stroke)
    return {"stroke": stroke.id}


def erase(game: Game, command: Erase) -> None:
    assert game.seat is not None
    for stroke in filter(None, map(game.state.strokes.get, set(command.strokes))):
        if stroke.seat != game.seat.id and not game.seat.runs_the_game:
            raise Refused(Reason.NOT_YOUR_LINE)
        game.remove(stroke)
