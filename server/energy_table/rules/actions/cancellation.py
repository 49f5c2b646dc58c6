"""What an interrupt can make impossible, between an action's payment and its effect."""

from energy_protocol.events import Loss
from energy_table.rules.actions import table
from energy_table.rules.mechanics import conditions, control, powers
from energy_table.rules.model.stack import Action, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums.strength import strength


def cause(state: State, action: Action) -> Loss | None:
    """Returns why the action can no longer happen, if it cannot."""
    if action.doomed:
        return "stumbled"
    if action.terms.countered and not strength(action.terms, state.table.settings):
        return "countered"
    rule = table.RULES[action.deed.kind]
    loss = rule.lost(state, action)
    if action.actor is None or loss in ("target_gone", "no_strength"):
        return loss
    actor = state.combatants[action.actor]
    if actor.out:
        return "out"
    if isinstance(action.deed, PendingAttack) and action.deed.contested is not None:
        return None
    if action.payer and not control.controls(state, action.payer, actor):
        return "control_lost"
    if action.waived:
        return None
    if action.payer and control.objection(state, action.payer, actor):
        return "control_lost"
    bonds = control.bonds(state, actor) if action.payer else ()
    # An action stored by release 0.1.0 does not say which activities it consists of.
    if conditions.hindrance(state, actor, *(action.activities or rule.activities), ignoring=bonds):
        return "hindered"
    if state.effects and action.power and action.power.id in powers.withheld(state, actor):
        return "hindered"
    return loss
