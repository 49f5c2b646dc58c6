"""The most that a round's attacks can do to someone who puts all that they have into their defence at once."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from energy_protocol.base import HalfCause
from energy_protocol.settings import Settings
from energy_table.sums import attack, defence
from energy_table.sums.strength import Terms


class Swing(NamedTuple):
    """A swing is one attack that could be made, with the halves, the bonus and the modifier of the defence."""

    strength: int
    halves: tuple[HalfCause, ...]
    bonus: int = 0
    modifier: int = 0
    hurts: bool = True


Attacks: TypeAlias = Counter[tuple[Swing, ...]]
"""This counts the attacks by the swings that each could be."""


class Stand(NamedTuple):
    """This is what the defender has. The `standing` defence will also `wear` so many times for other causes."""

    standing: int
    reserve: int
    bonus: int
    wear: int
    vigour: int
    is_determined: bool


@lru_cache(maxsize=2048)
def most_damage(stand: Stand, counted: tuple[tuple[tuple[Swing, ...], int], ...], settings: Settings) -> int:
    """Results are kept, because every view and every price of a turn meets the same few cases."""
    defending, attacks = LastStand(stand, settings), Counter(dict(counted))
    return max(defending.against(attacks), defending.once_disarmed(attacks))


class LastStand:
    def __init__(self, stand: Stand, settings: Settings) -> None:
        self._stand, self._settings = stand, settings
        self._defences: dict[tuple[tuple[HalfCause, ...], int, int], int] = {}

    def margin(self, swing: Swing, earlier_attacks: int, *, bare: bool = False) -> int:
        """Someone who is `bare` has lost the power that opposes the attack."""
        halves: tuple[HalfCause, ...] = ("no_power",) if bare and not self._stand.is_determined else swing.halves
        case = (halves, swing.modifier, earlier_attacks + self._stand.wear)
        if case not in self._defences:
            self._defences[case] = self._best_defence(*case)
        return attack.margin(swing.strength, self._defences[case])

    def _best_defence(self, halves: tuple[HalfCause, ...], modifier: int, wear: int) -> int:
        placed = (
            Terms(defence.worn(self._stand.standing, wear), 0, modifier, halves=halves),
            Terms(defence.worn(self._all_its_points(), wear), min(0, self._stand.bonus), modifier, halves=halves),
        )
        return max(defence.worth(each, 0, self._settings)["total"] for each in placed)

    def _all_its_points(self) -> int:
        return self._stand.standing + self._stand.reserve + max(0, self._stand.bonus)

    def against(self, attacks: Attacks, *, earlier: int = 0, bare: bool = False) -> int:
        """Returns the most damage that the attacks do in any order.

        All but k of them meet a defence that has worn at least k times, and the bound assumes that they are the ones
        that gain most from that wear. Wear changes nothing before the first attack hurts, or once the defence is gone.
        """

        def damages(wear: int) -> list[int]:
            hurting = ((swing for swing in swings if swing.hurts) for swings in attacks)
            return [max((self.margin(s, earlier + wear, bare=bare) for s in swings), default=0) for swings in hurting]

        before, wears = damages(0), range(1, min(attacks.total(), self._all_its_points() + 1))
        total = sum(damage * count for damage, count in zip(before, attacks.values(), strict=True))
        harmless = 0 if total else bisect_left(wears, True, key=lambda wear: any(damages(wear)))
        for wear in wears[harmless:]:
            if total >= self._stand.vigour:
                break
            after = damages(wear)
            gains = [(now - was, count) for was, now, count in zip(before, after, attacks.values(), strict=True)]
            total, before = total + _sum_without_the_least(gains, wear), after
        return total

    def once_disarmed(self, attacks: Attacks) -> int:
        """An attack that hits could disarm the opposing power, which halves the defence against the other attacks."""
        last = attacks.total() - 1
        able = [swings for swings in attacks if last and any(self.margin(each, last) for each in swings)]
        if not able:
            return 0
        weakest = min(able, key=lambda swings: max(each.strength * each.hurts for each in swings))
        return self.against(attacks - Counter([weakest]), earlier=1, bare=True)


def _sum_without_the_least(counted: list[tuple[int, int]], left_out: int) -> int:
    """Each value comes with the number of times that it occurs."""
    total = 0
    for value, count in sorted(counted):
        total, left_out = total + value * max(0, count - left_out), max(0, left_out - count)
    return total
