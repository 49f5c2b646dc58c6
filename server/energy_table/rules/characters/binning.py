"""The bin. A character in it can be brought back, until the GM empties it."""

from energy_protocol.commands import table as commands
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.characters import ownership, record
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.story import KeptPerson, KeptPlan
from energy_table.rules.table import permissions
from energy_table.values import replace


def bin_character(game: Game, command: commands.BinCharacter) -> None:
    character = game.state.characters[command.character]
    permissions.require_owner(game.seat, character)
    if game.by_player and record.has_been_played(character):
        raise Refused(Reason.GM_ONLY)
    if command.binned and game.state.is_fighting(character):
        raise Refused(Reason.ALREADY_IN_FIGHT)
    game.put(replace(character, binned=command.binned))
    if command.binned:
        ownership.drop_claims(game, character)


def empty_bin(game: Game, command: commands.EmptyBin) -> None:
    """What belongs to these characters goes with them, and they leave the plans, waves and rulings that name them."""
    state, gone = game.state, set(command.characters)
    for id_ in command.characters:
        if not state.characters[id_].binned:
            raise Refused(Reason.NOT_IN_BIN, name=state.characters[id_].sheet.name)
    if any(combatant.character in gone for combatant in state.combatants.values()):
        raise Refused(Reason.ALREADY_IN_FIGHT)
    game.state = replace(
        state,
        characters={id_: _without_rulings(each, gone) for id_, each in state.characters.items() if id_ not in gone},
        relationships={id_: each for id_, each in state.relationships.items() if each.character not in gone},
        pawns={id_: each for id_, each in state.pawns.items() if each.character not in gone},
        growth={id_: each for id_, each in state.growth.items() if each.character not in gone},
        challenges={
            id_: each
            for id_, each in state.challenges.items()
            if gone.isdisjoint(contender.character for contender in each.contenders)
        },
        plans={id_: _without_parts(each, gone) for id_, each in state.plans.items()},
        people={id_: _without_sheet(each, gone) for id_, each in state.people.items()},
    )
    drop_the_deleted_from_waves(game)


def drop_the_deleted_from_waves(game: Game) -> None:
    state = game.state
    if state.encounter is not None:
        waves = tuple(part for part in state.encounter.waves if part.character in state.characters)
        if waves != state.encounter.waves:
            game.set_encounter(replace(state.encounter, waves=waves))


def _without_rulings(character: Character, gone: set[str]) -> Character:
    kept = tuple(ruling for ruling in character.rulings if ruling.attacker not in gone)
    return character if kept == character.rulings else replace(character, rulings=kept)


def _without_parts(plan: KeptPlan, gone: set[str]) -> KeptPlan:
    cast = tuple(part for part in plan.content.cast if part.character not in gone)
    return plan if cast == plan.content.cast else replace(plan, content=plan.content.model_copy(update={"cast": cast}))


def _without_sheet(person: KeptPerson, gone: set[str]) -> KeptPerson:
    if person.content.character not in gone:
        return person
    return replace(person, content=person.content.model_copy(update={"character": None}), revision=person.revision + 1)
