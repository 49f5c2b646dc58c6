"""A sheet's preview tries to save it, so that a player learns of a refusal while still building."""

from energy_protocol.commands import SheetCommand
from energy_protocol.offers import Preview
from energy_protocol.refusals import Refused
from energy_table.rules import engine
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.views import previews


def preview_sheet(state: State, seat: Seat, command: SheetCommand) -> Preview:
    try:
        engine.follow_rule(Game.scratch(state, seat), command)
    except Refused as refused:
        return previews.empty(refused)
    return previews.empty()
