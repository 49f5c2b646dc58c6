"""A verdict says how hard a rehearsed encounter is, and how much each hero has to do."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median_low

from energy_protocol.studies import Contribution, HeroRole, Level, Margin, Pairing, Verdict
from energy_table.rules.mechanics import vigour
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.studies.account import Account
from energy_table.studies.fighters import fighters_in

COST_OF_A_DEFEAT, COST_OF_NO_RESULT, COST_OF_MISSED_DEADLINES = 150, 75, 20
DANGERS: dict[Level, range] = {
    "easy": range(25),
    "fair": range(25, 50),
    "hard": range(50, 85),
    "deadly": range(85, COST_OF_A_DEFEAT + 1),
}


def margin(state: State) -> Margin:
    """An allied NPC's vigour says nothing of the danger to the heroes, so it counts only on a side with no hero."""
    fighters = fighters_in(state)
    side = [each for each in fighters if each.side == "heroes"]
    heroes = [each for each in side if state.is_hero(each)] or side
    return {
        "heroes": _percent_left(state, heroes),
        "npcs": _percent_left(state, [each for each in fighters if each.side != "heroes"]),
        "heroes_down": sum(each.out for each in heroes),
    }


def _percent_left(state: State, side: list[Combatant]) -> int:
    full = sum(max(each.vigour, vigour.most(state, each)) for each in side)
    return round(100 * sum(each.vigour for each in side) / max(1, full))


def cost(fight: Pairing) -> float:
    """A win costs the percentage of their vigour that the heroes lose, and more for the objectives that they miss."""
    if fight["winner"] != "heroes":
        return COST_OF_A_DEFEAT if fight["ending"] == "decided" else COST_OF_NO_RESULT
    missed = [each.get("missed", False) for each in fight.get("objectives", ())]
    return 100 - fight["margin"]["heroes"] + COST_OF_MISSED_DEADLINES * fmean(missed or [0])


def of(fights: Sequence[Pairing]) -> Verdict:
    danger, endings = round(fmean(map(cost, fights))), Counter(each["ending"] for each in fights)
    winners = Counter(each["winner"] for each in fights)
    level = next(level for level, dangers in DANGERS.items() if danger in dangers)
    verdict: Verdict = {
        "level": level if 2 * endings["decided"] > len(fights) else "unclear",
        "danger": danger,
        "won": winners["heroes"],
        "lost": winners["npcs"],
        "all_fell": endings["decided"] - winners["heroes"] - winners["npcs"],
        "stalemates": endings["stalemate"],
        "cut_offs": endings["cut_off"],
        "rounds": median_low(each["rounds"] for each in fights),
        "vigour_left": {},
    }
    for side in ("heroes", "npcs"):
        if left := [each["margin"][side] for each in fights if each["winner"] == side]:
            verdict["vigour_left"][side] = round(fmean(left))
    return verdict


def roles(accounts: Sequence[Account]) -> list[HeroRole]:
    """The busiest hero comes first. One who is already out when the rehearsal starts is left out."""
    state = accounts[0].first
    heroes = [c for c in state.by_arrival() if c.side == "heroes" and state.is_hero(c) and not c.copy and not c.out]
    did = {c.id: sum((each.did[c.character] for each in accounts), Counter[Contribution]()) for c in heroes}
    total = sum(each.total() for each in did.values())
    return [
        {
            "name": state.character_of(hero).sheet.name,
            "share": round(100 * did[hero.id].total() / max(1, total)),
            "did": [kind for kind, _ in did[hero.id].most_common()],
            "falls": sum(any(fall.fighter.id == hero.id for fall in each.falls) for each in accounts),
            "idle": 2 * len(heroes) * did[hero.id].total() < total,
        }
        for hero in sorted(heroes, key=lambda hero: -did[hero.id].total())
    ]
