"""A command reaches its table in the same way, and at the same rates, from a socket and over HTTP."""

from energy_protocol.commands import AnyCommand
from energy_protocol.commands.teamwork import Intend
from energy_protocol.frames import Accepted, RefusedFrame
from energy_table.api.authentication import Seated
from energy_table.api.rates import Rate, Rates
from energy_table.api.requests import require_id


async def submit(at: Seated, command: AnyCommand, rates: Rates) -> Accepted | RefusedFrame:
    """A draft has a rate of its own, so that it leaves the seat's burst of commands whole."""
    require_id(command)
    if isinstance(command, Intend):
        async with rates.turn_to_draft(at.seat.id):
            return await at.table.submit(at.seat.id, command, at.key, lambda: rates.billed_as_drafting(at.seat.id))
    rates.spend(Rate.COMMANDS, at.seat.id)
    return await at.table.submit(at.seat.id, command, at.key)
