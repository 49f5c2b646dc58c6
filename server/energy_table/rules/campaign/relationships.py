"""Players add the relationships they want. Three more are the GM's, and only the GM moves a score."""

from energy_protocol.commands.campaign import EndRelationship, SetRelationship
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.characters import Relationship
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import find, find_hero
from energy_table.rules.table import permissions
from energy_table.values import replace

GM_SLOTS = 3
PLAYER_SLOTS = 30


def set_relationship(game: Game, command: SetRelationship) -> Result:
    hero = find_hero(game.state, command.character)
    permissions.require_owner(game.seat, hero)
    if not game.settings.relationships:
        raise Refused(Reason.SWITCHED_OFF)
    if command.relationship is not None:
        known = _editable(game, command.relationship)
        if game.by_player and command.score != known.score:
            raise Refused(Reason.GM_ONLY)
        game.put(replace(known, name=command.name, score=command.score))
        return {"relationship": known.id}
    by_gm = not game.by_player if command.by_gm is None else command.by_gm
    slots = GM_SLOTS if by_gm else PLAYER_SLOTS
    if sum(each.character == hero.id and each.by_gm == by_gm for each in game.state.relationships.values()) >= slots:
        raise Refused(Reason.TOO_MANY, limit=slots, what="relationship")
    added = Relationship(game.new_id(), hero.id, command.name, command.score, by_gm)
    game.put(added)
    return {"relationship": added.id}


def end_relationship(game: Game, command: EndRelationship) -> None:
    game.remove(_editable(game, command.relationship))


def _editable(game: Game, relationship_id: str) -> Relationship:
    relationship = find(game.state.relationships, relationship_id, "relationship")
    permissions.require_owner(game.seat, game.state.characters[relationship.character])
    if game.by_player and relationship.by_gm:
        raise Refused(Reason.GM_ONLY)
    return relationship
