"""The least that a defender loses to several attacks in a row, if it knows them all.

Paying everything at once is not always best: a defence wears only while it stands, so it can pay to take a weak attack
bare. A defence that is to stand until the end may as well be whole, so the search tries only the whole reserve and the
amounts that run out early.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from energy_protocol.settings import Settings
from energy_table.sums import defence
from energy_table.sums.attack import margin
from energy_table.sums.strength import with_bonus
from energy_table.values import Value, replace

MOST_ANSWERS_TRIED = 5000
MOST_TRIES_IN_ALL = 20_000
CASES_KEPT = 1024
_LOOKS_A_TRY = 8  # Looking a defender up in so many strikes takes about as long as trying one answer.


class Guard(Value):
    """A guard is what a defender has left. `used` holds the powers whose modifier has applied in the sequence."""

    standing: int
    reserve: int
    vigour: int
    used: frozenset[str] = frozenset()


class Facing(Value):
    """This is one defender before one attack. `covers` pairs its protectors with the times that each is halved.

    `bonuses` holds the modifier of each power that it can answer with, and None if it can do without.
    It is `always_asked` unless the table skips it when its standing defence blocks. One that is not `sure` to be struck
    loses nothing, and chooses whether it is.
    """

    defender: str
    times_halved: int
    bonuses: Mapping[str | None, int]
    covers: Mapping[str, int]
    always_asked: bool
    sure: bool
    may_be_out: bool


class Strike(Value):
    strength: int
    hurts: bool
    facings: Mapping[str, Facing]


class Parry(Value):
    """This is how the target meets the `strike` with that index. Its standing defence had been `worn` by so much."""

    strike: int
    tokens: int
    defence: int
    worn: int
    damage: int


class _Answer(Value):
    tokens: int = 0
    bonus: int = 0
    power: str | None = None


class _Line(Value):
    """A line is one way to have met the strikes so far."""

    guards: dict[str, Guard]
    parries: tuple[Parry, ...]
    worn: int


_PASS = _Answer()
_Answers: TypeAlias = dict[str, _Answer]


class _Faced(Value):
    """This is all that one strike is to a defender who neither covers nor is covered."""

    index: int
    strength: int
    hurts: bool
    times_halved: int
    bonuses: tuple[tuple[str | None, int], ...]
    always_asked: bool
    sure: bool


class _Found(Value):
    """`parries` is None if the search gave up. It took so many `tries`, each counted once for everyone struck."""

    parries: tuple[Parry, ...] | None
    tries: int


class Search:
    """All the searches of one plan share a number of tries, and defenders who are in the same case share an answer."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._tries_left = settings, MOST_TRIES_IN_ALL
        self._cases: dict[tuple[Guard, tuple[_Faced, ...]], _Found] = {}

    @property
    def is_spent(self) -> bool:
        return self._tries_left < 0

    def best_defence(
        self, target: str, guards: Mapping[str, Guard], strikes: Sequence[Strike], *, is_alone: bool
    ) -> tuple[Parry, ...] | None:
        """Returns None if there are too many ways to try. A target `is_alone` if it neither covers nor is covered."""
        if self.is_spent:
            return None
        if is_alone:
            self._tries_left -= 1 + len(strikes) // _LOOKS_A_TRY
            case = guards[target], tuple(_faced_by(target, strikes))
            if case not in self._cases:
                self._cases[case] = best_alone(*case, self._settings)
                self._tries_left -= self._cases[case].tries
            return self._cases[case].parries
        self._tries_left -= sum(len(each.facings) for each in strikes) // _LOOKS_A_TRY
        group = _with_protectors(target, strikes)
        narrowed = ((index, _felt_by(group, each)) for index, each in enumerate(strikes))
        felt = [(index, each) for index, each in narrowed if each.facings]
        found = _best(target, {id_: guards[id_] for id_ in group}, felt, self._settings, self._tries_left)
        self._tries_left -= found.tries
        return found.parries


def _faced_by(target: str, strikes: Sequence[Strike]) -> Iterator[_Faced]:
    for index, strike in enumerate(strikes):
        if each := strike.facings.get(target):
            bonuses = tuple(each.bonuses.items())
            yield _Faced(index, strike.strength, strike.hurts, each.times_halved, bonuses, each.always_asked, each.sure)


@lru_cache(maxsize=CASES_KEPT)
def best_alone(guard: Guard, faced: tuple[_Faced, ...], settings: Settings) -> _Found:
    """Most commands change no case. One that is remembered counts its tries again, so no result depends on that."""
    felt = []
    for each in faced:
        facing = Facing("", each.times_halved, dict(each.bonuses), {}, each.always_asked, each.sure, may_be_out=False)
        felt.append((each.index, Strike(each.strength, each.hurts, {"": facing})))
    return _best("", {"": guard}, felt, settings, MOST_ANSWERS_TRIED)


def _best(
    target: str, guards: dict[str, Guard], felt: list[tuple[int, Strike]], settings: Settings, most_tries: int
) -> _Found:
    """The other `guards` are the target's protectors, who answer only the attacks that strike them too."""
    protectors = [id_ for id_ in guards if id_ != target]
    lines, answered, tries = [_Line(guards, (), 0)], 0, 0
    for place, (index, strike) in enumerate(felt):
        best: dict[tuple[object, ...], _Line] = {}
        for line in lines:
            for answers in _ways_to_meet(line, strike, len(felt) - place, settings):
                answered, tries = answered + 1, tries + len(strike.facings)
                if answered > MOST_ANSWERS_TRIED or tries > most_tries:
                    return _Found(None, tries)
                after = _after(line, target, index, strike, answers, settings)
                left = after.guards[target]
                key = (left.standing, left.reserve, left.used, *map(after.guards.__getitem__, protectors))
                if key not in best or left.vigour > best[key].guards[target].vigour:
                    best[key] = after
        lines = list(best.values())
    return _Found(max(lines, key=lambda line: line.guards[target].vigour).parries, tries)


def _with_protectors(target: str, strikes: Sequence[Strike]) -> list[str]:
    group = [target]
    for id_ in group:
        facings = (strike.facings[id_] for strike in strikes if id_ in strike.facings)
        group += dict.fromkeys(each for facing in facings for each in facing.covers if each not in group)
    return group


def _felt_by(group: list[str], strike: Strike) -> Strike:
    members = set(group)
    felt = {id_: each for id_, each in strike.facings.items() if id_ in members or not members.isdisjoint(each.covers)}
    return replace(strike, facings=felt)


def _ways_to_meet(line: _Line, strike: Strike, strikes_left: int, settings: Settings) -> Iterator[_Answers]:
    """Whoever is left out of the answers is not struck."""
    struck = [each for id_, each in strike.facings.items() if id_ in line.guards and line.guards[id_].vigour]
    choices = [list(_answers(line, strike, each, strikes_left, settings)) for each in struck]
    for chosen in product(*choices):
        yield {each.defender: answer for each, answer in zip(struck, chosen, strict=True) if answer is not None}


def _answers(
    line: _Line, strike: Strike, facing: Facing, strikes_left: int, settings: Settings
) -> Iterator[_Answer | None]:
    """The largest amounts come first, so that of two equal defences the plainer one is kept."""
    guard = line.guards[facing.defender]
    if facing.always_asked or margin(strike.strength, _worth(line, facing, {}, settings)):
        for power, modifier in facing.bonuses.items():
            bonus = 0 if power in guard.used else modifier
            running_out = range(min(guard.reserve, strikes_left - guard.standing - bonus) - 1, -1, -1)
            for tokens in (guard.reserve, *running_out):
                if tokens + bonus > 0:
                    yield _Answer(tokens, bonus, power)
    yield _PASS
    if not facing.sure:
        yield None


def _worth(line: _Line, facing: Facing, answers: _Answers, settings: Settings) -> int:
    total = 0
    for id_, times_halved in ((facing.defender, facing.times_halved), *facing.covers.items()):
        guard, answer = line.guards[id_], answers.get(id_, _PASS)
        total += with_bonus(guard.standing + answer.tokens, answer.bonus, times_halved, settings) if guard.vigour else 0
    return total


def _after(line: _Line, target: str, index: int, strike: Strike, answers: _Answers, settings: Settings) -> _Line:
    guards, parries, worn = line.guards.copy(), line.parries, line.worn
    for id_, answer in answers.items():
        guard, facing = guards[id_], strike.facings[id_]
        worth = _worth(line, facing, answers, settings)
        damage = margin(strike.strength, worth) if strike.hurts and facing.sure else 0
        used = guard.used | {answer.power} if answer.power and answer.bonus else guard.used
        standing = guard.standing + answer.tokens + answer.bonus
        guards[id_] = Guard(standing, guard.reserve - answer.tokens, max(0, guard.vigour - damage), used)
        if id_ == target and facing.sure:
            parries = (*parries, Parry(index, answer.tokens, worth, worn, damage))
    for id_ in _wearing(line, strike, answers):
        if (guard := guards[id_]).standing:
            guards[id_] = replace(guard, standing=defence.worn(guard.standing))
            worn += id_ == target
    return _Line(guards, parries, worn)


def _wearing(line: _Line, strike: Strike, answers: _Answers) -> set[str]:
    """A protector also wears when it covers someone else, if that attack is sure to be made."""
    found = set(answers)
    for id_, facing in strike.facings.items():
        if id_ in answers or (id_ not in line.guards and facing.sure and not facing.may_be_out):
            found.update(facing.covers.keys() & line.guards.keys())
    return found
