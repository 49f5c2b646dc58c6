"""The scenery's attacks. Each is an ordinary action with no actor, pushed on whatever is under way."""

from energy_protocol.commands.scenery import Cue, Hazard, SceneryAttack
from energy_protocol.events import ActionDeclared
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Settings
from energy_table.rules.mechanics import effect_kinds, scenery_targets, space
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Cued
from energy_table.rules.model.stack import Action, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms
from energy_table.values import replace

MAX_CUES = 100


def scenery_attack(game: Game, command: SceneryAttack) -> Result:
    hazard = Hazard.model_validate({name: getattr(command, name) for name in Hazard.model_fields})
    require_usable(game.state, hazard)
    if not is_open(hazard) and not victims(game.state, hazard):
        raise Refused(Reason.TARGET_OUT)
    if not hazard.each_round:
        strike(game, hazard)
        return {}
    require_room_for_a_cue(game.state)
    cue_id = game.new_id()
    strike(game, hazard, cue_id)
    return {"cue": cue_id}


def require_room_for_a_cue(state: State) -> None:
    if len(state.fight.cues) >= MAX_CUES:
        raise Refused(Reason.TOO_MANY, limit=MAX_CUES, what="cue")


def require_usable(state: State, hazard: Hazard) -> None:
    if hazard.area and not state.has_map(counting_hidden=True):
        raise Refused(Reason.NO_MAP)
    require_known_effect(state.table.settings, hazard)


def require_known_effect(settings: Settings, hazard: Hazard) -> None:
    if not _can_inflict(settings, hazard.effect):
        raise Refused(Reason.UNKNOWN_EFFECT, effect=hazard.effect)


def _can_inflict(settings: Settings, effect: str) -> bool:
    return effect == "damage" or effect in effect_kinds.brought_by(settings, "attack")


def effect_of(settings: Settings, hazard: Hazard) -> str:
    """The table's own condition may have been deleted since the attack was prepared."""
    return hazard.effect if _can_inflict(settings, hazard.effect) else "damage"


def is_open(hazard: Hazard) -> bool:
    """Everyone sees an area or a group being struck, or its silence would tell that nobody hidden is there."""
    return hazard.area is not None or hazard.crowd is not None


def is_in_sight(state: State, hazard: Hazard) -> bool:
    return is_open(hazard) and not (hazard.area and state.fog_hides_all_of(hazard.area))


def victims(state: State, hazard: Hazard) -> list[Combatant]:
    """The rescued are safe unless they are named one by one. With no map, an area holds everyone."""
    return [each for each in _in_its_way(state, hazard) if not each.out]


def _in_its_way(state: State, hazard: Hazard) -> list[Combatant]:
    named = scenery_targets.named(state, hazard) if hazard.names_anyone else state.by_arrival()
    exposed = (each for each in named if not each.rescued or each.id in hazard.targets)
    return [each for each in exposed if not (hazard.area and each.at) or space.contains(hazard.area, each.at)]


def _already_out(state: State, hazard: Hazard) -> list[Combatant]:
    """The rules do nothing more to them, but the table must not be told that the area was empty."""
    fallen = (each for each in _in_its_way(state, hazard) if each.out and each.visibility != "hidden")
    return [each for each in fallen if state.character_of(each).kind != "object"]


def strike(game: Game, hazard: Hazard, cue_id: str | None = None, *, seen_before: bool = False) -> None:
    """An attack that repeats leaves a cue for the next round, under `cue_id` if it has one already."""
    targets, is_seen_by_all = tuple(each.id for each in victims(game.state, hazard)), is_in_sight(game.state, hazard)
    if hazard.each_round:
        fight = game.state.fight
        seen = seen_before or is_seen_by_all or any(game[id_].visibility != "hidden" for id_ in targets)
        again = Cued(cue_id or game.new_id(), Cue(round=1, attack=hazard), struck_in=fight.round, seen=seen)
        game.set_encounter(replace(fight, cues=(*fight.cues, again)))
    if not targets and not is_seen_by_all:
        return
    effect = effect_of(game.settings, hazard)
    attack = PendingAttack(
        targets,
        hazard.nature,
        effect,
        over_area=is_open(hazard) or len(targets) > 1,
        area=hazard.area,
        terrain=hazard.name,
        scenery="open" if is_seen_by_all else "aimed",
    )
    game.push(Action(game.new_id(), None, None, Terms(hazard.strength), attack))
    event: ActionDeclared = {
        "type": "action_declared",
        "subject": None,
        "deed": "attack",
        "name": hazard.name,
        "targets": [game.who(id_) for id_ in targets],
        "strength": hazard.strength,
        "scenery": True,
    }
    if effect != "damage":
        event["effect"] = effect
    if is_seen_by_all:
        event["manner"] = "area"
    if hazard.area and (fallen := _already_out(game.state, hazard)):
        event["already_out"] = [game.who(each.id) for each in fallen]
    game.tell(event)
