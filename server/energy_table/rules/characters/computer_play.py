"""Handing characters to the computer, and what it may spend for them."""

from energy_protocol.commands.table import AllowStress, SetOpposition, SetTactic
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Opposition
from energy_table.rules.table import permissions
from energy_table.values import replace


def set_tactic(game: Game, command: SetTactic) -> None:
    characters = [game.state.characters[id_] for id_ in command.characters]
    for character in characters:
        permissions.require_player(game.seat, character)
    game.put(*(replace(character, tactic=command.tactic) for character in characters))
    if (fight := game.state.encounter) and (opposition := fight.opposition):
        apart = tuple(dict.fromkeys((*opposition.apart, *command.characters)))
        game.set_encounter(replace(fight, opposition=replace(opposition, apart=apart)))


def set_opposition(game: Game, command: SetOpposition) -> None:
    """The foes lose their own tactics, or one that was taken back would be the computer's again in its next fight."""
    state = game.state
    cast = {(each.character, each.side) for each in state.combatants.values()}
    cast |= {(part.character, part.side) for part in state.fight.waves}
    foes = (state.characters[id_] for id_, side in sorted(cast) if state.characters[id_].opposes_from(side))
    game.put(*(replace(each, tactic=None) for each in foes if each.tactic))
    game.set_encounter(replace(state.fight, opposition=Opposition(command.tactic)))


def allow_stress(game: Game, command: AllowStress) -> None:
    """Stress outlasts the fight, so not even the GM allows it in a player's place."""
    hero = game.state.characters[command.character]
    permissions.require_owner(game.seat, hero)
    if hero.kind != "hero":
        raise Refused(Reason.NOT_A_HERO)
    if game.seat and hero.seat not in (None, game.seat.id):
        raise Refused(Reason.NOT_YOURS)
    game.put(replace(hero, computer_may_stress=command.allowed))
