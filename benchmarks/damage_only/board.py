"""A fight as one seat sees it, and the moves that the computer builds from its offers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from energy_protocol.base import Point
from energy_protocol.commands.actions import Attack, Move
from energy_protocol.commands.base import ActorCommand
from energy_protocol.facts import Facts, PowerFacts
from energy_protocol.offers import PowerOffer, Quote
from energy_protocol.settings import Settings
from energy_protocol.view import CombatantView, View
from energy_table.sums import attack, defence
from energy_table.sums.defence import Blow, DefenceRole
from energy_table.sums.strength import tokens_to_reach, with_bonus

_GUESSED_RANK = 4
_NOTHING_SHOWN: Facts = {"powers": [], "bonuses": {}, "unshown": True}
_GUESSED_POWERS: list[PowerFacts] = [
    {"id": "", "category": "off_d", "nature": "physical", "opposes": []},
    {"id": "", "category": "def", "nature": "physical", "opposes": ["physical"]},
]


class Weapon(NamedTuple):
    """This is how a fighter usually attacks. The `character` and the `power` are what the GM's rulings are about."""

    nature: str
    character: str
    power: str | None
    unseen: bool


@dataclass(slots=True)
class Fighter:
    """A fighter holds the numbers that matter when a combatant attacks or defends, computed with `sums`.

    The bonuses are those still to come this round. `attack_halves` counts the halves of its attack, and
    `defence_halves` those of its defence against each weapon. One that is `idle` cannot attack this round.
    """

    id: str
    side: str
    reserve: int
    energy: int
    recovery: int
    vigour: int
    defence: int
    weapon: Weapon
    attack_halves: int
    defence_halves: dict[Weapon, int]
    idle: bool
    attack_bonus: int
    defence_bonus: int
    usual_attack_bonus: int
    usual_defence_bonus: int
    settings: Settings

    def force(self, tokens: int) -> int:
        return with_bonus(tokens, self.attack_bonus, self.attack_halves, self.settings)

    def tokens_for_force(self, force: int) -> int:
        return tokens_to_reach(force, self.attack_bonus, self.attack_halves, self.settings)

    def defence_with(self, tokens: int, halves: int) -> int:
        """A weakened defence need not be paid into, so the standing defence is the least that it is worth."""
        paid = with_bonus(self.defence + tokens, self.defence_bonus, halves, self.settings)
        return paid if self.defence_bonus >= 0 else max(paid, with_bonus(self.defence, 0, halves, self.settings))

    def tokens_to_block(self, force: int, halves: int) -> int:
        return tokens_to_reach(force, self.defence_bonus, halves, self.settings) - self.defence

    def best_defence(self, weapon: Weapon) -> int:
        return self.defence_with(self.reserve, self.defence_halves[weapon])


class Board:
    """`price` returns the quote that a person's preview would show, or None if the command would be refused."""

    def __init__(self, view: View, price: Callable[[ActorCommand], Quote | None]) -> None:
        assert view["encounter"] is not None
        self.view, self.fight, self.price = view, view["encounter"], price
        self.combatants = self.fight["combatants"] | view["private"].get("combatants", {})
        self._characters = (
            view["characters"] | view["private"]["characters"]
            if "characters" in view["private"]
            else view["characters"]
        )

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        """Returns the heroes and NPCs who are not out, in initiative order, then those who are not in that order."""
        ids = dict.fromkeys([*self.fight["order"], *sorted(self.combatants)])
        standing = (id_ for id_ in ids if not self.combatants[id_]["out"])
        fighting = (
            id_ for id_ in standing if self._characters[self.combatants[id_]["character"]]["kind"] in ("hero", "npc")
        )
        fighters = {id_: self._fighter(id_, self.combatants[id_]) for id_ in fighting}
        weapons = {fighter.weapon for fighter in fighters.values()}
        for id_, fighter in fighters.items():
            fighter.defence_halves = {weapon: self.defence_halves(id_, weapon) for weapon in weapons}
        return fighters

    def facts(self, id_: str) -> Facts:
        """A combatant that may have unshown powers is assumed to have a ranged attack and a physical defence."""
        shown = self.combatants[id_].get("facts", _NOTHING_SHOWN)
        return {**shown, "powers": shown["powers"] + _GUESSED_POWERS} if shown.get("unshown") else shown

    def defence_halves(self, id_: str, weapon: Weapon, role: DefenceRole = "target") -> int:
        facts = self.facts(id_)
        ruled = defence.remembered_ruling(facts, weapon.character, weapon.power)
        return len(defence.halves(facts, Blow(weapon.nature, weapon.unseen, ruled), role))

    def _fighter(self, id_: str, seen: CombatantView) -> Fighter:
        """A masked combatant's numbers are assumed to be those of a middling rank."""
        facts, character = self.facts(id_), self._characters[seen["character"]]
        bonuses, sheet = facts["bonuses"], character["sheet"].powers if "sheet" in character else ()
        usual = bonuses | {power.id: power.modifier for power in sheet}
        weapons = [power for power in facts["powers"] if power["category"] in ("off_c", "off_d")]
        arm = max(weapons, key=lambda power: usual.get(power["id"], 0), default=None)
        defences = [power["id"] for power in facts["powers"] if power["category"] == "def"]
        energy = seen["energy"] or _GUESSED_RANK
        guessed_reserve = energy // 2 if id_ in self.fight["acted"] else energy
        nature, power_id = (arm["nature"], arm["id"]) if arm else ("physical", None)
        return Fighter(
            id=id_,
            side=seen["side"],
            reserve=guessed_reserve if seen["reserve"] is None else seen["reserve"],
            energy=energy,
            recovery=energy if seen["recovery"] is None else seen["recovery"],
            vigour=seen["vigour"] or _GUESSED_RANK,
            defence=seen["defence"] or 0,
            weapon=Weapon(nature, seen["character"], power_id, facts.get("invisible", False)),
            attack_halves=len(attack.halves(facts, arm["category"] if arm else None)),
            defence_halves={},
            idle=any(each in ("attack", "spend") for each in facts.get("forbidden", ())),
            attack_bonus=bonuses.get(power_id or "", 0),
            defence_bonus=max((bonuses.get(each, 0) for each in defences), default=0),
            usual_attack_bonus=usual.get(power_id or "", 0),
            usual_defence_bonus=max((usual.get(each, 0) for each in defences), default=0),
            settings=self.view["table"]["settings"],
        )

    def foes(self, actor: str) -> list[Fighter]:
        """Every side is against every other, and the neutral against nobody."""
        side = self.combatants[actor]["side"]
        return [] if side == "neutral" else [f for f in self.fighters.values() if f.side not in (side, "neutral")]

    def targets(self, actor: str) -> list[Fighter]:
        done = self.view["offers"][actor]["targeted"]
        return [f for f in self.foes(actor) if f.id not in done and not self._is_immune(f.id, self.fighters[actor])]

    def _is_immune(self, id_: str, attacker: Fighter) -> bool:
        if "facts" not in self.combatants[id_]:
            return "immune" in self.combatants[id_]["conditions"]
        return defence.is_immune(self.facts(id_), attacker.weapon.nature)

    def is_still_to_act(self, id_: str) -> bool:
        return id_ in self.fight["order"] and id_ not in self.fight["acted"]

    def metres(self, one: str, other: str) -> float:
        a, b = self.combatants[one]["at"], self.combatants[other]["at"]
        return math.dist(a, b) if a and b else 0

    def attack(self, actor: str, target: Fighter, tokens: int) -> Attack | None:
        """Returns an attack with the best weapon that reaches, as a charge if need be.

        Bare hands are used only by an actor who has no weapon or cannot get nearer.
        """
        offer, reach = self.view["offers"][actor], self.fight["map"]["reach"] if self.fight["map"] else math.inf
        weapons = [power for power in offer["powers"] if "attack" in power["verbs"]]
        far = self.metres(actor, target.id) > reach
        for power in sorted(weapons, key=lambda power: self._margin(actor, power, target, tokens), reverse=True):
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

    def _margin(self, actor: str, power: PowerOffer, target: Fighter, tokens: int) -> int:
        """Returns by how much this weapon would beat the target's best defence, or fall short of it."""
        facts = self.facts(actor)
        nature = next(each["nature"] for each in facts["powers"] if each["id"] == power["id"])
        weapon = self.fighters[actor].weapon._replace(nature=nature, power=power["id"])
        force = with_bonus(tokens, power["bonus"], len(attack.halves(facts, power["category"])), target.settings)
        return force - target.defence_with(target.reserve, self.defence_halves(target.id, weapon))

    def approach(self, actor: str, other: str) -> Move | None:
        return self.move_toward(actor, self.combatants[other]["at"])

    def move_toward(self, actor: str, end: Point | None) -> Move | None:
        """Returns one move straight at a place that is out of reach, with a movement power if one is accepted."""
        start, distances = self.combatants[actor]["at"], self.fight["map"]
        if not (start and end and distances) or (metres := math.dist(start, end)) <= distances["reach"]:
            return None
        share = min(distances["move"] - 0.1, metres - distances["reach"] / 2) / metres
        to: Point = (round(start[0] + (end[0] - start[0]) * share, 2), round(start[1] + (end[1] - start[1]) * share, 2))
        powers = [power["id"] for power in self.view["offers"][actor]["powers"] if power["category"] == "mov"]
        moves = (Move(type="move", actor=actor, to=to, power=power) for power in (*powers, None))
        return next((move for move in moves if self.price(move)), None)


def tokens_to_knock_out(attacker: Fighter, foe: Fighter) -> int:
    """Returns the tokens that would knock it out whatever it answers."""
    return max(1, attacker.tokens_for_force(foe.vigour + foe.best_defence(attacker.weapon)))
