"""The state of one combatant, as the facts that the sums take."""

from collections.abc import Sequence

from energy_protocol.facts import Facts, PowerFacts
from energy_protocol.sheet import Power
from energy_table.rules.characters import states
from energy_table.rules.mechanics import conditions, powers
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State


def of(state: State, combatant: Combatant, usable: Sequence[Power] | None = None) -> Facts:
    """A view passes only the `usable` powers that have been shown."""
    character = state.character_of(combatant)
    usable = powers.usable(state, combatant) if usable is None else usable
    facts: Facts = {
        "powers": [*map(_of_power, usable)],
        "bonuses": {power.id: power.modifier for power in usable if power.modifier and powers.bonus(combatant, power)},
    }
    ruling = combatant.leeway
    if ruling and ruling.allow:
        facts["allowed"] = True
    if not conditions.is_unhindered(state, combatant):
        _add_conditions(facts, state, combatant)
    if combatant.determined:
        facts["determined"] = True
    if states.can_take_stress(character):
        facts["can_stress"] = True
    if character.rulings:
        facts["rulings"] = [{"attacker": r.attacker, "power": r.power, "opposed": r.opposed} for r in character.rulings]
    if ruling and ruling.modifier:
        facts["modifier"] = ruling.modifier
    if ruling and ruling.success == "full":
        facts["full_success"] = True
    return facts


def _add_conditions(facts: Facts, state: State, combatant: Combatant) -> None:
    if "allowed" not in facts and (forbidden := conditions.forbidden(state, combatant)):
        facts["forbidden"] = forbidden
    for kind in conditions.traits(state, combatant):
        if kind.halves:
            facts["halved"] = list(kind.halves)
        if kind.invisible:
            facts["invisible"] = True
        if kind.immune and (exceptions := conditions.immunity_exceptions(state, combatant)) is not None:
            facts["immune_except"] = exceptions


def _of_power(power: Power) -> PowerFacts:
    opposes = list(power.opposes) if power.category == "def" else []
    facts: PowerFacts = {"id": power.id, "category": power.category, "nature": power.nature, "opposes": opposes}
    if power.interposes:
        facts["interposes"] = True
    if power.extends:
        facts["extends"] = True
    if power.effects:
        facts["effects"] = list(power.effects)
    if power.abilities:
        facts["abilities"] = list(power.abilities)
    return facts
