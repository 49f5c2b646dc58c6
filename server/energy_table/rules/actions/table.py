"""The table of actions, in the order in which the page lists them, and the dispatch of their commands."""

from collections.abc import Container, Iterator
from typing import NamedTuple, get_args

from energy_protocol.commands import actions
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_protocol.verbs import Verb, VerbForm, VerbOption
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, one_point
from energy_table.rules.actions.verbs import (
    area_attack,
    arrange,
    attack,
    become_immune,
    charge,
    clear_terrain,
    counter,
    duplicate,
    extend_defence,
    free_action,
    give_energy,
    guard,
    heal,
    link,
    move,
    open_portal,
    raise_terrain,
    vanish,
    work_on,
)
from energy_table.rules.mechanics import control, powers
from energy_table.rules.mechanics.conditions import ACTIVITIES
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Turn, Upkeep
from energy_table.rules.model.state import State

RULES: dict[Verb, ActionRule] = {
    rule.verb: rule
    for rule in (
        attack.RULE,
        charge.RULE,
        move.RULE,
        counter.RULE,
        duplicate.RULE,
        vanish.RULE,
        open_portal.RULE,
        link.RULE,
        arrange.RULE,
        area_attack.RULE,
        guard.RULE,
        extend_defence.RULE,
        work_on.RULE,
        heal.RULE,
        give_energy.RULE,
        raise_terrain.RULE,
        clear_terrain.RULE,
        become_immune.RULE,
        free_action.RULE,
    )
}


_MOST_SPECIFIC_FIRST = sorted(RULES.values(), key=lambda rule: -len(rule.fixed))
_BY_COMMAND = {
    rule.command: [each for each in _MOST_SPECIFIC_FIRST if each.command is rule.command] for rule in RULES.values()
}


def rule_for(command: actions.ActionCommand) -> ActionRule:
    *specific, general = _BY_COMMAND[type(command)]
    for rule in specific:
        if all(getattr(command, name) == value for name, value in rule.fixed):
            return rule
    return general


def fixed_fields(rule: ActionRule) -> dict[str, str | bool]:
    (command_type,) = get_args(rule.command.model_fields["type"].annotation)
    return {"type": command_type, **dict(rule.fixed)}


def form_of(rule: ActionRule) -> VerbForm:
    known = rule.command.model_fields
    form: VerbForm = {"fixed": fixed_fields(rule), "scaled": "tokens" in known, "fields": list(rule.fields)}
    if options := [option for option in get_args(VerbOption) if option in known]:
        form["options"] = options
    return form


def declare(game: Game, command: actions.ActionCommand) -> Result | None:
    rule = rule_for(command)
    attempt = _in_upkeep(game, command) if rule.in_upkeep else None
    attempt = attempt or Attempt.in_turn(game, command)
    admit(rule, attempt, command)
    return rule.declare(attempt, command)


def admit(rule: ActionRule, attempt: Attempt, command: actions.ActionCommand) -> None:
    """Makes the checks that do not depend on the command's own fields."""
    attempt.needs(*rule.activities)
    forms = [None] if command.power is None else powers.forms(attempt.state, attempt.actor, command.power)
    power = next((form for form in forms if rule.fits(form)), forms[0])
    if rule.must_fit and not rule.fits(power):
        attempt.unless_allowed(Refused(Reason.POWER_UNFIT))
    if rule.check:
        rule.check(attempt)
    if rule.check_power:
        rule.check_power(attempt, power)


def _in_upkeep(game: Game, command: actions.ActionCommand) -> Attempt | None:
    actor = game[command.actor]
    if not isinstance(game.state.top, Upkeep) or game.state.is_extra(actor) or command.payer not in (None, actor.id):
        return None
    if command.turn is not None:
        raise Refused(Reason.NOT_YOUR_TURN)
    if actor.out:
        raise Refused(Reason.ACTOR_OUT)
    return Attempt.of(game, command)


class Way(NamedTuple):
    """A way is a verb with one power or with none. With a `refusal`, no command of that verb would pass with it."""

    rule: ActionRule
    power: Power | None
    refusal: Refused | None


def ways(state: State, actor_id: str, payer_id: str | None = None, *, but: Container[Verb] = ()) -> Iterator[Way]:
    """Yields each verb and power that an acting combatant could use, by `admit`'s checks and the lowest price.

    A verb that is refused whatever the power is yielded only once.
    """
    attempt = Attempt(Game.scratch(state), actor_id, payer_id)
    attempt.turn = state.top if isinstance(state.top, Turn) else None
    means, anything_goes = (*powers.usable(state, attempt.actor), None), attempt.ruling.allow
    is_hindered = not attempt.can(*ACTIVITIES)
    # Most verbs ask for no more than one point, and most of the time every power can pay that.
    can_pay_a_point = attempt.payer.reserve >= max(one_point(attempt, power) for power in means)
    for rule in RULES.values():
        if rule.verb in but or (attempt.turn is None and not rule.in_upkeep):
            continue
        fitting = means if rule.must_fit and anything_goes else [*filter(rule.fits, means)]
        if not fitting:
            continue
        if (is_hindered or rule.check) and (refusal := _refusal_of_the_verb(rule, attempt)):
            yield Way(rule, fitting[0], refusal)
            continue
        is_open = can_pay_a_point and rule.least_tokens is one_point and not rule.check_power
        for power in fitting:
            yield Way(rule, power, None if is_open else _refusal_of_the_power(rule, attempt, power))


def _refusal_of_the_verb(rule: ActionRule, attempt: Attempt) -> Refused | None:
    try:
        attempt.requires(*rule.activities)
        if rule.check:
            rule.check(attempt)
    except Refused as refused:
        return refused.with_traceback(None)  # The traceback would hold this frame, and so form a cycle.
    return None


def _refusal_of_the_power(rule: ActionRule, attempt: Attempt, power: Power | None) -> Refused | None:
    try:
        if rule.check_power:
            rule.check_power(attempt, power)
        powers.require_tokens(attempt.payer, rule.least_tokens(attempt, power))
    except Refused as refused:
        return refused.with_traceback(None)
    return None


def acting_now(state: State) -> dict[str, str]:
    """Returns the combatants who may act now, each mapped to the one who pays for its actions."""
    if isinstance(state.top, Turn):
        return {state.top.actor: state.top.actor} | control.followers(state, state.top.actor)
    if isinstance(state.top, Upkeep):
        return {each.id: each.id for each in state.combatants.values() if not each.out and not state.is_extra(each)}
    return {}
