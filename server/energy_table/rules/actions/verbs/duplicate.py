"""Making a duplicate.

Each point gives it 1 energy and 1 vigour, and the power's category decides its kind (`Mould`).
"""

import math
from itertools import count

from energy_protocol.base import HalfCause, Mould, Point
from energy_protocol.commands import actions
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Category, Power
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import (
    ActionRule,
    made_to,
    one_point,
)
from energy_table.rules.mechanics import (
    presence,
    space,
    terrain,
)
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Copy
from energy_table.rules.model.stack import (
    Action,
    PendingDuplicate,
)
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms, strength, tokens_for
from energy_table.values import replace

_MOULDS: dict[Category, Mould] = {"off_c": "offensive_copy", "off_d": "offensive_copy", "def": "defensive_copy"}
_PLACES_A_RING, _RINGS = 6, 12


def check(attempt: Attempt) -> None:
    if attempt.actor.copy is not None:
        raise Refused(Reason.COPY_OF_A_COPY)
    presence.require_room(attempt.state)


def least_tokens(attempt: Attempt, power: Power | None) -> int:
    return _least(attempt, attempt.terms(one_point(attempt, power), power))


def _least(attempt: Attempt, terms: Terms) -> int:
    amounts = count(tokens_for(1, terms.bonus))
    return next(tokens for tokens in amounts if strength(replace(terms, tokens=tokens), attempt.game.settings))


def declare(attempt: Attempt, command: actions.Duplicate) -> Result:
    power, start = attempt.power(), attempt.actor.at
    at = command.at if start else None
    is_far = space.is_beyond(start, at, space.REACH)
    if is_far:
        attempt.needs("ranged")
    if start and at and not made_to("overpass")(power) and _is_walled_off(attempt.state, start, at):
        attempt.unless_allowed(Refused(Reason.WALL_BETWEEN))
    halves: tuple[HalfCause, ...] = ("engaged",) if is_far and attempt.actor.engaged_by else ()
    terms = attempt.terms(command.tokens, power, *halves)
    if not strength(terms, attempt.game.settings):
        raise Refused(Reason.AT_LEAST, price=_least(attempt, terms))
    pending = PendingDuplicate(attempt.game.new_id(), at=at)
    attempt.declare(power, terms, pending)
    return {"combatant": pending.copy}


def resolve(game: Game, action: Action) -> None:
    pending = action.deed
    assert isinstance(pending, PendingDuplicate) and action.actor is not None and action.power is not None
    original, fight, size = game[action.actor], game.state.fight, strength(action.terms, game.settings)
    if not size:
        return
    made = fight.arrivals.get(original.id, 0) + 1
    copy = Combatant(
        id=pending.copy,
        character=original.character,
        arrival=sum(fight.arrivals.values()),
        number=original.number,
        side=original.side,
        visibility=original.visibility,
        reserve=size,
        vigour=size,
        initiative=original.initiative,
        at=original.at and _free_place(game.state, original, pending.at or original.at),
        used=original.used,
        unseen=original.unseen,
        fogged_as=original.fogged_as,
        size=original.size,
        copy=Copy(original.id, _MOULDS.get(action.power.category, "support_copy"), size, made + 1),
    )
    game.put(copy)
    game.set_encounter(replace(fight, arrivals=fight.arrivals | {original.id: made}))
    game.tell({"type": "copy_appeared", "subject": game.who(copy.id)})


def _is_walled_off(state: State, start: Point, end: Point) -> bool:
    return any(each.kind == "solid" for each in terrain.on_the_way(state, start, end))


def _free_place(state: State, original: Combatant, centre: Point) -> Point:
    """Returns the centre, or else the first free place on rings around it with no wall between.

    A visible duplicate ignores hidden combatants, since avoiding their places would reveal them.
    """
    hidden = original.visibility == "hidden"
    taken = [c.at for c in state.combatants.values() if c.at and (hidden or c.visibility != "hidden")]
    places = [centre]
    for index in range(_PLACES_A_RING * _RINGS):
        radius, angle = space.BESIDE * (1 + index // _PLACES_A_RING), math.tau * index / _PLACES_A_RING
        x, y = space.shifted(centre, radius * math.cos(angle), radius * math.sin(angle))
        places.append((round(x, 1), round(y, 1)))
    free = (place for place in places if all(space.is_beyond(place, other, 2) for other in taken))
    return next((place for place in free if not _is_walled_off(state, centre, place)), centre)


RULE = ActionRule(
    "duplicate",
    actions.Duplicate,
    activities=("support", "spend"),
    fits=made_to("duplicate"),
    fields=({"name": "at", "kind": "place", "optional": True},),
    candidates=lambda around: [{}, *({"at": place} for place in around.landmarks)],
    declare=declare,
    resolve=resolve,
    check=check,
    least_tokens=least_tokens,
)
