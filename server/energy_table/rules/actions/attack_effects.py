"""What an attack can do once it has beaten the defence. Any margin applies a condition in full."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from energy_protocol.base import HalfCause, Point
from energy_protocol.events import AttackResolved
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Activity, Settings
from energy_table.rules.actions import movement
from energy_table.rules.mechanics import (
    conditions,
    effect_kinds,
    effects,
    paths,
    space,
    terrain,
    theft,
    unseen_walls,
    vigour,
)
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import (
    Action,
    PendingAttack,
)

MARGIN_A_LIFT = 2


class Hit(NamedTuple):
    """A hit is an attack that has beaten one victim's defence. Its effect records what it did in `event`."""

    action: Action
    attack: PendingAttack
    victim: str
    margin: int
    event: AttackResolved


class AttackEffect(NamedTuple):
    """Every attack offers a `usual` effect.

    One that `hurts` takes vigour, and one that `moves_the_out` also works on a combatant who is out. One that
    `takes_over` gives the attacker the victim's mind or power, and one that `pushes` can send it through terrain.
    """

    inflict: Callable[[Game, Hit], None]
    usual: bool = True
    over_area: bool = False
    hurts: bool = False
    takes_over: bool = False
    pushes: bool = False
    asks: Literal["place", "power"] | None = None
    activities: tuple[Activity, ...] = ()
    halves: tuple[HalfCause, ...] = ()
    most_metres: float | None = None
    moves_the_out: bool = False
    needs_its_contact_power: bool = False
    may_guess: bool = False


def _damage(game: Game, hit: Hit) -> None:
    if hit.margin:
        hit.event.update({"damage": hit.margin, "vigour": vigour.wound(game, hit.victim, hit.margin)})


def _condition(game: Game, hit: Hit) -> None:
    effects.start(game, effects.hold(game, hit.action, hit.attack.effect, hit.victim))


def _power_named(hit: Hit) -> str | None:
    """The command named one of the target's powers, so the name is ignored when an interposer takes the hit."""
    return hit.attack.steal if hit.victim in hit.attack.targets else None


def _disarm(game: Game, hit: Hit) -> None:
    theft.disarm(game, hit.action, hit.victim, _power_named(hit))


def _steal(game: Game, hit: Hit) -> None:
    if hit.attack.choose and _power_named(hit) is None:
        theft.ask_which(game, hit.action, hit.victim)
    else:
        theft.steal(game, hit.action, hit.victim, _power_named(hit))


def _push(game: Game, hit: Hit) -> None:
    """A solid element whose rank exceeds the margin stops the push, unless the power passes obstacles."""
    state, start, end = game.state, game[hit.victim].at, hit.attack.to
    over = hit.action.power is not None and "overpass" in hit.action.power.abilities
    route = paths.between(state, start, end, space.MOVE)
    met = [] if over else route.obstacles(state)
    if start and end and any(each.kind == "solid" and each.rank > hit.margin for each in met):
        end = terrain.short_of_walls(state, start, end, hit.margin)
        met, route = terrain.on_the_way(state, start, end), paths.Route(((start, end),))
    is_watched = game[hit.victim].visibility != "hidden"
    if is_watched and not over and (stop := unseen_walls.run_into(game, hit.victim, route.legs, above_rank=hit.margin)):
        end, met = stop, route.up_to(stop).obstacles(state)
    movement.relocate(game, hit.victim, end, "pushed")
    terrain.harm(game, met, (hit.victim,))


def _flight(attack: PendingAttack, start: Point | None, margin: int) -> tuple[float, int]:
    """Returns the metres that a lift aims to cover, and the moves that its margin pays for."""
    metres = math.dist(start, attack.to) if start and attack.to else attack.metres
    return metres, min(margin // MARGIN_A_LIFT, space.moves_for(metres))


def _lift(game: Game, hit: Hit) -> None:
    """Every 2 points of margin carry the attacker and the victim 20 m, over any terrain. The rest is damage."""
    carrier, start, to = hit.action.actor, game[hit.victim].at, hit.attack.to
    assert carrier is not None
    metres, moves = _flight(hit.attack, start, hit.margin)
    if moves and any(kind.fails_moves for kind in conditions.traits(game.state, game[carrier])):
        effects.trigger(game, carrier, {"move"})
    elif moves:
        end = space.approach(start, to, max(0, metres - moves * space.MOVE)) if start and to else None
        flown_from = game[carrier].at
        movement.relocate(game, hit.victim, end, "pushed")
        beside = space.approach(flown_from, end, space.BESIDE) if flown_from and end else None
        movement.relocate(game, carrier, beside, "moved")
    if moves:
        hit.event["carried"] = moves * MARGIN_A_LIFT
    _damage(game, hit._replace(margin=hit.margin - moves * MARGIN_A_LIFT))


_OWN: dict[str, AttackEffect] = {
    "damage": AttackEffect(_damage, over_area=True, hurts=True),
    "push": AttackEffect(
        _push, pushes=True, asks="place", halves=("forced",), most_metres=space.MOVE, moves_the_out=True
    ),
    "disarm": AttackEffect(_disarm, asks="power"),
    "lift": AttackEffect(
        _lift, usual=False, hurts=True, asks="place", activities=("move",), needs_its_contact_power=True
    ),
    "steal": AttackEffect(_steal, usual=False, takes_over=True, asks="power", may_guess=True),
}
_USUAL_CONDITION = AttackEffect(_condition, over_area=True)
_SPECIAL_CONDITION = AttackEffect(_condition, usual=False, over_area=True)


def all_of(settings: Settings) -> dict[str, AttackEffect]:
    """Damage comes first, then the conditions, the table's own among them, then the rest."""
    usual = dict.fromkeys(effect_kinds.brought_by(settings, "attack"), _USUAL_CONDITION)
    special = dict.fromkeys(effect_kinds.brought_by(settings, "power"), _SPECIAL_CONDITION)
    return {"damage": _OWN["damage"]} | usual | special | _OWN


def named(settings: Settings, name: str) -> AttackEffect:
    if (effect := _OWN.get(name) or all_of(settings).get(name)) is None:
        raise Refused(Reason.UNKNOWN_EFFECT, effect=name)
    return effect


def damage(attack: PendingAttack, at: Point | None, margin: int) -> int:
    """Returns the damage that this margin would do to someone who stands there."""
    if attack.effect == "lift":
        return margin - _flight(attack, at, margin)[1] * MARGIN_A_LIFT
    return margin if of(attack.effect).hurts else 0


def of(name: str) -> AttackEffect:
    """A table's own condition may have been deleted since an attack was made, and is still a condition."""
    kind = effect_kinds.KINDS.get(name)
    return _OWN.get(name) or _USUAL_CONDITION._replace(takes_over=kind is not None and kind.obeys_owner)
