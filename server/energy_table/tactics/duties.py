"""Whatever its style, a combatant on the heroes' side does its share of the objectives that cannot wait.

One with a deadline comes before the foes, as far as is needed to be on time. The others come once no foe is left.
"""

import math
from collections.abc import Iterator
from typing import get_args

from energy_protocol.commands.scenery import NeededChallenge, TryObjective
from energy_protocol.sheet import Skill
from energy_protocol.studies import Why
from energy_table.rules.mechanics import objectives, powers, space
from energy_table.rules.model.pieces import Combatant, Objective
from energy_table.sums.challenge import PUSH
from energy_table.tactics import trials
from energy_table.tactics.board import Board, Decision, foes_of, may_stress
from energy_table.tactics.ideas import moving
from energy_table.tactics.ideas.outlook import Outlook, is_still_to_act


def play(board: Board, outlook: Outlook) -> Decision | None:
    """Returns a step toward the most pressing objective that is this actor's to do, if there is one."""
    state = outlook.state
    if outlook.actor.side != "heroes" or not state.objectives:
        return None
    at_leisure = not foes_of(state, "heroes")
    unmet = (each for each in state.objectives.values() if each.is_open and not each.terms.secret)
    for objective in sorted(unmet, key=lambda each: (each.terms.deadline_round or math.inf, each.name)):
        if at_leisure or (objective.terms.deadline_round and outlook.actor.id in _crew(board, outlook, objective)):
            steps = (each for each in _steps(board, outlook, objective) if board.allows(each.command))
            if step := next(steps, None):
                return step
    return None


def _crew(board: Board, outlook: Outlook, objective: Objective) -> list[str]:
    """The crew is the fewest heroes, the fittest and nearest first, who would finish with a round to spare."""
    state, heroes = outlook.state, [each for each in (outlook.actor, *outlook.allies) if not each.copy]
    able = {each.id for each in heroes if _has_the_means(board, each, objective)}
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


def _has_the_means(board: Board, hero: Combatant, objective: Objective) -> bool:
    state, challenge = board.known.state, objective.terms.challenge
    if any(not objectives.objection_to_means(objective, each) for each in (None, *powers.usable(state, hero))):
        return True
    may_push = board.may_push or may_stress(state, hero)
    return challenge is not None and _best_skill(board, hero, challenge)[1] + PUSH * may_push >= challenge.difficulty


def _best_skill(board: Board, hero: Combatant, challenge: NeededChallenge) -> tuple[Skill, int]:
    known = board.known.state.character_of(hero).sheet.skills
    return max(((each, known.get(each, 0)) for each in challenge.skills or get_args(Skill)), key=lambda each: each[1])


def _steps(board: Board, outlook: Outlook, objective: Objective) -> Iterator[Decision]:
    actor, challenge = outlook.actor, objective.terms.challenge
    if not _has_the_means(board, actor, objective):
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
    if challenge and not objective.unlocked:
        skill, score = _best_skill(board, actor, challenge)
        push = score < challenge.difficulty
        if not push or board.may_push or may_stress(outlook.state, actor):
            yield Decision(
                TryObjective(type="try_objective", actor=actor.id, objective=objective.id, skill=skill, push=push), why
            )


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
