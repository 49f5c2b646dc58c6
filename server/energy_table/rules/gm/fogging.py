"""The GM covers and uncovers the map."""

from collections.abc import Sequence

from energy_protocol.commands.exploring import PaintFog
from energy_protocol.commands.table import SetBackground
from energy_protocol.fog import FogStroke
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics.fog import keep_secret, refresh
from energy_table.rules.model.fog import Fog, painted
from energy_table.rules.model.game import Game
from energy_table.rules.table import settings
from energy_table.values import replace

MAX_STROKES = 5000


def paint_fog(game: Game, command: PaintFog) -> None:
    """A stroke that changes nothing leaves no entry, so that undo takes back something that can be seen."""
    if command.picture not in (None, game.state.table.background or ""):
        raise Refused(Reason.CALENDAR_MOVED, what="map")
    old = game.state.fog
    new = painted(old, [command], game.state.table.background_metres)
    if _extent(new) == _extent(old):
        return
    if new and new.strokes > MAX_STROKES:
        raise Refused(Reason.FOG_FULL, limit=MAX_STROKES)
    game.tell({"type": "fog_painted", "covers": command.covers, "everything": command.shape is None})
    set_fog(game, new)


def _extent(fog: Fog | None) -> tuple[str, bool] | None:
    return (fog.mask, fog.beyond) if fog else None


def set_fog(game: Game, fog: Fog | None) -> None:
    game.state = replace(game.state, fog=fog)
    refresh(game)


def lay_picture(game: Game, image: str | None, width_metres: float, fog: Sequence[FogStroke] = ()) -> None:
    game.set_table(replace(game.state.table, background=image, background_metres=width_metres))
    set_fog(game, painted(None, fog, width_metres) if fog else None)


def set_background(game: Game, command: SetBackground) -> None:
    """A new picture goes under the fog of a map that is in play. Otherwise the fog goes with the picture replaced.

    A picture that is only removed leaves its fog, because it may be brought back.
    """
    state = game.state
    is_replaced = command.image and state.table.background not in (None, command.image)
    if state.fog and is_replaced and not state.has_ground:
        keep_secret(game)
        # The plan's bystanders and the GM's lines were under it too.
        exploration = state.exploration and replace(state.exploration, plan=None)
        game.state = replace(game.state, fog=None, exploration=exploration, strokes={})
    settings.set_background(game, command)
    set_fog(game, painted(None, [FogStroke(covers=True)], command.width_metres) if command.covered else game.state.fog)
