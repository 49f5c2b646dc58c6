"""The ideas of a turn. The rules list the ways to act, and each verb's adviser says which aims are worth a trial.

A verb with no adviser is tried on the first few candidates of its own row, so a new one is played from the start.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from energy_protocol.verbs import Verb
from energy_table.rules import trying
from energy_table.rules.actions.table import Way
from energy_table.tactics.ideas import blows, building, moving, support
from energy_table.tactics.ideas.outlook import Idea, Outlook

MOST_UNADVISED = 3


def _nothing(_: Outlook, __: list[Way]) -> Iterable[Idea]:
    """A charge is thought of along with the attack that it makes."""
    return ()


_ADVISERS: dict[Verb, Callable[[Outlook, list[Way]], Iterable[Idea]]] = {
    "counter": blows.counters,
    "attack": blows.attacks,
    "area_attack": blows.areas,
    "move": moving.moves,
    "work_on": support.work,
    "heal": support.healing,
    "give_energy": support.gifts,
    "extend_defence": support.cover,
    "vanish": support.vanishing,
    "become_immune": support.immunity,
    "duplicate": support.duplicates,
    "raise_terrain": building.terrain,
    "clear_terrain": building.clearing,
    "open_portal": building.portals,
    "charge": _nothing,
}


def of(outlook: Outlook) -> Iterator[Idea]:
    for verb, ways in outlook.ways.items():
        yield from _ADVISERS.get(verb, _unadvised)(outlook, ways)
    yield from blows.stunts(outlook)
    yield from support.dismissal(outlook)


def _unadvised(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    around = trying.surroundings(outlook.state, outlook.planner, outlook.actor, ways[0].power)
    for draft in islice(trying.drafts(ways[0].rule, around, payer=outlook.payer_id), MOST_UNADVISED):
        amount = {"tokens": outlook.spare} if "tokens" in type(draft).model_fields else {}
        yield Idea(draft.model_copy(update=amount), {"kind": "other"}, sets_up=True)
