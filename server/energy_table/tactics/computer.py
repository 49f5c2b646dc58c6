"""One decision, in any style."""

from energy_protocol.commands.actions import SecondWind
from energy_protocol.commands.answers import Interrupt
from energy_protocol.commands.base import ActorCommand
from energy_protocol.settings import Style
from energy_table.tactics import answers, reactions, turn, upkeep
from energy_table.tactics.board import Board, Decision, may_stress
from energy_table.tactics.styles import TEMPERS


def decide(board: Board, actor: str, style: Style, *, may_push: bool = False) -> ActorCommand | None:
    decision = advise(board, actor, style, may_push=may_push)
    return decision.command if decision else None


def advise(board: Board, actor: str, style: Style, *, may_push: bool = False) -> Decision | None:
    """Returns the actor's answer to its first prompt, or else its next move, or None if it has nothing to decide.

    In a rehearsal, where stress costs nobody anything, the computer `may_push` any hero's challenge.
    """
    temper, offer = TEMPERS[style].by_now(board.fight), board.view["offers"].get(actor, {})
    prompt = next((prompt for prompt in board.view["prompts"] if prompt["actor"] == actor), None)
    if "second_wind" in offer and may_stress(board.known.state, board.known.state.combatants[actor]):
        return Decision(SecondWind(type="second_wind", actor=actor), {"kind": "gets_up"})
    if prompt is None:
        is_its_turn = board.fight["active"] == actor and offer.get("act")
        return turn.play(board, actor, temper, may_push=may_push) if is_its_turn else None
    match prompt["kind"]:
        case "defend" | "assist":
            return reactions.react(board, prompt, temper)
        case "last_call" if temper.is_thorough and _is_a_foe_still_asked(board, actor):
            return Decision(answers.decline(prompt), {"kind": "holds_out"})
        case "last_call" if turn.first_step(board, actor, temper) is None:
            return Decision(answers.decline(prompt), {"kind": "keeps"})
        case "last_call":
            return Decision(Interrupt(type="interrupt", actor=actor, prompt=prompt["id"]), {"kind": "last_call"})
        case "theft":
            return Decision(answers.decline(prompt), {"kind": "other"})
        case _:
            return upkeep.answer(board, prompt, temper)


def _is_a_foe_still_asked(board: Board, actor: str) -> bool:
    """Whoever passes at the last call is asked again once someone else has cut in, and so has the last word."""
    fight = board.fight
    foes = (
        id_ for id_, each in fight["combatants"].items() if each["waiting"] and each["side"] != board.side_of(actor)
    )
    return any(id_ in fight["awaiting"] or None in fight["awaiting"] for id_ in foes)
