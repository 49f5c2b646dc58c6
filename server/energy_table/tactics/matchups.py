"""A matchup is how one fighter would best attack another in some round, as two tables worked out with `sums`."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import orjson

from energy_protocol.facts import Facts, PowerFacts
from energy_protocol.settings import Settings
from energy_table.rules.mechanics import conditions, facts, space, terrain
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.sums import attack, defence
from energy_table.sums.defence import Blow
from energy_table.sums.strength import with_bonus
from energy_table.tactics.ground import Ground, Passage
from energy_table.values import replace

MOST_POINTS = 99
OUT_OF_REACH = 1000
ROUNDS = 3
_CHARGE_METRES = space.MOVE + space.REACH
_NEVER = 9
KITS_KEPT, MATCHUPS_KEPT = 256, 4096


class Arm(NamedTuple):
    """An arm is one way to attack. Its `price` is that of vanishing first."""

    power: str | None
    nature: str
    needs_contact: bool
    is_ranged: bool
    halves: int
    bonus: int
    unseen: bool = False
    price: int = 0


class Matchup(NamedTuple):
    """After a `toll` to get there, `force` is the strength by tokens. `guard` is the target's defence by points.

    `extra` is the reinforcement that the target has for it.
    """

    toll: int
    force: tuple[int, ...]
    guard: tuple[int, ...]
    extra: int
    arm: Arm

    def best_defence(self, target: Combatant) -> int:
        return self.guard[min(target.defence, MOST_POINTS) + min(target.reserve, MOST_POINTS) + self.extra]

    def tokens_for(self, strength: int) -> int:
        return bisect_left(self.force, strength)


class Kit:
    """A kit is how a fighter attacks and defends, now and in later rounds, whatever its tokens and wherever it stands.

    Its `bite` rates its best arm: 0 for a plain weapon, more if that is reinforced, and less if it is halved.
    """

    def __init__(self, character: str, energy: int, known: Sequence[Facts], penalties: tuple[int, int]) -> None:
        self.character, self.energy, self.facts = character, energy, known
        self.arms = _arms(known[0], penalties[0], may_vanish=False), _arms(known[1], penalties[1], may_vanish=True)
        self.can_close = any(each.needs_contact for arms in self.arms for each in arms)
        moving = [each for each in known[0]["powers"] if each["category"] == "mov"]
        self.is_swift, self.flies = bool(moving), any("overpass" in each.get("abilities", ()) for each in moving)
        self.fights_close = any(each.needs_contact for each in self.arms[1]) and not any(
            each.is_ranged and not each.halves for each in self.arms[1]
        )
        self.bite = max((each.bonus - 2 * each.halves for each in self.arms[1]), default=-2)
        self._guards: dict[tuple[object, ...], tuple[int, int] | None] = {}

    def guard_against(self, attacker: "Kit", arm: Arm, later: bool) -> tuple[int, int] | None:
        """Returns the times that its defence is halved and its reinforcement, or None if it is immune."""
        known = self.facts[later]
        ruled = defence.remembered_ruling(known, attacker.character, arm.power) if "rulings" in known else None
        key = (arm.nature, arm.unseen, ruled, later)
        if key not in self._guards:
            blow = Blow(arm.nature, arm.unseen, ruled)
            bonus = max((known["bonuses"].get(each["id"], 0) for each in defence.opposing(known, blow)), default=0)
            is_immune = defence.is_immune(known, arm.nature)
            self._guards[key] = None if is_immune else (len(defence.halves(known, blow)), max(0, bonus))
        return self._guards[key]


@lru_cache(maxsize=KITS_KEPT)
def _kit(character: str, energy: int, encoded_facts: bytes, penalties: tuple[int, int]) -> Kit:
    """A fight has few kits, so they and their matchups outlive a decision. Facts can be a key only once encoded."""
    return Kit(character, energy, orjson.loads(encoded_facts), penalties)


class Profile:
    """A profile is a fighter's kit, and where it stands with it."""

    def __init__(self, state: State, fighter: Combatant, *, has_moved: bool) -> None:
        self.id, self.at, self.engaged_by = fighter.id, fighter.at, fighter.engaged_by
        energy = fighter.copy.size if fighter.copy else state.character_of(fighter).sheet.energy
        now = later = facts.of(state, fighter)
        if fighter.used or fighter.stunts or fighter.determined or state.effects:
            lasting = {id_: each for id_, each in state.effects.items() if _lasts(state, id_)}
            rested = replace(fighter, used=(), stunts=(), determined=False, leeway=None)
            later = facts.of(replace(state, effects=lasting), rested)
        jinx = conditions.jinx(state, fighter)
        # A jinx is used up by the next attack, whichever round that is in.
        self.kit = _kit(fighter.character, energy, orjson.dumps((now, later)), (jinx, jinx * fighter.acted))
        self.dampened = terrain.dampening(state, fighter) if state.terrain else 0
        self.is_rooted = "move" in now.get("forbidden", ()) or (has_moved and not self.kit.is_swift)


class Footing(NamedTuple):
    """This is all that a matchup owes to where the attacker stands. The default is that of the later rounds."""

    dampened: int = 0
    is_near: bool = False
    is_engaged: bool = False
    by_its_target: bool = False


def _footing(attacker: Profile, target: Profile) -> Footing:
    if not attacker.engaged_by and not attacker.dampened:
        return _FREE
    by_its_target = target.id in attacker.engaged_by
    is_near = by_its_target or (attacker.at is not None and not space.is_beyond(attacker.at, target.at, space.REACH))
    return Footing(attacker.dampened, is_near, bool(attacker.engaged_by), by_its_target)


_FREE = Footing()


def _lasts(state: State, effect_id: str) -> bool:
    effect = state.effects[effect_id]
    return effect.owner is None and effect.kept and effect.withholds is not None


def _arms(known: Facts, jinx: int, *, may_vanish: bool) -> list[Arm]:
    forbidden = known.get("forbidden", ())
    if "attack" in forbidden or "spend" in forbidden:
        return []
    weapons = [each for each in known["powers"] if each["category"] in attack.WEAPONS]
    arms = [_arm(known, each, jinx) for each in (*weapons, None)]
    if "ranged" in forbidden:
        arms = [each._replace(needs_contact=True) for each in arms if not each.is_ranged]
    if may_vanish and any("vanish" in each.get("abilities", ()) for each in known["powers"]):
        arms += [each._replace(unseen=True, price=1) for each in arms if not each.halves]
    return arms


def _arm(known: Facts, power: PowerFacts | None, jinx: int) -> Arm:
    category = power["category"] if power else None
    return Arm(
        power["id"] if power else None,
        power["nature"] if power else "physical",
        needs_contact=power is not None and category == "off_c" and "reach" not in power.get("abilities", ()),
        is_ranged=category == "off_d",
        halves=len(attack.halves(known, category)),
        bonus=(known["bonuses"].get(power["id"], 0) if power else 0) - jinx,
        unseen=known.get("invisible", False),
    )


def closing(attacker: Profile, way: Passage) -> tuple[int, int]:
    """Returns what it costs to make contact at once, and in how many rounds it costs nothing."""
    if way.metres <= space.REACH:
        return 0, 0
    toll, moves = 0 if attacker.kit.flies else way.toll, _moves(way.metres)
    round_it = max(1, _moves(way.detour)) if toll and way.detour < math.inf else _NEVER
    if attacker.is_rooted:
        return OUT_OF_REACH, max(1, moves)
    if attacker.kit.is_swift:
        price = min(moves + toll, round_it)
        return price, min(price, 2 if toll and round_it == _NEVER else 1)
    # What can be paid for is crossed once, whereas a wall that is too strong holds for good.
    through = max(2, moves) if toll < attacker.kit.energy else _NEVER
    return (OUT_OF_REACH if moves else toll), min(round_it, through) if toll else moves


def _moves(metres: float) -> int:
    return max(0, space.moves_for(metres - _CHARGE_METRES))


def matchups(attacker: Profile, target: Profile, ground: Ground, settings: Settings) -> Sequence[Matchup | None]:
    """Returns the best matchup of this round and of each of the next ones."""
    toll, lag = closing(attacker, ground.way(attacker.at, target.at)) if attacker.kit.can_close else (0, 0)
    return _matchups(attacker.kit, target.kit, _footing(attacker, target), toll, lag, settings.bonus_after_halving)


@lru_cache(maxsize=MATCHUPS_KEPT)
def _matchups(
    attacker: Kit, target: Kit, footing: Footing, toll: int, lag: int, is_late: bool
) -> Sequence[Matchup | None]:
    tolls = (toll if ahead < lag else 0 for ahead in range(1, ROUNDS))
    later = (_best(attacker, target, attacker.arms[1], _FREE, each, is_late, later=True) for each in tolls)
    return _best(attacker, target, attacker.arms[0], footing, toll, is_late), *later


def best_matchup(attacker: Profile, target: Profile, arms: list[Arm], toll: int, settings: Settings) -> Matchup | None:
    return _best(attacker.kit, target.kit, arms, _footing(attacker, target), toll, settings.bonus_after_halving)


def _best(
    attacker: Kit, target: Kit, arms: list[Arm], footing: Footing, toll: int, is_late: bool, *, later: bool = False
) -> Matchup | None:
    """A reinforcement `is_late` if the table adds it after the halving."""
    best, most = None, -math.inf
    for arm in arms:
        price = arm.price + (toll if arm.needs_contact else 0)
        if price >= OUT_OF_REACH or (guard := target.guard_against(attacker, arm, later)) is None:
            continue
        halves = arm.halves + (footing.is_engaged and not footing.is_near and not arm.needs_contact)
        bonus = arm.bonus - (arm.is_ranged and footing.by_its_target)
        # A charge leaves a dampening zone, and by the next round so has a walk.
        bonus -= footing.dampened if footing.is_near or not arm.needs_contact else 0
        merit = (attacker.energy - price + bonus) / (1 << halves) - (target.energy + guard[1]) / (2 << guard[0])
        if merit > most:
            best, most = (price, bonus, halves, guard, arm), merit
    if best is None:
        return None
    price, bonus, halves, guard, arm = best
    return Matchup(price, _table(bonus, halves, is_late), _table(0, guard[0], is_late), guard[1], arm)


@cache
def _table(bonus: int, halves: int, bonus_after_halving: bool) -> tuple[int, ...]:
    settings = Settings(bonus_after_halving=bonus_after_halving)
    return tuple(with_bonus(points, bonus, halves, settings) for points in range(3 * MOST_POINTS))
