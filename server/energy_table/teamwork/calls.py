"""What each seat sees of its side's calls, and how its own combatants would accept them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import islice

from energy_protocol.base import Point
from energy_protocol.teamwork import Acceptance, CallOffer, CallView, IntentionView
from energy_table.rules.mechanics import calls
from energy_table.rules.model import teams
from energy_table.rules.model.pieces import Call, Combatant
from energy_table.rules.model.state import Seat, State
from energy_table.teamwork.accepting import Redraft
from energy_table.teamwork.known import KnownFight

# Each acceptance takes a few trial turns, so only the latest calls get them, for the first of a seat's combatants.
MOST_CALLS_PRICED = 8
MOST_HELPERS = 4
MOST_TIED = 6


class TeamCalls:
    """`drafts` are all the table's. `earlier` is that of the same state, and lends what no new draft has changed."""

    def __init__(self, state: State, drafts: Mapping[str, IntentionView], earlier: "TeamCalls | None") -> None:
        self._state, self._drafts = state, drafts
        self._standing: list[Call] = earlier._standing if earlier else calls.standing(state)
        self._accepted: dict[tuple[object, ...], Acceptance] = {}
        if earlier:
            lent = earlier._accepted.items()
            self._accepted = {
                key: each for key, each in lent if earlier._drafts.get(str(key[0])) is drafts.get(str(key[0]))
            }

    @cached_property
    def _callers(self) -> list[Combatant]:
        state = self._state
        players = (each for each in state.by_arrival() if teams.is_a_players(state, each))
        return [each for each in players if not calls.objection_to_calling(state, each)]

    @cached_property
    def offers(self) -> dict[str, dict[str, CallOffer]]:
        """These are by seat. Nobody is offered a call that only they would hear."""
        state, found = self._state, dict[str, dict[str, CallOffer]]()
        played = [(each, state.player_of(each)) for each in self._callers]
        place = {id_: at for at, id_ in enumerate(state.fight.order)}
        for actor, player in played:
            if player is None or player not in state.seats or state.seats[player].role != "player":
                continue
            if others := [each for each, other in played if other != player and each.side == actor.side]:
                # Every command of a fight comes through here, so the rule is asked only about those who play later.
                later = (each for each in others if place.get(each.id, 0) > place.get(actor.id, 0))
                tied = (each.id for each in later if calls.may_let_first(state, actor, each))
                found.setdefault(player, {})[actor.id] = {"tied": list(islice(tied, MOST_TIED))}
        return found

    def _played_by(self, seat: Seat | None) -> Iterator[Combatant]:
        return (each for each in self._callers if teams.plays(self._state, seat, each))

    def heard_by(self, seat: Seat | None, known_to: Callable[[str], KnownFight]) -> dict[str, CallView]:
        state = self._state
        heard = [each for each in self._standing if teams.hears(state, seat, state.combatants[each.actor])]
        made = [each for each in heard if each.kind != "promise"]
        found = {}
        for call in made:
            view = found[call.id] = _bare(call)
            promised = [each.actor for each in heard if each.kind == "promise" and each.target == call.actor]
            if call.kind == "cover_me" and promised:
                view["promised"] = promised
            asked = (each for each in self._played_by(seat) if _asks(state, call, each))
            if call in made[-MOST_CALLS_PRICED:] and (helpers := list(islice(asked, MOST_HELPERS))):
                done = view.get("promised", ())
                view["acceptances"] = {
                    each.id: {"done": True} if each.id in done else self._acceptance(call, each, known_to(each.id))
                    for each in helpers
                }
        return found

    def _acceptance(self, call: Call, helper: Combatant, known: KnownFight) -> Acceptance:
        place = self._place_to_cover(call, helper) if call.kind == "cover_me" else None
        key = (helper.id, call.kind, call.target, call.objective, place)
        if key not in self._accepted:
            draft = self._drafts[helper.id]["commands"] if helper.id in self._drafts else []
            self._accepted[key] = Redraft(known, helper.id, draft).accepting(call, place)
        return self._accepted[key]

    def _place_to_cover(self, call: Call, helper: Combatant) -> Point | None:
        """Returns where the caller's draft takes it, if its side sees that draft and it is played soon enough."""
        caller, draft = self._state.combatants[call.actor], self._drafts.get(call.actor)
        if draft is None or "private" in draft or caller.acted > helper.acted:
            return caller.at
        steps = [(each["command"], each["step"]) for each in filter(None, [draft.get("choosing")])]
        steps = steps or list(zip(draft["commands"], draft["steps"], strict=True))
        stops = [step["path"][-1] for command, step in steps if command.actor == caller.id and "path" in step]
        return stops[-1] if stops else caller.at


def _bare(call: Call) -> CallView:
    assert call.kind != "promise"
    view: CallView = {"kind": call.kind, "actor": call.actor, "since": call.since, "until": call.until}
    if call.target:
        view["target"] = call.target
    if call.objective:
        view["objective"] = call.objective
    return view


def _asks(state: State, call: Call, helper: Combatant) -> bool:
    if call.kind == "you_first":
        return helper.id == call.target
    return helper.id != call.actor and helper.side == state.combatants[call.actor].side
