"""Wearing a terrain element down. With no power it is at half."""

from energy_protocol.commands import actions
from energy_protocol.events import Loss
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, any_way
from energy_table.rules.mechanics import terrain
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, PendingWork
from energy_table.rules.model.state import State, find
from energy_table.sums.strength import strength


def check(attempt: Attempt) -> None:
    if not attempt.state.terrain_in_play:
        raise Refused(Reason.NO_SUCH, what="terrain")


def declare(attempt: Attempt, command: actions.ClearTerrain) -> None:
    element, power = (
        find(attempt.state.terrain_in_play, command.terrain, "terrain"),
        attempt.power("sup", "off_d", "off_c"),
    )
    terms = attempt.terms(command.tokens, power) if power else attempt.terms(command.tokens, None, "no_power")
    attempt.declare(power, terms, PendingWork(element.id, element.name, "clear_terrain"))["name"] = element.name


def lost(state: State, action: Action) -> Loss | None:
    assert isinstance(action.deed, PendingWork)
    return None if action.deed.on in state.terrain_in_play else "target_gone"


def resolve(game: Game, action: Action) -> None:
    assert isinstance(action.deed, PendingWork)
    element = game.state.terrain[action.deed.on]
    terrain.set_rank(game, element, max(0, element.rank - strength(action.terms, game.settings)))


RULE = ActionRule(
    "clear_terrain",
    actions.ClearTerrain,
    activities=("support", "spend"),
    fits=any_way,
    fields=({"name": "terrain", "kind": "terrain"},),
    candidates=lambda around: ({"terrain": id_} for id_ in sorted(around.state.terrain_in_play)),
    declare=declare,
    resolve=resolve,
    lost=lost,
    check=check,
)
