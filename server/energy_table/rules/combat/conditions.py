"""Conditions, by what they forbid. None forbids defence."""

from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Activity, Settings
from energy_table.rules.state import Combatant, Effect, State

CONDITIONS: dict[str, tuple[Activity, ...]] = {
    "blinded": ("ranged",),
    "entangled": ("move", "attack"),
    "controlled": ("spend",),
    "immobilised": ("move",),
    "stunned": ("spend",),
}
_OTHER_EFFECTS: dict[str, tuple[Activity, ...]] = {"immune": ("attack", "support")}


def names(settings: Settings) -> list[str]:
    """Those that an attack can inflict: the book's, then the table's own."""
    return list(dict.fromkeys([*CONDITIONS, *(condition.name for condition in settings.conditions)]))


def forbids(settings: Settings, effect: Effect) -> tuple[Activity, ...]:
    own = next((condition.forbids for condition in settings.conditions if condition.name == effect.kind), None)
    return own if own is not None else CONDITIONS.get(effect.kind) or _OTHER_EFFECTS.get(effect.kind, ())


def hindrance(state: State, combatant: Combatant, *activities: Activity, ignoring: tuple[str, ...] = ()) -> str | None:
    """The condition, if any, that forbids one of these."""
    if not state.effects:
        return None
    return min(
        (
            effect.kind
            for effect in state.effects.values()
            if effect.target == combatant.id
            and effect.id not in ignoring
            and any(activity in activities for activity in forbids(state.table.settings, effect))
        ),
        default=None,
    )


def objection(state: State, combatant: Combatant, *activities: Activity) -> Refused | None:
    condition = hindrance(state, combatant, *activities)
    return None if condition is None else Refused(Reason.CONDITION, condition=condition)


def is_immune(state: State, combatant: Combatant, nature: str) -> bool:
    return any(
        effect.kind == "immune"
        and effect.target == combatant.id
        and not (effect.power and effect.power.immunity and nature in effect.power.immunity.exceptions)
        for effect in state.effects.values()
    )
