"""Stress, fatigue and injuries, and what they take off a character's attributes."""

from energy_protocol.sheet import MAX_STRESS, STRESS_BOXES
from energy_table.rules.model.characters import Character
from energy_table.values import replace

TROUBLED, DEMORALISED, BROKEN = STRESS_BOXES, STRESS_BOXES + 1, MAX_STRESS
STRESS_STATES = {TROUBLED: "troubled", DEMORALISED: "demoralised", BROKEN: "broken"}


def states(character: Character) -> list[str]:
    found = ["exhausted"] if character.exhausted else []
    if character.injury != "none":
        found.append(character.injury)
    if character.stress in STRESS_STATES:
        found.append(STRESS_STATES[character.stress])
    return found


def energy(character: Character) -> int:
    """Being exhausted and being demoralised each take 1, down to 1."""
    return max(1, character.sheet.energy - character.exhausted - (character.stress >= DEMORALISED))


def max_vigour(character: Character) -> int:
    """The injured regain only half, rounded up."""
    return character.sheet.vigour if character.injury == "none" else (character.sheet.vigour + 1) // 2


def wounded(character: Character) -> Character:
    """A second wound incapacitates."""
    if character.injury == "none":
        return replace(character, injury="wounded")
    return replace(character, injury="incapacitated", was_incapacitated=True)


def is_fit(character: Character) -> bool:
    """Returns whether the character is included by default in a new fight."""
    return character.attendance == "present" and character.injury != "incapacitated" and character.stress < BROKEN


def can_take_stress(character: Character) -> bool:
    """NPCs have no stress track."""
    return character.kind == "hero" and character.stress < BROKEN
