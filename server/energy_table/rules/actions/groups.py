"""Who makes up a group, and what each member does when the GM gives them all one order.

Each member's part is tried by the ordinary rules, as if its turn came now.
"""

import math
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from energy_protocol.base import Point
from energy_protocol.commands.actions import TakeTurn
from energy_protocol.commands.groups import MAX_MEMBERS, GroupTurn
from energy_protocol.refusals import Reason, Refusal, Refused
from energy_table.rules.actions import attacking, errands, in_advance
from energy_table.rules.mechanics import control, paths, powers, space, terrain, turns
from energy_table.rules.model.errands import Assault, Errand, Walk
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Turn
from energy_table.rules.model.state import State
from energy_table.values import replace

_FORMATION_METRES = 8


class Part(NamedTuple):
    """`after` is the fight once the member has walked and declared its attack. `refusal` is for what it cannot do."""

    errand: Errand
    after: State
    refusal: Refusal | None = None

    @property
    def is_idle(self) -> bool:
        return not (self.errand.walk or self.errand.assault)

    @property
    def keeps_turn(self) -> bool:
        """A member who cannot obey may do something else, unless it only lacks the tokens."""
        return self.is_idle and self.refusal is not None and self.refusal["code"] != "not_enough_energy"


def members(state: State, turn: Turn) -> list[Combatant]:
    """Returns the active NPC and those of its kind who could go now, or nobody if it is alone.

    The hidden ones form a group of their own, so that an order to the others does not give them away.
    """
    active = state.combatants[turn.actor]

    def belongs(other: Combatant) -> bool:
        is_alike = other.character == active.character and other.side == active.side
        is_as_hidden = (other.visibility == "hidden") == (active.visibility == "hidden")
        return is_alike and is_as_hidden and not control.followers(state, other.id)

    if state.character_of(active).player or not belongs(active):
        return []
    found = [active, *islice(filter(belongs, turns.who_may_go_first(state, turn)), MAX_MEMBERS - 1)]
    return found if len(found) > 1 else []


def take_turns(game: Game, command: GroupTurn) -> None:
    """Those who obey go first, one after another."""
    given = [part.errand for part in plan(game, command) if not part.keeps_turn]
    ids = [each.actor for each in given]
    turns.claim(game, TakeTurn(type="take_turn", actor=ids[0]))
    order = [id_ for id_ in game.state.fight.order if id_ not in ids[1:]]
    place = order.index(ids[0]) + 1
    game.set_encounter(replace(game.state.fight, order=(*order[:place], *ids[1:], *order[place:])))
    errands.give(game, tuple(given))


def plan(game: Game, command: GroupTurn) -> list[Part]:
    """Refuses an order that no member can carry out."""
    turn = turns.claim(game, command)
    if not (group := members(game.state, turn)):
        raise Refused(Reason.NO_GROUP)
    powers.require_known(game.state, group[0], command.power)
    stops = _formation(group, command.to)
    targets = _share_out(game.state, group, stops, command)
    parts = [_part(game.state, each, stops.get(each.id), targets.get(each.id), command) for each in group]
    if parts[0].refusal and all(part.is_idle and part.refusal for part in parts):
        raise Refused.again(parts[0].refusal["details"])
    return parts


def _formation(group: list[Combatant], to: Point | None) -> dict[str, Point]:
    """The middle of the group heads for the place. The members keep their shape, and close up if they are scattered."""
    places = {each.id: each.at for each in group if each.at}
    if to is None:
        return {}
    if not places:
        raise Refused(Reason.NEEDS_PLACE)
    x, y = (sum(axis) / len(places) for axis in zip(*places.values(), strict=True))
    scale = _FORMATION_METRES / max(_FORMATION_METRES, *(math.dist(at, (x, y)) for at in places.values()))
    return {id_: space.shifted(to, (at[0] - x) * scale, (at[1] - y) * scale) for id_, at in places.items()}


def _share_out(state: State, group: list[Combatant], stops: dict[str, Point], command: GroupTurn) -> dict[str, str]:
    """Each member takes the least attacked of the targets that it can reach, and the nearest on a tie."""
    power = next((each for each in powers.owned(state, group[0]) if each.id == command.power), None)
    reach = space.MOVE + space.REACH if attacking.needs_contact(power) else math.inf
    attackers, chosen = Counter[str](), dict[str, str]()
    for member in group if command.targets else ():
        start = stops.get(member.id, member.at)
        places = {id_: state.combatants[id_].at for id_ in command.targets}
        metres = {id_: paths.reach(state, start, at).metres for id_, at in places.items()}
        _, _, chosen[member.id] = min(
            ((attackers[id_] if far <= reach else math.inf, far, id_) for id_, far in metres.items()),
            key=lambda rank: rank[:2],
        )
        attackers[chosen[member.id]] += 1
    return chosen


def _part(state: State, member: Combatant, stop: Point | None, target: str | None, command: GroupTurn) -> Part:
    own_turn = replace(state, encounter=replace(state.fight, stack=(Turn("trial", member.id, 0),)))
    part = Part(Errand(member.id), own_turn)
    try:
        if stop:
            part = _walk(part, stop, short_by=0)
        if target is None:
            return part
        try:
            return _strike(part, target, command)
        except Refused as refused:
            there = state.combatants[target].at
            if stop or there is None or refused.code != "out_of_range":
                raise
        part = _walk(part, there, short_by=space.REACH)
        return _strike(part, target, command)
    except Refused as refused:
        return part._replace(refusal=refused.refusal)


def _walk(part: Part, towards: Point, *, short_by: float) -> Part:
    """The member goes as far as one move takes it, with the free step if that is enough."""
    trial, actor = Game.scratch(part.after), part.errand.actor
    route = paths.between(trial.state, trial[actor].at, towards, space.MOVE)
    metres = min(route.metres - short_by, space.MOVE)
    walk = Walk(route.place_after(metres), step=space.too_far(metres, space.STEP) is None)
    try:
        priced = errands.declare(trial, actor, walk)
    except Refused as refused:
        if not refused.shortfall or (start := part.after.combatants[actor].at) is None:
            raise
        # The GM may have asked only for an attack, so the refusal says that this price is that of the way there.
        crossing = [each.name for each in terrain.on_the_way(part.after, start, walk.to)]
        raise Refused.again({**refused.refusal["details"], "crossing": crossing}) from refused
    in_advance.arrive(trial)
    return Part(replace(part.errand, walk=(walk, priced)), trial.state)


def _strike(part: Part, target: str, command: GroupTurn) -> Part:
    """The member charges if it has to. If it cannot charge either, the distance is given as the reason."""
    assault = Assault(
        target, command.power, min(command.tokens, part.after.combatants[part.errand.actor].reserve), False
    )
    try:
        return _within_means(part, assault)
    except Refused as refused:
        if refused.code == "out_of_range":
            with suppress(Refused):
                return _within_means(part, replace(assault, charge=True))
        raise


def _within_means(part: Part, assault: Assault) -> Part:
    """Fees come out of the attack when the member cannot pay for both."""
    trial = Game.scratch(part.after)
    try:
        priced = errands.declare(trial, part.errand.actor, assault)
    except Refused as refused:
        if not 0 < refused.shortfall <= assault.tokens:
            raise
        return _within_means(part, replace(assault, tokens=assault.tokens - refused.shortfall))
    return Part(replace(part.errand, assault=(assault, priced)), trial.state)
