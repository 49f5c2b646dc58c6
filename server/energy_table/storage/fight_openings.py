"""A fight's first commit holds an opening: the part of the state that the fight is about. Its replay starts there.

The rest of the roster is left out, so that a fight costs no more to store in a large campaign. A character who joins
later is written whole in the commit that brings them in.
"""

from collections.abc import Iterable, Iterator

from pydantic_core import from_json

from energy_table.rules.model.state import Entity, State
from energy_table.storage import state_json
from energy_table.storage.commit import Commit
from energy_table.values import replace


def of(state: State) -> State:
    cast = _cast(state)
    characters = {id_: state.characters[id_] for id_ in cast if id_ in state.characters}
    return without_strangers(replace(state, characters=characters))


def latecomers(old: State, new: State) -> dict[tuple[str, str], Entity]:
    """This returns those who have just joined a fight, and what is theirs, by part of the state and id."""
    if old.encounter is None or new.encounter is None:
        return {}
    if new.combatants.keys() <= old.combatants.keys() and new.encounter.waves is old.encounter.waves:
        return {}
    joined = _cast(new) - _cast(old)
    found: dict[tuple[str, str], Entity] = {("characters", id_): new.characters[id_] for id_ in joined}
    found |= {("relationships", id_): each for id_, each in new.relationships.items() if each.character in joined}
    return found | {("growth", id_): each for id_, each in new.growth.items() if each.character in joined}


def advanced(opening: State, changes: str) -> State:
    """This applies a commit's changes to an opening, except those to entities that were left out of it."""
    for part, id_, before, after in from_json(changes):
        if id_ is None or not before or id_ in getattr(opening, part):
            opening = state_json.overlaid(opening, part, id_, after)
    return without_strangers(opening)


def standing_states(commits: Iterable[tuple[Commit, bool]]) -> Iterator[tuple[Commit, State]]:
    """This follows a fight from its opening to its end. Each commit is paired with whether it still stands."""
    state = None
    for commit, stands in commits:
        state = state_json.load_state(commit.opening or "") if state is None else advanced(state, commit.changes)
        if stands:
            yield commit, state
            if state.encounter is None:
                return


def _cast(state: State) -> set[str]:
    waves = state.encounter.waves if state.encounter else ()
    return {each.character for each in state.combatants.values()} | {each.character for each in waves}


def without_strangers(state: State) -> State:
    known = state.characters
    return replace(
        state,
        keys={},
        scenarios={},
        outline={},
        people={},
        handouts={},
        sessions={},
        fights={},
        plans={},
        notebook={},
        exploration=None,
        pawns={},
        calls={},
        relationships={id_: each for id_, each in state.relationships.items() if each.character in known},
        growth={id_: each for id_, each in state.growth.items() if each.character in known},
        challenges={
            id_: each for id_, each in state.challenges.items() if all(c.character in known for c in each.contenders)
        },
    )
