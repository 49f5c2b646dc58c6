"""A trial plays one command through the real rules, with every target defending as well as it can."""

from collections.abc import Mapping
from typing import NamedTuple

from energy_protocol.commands.base import ActorCommand
from energy_protocol.refusals import Refused
from energy_protocol.view import ActionFrame
from energy_table.rules import engine, unopposed
from energy_table.rules.actions import attack_effects, attacking, cancellation, resolution, table
from energy_table.rules.mechanics import defence, powers, theft
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import (
    Action,
    Answer,
    Deed,
    PendingAid,
    PendingAttack,
    PendingEffect,
    PendingWork,
)
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms, strength, tokens_to_reach
from energy_table.values import replace

MOST_STEPS = 40


class Trial(NamedTuple):
    command: ActorCommand
    state: State


def tried(state: State, command: ActorCommand, *, stoic: bool = False) -> Trial | None:
    """Returns None if the command is refused. One whose fees leave too few tokens is tried again with those left.

    `stoic` targets keep their tokens, and pay only what it takes to stay up.
    """
    game, depth = _scratch(state), len(state.fight.stack)
    try:
        engine.follow_rule(game, command)
    except Refused as refused:
        tokens = getattr(command, "tokens", 0)
        if not 0 < refused.shortfall <= tokens:
            return None
        return tried(state, command.model_copy(update={"tokens": tokens - refused.shortfall}), stoic=stoic)
    _settle(game, depth, stoic=stoic)
    return Trial(command, game.state)


def _scratch(state: State) -> Game:
    """The ids of one trial must differ from those that an earlier one left in the state."""
    game = unopposed.game_of(state)
    make, mark = game.new_id, len(state.effects) + len(state.terrain) + len(state.combatants)
    game.new_id = lambda: f"{make()}-{mark}"
    return game


def _settle(game: Game, depth: int, *, stoic: bool = False) -> None:
    """Resolves all that is above so many frames."""
    for frame in unopposed.frames_to_resolve(game, depth, MOST_STEPS):
        if isinstance(frame, Action):
            _resolve(game, frame, {}, stoic=stoic and frame.actor is not None)
        else:
            theft.steal(game, frame.action, frame.victim, None)


def resolved(state: State, action: Action, answers: Mapping[str, Answer]) -> State:
    """Lets an action that is not on the stack happen. Whoever has none of the `answers` defends as well as it can."""
    if any(id_ and id_ not in state.combatants for id_ in (action.actor, *action.deed.targets)):
        return state
    game, depth = _scratch(state), len(state.fight.stack)
    _resolve(game, action, answers)
    _settle(game, depth)
    return game.state


def _resolve(game: Game, action: Action, given: Mapping[str, Answer], *, stoic: bool = False) -> None:
    if cancellation.cause(game.state, action) is not None:
        return
    if isinstance(action.deed, PendingAttack):
        action = replace(action, answers=tuple(given.values()))
        likely = (_answer(game.state, action, id_, stoic=stoic) for id_ in action.deed.targets if id_ not in given)
        resolution.land(game, replace(action, answers=(*action.answers, *likely)))
    elif resolve := table.RULES[action.deed.kind].resolve:
        resolve(game, action)


def _answer(state: State, action: Action, target_id: str, *, stoic: bool) -> Answer:
    """A target blocks if it can. Failing that, it pays all that it has against damage, and nothing against the rest."""
    target, settings = state.combatants[target_id], state.table.settings
    if state.is_extra(target) or target.out:
        return Answer(target_id, "pass")
    stance = defence.Stance(state, action, target)
    power = powers.best(target, stance.opposing)
    bonus = powers.bonus(target, power)
    force = strength(action.terms, settings) - defence.extended(defence.Covers(state, action).over(target))
    force -= target.vigour - 1 if stoic else 0
    if stance.is_immune or force <= stance.worth()["total"]:
        return Answer(target_id, "pass")
    needed = max(0, tokens_to_reach(force, bonus, len(stance.halves), settings) - target.defence)
    tokens = min(needed, target.reserve)
    is_of_use = needed <= target.reserve or attack_effects.of(defence.attack_of(action).effect).hurts
    return (
        Answer(target_id, "defend", tokens, bonus, power)
        if is_of_use and tokens + bonus > 0
        else Answer(target_id, "pass")
    )


def action_of(state: State, frame: ActionFrame) -> Action:
    """Rebuilds an action from what the view shows of it. One whose outcome is not shown changes nothing."""
    actor, targets = state.combatants.get(frame["actor"] or ""), tuple(frame["targets"])
    power = (
        next((each for each in powers.owned(state, actor) if each.name == frame.get("power")), None) if actor else None
    )
    objective = next((each for each in state.objectives.values() if each.name == frame.get("name")), None)
    deed: Deed = PendingEffect((), None, None, 0, "free_action")
    if frame["deed"] == "attack":
        is_contact = attacking.needs_contact(power)
        effect = frame.get("effect", "damage")
        deed = PendingAttack(
            targets,
            frame.get("nature", "physical"),
            # An effect that needs its attacker counts as damage when the attacker is unseen.
            effect if actor or effect not in ("lift", "steal") else "damage",
            reach="contact" if is_contact and len(targets) == 1 and "area" not in frame else "any",
            engages=is_contact,
            over_area=len(targets) != 1,
            to=frame.get("to"),
            contested=frame.get("sustains"),
        )
    elif frame["deed"] == "work_on" and objective and actor:
        deed = PendingWork(objective.id, objective.name, "work_on")
    elif (frame["deed"] == "heal" or frame["deed"] == "give_energy") and actor:
        deed = PendingAid(targets, frame["deed"])
    ruled = frame.get("defences", {})
    return Action(
        frame["id"],
        actor.id if actor else None,
        power,
        Terms(frame["strength"] or 0),
        deed,
        defence_modifiers={id_: each["modifier"] for id_, each in ruled.items()},
        rulings={id_: each["opposed"] for id_, each in ruled.items()},
    )
