"""A fight as one seat sees it, and the moves that the computer builds from its offers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from energy_protocol.base import Point
from energy_protocol.commands import PricedCommand
from energy_protocol.commands.actions import Attack, Counter, Move
from energy_protocol.commands.base import Command
from energy_protocol.offers import PowerOffer, Quote
from energy_protocol.view import CombatantView, View

_GUESSED_RANK = 4


@dataclass(slots=True)
class Fighter:
    """What matters of someone in an exchange of blows. `punch` and `ward` are reinforcements that are still to come."""

    id: str
    side: str
    reserve: int
    energy: int
    recovery: int
    vigour: int
    defence: int
    armed: bool
    nature: str
    opposes: frozenset[str]
    punch: int
    ward: int
    usual_punch: int
    usual_ward: int


class Board:
    """`price` is the preview that people get: a command's quote, or None if it would be refused.

    `allows` says the same of any command, as sending it and being refused would.
    """

    def __init__(
        self, view: View, price: Callable[[PricedCommand], Quote | None], allows: Callable[[Command], bool]
    ) -> None:
        assert view["encounter"] is not None
        self.view, self.fight, self.price = view, view["encounter"], price
        self.allows = allows
        self.combatants = self.fight["combatants"] | view["private"].get("combatants", {})
        self._characters = (
            view["characters"] | view["private"]["characters"]
            if "characters" in view["private"]
            else view["characters"]
        )

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        """Those who are standing and take turns, in order, then the newcomers."""
        ids = dict.fromkeys([*self.fight["order"], *sorted(self.combatants)])
        standing = (id_ for id_ in ids if not self.combatants[id_]["out"])
        fighting = (
            id_ for id_ in standing if self._characters[self.combatants[id_]["character"]]["kind"] in ("hero", "npc")
        )
        return {id_: self._fighter(id_, self.combatants[id_]) for id_ in fighting}

    def _fighter(self, id_: str, seen: CombatantView) -> Fighter:
        """Of someone whose numbers or powers are secret it guesses: a middling foe, armed and armoured."""
        character, ready = self._characters[seen["character"]], seen.get("bonus_ready", {})
        armed, nature, opposes, punch, ward, usual_punch, usual_ward = True, "physical", {"physical"}, 0, 0, 0, 0
        if "sheet" in character:
            weapons = [power for power in character["sheet"].powers if power.category in ("off_c", "off_d")]
            armed, opposes = bool(weapons), set()
            if weapon := max(weapons, key=lambda power: power.modifier, default=None):
                nature, punch, usual_punch = weapon.nature, ready.get(weapon.id, 0), max(0, weapon.modifier)
            for power in character["sheet"].powers:
                if power.category == "def":
                    opposes.update(power.opposes)
                    ward, usual_ward = max(ward, ready.get(power.id, 0)), max(usual_ward, power.modifier)
        energy = seen["energy"] or _GUESSED_RANK
        guessed_reserve = energy // 2 if id_ in self.fight["acted"] else energy
        reserve = guessed_reserve if seen["reserve"] is None else seen["reserve"]
        recovery = energy if seen["recovery"] is None else seen["recovery"]
        numbers = (reserve, energy, recovery, seen["vigour"] or _GUESSED_RANK, seen["defence"] or 0)
        return Fighter(
            id_, seen["side"], *numbers, armed, nature, frozenset(opposes), punch, ward, usual_punch, usual_ward
        )

    def foes(self, actor: str) -> list[Fighter]:
        """Every side is against every other, and the neutral against nobody."""
        side = self.combatants[actor]["side"]
        return [] if side == "neutral" else [f for f in self.fighters.values() if f.side not in (side, "neutral")]

    def targets(self, actor: str) -> list[Fighter]:
        done = self.view["offers"][actor]["targeted"]
        return [f for f in self.foes(actor) if f.id not in done and "immune" not in self.combatants[f.id]["conditions"]]

    def is_still_to_act(self, id_: str) -> bool:
        return id_ in self.fight["order"] and id_ not in self.fight["acted"]

    def takes_blows(self, actor: str, nature: str) -> bool:
        sheet = self._characters[self.combatants[actor]["character"]]["sheet"]
        return any(power.interposes and nature in power.opposes for power in sheet.powers)

    def metres(self, one: str, other: str) -> float:
        a, b = self.combatants[one]["at"], self.combatants[other]["at"]
        return math.dist(a, b) if a and b else 0

    def attack(self, actor: str, target: Fighter, tokens: int) -> Attack | None:
        """With the best weapon that reaches, charging if it must. Bare hands are for those who cannot get nearer."""
        offer, reach = self.view["offers"][actor], self.fight["map"]["reach"] if self.fight["map"] else math.inf
        weapons = [power for power in offer["powers"] if "attack" in power["verbs"]]
        far = self.metres(actor, target.id) > reach
        for power in sorted(weapons, key=lambda power: self._promise(actor, power, target, tokens), reverse=True):
            if power["category"] == "sup" and len(weapons) > 1 and self.approach(actor, target.id):
                return None
            for charge in (False, True) if far and "charge" in power["verbs"] else (False,):
                command = Attack(
                    type="attack", actor=actor, target=target.id, tokens=tokens, power=power["id"], charge=charge
                )
                if (quote := self.price(command)) and quote["working"]["strength"]:
                    return command
        bare = Attack(type="attack", actor=actor, target=target.id, tokens=tokens - tokens % 2)
        if tokens < 2 or (weapons and self.approach(actor, target.id)):
            return None
        return bare if (quote := self.price(bare)) and quote["working"]["strength"] else None

    def _promise(self, actor: str, power: PowerOffer, target: Fighter, tokens: int) -> float:
        sheet = self._characters[self.combatants[actor]["character"]]["sheet"]
        nature = next((each.nature for each in sheet.powers if each.id == power["id"]), "physical")
        strength = (tokens + power["bonus"]) / (2 if power["category"] == "sup" else 1)
        return strength + (0 if nature in target.opposes else (target.reserve + target.defence) / 2)

    def approach(self, actor: str, other: str) -> Move | None:
        """One move straight at someone who is out of reach, by the cheapest means."""
        start, end, distances = self.combatants[actor]["at"], self.combatants[other]["at"], self.fight["map"]
        if not (start and end and distances) or (metres := math.dist(start, end)) <= distances["reach"]:
            return None
        share = min(distances["move"] - 0.1, metres - distances["reach"] / 2) / metres
        to: Point = (round(start[0] + (end[0] - start[0]) * share, 2), round(start[1] + (end[1] - start[1]) * share, 2))
        powers = [power["id"] for power in self.view["offers"][actor]["powers"] if power["category"] == "mov"]
        moves = (Move(type="move", actor=actor, to=to, power=power) for power in (*powers, None))
        return next((move for move in moves if self.price(move)), None)

    def counter(self, actor: str, tokens: int) -> Counter | None:
        powers = [power for power in self.view["offers"][actor]["powers"] if "counter" in power["verbs"]]
        if not powers or tokens < 1:
            return None
        power = max(powers, key=lambda power: power["bonus"])
        command = Counter(
            type="counter", actor=actor, power=power["id"], tokens=max(0, tokens - max(0, power["bonus"]))
        )
        return command if self.price(command) else None
