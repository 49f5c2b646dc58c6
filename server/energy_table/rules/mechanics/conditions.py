"""What the effects that a combatant bears do to it."""

from collections.abc import Sequence
from typing import get_args

from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Activity
from energy_table.rules.characters import states
from energy_table.rules.mechanics import effect_kinds
from energy_table.rules.mechanics.effect_kinds import KINDS, EffectKind
from energy_table.rules.model.pieces import Combatant, Effect
from energy_table.rules.model.stack import Upkeep
from energy_table.rules.model.state import State

ACTIVITIES: tuple[Activity, ...] = get_args(Activity)
_FORBIDDEN_TO_THE_BROKEN: tuple[Activity, ...] = ("attack", "support", "spend")


def kind_of(state: State, effect: Effect) -> EffectKind:
    return effect_kinds.named(state.table.settings, effect.kind)


def effects_on(state: State, combatant: Combatant) -> list[tuple[Effect, EffectKind]]:
    return [(effect, kind_of(state, effect)) for effect in state.effects_on(combatant.id)]


def borne(state: State, combatant: Combatant, ignoring: Sequence[str] = ()) -> dict[str, EffectKind]:
    """Each kind counts once, so two jinxes are no worse than one."""
    found: dict[str, EffectKind] = {combatant.copy.mould: KINDS[combatant.copy.mould]} if combatant.copy else {}
    if state.effects:
        found |= {effect.kind: kind for effect, kind in effects_on(state, combatant) if effect.id not in ignoring}
    return found


def traits(state: State, combatant: Combatant) -> list[EffectKind]:
    return list(borne(state, combatant).values()) if state.effects or combatant.copy else []


def hindrance(state: State, combatant: Combatant, *activities: Activity, ignoring: Sequence[str] = ()) -> str | None:
    """Returns the condition, if any, that forbids one of these."""
    if not state.effects and combatant.copy is None:
        return None
    kinds = borne(state, combatant, ignoring).items()
    return min((name for name, kind in kinds if any(each in activities for each in kind.forbids)), default=None)


def objection(
    state: State, combatant: Combatant, *activities: Activity, ignoring: Sequence[str] = ()
) -> Refused | None:
    """Returns why the combatant cannot begin one of these activities: it has a condition, or is broken."""
    if is_unhindered(state, combatant):
        return None
    if (condition := hindrance(state, combatant, *activities, ignoring=ignoring)) is not None:
        at_range = not hindrance(
            state, combatant, *(each for each in activities if each != "ranged"), ignoring=ignoring
        )
        return Refused(Reason.CONDITION, condition=condition, **({"at_range": True} if at_range else {}))
    if _is_broken(state, combatant) and any(each in _FORBIDDEN_TO_THE_BROKEN for each in activities):
        return Refused(Reason.BROKEN)
    return None


def is_unhindered(state: State, combatant: Combatant) -> bool:
    """This is the usual case, which is quick to tell: it bears nothing, and is not broken."""
    if combatant.copy or (state.effects and state.effects_on(combatant.id)):
        return False
    return state.characters[combatant.character].stress != states.BROKEN


def forbidden(state: State, combatant: Combatant) -> list[Activity]:
    found = {each for kind in traits(state, combatant) for each in kind.forbids}
    found.update(_FORBIDDEN_TO_THE_BROKEN if _is_broken(state, combatant) else ())
    return [each for each in ACTIVITIES if each in found] if found else []


def _is_broken(state: State, combatant: Combatant) -> bool:
    """A hero whom the stress of a stunt has broken can still act until the round ends."""
    return state.character_of(combatant).stress == states.BROKEN and not combatant.stunts


def immunity_exceptions(state: State, combatant: Combatant) -> list[str] | None:
    """Returns the natures that still reach someone who is immune, or None for anyone else.

    An immunity from the last round does not count in upkeep's contests, which come before it is paid for again.
    """
    immunities = [effect for effect, kind in effects_on(state, combatant) if kind.immune]
    if not immunities:
        return None
    unpaid = next((frame.effects for frame in state.fight.stack if isinstance(frame, Upkeep)), ())
    gaps = [
        set(effect.power.immunity.exceptions if effect.power and effect.power.immunity else ())
        for effect in immunities
        if effect.id not in unpaid
    ]
    return sorted(set.intersection(*gaps)) if gaps else None


def is_withdrawn(state: State, combatant: Combatant) -> bool:
    """Whoever is immune no longer acts on the fight, even through what they began before."""
    return any(kind.immune for kind in traits(state, combatant))


def is_intangible(state: State, combatant: Combatant) -> bool:
    """A combatant is intangible if its immunity comes from a power that passes obstacles."""
    return any(
        kind.immune and effect.power is not None and "overpass" in effect.power.abilities
        for effect, kind in effects_on(state, combatant)
    )


def is_invisible(state: State, combatant: Combatant) -> bool:
    return any(kind.invisible for kind in traits(state, combatant))


def jinx(state: State, combatant: Combatant) -> int:
    return sum(kind.jinx for kind in traits(state, combatant))
