"""Everything that every seat sees of one state. Only `you`, prompts and offers are worked out seat by seat."""

from energy_protocol.view import OwnView, SeatView, SharedView, TableView, View
from energy_table.rules.combat import effect_kinds
from energy_table.rules.state import Key, Seat, State, Table
from energy_table.views.audience import Audience
from energy_table.views.campaign import campaign
from energy_table.views.characters import Roster, characters
from energy_table.views.encounter import as_its_player_sees, encounter
from energy_table.views.memo import Memo
from energy_table.views.offers import offers
from energy_table.views.prompts import prompt_view

_NOBODY: OwnView = {"you": {"seat": None, "role": "player"}, "prompts": [], "offers": {}, "private": {}}


class Views:
    """Give `earlier`, the views of a previous state, and what has not changed since is shared with it."""

    __slots__ = ("_memos", "_rosters", "own", "shared")

    def __init__(self, state: State, earlier: "Views | None" = None) -> None:
        self._memos: dict[Audience, Memo] = {}
        self._rosters: dict[Audience, Roster] = {}
        self.shared: dict[Audience, SharedView] = {
            "gm": self._share(state, "gm", earlier),
            "player": self._share(state, "player", earlier),
        }
        self.own = _own_views(state, self._rosters["player"])

    def of(self, seat_id: str | None) -> View:
        """With no seat, what a player without a hero sees."""
        own = self.own[seat_id] if seat_id else _NOBODY
        return {**own, **self.shared["gm" if _runs_the_game(own) else "player"]}

    def _share(self, state: State, audience: Audience, earlier: "Views | None") -> SharedView:
        memo = self._memos[audience] = Memo(earlier._memos[audience] if earlier else None)
        roster = earlier._rosters[audience] if earlier else None
        if roster is None or roster.characters is not state.characters:
            roster = Roster(audience, state.characters, roster)
        self._rosters[audience] = roster
        fight = encounter(state, audience, memo)
        view: SharedView = {
            "table": memo.get("table", _table, audience, state.table, state.keys, bool(fight and fight["map"])),
            "seats": memo.get("seats", _seats, state.seats),
            "characters": characters(state, audience, roster, memo),
            "encounter": fight,
            "campaign": memo.get(
                "campaign",
                campaign,
                audience,
                state.calendar,
                state.characters,
                state.challenges,
                state.relationships,
                state.growth,
            ),
        }
        memo.close()
        return view


def _table(audience: Audience, table: Table, keys: dict[str, Key], map_is_open: bool) -> TableView:
    """The players get the background only once the map is in play: the GM may be preparing it."""
    shown = table.background if audience == "gm" or map_is_open else None
    requests = sorted((key.seat, key.code) for key in keys.values() if key.code and audience == "gm")
    view: TableView = {
        "name": table.name,
        "settings": table.settings,
        "conditions": effect_kinds.brought_by(table.settings, "attack"),
        "effects": effect_kinds.brought_by(table.settings, "attack", "power", "action"),
        "background": {"image": shown, "width_metres": table.background_metres} if shown else None,
        "returns": [{"seat": seat, "code": code} for seat, code in requests],
        "locked": table.locked,
    }
    if audience == "gm":
        view["address"] = table.address
    return view


def _runs_the_game(view: OwnView) -> bool:
    return view["you"]["role"] in ("gm", "co_gm")


def _seats(seats: dict[str, Seat]) -> dict[str, SeatView]:
    return {s.id: {"name": s.name, "role": s.role, "ask": s.ask, "always_wait": s.always_wait} for s in seats.values()}


def _own_views(state: State, roster: Roster) -> dict[str, OwnView]:
    views: dict[str, OwnView] = {
        seat.id: {"you": {"seat": seat.id, "role": seat.role}, "prompts": [], "offers": {}, "private": {}}
        for seat in state.seats.values()
    }
    for seat_id, fuller in roster.private.items():
        if seat_id not in views or _runs_the_game(views[seat_id]):
            continue
        views[seat_id]["private"] = {"characters": fuller}
        if lent := [
            c
            for c in state.combatants.values()
            if c.character in fuller and not state.is_hero(c) and state.player_of(c)
        ]:
            views[seat_id]["private"]["combatants"] = {c.id: as_its_player_sees(state, c) for c in lent}
    if state.encounter is None:
        return views
    prompts = [prompt_view(state, "gm", prompt) for prompt in state.asking.prompts]
    open_offers = offers(state, "gm", list(state.combatants.values()))
    for view in views.values():
        if _runs_the_game(view):
            view["prompts"], view["offers"] = prompts, open_offers

    # With nobody hidden there is nothing in a hero's prompt or offer that its player may not see.
    discreet = any(combatant.visibility == "hidden" for combatant in state.combatants.values())

    def player_of(combatant_id: str) -> OwnView | None:
        view = views.get(state.player_of(state.combatants[combatant_id]) or "")
        return view if view and view["you"]["role"] == "player" else None

    for prompt, whole in zip(state.asking.prompts, prompts, strict=True):
        if player := player_of(prompt.actor):
            player["prompts"].append(prompt_view(state, "player", prompt) if discreet else whole)
    for id_, offer in open_offers.items():
        if player := player_of(offer.get("payer", id_)):
            player["offers"] |= offers(state, "player", [state.combatants[id_]]) if discreet else {id_: offer}
    return views
