"""Lasting effects begin and end here. `upkeep` decides which go on."""

from typing import Literal

from energy_table.rules.game import Game
from energy_table.rules.state import Effect


def start(game: Game, effect: Effect, *, by_gm: bool = False) -> None:
    """Doing the same thing to the same target again renews the effect rather than doubling it."""
    for older in game.state.effects.values():
        if _identity(older) == _identity(effect):
            game.remove(older)
    game.put(effect)
    _tell(game, "effect_started", effect, by_gm)


def end(game: Game, effect: Effect, *, by_gm: bool = False) -> None:
    """A sustained terrain element goes with its effect."""
    game.remove(effect)
    if effect.terrain is not None and (terrain := game.state.terrain.get(effect.terrain)):
        game.remove(terrain)
        game.tell({"type": "terrain_changed", "name": terrain.name, "kind": terrain.kind, "amount": (terrain.rank, 0)})
    _tell(game, "effect_ended", effect, by_gm)


def _identity(effect: Effect) -> tuple[object, ...]:
    return effect.kind, effect.target, effect.owner, effect.label, effect.withholds, effect.terrain


def _tell(game: Game, what: Literal["effect_started", "effect_ended"], effect: Effect, by_gm: bool) -> None:
    if effect.terrain is None:
        subject = game.who(effect.target)
        game.tell({"type": what, "subject": subject, "effect": effect.kind, "label": effect.label, "by_gm": by_gm})
