"""Calls to one's side, and promises of cover. A combatant has one call for cover, and one other call."""

from collections.abc import Iterator
from typing import NamedTuple

from energy_protocol.commands import teamwork
from energy_protocol.events import Called
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import turns
from energy_table.rules.model import teams
from energy_table.rules.model.audience import Audience
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Call, Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.values import replace

MOST_PROMISES = 6


def call(game: Game, command: teamwork.Call) -> None:
    """Calls that no longer stand are swept away here, which is what bounds their number."""
    state, actor, id_ = game.state, game[command.actor], _id_of(command)
    kept = {each.id: each for each in standing(state)}
    # The blow that cover is for may come early in the next round, before the caller plays again.
    last_round = state.fight.round + 1 if command.kind in ("cover_me", "promise") else turns.round_of(state, actor)
    made = Call(
        id_,
        command.kind,
        actor.id,
        state.fight.id,
        state.player_of(actor),
        game.now,
        last_round,
        command.target,
        command.objective,
    )
    is_standing = id_ in kept and replace(kept[id_], time=made.time, last_round=last_round) == made
    if command.withdraw:
        if is_standing:
            game.state = replace(state, calls={key: each for key, each in kept.items() if key != id_})
        return
    if refused := _objection(state, made):
        raise refused
    if is_standing:
        return
    if made.kind == "promise" and sum(each.actor == actor.id for each in promises(state)) >= MOST_PROMISES:
        raise Refused(Reason.TOO_MANY, limit=MOST_PROMISES, what="promise")
    game.state = replace(state, calls=kept | {id_: made})
    _tell(game, made)


def _id_of(command: teamwork.Call) -> str:
    if command.kind == "promise":
        return f"{command.actor}:{command.target}"
    return _cover_id(command.actor) if command.kind == "cover_me" else command.actor


def _cover_id(actor_id: str) -> str:
    return f"{actor_id}:cover"


def _tell(game: Game, made: Call) -> None:
    state, actor = game.state, game[made.actor]
    seats = sorted(id_ for id_, seat in state.seats.items() if teams.hears(state, seat, actor))
    game.audience = Audience(tuple(seats))
    targets = [game.who(made.target)] if made.target else []
    event: Called = {"type": "called", "subject": game.who(actor.id), "kind": made.kind, "targets": targets}
    if made.objective:
        event["name"] = state.objectives[made.objective].name
    game.tell(event)


def standing(state: State) -> list[Call]:
    """Returns the calls that stand, the oldest first."""
    found = (each for each in state.calls.values() if _stands(state, each))
    return sorted(found, key=lambda each: (each.time, each.id))


def promises(state: State) -> Iterator[Call]:
    return (each for each in state.calls.values() if each.kind == "promise" and _stands(state, each))


class Promised(NamedTuple):
    """A combatant has promised to cover its `wards`, and its `protectors` have promised to cover it."""

    wards: list[str]
    protectors: list[str]


def promised(state: State, seat: Seat, actor_id: str) -> Promised:
    """Returns only the promises that this seat has heard."""
    own = (each for each in promises(state) if actor_id in (each.actor, each.target))
    heard = [each for each in own if teams.hears(state, seat, state.combatants[each.actor])]
    wards = sorted(each.target for each in heard if each.actor == actor_id and each.target)
    return Promised(wards, sorted(each.actor for each in heard if each.target == actor_id))


def _stands(state: State, made: Call) -> bool:
    actor = state.combatants.get(made.actor)
    if actor is None or made.fight != state.fight.id or made.player != state.player_of(actor):
        return False
    if made.kind in ("waiting", "you_first"):
        is_over = turns.round_of(state, actor) > made.last_round and not actor.waiting
    else:
        is_over = state.fight.round > made.last_round
    return not is_over and _objection(state, made) is None


def objection_to_calling(state: State, actor: Combatant) -> Refused | None:
    if not state.table.settings.intentions:
        return Refused(Reason.SWITCHED_OFF)
    if not teams.can_be_shared(state, actor) or not state.takes_turns(actor):
        return Refused(Reason.CANNOT_CALL)
    return Refused(Reason.ACTOR_OUT) if actor.out else None


def _objection(state: State, made: Call) -> Refused | None:
    """What the players cannot see is as good as gone, even when the GM calls for a hero."""
    actor = state.combatants[made.actor]
    if refused := objection_to_calling(state, actor):
        return refused
    if made.objective is not None:
        objective = state.objectives.get(made.objective)
        if objective is None or objective.terms.secret:
            return Refused(Reason.NO_SUCH, what="objective")
        return None if objective.is_open else Refused(Reason.ALREADY_DONE)
    if made.target is None:
        return None
    target = state.combatants.get(made.target)
    if target is None or target.visibility == "hidden":
        return Refused(Reason.NO_SUCH, what="combatant")
    if target is actor:
        return Refused(Reason.NOT_ON_ONESELF)
    if target.out:
        return Refused(Reason.TARGET_OUT)
    if made.kind == "promise":
        asked = state.calls.get(_cover_id(target.id))
        is_asked = asked is not None and target.side == actor.side and _stands(state, asked)
        return None if is_asked else Refused(Reason.STALE_CALL)
    if made.kind == "you_first":
        return None if may_let_first(state, actor, target) else Refused(Reason.NOT_TIED)
    return Refused(Reason.NOT_A_FOE) if target.side == actor.side else None


def may_let_first(state: State, actor: Combatant, other: Combatant) -> bool:
    """The two are teammates who are tied for a turn that neither has begun, and the actor would play first."""
    if other.side != actor.side or other.acted != actor.acted or other.waiting or actor.waiting:
        return False
    if turns.precedence(state, other) != turns.precedence(state, actor) or objection_to_calling(state, other):
        return False
    turn, order = turns.running(state), state.fight.order
    if turn and turn.actor == actor.id and (turn.begun or turn.delayed):
        return False
    return actor.id in order and other.id in order[order.index(actor.id) + 1 :]
