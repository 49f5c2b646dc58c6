"""How much an action needs, and what it would spend for nothing. A client takes its defaults from these."""

from itertools import count
from typing import NamedTuple

from energy_protocol.commands import actions
from energy_protocol.commands.base import ActorCommand
from energy_protocol.offers import Quote
from energy_protocol.sheet import OFFENSIVE_CATEGORIES, Power
from energy_protocol.view import ActionFrame, EncounterView, View
from energy_table.rules.actions import support
from energy_table.rules.mechanics import turns
from energy_table.rules.model.state import State
from energy_table.sums.strength import strength
from energy_table.values import replace

_DONE_WITH_ANY_POWER = (actions.WorkOn, actions.ClearTerrain, actions.Counter, actions.FreeAction)


class Need(NamedTuple):
    """This `strength` does the job. More is lost if the need `is_a_cap`."""

    strength: int
    is_a_cap: bool = True


def of(state: State, view: View, command: ActorCommand) -> Need | None:
    """Returns None if the job has no size, or if the seat's view does not show it. The command must be legal."""
    fight = view["encounter"]
    assert fight is not None
    match command:
        case actions.WorkOn():
            objective = fight["objectives"][command.objective]
            return Need(objective["needed"] - objective["progress"])
        case actions.ClearTerrain():
            return Need(fight["terrain"][command.terrain]["rank"])
        case actions.Heal():
            return _to_heal(state, fight, support.recipients(command))
        case actions.GiveEnergy():
            return _to_refill(fight, support.recipients(command))
        case actions.Counter():
            return _to_cancel(state, fight)
        case actions.RaiseTerrain(kind="portal"):
            return Need(1, is_a_cap=False)  # A higher rank only makes it harder to close.
        case actions.Attack(effect="damage") if state.is_extra(state.combatants[command.target]):
            target = fight["combatants"][command.target]
            # Someone may yet step in, so a stronger blow is not always wasted.
            return Need(target["vigour"] + (target["defence"] or 0), is_a_cap=False) if target["vigour"] else None
    return None


def _to_heal(state: State, fight: EncounterView, targets: tuple[str, ...]) -> Need | None:
    """Each target gets the whole strength, so the worst wound decides."""
    wounds = []
    for id_ in targets:
        shown = fight["combatants"][id_]
        if shown["vigour"] is None or shown["max_vigour"] is None:
            return None
        wounds.append(shown["max_vigour"] - (state.combatants[id_].mended if shown["out"] else shown["vigour"]))
    return Need(max(0, *wounds))


def _to_refill(fight: EncounterView, targets: tuple[str, ...]) -> Need | None:
    """A reserve may go over Energy until the next recovery, so a larger gift is not lost at once."""
    missing = 0
    for shown in map(fight["combatants"].__getitem__, targets):
        if shown["reserve"] is None or shown["energy"] is None:
            return None
        missing += max(0, shown["energy"] - shown["reserve"])
    return Need(missing, is_a_cap=False)


def _to_cancel(state: State, fight: EncounterView) -> Need | None:
    action, settings = turns.interrupted_action(state), state.table.settings
    frames: list[ActionFrame] = [frame for frame in fight["stack"] if frame["frame"] == "action"]
    if action is None or not frames or frames[-1]["id"] != action.id or frames[-1]["strength"] is None:
        return None
    if settings.counter_before_halving and "working" not in frames[-1]:
        return Need(max(1, frames[-1]["strength"]), is_a_cap=False)  # The exact figure would show a secret half.
    terms = action.terms
    return Need(next(n for n in count(1) if not strength(replace(terms, countered=terms.countered + n), settings)))


def mark(quotes: list[Quote], need: Need) -> None:
    """Marks the least amount that does the job as `enough`, and what goes beyond a cap as `wasteful`."""
    is_done = need.strength == 0
    for quote in quotes:
        if is_done and need.is_a_cap:
            quote["wasteful"] = True
        elif not is_done and quote["working"]["strength"] >= need.strength:
            quote["enough"] = is_done = True


def is_meant_for_more(power: Power, command: ActorCommand) -> bool:
    """Says whether the power's one reinforcement of the round has a better use than this command."""
    if isinstance(command, actions.Counter) and is_offensive(power):
        return False  # The turn that is spent on a counter seldom has an attack left to save it for.
    if isinstance(command, _DONE_WITH_ANY_POWER):
        return power.category != "sup"
    return is_offensive(power) and not isinstance(command, actions.Offence | actions.Duplicate)


def is_far_fetched(power: Power, command: ActorCommand) -> bool:
    """A job that takes any power is seldom done with a way of moving, and only a counter with a defence."""
    unlikely = ("mov",) if isinstance(command, actions.Counter) else ("mov", "def")
    return isinstance(command, _DONE_WITH_ANY_POWER) and power.category in unlikely


def is_offensive(power: Power) -> bool:
    return power.category in OFFENSIVE_CATEGORIES
