"""The computer's guesses at what the view keeps secret.

A masked foe is taken to have no more than it has been seen to spend. The computer so tries a little more after each
attack that is blocked, and never the same one again.
"""

from energy_protocol.sheet import Power
from energy_protocol.view import EncounterView
from energy_table.rules.model.characters import Character
from energy_table.rules.model.state import State
from energy_table.values import replace

LEAST_ENERGY = 3
_WEAPON = Power(id="guessed weapon", name="?", category="off_d")
_DEFENCE = Power(id="guessed defence", name="?", category="def")


def filled_in(state: State, fight: EncounterView) -> State:
    """In a known fight, every character whose sheet the seat can read is lent to it. The others are guessed at."""
    combatants, characters = state.combatants.copy(), state.characters.copy()
    unknown = [each for each in state.by_arrival() if not state.character_of(each).lent_to]
    most: dict[str, int] = {}
    for each in unknown:  # The members of a group are alike, so what one has shown holds for all.
        shown = fight["combatants"][each.id].get("shown")
        # A point of each attack is put down to reinforcement.
        spent = max(shown["most_blocked"], shown["most_attacked"] - 1) if shown else 0
        most[each.character] = max(most.get(each.character, LEAST_ENERGY), spent, each.reserve)
    for id_, energy in most.items():
        is_revealed = any(each.character == id_ and each.visibility == "revealed" and not each.copy for each in unknown)
        characters[id_] = _guessed(characters[id_], None if is_revealed else energy)
    for each in (each for each in unknown if each.visibility != "revealed" and not each.out):
        guessed, seen = replace(each, vigour=most[each.character] + 1), fight["combatants"][each.id].get("shown")
        if each.visibility == "masked" and not state.is_extra(each):
            spent, blocked = (seen["attacked"] + seen["blocked"], seen["blocked"]) if seen else (0, 0)
            guessed = replace(guessed, reserve=max(0, most[each.character] - spent), defence=max(0, blocked - 1))
        combatants[each.id] = guessed
    return replace(state, combatants=combatants, characters=characters)


def _guessed(character: Character, energy: int | None) -> Character:
    """Until its sheet is open, an NPC is taken to have a weapon and a defence, if it has shown none."""
    sheet = character.sheet
    changes: dict[str, object] = {"energy": energy, "recovery": energy, "vigour": energy + 1} if energy else {}
    if character.kind == "npc" and not character.sheet_open:
        shown = {power.category for power in sheet.powers}
        more = (*([_WEAPON] if shown.isdisjoint(("off_c", "off_d")) else ()), *([] if "def" in shown else [_DEFENCE]))
        changes["powers"] = sheet.powers + more
    return replace(character, sheet=sheet.model_copy(update=changes)) if changes else character
