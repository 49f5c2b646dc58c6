"""A turn's prices are its previews, and an attack's ladder is what the rule makes of each amount."""

import json
from collections import Counter

from energy_protocol.commands.actions import Attack
from energy_protocol.refusals import Refused
from energy_table.rules import trying
from energy_table.views import quotes
from energy_table.views.previews import preview
from tests.prices import expanded
from tests.properties.fights import FIGHTS, moments


def ladder_of(tried):
    return tried.refusal if isinstance(tried, Refused) else [trial.quote for trial in tried]


async def test_each_price_equals_its_preview_and_each_amount_its_own_trial(store):
    counted, last = Counter(), None
    async for rng, simulation, move in moments(store):
        state, views = simulation.table.state, simulation.table.views
        if state is last:
            continue
        last = state
        for seat in state.seats.values():
            for command, price in expanded(views.prices_for(seat.id)):
                assert price == preview(state, seat, command, views.of(seat.id)), command
                counted.update(["closes in"] * bool(price["quotes"] and (command.charge or command.approach)))
                counted.update({*price, *(field for quote in price["quotes"] for field in quote)})
                if rng.random() < 0.1:
                    compare_ladders(state, seat, command)
        if move.command["type"] == "attack" and move.command["actor"] in state.combatants:
            counted["random attacks"] += 1
            compare_ladders(state, state.seats[move.seat], Attack.model_validate_json(json.dumps(move.command)))
    print(counted)
    for kind in ("closes in", "refusal", "stops", "certain", "unless_helped", "worst", "worst_known", "random attacks"):
        assert counted[kind] >= FIGHTS / 6, counted


def compare_ladders(state, seat, command):
    each_tried = quotes.trials(state, seat, trying.amounts_of(state, command))
    assert ladder_of(quotes.at_each_amount(state, seat, command)) == ladder_of(each_tried)
