"""The server acts by itself to follow a standing order, play the computer's move, or go on after the grace time."""

import math
import zlib
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from energy_protocol.commands.base import ActorCommand, Command
from energy_protocol.commands.table import PauseComputer
from energy_protocol.offers import DefenceChoice, PromptView
from energy_table.rules import flow
from energy_table.rules.model.pieces import Prompt
from energy_table.rules.model.stack import Action, Turn
from energy_table.rules.model.state import State
from energy_table.rules.timing import reactions
from energy_table.storage.commit import CommitKind
from energy_table.sums import orders
from energy_table.tables import computer
from energy_table.tactics import answers
from energy_table.tactics.board import Board
from energy_table.tactics.computer import decide
from energy_table.views.table import Views

# An order for an NPC whose numbers are secret takes about as long as the GM would, or its speed would tell the
# players whether it could afford the block.
SECRET_PAUSE_SECONDS = (1.0, 2.5)
MOST_UNATTENDED = 500
_PACED = attrgetter("encounter", "asking", "combatants", "effects", "terrain", "objectives", "characters", "table")


class Due(NamedTuple):
    """The table calls `command` only once the time `at` has come, since the computer may have to think."""

    at: float
    kind: CommitKind
    command: Callable[[], Command]


def next_due(state: State, views: Views, paced_from: float = 0, unattended: int = 0) -> Due | None:
    """The computer's pace runs from the time `paced_from`. `unattended` counts the commits since a person made one."""
    due = _orders(state, views) if state.asking.window else []
    if handed := _handed_to_the_computer(state):
        pause = partial(PauseComputer, type="pause_computer", paused=True)
        pointless = unattended >= MOST_UNATTENDED or _has_nothing_to_do(state)
        move = pause if pointless else partial(_computers_move, state, views, handed)
        due.append(Due(paced_from + _pace(state), "play", move))
    if (at := flow.due_at(state)) is not None:
        due.append(Due(at, "consequence", partial(flow.GoOn, window=state.asking.window)))
    return min(due, key=lambda one: one.at, default=None)


def restarts_the_pace(before: State, after: State) -> bool:
    """Chat, notes and drawings do not, or the computer would never play while somebody types."""
    return _PACED(before) != _PACED(after)


def _orders(state: State, views: Views) -> list[Due]:
    """The orders of those who were asked together answer together, in one command.

    The pause is drawn from the first secret prompt, whether or not an order answers it, so it tells of no numbers.
    """
    pauses: dict[tuple[float, bool], float] = {}
    batches: dict[tuple[float, bool], list[tuple[PromptView, DefenceChoice]]] = {}
    for prompt, priced in zip(state.asking.prompts, views.prompts, strict=True):
        if prompt.kind != "defend" or not prompt.blocks or prompt.for_a_person:
            continue
        combatant = state.combatants[prompt.actor]
        character = state.character_of(combatant)
        if character.orders.defence == "ask" or state.tactic_of(combatant):
            continue
        if "extend_defence" in priced.get("can", ()) and _has_a_promise_to_keep(state, prompt.actor):
            continue
        pause = pauses.setdefault((prompt.asked_at, combatant.visibility == "revealed"), _pause(state, prompt))
        if choice := orders.choose(priced["choices"], character.orders):
            # Protectors go first, because what they place lowers the price for those whom they cover.
            batches.setdefault((prompt.asked_at + pause, not combatant.covers), []).append((priced, choice))
    return [Due(at, "order", partial(_picked, batches[at, later])) for at, later in sorted(batches)]


def _has_a_promise_to_keep(state: State, actor_id: str) -> bool:
    """An order would defend the protector alone, while its ward counts on it."""
    if not isinstance(state.top, Action):
        return False
    window, protector = reactions.Window(state, state.top), state.combatants[actor_id]
    in_danger = (each for each in window.wards.get(actor_id, ()) if each in window.endangered)
    return window.can_cover(protector, [each for each in in_danger if each.id not in protector.covers])


def _picked(chosen: list[tuple[PromptView, DefenceChoice]]) -> Command:
    return computer.as_one([answers.pick(prompt, choice) for prompt, choice in chosen])


def _handed_to_the_computer(state: State) -> list[str]:
    if state.table.computer_paused:
        return []
    return [actor for actor in computer.awaited(state) if state.tactic_of(state.combatants[actor])]


def _has_nothing_to_do(state: State) -> bool:
    """An encounter never ends by itself, so with no opponent and no objective it would end its turns for ever."""
    standing = [each for each in state.combatants.values() if not each.out and state.takes_turns(each)]
    alone = len({each.side for each in standing} - {"neutral"}) < 2 and not state.fight.certain_waves
    if not (alone and isinstance(state.top, Turn) and all(map(state.tactic_of, standing))):
        return False
    has_work = any(each.is_open and not each.terms.secret for each in state.objectives.values())
    return not (has_work and any(each.side == "heroes" for each in standing))


def _pace(state: State) -> float:
    """The computer answers a prompt sooner than it acts, and always within the grace time."""
    settings = state.table.settings
    if not state.asking.prompts:
        return settings.computer_pace_seconds
    return min(settings.computer_pace_seconds, settings.reaction_grace_seconds or math.inf) / 2


def _computers_move(state: State, views: Views, actors: list[str]) -> Command:
    def in_its_style(board: Board, actor: str) -> ActorCommand | None:
        return decide(board, actor, state.tactic_of(state.combatants[actor]) or "searching")

    return computer.as_one(computer.decisions(state, views, actors, in_its_style))


def _pause(state: State, prompt: Prompt) -> float:
    if state.combatants[prompt.actor].visibility == "revealed":
        return 0
    shortest, longest = SECRET_PAUSE_SECONDS
    return shortest + (longest - shortest) * zlib.crc32(prompt.id.encode()) / 2**32
