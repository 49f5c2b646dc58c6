"""The yardstick of the `tactics` benchmark: release 0.1.0's searching style, which attacks only for damage."""

from benchmarks.damage_only import search
from benchmarks.damage_only.board import Board
from energy_protocol.commands.base import ActorCommand
from energy_protocol.offers import Quote
from energy_protocol.refusals import Refused
from energy_table.tactics import board as table
from energy_table.tactics import turn
from energy_table.views import quotes


def decide(seen: table.Board, actor: str) -> ActorCommand:
    def price(command: ActorCommand) -> Quote | None:
        tried = quotes.trials(turn.in_its_turn(seen, actor), None, [command])
        return None if isinstance(tried, Refused) or not seen.allows(command) else tried[0].quote

    board = Board(seen.view, price)
    prompt = next((prompt for prompt in seen.view["prompts"] if prompt["actor"] == actor), None)
    return search.react(board, prompt) if prompt else search.play(board, actor)
