"""The one sum that turns tokens into strength."""

from energy_protocol.base import HalfCause, Success
from energy_protocol.settings import Settings
from energy_protocol.working import Working
from energy_table.values import Value


class Terms(Value):
    """The terms are everything that goes into a strength. They are stored with a pending action."""

    tokens: int
    bonus: int = 0
    modifier: int = 0
    engaged: int = 0
    dampened: int = 0
    countered: int = 0
    jinxed: int = 0
    halves: tuple[HalfCause, ...] = ()
    success: Success | None = None


def work(terms: Terms, settings: Settings) -> Working:
    """Adds the adjustments, halves once for each cause, rounds down, and subtracts what was countered.

    The table's settings can move the adjustments after the halving, and the counter before it.
    """
    if not (terms.bonus or terms.modifier or terms.engaged or terms.jinxed or terms.dampened or terms.countered):
        return _unadjusted(terms.tokens, halves(terms))
    working: Working = {"tokens": terms.tokens, "strength": 0}
    early: dict[str, int] = {}
    late: dict[str, int] = {}
    adjustments = late if settings.bonus_after_halving else early
    if terms.bonus:
        adjustments["bonus"] = terms.bonus
    if terms.modifier:
        adjustments["modifier"] = terms.modifier
    if terms.engaged:
        adjustments["engaged"] = -terms.engaged
    if terms.jinxed:
        adjustments["jinxed"] = -terms.jinxed
    if terms.dampened:
        early["dampened"] = -terms.dampened
    if terms.countered:
        (early if settings.counter_before_halving else late)["countered"] = -terms.countered

    causes = halves(terms)
    if early:
        working["early"] = early
    if causes:
        working["halves"] = list(causes)
    if late:
        working["late"] = late
    working["strength"] = _summed(terms.tokens + sum(early.values()), len(causes), sum(late.values()))
    return working


def _unadjusted(tokens: int, causes: tuple[HalfCause, ...]) -> Working:
    """Most sums have no adjustment, and a ladder or a prompt makes dozens of them."""
    working: Working = {"tokens": tokens, "strength": _summed(tokens, len(causes), 0)}
    if causes:
        working["halves"] = list(causes)
    return working


def _summed(early_points: int, times_halved: int, late_points: int) -> int:
    return max(0, halved(max(0, early_points), times_halved) + late_points)


def strength(terms: Terms, settings: Settings) -> int:
    return work(terms, settings)["strength"]


def with_bonus(tokens: int, bonus: int, times_halved: int, settings: Settings) -> int:
    """This is `strength` for tokens and a bonus alone. It builds no working, so a search can call it often."""
    if settings.bonus_after_halving:
        return _summed(tokens, times_halved, bonus)
    return _summed(tokens + bonus, times_halved, 0)


def tokens_to_reach(points: int, bonus: int, times_halved: int, settings: Settings) -> int:
    """This is the inverse of `with_bonus`. It is 0 or less if the bonus is enough."""
    return (points - bonus) << times_halved if settings.bonus_after_halving else (points << times_halved) - bonus


def halves(terms: Terms) -> tuple[HalfCause, ...]:
    """The GM's "full" or "half" replaces every other cause."""
    if terms.success is None:
        return terms.halves
    return ("gm",) if terms.success == "half" else ()


def tokens_for(price: int, bonus: int) -> int:
    """Reinforcement pays a fixed price first, and its surplus is lost. Weakening adds to the price."""
    return max(0, price - bonus) if price else 0


def halved(points: int, times: int) -> int:
    return points >> times
