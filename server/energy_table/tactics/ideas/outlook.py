"""What the advisers know of a turn, and the ideas that they return."""

import math
from functools import cached_property
from typing import Any, NamedTuple

from energy_protocol.commands.base import ActorCommand
from energy_protocol.sheet import Power
from energy_protocol.studies import Why
from energy_protocol.verbs import Verb
from energy_table.rules.actions import table
from energy_table.rules.actions.table import Way
from energy_table.rules.mechanics import control, powers, turns
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.timing import rounds
from energy_table.tactics.board import foes_of, is_fighter
from energy_table.tactics.judge import Judge
from energy_table.tactics.matchups import MOST_POINTS
from energy_table.tactics.styles import metres

# A defence is best kept for the attack, and the others gain nothing that a judge would see.
_NEVER_PLAYED: tuple[Verb, ...] = ("guard", "free_action", "link", "arrange")


class Idea(NamedTuple):
    """One that `sets_up` is worth what it lets the rest of the turn do. `cost` is counted against it besides."""

    command: ActorCommand
    why: Why
    sets_up: bool = False
    cost: float = 0


class Outlook:
    """`actor` acts with the tokens of `payer`, who is itself unless its mind is controlled.

    It may spend those that are `spare`. The `surplus` would be lost at the next recovery.
    """

    def __init__(self, state: State, planner: Seat, judge: Judge, actor_id: str, payer_id: str) -> None:
        self.state, self.planner, self.judge, self.temper = state, planner, judge, judge.temper
        self.actor, self.payer = state.combatants[actor_id], state.combatants[payer_id]
        self.payer_id = None if payer_id == actor_id else payer_id
        everyone, sketched = foes_of(state, self.payer.side), set(judge.ids)
        self.foes = [each for each in everyone if each.id in sketched and each.id != actor_id]
        allies = (state.combatants[id_] for id_ in judge.ids if id_ in state.combatants and id_ != actor_id)
        own = (each for each in allies if each.side == self.payer.side and is_fighter(state, each))
        self.allies = sorted(own, key=lambda each: metres(self.actor, each))
        self.is_threatened = any(is_still_to_act(state, each) for each in everyone)
        regained, most = rounds.recovery(state, self.payer)
        kept = math.floor(self.temper.keeps * most) if self.is_threatened and not self.payer.copy else 0
        self.spare = max(0, min(self.payer.reserve, MOST_POINTS) - kept)
        self.surplus = max(0, min(self.spare, self.payer.reserve + regained - most))
        turn = turns.running(state)
        assert turn is not None
        self.targeted = turn.targeted_by(control.attacker(state, self.actor))
        self.has_moved = bool(turn.movements_of(actor_id))
        self.profile, self.ground = judge.profile(state, self.actor), judge.ground(state)

    @cached_property
    def ways(self) -> dict[Verb, list[Way]]:
        """These are the verbs and powers from which `legal.legal_moves` starts, the best reinforced first."""
        found: dict[Verb, list[Way]] = {}
        for way in table.ways(self.state, self.actor.id, self.payer.id, but=_NEVER_PLAYED):
            if way.refusal is None:
                found.setdefault(way.rule.verb, []).append(way)
        return {verb: sorted(ways, key=lambda way: -self.bonus(way.power)) for verb, ways in found.items()}

    def bonus(self, power: Power | None) -> int:
        return 0 if self.payer_id else powers.bonus(self.actor, power)

    def command(self, way: Way, **fields: Any) -> ActorCommand:
        given: dict[str, Any] = {
            "actor": self.actor.id,
            "payer": self.payer_id,
            "power": way.power.id if way.power else None,
        }
        given |= table.fixed_fields(way.rule) | fields
        return way.rule.command.model_validate({name: value for name, value in given.items() if value is not None})

    def amounts(self, *wished: int, most: int | None = None) -> list[int]:
        """Returns these amounts within what can be spared. A style that is not thorough tries only the first two."""
        limit = self.spare if most is None else most
        found = list(dict.fromkeys(max(0, min(each, limit)) for each in wished))
        return found if self.temper.is_thorough else found[:2]


def is_still_to_act(state: State, combatant: Combatant) -> bool:
    return not state.combatants.get(combatant.leader, combatant).acted
