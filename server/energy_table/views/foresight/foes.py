"""What the foes of one side could still do this round, whichever hero they do it to."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from energy_protocol.base import HalfCause
from energy_protocol.facts import Facts, PowerFacts
from energy_protocol.settings import Settings
from energy_protocol.view import ActionFrame, CombatantView, EncounterView, TurnFrame
from energy_table.rules.actions import attack_effects
from energy_table.sums import attack
from energy_table.sums.strength import Terms, strength

_A_PLAIN_WEAPON: PowerFacts = {"id": "", "category": "off_d", "nature": "physical", "opposes": []}


class FoeAttack(NamedTuple):
    """A strike is one attack that a foe could make. It names its maker only if the GM has ruled on that character."""

    strength: int
    nature: str
    unseen: bool
    character: str
    power: str | None


class Lineup(NamedTuple):
    """This is all that `Foes` reads, so equal lineups have the same foes.

    `gifts` are on their way, and `masters` hold someone's mind or power. Of those who are being `attacked`, only
    duplicates and whoever gains from it are listed, so that the choice of a target seldom changes the lineup.
    """

    settings: Settings
    in_upkeep: bool
    known: dict[str, CombatantView]
    unknown: int
    gifts: Counter[str]
    attacked: set[str]
    masters: set[str | None]
    ruled_on: set[str]


def lineup(fight: EncounterView, settings: Settings, side: str) -> Lineup:
    """A condition may end in upkeep, so conditions are ignored until upkeep is over."""
    everyone, in_upkeep = fight["combatants"], fight["phase"] == "upkeep"
    to_play, actions = set(fight["order"]).difference(fight["acted"]), pending(fight)
    known, unknown, gifts = {}, 0, Counter[str]()
    for id_, each in everyone.items():
        if each["side"] in (side, "neutral") or each["out"] or (original_of(each) or id_) not in to_play:
            continue
        if "facts" not in each:
            unknown += 1
        elif in_upkeep or "spend" not in each["facts"].get("forbidden", ()):
            known[id_] = each
    for gift in (each for each in actions if each["deed"] == "give_energy"):
        gifts.update(dict.fromkeys(gift["targets"], gift["strength"] or 0))
    taking = {name for name in {each["effect"] for each in fight["effects"].values()} if _takes_over(name)}
    attacked = (id_ for action in actions for id_ in action["targets"] if id_ in everyone)
    return Lineup(
        settings,
        in_upkeep,
        known,
        unknown,
        gifts,
        {id_ for id_ in attacked if "copy" in everyone[id_] or gains_from_attacks(everyone[id_])},
        {each["owner"] for each in fight["effects"].values() if each["effect"] in taking},
        {r["attacker"] for each in everyone.values() if "facts" in each for r in each["facts"].get("rulings", ())},
    )


def pending(fight: EncounterView) -> list[ActionFrame]:
    return [frame for frame in fight["stack"] if frame["frame"] == "action"]


def gains_from_attacks(foe: CombatantView) -> bool:
    """Which foe a hero attacks changes what the hero risks only if it is one of these."""
    return "facts" in foe and any("absorb" in each.get("abilities", ()) for each in foe["facts"]["powers"])


def original_of(combatant: CombatantView) -> str | None:
    return combatant["copy"]["of"] if "copy" in combatant else None


class Foes:
    """Foes who have the same choice of strikes are counted together, so a group costs a forecast as much as one."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, known = lineup, dict(sorted(lineup.known.items()))
        supporters = {id_: each for id_, each in known.items() if self._supports(each)}
        self._gifts = {id_: self._gift_of(each) for id_, each in supporters.items()}
        self._all_gifts = sum(self._gifts.values())
        self._copies = Counter(map(original_of, known.values()))
        self.can_support = bool(supporters)
        self.energy = sum(map(_energy_of, known.values()))
        self.builders_energy = sum(map(_energy_of, supporters.values()))
        self._strikes = {id_: tuple(self._strikes_by(id_)) for id_ in known}
        self._counted = Counter(self._strikes.values())
        self.are_open_ended = any(map(self._is_open_ended, known))
        self.unshown = [id_ for id_, each in known.items() if each["facts"].get("unshown")]

    def strikes_at(self, fight: EncounterView, hero_id: str) -> Counter[tuple[FoeAttack, ...]]:
        """A foe who has attacked the hero in its turn may not do so again."""
        done = (each["actor"] for each in fight["stack"] if each["frame"] == "turn" and _has_attacked(each, hero_id))
        spent = Counter(self._strikes[id_] for id_ in done if id_ in self._strikes)
        return self._counted - spent if spent else self._counted

    def _forbidden(self, facts: Facts) -> list[str]:
        return [] if self.lineup.in_upkeep else list(facts.get("forbidden", ()))

    def _supports(self, foe: CombatantView) -> bool:
        has_one = any(power["category"] == "sup" for power in foe["facts"]["powers"])
        return has_one and "support" not in self._forbidden(foe["facts"])

    def _strikes_by(self, foe_id: str) -> Iterator[FoeAttack]:
        """An NPC whose sheet is not open is taken to have a plain weapon, whatever else it has shown."""
        foe = self.lineup.known[foe_id]
        facts, forbidden = foe["facts"], self._forbidden(foe["facts"])
        if "attack" in forbidden:
            return
        reserve = (foe["reserve"] or 0) + self._gifts_for(foe_id)
        ways = [(reserve, bool(facts.get("invisible")))]
        if vanishing := [each for each in facts["powers"] if "vanish" in each.get("abilities", ())]:
            ways.append((reserve - all(facts["bonuses"].get(each["id"], 0) < 1 for each in vanishing), True))
        weapons = [each for each in facts["powers"] if each["category"] in attack.WEAPONS]
        for weapon in (*weapons, *([_A_PLAIN_WEAPON] if facts.get("unshown") else ()), None):
            nature, power_id = (weapon["nature"], weapon["id"]) if weapon else ("physical", None)
            if weapon in weapons and weapon and weapon["category"] == "off_d" and "ranged" in forbidden:
                continue
            halves = () if facts.get("full_success") else attack.halves(facts, weapon["category"] if weapon else None)
            bonus, modifier = facts["bonuses"].get(power_id or "", 0), max(0, facts.get("modifier", 0))
            maker = (foe["character"], power_id) if foe["character"] in self.lineup.ruled_on else ("", None)
            for tokens, unseen in ways:
                points = strength(Terms(tokens, bonus, modifier, halves=halves), self.lineup.settings)
                if points and tokens >= 0 and tokens + bonus > 0:
                    yield FoeAttack(points, nature, unseen, *maker)

    def _gifts_for(self, foe_id: str) -> int:
        """Each foe is assumed to get every gift, and each giver to attack with its whole reserve as well."""
        return self.lineup.gifts[foe_id] + self._all_gifts - self._gifts.get(foe_id, 0)

    def _gift_of(self, giver: CombatantView) -> int:
        facts = giver["facts"]
        bonus = sum(
            max(0, facts["bonuses"].get(each["id"], 0)) for each in facts["powers"] if each["category"] == "sup"
        )
        halves: tuple[HalfCause, ...] = () if facts.get("full_success") else ("sharing",)
        terms = Terms(giver["reserve"] or 0, bonus, max(0, facts.get("modifier", 0)), halves=halves)
        return strength(terms, self.lineup.settings)

    def _is_open_ended(self, foe_id: str) -> bool:
        foe = self.lineup.known[foe_id]
        facts, can_attack = foe["facts"], "attack" not in self._forbidden(foe["facts"])
        if not _energy_of(foe):
            return False
        if facts.get("can_stress") or facts.get("allowed") or foe_id in self.lineup.masters:
            return True
        if "copy" in foe and foe["copy"]["mould"] == "offensive_copy":
            return self._copies[original_of(foe)] > 1
        if foe_id in self.lineup.attacked and gains_from_attacks(foe):
            return True
        return any(
            ("duplicate" in each.get("abilities", ()) and "copy" not in foe)
            or (can_attack and any(map(_takes_over, each.get("effects", ()))))
            for each in facts["powers"]
        )


def _has_attacked(turn: TurnFrame, hero_id: str) -> bool:
    return hero_id in turn.get("attacked", ())


def _takes_over(effect: str) -> bool:
    return attack_effects.of(effect).takes_over


def _energy_of(foe: CombatantView) -> int:
    facts = foe["facts"]
    energy = (foe["reserve"] or 0) + sum(max(0, bonus) for bonus in facts["bonuses"].values())
    return energy + max(0, facts.get("modifier", 0)) if energy else 0
