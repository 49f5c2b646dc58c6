"""Answering someone else's action: a defence, stepping in for an ally, or cutting in."""

from collections.abc import Iterator

from energy_protocol.commands.answers import ExtendDefence, Interpose, Interrupt
from energy_protocol.offers import DefenceChoice, PromptView
from energy_protocol.studies import Why
from energy_protocol.view import ActionFrame
from energy_table.rules.actions.verbs import extend_defence as extension
from energy_table.rules.mechanics import conditions, defence, powers, space
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Action, Answer, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums import orders
from energy_table.sums.strength import strength, tokens_to_reach
from energy_table.tactics import answers, stakes, trials, turn
from energy_table.tactics.board import Board, Decision, may_stress
from energy_table.tactics.ideas.outlook import is_still_to_act
from energy_table.tactics.judge import Judge
from energy_table.tactics.styles import Temper
from energy_table.tactics.turn import LEAST_GAIN, Choice

MOST_WARDS = 2


def react(board: Board, prompt: PromptView, temper: Temper) -> Decision:
    frame = board.fight["stack"][-1] if board.fight["stack"] else None
    passing = Decision(answers.decline(prompt), {"kind": "lets_it_be"})
    if frame is None or frame["frame"] != "action":
        return passing
    if prompt["kind"] == "defend" and board.fight.get("hazards"):
        prompt = _keeping_a_move(board, prompt)
    can_help = bool(prompt.get("can")) and temper.guards and _concerns(board, prompt["actor"], frame)
    if prompt["kind"] == "defend" and temper.defends and not can_help:
        return _by_orders(board, prompt, temper)
    if prompt["kind"] != "defend" and not can_help:
        return passing
    state = board.known.state
    actor, action = state.combatants[prompt["actor"]], trials.action_of(state, frame)
    outcome = trials.resolved(state, action, {})
    can_help = can_help and _is_a_setback(state, outcome, actor.side)
    if prompt["kind"] != "defend" and not can_help:
        return passing
    judge = Judge(board, state, actor, temper)
    own = (
        [*_defences(board, prompt, judge, action)]
        if prompt["kind"] == "defend"
        else [Choice(judge.worth(outcome), passing)]
    )
    best = max(own, key=lambda each: each.worth)
    others = [*_stepping_in(state, prompt, judge, action), *_cutting_in(board, prompt, temper)] if can_help else []
    better = sorted((each for each in others if each.worth > best.worth + LEAST_GAIN), key=lambda each: -each.worth)
    return next((each.decision for each in better if board.allows(each.decision.command)), best.decision)


def _keeping_a_move(board: Board, prompt: PromptView) -> PromptView:
    """One who stands in a repeating attack keeps a token to leave it, unless only that token keeps it up."""
    state = board.known.state
    actor = state.combatants[prompt["actor"]]
    is_trapped = stakes.threat_to(actor, board.fight["hazards"]) and is_still_to_act(state, actor)
    if not is_trapped or conditions.objection(state, actor, "move"):
        return prompt
    thrifty = [each for each in prompt["choices"] if each["answer"].get("tokens", 0) < actor.reserve]
    return {**prompt, "choices": thrifty} if any(each["vigour"] for each in orders.calm(thrifty)) else prompt


def _concerns(board: Board, actor: str, frame: ActionFrame) -> bool:
    side = board.side_of(actor)
    if frame["actor"] and board.side_of(frame.get("payer", frame["actor"])) == side:
        return False
    return frame["deed"] == "work_on" or (frame["deed"] == "attack" and bool(frame["targets"]))


def _is_a_setback(before: State, after: State, side: str) -> bool:
    """An attack that its targets can block by themselves needs no help."""
    if after.objectives is not before.objectives:
        return side != "heroes"
    own = (c for c in before.combatants.values() if c.side == side or (side == "heroes" and before.is_extra(c)))
    return any(
        each.id not in after.combatants
        or after.combatants[each.id].vigour < each.vigour
        or len(after.effects_on(each.id)) > len(before.effects_on(each.id))
        for each in own
    )


def _why(choice: DefenceChoice) -> Why:
    if choice["answer"]["type"] == "pass":
        return {"kind": "takes_it"}
    return {"kind": "blocks" if choice["blocked"] else "softens"}


def _by_orders(board: Board, prompt: PromptView, temper: Temper) -> Decision:
    """Where only stress keeps it up, it takes the stress if it may."""
    assert temper.defends is not None
    choice = orders.choose(prompt["choices"], temper.defends) or prompt["choices"][0]
    saving = next((each for each in prompt["choices"] if each["vigour"]), choice)
    if not choice["vigour"] and saving["answer"].get("determination"):
        state = board.known.state
        choice = saving if may_stress(state, state.combatants[prompt["actor"]]) else choice
    return Decision(answers.pick(prompt, choice), _why(choice))


def _defences(board: Board, prompt: PromptView, judge: Judge, action: Action) -> Iterator[Choice]:
    state = board.known.state
    actor, calm = state.combatants[prompt["actor"]], orders.calm(prompt["choices"])
    allowed = prompt["choices"] if may_stress(state, actor) else calm
    standing = next((each for each in allowed if each["vigour"]), calm[0])
    choices = [each for each in allowed if "label" in each or each is standing]
    if judge.temper.defends:
        choices = [orders.choose(calm, judge.temper.defends) or calm[0]]
    for choice in sorted(choices, key=lambda each: -each["vigour"]):
        chosen = choice["answer"]
        power = next((each for each in powers.usable(state, actor) if each.id == chosen.get("power")), None)
        paid = Answer(
            actor.id, "defend", chosen.get("tokens", 0), powers.bonus(actor, power), power, "determination" in chosen
        )
        outcome = trials.resolved(
            state, action, {actor.id: Answer(actor.id, "pass") if chosen["type"] == "pass" else paid}
        )
        yield Choice(judge.worth(outcome), Decision(answers.pick(prompt, choice), _why(choice)))


def _stepping_in(state: State, prompt: PromptView, judge: Judge, action: Action) -> Iterator[Choice]:
    actor = state.combatants[prompt["actor"]]
    struck = (state.combatants[id_] for id_ in action.deed.targets if id_ != actor.id)
    own = (each for each in struck if each.side == actor.side or (actor.side == "heroes" and state.is_extra(each)))
    wards = sorted(
        (each for each in own if not space.is_beyond(actor.at, each.at, space.REACH)), key=lambda c: c.vigour
    )
    if not wards or not isinstance(action.deed, PendingAttack):
        return
    ways = [*_interposing(state, prompt, action, wards[0]), *_extending(state, prompt, action, wards[:MOST_WARDS])]
    for answer, decision in ways:
        yield Choice(judge.worth(trials.resolved(state, action, {actor.id: answer})), decision)


def _interposing(
    state: State, prompt: PromptView, action: Action, ward: Combatant
) -> Iterator[tuple[Answer, Decision]]:
    actor = state.combatants[prompt["actor"]]
    stance = defence.Stance(state, action, actor, "interposer")
    power, force = powers.best(actor, stance.opposing), strength(action.terms, state.table.settings)
    bonus = powers.bonus(actor, power)
    to_block = tokens_to_reach(force, bonus, len(stance.halves), state.table.settings) - actor.defence
    least = max(0, 1 - bonus - actor.defence)
    for tokens in dict.fromkeys((max(least, min(actor.reserve, to_block)), least)):
        if "interpose" in prompt.get("can", ()) and tokens <= actor.reserve:
            command = Interpose(type="interpose", actor=actor.id, prompt=prompt["id"], target=ward.id, tokens=tokens)
            answer = Answer(
                actor.id, "interpose", tokens, bonus if tokens or bonus > 0 else 0, power, protects=(ward.id,)
            )
            yield answer, Decision(command, {"kind": "interposes", "who": ward.id})


def _extending(
    state: State, prompt: PromptView, action: Action, wards: list[Combatant]
) -> Iterator[tuple[Answer, Decision]]:
    actor, allies = state.combatants[prompt["actor"]], tuple(each.id for each in wards)
    power = powers.best(actor, [each for each in powers.usable(state, actor) if extension.fits(each)])
    purse = actor.reserve - sum(each not in actor.covers for each in allies)
    if power is None or purse < 0 or "extend_defence" not in prompt.get("can", ()):
        return
    stance, force = defence.as_protector(state, action, actor), strength(action.terms, state.table.settings)
    bonus = powers.bonus(actor, power) if power in stance.opposing else 0
    shortfall = force - min(each.reserve + each.defence for each in wards) // 2
    wished = (
        tokens_to_reach(each, bonus, len(stance.halves), state.table.settings) - actor.defence
        for each in (force, shortfall)
    )
    for tokens in dict.fromkeys(max(0, min(purse, each)) for each in wished):
        fields = {"actor": actor.id, "prompt": prompt["id"], "power": power.id, "allies": allies, "tokens": tokens}
        command = ExtendDefence.model_validate({"type": "extend_defence", **fields})
        answer = Answer(actor.id, "extend_defence", tokens, bonus if tokens or bonus > 0 else 0, power, protects=allies)
        yield answer, Decision(command, {"kind": "covers", "who": allies[0]})


def _cutting_in(board: Board, prompt: PromptView, temper: Temper) -> Iterator[Choice]:
    """It cuts in for what the first step of its turn would then be worth."""
    if "interrupt" in prompt.get("can", ()) and (best := turn.first_step(board, prompt["actor"], temper)):
        command = Interrupt(type="interrupt", actor=prompt["actor"], prompt=prompt["id"])
        yield Choice(best.worth, Decision(command, {"kind": "cuts_in"}))
