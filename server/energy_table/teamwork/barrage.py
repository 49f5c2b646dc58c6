"""A barrage is a team's attacks on the others, noted one by one and left unanswered.

`sums.sequence` then finds each target's best defence against them all.
"""

from typing import NamedTuple

from energy_table.rules.actions import attack_effects
from energy_table.rules.mechanics import defence, powers
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.sums import defence as sums
from energy_table.sums import sequence
from energy_table.sums.sequence import Facing, Guard, Parry, Strike
from energy_table.sums.strength import Terms, strength
from energy_table.values import replace

_UNKNOWN_VIGOUR = 10**6


class Loss(NamedTuple):
    """`shared` is the part of the `total` that comes through duplicates."""

    total: int
    shared: int
    falls: bool
    parries: tuple[Parry, ...]


class Barrage:
    """`start` is the fight before the first attack. There is one of `actions` for each of `strikes`."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.actions: list[Action] = []
        self.strikes: list[Strike] = []
        self.targets: dict[str, None] = {}
        self.masked: dict[str, None] = {}
        self.unshown: dict[str, None] = {}
        self.unsettled: dict[str, None] = {}
        self._guards: dict[str, Guard] = {}
        self._unsure: set[str] = set()
        self._most_damage: dict[str, int] = {}
        self._unreadable: set[str] = set()
        self._helped: set[str] = set()
        self._parries: dict[str, tuple[Parry, ...]] = {}
        self._in_a_cover: set[str] = set()
        self._copies: dict[str, dict[str, None]] = {}
        self.search = sequence.Search(start.table.settings)

    def note(self, state: State, action: Action, victims: list[Combatant], *, sure: bool) -> None:
        attack, force = defence.attack_of(action), strength(action.terms, state.table.settings)
        effect = attack_effects.of(attack.effect)
        covering = [each for each in state.combatants.values() if each.covers]
        faced = (self._facing(state, action, each, covering, sure=sure) for each in victims)
        facings = {each.defender: each for each in faced if each}
        self.actions.append(action)
        self.strikes.append(Strike(force, effect.hurts and effect.asks is None, facings))
        self.targets |= dict.fromkeys(each.id for each in victims)
        self._parries.clear()
        for copy in (each for each in victims if each.leader != each.id):
            self._copies.setdefault(copy.leader, {})[copy.id] = None
        for facing in (each for each in facings.values() if each.covers):
            self._in_a_cover.update((facing.defender, *facing.covers))
        for victim in map(state.combatants.__getitem__, facings):
            for id_ in {victim.id, victim.leader} if effect.hurts or effect.pushes else ():
                self._most_damage[id_] = self._most_damage.get(id_, 0) + force
            if effect.asks:
                self.unsettled[victim.id] = None
            if effect.asks == "place":  # It may end up out of reach, or beside someone whom it covers.
                self._unsure.update((victim.id, *victim.covers))

    def doubt(self, combatant_id: str) -> None:
        """No later attack is sure to reach this combatant."""
        self._unsure.add(combatant_id)

    def note_help(self, helped: Combatant) -> None:
        """Nothing is promised against someone whom the team itself heals, feeds or covers, or their wards."""
        self._helped.update((helped.id, helped.leader, *helped.covers))

    def may_escape(self, combatant_id: str) -> bool:
        """An attack that names this combatant might not be made, because it has been moved or is out."""
        return combatant_id in self._unsure or self._may_be_out(combatant_id)

    def may_spoil_a_list(self, combatant_id: str) -> bool:
        """An area that lists its targets spares one who is out, but fails if one has been moved or has vanished."""
        is_a_copy = combatant_id in self.start.combatants and self.start.combatants[combatant_id].copy is not None
        return combatant_id in self._unsure or (is_a_copy and self._may_be_out(combatant_id))

    def _may_be_out(self, combatant_id: str) -> bool:
        combatant = self.start.combatants.get(combatant_id)
        for id_ in {combatant.id, combatant.leader} if combatant else ():
            each = self.start.combatants[id_]
            if self._most_damage.get(id_, 0) >= (each.vigour if each.visibility == "revealed" else 1):
                return True
        return False

    def _facing(
        self, state: State, action: Action, victim: Combatant, covering: list[Combatant], *, sure: bool
    ) -> Facing | None:
        protectors = [
            each for each in covering if victim.id in each.covers and defence.still_covers(state, each, victim)
        ]
        for each in (victim, *protectors):
            self._meet(state, each, victim.id)
        stance = defence.Stance(state, action, victim)
        known, blow = stance.facts, stance.blow
        if sums.is_immune(known, blow.nature):
            return None
        halves, bonuses, can_adapt = sums.at_best(known, blow, unshown=victim.id in self.unshown)
        if victim.id in self._unsure:
            self.unsettled[victim.id] = None
        return Facing(
            victim.id,
            len(halves),
            {} if state.is_extra(victim) else bonuses,
            {each.id: self._times_halved(state, action, each) for each in protectors},
            always_asked=victim.visibility != "revealed" or can_adapt,
            sure=sure and victim.id not in self._unsure,
            may_be_out=self._may_be_out(victim.id),
        )

    def _times_halved(self, state: State, action: Action, protector: Combatant) -> int:
        is_open_ended = protector.id in self.unshown or state.is_hero(protector)
        return 0 if is_open_ended else len(defence.as_protector(state, action, protector).halves)

    def _meet(self, state: State, defender: Combatant, target_id: str) -> None:
        character = state.character_of(defender)
        if defender.visibility == "masked":
            self.masked[defender.id] = None
            self._unreadable.add(target_id)
        elif character.kind == "npc" and not character.sheet_open:
            self.unshown[defender.id] = None
        vigour = defender.vigour if defender.visibility == "revealed" else _UNKNOWN_VIGOUR
        self._guards.setdefault(defender.id, Guard(defender.defence, defender.reserve, vigour))

    def loss(self, target_id: str) -> Loss:
        """What a duplicate loses, its original loses too."""
        target = self.start.combatants[target_id]
        if target_id in self._helped:
            self.unsettled[target_id] = None
            return Loss(0, 0, False, ())
        copies = self._copies.get(target_id, {})
        if len(copies) + (target_id in self.targets) > 1:
            self.unsettled[target_id] = None  # They share one reinforcement, which each is counted as having.
        # A duplicate whose vigour is a secret passes on at least a point, and perhaps no more.
        lost = ((self.start.combatants[id_], self.loss(id_).total) for id_ in copies)
        shared = sum(total if copy.visibility == "revealed" else min(1, total) for copy, total in lost)
        parries = self._best_defence(target_id) if target_id in self.targets else ()
        total = shared + sum(each.damage for each in parries)
        falls = target.visibility == "revealed" and total >= target.vigour
        return Loss(target.vigour if falls else total, shared, falls, parries)

    def falls(self, target_id: str) -> bool:
        is_possible = self._may_be_out(target_id) and self.start.combatants[target_id].visibility == "revealed"
        return is_possible and self.loss(target_id).falls

    def is_unreadable(self, target_id: str) -> bool:
        """Its own defence is a secret, or that of someone who covers it."""
        return target_id in self._unreadable

    def _best_defence(self, target_id: str) -> tuple[Parry, ...]:
        if self.is_unreadable(target_id):
            return ()
        if target_id not in self._parries:
            is_alone = target_id not in self._in_a_cover
            found = self.search.best_defence(target_id, self._guards, self.strikes, is_alone=is_alone)
            if found is None:
                self.unsettled[target_id] = None
            self._parries[target_id] = found or ()
        return self._parries[target_id]

    def put_strength(self, index: int, terms: Terms) -> None:
        """One attack is made with other terms, and the rest as before."""
        self.strikes[index] = replace(self.strikes[index], strength=strength(terms, self.start.table.settings))
        self._parries.clear()


def absorbs(state: State, victim: Combatant) -> bool:
    return any("absorb" in power.abilities for power in powers.usable(state, victim))
