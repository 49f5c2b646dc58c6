"""Stress given and relieved; exhaustion and injuries, and their cures."""

from typing import get_args

from energy_protocol.commands.campaign import Afflict, Affliction, Cure, GiveStress, Relief, RelieveStress, Remedy
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.characters import record, states
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import find_hero
from energy_table.values import replace

STRESS_A_SCENE = 2
_RELIEFS: tuple[Relief, ...] = get_args(Relief)
_REMEDIES: tuple[Remedy, ...] = get_args(Remedy)


def give_stress(game: Game, command: GiveStress) -> None:
    """The GM may give a hero 2 stress a scene. Stress that the hero chooses to take does not count towards that."""
    victim = find_hero(game.state, command.character)
    if victim.scene_stress + command.amount > STRESS_A_SCENE:
        raise Refused(Reason.SCENE_STRESS, limit=STRESS_A_SCENE)
    stress = min(states.BROKEN, victim.stress + command.amount)
    record.change(game, replace(victim, stress=stress, scene_stress=victim.scene_stress + command.amount), "ordeal")


def _objection_to_relief(hero: Character, through: Relief) -> Refused | None:
    if hero.stress == states.BROKEN:
        return Refused(Reason.BROKEN)
    if through in hero.relieved:
        return Refused(Reason.ONCE_A_SESSION, name=hero.sheet.name)
    return None if hero.stress else Refused(Reason.NO_CURE)


def reliefs(hero: Character) -> list[Relief]:
    return [through for through in _RELIEFS if not _objection_to_relief(hero, through)]


def relieve_stress(game: Game, command: RelieveStress) -> None:
    """An outlet and a team scene each take off 1, once a game session."""
    for character_id in dict.fromkeys(command.characters):
        one = find_hero(game.state, character_id)
        if refused := _objection_to_relief(one, command.through):
            raise refused
        record.change(
            game, replace(one, stress=one.stress - 1, relieved=(*one.relieved, command.through)), command.through
        )


def afflicted(character: Character, state: Affliction) -> Character:
    return states.wounded(character) if state == "wounded" else replace(character, exhausted=True)


def afflict(game: Game, command: Afflict) -> None:
    record.change(game, afflicted(game.state.characters[command.character], command.state), "affliction")


def cured(character: Character, remedy: Remedy) -> Character:
    """A healing power takes the incapacitated back to wounded, and no further within the scenario."""
    if remedy == "sleep":
        return replace(character, exhausted=False)
    if remedy == "rescue":
        return replace(character, stress=0) if character.stress == states.BROKEN else character
    if remedy == "power" and character.injury == "incapacitated":
        return replace(character, injury="wounded", was_incapacitated=True)
    if character.injury == "none" or (remedy == "power" and character.was_incapacitated):
        return character
    return replace(character, injury="none", was_incapacitated=False)


def remedies(character: Character) -> list[Remedy]:
    return [remedy for remedy in _REMEDIES if cured(character, remedy) != character]


def cure(game: Game, command: Cure) -> None:
    character = game.state.characters[command.character]
    if command.remedy not in remedies(character):
        raise Refused(Reason.NO_CURE)
    record.change(game, cured(character, command.remedy), command.remedy)
