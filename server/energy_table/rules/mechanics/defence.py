"""Each combatant's defence against the pending attack. The arithmetic is in `sums.defence`."""

from collections.abc import Iterable
from typing import NamedTuple

from energy_protocol.base import HalfCause
from energy_protocol.facts import PowerFacts
from energy_protocol.settings import Settings
from energy_protocol.sheet import Power
from energy_protocol.working import DefenceWorking
from energy_table.rules.mechanics import conditions, facts, powers, space
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Action, Answer, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums import defence as sums
from energy_table.sums.defence import Blow, DefenceRole
from energy_table.sums.strength import Terms


class Footing(NamedTuple):
    """This is the part of a stance that decides what each answer is worth."""

    standing: int
    modifier: int
    halves: tuple[HalfCause, ...]

    def worth(self, answer: Answer | None, extended: int, settings: Settings) -> DefenceWorking:
        tokens, bonus = (answer.tokens, answer.bonus) if answer else (0, 0)
        halves = () if answer and answer.determination else self.halves
        return sums.worth(Terms(self.standing + tokens, bonus, self.modifier, halves=halves), extended, settings)


class Stance:
    """A stance is one combatant facing one attack, as its target, as an interposer or as a protector."""

    __slots__ = ("_role", "_settings", "_usable", "blow", "defender", "facts", "footing", "halves")

    def __init__(self, state: State, action: Action, defender: Combatant, role: DefenceRole = "target") -> None:
        self.defender, self._role, self._settings = defender, role, state.table.settings
        self._usable = powers.usable(state, defender)
        self.facts = facts.of(state, defender, self._usable)
        attack, ruled = attack_of(action), action.rulings.get(defender.id)
        if ruled is None and action.actor is not None:
            attacker = state.combatants[action.actor].character
            ruled = sums.remembered_ruling(self.facts, attacker, action.power.id if action.power else None)
        self.blow = Blow(attack.nature, attack.unseen, ruled, defender.id in action.rulings)
        self.halves = sums.halves(self.facts, self.blow, role)
        self.footing = Footing(defender.defence, action.defence_modifiers.get(defender.id, 0), self.halves)

    @property
    def is_immune(self) -> bool:
        return sums.is_immune(self.facts, self.blow.nature)

    @property
    def opposing(self) -> list[Power]:
        return self._powers(sums.opposing(self.facts, self.blow, self._role))

    @property
    def fitting(self) -> list[Power]:
        return self._powers(sums.fitting(self.facts, self.blow, self._role))

    def _powers(self, chosen: list[PowerFacts]) -> list[Power]:
        return [power for power, each in zip(self._usable, self.facts["powers"], strict=True) if each in chosen]

    def worth(self, answer: Answer | None = None, extended: int = 0) -> DefenceWorking:
        """Returns the defence as it would stand with this answer paid, under so many points of extended defence."""
        return self.footing.worth(answer, extended, self._settings)


class Cover(NamedTuple):
    protector: Combatant
    points: int


def attack_of(action: Action) -> PendingAttack:
    assert isinstance(action.deed, PendingAttack)
    return action.deed


def stance_for(state: State, action: Action, answer: Answer) -> Stance:
    role: DefenceRole = "interposer" if answer.kind == "interpose" else "target"
    return Stance(state, action, state.combatants[answer.actor], role)


def as_protector(state: State, action: Action, protector: Combatant) -> Stance:
    """Only a power that extends counts for an ally, unless the GM has let someone without one cover the ally."""
    has_one = any(power.extends for power in powers.owned(state, protector))
    return Stance(state, action, protector, "protector" if has_one else "target")


class Covers:
    """The protectors are those who already cover someone, and those who answered this attack by doing so.

    A protector's defence is worked out only once someone whom it covers is asked about.
    """

    __slots__ = ("_action", "_allies", "_known", "_state")

    def __init__(self, state: State, action: Action) -> None:
        self._state, self._action, self._known = state, action, dict[str, Cover]()
        self._allies = {each.id: each.covers for each in state.combatants.values() if each.covers}
        for answer in action.answers:
            if answer.kind == "extend_defence":
                self._allies[answer.actor] = self._allies.get(answer.actor, ()) + answer.protects

    def over(self, ally: Combatant) -> list[Cover]:
        state = self._state
        protectors = (state.combatants[id_] for id_, allies in self._allies.items() if ally.id in allies)
        return [self._cover_by(each) for each in protectors if still_covers(state, each, ally)] if self._allies else []

    def _cover_by(self, protector: Combatant) -> Cover:
        if protector.id not in self._known:
            stance = as_protector(self._state, self._action, protector)
            self._known[protector.id] = Cover(protector, stance.worth(answer_of(self._action, protector.id))["total"])
        return self._known[protector.id]


def still_covers(state: State, protector: Combatant, ally: Combatant) -> bool:
    is_near = not space.is_beyond(protector.at, ally.at, space.REACH)
    return is_near and not protector.out and not conditions.is_withdrawn(state, protector)


def answer_of(action: Action, combatant_id: str) -> Answer | None:
    for answer in action.answers:
        if answer.actor == combatant_id:
            return answer
    return None


def extended(over_one: Iterable[Cover], *, as_known: bool = False) -> int:
    """`as_known` leaves out what the players could not know, which is the defence of an NPC that is not revealed."""
    return sum(cover.points for cover in over_one if not as_known or cover.protector.visibility == "revealed")


def interposer_of(action: Action) -> Answer | None:
    """One person at most interposes in an attack."""
    return next((answer for answer in action.answers if answer.kind == "interpose"), None)
