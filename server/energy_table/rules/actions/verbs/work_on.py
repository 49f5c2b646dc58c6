"""Working on an objective. Anyone can, unless it says otherwise, and payments add up from round to round."""

from collections.abc import Iterator

from energy_protocol.commands import actions
from energy_protocol.events import Loss
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, Fields, Surroundings, any_way
from energy_table.rules.mechanics import objectives
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, PendingWork
from energy_table.rules.model.state import State
from energy_table.sums.strength import strength


def check(attempt: Attempt) -> None:
    known = [each for each in attempt.state.objectives.values() if not each.terms.secret]
    if not known:
        raise Refused(Reason.NO_SUCH, what="objective")
    if not any(each.is_open for each in known):
        raise Refused(Reason.ALREADY_DONE)


def candidates(around: Surroundings) -> Iterator[Fields]:
    for id_, objective in sorted(around.state.objectives.items()):
        if not objective.terms.secret:
            yield {"objective": id_}


def declare(attempt: Attempt, command: actions.WorkOn) -> None:
    objective = objectives.known(attempt.game, command.objective)
    kind = objective.terms.power
    power = attempt.power(kind.category) if kind and kind.category else attempt.power()
    objectives.require_open(objective)
    attempt.unless_allowed(objectives.objection_to_means(objective, power))
    attempt.unless_allowed(objectives.out_of_reach(attempt.state, objective, attempt.actor))
    pending = PendingWork(objective.id, objective.name, "work_on")
    attempt.declare(power, attempt.terms(command.tokens, power), pending)["name"] = objective.name


def lost(state: State, action: Action) -> Loss | None:
    assert isinstance(action.deed, PendingWork) and action.actor is not None
    objective = state.objectives.get(action.deed.on)
    if objective is None or objective.terms.secret:
        return "target_gone"
    return "out_of_reach" if objectives.out_of_reach(state, objective, state.combatants[action.actor]) else None


def resolve(game: Game, action: Action) -> None:
    assert isinstance(action.deed, PendingWork)
    objectives.advance(game, game.state.objectives[action.deed.on], strength(action.terms, game.settings))


RULE = ActionRule(
    "work_on",
    actions.WorkOn,
    activities=("support", "spend"),
    fits=any_way,
    fields=({"name": "objective", "kind": "objective"},),
    candidates=candidates,
    declare=declare,
    resolve=resolve,
    lost=lost,
    check=check,
)
