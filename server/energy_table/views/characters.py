"""Characters: heroes for everyone, and an NPC for the players only while they see it in a fight."""

from energy_protocol.view import CharacterView
from energy_table.rules.characters import budget, states
from energy_table.rules.state import Character, State
from energy_table.views.audience import Audience
from energy_table.views.memo import Memo


class Roster:
    """The characters that an audience always sees. However long the roster, a command in a fight does not read it."""

    def __init__(self, audience: Audience, characters: dict[str, Character], earlier: "Roster | None") -> None:
        self.characters = characters
        self.views: dict[str, CharacterView] = {
            id_: earlier.views[id_]
            if earlier and earlier.characters.get(id_) is character
            else _whole(audience, character)
            for id_, character in characters.items()
            if audience == "gm" or (character.kind == "hero" and not character.binned)
        }


def characters(state: State, audience: Audience, roster: Roster, memo: Memo) -> dict[str, CharacterView]:
    if audience == "gm":
        return roster.views
    on_stage = {c.character for c in state.combatants.values() if c.visibility != "hidden"} - roster.views.keys()
    return roster.views | {id_: memo.get(id_, _as_met, state.characters[id_]) for id_ in sorted(on_stage)}


def _as_met(character: Character) -> CharacterView:
    known = [power for id_ in character.known_powers for power in character.sheet.powers if power.id == id_]
    return {
        "name": character.sheet.name,
        "kind": character.kind,
        "emblem": character.sheet.emblem,
        "portrait": character.portrait,
        "stress": None,
        "states": [],
        "savings": None,
        "known_powers": [{"id": p.id, "name": p.name, "category": p.category, "nature": p.nature} for p in known],
    }


def _whole(audience: Audience, character: Character) -> CharacterView:
    view = _as_met(character)
    view |= {
        "stress": character.stress,
        "states": states.states(character),
        "savings": character.savings,
        "seat": character.seat,
        "sheet": character.sheet,
        "problems": budget.check(character.sheet)["problems"],
        "orders": character.orders,
        "injury": character.injury,
        "carried_vigour": list(character.carried_vigour),
    }
    if next_state := states.STRESS_STATES.get(character.stress + 1):
        view["next_state"] = next_state
    if audience == "gm":
        view["count"] = character.count
        view["binned"] = character.binned
        view["rulings"] = [{"against": ruling.label, "opposed": ruling.opposed} for ruling in character.rulings]
    return view
