"""An audience is whom something is for: everyone, the GM, a side, or named people."""

from energy_table.rules.model.characters import Character
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.values import Value

OWNER_ADDRESS = "owner"
_ANY_GM_ADDRESS = "gm"  # This is whoever runs the game when the journal is read.


class Audience(Value):
    """With no `addresses` it is everyone. It names seats, so a later change of role or of hero tells nobody new.

    An address can also be any GM, the table's owner or a hero's character id, for what must outlast a seat.
    """

    addresses: tuple[str, ...] | None = None

    def includes(self, state: State, seat: Seat | None) -> bool:
        if self.addresses is None:
            return True
        return seat is not None and any(each in self.addresses for each in addresses_of(state, seat))

    def __or__(self, other: "Audience") -> "Audience":
        if self.addresses is None or other.addresses is None:
            return EVERYONE
        return Audience(tuple(dict.fromkeys(self.addresses + other.addresses)))


EVERYONE = Audience()
ANY_GM = Audience((_ANY_GM_ADDRESS,))


def addresses_of(state: State, seat: Seat) -> tuple[str, ...]:
    """Whoever runs the game can take any hero, so holding one opens nothing that was said to it."""
    if seat.runs_the_game:
        return (seat.id, _ANY_GM_ADDRESS, *([OWNER_ADDRESS] if seat.role == "gm" else []))
    return (seat.id, *_heroes_of(state, {seat.id}))


def _heroes_of(state: State, seat_ids: set[str]) -> list[str]:
    return sorted(character.id for character in state.characters.values() if character.seat in seat_ids)


def person(seat: Seat) -> Audience:
    return Audience((seat.id,))


def the_gm(state: State) -> Audience:
    return Audience(tuple(sorted(seat.id for seat in state.seats.values() if seat.runs_the_game)))


def hero(character: Character) -> Audience:
    """It is the hero's owner and borrower, or else whoever plays the hero next."""
    return Audience(tuple(dict.fromkeys(filter(None, (character.seat, character.lent_to)))) or (character.id,))


def side(state: State, name: str) -> Audience:
    """A player who has nobody in a fight is with the heroes. The GM is on every other side."""
    sides: dict[str | None, set[str]] = {}
    for combatant in state.combatants.values():
        sides.setdefault(state.player_of(combatant), set()).add(combatant.side)
    players = (seat.id for seat in state.seats.values() if seat.role == "player")
    found = Audience(tuple(sorted(id_ for id_ in players if name in sides.get(id_, {"heroes"}))))
    return found if name == "heroes" else found | the_gm(state)


def with_heirs(state: State, audience: Audience) -> Audience:
    """Notes which hero stands for each player who is addressed. A note matches no reader: only an export uses it.

    A player who has several heroes may be holding one for a friend, so none of them stands for that player.
    """
    if audience.addresses is None:
        return audience
    players = (seat for seat in state.seats.values() if seat.id in audience.addresses and not seat.runs_the_game)
    heirs = []
    for seat in players:
        heroes = [each for each in state.characters.values() if each.seat == seat.id and not each.binned]
        if len(heroes) == 1:
            heirs.append(_as_heir(heroes[0]))
    return audience | Audience(tuple(heirs))


def _as_heir(character: Character) -> str:
    return f"{character.seat}={character.id}"


def without_seats(state: State, audience: Audience) -> Audience:
    """A campaign file has no seats. There, what its author could read is for the new owner.

    What a player could read is for the hero that they had then, if it is still theirs.
    """
    if audience.addresses is None:
        return audience
    lasting = [each for each in audience.addresses if each in state.characters]
    heirs = [each.id for each in state.characters.values() if each.seat and _as_heir(each) in audience.addresses]
    return Audience((OWNER_ADDRESS,)) | Audience((*lasting, *sorted(heirs)))
