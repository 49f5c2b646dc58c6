"""A rehearsed fight is over when a side has won, or when nothing more will come of it."""

import math
from collections.abc import Iterator

from energy_protocol.studies import Winner
from energy_table.rules.mechanics import outcomes
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.studies.fighters import fighters_in
from energy_table.tactics.styles import TEMPERS
from energy_table.views.table import Views

ROUNDS_OF_STALEMATE = 3
ROUNDS_TO_GIVE_UP = 2


def winner(state: State) -> Winner | None:
    """There is no winner while two sides can still fight. Any side other than the heroes' counts as the NPCs."""
    if outcomes.is_lost_to_a_deadline(state):
        return "npcs"
    sides = outcomes.sides_standing(state)
    if "heroes" not in sides:
        return "npcs" if sides else "none"
    return "heroes" if len(sides) == 1 else None


def is_over(state: State) -> bool:
    """Heroes who have beaten their foes still have the objectives to see to, and the last blasts to face."""
    won = winner(state)
    has_more = any(each.is_open for each in state.objectives.values()) or _is_under_fire(state)
    return won is not None and not (won == "heroes" and has_more)


def _is_under_fire(state: State) -> bool:
    return any(isinstance(frame, Action) and frame.actor is None for frame in state.fight.stack)


class Progress:
    """A round makes progress if something falls lower than it has ever been.

    So pacing to and fro is no progress, and neither is a wound that is healed each time.
    """

    def __init__(self, state: State) -> None:
        self._lowest = dict(_measures(state))
        self._round, self._idle_rounds, self._was_bold = state.fight.round, 0, False

    def has_stopped(self, state: State, views: Views) -> bool:
        """It is told of every step. A round in which the sides were still being careful does not count as idle."""
        is_won = winner(state) == "heroes"
        if state.fight.round != self._round:
            lower = {key: value for key, value in _measures(state) if value < self._lowest.get(key, math.inf)}
            self._lowest |= lower
            self._idle_rounds = self._idle_rounds + 1 if not lower and (self._was_bold or is_won) else 0
            self._round, self._was_bold = state.fight.round, _are_all_bold(views)
        is_idle = self._idle_rounds >= (ROUNDS_TO_GIVE_UP if is_won else ROUNDS_OF_STALEMATE)
        return is_idle and not _is_under_fire(state) and not _awaits_something(state, is_won=is_won)


def _measures(state: State) -> Iterator[tuple[tuple[str, ...], float]]:
    """Duplicates come and go, and so are left out. So does the terrain that fighters raise, which is known by name."""
    fighters = fighters_in(state)
    standing, unmet = [c for c in fighters if not c.out], [each for each in state.objectives.values() if each.is_open]
    for objective in state.objectives.values():
        yield ("work", objective.id), objective.needed - objective.progress - objective.unlocked
    for name in {each.name for each in state.terrain.values()}:
        yield ("terrain", name), sum(each.rank for each in state.terrain.values() if each.name == name)
    if len({each.side for each in standing}) > 1:
        yield from ((("vigour", each.id), each.vigour) for each in fighters)
    for fighter in standing:
        goals = [(each.id, each.at) for each in standing if each.side != fighter.side]
        goals += [(each.id, each.terms.at) for each in unmet if fighter.side == "heroes"]
        for goal, at in goals:
            if fighter.at and at:
                yield ("distance", fighter.id, goal), round(math.dist(fighter.at, at))


def _are_all_bold(views: Views) -> bool:
    fight = views.of("gm")["encounter"]
    return fight is not None and not any(temper.by_now(fight).keeps for temper in TEMPERS.values())


def _awaits_something(state: State, *, is_won: bool) -> bool:
    counting_down = any(each.is_open and each.terms.deadline_round for each in state.objectives.values())
    will_strike = any(each.cue.attack and (each.cue.round or 0) > state.fight.round for each in state.fight.cues)
    return counting_down or bool(state.fight.certain_waves) or (will_strike and not is_won)
