"""Who plays whom. A controller plays its victim with its own tokens, and a duplicate acts in its original's turn."""

from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import conditions
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State


def controls(state: State, payer_id: str, victim: Combatant) -> bool:
    held = any(kind.obeys_owner and effect.owner == payer_id for effect, kind in conditions.effects_on(state, victim))
    return held and not victim.out and not state.combatants[payer_id].out


def bonds(state: State, victim: Combatant) -> tuple[str, ...]:
    """Returns the effects that stop the victim from acting, but not a controller from playing it."""
    return tuple(effect.id for effect, kind in conditions.effects_on(state, victim) if kind.obeys_owner)


def objection(state: State, payer_id: str, victim: Combatant) -> Refused | None:
    if not controls(state, payer_id, victim):
        return Refused(Reason.NOT_CONTROLLED)
    payer = state.combatants[payer_id]
    if conditions.is_withdrawn(state, payer):
        return conditions.objection(state, payer, "support")
    return conditions.objection(state, payer, "spend")


def followers(state: State, leader_id: str) -> dict[str, str]:
    """Returns the others who act in this combatant's turn, each mapped to the one who pays for it."""
    found = {c.id: c.id for c in state.combatants.values() if c.copy and c.copy.of == leader_id}
    if not state.effects:
        return found
    payers = (leader_id, *found)
    for effect in sorted(state.effects.values(), key=lambda effect: effect.id):
        if effect.owner in payers and effect.target != leader_id and conditions.kind_of(state, effect).obeys_owner:
            victim = state.combatants[effect.target]
            if not state.is_extra(victim) and objection(state, effect.owner, victim) is None:
                found[victim.id] = effect.owner
    return found


def attacker(state: State, combatant: Combatant) -> str:
    """Returns the key under which a turn records this combatant's attacks.

    Duplicates that pool share one key, even as they come and go.
    """
    pools = combatant.copy is not None and any(kind.pools for kind in conditions.traits(state, combatant))
    return f"copies of {combatant.leader}" if pools else combatant.id


def fellow_attackers(state: State, combatant: Combatant) -> list[Combatant]:
    """Returns the other duplicates with which this one makes a single attack on a target."""
    if (pool := attacker(state, combatant)) == combatant.id:
        return []
    return [other for other in state.by_arrival() if other is not combatant and attacker(state, other) == pool]
