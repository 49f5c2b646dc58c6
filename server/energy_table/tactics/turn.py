"""One step of a turn. Each idea is tried and judged, and the best is played if it beats ending the turn."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from energy_protocol.commands.actions import Attack, EndTurn, Offence, Wait
from energy_protocol.studies import Why
from energy_table.rules.actions import table
from energy_table.rules.mechanics import turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Frame, Turn
from energy_table.rules.model.state import State
from energy_table.rules.timing import waiting
from energy_table.tactics import duties, ideas, trials
from energy_table.tactics.board import Board, Decision
from energy_table.tactics.ideas.outlook import Idea, Outlook, is_still_to_act
from energy_table.tactics.judge import Judge, Then
from energy_table.tactics.styles import Temper
from energy_table.values import replace

MOST_TRIALS = 60
MOST_FOLLOWERS = 3
LEAST_GAIN = 0.05
LEAST_TO_WAIT = 4
SHARE_OF_THE_WORSE = 0.8


class Choice(NamedTuple):
    worth: float
    decision: Decision


def play(board: Board, actor: str, temper: Temper, *, may_push: bool) -> Decision:
    if _has_nothing_left(board, actor):
        return Decision(EndTurn(type="end_turn", actor=actor), {"kind": "spent"})
    state = in_its_turn(board, actor)
    judge = Judge(board, state, state.combatants[actor], temper)
    outlook = Outlook(state, board.known.planner, judge, actor, actor)
    if duty := duties.play(board, outlook, may_push=may_push):
        return duty
    could_wait = "wait" in board.view["offers"][actor]
    is_last = not outlook.is_threatened and not any(is_still_to_act(state, each) for each in outlook.allies)
    if temper.waits and could_wait and outlook.is_threatened and outlook.actor.reserve >= LEAST_TO_WAIT:
        choices = [each for each in ranked(outlook) if each.decision.why["kind"] == "joins"]
        choices.append(Choice(0, _wait(actor)))
    else:
        choices = ranked(outlook, may_wait=could_wait and temper.times_its_blow and not is_last)
    end = Decision(EndTurn(type="end_turn", actor=actor), {"kind": "keeps" if outlook.actor.reserve else "spent"})
    return next((each.decision for each in choices if board.allows(each.decision.command)), end)


def _has_nothing_left(board: Board, actor: str) -> bool:
    """This spares a search at the end of most turns. With no tokens, only a reinforcement or a free step is left."""
    seen, offers = board.fight["combatants"][actor], board.view["offers"]
    is_reinforced = any(each["bonus"] > 0 and each["category"] != "def" for each in offers[actor]["powers"])
    leads = any(each.get("led_by") == actor for each in offers.values())
    return seen["reserve"] == 0 and not (is_reinforced or leads or "engaged_by" in seen or board.fight["objectives"])


def _wait(actor: str) -> Decision:
    return Decision(Wait(type="wait", actor=actor), {"kind": "waits"})


def first_step(board: Board, actor: str, temper: Temper) -> Choice | None:
    """Returns the best that someone who waits could do by cutting in now, if anything is worth doing."""
    state = in_its_turn(board, actor)
    judge = Judge(board, state, state.combatants[actor], temper)
    return next(iter(ranked(Outlook(state, board.known.planner, judge, actor, actor))), None)


def in_its_turn(board: Board, actor: str) -> State:
    """Returns the known fight with the actor's turn running, or else cutting in, over the action that it pauses."""
    state, stack = board.known.state, board.fight["stack"]
    is_running = board.fight["active"] == actor and bool(stack) and stack[-1]["frame"] == "turn"
    turn: Frame = board.known.under_way[actor][-1] if is_running else Turn("cutting in", actor, 0, delayed=True)
    below = stack[: -1 if is_running else None][-1:]
    paused = [trials.action_of(state, each) for each in below if each["frame"] == "action" and not each.get("lost")]
    game = Game.scratch(state)
    game.set_stack(*paused, turn)
    game.put(replace(game[actor], waiting=False))
    return game.state


def worth_of(judge: Judge, state: State, then: Then = "ends") -> float:
    """The action that the turn has paused happens first, unless it has been stopped."""
    paused = turns.interrupted_action(state)
    return judge.worth(trials.resolved(state, paused, {}) if paused else state, then)


def ranked(outlook: Outlook, *, may_wait: bool = False) -> list[Choice]:
    """Returns the ideas that beat ending the turn, the best first."""
    state, judge = outlook.state, outlook.judge
    thought = list(islice(chain.from_iterable(map(ideas.of, _outlooks(outlook))), MOST_TRIALS))
    if not thought and not may_wait:
        return []
    ending, choices, set_ups = worth_of(judge, state), list[Choice](), list[tuple[float, Decision]]()
    for idea in thought:
        if trial := trials.tried(state, idea.command):
            decision = Decision(trial.command, _why(outlook, idea, trial.state))
            choices.append(Choice(_worth_as_answered(outlook, idea, trial) - idea.cost, decision))
            if decision.why["kind"] in ("hinders", "knocks_out") and _has_more_to_spend(outlook, trial.state):
                choices.append(Choice(worth_of(judge, trial.state, "goes_on") - idea.cost, decision))
            elif idea.sets_up:
                set_ups.append((worth_of(judge, trial.state, "goes_on") - idea.cost, decision))
    if set_ups:
        # The sketch plays the rest of a turn worse than the search will, so a set-up is worth what it adds to that.
        plain = worth_of(judge, state, "goes_on")
        best = max((each.worth for each in choices if isinstance(each.decision.command, Offence)), default=plain)
        choices += [Choice(worth + max(0, best - plain), each) for worth, each in set_ups if worth > plain + LEAST_GAIN]
    if may_wait:
        poorer = replace(outlook.actor, reserve=outlook.actor.reserve - waiting.PRICE)
        waited = replace(state, combatants=state.combatants | {poorer.id: poorer})
        choices.append(Choice(judge.worth(waited, "waits"), _wait(poorer.id)))
    return sorted((each for each in choices if each.worth > ending + LEAST_GAIN), key=lambda each: -each.worth)


def _worth_as_answered(outlook: Outlook, idea: Idea, trial: trials.Trial) -> float:
    """A target who paid to defend itself might rather take the blow, and strike back with those tokens."""
    worth, after = worth_of(outlook.judge, trial.state), trial.state.combatants
    if not outlook.temper.is_thorough or idea.why["kind"] not in ("hurts", "hits_many"):
        return worth
    standing = ((each, after[each.id]) for each in outlook.foes if each.id in after and not after[each.id].out)
    has_paid = any(now.reserve < was.reserve for was, now in standing)
    if not has_paid or (borne := trials.tried(outlook.state, trial.command, stoic=True)) is None:
        return worth
    worse, better = sorted((worth, worth_of(outlook.judge, borne.state)))
    return SHARE_OF_THE_WORSE * worse + (1 - SHARE_OF_THE_WORSE) * better


def _has_more_to_spend(outlook: Outlook, after: State) -> bool:
    return outlook.actor.reserve - after.combatants.get(outlook.actor.id, outlook.actor).reserve < outlook.spare - 1


def _outlooks(leader: Outlook) -> Iterator[Outlook]:
    """Duplicates and controlled victims act in their leader's turn."""
    yield leader
    state = leader.state
    followers = [each for each in table.acting_now(state).items() if each[0] != leader.actor.id]
    followers.sort(key=lambda each: -state.combatants[each[1]].reserve)
    for actor, payer in followers[:MOST_FOLLOWERS]:
        yield Outlook(state, leader.planner, leader.judge, actor, payer)


def _why(outlook: Outlook, idea: Idea, after: State) -> Why:
    """A plain attack is explained by what it comes to."""
    command, before = idea.command, outlook.state
    if not isinstance(command, Attack) or idea.why["kind"] != "hurts":
        return idea.why
    target = after.combatants.get(command.target)
    if target is None or target.out:
        return {"kind": "knocks_out", "who": command.target}
    coming = [each for each in outlook.allies if is_still_to_act(before, each) and each.leader != outlook.payer.leader]
    if target.vigour == before.combatants[target.id].vigour:
        ally = max(coming, key=lambda each: each.reserve, default=None)
        return {"kind": "wears", "who": target.id, "ally": ally.id} if ally else {"kind": "drains", "who": target.id}
    return idea.why
