"""Playing a command out with nobody to ask, as the computer's trials and the team's drafts do."""

from collections.abc import Iterator

from energy_table.rules.actions import approaches, journeys
from energy_table.rules.mechanics import duplicates, engagement
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action, Theft, Turn
from energy_table.rules.model.state import State


def game_of(state: State, seat: Seat | None = None) -> Game:
    """No wall under fog stops a move in this game, since the outcome would tell where that wall is."""
    game = Game.scratch(state, seat)
    game.meets_unseen_walls = False
    return game


def frames_to_resolve(game: Game, floor: int, most_steps: int) -> Iterator[Action | Theft]:
    """Pops and yields what is above the first `floor` frames. The caller makes each happen before it takes the next.

    Meanwhile it does what `flow.settle` would: it clears the fallen, and declares what was ordered in advance.
    """
    for _ in range(most_steps):
        duplicates.clear_the_fallen(game)
        engagement.end_lapsed(game)
        top = game.state.top
        if isinstance(top, Action | Theft) and len(game.state.fight.stack) > floor:
            game.pop()
            yield top
        elif isinstance(top, Turn) and top.journey:
            journeys.go_on(game, top, top.journey)
        elif isinstance(top, Turn) and top.strike and not game[top.actor].out:
            approaches.strike(game, top, top.strike)
        else:
            return
