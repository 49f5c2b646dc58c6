"""What passes between the map outside fights and a fight: places, terrain and lines."""

from collections.abc import Iterable, Sequence

from energy_protocol.base import MAX_COMBATANTS
from energy_protocol.commands.encounter import Entrance
from energy_table.rules.model.exploration import Exploration, Pawn
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.values import replace

MAX_PAWNS = MAX_COMBATANTS


def standing(state: State) -> list[Pawn]:
    pawns = (each for each in state.pawns.values() if not state.characters[each.character].binned)
    return sorted(pawns, key=lambda each: each.order)


def clear(game: Game, *, keeping: Iterable[Pawn] = ()) -> None:
    """Takes everything off the map but its picture and its fog."""
    pawns = {each.id: each for each in keeping}
    game.state = replace(game.state, exploration=Exploration() if pawns else None, pawns=pawns, terrain={}, strokes={})


def hand_over(game: Game, entrances: Sequence[Entrance], *, mapped: bool) -> list[Entrance]:
    """A fight on the open map takes each entrant's pawn, and whatever its entrance leaves unsaid from that pawn."""
    if not (mapped and game.state.is_exploring):
        clear(game)
        return list(entrances)
    waiting: dict[str, list[Pawn]] = {}
    for pawn in reversed(standing(game.state)):
        waiting.setdefault(pawn.character, []).append(pawn)
    completed = []
    for entrance in entrances:
        if its_own := waiting.get(entrance.character):
            game.remove(pawn := its_own.pop())
            said = entrance.model_dump(exclude_unset=True, exclude_none=True)
            completed.append(entrance_of(pawn).model_copy(update=said))
        else:
            completed.append(entrance)
    return completed


def entrance_of(pawn: Pawn) -> Entrance:
    return Entrance.model_construct(
        character=pawn.character, at=pawn.at, visibility=pawn.visibility, side=pawn.side, size=pawn.size
    )


def take_back(game: Game, fought: State) -> None:
    """The heroes, and the NPCs still standing, become pawns. The map stays open if the fight began on an open one."""
    staying = [
        each
        for each in fought.by_arrival()
        if fought.takes_turns(each) and each.at and (fought.is_hero(each) or not each.out)
    ]
    if not staying and not fought.exploration:
        return
    heroes = {each.character for each in staying if fought.is_hero(each)}
    pawns = [_pawn_of(game.new_id(), each, is_hero=each.character in heroes) for each in staying]
    pawns += (each for each in standing(fought) if each.character not in heroes)
    sustained = {effect.terrain for effect in fought.effects.values()}
    game.state = replace(
        game.state,
        exploration=Exploration(open=fought.exploration is not None),
        pawns={each.id: replace(each, order=order) for order, each in enumerate(pawns[:MAX_PAWNS])},
        terrain={
            id_: replace(each, inside=()) for id_, each in fought.terrain.items() if each.shape and id_ not in sustained
        },
        strokes=fought.strokes,
    )


def _pawn_of(id_: str, combatant: Combatant, *, is_hero: bool) -> Pawn:
    """A hero changes sides for one fight only."""
    assert combatant.at is not None
    side, visibility = "heroes" if is_hero else combatant.side, combatant.fogged_as or combatant.visibility
    return Pawn(id_, combatant.character, 0, combatant.at, side, visibility, combatant.size)
