"""Preparing, exploring, fighting, deleting and undoing, all mixed together on one table."""

from random import Random

from pydantic_core import to_json

from energy_table.rules import consistency
from energy_table.rules.table import seats
from energy_table.studies import replay
from tests.files import WEBP, exported, imported
from tests.properties.choosing import Chooser, place, random_sheet
from tests.properties.fights import FIGHTS, check_table
from tests.properties.scenery import scenery_commands
from tests.properties.simulation import GM, PLAYERS, Simulation
from tests.properties.test_fog import outside_fights, stroke

STEPS = 120
IMAGES = ("quay", "depot")


def random_plan(rng, npcs):
    def part(key, **more):
        return {"character": rng.choice(npcs), "at": place(rng), "count": rng.randint(1, 2), "key": key} | more

    blast = {"name": "Blast", "strength": rng.choice([2, 20]), "each_round": rng.random() < 0.5}
    blast |= rng.choice([{"crowd": "everyone"}, {"parts": ["a"]}, {"area": {"centre": place(rng), "diameter": 20}}])
    bomb = {"name": "Bomb", "needed": 2, "at": place(rng), "deadline_round": 1, "consequence": {"attack": blast}}
    return {
        "name": "Ambush",
        "map": rng.random() < 0.8,
        "background": rng.choice([None, *IMAGES]),
        "fog": [{"covers": True, "shape": {"corners": [[0, -40], [40, 40]]}}] * rng.randint(0, 1),
        "cast": [part("a"), part("b", round=2), part("c", cue="fall")],
        "extras": [{"kind": "bystander", "name": "Child", "at": place(rng), "key": "child"}],
        "terrain": [{"name": "Pit", "kind": "harmful", "rank": 2, "shape": {"centre": place(rng), "diameter": 6}}],
        "objectives": [bomb | {"rescues": {"parts": ["child"]}}],
        "cues": [{"key": "fall", "falls": {"parts": ["a", "child"]}}, {"round": rng.randint(1, 2), "attack": blast}],
    }


def random_command(rng, state, entries):
    def one_of(ids):
        return rng.choice(sorted(ids) or ["none"])

    npcs = sorted(id_ for id_, each in state.characters.items() if each.kind == "npc") or ["none"]
    anyone, plan, item = one_of(state.characters), one_of(state.plans), one_of(state.outline)
    person, handout = one_of(state.people), one_of(state.handouts)
    scene = {"kind": "scene", "name": "Lab", "people": [person], "handouts": [handout]}
    content = rng.choice([scene, {"kind": "challenge", "name": "Lock"}, {"kind": "encounter", "plan": plan}])
    everyone = [{"character": id_} for id_, each in sorted(state.characters.items()) if not each.binned]
    deleted = rng.choice([("plan", plan), ("item", item), ("person", person), ("handout", handout)])
    often = [("start_plan", {"plan": plan}), ("explore", {"plan": plan}), ("undo", {})]
    return rng.choice(
        [
            *often,
            *often,
            ("save_plan", {"content": random_plan(rng, npcs)}),
            ("save_item", {"content": content}),
            ("save_person", {"content": {"name": "Aubry", "character": anyone}}),
            ("save_handout", {"content": {"name": "Ticket"}}),
            (f"delete_{deleted[0]}", dict([deleted])),
            ("stage_scene", {"item": item}),
            ("bring_person", {"person": person, "present": rng.random() < 0.7}),
            ("show_handout", {"handout": handout, "to": rng.choice([None, [anyone]])}),
            ("ask_challenge", {"characters": [anyone], "difficulty": 3, "skills": ["art"]}),
            ("explore", {"image": rng.choice(IMAGES), "covered": rng.random() < 0.5}),
            ("set_background", {"image": rng.choice(IMAGES), "width_metres": rng.choice([40, 80])}),
            ("start_encounter", {"combatants": everyone, "map": rng.random() < 0.8}),
            ("end_encounter", {}),
            ("name_fight", {"name": "The quay"}),
            ("close_session", {"heroes": []}),
            ("bin_character", {"character": anyone, "binned": rng.random() < 0.6}),
            ("empty_bin", {"characters": [id_ for id_, each in state.characters.items() if each.binned]}),
            ("rewind", {"entry": rng.choice(entries[-15:])}),
        ]
    )


def next_move(rng, simulation, entries):
    state, luck = simulation.table.state, rng.random()
    if luck < 0.45:
        kind, fields = random_command(rng, state, entries)
        return GM, {"type": kind} | fields
    if not state.combatants:
        return outside_fights(rng, state)
    if luck < 0.52:
        return GM, stroke(rng)
    if luck < 0.6:
        fight, who = simulation.clients[GM].view["encounter"], rng.choice(sorted(state.combatants))
        kind, fields = rng.choice(scenery_commands(rng, fight, who, state.combatants[who].character))
        return GM, {"type": kind} | fields
    move = Chooser(rng, simulation.table, GM).next()
    return move.seat, move.command


async def check_the_replays(store, table):
    timeline = await store.timeline(table.id)
    for opening in timeline.openings:
        commits = await store.commits_between(table.id, opening.sequence - 1, table.sequence)
        replay.from_commits(to_json([(tuple(each), timeline.stands(each)) for each in commits]), "player", PLAYERS[0])
    return len(timeline.openings)


async def test_the_table_stays_whole_and_can_be_replayed_and_exported(store, caplog):
    fights = 0
    for seed in range(FIGHTS // 15):
        print(f"seed {seed}")
        rng, simulation = Random(seed), await Simulation.open(store)
        table = simulation.table
        for image in IMAGES:
            await store.images.add(table.id, {image: WEBP}, GM, 0, ())
        for index, seat in enumerate((*PLAYERS, None, None)):
            made = await simulation.do("add_character", sheet=random_sheet(rng, f"N{index}"), seat=seat)
        await simulation.do("save_plan", content=random_plan(rng, [made["character"]]))
        for step in range(1, STEPS + 1):
            latest = await store.commits_between(table.id, max(0, table.sequence - 15), table.sequence)
            seat, command = next_move(rng, simulation, [each.entry for each in latest])
            assert (await simulation.send(seat, command)).get("code") != "unavailable", command
            assert not [*consistency.faults(table.state), *consistency.excesses(table.state)], command
            if step % 40 == 0:
                await check_table(simulation)
        assert imported(await exported(table)).state == seats.vacated(table.state)
        fights += await check_the_replays(store, table)
    assert fights >= FIGHTS // 15
    assert [each.message for each in caplog.records if each.levelname in ("WARNING", "ERROR")] == []
