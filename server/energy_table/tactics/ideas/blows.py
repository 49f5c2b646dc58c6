"""Ideas for attacks of every kind, and for counters."""

import math
from collections.abc import Iterator
from typing import Any

from energy_protocol.base import Circle, Point
from energy_protocol.commands.actions import MAX_AREA_METRES, Stunt
from energy_table.rules.actions import attack_effects, pooling
from energy_table.rules.actions.table import Way
from energy_table.rules.mechanics import effect_kinds, powers, space, terrain, theft, turns
from energy_table.rules.model.pieces import Combatant
from energy_table.sums.strength import strength
from energy_table.tactics import ground, matchups
from energy_table.tactics.board import may_stress
from energy_table.tactics.ideas.outlook import Idea, Outlook, is_still_to_act
from energy_table.tactics.matchups import Arm, Matchup

MOST_AREAS = 2
LIKING_FOR_ITS_OWN_EFFECT = 0.2
PRICE_OF_A_PLAIN_EFFECT = 0.3


def attacks(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    by_power = {way.power.id if way.power else None: way for way in ways}
    arms = [each for each in outlook.profile.kit.arms[0] if each.power in by_power]
    if outlook.payer_id:  # Its own condition forbids it everything, but does not hinder its controller.
        arms = [
            each._replace(bonus=0) for each in outlook.profile.kit.arms[1] if each.power in by_power and not each.price
        ]
    for target, best in _targets(outlook, arms):
        yield from _damage(outlook, by_power[best.arm.power], target, best)
        for arm in (each for each in arms if not outlook.state.is_extra(target)):
            way, is_best = by_power[arm.power], arm.power == best.arm.power
            if (is_best or (way.power and way.power.effects)) and (matchup := _matchup(outlook, target, [arm])):
                yield from _effects(outlook, way, target, matchup, with_plain_ones=is_best)


def _targets(outlook: Outlook, arms: list[Arm]) -> list[tuple[Combatant, Matchup]]:
    """To those that its style wants, it adds whoever it has interrupted, and whoever is at work on an objective."""
    state, temper, paused = outlook.state, outlook.temper, turns.interrupted_action(outlook.state)
    foes = sorted(outlook.foes, key=lambda foe: temper.wanted(outlook.actor, foe))
    extras = (each for each in state.by_arrival() if state.character_of(each).kind == "bystander" and not each.out)
    prey = [each for each in extras if not each.rescued and not _is_spared(outlook, each)]
    prey = sorted(prey, key=lambda each: temper.wanted(outlook.actor, each))[:1]
    found = [
        (each, m) for each in (*foes, *prey) if each.id not in outlook.targeted and (m := _matchup(outlook, each, arms))
    ]
    found.sort(key=lambda each: (each[0] in prey, each[1].arm.halves, each[1].toll > 0))
    places = [each.terms.at for each in state.objectives.values() if each.is_open and each.terms.at]
    pressing = [
        (each, matchup)
        for each, matchup in found[temper.targets :]
        if each in prey
        or (paused and paused.actor == each.id)
        or (each.side == "heroes" and each.at and any(not space.is_beyond(each.at, at, space.REACH) for at in places))
    ]
    return found[: temper.targets] + pressing[:2]


def _matchup(outlook: Outlook, target: Combatant, arms: list[Arm]) -> Matchup | None:
    toll, _ = matchups.closing(outlook.profile, outlook.ground.way(outlook.actor.at, target.at))
    profile = outlook.judge.profile(outlook.state, target)
    return matchups.best_matchup(outlook.profile, profile, arms, toll, outlook.state.table.settings)


def _attack(outlook: Outlook, way: Way, target: Combatant, matchup: Matchup, **fields: Any) -> Any:
    is_far = matchup.arm.needs_contact and space.is_beyond(outlook.actor.at, target.at, space.REACH)
    joiners = () if outlook.payer_id else tuple(each.id for each in pooling.joiners(outlook.state, outlook.actor))
    can_charge = any(each.power == way.power for each in outlook.ways.get("charge", ()))
    # An approach takes long to plan, so it is asked for only where a charge falls short.
    needs_more = not can_charge or space.is_beyond(outlook.actor.at, target.at, space.MOVE + space.REACH)
    closing = {"charge": can_charge, "approach": needs_more} if is_far else {}
    return outlook.command(way, target=target.id, **({"joined_by": joiners} if joiners else {}), **closing, **fields)


def _purse(outlook: Outlook, matchup: Matchup) -> int:
    pooled = 0 if outlook.payer_id else sum(each.reserve for each in pooling.joiners(outlook.state, outlook.actor))
    return min(matchups.MOST_POINTS, outlook.spare + pooled) - matchup.toll


def _to_beat(outlook: Outlook, target: Combatant, matchup: Matchup, by: int) -> int:
    protectors = (each for each in outlook.foes if target.id in each.covers)
    cover = sum(each.defence for each in protectors if not space.is_beyond(each.at, target.at, space.REACH))
    own = 0 if outlook.state.is_extra(target) else matchup.best_defence(target)
    return matchup.tokens_for(own + cover + by)


def _damage(outlook: Outlook, way: Way, target: Combatant, matchup: Matchup) -> Iterator[Idea]:
    most = min(_purse(outlook, matchup), _to_beat(outlook, target, matchup, target.vigour))
    to_wear, surplus = matchup.tokens_for(1), outlook.surplus - matchup.toll
    can_hurt = most >= _to_beat(outlook, target, matchup, 1)
    wished = (most, surplus, to_wear, most // 2, most - 1) if can_hurt else (to_wear, most, surplus)
    for tokens in outlook.amounts(*wished, most=most):
        if force := matchup.force[tokens]:
            command = _attack(outlook, way, target, matchup, tokens=matchup.tokens_for(force))
            yield Idea(command, {"kind": "hurts", "who": target.id}, cost=-outlook.temper.appetite * command.tokens)


def _effects(
    outlook: Outlook, way: Way, target: Combatant, matchup: Matchup, *, with_plain_ones: bool
) -> Iterator[Idea]:
    """Any attack may stun, push or disarm. The rest is tried only with a power that is made for it."""
    own = [name for name in (way.power.effects if way.power else ()) if name != "damage"]
    plain = [name for name in ("stunned", "disarm", "push") if with_plain_ones and name not in own]
    known = attack_effects.all_of(outlook.state.table.settings)
    for name in (each for each in (*own, *plain) if each in known):
        effect = known[name]
        halved = matchup.force if not effect.halves or matchup.arm.halves else tuple(n // 2 for n in matchup.force)
        margin = attack_effects.MARGIN_A_LIFT if effect.needs_its_contact_power else 1
        tokens = _to_beat(outlook, target, matchup._replace(force=halved), margin)
        if tokens <= _purse(outlook, matchup):
            cost = -LIKING_FOR_ITS_OWN_EFFECT if name in own else PRICE_OF_A_PLAIN_EFFECT
            for fields in _aims(outlook, name, target, is_its_own=name in own):
                command = _attack(outlook, way, target, matchup, tokens=tokens, effect=name, **fields)
                yield Idea(command, {"kind": "hinders", "who": target.id, "effect": name}, cost=cost)


def _aims(outlook: Outlook, name: str, target: Combatant, *, is_its_own: bool) -> list[dict[str, Any]]:
    state, effect = outlook.state, attack_effects.of(name)
    if effect.asks == "place":
        return [{"to": place} for place in _places_to_send(outlook, target, is_its_own=is_its_own)]
    if effect.asks == "power":
        shown = (
            each
            for each in theft.stealable(state, target.id)
            if state.character_of(target).has_shown(each.id) or outlook.planner.runs_the_game
        )
        takeable = [
            each for each in shown if each.category in ("off_c", "off_d", "def") and (is_its_own or each.gadget)
        ]
        return [{"steal": each.id} for each in sorted(takeable, key=lambda each: -each.modifier)[:2]]
    paused = turns.interrupted_action(state)
    matters = is_still_to_act(state, target) or (paused is not None and paused.actor == target.id)
    return [{}] if matters or not effect_kinds.named(state.table.settings, name).forbids else []


def _places_to_send(outlook: Outlook, target: Combatant, *, is_its_own: bool) -> list[Point]:
    """A foe is sent into what harms, or else away, if it is by an objective or the power is made for that."""
    state, start, here = outlook.state, target.at, outlook.actor.at
    if start is None or here is None:
        return []
    harmful = (each for each in state.terrain_in_play.values() if each.kind == "harmful")
    shapes = [shape for each in harmful for shape in terrain.shapes_in_sight(state.fog_mask, each)]
    shapes += [each["area"] for each in outlook.judge.hazards if "area" in each]
    middles = (each.centre if isinstance(each, Circle) else _nearest_on(each.start, each.end, start) for each in shapes)
    places = [
        each for each in sorted(middles, key=lambda each: math.dist(start, each)) if math.dist(start, each) < space.MOVE
    ][:1]
    goals = (each.terms.at for each in state.objectives.values() if each.is_open and each.terms.at)
    if is_its_own or (target.side == "heroes" and any(not space.is_beyond(start, at, space.REACH) for at in goals)):
        places.append(ground.beyond(here, start, space.MOVE - 0.1))
    return places


def _nearest_on(start: Point, end: Point, place: Point) -> Point:
    length = math.dist(start, end)
    along = ((place[0] - start[0]) * (end[0] - start[0]) + (place[1] - start[1]) * (end[1] - start[1])) / (length or 1)
    return ground.rounded(space.approach(start, end, length - max(0, min(length, along))))


def areas(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    foes = [each for each in outlook.foes if each.id not in outlook.targeted]
    by_power = {way.power.id if way.power else None: way for way in ways}
    arms = [each for each in outlook.profile.kit.arms[0] if each.power in by_power and not each.halves]
    for group, extent in _groups(outlook, foes)[:MOST_AREAS] if arms and len(foes) > 1 else ():
        centre, reach = extent.get("centre"), space.REACH + extent.get("diameter", 0) / 2
        usable = [
            each for each in arms if not (each.needs_contact and space.is_beyond(outlook.actor.at, centre, reach))
        ]
        profile = outlook.judge.profile(outlook.state, group[0])
        if not (best := matchups.best_matchup(outlook.profile, profile, usable, 0, outlook.state.table.settings)):
            continue
        for tokens in outlook.amounts(outlook.spare, outlook.surplus, outlook.spare // 2):
            if force := best.force[tokens] // 2:
                command = outlook.command(by_power[best.arm.power], tokens=best.tokens_for(2 * force), **extent)
                yield Idea(command, {"kind": "hits_many"}, cost=-outlook.temper.appetite * tokens)


def _groups(outlook: Outlook, foes: list[Combatant]) -> list[tuple[list[Combatant], dict[str, Any]]]:
    """Returns the largest groups of foes that an area can hold with nobody else in it."""
    if outlook.actor.at is None or any(each.at is None for each in foes):
        return [(foes, {"targets": tuple(each.id for each in foes)})]
    everyone = outlook.state.combatants.values()
    spared = [
        each.at for each in everyone if each.at and not each.out and not each.rescued and _is_spared(outlook, each)
    ]
    found: dict[frozenset[str], tuple[list[Combatant], dict[str, Any]]] = {}
    for seed in foes:
        group, circle = [seed], None
        for other in sorted(foes, key=lambda each: math.dist(each.at or (0, 0), seed.at or (0, 0)))[1:6]:
            centre, radius = space.smallest_circle([each.at for each in (*group, other) if each.at])
            radius, centre = round(radius + 0.1, 2), ground.rounded(centre)
            if 2 * radius <= MAX_AREA_METRES and all(math.dist(centre, at) > radius + 0.1 for at in spared):
                group, circle = [*group, other], {"centre": centre, "diameter": 2 * radius}
        if circle:
            found.setdefault(frozenset(each.id for each in group), (group, circle))
    return sorted(found.values(), key=lambda each: -len(each[0]))


def _is_spared(outlook: Outlook, other: Combatant) -> bool:
    """A bystander whom the players cannot see is left alone, since they could do nothing for it."""
    if outlook.state.is_extra(other):
        return outlook.payer.side == "heroes" or other.visibility == "hidden" or not outlook.temper.menace
    return other.side in (outlook.payer.side, "neutral")


def counters(outlook: Outlook, ways: list[Way]) -> Iterator[Idea]:
    action = turns.interrupted_action(outlook.state)
    if action is None or (action.actor and outlook.state.combatants[action.actor].side == outlook.payer.side):
        return
    whole = strength(action.terms, outlook.state.table.settings) - outlook.bonus(ways[0].power)
    for tokens in outlook.amounts(whole, whole // 2, most=outlook.payer.reserve):
        yield Idea(outlook.command(ways[0], tokens=tokens), {"kind": "counters"})


def stunts(outlook: Outlook) -> Iterator[Idea]:
    """A hero who has no weapon that shoots turns its best power into one, if it may take the stress."""
    actor, usable = outlook.actor, powers.usable(outlook.state, outlook.actor)
    if outlook.payer_id or actor.copy or not may_stress(outlook.state, actor) or actor.stunts or not outlook.spare:
        return
    if usable and all(each.category != "off_d" for each in usable):
        power = max(usable, key=lambda each: (outlook.bonus(each), each.nature != "physical"))
        yield Idea(
            Stunt(type="stunt", actor=actor.id, power=power.id, category="off_d"), {"kind": "stunt"}, sets_up=True
        )
