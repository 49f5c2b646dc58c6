"""The computer gets the view of the seat that plays its combatant, and nothing else."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias, TypeVar

from energy_protocol.commands.actions import SecondWind
from energy_protocol.commands.answers import AnswerMany, Interpose, Interrupt, Sustain
from energy_protocol.commands.base import ActorCommand, Command
from energy_table.rules import trying
from energy_table.rules.mechanics import stress
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import LastCall, Turn
from energy_table.rules.model.state import State
from energy_table.storage import fight_openings
from energy_table.tactics.board import Board
from energy_table.values import replace
from energy_table.views.known import KnownFight, known_fight
from energy_table.views.table import Views
from energy_table.views.viewpoint import viewpoint_of

Decider: TypeAlias = Callable[[Board, str], ActorCommand | None]
_SENT_ALONE = Interrupt | Interpose | SecondWind | Sustain
_STAND_IN = Seat("stand-in", "", "player")
_Move = TypeVar("_Move")
# One thread serves all tables: more would compete with the event loop for the GIL, and finish no sooner.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="computer")


def think(choose: Callable[[], _Move]) -> asyncio.Future[_Move]:
    """This runs `choose` off the event loop, which is safe because a state and its finished views never change."""
    return asyncio.get_running_loop().run_in_executor(_THREAD, choose)


def awaited(state: State) -> list[str]:
    """The fight waits for the combatants who have a prompt, or else for the one whose turn it is.

    Between two actions, a fallen hero whom the computer may get up comes first.
    """
    if not isinstance(state.top, Turn):
        return list(dict.fromkeys(prompt.actor for prompt in state.asking.prompts))
    fallen = (each for each in state.combatants.values() if each.mended and stress.has_second_wind(state, each))
    return [*sorted(each.id for each in fallen if state.character_of(each).computer_may_stress), state.top.actor]


def board_for(state: State, views: Views, actor: str) -> Board:
    """A hero who has no player is given a temporary player's seat, so that it does not see what the GM sees."""
    combatant, seat = state.combatants[actor], _player(state, actor)
    if seat is None and state.is_hero(combatant):
        seat, hero = _STAND_IN, replace(state.character_of(combatant), lent_to=_STAND_IN.id)
        state = replace(state, seats={seat.id: seat}, characters=state.characters | {hero.id: hero})
        views = Views(fight_openings.of(state))
    return _board(state, views, seat or next(seat for seat in state.seats.values() if seat.role == "gm"))


def _player(state: State, actor: str) -> Seat | None:
    seat = state.seats.get(state.player_of(state.combatants[actor]) or "")
    return seat if seat and not seat.runs_the_game else None


def _board(state: State, views: Views, seat: Seat) -> Board:
    view = views.of(seat.id)

    def known() -> KnownFight:
        assert view["encounter"] is not None
        lent = [each.id for each in state.characters.values() if each.lent_to == seat.id]
        return known_fight(state, viewpoint_of(seat), view["encounter"], lent)

    def allows(command: Command) -> bool:
        return trying.refusal_of(state, seat, command) is None

    return Board(view, known, allows)


def decisions(state: State, views: Views, actors: list[str], decide: Decider) -> list[ActorCommand]:
    """The commands returned can be sent together. One that changes what the others may do goes alone.

    An interrupt withdraws their prompts, only one may interpose, a payment in upkeep may use up a reinforcement that
    duplicates share, and a pass at the last call has to be heard.
    """
    boards: dict[str, Board] = {}
    made = []
    for actor in actors:
        seat = _player(state, actor)
        viewer = seat.id if seat else actor if state.is_hero(state.combatants[actor]) else "gm"
        if viewer not in boards:
            boards[viewer] = board_for(state, views, actor)
        command = decide(boards[viewer], actor)
        if command and (isinstance(command, _SENT_ALONE) or isinstance(state.top, LastCall)):
            return [command]
        if command is not None:
            made.append(command)
    return made


def as_one(commands: list[ActorCommand]) -> Command:
    return (
        commands[0]
        if len(commands) == 1
        else AnswerMany.model_validate({"type": "answer_many", "answers": (*commands,)})
    )
