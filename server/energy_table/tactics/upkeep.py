"""Answering upkeep's questions. Each price is weighed against letting the effect go."""

from collections.abc import Iterator

from energy_protocol.commands.answers import Sustain
from energy_protocol.offers import PromptView, Quote
from energy_protocol.studies import Why
from energy_table.rules.actions import attacking
from energy_table.rules.mechanics import conditions, effects, powers, vigour
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Effect
from energy_table.rules.model.stack import Action, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms
from energy_table.tactics import answers, trials
from energy_table.tactics.board import Board, Decision
from energy_table.tactics.judge import Judge
from energy_table.tactics.styles import Temper
from energy_table.tactics.turn import LEAST_GAIN, Choice

MOST_AMOUNTS = 8


def answer(board: Board, prompt: PromptView, temper: Temper) -> Decision:
    """A wait is never kept, since a turn at its own place comes free and can be put off again."""
    state, quotes = board.known.state, [each for each in prompt.get("quotes", ()) if not each.get("wasteful")]
    letting_go = Decision(answers.decline(prompt), {"kind": "lets_go"})
    effect = _effect_of(state, prompt)
    if not quotes or (effect is None and prompt["kind"] != "regenerate"):
        return letting_go
    actor = state.combatants[prompt["actor"]]
    is_alone = all(each.out or each.side != actor.side or each is actor for each in state.combatants.values())
    if effect and is_alone and conditions.kind_of(state, effect).immune:
        return letting_go
    judge, without = Judge(board, state, actor, temper), Game.scratch(state)
    if effect:
        effects.end(without, effect)
    least = judge.worth(without.state) + LEAST_GAIN
    choices = sorted(_choices(state, prompt, judge, effect, quotes), key=lambda each: -each.worth)
    return next(
        (each.decision for each in choices if each.worth > least and board.allows(each.decision.command)), letting_go
    )


def _effect_of(state: State, prompt: PromptView) -> Effect | None:
    about = prompt["about"]
    asked = (prompt["actor"], about.get("effect"), about.get("label"), about.get("target"))
    held = (each for _, each in sorted(state.effects.items()))
    return next((each for each in held if (each.owner, each.kind, each.label, each.target) == asked), None)


def _choices(
    state: State, prompt: PromptView, judge: Judge, effect: Effect | None, quotes: list[Quote]
) -> Iterator[Choice]:
    actor = prompt["actor"]
    why: Why = {"kind": "sustains"} if effect else {"kind": "heals", "who": actor}
    for quote in quotes[:: 1 + len(quotes) // (MOST_AMOUNTS + 1)] if effect is None or effect.hostile else quotes[:1]:
        game, points = Game.scratch(state), quote["working"]["strength"]
        powers.pay(game, actor, min(quote["paid"], game[actor].reserve))
        if effect is None:
            vigour.heal(game, actor, points)
        elif effect.hostile:
            contest = PendingAttack(
                (effect.target,), attacking.nature_of(effect.power), effect.kind, contested=effect.id
            )
            game.state = trials.resolved(game.state, Action("contest", actor, effect.power, Terms(points), contest), {})
        command = Sustain(type="sustain", actor=actor, prompt=prompt["id"], tokens=quote["tokens"])
        yield Choice(judge.worth(game.state), Decision(command, why))
