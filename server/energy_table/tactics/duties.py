"""Whatever its style, a combatant on the heroes' side does its share of the objectives that cannot wait.

One with a deadline comes before the foes, as far as is needed to be on time. The others come once no foe is left.
"""

import math
from collections.abc import Iterator
from typing import get_args

from energy_protocol.commands.campaign import Challenge
from energy_protocol.commands.scenery import TryObjective
from energy_protocol.sheet import Skill
from energy_protocol.studies import Why
from energy_table.rules.campaign import challenges
from energy_table.rules.characters import states
from energy_table.rules.mechanics import objectives, powers, space
from energy_table.rules.model.pieces import Combatant, Objective
from energy_table.rules.model.state import State
from energy_table.tactics import trials
from energy_table.tactics.board import Board, Decision, foes_of, may_stress
from energy_table.tactics.ideas import moving
from energy_table.tactics.ideas.outlook import Outlook, is_still_to_act


def play(board: Board, outlook: Outlook, *, may_push: bool) -> Decision | None:
    """Returns a step toward the most pressing objective that is this actor's to do, if there is one."""
    state = outlook.state
    if outlook.actor.side != "heroes" or not state.objectives:
        return None
    at_leisure = not foes_of(state, "heroes")
    unmet = (each for each in state.objectives.values() if each.is_open and not each.terms.secret)
    for objective in sorted(unmet, key=lambda each: (each.terms.deadline_round or math.inf, each.name)):
        crew = _crew(outlook, objective, may_push=may_push) if objective.terms.deadline_round and not at_leisure else ()
        if at_leisure or outlook.actor.id in crew:
            steps = (each for each in _steps(outlook, objective, may_push=may_push) if board.allows(each.command))
            if step := next(steps, None):
                return step
    return None


def _crew(outlook: Outlook, objective: Objective, *, may_push: bool) -> list[str]:
    """The crew is the fewest heroes, the fittest and nearest first, who would finish with a round to spare."""
    state, heroes = outlook.state, [each for each in (outlook.actor, *outlook.allies) if not each.copy]
    able = {each.id for each in heroes if _has_the_means(state, each, objective, may_push=may_push)}
    recovery = {each.id: state.character_of(each).sheet.recovery for each in heroes}
    heroes.sort(key=lambda c: (c.id not in able, _moves_to(outlook, c, objective), -recovery[c.id], c.arrival))
    left, crew = objective.needed - objective.progress, []
    rounds = max(0, (objective.terms.deadline_round or 0) - state.fight.round)
    for hero in heroes if able else ():
        if left > 0 and (rounds or is_still_to_act(state, hero)):
            crew.append(hero.id)
            # Half of a hero's energy goes on its defence, and the last round leaves no second chance.
            left -= max(0, recovery[hero.id] * rounds // 2 - _moves_to(outlook, hero, objective))
    return crew


def _moves_to(outlook: Outlook, hero: Combatant, objective: Objective) -> int:
    if not objectives.out_of_reach(outlook.state, objective, hero):
        return 0
    return max(1, space.moves_for(outlook.ground.way(hero.at, objective.terms.at).metres - space.REACH))


def _has_the_means(state: State, hero: Combatant, objective: Objective, *, may_push: bool) -> bool:
    if any(not objectives.objection_to_means(objective, each) for each in (None, *powers.usable(state, hero))):
        return True
    return _try_that_passes(state, hero, objective, may_push=may_push) is not None


def _try_that_passes(state: State, hero: Combatant, objective: Objective, *, may_push: bool) -> TryObjective | None:
    """A score is not rolled, so a try that fails once would always fail. No push may break the hero."""
    character, challenge = state.character_of(hero), objective.terms.challenge
    if challenge is None or character.stress == states.BROKEN:
        return None
    skill = max(challenge.skills or get_args(Skill), key=lambda each: character.sheet.skills.get(each, 0))
    has_room = state.is_hero(hero) and character.stress + 1 < states.BROKEN
    for push in (False, True) if has_room and (may_push or may_stress(state, hero)) else (False,):
        approach = Challenge(
            type="challenge", character=character.id, skill=skill, push=push, difficulty=challenge.difficulty
        )
        if challenges.is_enough(challenges.score(character, approach), challenge.difficulty):
            return TryObjective(type="try_objective", actor=hero.id, objective=objective.id, skill=skill, push=push)
    return None


def _steps(outlook: Outlook, objective: Objective, *, may_push: bool) -> Iterator[Decision]:
    actor = outlook.actor
    if not _has_the_means(outlook.state, actor, objective, may_push=may_push):
        return
    if _moves_to(outlook, actor, objective):
        yield from _moves(outlook, objective)
        return
    why: Why = {"kind": "works", "name": objective.name}
    ways = [
        each for each in outlook.ways.get("work_on", ()) if not objectives.objection_to_means(objective, each.power)
    ]
    for way in (each for each in ways if objective.terms.power or each.power is None or each.power.category == "sup"):
        tokens = min(actor.reserve, max(0, objective.needed - objective.progress - outlook.bonus(way.power)))
        trial = trials.tried(outlook.state, outlook.command(way, objective=objective.id, tokens=tokens))
        if trial and trial.state.objectives[objective.id].progress > objective.progress:
            yield Decision(trial.command, why)
    if not objective.unlocked and (command := _try_that_passes(outlook.state, actor, objective, may_push=may_push)):
        yield Decision(command, why)


def _moves(outlook: Outlook, objective: Objective) -> Iterator[Decision]:
    """It goes through what harms only if there is no way round, and never to fall in it."""
    actor, goal = outlook.actor, objective.terms.at
    if actor.at is None or goal is None:
        return
    ways = [each for each in outlook.ways.get("move", ()) if each.power is None or each.power.category == "mov"]
    for way in sorted(ways, key=lambda each: each.power is None):
        for to, _ in moving.step_towards(outlook, way, actor.at, goal):
            trial = trials.tried(outlook.state, outlook.command(way, to=to))
            if trial and not trial.state.combatants[actor.id].out:
                yield Decision(trial.command, {"kind": "heads_for", "name": objective.name})
