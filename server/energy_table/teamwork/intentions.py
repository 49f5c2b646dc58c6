"""An intention is one combatant's draft, as the table keeps it. It follows the fight, and ends with its turn."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from energy_protocol.commands import actions
from energy_protocol.commands.base import ActorCommand
from energy_protocol.commands.teamwork import MAX_DRAFT_BYTES, MAX_GM_DRAFTS, MAX_PLAYERS_DRAFTS, DraftStep, Intend
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Reason, Refused
from energy_protocol.teamwork import StepPrice
from energy_table.rules import access, trying
from energy_table.rules.mechanics import turns
from energy_table.rules.model import teams
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.values import Value, replace

_Step = TypeVar("_Step", bound=ActorCommand)
_OF_THE_MOMENT = ("id", "turn", "prompt")
_AIMS = ("type", "actor", "target", "objective", "terrain")


class Intention(Value):
    """It is for the turn of `round`, in `fight`, and holds only while `player` plays the actor. None is the GM.

    `agreed` holds the price that each command had when it was drafted, if it had one.
    """

    fight: str | None
    round: int
    player: str | None
    commands: tuple[DraftStep, ...]
    agreed: tuple[StepPrice | None, ...]
    choosing: DraftStep | None = None
    private: bool = False


Intentions: TypeAlias = Mapping[str, Intention]


def drafted(state: State, seat: Seat, command: Intend) -> Intention | None:
    """Returns None for an empty draft. A step that is impossible now is kept, since the fight may yet allow it."""
    fight = state.fight
    access.check(state, seat, command)
    actor = state.combatants[command.actor]
    steps = (*command.commands, *filter(None, [command.choosing]))
    require_own_turn(state, actor, *steps)
    if seat.runs_the_game and teams.is_a_players(state, actor):
        _require_no_secret(state, steps)
    commands = tuple(map(timeless, command.commands))
    choosing = timeless(command.choosing) if command.choosing and _is_playing(state, actor.id) else None
    size = sum(len(each.model_dump_json(exclude_defaults=True).encode()) for each in (*commands, choosing) if each)
    if size > MAX_DRAFT_BYTES:
        raise Refused(Reason.DRAFT_TOO_LONG)
    if not commands and not choosing:
        return None
    agreed = (None,) * len(commands)
    return Intention(
        fight.id, turns.round_of(state, actor), state.player_of(actor), commands, agreed, choosing, command.private
    )


def _require_no_secret(state: State, steps: Iterable[DraftStep]) -> None:
    """The players would read the step, or count it among the lost. Their own steps can name no secret."""
    for step in steps:
        if any(state.combatants[id_].visibility == "hidden" for id_ in marked(Mark.COMBATANT, step)):
            raise Refused(Reason.NO_SUCH, what="combatant")
        objective = state.objectives.get(step.objective) if isinstance(step, actions.WorkOn) else None
        if objective and objective.terms.secret:
            raise Refused(Reason.NO_SUCH, what="objective")


def require_room(kept: Intentions, actor_id: str, new: Intention) -> None:
    """Each commit prices every draft again. The GM's are counted apart, since their number is a secret."""
    is_the_gms = new.player is None
    limit = MAX_GM_DRAFTS if is_the_gms else MAX_PLAYERS_DRAFTS
    if sum((each.player is None) == is_the_gms for id_, each in kept.items() if id_ != actor_id) >= limit:
        raise Refused(Reason.TOO_MANY, limit=limit, what="draft")


def require_own_turn(state: State, actor: Combatant, *steps: ActorCommand) -> None:
    if not state.takes_turns(actor) or any(
        state.combatants[trying.payer_of(each)].leader != actor.id for each in steps
    ):
        raise Refused(Reason.NOT_IN_ITS_TURN)


def timeless(step: _Step) -> _Step:
    return step.model_copy(update={name: None for name in _OF_THE_MOMENT if name in type(step).model_fields})


def _is_playing(state: State, actor_id: str) -> bool:
    turn = turns.running(state)
    return turn is not None and turn.actor == actor_id


def followed(kept: Intentions, old: State, new: State, played: Mapping[str, Any]) -> Intentions:
    """Returns the intentions that are left after a commit. `played` is its command if that was play, or else empty."""
    left = {}
    for id_, intention in kept.items():
        actor = new.combatants.get(id_)
        if actor is None or intention.fight != new.fight.id or intention.player != new.player_of(actor):
            continue
        if turns.round_of(new, actor) > intention.round and not actor.waiting:
            continue
        if _is_its_step(id_, old, new, played):
            intention = replace(_without(intention, _place_of(intention, played)), choosing=None)
        if _is_playing(new, id_):
            moot = (place for place, each in enumerate(intention.commands) if isinstance(each, actions.TakeTurn))
            intention = _without(intention, next(moot, None))
        elif intention.choosing:
            intention = replace(intention, choosing=None)
        if intention.commands or intention.choosing:
            left[id_] = replace(intention, round=turns.round_of(new, actor))
    return left


def caught_up(actor_id: str, draft: Intention, state: State, missed: Iterable[Mapping[str, Any]]) -> Intention | None:
    """Returns what is left of a draft that has `missed` these commands of play, whose states are no longer at hand."""
    for played in missed:
        if _is_led_by(actor_id, state, played):
            draft = replace(_without(draft, _place_of(draft, played)), choosing=None)
    return followed({actor_id: draft}, state, state, {}).get(actor_id)


def _is_its_step(leader: str, old: State, new: State, played: Mapping[str, Any]) -> bool:
    return _is_led_by(leader, old, played) and (_is_playing(old, leader) or _is_playing(new, leader))


def _is_led_by(leader: str, state: State, played: Mapping[str, Any]) -> bool:
    payer = state.combatants.get(played.get("payer") or played.get("actor") or "")
    return payer is not None and payer.leader == leader and not played.get("prompt")


def _place_of(intention: Intention, played: Mapping[str, Any]) -> int | None:
    """A step also counts as played if its power or its strength was changed at the last moment."""
    for place, step in enumerate(intention.commands):
        if all(getattr(step, name, None) == played.get(name) for name in _AIMS):
            return place
    return None


def _without(intention: Intention, place: int | None) -> Intention:
    if place is None:
        return intention
    commands, agreed = intention.commands, intention.agreed
    return replace(
        intention, commands=commands[:place] + commands[place + 1 :], agreed=agreed[:place] + agreed[place + 1 :]
    )
