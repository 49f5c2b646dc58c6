"""Cues. One fires as the turns of its round begin, or as soon as someone falls or an objective is met."""

from collections.abc import Mapping

from energy_protocol.commands.plans import AddCue, Part
from energy_protocol.commands.scenery import CancelCue, Cue
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.gm import encounter, hazards, waves
from energy_table.rules.mechanics import objectives, scenery_targets
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Cued
from energy_table.rules.model.state import State, find
from energy_table.values import replace

_NAMING_AN_OBJECTIVE = ("met", "unless", "completes")


def add_cue(game: Game, command: AddCue) -> Result:
    present = game.state.fight.round
    hazards.require_room_for_a_cue(game.state)
    if not (command.reminder.strip() or command.wave or command.attack or command.completes):
        raise Refused(Reason.EMPTY_CUE)
    if command.round is not None and command.round <= present:
        raise Refused(Reason.ROUND_PASSED, round=present, earliest=present + 1)
    for id_ in filter(None, (command.met, command.unless, command.completes)):
        if find(game.state.objectives, id_, "objective").is_met:
            raise Refused(Reason.ALREADY_DONE)
    if command.attack:
        hazards.require_usable(game.state, command.attack)
    for part in command.wave:
        if (character := game.state.characters[part.character]).kind != "npc" or character.binned:
            raise Refused(Reason.NO_SUCH, what="character")
    cued = add(game, command, list(command.wave))
    game.tell({"type": "cue_added", "text": _title(cued.cue)})
    return {"cue": cued.id}


def add(game: Game, cue: Cue, wave: list[Part]) -> Cued:
    """The wave waits among the fight's other waves, so whatever looks after those looks after it too."""
    cued = Cued(game.new_id(), Cue(**{name: getattr(cue, name) for name in Cue.model_fields}))
    fight, parts = game.state.fight, (part.model_copy(update={"cue": cued.id}) for part in wave)
    game.set_encounter(replace(fight, cues=(*fight.cues, cued), waves=(*fight.waves, *parts)))
    return cued


def with_objectives(cue: Cue, ids: Mapping[str, str]) -> Cue:
    """A plan's cue names objectives by their keys, which give way to the ids that they have in the fight."""
    keys = {name: getattr(cue, name) for name in _NAMING_AN_OBJECTIVE}
    return cue.model_copy(update={name: ids.get(key, key) for name, key in keys.items()})


def cancel_cue(game: Game, command: CancelCue) -> None:
    cued = find({each.id: each for each in game.state.fight.cues}, command.cue, "cue")
    if cued.cue.attack and is_known_to_players(game.state, cued):
        game.tell({"type": "hazard_stopped", "name": cued.cue.attack.name})
    else:
        game.tell({"type": "cue_cancelled", "text": _title(cued.cue)})
    _take_out(game, cued)


def is_known_to_players(state: State, cued: Cued) -> bool:
    """The players know of an attack that repeats, once they have seen it strike."""
    if not cued.struck_in or (attack := cued.cue.attack) is None:
        return False
    if cued.seen or hazards.is_in_sight(state, attack):
        return True
    return attack.area is None and any(each.visibility != "hidden" for each in scenery_targets.named(state, attack))


def _title(cue: Cue) -> str:
    return cue.reminder or (cue.attack.name if cue.attack else "")


def _take_out(game: Game, cued: Cued) -> list[Part]:
    """Removes a cue from the fight, and returns its wave."""
    fight = game.state.fight
    cues = tuple(each for each in fight.cues if each.id != cued.id)
    game.set_encounter(replace(fight, cues=cues, waves=tuple(part for part in fight.waves if part.cue != cued.id)))
    return [part for part in fight.waves if part.cue == cued.id]


def fire_one_of_the_round(game: Game) -> bool:
    """Returns True if a cue was due. They fire one at a time, so that each attack is over before the next."""
    fight = game.state.fight
    for cued in fight.cues:
        if not cued.fired and cued.cue.round and cued.cue.round <= fight.round and cued.struck_in < fight.round:
            _fire(game, cued)
            return True
    return False


def fire_on_falls(game: Game) -> None:
    """Only a fall in this very command counts, so a cue that is added later ignores those who are already out."""
    waiting = [each for each in game.state.fight.cues if each.cue.falls and not each.fired]
    fallen = {event["subject"]["id"] for event in game.events if event["type"] == "knocked_out"} if waiting else ()
    for cued in waiting if fallen else ():
        assert cued.cue.falls is not None
        if _has_lapsed(game.state, cued):
            continue
        watched = [each for each in scenery_targets.named(game.state, cued.cue.falls) if each.copy is None]
        if any(each.id in fallen for each in watched) and (not cued.cue.last or all(each.out for each in watched)):
            _fire(game, cued)


def follow_objectives(game: Game) -> None:
    """One cue may complete the objective that another waits for, or lapses with, so each firing is looked at afresh."""
    while met := {each.id for each in game.state.objectives.values() if each.is_met}:
        for lapsed in [each for each in game.state.fight.cues if _has_lapsed(game.state, each)]:
            _take_out(game, lapsed)
        due = next((each for each in game.state.fight.cues if each.cue.met in met and not each.fired), None)
        if due is None:
            return
        _fire(game, due)


def _has_lapsed(state: State, cued: Cued) -> bool:
    """A cue is not dropped for the objective that fires it, nor its reminder for one that it has itself completed."""
    cue = cued.cue
    if cue.unless == cue.met or (cued.fired and cue.unless == cue.completes):
        return False
    return (objective := state.objectives.get(cue.unless or "")) is not None and objective.is_met


def _fire(game: Game, cued: Cued) -> None:
    wave, cue = _take_out(game, cued), cued.cue
    if not cued.struck_in:
        game.tell({"type": "cue_fired", "text": _title(cue)})
    if cue.reminder:
        game.set_encounter(replace(game.state.fight, cues=(*game.state.fight.cues, replace(cued, fired=True))))
    if (objective := game.state.objectives.get(cue.completes or "")) and objective.is_open:
        objectives.advance(game, objective, objective.needed, by_a_cue=True)
    for combatant_id in waves.bring_in(game, wave):
        encounter.find_a_slot(game, game[combatant_id])
    if cue.attack:
        hazards.strike(game, cue.attack, cued.id if cued.struck_in else None, seen_before=cued.seen)
