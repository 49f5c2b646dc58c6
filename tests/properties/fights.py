"""Seeded random fights. `RANDOM_FIGHTS=1000` runs more of them, with new seeds."""

import json
import os
from random import Random

from hypothesis import Phase, settings
from pydantic_core import to_json

from energy_protocol import encoding
from energy_table.rules.model.pieces import Asking
from energy_table.tables import automatic
from energy_table.teamwork.table import Teamwork
from energy_table.values import replace
from energy_table.views.table import NO_TEAM, Views
from tests.properties.choosing import Chooser, place, random_sheet
from tests.properties.simulation import GM, PLAYERS, Simulation

STEPS = 120
MORE = os.environ.get("RANDOM_FIGHTS")
FIGHTS = int(MORE or 30)
ANY_VISIBILITY = ["hidden", "masked", "energy", "revealed", "revealed"]
seeded = settings(max_examples=FIGHTS, derandomize=not MORE, deadline=None, database=None, phases=[Phase.generate])


async def begin(store, seed, visibilities):
    rng = Random(seed)
    table = await Simulation.open(store, grace=rng.choice([0, 4, None]))
    on_map, cast = rng.random() < 0.5, []
    for index in range(rng.randint(3, 7)):
        seat = PLAYERS[index % 4 // 2] if index % 2 else None
        visibility = None if seat else rng.choice(visibilities)
        made = await table.do("add_character", sheet=random_sheet(rng, f"N{index}"), seat=seat)
        cast.append(made | {"at": place(rng) if on_map else None, "visibility": visibility})
    await table.do("start_encounter", combatants=cast)
    return rng, table


def game_of(state):
    """All but the prompts' ids and the deadline."""
    return replace(state, asking=Asking())


async def check_table(simulation):
    state, stored = simulation.table.state, await simulation.store.load(simulation.table.id)
    assert stored.state == state
    fresh = Views(stored.state)
    team = Teamwork(stored.state, fresh, simulation.table.teamwork.intentions).by_seat
    for seat, client in simulation.clients.items():
        # Pydantic's encoder checks ours, except on drafted commands, whose empty fields ours leaves out.
        drafts = json.loads(encoding.to_json(team.get(seat, NO_TEAM)))
        assert client.view == json.loads(to_json(fresh.of(seat))) | drafts
    if any(not combatant.out and not state.is_extra(combatant) for combatant in state.combatants.values()):
        view = fresh.of(GM)
        assert (
            view["prompts"]
            or any(offer.get("act") for offer in view["offers"].values())
            or automatic.next_due(state, fresh)
        )


async def moments(store, visibilities=ANY_VISIBILITY):
    """Yields each fight before each of its moves, for a property that counts across all the fights what it checked."""
    for seed in (Random().getrandbits(32) for _ in range(FIGHTS)) if MORE else range(FIGHTS):
        print(f"seed {seed}")
        rng, simulation = await begin(store, seed, visibilities)
        chooser = Chooser(rng, simulation.table, GM)
        for _ in range(STEPS):
            move = chooser.next()
            yield rng, simulation, move
            await simulation.send(move.seat, move.command)
            await simulation.wait(rng.choice([0, 0, 5]))
