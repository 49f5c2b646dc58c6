"""A replay is built from the part of the state that its fight is about, and still shows the fight as it was.

So does one that has been exported and imported.
"""

import json

import jsonpatch
from pydantic_core import to_json

from energy_table.studies import replay
from energy_table.tables import credentials
from tests.files import exported, imported
from tests.properties.choosing import Chooser, random_sheet
from tests.properties.fights import ANY_VISIBILITY, FIGHTS, STEPS, begin
from tests.properties.simulation import GM, PLAYERS


async def test_a_replay_ends_on_the_fight_as_it_stands_whoever_joined_on_the_way(store):
    latecomers = 0
    for seed in range(FIGHTS // 3):
        rng, simulation = await begin(store, seed, ANY_VISIBILITY)
        table = simulation.table
        await simulation.do("end_encounter")
        bench = [await simulation.do("add_character", sheet=random_sheet(rng, f"B{n}"), hero=n > 2) for n in range(6)]
        for each in bench[3:]:
            await simulation.do("set_relationship", name="Mum", score=1, **each)
        cast = [id_ for id_ in table.state.characters if {"character": id_} not in bench]
        await simulation.do("start_encounter", combatants=[{"character": id_} for id_ in cast])
        start, chooser = table.sequence, Chooser(rng, table, GM)
        for step in range(STEPS // 2):
            move, other = chooser.next(), rng.choice(bench)
            if move.command["type"] not in ("end_encounter", "start_encounter", "undo", "rewind"):
                await simulation.send(move.seat, move.command)
            if step % 10 == 0:
                await simulation.send(GM, {"type": "edit_character", "notes": f"Step {step}"} | other)
                await simulation.send(GM, {"type": "set_relationship", "name": f"Friend {step}", "score": 1} | other)
            elif step % 10 == 5:
                latecomers += (await simulation.send(GM, {"type": "add_combatant"} | other))["type"] != "refused"
        await simulation.do("add_objective", name="The last step", needed=1)

        commits = await store.commits_between(table.id, start - 1, table.sequence)
        encoded = replay.from_commits(to_json([(tuple(each), True) for each in commits]), "gm", GM)
        shown, live = json.loads(encoded.view), simulation.clients[GM].view
        for step in json.loads(encoded.steps):
            shown = jsonpatch.apply_patch(shown, step["patch"])
        assert shown["encounter"] == live["encounter"]
        for id_ in {each.character for each in table.state.combatants.values()}:
            assert shown["characters"][id_] == live["characters"][id_]
            for part in (shown, live):
                part["bonds"] = {k: v for k, v in part["campaign"]["relationships"].items() if v["character"] == id_}
            assert shown["bonds"] == live["bonds"]
        if seed % 3 == 0:
            await check_an_imported_copy(store, simulation)
    assert latecomers > FIGHTS


async def check_an_imported_copy(store, simulation):
    copy = credentials.new_id()
    await store.tables.create(copy, imported(await exported(simulation.table)), 0)
    commits = await store.commits_between(copy, (await store.timeline(copy)).openings[0].sequence - 1, 10**6)
    marked = to_json([(tuple(each), each.kind == "imported") for each in commits])
    for viewpoint, seat in (("gm", GM), ("player", PLAYERS[0])):
        encoded = replay.from_commits(marked, viewpoint, seat)
        shown = json.loads(encoded.view)
        for step in json.loads(encoded.steps):
            jsonpatch.apply_patch(shown, step["patch"], in_place=True)
        for part in ("combatants", "effects", "terrain", "objectives"):
            assert shown["encounter"][part] == simulation.clients[seat].view["encounter"][part]
