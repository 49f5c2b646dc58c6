"""Coming back to a seat without its link: someone who holds the invite asks, and the GM confirms their code."""

from typing import Literal

from energy_protocol.commands.base import Command
from energy_protocol.commands.table import AnswerReturn
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Key, Seat
from energy_table.rules.model.state import State
from energy_table.rules.table.seats import require_invite


class AskToReturn(Command):
    type: Literal["ask_to_return"] = "ask_to_return"
    seat: str
    key: str
    code: str
    invite: str


def listed_at_the_door(state: State) -> dict[str, Seat]:
    """The owner's seat cannot be asked for, because nobody could confirm it. The shared screen's is nobody's."""
    return {seat.id: seat for seat in state.seats.values() if seat.role != "gm" and not seat.is_screen}


def ask_to_return(game: Game, command: AskToReturn) -> None:
    """The newest request for a seat replaces the older one."""
    require_invite(game.state, command.invite)
    if command.seat not in listed_at_the_door(game.state):
        raise Refused(Reason.NO_SUCH, what="seat")
    if older := _request_for(game.state, command.seat):
        game.remove(older)
    game.put(Key(command.key, "return", command.seat, command.code))


def answer_return(game: Game, command: AnswerReturn) -> None:
    """Only the owner names co-GMs, so only the owner answers for a co-GM's seat."""
    assert game.seat is not None
    request = _request_for(game.state, command.seat)
    if request is None or request.code != command.code:
        raise Refused(Reason.STALE_PROMPT)
    if game.state.seats[request.seat].runs_the_game and game.seat.role != "gm":
        raise Refused(Reason.OWNER_ONLY)
    if command.accept:
        game.put(Key(request.id, "seat", request.seat, confirmed_by=game.seat.id))
    else:
        game.remove(request)


def _request_for(state: State, seat_id: str) -> Key | None:
    return next((key for key in state.keys.values() if key.opens == "return" and key.seat == seat_id), None)
