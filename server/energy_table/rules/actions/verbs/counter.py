"""A counter subtracts its points from the interrupted action.

They count in full even from a support power, and leave no standing defence.
"""

from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import support
from energy_table.rules.actions.attempt import Attempt, commit
from energy_table.rules.actions.rule import ActionRule, any_power, nothing_to_choose
from energy_table.rules.mechanics import turns
from energy_table.sums.strength import strength
from energy_table.values import replace


def check(attempt: Attempt) -> None:
    """A player is not told of an action that nobody has seen."""
    state, action = attempt.state, turns.interrupted_action(attempt.state)
    if action is None or (state.player_of(attempt.payer) and not state.is_noticed(action)):
        raise Refused(Reason.NOTHING_TO_COUNTER)


def declare(attempt: Attempt, command: actions.Counter) -> None:
    game, power, action = attempt.game, attempt.power(), turns.interrupted_action(attempt.state)
    assert action is not None
    opponent = () if action.actor is None else (action.actor,)
    # Terrain has no place of its own to measure from, so it is countered where it strikes.
    halves = support.halves_at_a_distance(attempt, opponent or action.deed.targets, command.near)
    terms = attempt.terms(command.tokens, power, *halves)
    attempt.record()
    points = commit(game, command.actor, "counter", power, terms, opponent, payer_id=attempt.payer_id)["strength"]
    weakened = replace(action.terms, countered=action.terms.countered + points)
    game.swap(action, replace(action, terms=weakened))
    change = (strength(action.terms, game.settings), strength(weakened, game.settings))
    subject = game.who_or_nobody(action.actor)
    game.tell({"type": "action_countered", "subject": subject, "strength": change, "deed": action.deed.kind})


RULE = ActionRule(
    "counter",
    actions.Counter,
    activities=("support", "spend"),
    fits=any_power,
    fields=({"name": "near", "kind": "near"},),
    candidates=nothing_to_choose,
    declare=declare,
    check=check,
)
