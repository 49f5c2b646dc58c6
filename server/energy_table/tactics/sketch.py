"""A sketch is a rough copy of a fight, cheap enough to play out for each idea. It only ranks them.

It knows tokens, standing defences and matchups, and everyone in it attacks for damage.
"""

from bisect import bisect_left
from collections.abc import Container, Sequence
from typing import NamedTuple, TypeAlias

WORTH_OF_A_TOKEN = 0.4

Row: TypeAlias = list[tuple[int, int, tuple[int, ...], tuple[int, ...], int]]
"""A row holds one fighter's matchups, each after the index of its target."""

Queue: TypeAlias = Sequence[tuple[int, Container[int]]]
"""A queue pairs those who are to act with the targets that they have used up."""


class Cast(NamedTuple):
    """Each list has an item for each fighter, and `rows` one such list for each round.

    `weight` is what a point of its vigour is worth, and is negative for a foe. `danger` is what it is worth more while
    it stands. A duplicate's wounds go to its `original` too. `holds` lists who keeps whom from attacking, and at what
    price a round.
    """

    rows: list[list[Row]]
    reserve: list[int]
    standing: list[int]
    vigour: list[int]
    energy: list[int]
    recovery: list[int]
    weight: list[float]
    danger: list[float]
    original: list[int]
    protectors: list[list[int]]
    holds: list[tuple[int, int, int]]


class Sketch:
    """Everyone blocks all that it can, except `reckless` foes, who defend only to stay up and attack even in vain."""

    __slots__ = ("_cast", "_is_reckless", "_reinforced", "_reserve", "_standing", "_vigour")

    def __init__(self, cast: Cast, *, reckless: bool) -> None:
        self._cast, self._is_reckless = cast, reckless
        self._reserve, self._standing, self._vigour = cast.reserve.copy(), cast.standing.copy(), cast.vigour.copy()
        self._reinforced: list[bool] = []

    def played_out(self, queue: Queue, rounds_ahead: int, haste: float) -> float:
        """`haste` is the weight of the present round, beside 1 for the last."""
        cast, everyone = self._cast, range(len(self._reserve))
        self._play(queue, cast.rows[0], cast.protectors)
        now, holds = self._score(), cast.holds
        for ahead in range(1, rounds_ahead + 1):
            self._reserve = [min(cast.energy[i], self._reserve[i] + cast.recovery[i]) for i in everyone]
            self._standing = [0 for _ in everyone]
            holds = [each for each in holds if self._sustain(*each)]
            held = {victim for _, victim, _ in holds}
            self._play([(i, ()) for i in everyone if i not in held], cast.rows[min(ahead, len(cast.rows) - 1)], None)
        return (haste * now + self._score()) / (haste + 1)

    def _sustain(self, owner: int, victim: int, price: int) -> bool:
        is_kept = self._vigour[owner] > 0 and self._vigour[victim] > 0 and self._reserve[owner] >= price
        self._reserve[owner] -= price * is_kept
        return is_kept

    def _play(self, queue: Queue, rows: list[Row], protectors: list[list[int]] | None) -> None:
        cast, vigour = self._cast, self._vigour
        self._reinforced = [True] * len(vigour)
        last = {cast.weight[i] > 0: i for i, _ in queue if vigour[i] > 0}
        for i, used_up in queue:
            if vigour[i] > 0 and vigour[cast.original[i]] > 0:
                is_followed = last[cast.weight[i] > 0] != i
                target = self._attack(i, rows[i], used_up, protectors, may_wear=is_followed)
                if target is not None and vigour[target] <= 0 and self._reserve[i]:
                    self._attack(i, rows[i], used_up, protectors, may_wear=False)

    def _attack(
        self, i: int, row: Row, used_up: Container[int], protectors: list[list[int]] | None, *, may_wear: bool
    ) -> int | None:
        """It spends up to all its tokens on the foe that it brings nearest to being out, and returns that foe.

        One who can hurt nobody only wears a defence down, and only if an ally is still to act.
        """
        reserve, standing, vigour, danger = self._reserve, self._standing, self._vigour, self._cast.danger
        tokens, best, is_reckless = reserve[i], None, self._is_reckless and self._cast.weight[i] < 0
        most = -1000.0 if is_reckless or may_wear else 0.0
        for matchup in row:
            j, toll, force, guard, extra = matchup
            if (left := vigour[j]) > 0 and tokens >= toll and j not in used_up:
                cover = sum(standing[k] for k in protectors[j]) if protectors and protectors[j] else 0
                wall = guard[standing[j] + reserve[j] + extra * self._reinforced[j]] + cover
                damage = force[tokens - toll] - wall
                gain = damage if damage <= 0 else danger[j] if damage >= left else danger[j] * damage / left
                if gain > most:
                    best, most = (matchup, wall + left, cover), gain
        if best is None:
            return None
        (j, toll, force, guard, extra), to_knock_out, cover = best
        paid = min(tokens - toll, bisect_left(force, to_knock_out if most > 0 or is_reckless else cover + 1))
        if not force[paid]:
            return None
        reserve[i] -= paid + toll
        self._suffer(j, force[paid] - cover, guard, extra)
        for k in (j, *protectors[j]) if protectors else (j,):
            standing[k] -= standing[k] > 0
        return j

    def _suffer(self, j: int, strength: int, guard: tuple[int, ...], extra: int) -> None:
        reserve, standing, vigour, original = self._reserve, self._standing, self._vigour, self._cast.original[j]
        borne = vigour[j] - 1 if self._is_reckless and self._cast.weight[j] < 0 else 0
        if (missing := bisect_left(guard, strength - borne) - standing[j]) > 0:
            extra, self._reinforced[j] = extra * self._reinforced[j], False
            placed = max(0, min(reserve[j], missing - extra))
            reserve[j] -= placed
            standing[j] += placed + extra
        if (damage := min(vigour[j], strength - guard[standing[j]])) > 0:
            vigour[j] -= damage
            vigour[original] -= damage * (original != j)

    def _score(self) -> float:
        cast, total = self._cast, 0.0
        for i, left in enumerate(self._vigour):
            if left > 0 and self._vigour[cast.original[i]] > 0:
                tokens = min(cast.energy[i], self._reserve[i] + cast.recovery[i])
                body = left + cast.danger[i] if cast.original[i] == i else 0
                total += cast.weight[i] * (body + WORTH_OF_A_TOKEN * tokens)
        return total
