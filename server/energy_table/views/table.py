"""Everything that every seat sees of one state. Only `you`, prompts and offers are worked out seat by seat."""

from operator import is_

from msgspec.structs import astuple

from energy_protocol.marks import Mark, marked
from energy_protocol.offers import PromptView
from energy_protocol.prices import Prices
from energy_protocol.teamwork import TeamView
from energy_protocol.view import EncounterView, OwnView, SeatView, SharedView, TableView, View
from energy_table.rules.campaign import challenges
from energy_table.rules.mechanics import effect_kinds
from energy_table.rules.model.characters import Character
from energy_table.rules.model.seats import Key, Seat, Table
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.rules.timing import answers
from energy_table.rules.timing.defence_choices import PriceList
from energy_table.values import replace
from energy_table.views import characters, exploring, foresight, turn_prices
from energy_table.views.campaign import campaign
from energy_table.views.combatants import as_its_player_sees, combatants
from energy_table.views.encounter import DISTANCES, encounter
from energy_table.views.handouts import Shelf, Shelves
from energy_table.views.memo import Memo
from energy_table.views.memory import memory
from energy_table.views.notebook import revisions
from energy_table.views.offers import attack_effect_views, offers, verb_forms
from energy_table.views.prompts import prompt_views
from energy_table.views.story import story
from energy_table.views.viewpoint import Viewpoint

NO_TEAM: TeamView = {"intentions": {}}
_NOBODY: OwnView = {"you": {"seat": None, "role": "player"}, "prompts": [], "offers": {}, "threats": {}, "private": {}}


class Views:
    """These are all the views of one state.

    They share every unchanged part with `earlier`, those of a previous state.
    """

    __slots__ = (
        "_forecaster",
        "_idle",
        "_memo",
        "_prices",
        "_shelves",
        "_state",
        "_turn_prices",
        "own",
        "prompts",
        "shared",
    )

    def __init__(self, state: State, earlier: "Views | None" = None) -> None:
        self._state = state
        only_drew = earlier is not None and _are_the_same(replace(earlier._state, strokes=state.strokes), state)
        self._turn_prices: dict[str, Prices] = earlier._turn_prices if earlier and only_drew else {}
        self._memo: Memo = earlier._memo if earlier else Memo()
        self._forecaster: foresight.Forecaster = earlier._forecaster if earlier else foresight.Forecaster()
        self._shelves: Shelves = earlier._shelves if earlier else Shelves()
        self._prices: PriceList = PriceList(earlier._prices if earlier else None)
        only_played = earlier is not None and _differ_only_by_play(earlier._state, state)
        self.shared: dict[Viewpoint, SharedView] = {
            "gm": self._share("gm", earlier, only_played=only_played),
            "player": self._share("player", earlier, only_played=only_played),
        }
        self.prompts = prompt_views(state, "gm", state.asking.prompts, self._prices)
        self._idle: dict[str, OwnView] = earlier._idle if earlier and only_played else self._idle_views()
        self.own = _own_views(state, self.shared["player"], self.prompts, self._idle, self._prices, self._forecaster)

    def _idle_views(self) -> dict[str, OwnView]:
        state = self._state
        return self._memo.get("idle", _idle_views, state.seats, state.characters, self._shelves.private(state))

    def then(self, state: State) -> "Views":
        """Returns the views of the next state. A chat line leaves the state, and so its views, as they were."""
        return self if state is self._state else Views(state, self)

    def of(self, seat_id: str | None, team: TeamView = NO_TEAM) -> View:
        """With no seat, this returns what a player without a hero sees. Drafts are not in the state, but in `team`."""
        own = self.own[seat_id] if seat_id else _NOBODY
        return {**own, **self.shared["gm" if own["you"]["role"] in ("gm", "co_gm") else "player"], **team}

    def has_prices_for(self, seat: Seat | None) -> bool:
        return seat is not None and turn_prices.actor_of(self._state, seat) is not None

    def prices_for(self, seat_id: str | None) -> Prices:
        """These are worked out only once someone wants them, because a program that plays has no use for them."""
        seat = self._state.seats.get(seat_id or "")
        if seat is None or not self.has_prices_for(seat):
            return turn_prices.NO_PRICES
        if seat.id not in self._turn_prices:
            self._turn_prices[seat.id] = turn_prices.of(self._state, seat, self.of(seat.id), self._forecaster)
        return self._turn_prices[seat.id]

    def _share(self, viewpoint: Viewpoint, earlier: "Views | None", *, only_played: bool) -> SharedView:
        state, memo = self._state, self._memo
        was, shown = (earlier._state, earlier.shared[viewpoint]) if earlier else (None, None)
        fight = None
        if state.encounter is not None:
            known = shown["encounter"]["combatants"] if shown and shown["encounter"] else {}
            fight = encounter(state, viewpoint, combatants(state, viewpoint, was, known))
            if state.strokes and fight["map"]:
                fight["strokes"] = exploring.strokes(state, viewpoint, memo)
            if only_played and shown and _has_the_same_cast_and_map(shown["encounter"], fight):
                return {**shown, "encounter": fight}
        map_is_open = state.is_exploring or bool(fight and fight["map"])
        campaign_parts = (
            state.calendar,
            state.characters,
            state.challenges,
            state.relationships,
            state.growth,
            state.plans,
            () if viewpoint == "gm" else challenges.contenders_that(state, challenges.is_public),
            () if viewpoint == "gm" else challenges.contenders_that(state, challenges.is_hidden),
        )
        story_parts = (state.stage, state.scenarios, state.outline, state.people, state.handouts)
        view: SharedView = {
            "table": memo.get(
                (viewpoint, "table"), _table, viewpoint, state.table, state.keys, map_is_open and not state.fog
            ),
            "seats": memo.get("seats", _seats, state.seats),
            "handouts": self._shelves.shared(state, viewpoint),
            "handout_on_stage": self._shelves.on_stage(state),
            "characters": characters.characters(state, viewpoint, was, shown["characters"] if shown else {}),
            "memory": memory(state, viewpoint, memo),
            "encounter": fight,
            "story": memo.get((viewpoint, "story"), story, viewpoint, *story_parts),
            "notebook": memo.get("notebook", revisions, state.notebook),
            "campaign": memo.get((viewpoint, "campaign"), campaign, viewpoint, *campaign_parts),
        }
        if explored := exploring.exploration(state, viewpoint, memo):
            view["exploration"] = explored
        if state.fog and (map_is_open or viewpoint == "gm"):
            view["fog"] = memo.get("fog", exploring.fog_view, state.fog, state.table)
        return view


def _differ_only_by_play(old: State, new: State) -> bool:
    """Most commands change only these parts, of which the rest of a shared view reads only the cast and the map."""
    if old.encounter is None or new.encounter is None or old.encounter.id != new.encounter.id:
        return False
    played = replace(old, encounter=new.encounter, combatants=new.combatants, effects=new.effects, asking=new.asking)
    return _are_the_same(played, new)


def _are_the_same(one: State, other: State) -> bool:
    return all(map(is_, astuple(one), astuple(other)))


def _has_the_same_cast_and_map(old: EncounterView | None, new: EncounterView) -> bool:
    return old is not None and old["map"] is new["map"] and old["combatants"].keys() == new["combatants"].keys()


def _table(viewpoint: Viewpoint, table: Table, keys: dict[str, Key], map_is_clear: bool) -> TableView:
    """The players get the background only once the map is in play, and has no fog: the GM may be preparing it."""
    shown = table.background if viewpoint == "gm" or map_is_clear else None
    requests = sorted((key.seat, key.code) for key in keys.values() if key.code and viewpoint == "gm")
    view: TableView = {
        "name": table.name,
        "settings": table.settings,
        "conditions": effect_kinds.brought_by(table.settings, "attack"),
        "effects": effect_kinds.brought_by(table.settings, "attack", "power", "action"),
        "verbs": verb_forms(),
        "attack_effects": attack_effect_views(table.settings),
        "background": {"image": shown, "width_metres": table.background_metres} if shown else None,
        "returns": [{"seat": seat, "code": code} for seat, code in requests],
        "locked": table.locked,
        "computer_paused": table.computer_paused,
        "distances": DISTANCES,
    }
    if viewpoint == "gm":
        view["address"] = table.address
    return view


def _seats(seats: dict[str, Seat]) -> dict[str, SeatView]:
    return {id_: _seat(seat) for id_, seat in seats.items()}


def _seat(seat: Seat) -> SeatView:
    view: SeatView = {"name": seat.name, "role": seat.role, "ask": seat.ask, "always_wait": seat.always_wait}
    if seat.claims:
        view["claims"] = list(seat.claims)
    return view


def _idle_views(seats: dict[str, Seat], roster: dict[str, Character], shelves: dict[str, Shelf]) -> dict[str, OwnView]:
    """Returns each seat's own view while it has nothing to do."""
    private = characters.private(roster)
    views: dict[str, OwnView] = {
        id_: {
            "you": {"seat": id_, "role": seat.role},
            "prompts": [],
            "offers": {},
            "threats": {},
            "private": {"characters": private[id_]} if id_ in private and not seat.runs_the_game else {},
        }
        for id_, seat in seats.items()
    }
    for id_, shelf in shelves.items():
        if id_ in seats and not seats[id_].runs_the_game:
            views[id_]["shelf"] = shelf
    return views


def _own_views(
    state: State,
    public: SharedView,
    prompts: list[PromptView],
    idle: dict[str, OwnView],
    prices: PriceList,
    forecaster: foresight.Forecaster,
) -> dict[str, OwnView]:
    if state.encounter is None:
        return idle
    views = idle.copy()

    def own_view(seat_id: str) -> OwnView:
        if views[seat_id] is idle[seat_id]:
            views[seat_id] = {**idle[seat_id], "prompts": [], "offers": {}, "threats": {}}
        return views[seat_id]

    def player_of(combatant_id: str) -> str | None:
        seat = state.seats.get(state.player_of(state.combatants[combatant_id]) or "")
        return seat.id if seat and seat.role == "player" else None

    open_offers = offers(state, "gm", prompts)
    for seat in state.seats.values():
        if seat.runs_the_game:
            views[seat.id] = {**idle[seat.id], "prompts": prompts, "offers": open_offers}
        elif fuller := idle[seat.id]["private"].get("characters"):
            lent = (c for c in state.combatants.values() if c.character in fuller and not state.is_hero(c))
            if seen := {c.id: as_its_player_sees(state, c) for c in lent if state.player_of(c)}:
                own_view(seat.id)["private"] = {"characters": fuller, "combatants": seen}

    fight = public["encounter"]
    assert fight is not None
    visibilities = {c.visibility for c in state.combatants.values() if c.side != "heroes"}
    if state.table.settings.foresight and ("hazards" in fight or not visibilities <= {"hidden", "masked"}):
        heroes = {c.id: c.reserve for c in state.combatants.values() if state.is_hero(c) and not c.out}
        played = {id_: reserve for id_, reserve in heroes.items() if player_of(id_)}
        for id_, threat in forecaster.threats(fight, state.table.settings, played).items():
            own_view(player_of(id_) or "")["threats"][id_] = threat
    # With nobody hidden there is nothing in a hero's prompt or offer that its player may not see.
    if len(fight["combatants"]) < len(state.combatants):
        prompts = prompt_views(
            state, "player", [each for each in state.asking.prompts if player_of(each.actor)], prices
        )
        open_offers = offers(state, "player", prompts)
    for prompt in prompts:
        if player := player_of(prompt["actor"]):
            own_view(player)["prompts"].append(prompt)
    for id_, offer in open_offers.items():
        if player := player_of(offer.get("payer", id_)):
            own_view(player)["offers"][id_] = offer
    if isinstance(action := state.top, Action) and action.answers:
        for id_ in answers.who_has_answered(action):
            if id_ not in action.deed.targets:
                readers = [seat.id for seat in state.seats.values() if seat.runs_the_game]
                if state.is_noticed(action) and (player := player_of(id_)):
                    readers.append(player)
                for reader in readers:
                    own_view(reader).setdefault("answered", []).append(id_)
    return views


def images_in(view: View) -> set[str]:
    """A seat may fetch an image only while its view shows it."""
    return set(marked(Mark.IMAGE, view, View))
