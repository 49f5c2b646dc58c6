"""A board is all that the computer gets: one seat's view, and the fight as that seat knows it."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from energy_protocol.commands.base import ActorCommand, Command
from energy_protocol.studies import Why
from energy_protocol.view import View
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.tactics import guesses
from energy_table.views.known import KnownFight


class Decision(NamedTuple):
    command: ActorCommand
    why: Why


class Board:
    """`allows` says whether a command would be accepted, which a person could learn by sending it."""

    def __init__(self, view: View, known: Callable[[], KnownFight], allows: Callable[[Command], bool]) -> None:
        assert view["encounter"] is not None
        self.view, self.fight, self.allows = view, view["encounter"], allows
        self._known = known

    @cached_property
    def known(self) -> KnownFight:
        """It is built only when it is needed, since most prompts are declined at a glance."""
        known = self._known()
        return known._replace(state=guesses.filled_in(known.state, self.fight))

    def side_of(self, combatant_id: str) -> str:
        return self.fight["combatants"][combatant_id]["side"]


def is_fighter(state: State, combatant: Combatant) -> bool:
    return not combatant.out and not state.is_extra(combatant)


def foes_of(state: State, side: str) -> list[Combatant]:
    """Every side is against every other, and the neutral against nobody."""
    others = (each for each in state.by_arrival() if each.side not in (side, "neutral") and is_fighter(state, each))
    return [] if side == "neutral" else list(others)


def may_stress(state: State, combatant: Combatant) -> bool:
    return state.character_of(combatant).computer_may_stress
