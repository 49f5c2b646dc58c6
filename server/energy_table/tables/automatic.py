"""What the server does next by itself: carry out a standing order, or go on when the grace time is over."""

import zlib
from typing import NamedTuple

from energy_protocol.commands.base import Command
from energy_table.rules.combat import flow
from energy_table.rules.state import Prompt, State
from energy_table.tactics import orders
from energy_table.views.table import Views

# An order for an NPC whose numbers are secret takes about as long as the GM would, or its speed would tell the
# players whether it could afford the block.
SECRET_PAUSE_SECONDS = (1.0, 2.5)


class Due(NamedTuple):
    at: float
    command: Command


def next_due(state: State, views: Views) -> Due | None:
    due = []
    for place, prompt in enumerate(state.asking.prompts):
        if prompt.kind == "defend" and not prompt.for_a_person:
            standing = state.character_of(state.combatants[prompt.actor]).orders
            if standing.defence != "ask" and (answer := orders.answer(views.prompts[place], standing)):
                due.append(Due(prompt.asked_at + _pause(state, prompt), answer))
    if (at := flow.due_at(state)) is not None:
        due.append(Due(at, flow.GoOn(window=state.asking.window)))
    return min(due, key=lambda one: one.at, default=None)


def _pause(state: State, prompt: Prompt) -> float:
    if state.combatants[prompt.actor].visibility == "revealed":
        return 0
    shortest, longest = SECRET_PAUSE_SECONDS
    return shortest + (longest - shortest) * zlib.crc32(prompt.id.encode()) / 2**32
