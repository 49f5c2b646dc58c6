"""What follows for certain from the numbers on the table. It reads a view, so it can tell nothing that the view hides.

It counts the powers seen so far, takes every enemy to be within reach, and has nobody stepping in or taking stress.
"""

from energy_protocol.offers import Threat
from energy_protocol.view import CharacterView, CombatantView, KnownPower, SharedView

_WEAPONS = {"off_c": 1, "off_d": 1, "sup": 2}
_BARE_HANDS = 2


def certain_damage(view: SharedView, attacker_id: str, target_id: str, strength: int) -> int | None:
    """None unless the target's numbers, and those of whoever covers it, are known. Its defence counts in full."""
    assert view["encounter"] is not None
    combatants = view["encounter"]["combatants"]
    target, attacker = combatants[target_id], combatants[attacker_id]
    defenders = [target, *(c for c in combatants.values() if target_id in c.get("covers", ()) and not c["out"])]
    if target["vigour"] is None or any(each["reserve"] is None for each in defenders):
        return None
    divisor = 2 if "invisible" in attacker["conditions"] else 1
    best = sum(
        _most_defence(each, view["characters"][each["character"]], each["reserve"] or 0) // divisor
        for each in defenders
    )
    return min(target["vigour"], max(0, strength - best))


def threat(view: SharedView, hero_id: str, reserve: int) -> Threat | None:
    """With `reserve` tokens to defend. Every enemy attacks with all it has, the weakest first, to wear the defence."""
    fight = view["encounter"]
    assert fight is not None
    hero, blows, unknown = fight["combatants"][hero_id], [], 0
    character = view["characters"][hero["character"]]
    opposed = {nature for p in character["sheet"].powers if p.category == "def" for nature in p.opposes}
    for id_, foe in fight["combatants"].items():
        plays_in = foe["copy"]["of"] if "copy" in foe else id_
        if (
            foe["side"] in (hero["side"], "neutral")
            or foe["out"]
            or plays_in not in fight["order"]
            or plays_in in fight["acted"]
        ):
            continue
        if foe["reserve"] is None:
            unknown += 1
        elif (blow := _hardest_blow(foe, view["characters"][foe["character"]], opposed))[0]:
            blows.append(blow)
    if not blows:
        return None
    standing, determined = _most_defence(hero, character, reserve), "determined" in hero.get("marks", ())
    damage = sum(
        max(0, strength - max(0, standing - worn) // (2 if halved and not determined else 1))
        for worn, (strength, halved) in enumerate(sorted(blows))
    )
    return {
        "strengths": sorted(strength for strength, _ in blows),
        "damage": min(damage, hero["vigour"] or 0),
        "unknown": unknown,
    }


def _most_defence(combatant: CombatantView, character: CharacterView, reserve: int) -> int:
    ready = combatant.get("bonus_ready", {})
    bonus = max((ready.get(p["id"], 0) for p in _powers(character) if p["category"] == "def"), default=0)
    return (combatant["defence"] or 0) + reserve + bonus


def _hardest_blow(foe: CombatantView, character: CharacterView, opposed: set[str]) -> tuple[int, bool]:
    """Its strength, and whether the hero defends at half. An enemy not yet seen attacking is taken to have a weapon."""
    reserve, ready = foe["reserve"] or 0, foe.get("bonus_ready", {})
    weapons = [power for power in _powers(character) if power["category"] in _WEAPONS]
    strengths = [(reserve + ready.get(power["id"], 0)) // _WEAPONS[power["category"]] for power in weapons]
    strengths.append(reserve // _BARE_HANDS if "sheet" in character else reserve)
    natures = {power["nature"] for power in weapons} or {"physical"}
    return max(strengths), "invisible" in foe["conditions"] or not natures <= opposed


def _powers(character: CharacterView) -> list[KnownPower]:
    if "sheet" not in character:
        return character["known_powers"]
    return [{"id": p.id, "name": p.name, "category": p.category, "nature": p.nature} for p in character["sheet"].powers]
