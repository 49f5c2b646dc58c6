"""A seat has at most one phrase, which gives it a new token. The rules see only the phrase's hash."""

from typing import Literal

from energy_protocol.commands.base import Command
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Key
from energy_table.rules.model.state import State
from energy_table.rules.table.returns import listed_at_the_door
from energy_table.rules.table.seats import seat_for


class SetPhrase(Command):
    """`asker` is the key of the token that asks."""

    type: Literal["set_phrase"] = "set_phrase"
    asker: str
    phrase: str


class ReturnByPhrase(Command):
    type: Literal["return_by_phrase"] = "return_by_phrase"
    phrase: str
    key: str


def by_seat(state: State) -> dict[str, Key]:
    return {key.seat: key for key in state.keys.values() if key.opens == "phrase"}


def find(state: State, key_id: str) -> Key | None:
    key = state.keys.get(key_id)
    return key if key and key.opens == "phrase" else None


def set_phrase(game: Game, command: SetPhrase) -> None:
    """A phrase and its tokens remember who let the asker in, so that they go when that co-GM is removed."""
    seat = seat_for(game.state, command.asker)
    if seat.id not in listed_at_the_door(game.state):
        raise Refused(Reason.NO_PHRASE)
    if command.phrase in game.state.keys:  # Another seat has drawn the same words.
        raise Refused(Reason.NOT_SAVED)
    if older := by_seat(game.state).get(seat.id):
        game.remove(older)
    game.put(Key(command.phrase, "phrase", seat.id, confirmed_by=game.state.keys[command.asker].confirmed_by))


def return_by_phrase(game: Game, command: ReturnByPhrase) -> None:
    phrase = find(game.state, command.phrase)
    if phrase is None:
        raise Refused(Reason.BAD_PHRASE)
    game.put(Key(command.key, "seat", phrase.seat, confirmed_by=phrase.confirmed_by))
