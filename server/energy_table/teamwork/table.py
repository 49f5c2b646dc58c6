"""A table's drafts at one moment, priced, and what each seat sees of them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from operator import eq
from typing import Any, TypeAlias

from energy_protocol.commands.teamwork import Intend
from energy_protocol.teamwork import CallOffer, IntentionView, TeamForecast, TeamView
from energy_protocol.view import EncounterView
from energy_table.rules.mechanics.calls import standing
from energy_table.rules.model import teams
from energy_table.rules.model.pieces import Call
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.teamwork import calls, intentions, pricing
from energy_table.teamwork.forecast import Drafts, Forecasts
from energy_table.teamwork.intentions import Intention, Intentions
from energy_table.values import replace
from energy_table.views.known import KnownFight, KnownFights
from energy_table.views.memo import Memo
from energy_table.views.table import NO_TEAM, Views
from energy_table.views.viewpoint import Viewpoint

TeamViews: TypeAlias = Mapping[str | None, TeamView]
"""These are by seat, and None is the GM looking on as a player. A seat that is left out sees `NO_TEAM`."""


class Reuse:
    """This is the work that one `Teamwork` hands to the next, for as long as there are drafts."""

    def __init__(self) -> None:
        self.fights, self.prices, self.memo = KnownFights(), pricing.KeptPrices(), Memo(eq)
        self.forecasts: defaultdict[tuple[object, ...], Forecasts] = defaultdict(Forecasts)


class Teamwork:
    """It never changes. `earlier` lends the prices and forecasts of which nothing has changed that they depend on."""

    def __init__(self, state: State, views: Views, kept: Intentions, earlier: "Teamwork | None" = None) -> None:
        self.state, self.views, self.intentions = state, views, kept
        self._known: dict[tuple[object, ...], KnownFight] = earlier._known if earlier and earlier.state is state else {}
        if earlier and kept:
            self.reuse = earlier.reuse
        self._read_by_offers: tuple[object, ...] = calls.read_by_offers(state) if state.encounter else ()
        self._offers: dict[str, dict[str, CallOffer]] = {}
        if earlier and earlier._read_by_offers == self._read_by_offers:
            self._offers = earlier._offers
        elif state.encounter:
            self._offers = calls.offers(state)
        self._shown = {id_: self._priced(id_, kept[id_]) for id_ in sorted(kept)}
        self._forecasts: dict[tuple[str, ...], TeamForecast] = {}
        is_quiet = not kept and not state.calls
        if earlier and is_quiet and not (earlier.intentions or earlier.state.calls) and self._offers is earlier._offers:
            self.by_seat: TeamViews = earlier.by_seat
        else:
            self.by_seat = self._by_seat() if state.encounter else {}

    @cached_property
    def reuse(self) -> Reuse:
        return Reuse()

    def _by_seat(self) -> TeamViews:
        state, calling = self.state, standing(self.state)
        readers = (None, *state.seats.values()) if self.intentions or calling else ()
        by_seat = {seat.id if seat else None: self._view_of(seat, calling) for seat in readers}
        for seat_id, offers in self._offers.items():
            by_seat.setdefault(seat_id, {"intentions": {}})["can_call"] = offers
        return by_seat

    def team_of(self, seat_id: str | None) -> TeamView:
        return self.by_seat.get(seat_id, NO_TEAM)

    def then(self, state: State, views: Views, played: Mapping[str, Any]) -> "Teamwork":
        if state is self.state:
            return self
        return Teamwork(state, views, intentions.followed(self.intentions, self.state, state, played), self)

    def intended(self, seat: Seat, command: Intend) -> Intention | None:
        """Returns the draft that the command sets, with today's prices as the agreed ones."""
        intention = intentions.drafted(self.state, seat, command)
        if intention is None:
            return None
        intentions.require_room(self.intentions, command.actor, intention)
        steps = self.reuse.prices.steps(self.known_to(command.actor), command.actor, intention.commands)
        return replace(intention, agreed=tuple(step.get("price") for step in steps))

    def with_draft(self, actor: str, intention: Intention | None) -> "Teamwork":
        kept = {id_: each for id_, each in self.intentions.items() if id_ != actor}
        return Teamwork(self.state, self.views, kept | {actor: intention} if intention else kept, self)

    def known_to(self, actor_id: str, *teammates: str) -> KnownFight:
        """Returns the fight as these drafters know it together, in the round of the first one's next turn."""
        state, actor = self.state, self.state.combatants[actor_id]
        viewpoint: Viewpoint = "player" if teams.is_a_players(state, actor) else "gm"
        drafters = map(state.combatants.__getitem__, (actor_id, *teammates))
        lent = frozenset(each.character for each in drafters if viewpoint == "player" and not state.is_hero(each))
        if (viewpoint, lent) not in self._known:
            self._known[viewpoint, lent] = self.reuse.fights.of(state, viewpoint, self.fight_for(viewpoint), lent)
        if actor.acted and (viewpoint, lent, "next") not in self._known:
            self._known[viewpoint, lent, "next"] = self.reuse.fights.next_round(self._known[viewpoint, lent])
        return self._known[(viewpoint, lent, "next") if actor.acted else (viewpoint, lent)]

    def fight_for(self, viewpoint: Viewpoint) -> EncounterView:
        fight = self.views.shared[viewpoint]["encounter"]
        assert fight is not None
        return fight

    def _priced(self, actor_id: str, intention: Intention) -> IntentionView:
        actor, reuse = self.state.combatants[actor_id], self.reuse
        view = reuse.memo.get(("draft", actor_id), reuse.prices.of, self.known_to(actor_id), actor_id, intention).copy()
        if intention.private or not teams.can_be_shared(self.state, actor):
            view["private"] = True
        if actor.acted:
            view["next_round"] = True
        return view

    def seen_by(self, seat: Seat | None) -> dict[str, IntentionView]:
        state, sides = self.state, teams.sides_of(self.state, seat)
        return {
            id_: view
            for id_, view in self._shown.items()
            if teams.is_usual_player(state, seat, state.combatants[id_])
            or ("private" not in view and state.combatants[id_].side in sides)
        }

    def drafts_with(self, actor_id: str, seen: dict[str, IntentionView]) -> Drafts:
        """Returns those of the drafts `seen` that are for the same side and round as this combatant's."""
        state, actor = self.state, self.state.combatants[actor_id]
        return {
            id_: [view["choosing"]["command"]] if "choosing" in view else view["commands"]
            for id_, view in seen.items()
            if (state.combatants[id_].side, state.combatants[id_].acted) == (actor.side, actor.acted)
            and teams.is_a_players(state, state.combatants[id_])
        }

    def _view_of(self, seat: Seat | None, calling: list[Call]) -> TeamView:
        state, seen = self.state, self.seen_by(seat)
        view: TeamView = {"intentions": seen}
        if heard := calls.heard_by(state, seat, calling):
            view["calls"] = heard
        drafters = [each for each in map(state.combatants.__getitem__, seen) if teams.is_a_players(state, each)]
        if drafters and state.table.settings.foresight:
            first = min(drafters, key=lambda each: (not teams.is_usual_player(state, seat, each), each.acted))
            drafts = self.drafts_with(first.id, seen)
            if (key := tuple(drafts)) not in self._forecasts:
                owner = seat.id if seat and any("private" in seen[id_] for id_ in drafts) else None
                forecasts, known = self.reuse.forecasts[first.side, first.acted, owner], self.known_to(*drafts)
                self._forecasts[key] = forecasts.of(known, first.side, drafts, self.fight_for("player"))
            view["forecast"] = self._forecasts[key]
        return view
