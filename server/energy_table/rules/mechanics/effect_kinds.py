"""Every kind of lasting effect, and what it does. The rules ask about these traits, never about a kind's name."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from energy_protocol.settings import Activity, Settings
from energy_protocol.sheet import Category

Trigger: TypeAlias = Literal["attack", "support", "defence", "move", "effort", "contest"]
"""A trigger is something that an effect's bearer does.

An `effort` is any action that has a strength, and a `contest` sustains an effect that acts on others.
"""


@dataclass(frozen=True, slots=True)
class EffectKind:
    """`source` says what causes the effect: any `attack`, a `power` made for it, its own `action`, or another `rule`.

    `expires` says when it ends: at the next `upkeep` unless it is sustained, at the next `round` whatever is paid, or
    `never` by itself.
    """

    source: Literal["attack", "power", "action", "rule"] = "rule"
    expires: Literal["upkeep", "round", "never"] = "upkeep"
    ends_on: tuple[Trigger, ...] = ()
    is_condition: bool = True
    binding: bool = False  # Its owner cannot end it early.

    forbids: tuple[Activity, ...] = ()  # No effect can forbid defence.
    jinx: int = 0  # Its bearer's actions lose so much strength, which their sums show as `jinxed`.
    fails_moves: bool = False
    halves_recovery: bool = False
    obeys_owner: bool = False
    invisible: bool = False  # Those whom the bearer attacks defend at half.
    immune: bool = False
    keeps: tuple[Category, ...] = get_args(Category)
    halves: tuple[Category, ...] = ()
    interposes: bool = False
    pools: bool = False


KINDS: dict[str, EffectKind] = {
    "blinded": EffectKind("attack", forbids=("ranged",)),
    "entangled": EffectKind("attack", forbids=("move", "attack")),
    "controlled": EffectKind("attack", forbids=("spend",), obeys_owner=True),
    "immobilised": EffectKind("attack", forbids=("move",)),
    "stunned": EffectKind("attack", forbids=("spend",)),
    "slowed": EffectKind("power", halves_recovery=True),
    "jinxed": EffectKind("power", expires="never", ends_on=("effort",), jinx=2),
    "stumbling": EffectKind("power", expires="never", ends_on=("move",), fails_moves=True),
    "immune": EffectKind("action", ends_on=("contest",), binding=True, forbids=("attack", "support"), immune=True),
    "invisible": EffectKind("action", ends_on=("attack", "support", "defence"), invisible=True),
    "disarmed": EffectKind("action", expires="never"),
    "custom": EffectKind("action", is_condition=False),
    "linked": EffectKind(is_condition=False),
    "arranged": EffectKind(expires="never", is_condition=False),
    "stolen": EffectKind(is_condition=False),
    "absorbed": EffectKind(expires="round", is_condition=False),
    "terrain": EffectKind(is_condition=False),
    # A duplicate has one of these three kinds, its `Mould`, for as long as it exists.
    "offensive_copy": EffectKind(keeps=("off_c", "off_d"), forbids=("support",), pools=True),
    "defensive_copy": EffectKind(keeps=("def",), forbids=("attack",), interposes=True),
    "support_copy": EffectKind(halves=("off_c", "off_d", "def", "mov")),
}
_DELETED_CONDITION = EffectKind()


def named(settings: Settings, name: str) -> EffectKind:
    """A table's own condition replaces the built-in kind of the same name."""
    for condition in settings.conditions:
        if condition.name == name:
            return EffectKind("attack", forbids=condition.forbids)
    return KINDS.get(name, _DELETED_CONDITION)


def brought_by(settings: Settings, *sources: str) -> list[str]:
    """Returns the kinds that have one of these sources: the built-in ones, then the table's own."""
    names = dict.fromkeys([*KINDS, *(condition.name for condition in settings.conditions)])
    return [name for name in names if named(settings, name).source in sources]
