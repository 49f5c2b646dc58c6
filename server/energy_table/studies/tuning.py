"""Tuning looks for small changes that bring a prepared encounter to the level wanted. It is deterministic.

The change whose size is the best guess is played first, five pairings at a time, and dropped as soon as it is plainly
off. What it did improves the next guess. A proposal has been through the same 25 pairings as a rehearsal.
"""

from collections.abc import Generator, Iterator, Set
from itertools import count
from statistics import fmean
from typing import Any

from energy_protocol.studies import AskTuning, Pairing, TuningLine
from energy_table.rules import engine
from energy_table.rules.gm import prepared
from energy_table.rules.model.state import State
from energy_table.storage import state_json
from energy_table.studies import rehearsal, verdicts
from energy_table.studies.changes import Adjustment, Adjustments

MOST_PROPOSALS = 3
USUAL_WORK, MOST_WORK = 55_000, 90_000  # Beyond the first, it starts a trial only if it has nothing to propose.
DANGER_OF_THE_PARTYS_RANKS = 160  # This is the first guess at what adding as many ranks as the party's would add.
DOUBT_BY_BATCH = (22, 12, 6, 3)
AIM_INSIDE = 10

_SIZE = len(rehearsal.STYLES)
# In each batch, every style plays once on each side, so that one batch is already a fair sample.
_BATCHES = [
    [(style, rehearsal.STYLES[(place + shift) % _SIZE]) for place, style in enumerate(rehearsal.STYLES)]
    for shift in range(_SIZE)
]


def _party(state: State, asked: AskTuning) -> list[str]:
    return [hero.id for hero in prepared.party(state.characters)] if asked.party is None else list(asked.party)


def narrowed(state: State, asked: AskTuning) -> State:
    """This returns only what the search needs, since a whole campaign would be slow to hand to a subprocess."""
    plan = state.plans[asked.plan]
    ids = {*_party(state, asked), *(part.character for part in plan.content.cast)}
    characters = {id_: each for id_, each in state.characters.items() if id_ in ids}
    relationships = {id_: each for id_, each in state.relationships.items() if each.character in ids}
    return State(state.table, characters=characters, plans={plan.id: plan}, relationships=relationships)


def search_from(snapshot: bytes, asked: AskTuning, used_elsewhere: Set[str]) -> Iterator[TuningLine]:
    return Search(state_json.load_state(snapshot.decode()), asked).lines(used_elsewhere)


class Search:
    def __init__(self, state: State, asked: AskTuning) -> None:
        self._state, self._asked, self._wanted = state, asked, verdicts.DANGERS[asked.wanted]
        self._sign = 1 if asked.danger < self._wanted.start else -1
        near_edge = self._wanted[0] if self._sign > 0 else self._wanted[-1]
        self._needed = abs(near_edge - asked.danger) + AIM_INSIDE
        self._ranks = max(1, sum(state.characters[id_].sheet.rank for id_ in _party(state, asked)))
        self._effects: list[tuple[Adjustment, float]] = []
        self._work = self._proposed = 0

    def lines(self, used_elsewhere: Set[str]) -> Iterator[TuningLine]:
        if self._asked.danger in self._wanted:
            yield {"type": "ended", "result": "already_right", "tried": 0}
            return
        changes = Adjustments(self._state, self._asked.plan, len(_party(self._state, self._asked)), self._sign)
        left = list(changes.all(used_elsewhere, self._asked.power_names))
        while left and self._proposed < MOST_PROPOSALS and self._work < (USUAL_WORK if self._proposed else MOST_WORK):
            change = min(left, key=lambda each: abs(self._likely_effect(each) - self._needed))
            fights = yield from self._trial(change)
            if not fights:
                break
            verdict = verdicts.of(fights)
            self._effects.append((change, max(0, self._sign * (verdict["danger"] - self._asked.danger))))
            if len(fights) == _SIZE**2 and verdict["level"] == self._asked.wanted:
                self._proposed += 1
                apply, revert = _as_sent(change)
                yield {"type": "proposal", "change": change.told, "verdict": verdict, "apply": apply, "revert": revert}
            left = [each for each in left if not self._rules_out(change, verdict["danger"], each)]
        tried = len(self._effects)
        if self._proposed or left:
            yield {"type": "ended", "result": "proposed" if self._proposed else "out_of_work", "tried": tried}
        else:
            yield {"type": "ended", "result": "nothing_small" if tried else "nothing_to_change", "tried": tried}

    def _likely_effect(self, change: Adjustment) -> float:
        """Other sizes of the same change are the best guide. Failing those, all the trials correct the first guess."""
        alike = [(each.weight, effect) for each, effect in self._effects if each.subject == change.subject]
        first_guess = (self._ranks / 5, DANGER_OF_THE_PARTYS_RANKS / 5)
        known = alike or [first_guess, *((each.weight, effect) for each, effect in self._effects)]
        return change.weight * sum(effect for _, effect in known) / sum(weight for weight, _ in known)

    def _rules_out(self, tried: Adjustment, danger: int, other: Adjustment) -> bool:
        """A change that falls short rules out its smaller sizes, and one that goes too far its larger ones."""
        if other.subject != tried.subject:
            return False
        falls_short = (danger < self._wanted.start) == (self._sign > 0)
        return danger in self._wanted or (other.weight <= tried.weight if falls_short else other.weight >= tried.weight)

    def _trial(self, change: Adjustment) -> Generator[TuningLine, None, list[Pairing]]:
        """This returns the fights that were played, or none if the work allowed ran out among them."""
        changed = engine.apply(self._state, None, change.apply, 0, map("tuned{}".format, count()).__next__).state
        state, fights = rehearsal.staged(changed, self._asked.plan, self._asked.party), list[Pairing]()
        for batch, doubt in zip(_BATCHES, (*DOUBT_BY_BATCH, 0), strict=True):
            for heroes, npcs in batch:
                if self._work >= MOST_WORK:
                    return []
                yield {"type": "trying", "change": change.told, "percent": 100 * self._work // MOST_WORK}
                fight, account = rehearsal.played(state, heroes, npcs)
                fights.append(fight)
                self._work += account.work
            if not self._wanted.start - doubt <= fmean(map(verdicts.cost, fights)) < self._wanted.stop + doubt:
                break
        return fights


def _as_sent(change: Adjustment) -> list[Any]:
    return [each.model_dump(mode="json", exclude_unset=True) for each in (change.apply, change.revert)]
