"""A fight opens on a free placement, which holds nobody up: the first thing that anyone is seen to do ends it.

Nothing here reads where someone hidden stands, or what they do out of sight, so placing a hero cannot find them.
"""

from energy_protocol.base import Circle
from energy_protocol.commands.actions import Place
from energy_protocol.events import Event
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import conditions, space, terrain, unseen_walls
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.values import replace

_PLAY = {"action_declared", "defence_raised", "defence_extended", "turn_ended", "waited", "interrupted"}


def is_open(state: State) -> bool:
    return state.encounter is not None and state.encounter.placing and state.encounter.round == 1


def zone_of(state: State, combatant: Combatant) -> Circle | None:
    """Returns where a hero may still be placed: around the spot that the GM gave it."""
    metres = state.table.settings.placement_metres
    if not (is_open(state) and metres and combatant.at and state.is_hero(combatant)):
        return None
    if combatant.out or conditions.objection(state, combatant, "move"):
        return None
    return Circle(centre=combatant.placed_from or combatant.at, diameter=2 * metres)


def place(game: Game, command: Place) -> None:
    hero = game[command.actor]
    if (zone := zone_of(game.state, hero)) is None:
        raise Refused(Reason.NO_PLACEMENT)
    if too_far := space.objection(zone.centre, command.to, zone.diameter / 2):
        raise too_far
    if obstacles := terrain.on_the_way(game.state, zone.centre, command.to):
        raise Refused(Reason.TERRAIN_BETWEEN, name=obstacles[0].name)
    stop = unseen_walls.run_into(game, hero.id, [(zone.centre, command.to)])
    game.put(replace(hero, at=stop or command.to, placed_from=zone.centre))
    game.tell({"type": "took_position", "subject": game.who(hero.id)})


def end_if_play_has_begun(game: Game) -> None:
    if is_open(game.state) and any(_is_seen_play(game.state, event) for event in game.events):
        game.set_encounter(replace(game.state.fight, placing=False))


def _is_seen_play(state: State, event: Event) -> bool:
    if event["type"] not in _PLAY:
        return False
    targets = event["targets"] if event["type"] == "action_declared" else []
    involved = (state.combatants.get(who["id"]) for who in (event.get("subject"), *targets) if isinstance(who, dict))
    return any(each and each.visibility != "hidden" for each in involved)
