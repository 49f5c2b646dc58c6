"""Previews of a step that is being drafted: what its turn offers, its price, and its part in the team's total."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from energy_protocol.commands import PricedCommand, actions
from energy_protocol.commands.teamwork import DraftStep, Intend
from energy_protocol.offers import Preview, TeamTotal
from energy_protocol.refusals import Reason, Refused
from energy_protocol.teamwork import Ahead, PlaceInDraft, StepView
from energy_protocol.view import View
from energy_table.rules import access
from energy_table.rules.actions import table as action_table
from energy_table.rules.mechanics import calls, turns
from energy_table.rules.model import teams
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Turn
from energy_table.rules.model.state import State
from energy_table.teamwork import intentions, pricing
from energy_table.teamwork.forecast import is_fresh, walk_together
from energy_table.teamwork.table import Teamwork
from energy_table.teamwork.walk import Played
from energy_table.values import replace
from energy_table.views.combatants import combatants
from energy_table.views.encounter import encounter
from energy_table.views.known import KnownFight
from energy_table.views.offers import offers
from energy_table.views.previews import empty, preview
from energy_table.views.viewpoint import viewpoint_of


def _ahead(known: KnownFight, leader: str, before: Sequence[DraftStep], is_next_round: bool) -> Ahead:
    """A duplicate that the draft has yet to make cannot be given steps, since it has no id."""
    state = pricing.walked(known, leader, before)[0].state
    acting = [state.combatants[id_] for id_ in action_table.acting_now(state) if id_ in known.state.combatants]
    open_offers = offers(state, viewpoint_of(known.planner), [])
    ahead: Ahead = {
        "offers": {each.id: open_offers[each.id] for each in acting if not each.out},
        "reserves": {each.id: each.reserve for each in acting if state.player_of(each)},
        "at": {each.id: each.at for each in acting if each.at},
        "next_round": is_next_round,
    }
    tied = turns.tied_before(known.state, known.state.combatants[leader])
    if any(is_fresh(known.under_way.get(each.id, ())) for each in tied):
        ahead["may_go_first"] = True
    return ahead


def _moves(step: StepView) -> bool:
    return len(step.get("path", ())) > 1


class DraftPreviews:
    """The first step of a turn that is running is priced in the real fight, as it would be without a draft."""

    def __init__(self, teamwork: Teamwork, seat: Seat, place: PlaceInDraft) -> None:
        state = teamwork.state
        for steps in (place.before, place.after):
            intentions.drafted(state, seat, Intend(type="intend", actor=place.actor, commands=steps))
        self._teamwork, self._seat, self._place = teamwork, seat, place
        self._is_now = not place.before and isinstance(state.top, Turn) and state.top.actor == place.actor
        self._known = teamwork.known_to(place.actor)

    @cached_property
    def _state(self) -> State:
        return pricing.walked(self._known, self._place.actor, self._place.before)[0].state

    @cached_property
    def _view(self) -> View:
        viewpoint = viewpoint_of(self._known.planner)
        fight = encounter(self._state, viewpoint, combatants(self._state, viewpoint, None, {}))
        return {**self._teamwork.views.of(self._seat.id), "encounter": fight}

    def ahead(self) -> Ahead:
        actor, memo = self._teamwork.state.combatants[self._place.actor], self._teamwork.reuse.memo
        return memo.get(("ahead", actor.id), _ahead, self._known, actor.id, self._place.before, actor.acted)

    def price(self, command: PricedCommand) -> Preview:
        teamwork, state = self._teamwork, self._teamwork.state
        try:
            access.check(state, self._seat, command)
            if not isinstance(command, actions.ActionCommand):
                raise Refused(Reason.NOT_IN_ITS_TURN)
            intentions.require_own_turn(state, state.combatants[self._place.actor], command)
        except Refused as refused:
            return empty(refused)
        step = intentions.timeless(command)
        if self._is_now:
            found = preview(state, self._seat, command, teamwork.views.of(self._seat.id))
        else:
            found = preview(self._state, self._known.planner, step, self._view, self._promised(step.actor))
        counts = isinstance(step, actions.Offence | actions.WorkOn) and state.table.settings.foresight
        if counts and found["quotes"] and teams.is_a_players(state, state.combatants[self._place.actor]):
            for quote, total in zip(found["quotes"], self._totals(step, found), strict=False):
                quote["team"] = total
        return found

    def _promised(self, actor_id: str) -> calls.Promised:
        """Whoever has drafted a move is left out, since the two may be heading for the same place."""
        promised = calls.promised(self._teamwork.state, self._seat, actor_id)
        seen = self._teamwork.seen_by(self._seat) if any(promised) else {}
        moving = {id_ for id_, draft in seen.items() if any(map(_moves, draft["steps"]))}
        return calls.Promised(*([id_ for id_ in ids if id_ not in moving] for ids in promised))

    def _totals(self, step: DraftStep, found: Preview) -> Iterator[TeamTotal]:
        """The team is walked once, with the least amount. Another amount changes only the strength of that step."""
        teamwork, place, quotes = self._teamwork, self._place, found["quotes"]
        least = next((each for each in quotes if each["working"]["strength"]), quotes[0])
        drafts = dict(teamwork.drafts_with(place.actor, teamwork.seen_by(self._seat)))
        drafts[place.actor] = (*place.before, step.model_copy(update={"tokens": least["tokens"]}), *place.after)
        side = teamwork.state.combatants[place.actor].side
        walk, _, played = walk_together(teamwork.known_to(*drafts), side, drafts)
        mine = played.get((place.actor, len(place.before)))
        action = mine.action if isinstance(mine, Played) else None
        if isinstance(step, actions.WorkOn):
            objective = walk.state.objectives[step.objective]
            for quote in quotes:
                more = quote["working"]["strength"] - least["working"]["strength"] if action else 0
                progress = min(objective.needed, objective.progress + more)
                yield {"total": progress, "settles": progress == objective.needed, "is_spare": action is None}
            return
        barrage = walk.barrage
        index = next((at for at, each in enumerate(barrage.actions) if action and each.id == action.id), None)
        targets = [id_ for id_ in found["targets"] if id_ in barrage.targets and not barrage.is_unreadable(id_)]
        for quote in quotes if targets else ():
            if action and index is not None:
                tokens = action.terms.tokens + quote["tokens"] - least["tokens"]
                barrage.put_strength(index, replace(action.terms, tokens=tokens))
            losses = [barrage.loss(id_) for id_ in targets]
            if barrage.search.is_spent:
                return
            total, settles = sum(each.total for each in losses), all(each.falls for each in losses)
            yield {"total": total, "settles": settles, "is_spare": index is None}
