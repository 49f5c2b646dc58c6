"""Starting and ending a fight, and who is in it."""

from energy_protocol.base import CharacterKind, Visibility
from energy_protocol.commands import encounter as commands
from energy_protocol.events import EncounterEnded
from energy_protocol.face import Face
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Sheet
from energy_table.rules.campaign import calendar, outline_results
from energy_table.rules.characters import faces, roster, states
from energy_table.rules.gm import fight_names, line_up, map_transfer, results
from energy_table.rules.mechanics import fog, numbering, presence, turns, vigour
from energy_table.rules.model import sides
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.memory import Fight
from energy_table.rules.model.pieces import Combatant, Encounter
from energy_table.rules.model.stack import LastCall, Turn
from energy_table.rules.model.state import State, find
from energy_table.rules.timing import regeneration, rounds
from energy_table.values import replace


def start_encounter(game: Game, command: commands.StartEncounter) -> Result:
    if game.state.encounter is not None:
        raise Refused(Reason.FIGHT_RUNNING)
    entrances = map_transfer.hand_over(game, command.combatants, mapped=command.map)
    game.put(fight := Fight(game.new_id()))
    game.set_encounter(Encounter(placing=True, mapped=command.map, id=fight.id))
    calendar.next_scene(game)
    game.tell({"type": "encounter_started", "fight": fight.id})
    listed = [entrance.character for entrance in entrances]
    ids = [enter(game, entrance, numbered=listed.count(entrance.character) > 1) for entrance in entrances]
    settle_in(game, ids)
    game.set_encounter(replace(game.state.fight, order=turns.initiative_order(game.state)))
    game.tell({"type": "round_started", "round": 1})
    rounds.begin_turns(game)
    return {"combatants": ids}


def add_combatant(game: Game, command: commands.AddCombatant) -> Result:
    return _join(game, command, command.count)


def add_extras(game: Game, command: commands.AddExtras) -> Result:
    character = enrol_extra(game, command.kind, command.name, command.vigour)
    return _join(game, commands.Entrance(character=character), command.count)


def enrol_extra(game: Game, kind: CharacterKind, name: str, most_vigour: int, face: Face | None = None) -> str:
    sheet = Sheet(name=name, rank=1, energy=1, recovery=1, vigour=most_vigour, face=faces.of_an_extra(kind, name, face))
    return roster.enrol(game, Character(game.new_id(), kind, sheet))["character"]


def _join(game: Game, entrance: commands.Entrance, how_many: int) -> Result:
    ids = [enter(game, entrance, numbered=how_many > 1) for _ in range(how_many)]
    settle_in(game, ids)
    for combatant_id in ids:
        game.tell({"type": "combatant_added", "subject": game.who(combatant_id)})
    if not game.state.is_extra(game[ids[0]]):
        find_a_slot(game, *map(game.__getitem__, ids))
    return {"combatant": ids[0], "combatants": ids}


def enter(game: Game, entrance: commands.Entrance, *, numbered: bool) -> str:
    """Everyone starts with a full reserve. The caller then passes all the newcomers to `settle_in`."""
    fight, character = game.state.fight, find(game.state.characters, entrance.character, "character")
    if character.binned:
        raise Refused(Reason.NO_SUCH, what="character")
    if character.kind == "hero" and game.state.is_fighting(character):
        raise Refused(Reason.ALREADY_IN_FIGHT)
    presence.require_room(game.state)

    earlier = fight.arrivals.get(character.id, 0)
    side, health = entrance.side or sides.USUAL[character.kind], states.max_vigour(character)
    if character.carried_vigour:
        health = min(health, character.carried_vigour[0])
        game.put(replace(character, carried_vigour=character.carried_vigour[1:]))
    usual: Visibility = character.visibility if character.kind == "npc" else "revealed"
    visibility = "revealed" if character.kind == "hero" else entrance.visibility or usual
    combatant = Combatant(
        id=game.new_id(),
        character=character.id,
        arrival=sum(fight.arrivals.values()),
        number=1 if numbered or character.count > 1 else None,
        side=side,
        visibility=visibility,
        reserve=states.energy(character) if character.kind in ("hero", "npc") else 0,
        vigour=health,
        initiative=states.energy(character),
        at=entrance.at,
        unmet=True,
        size=entrance.size,
    )
    game.put(combatant)
    # A fight stored by release 0.1.0 has not counted those who were met, and gave a number to each arrival.
    met = {character.id: earlier} | fight.met
    game.set_encounter(replace(fight, arrivals=fight.arrivals | {character.id: earlier + 1}, met=met))
    return combatant.id


def settle_in(game: Game, newcomers: list[str]) -> None:
    line_up.give_places(game, newcomers)
    fog.hide(game, newcomers)
    numbering.renumber(game, newcomers)


def find_a_slot(game: Game, newcomer: Combatant, *its_likes: Combatant) -> None:
    """A newcomer acts at its slot if that is still ahead, and otherwise from the next round. Its likes follow it."""
    fight = game.state.fight
    rank = turns.precedence(game.state, newcomer)
    slot = sum(turns.precedence(game.state, game[id_]) <= rank for id_ in fight.order)
    base = fight.stack[0] if fight.stack else None
    playing = base.actor if isinstance(base, Turn) and not base.delayed else None
    later = fight.order[slot:]
    # Someone slower may have acted early, with a kept wait, so a running turn says best how far the round has come.
    if playing in later if playing else any(game[id_].acted and not game[id_].out for id_ in later):
        return
    stack = fight.stack[1:] if isinstance(base, LastCall) else fight.stack
    ids = (each.id for each in (newcomer, *its_likes))
    game.set_encounter(replace(fight, order=(*fight.order[:slot], *ids, *fight.order[slot:]), stack=stack))


def use_map(game: Game, command: commands.UseMap) -> None:
    game.set_encounter(replace(game.state.fight, mapped=command.map))
    for combatant in () if command.map else game.state.by_arrival():
        game.put(replace(combatant, at=None, placed_from=None))
    line_up.give_places(game, [each.id for each in game.state.by_arrival()])
    game.tell({"type": "map_opened" if command.map else "map_closed"})


def remove_combatant(game: Game, command: commands.RemoveCombatant) -> None:
    game.tell({"type": "combatant_removed", "subject": game.who(command.combatant)})
    if (gone := game[command.combatant]).copy is None and (gone.fell or gone.out):
        game.put(replace(game.state.character_of(gone), fell=True))
    presence.leave(game, command.combatant)


def show_entrance(game: Game, command: commands.ShowEntrance) -> None:
    if find(game.state.combatants, command.combatant, "combatant").visibility == "hidden":
        raise Refused(Reason.STILL_HIDDEN)
    game.tell({"type": "entrance_shown", "subject": game.who(command.combatant), "line": command.line})


def end_encounter(game: Game, command: commands.EndEncounter) -> None:
    """Vigour returns, unless the danger remains: then each character starts its next fight where this one left it.

    A combatant who can regenerate and is not out regains all its vigour either way.
    """
    state, present = game.state, [combatant for combatant in game.state.by_arrival() if combatant.copy is None]
    if state.encounter is None:
        raise Refused(Reason.NO_FIGHT)
    if command.fight not in (None, state.encounter.id):
        raise Refused(Reason.CALENDAR_MOVED, what="fight")
    fight_names.disclose_if_harmless(game)
    for combatant_id in dict.fromkeys(command.wounded):
        game.tell({"type": "wounded", "subject": game.who(combatant_id)})
    wounded = {game[id_].character for id_ in command.wounded}
    for character in state.characters.values():
        its_own = [each for each in present if each.character == character.id]
        carried = _carried_over(state, character, its_own) if command.danger_remains else ()
        after = replace(character, carried_vigour=carried, fell=character.fell or any(c.fell or c.out for c in its_own))
        after = states.wounded(after) if character.id in wounded else after
        if character.kind in ("bystander", "object"):
            game.remove(character)
        elif after != character:
            game.put(after)
    for challenge in state.challenges.values():
        if challenge.unlocks:
            game.remove(challenge)
    game.state = replace(game.state, encounter=None, combatants={}, effects={}, terrain={}, objectives={}, strokes={})
    map_transfer.take_back(game, state)
    calendar.next_scene(game)
    outline_results.note_ending(game, command.outcome)
    game.tell(_ending(state, command))
    if command.danger_remains:
        game.tell({"type": "vigour_carried_over"})


def _ending(state: State, command: commands.EndEncounter) -> EncounterEnded:
    event: EncounterEnded = {"type": "encounter_ended"}
    if command.outcome:
        event["outcome"] = command.outcome
    if known := results.of_objectives(state, secret=False):
        event["objectives"] = known
    if secret := results.of_objectives(state, secret=True):
        event["secret_objectives"] = secret
    if rescues := results.of_rescues(state):
        event["rescues"] = rescues
    return event


def _carried_over(state: State, character: Character, its_own: list[Combatant]) -> tuple[int, ...]:
    """A group's fallen are left behind, or the next of their kind would arrive already out."""
    if not its_own:
        return character.carried_vigour
    is_a_group = len(its_own) > 1 or character.count > 1
    return tuple(_vigour_after(state, each) for each in its_own if not (is_a_group and each.out))


def _vigour_after(state: State, combatant: Combatant) -> int:
    regenerates = not combatant.out and regeneration.power_of(state, combatant)
    return vigour.most(state, combatant) if regenerates else combatant.vigour
