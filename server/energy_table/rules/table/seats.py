"""Who sits at the table, and the keys that let them in. A key is the hash of a token; the rules never see a token."""

from typing import Literal

from energy_protocol.commands.base import Command
from energy_protocol.commands.table import (
    ChangeAccess,
    ChangeInvite,
    RemoveSeat,
    SetPreferences,
    SetRole,
)
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Key, Seat
from energy_table.rules.model.state import State, find
from energy_table.values import replace

MAX_SEATS = 40
MAX_WITHDRAWN = 200


class SitDown(Command):
    type: Literal["sit_down"] = "sit_down"
    seat: str
    name: str
    key: str
    role: Literal["player", "spectator"] = "player"
    invite: str | None = None


class IssueKey(Command):
    """This adds an invite or a link for a seat. With `alone`, the seat's other links stop working."""

    type: Literal["cut_key"] = "cut_key"
    seat: str
    key: str
    opens: Literal["seat", "invite"]
    alone: bool = False


def vacated(state: State) -> State:
    """Returns the state without its seats, keys, calls and server address, so that its heroes can be claimed again."""
    characters = {
        id_: replace(each.owned_by(None), lent_to=None, fresh=False) for id_, each in state.characters.items()
    }
    table = replace(state.table, locked=False, address="", invite_salt="")
    if state.has_computer():
        table = replace(table, computer_paused=True)
    strokes = {id_: replace(each, seat=None) for id_, each in state.strokes.items()}
    return replace(state, table=table, seats={}, keys={}, characters=characters, strokes=strokes, calls={})


def with_gm(state: State, gm_seat: str, gm_key: str, invite_key: str) -> State:
    keys = (Key(gm_key, "seat", gm_seat), Key(invite_key, "invite", gm_seat))
    return replace(state, seats={gm_seat: Seat(gm_seat, "", "gm")}, keys={key.id: key for key in keys})


def seat_for(state: State, key_id: str) -> Seat:
    key = state.keys.get(key_id)
    if key is None or key.opens != "seat":
        raise Refused(Reason.REVOKED if key and key.opens == "nothing" else Reason.BAD_TOKEN)
    return state.seats[key.seat]


def require_unlocked(state: State) -> None:
    if state.table.locked:
        raise Refused(Reason.LOCKED)


def require_invite(state: State, key_id: str) -> None:
    key = state.keys.get(key_id)
    if key is None or key.opens != "invite":
        raise Refused(Reason.BAD_INVITE)


def sit_down(game: Game, command: SitDown) -> None:
    """The invite is checked again here, because the GM may have changed it while this command waited its turn."""
    if command.invite is not None:
        require_invite(game.state, command.invite)
    if command.role == "player":
        require_unlocked(game.state)
    if len(game.state.seats) >= MAX_SEATS:
        raise Refused(Reason.TOO_MANY, limit=MAX_SEATS, what="seat")
    game.put(Seat(command.seat, command.name, command.role))
    game.put(Key(command.key, "seat", command.seat))
    if command.name:
        game.tell({"type": "seat_joined", "name": command.name})


def issue_key(game: Game, command: IssueKey) -> None:
    find(game.state.seats, command.seat, "seat")
    if command.alone:
        _withdraw(game, [key for key in game.state.keys.values() if key.seat == command.seat and key.opens != "invite"])
    game.put(Key(command.key, command.opens, command.seat))


def _withdraw(game: Game, keys: list[Key]) -> None:
    remembered = sorted((key for key in game.state.keys.values() if key.opens == "nothing"), key=lambda key: key.id)
    for key in remembered[MAX_WITHDRAWN:]:
        game.remove(key)
    game.put(*(Key(key.id, "nothing", "") for key in keys))


def _guest(game: Game, seat_id: str) -> Seat:
    seat = find(game.state.seats, seat_id, "seat")
    if seat.role == "gm":
        raise Refused(Reason.OWNER_ONLY)
    return seat


def set_role(game: Game, command: SetRole) -> None:
    """A seat that stops being a co-GM loses the invites that it gave out."""
    seat = _guest(game, command.seat)
    game.put(replace(seat, role=command.role, claims=seat.claims if command.role == "player" else ()))
    if command.role != "co_gm":
        _withdraw(game, [key for key in game.state.keys.values() if key.seat == command.seat and key.opens == "invite"])
    if command.role == "spectator":
        _free_its_characters(game, command.seat)


def remove_seat(game: Game, command: RemoveSeat) -> None:
    """A co-GM can confirm their own request for someone else's seat, so what they confirmed goes with the invite."""
    _unseat(game, _guest(game, command.seat))
    if command.change_invite:
        _withdraw(game, [key for key in game.state.keys.values() if key.confirmed_by == command.seat])
        _change_invite(game)
    if command.change_screen:
        for screen in screens(game.state):
            _unseat(game, screen)


def screens(state: State) -> list[Seat]:
    return [seat for seat in state.seats.values() if seat.is_screen]


def _unseat(game: Game, seat: Seat) -> None:
    _withdraw(game, [key for key in game.state.keys.values() if key.seat == seat.id])
    _free_its_characters(game, seat.id)
    game.remove(seat)
    if seat.name:
        game.tell({"type": "seat_removed", "name": seat.name})


def _free_its_characters(game: Game, seat_id: str) -> None:
    game.put(*(each.owned_by(None) for each in game.state.characters.values() if each.seat == seat_id))
    game.put(*(replace(each, lent_to=None) for each in game.state.characters.values() if each.lent_to == seat_id))


def change_invite(game: Game, _: ChangeInvite) -> None:
    _change_invite(game)


def _change_invite(game: Game) -> None:
    game.set_table(replace(game.state.table, invite_salt=game.new_id()))
    for key in game.state.keys.values():
        if key.opens in ("invite", "return"):
            game.remove(key)


def change_access(game: Game, command: ChangeAccess) -> None:
    table = game.state.table
    locked = table.locked if command.locked is None else command.locked
    address = table.address if command.address is None else command.address
    game.set_table(replace(table, locked=locked, address=address))


def set_preferences(game: Game, command: SetPreferences) -> None:
    seat = game.seat
    assert seat is not None
    always_wait = seat.always_wait if command.always_wait is None else command.always_wait
    game.put(replace(seat, ask=command.ask or seat.ask, always_wait=always_wait))
