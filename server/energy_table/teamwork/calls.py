"""What each seat sees of its side's calls, and which calls it is offered."""

from itertools import islice
from operator import attrgetter
from typing import Literal, TypeAlias

from energy_protocol.teamwork import CallOffer, CallView
from energy_table.rules.mechanics import calls, defence, turns
from energy_table.rules.model import teams
from energy_table.rules.model.pieces import Call, Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.rules.timing import reactions

Why: TypeAlias = Literal["too_far", "no_way", "answered"]
MOST_ASKED = 4
MOST_TIED = 6
_OF_A_CALLER = attrgetter("id", "character", "arrival", "side", "visibility", "initiative", "acted", "waiting", "out")


def read_by_offers(state: State) -> tuple[object, ...]:
    """Returns all that `offers` depends on, which most commands leave as it was."""
    played, turn = _played(state), turns.running(state)
    has_begun = [each.id for each in played if each.id == turn.actor] if turn and (turn.begun or turn.delayed) else []
    return state.table, state.seats, state.characters, state.fight.order, has_begun, *map(_OF_A_CALLER, played)


def offers(state: State) -> dict[str, dict[str, CallOffer]]:
    """These are by seat. Nobody is offered a call that only they would hear."""
    found: dict[str, dict[str, CallOffer]] = {}
    callers = [(each, state.player_of(each)) for each in _callers(state)]
    place = {id_: at for at, id_ in enumerate(state.fight.order)}
    for actor, player in callers:
        if player is None or player not in state.seats or state.seats[player].role != "player":
            continue
        if others := [each for each, other in callers if other != player and each.side == actor.side]:
            # A table that never calls pays for this too, so the rule is asked only where it could say yes.
            later = (each for each in others if place.get(each.id, 0) > place.get(actor.id, 0))
            equals = (each for each in later if each.initiative == actor.initiative)
            tied = (each.id for each in equals if calls.may_let_first(state, actor, each))
            found.setdefault(player, {})[actor.id] = {"tied": list(islice(tied, MOST_TIED))}
    return found


def _played(state: State) -> list[Combatant]:
    characters = state.characters
    return [c for c in state.combatants.values() if (its := characters[c.character]).kind == "hero" or its.player]


def _callers(state: State) -> list[Combatant]:
    able = (each for each in _played(state) if not calls.objection_to_calling(state, each))
    return sorted(able, key=attrgetter("arrival"))


def heard_by(state: State, seat: Seat | None, standing: list[Call]) -> dict[str, CallView]:
    heard = [each for each in standing if teams.hears(state, seat, state.combatants[each.actor])]
    own = [each for each in _callers(state) if teams.is_usual_player(state, seat, each)] if heard else []
    found = {}
    for call in heard:
        if call.kind == "promise":
            continue
        view: CallView = {"kind": call.kind, "actor": call.actor, "time": call.time, "last_round": call.last_round}
        if call.target:
            view["target"] = call.target
        if call.objective:
            view["objective"] = call.objective
        promised = [each.actor for each in heard if each.kind == "promise" and each.target == call.actor]
        if call.kind == "cover_me" and promised:
            view["promised"] = promised
            _add_the_unable(state, view)
        if asked := [each.id for each in own if _asks(state, call, each)][:MOST_ASKED]:
            view["asks"] = asked
        found[call.id] = view
    return found


def _add_the_unable(state: State, call: CallView) -> None:
    """A caller who counted on a promise that cannot be kept would take the blow undefended."""
    action, ward = state.top, state.combatants[call["actor"]]
    window = reactions.Window(state, action) if isinstance(action, Action) else None
    for helper in (state.combatants[id_] for id_ in call["promised"]):
        if window and window.attack and ward.id in window.attack.targets and window.is_noticed:
            why = _against_the_blow(window, helper, ward)
        else:
            why = _as_things_stand(state, helper, ward)
        if why:
            call.setdefault("unable", {})[helper.id] = why


def _against_the_blow(window: reactions.Window, helper: Combatant, ward: Combatant) -> Why | None:
    covers = (each for each in window.covers.over(ward) if each.protector.id == helper.id)
    if not window.is_exposed(ward) or window.is_blocked_by(ward, None):
        return None
    if any(each.points or helper.visibility != "revealed" for each in covers):
        return None
    has_answered = defence.answer_of(window.action, helper.id) is not None
    if not has_answered and reactions.can_keep_promise(window, helper, [ward]):
        return None
    return "too_far" if reactions.is_too_far(helper, ward) else "answered" if has_answered else "no_way"


def _as_things_stand(state: State, helper: Combatant, ward: Combatant) -> Why | None:
    """Whoever waits can interrupt the blow, and come over then."""
    if reactions.is_too_far(helper, ward) and not helper.waiting:
        return "too_far"
    is_covering = ward.id in helper.covers and helper.defence and defence.still_covers(state, helper, ward)
    return None if is_covering or reactions.is_fit_to_cover(state, helper) else "no_way"


def _asks(state: State, call: Call, helper: Combatant) -> bool:
    if call.kind == "you_first":
        return helper.id == call.target
    return helper.id != call.actor and helper.side == state.combatants[call.actor].side
