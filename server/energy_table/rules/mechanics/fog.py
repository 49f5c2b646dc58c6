"""What fog does in the game.

Whoever stands under fog is `hidden`, unless they are with the heroes, and gets their visibility back on coming out.
Terrain that is wholly under fog is `fogged`: players know nothing of it.
Only the part of a terrain that is in sight acts, but see `unseen_walls`.
An objective whose place is under fog is `secret`.
"""

from collections.abc import Iterable

from energy_protocol.base import Wall
from energy_table.rules.mechanics import numbering, objectives
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Objective, Terrain
from energy_table.rules.model.state import State
from energy_table.values import replace


def is_under(state: State, combatant: Combatant) -> bool:
    return state.fog_hides(combatant.at) and combatant.side != "heroes" and not state.is_hero(combatant)


def hides_terrain(state: State, element: Terrain) -> bool:
    """A portal is hidden while either mouth is, since one mouth would tell where the other lies."""
    mask, shape = state.fog_mask, element.shape
    if mask is None or shape is None or element.by_heroes:
        return False
    if element.kind == "portal" and isinstance(shape, Wall):
        return mask.hides(shape.start) or mask.hides(shape.end)
    return state.fog_hides_all_of(shape)


def without_fog(objective: Objective) -> Objective:
    if not objective.fogged:
        return objective
    return replace(objective, terms=objective.terms.model_copy(update={"secret": False}), fogged=False)


def over(state: State, objective: Objective) -> Objective:
    own = without_fog(objective)
    if own.terms.secret or not state.fog_hides(own.terms.at):
        return own
    return replace(own, terms=own.terms.model_copy(update={"secret": True}), fogged=True)


def _follow_objectives(game: Game) -> None:
    for before in game.state.objectives.values():
        if (after := over(game.state, before)).fogged == before.fogged:
            continue
        game.put(after)
        if after.fogged:
            objectives.drop_its_challenges(game, after)
        else:
            amount = (after.progress, after.progress)
            game.tell({"type": "objective_added", "name": after.name, "amount": amount, "needed": after.needed})


def hide(game: Game, ids: Iterable[str]) -> None:
    going = (each for each in map(game.__getitem__, ids) if each.visibility != "hidden" and is_under(game.state, each))
    game.put(*(replace(each, visibility="hidden", fogged_as=each.visibility) for each in going))


def follow_combatants(game: Game) -> None:
    """Someone who is left without a place is hidden until the GM shows them, so that closing the map shows nobody."""
    game.put(
        *(replace(each, fogged_as=None) for each in game.state.combatants.values() if each.fogged_as and not each.at)
    )
    state = game.state
    coming = [each for each in state.by_arrival() if each.fogged_as and not is_under(state, each)]
    hide(game, state.combatants)
    game.put(*(replace(each, visibility=each.fogged_as or "masked", fogged_as=None) for each in coming))
    numbering.renumber(game, (each.id for each in coming))
    for id_ in (each.id for each in coming):
        game.tell({"type": "revealed", "subject": game.who(id_), "visibility": game[id_].visibility, "appears": True})


def keep_secret(game: Game) -> None:
    """The fog goes without being uncovered. Whoever it hid waits for the GM to show them, and what it hid goes too."""
    state = game.state
    game.put(*(replace(each, fogged_as=None) for each in state.combatants.values() if each.fogged_as))
    game.put(*(replace(each, fogged=False) for each in state.objectives.values() if each.fogged))
    game.put(*(replace(each, visibility="hidden") for each in state.pawns.values() if each.is_under(state.fog_mask)))
    game.state = replace(game.state, terrain={id_: each for id_, each in state.terrain.items() if not each.fogged})


def refresh(game: Game) -> None:
    """This follows a change to the fog itself, or to its scale."""
    state = game.state
    changed = (each for each in state.terrain.values() if each.fogged != hides_terrain(state, each))
    game.put(*(replace(each, fogged=not each.fogged) for each in changed))
    _follow_objectives(game)
    follow_combatants(game)
