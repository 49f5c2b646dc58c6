"""The search tries each move in a sketch of the fight, and keeps the one that ends best."""

from collections.abc import Iterator
from functools import partial

from benchmarks.damage_only.board import Board, Fighter, tokens_to_knock_out
from benchmarks.damage_only.sketch import Sketch, outlook
from energy_protocol.commands.actions import EndTurn, Wait
from energy_protocol.commands.answers import Interrupt
from energy_protocol.commands.base import ActorCommand
from energy_protocol.offers import DefenceChoice, PromptView
from energy_table.sums.defence import worn
from energy_table.sums.orders import calm
from energy_table.tactics import answers

MOST_FIGHTERS = 16
MOST_TARGETS = 4


def _fighters_and_queue(board: Board, actor: str) -> tuple[dict[str, Fighter], list[str]]:
    """Returns the nearest fighters who take sides, and the ids of those still to act, the waiting ones last."""
    near = sorted(
        (f for f in board.fighters.values() if f.side != "neutral" or f.id == actor),
        key=lambda f: (f.id != actor, board.metres(actor, f.id)),
    )
    kept = {fighter.id for fighter in near[:MOST_FIGHTERS]}
    fighters = {id_: fighter for id_, fighter in board.fighters.items() if id_ in kept}
    queue = [id_ for id_ in fighters if board.is_still_to_act(id_)]
    return fighters, sorted(queue, key=lambda id_: board.combatants[id_]["waiting"])


def play(board: Board, actor: str) -> ActorCommand:
    me, targets = board.fighters[actor], board.targets(actor)
    if not targets or me.reserve + me.attack_bonus <= 0:
        return end(actor)
    fighters, queue = _fighters_and_queue(board, actor)
    others = [id_ for id_ in queue if id_ != actor]
    judge = partial(outlook, fighters, me.side)
    ranked = [
        (judge(others, partial(_strike, actor, foe.id, tokens)), foe, tokens)
        for foe, tokens in _attacks(me, [foe for foe in targets if foe.id in fighters])
    ]
    ranked.sort(key=lambda each: (each[0], each[2]), reverse=True)
    holding = judge(others, lambda _: None)
    best = max(holding, ranked[0][0]) if ranked else holding
    price = board.view["offers"][actor].get("wait")
    foes_to_come = any(fighters[id_].side != me.side for id_ in others)
    if price and foes_to_come and judge([*others, actor], partial(_pay, actor, price)) > best:
        return Wait(type="wait", actor=actor)
    for worth, foe, tokens in ranked[:MOST_TARGETS]:
        if worth >= holding and (attack := board.attack(actor, foe, tokens)):
            return attack
    return close_in(board, actor)


def _strike(actor: str, foe: str, tokens: int, sketch: Sketch) -> None:
    sketch.strike(sketch.fighters[actor], sketch.fighters[foe], tokens)


def _pay(actor: str, tokens: int, sketch: Sketch) -> None:
    sketch.fighters[actor].reserve -= tokens


def _answer(actor: str, choice: DefenceChoice, sketch: Sketch) -> None:
    me = sketch.fighters[actor]
    if choice["answer"]["type"] != "pass":
        me.defence, me.defence_bonus = me.defence + choice["answer"]["tokens"] + me.defence_bonus, 0
    me.reserve, me.vigour, me.defence = choice["reserve"], choice["vigour"], worn(me.defence)


def _attacks(me: Fighter, targets: list[Fighter]) -> Iterator[tuple[Fighter, int]]:
    for foe in sorted(targets, key=lambda foe: tokens_to_knock_out(me, foe))[:MOST_TARGETS]:
        most = min(me.reserve, tokens_to_knock_out(me, foe))
        for tokens in dict.fromkeys(
            (most, min(most, me.reserve // 2), min(most, max(0, me.reserve + me.recovery - me.energy)))
        ):
            if tokens + me.attack_bonus > 0:
                yield foe, tokens


def react(board: Board, prompt: PromptView) -> ActorCommand:
    actor = prompt["actor"]
    if prompt["kind"] == "last_call":
        return Interrupt(type="interrupt", actor=actor, prompt=prompt["id"])
    if prompt["kind"] != "defend":
        return answers.decline(prompt)
    choices = calm(prompt["choices"])
    standing = next((choice for choice in choices if choice["vigour"]), choices[0])
    worth_trying = [choice for choice in choices if "label" in choice or choice is standing]
    if len(worth_trying) == 1 or prompt["about"].get("effect") != "damage":
        return answers.pick(prompt, next((choice for choice in worth_trying if choice["blocked"]), choices[0]))
    fighters, queue = _fighters_and_queue(board, actor)
    queue = [id_ for id_ in queue if id_ != board.fight["active"] or fighters[id_].reserve]

    def worth(choice: DefenceChoice) -> tuple[float, int]:
        return outlook(fighters, fighters[actor].side, queue, partial(_answer, actor, choice)), choice["vigour"]

    return answers.pick(prompt, max(worth_trying, key=worth))


def close_in(board: Board, actor: str) -> ActorCommand:
    """Someone who has found nobody to attack walks at the nearest foe."""
    nearest = min(board.foes(actor), key=lambda foe: board.metres(actor, foe.id), default=None)
    idle = nearest is not None and not board.view["offers"][actor]["targeted"]
    return (board.approach(actor, nearest.id) if idle and nearest else None) or end(actor)


def end(actor: str) -> EndTurn:
    return EndTurn(type="end_turn", actor=actor)
