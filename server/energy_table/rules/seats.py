"""Who sits at the table, and the keys that let them in. A key is the hash of a token; the rules never see a token."""

from dataclasses import replace
from typing import Literal

from energy_protocol.commands.base import Command
from energy_protocol.commands.table import AnswerReturn, Say, SetPreferences
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.game import Game
from energy_table.rules.state import Key, Seat, State, find

MAX_SEATS = 40


class SitDown(Command):
    type: Literal["sit_down"] = "sit_down"
    seat: str
    name: str
    key: str


class AskToReturn(Command):
    type: Literal["ask_to_return"] = "ask_to_return"
    seat: str
    key: str
    code: str


def vacated(state: State) -> State:
    """With no seat and no key: its heroes wait to be claimed."""
    characters = {id_: replace(character, seat=None, lent_to=None) for id_, character in state.characters.items()}
    return replace(state, seats={}, keys={}, characters=characters)


def with_gm(state: State, gm_seat: str, gm_key: str, invite_key: str) -> State:
    keys = (Key(gm_key, "seat", gm_seat), Key(invite_key, "invite", gm_seat))
    return replace(state, seats={gm_seat: Seat(gm_seat, "", "gm")}, keys={key.id: key for key in keys})


def sit_down(game: Game, command: SitDown) -> None:
    if len(game.state.seats) >= MAX_SEATS:
        raise Refused(Reason.TOO_MANY, limit=MAX_SEATS, what="seat")
    game.put(Seat(command.seat, command.name, "player"))
    game.put(Key(command.key, "seat", command.seat))
    game.tell({"type": "seat_joined", "name": command.name})


def ask_to_return(game: Game, command: AskToReturn) -> None:
    """The newest request for a seat replaces the older one. The GM's seat cannot be asked for."""
    if find(game.state.seats, command.seat, "seat").role == "gm":
        raise Refused(Reason.NO_SUCH, what="seat")
    if older := _request_for(game.state, command.seat):
        game.remove(older)
    game.put(Key(command.key, "return", command.seat, command.code))


def answer_return(game: Game, command: AnswerReturn) -> None:
    request = _request_for(game.state, command.seat)
    if request is None or request.code != command.code:
        raise Refused(Reason.STALE_PROMPT)
    if command.accept:
        game.put(Key(request.id, "seat", request.seat))
    else:
        game.remove(request)


def _request_for(state: State, seat_id: str) -> Key | None:
    return next((key for key in state.keys.values() if key.opens == "return" and key.seat == seat_id), None)


def set_preferences(game: Game, command: SetPreferences) -> None:
    seat = game.seat
    assert seat is not None
    always_wait = seat.always_wait if command.always_wait is None else command.always_wait
    game.put(replace(seat, ask=command.ask or seat.ask, always_wait=always_wait))


def say(game: Game, command: Say) -> None:
    """The GM has no name, and shows as null."""
    assert game.seat is not None
    name = game.seat.name if game.by_player else None
    if command.to is None:
        game.tell({"type": "said", "name": name, "text": command.text})
        return
    listener = None
    if command.to != "gm":
        hero = game.state.characters.get(command.to)
        if hero is None or hero.kind != "hero":
            raise Refused(Reason.NO_SUCH, what="character")
        listener = hero.sheet.name
    game.tell({"type": "said", "name": name, "text": command.text, "whisper": True, "to": listener})
