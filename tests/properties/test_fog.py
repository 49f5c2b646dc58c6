"""Fog and the map outside fights, mixed into the random fights."""

import json
from collections import Counter
from random import Random

from energy_protocol.commands.teamwork import Intend
from energy_protocol.encoding import to_json
from energy_table.api.requests import COMMAND, read
from energy_table.rules import consistency
from energy_table.values import replace
from energy_table.views import patch
from energy_table.views.table import Views
from tests.properties.choosing import Chooser, place
from tests.properties.drafting import Drafter, compare_planning, planning_of
from tests.properties.fights import ANY_VISIBILITY, FIGHTS, STEPS, begin, check_table, game_of
from tests.properties.simulation import GM, PLAYERS
from tests.properties.test_hidden import compare, hidden_in, takes_part, without
from tests.rules.staging import Fight, hero, npc


def stroke(rng):
    shapes = [
        {"centre": place(rng), "diameter": 20},
        {"corners": [place(rng), place(rng)]},
        {"points": [place(rng), place(rng)], "diameter": 12},
    ]
    return {"type": "paint_fog", "covers": rng.random() < 0.6, "shape": rng.choice([*shapes, *shapes, None])}


def outside_fights(rng, state):
    pawn = rng.choice(sorted(state.pawns) or ["none"])
    return rng.choice(
        [
            (GM, stroke(rng)),
            (GM, {"type": rng.choice(["explore", "explore", "stop_exploring"])}),
            (GM, {"type": "add_pawn", "character": rng.choice(sorted(state.characters)), "at": place(rng)}),
            (GM, {"type": "adjust_pawn", "pawn": pawn, rng.choice(["hidden", "remove"]): True}),
            (rng.choice([GM, *PLAYERS]), {"type": "move_pawns", "pawns": [pawn], "to": place(rng)}),
        ]
    )


async def play(simulation, seat, command, counted):
    """Nothing that the players see stands under fog, and a GM's command over the map is undone exactly."""
    table, before = simulation.table, simulation.table.state
    assert (await simulation.send(seat, command)).get("code") != "unavailable"
    state, view = table.state, simulation.clients[PLAYERS[0]].view
    scene = view["encounter"] or view.get("exploration") or {}
    for each in (scene.get("combatants") or scene.get("pawns") or {}).values():
        is_with_the_heroes = each["side"] == "heroes" or state.characters[each["character"]].kind == "hero"
        assert is_with_the_heroes or not state.fog_hides(each["at"])
    counted["fogged_as"] += any(each.fogged_as for each in state.combatants.values())
    if state is not before and command["type"] in ("paint_fog", "add_pawn", "adjust_pawn", "stop_exploring"):
        counted[command["type"]] += 1
        await check_table(simulation)
        assert not list(consistency.faults(state))
        await simulation.do("undo")
        assert replace(game_of(table.state), table=before.table) == game_of(before)
        await simulation.send(seat, command)


async def test_players_are_sent_the_same_as_if_nothing_were_under_the_fog(store):
    counted, drafter = Counter(), Drafter(0, every=2)
    for seed in range(FIGHTS // 5):
        rng, simulation = await begin(store, seed, ANY_VISIBILITY)
        await simulation.do("use_map", map=True)
        for _ in range(3):
            wall = {"start": place(rng), "end": place(rng)}
            await simulation.send(
                GM, {"type": "add_terrain", "name": "Wall", "kind": "solid", "rank": 2, "shape": wall}
            )
        chooser = Chooser(rng, simulation.table, GM)
        for step in range(STEPS // 2):
            if step % 10 == 0:
                await play(simulation, GM, stroke(rng), counted)
            move, state = chooser.next(), simulation.table.state
            if state.encounter and move.seat in PLAYERS and not takes_part(state, hidden_in(state)):
                twin = replace(without(state, hidden_in(state)), terrain=state.terrain_in_play)
                assert patch.between(Views(twin).of(move.seat), Views(state).of(move.seat)) == []
                if drafted := await drafter.before(simulation, move):
                    reader = drafted[0] if drafted[0] in PLAYERS else move.seat
                    compare_planning(reader, simulation.table, twin, drafted, counted)
                compare(state, twin, move.seat, read(COMMAND, json.dumps(move.command)), counted)
            await play(simulation, move.seat, move.command, counted)
        await simulation.send(GM, {"type": "end_encounter"})
        await simulation.do("explore")
        for _ in range(STEPS // 8):
            await play(simulation, *outside_fights(rng, simulation.table.state), counted)
    assert min(counted[each] for each in ("fogged_as", "compared", "paint_fog", "add_pawn", "adjust_pawn")) > 2, counted
    assert counted["previews in a draft"] > 2, counted


def half_hidden(rng):
    """Returns two walls or circles that differ only east of x = 10."""
    y, slope = rng.uniform(-9, 9), rng.choice([0, 0.25, -0.5, 2])
    if rng.random() < 0.6:
        return [{"start": [2, y], "end": [2 + run, y + slope * run]} for run in (9, rng.uniform(12, 30))]
    # All that is in sight of these is a window well inside both.
    return [{"centre": [rng.uniform(24, 26), rng.uniform(-1, 1)], "diameter": rng.uniform(14, 26)} for _ in range(2)]


def test_no_view_or_preview_tells_how_far_terrain_goes_under_fog():
    for seed in range(FIGHTS):
        rng, told = Random(seed), []
        kind, shapes = rng.choice(["solid", "harmful", "hindering", "dampening"]), half_hidden(rng)
        start, *places = ([rng.uniform(4, 28), rng.uniform(-8, 8)] for _ in range(12))
        for shape in shapes:
            fight = Fight(Volta=hero(9, 4, 9, at=start, ray="off_d"), Thug=npc(3, 3, 9, at=[0, 0]))
            fight.do("paint_fog", covers=True, shape={"corners": [[10, -90], [90, 90]]})
            if "centre" in shape:
                fight.do("paint_fog", covers=False, shape={"centre": [25, 0], "diameter": 6})
            fight.do("add_terrain", name="Thing", kind=kind, rank=3, shape=shape)
            assert fight.view("player")["encounter"]["terrain"]
            previews = [fight.preview(verb, "Volta", to=to) for to in places for verb in ("move", "place")]
            shot = fight.preview("attack", "Volta", target="Thug", power="ray", tokens=2)
            steps = tuple(fight.command("move", "Volta", to=to) for to in places[:2])
            draft = "player", Intend(type="intend", actor=fight.ids["Volta"], commands=steps)
            planning = planning_of("player", fight.state, {}, draft)
            assert planning[0]["intentions"]
            told.append(to_json([fight.view("player"), previews, shot, planning]))
        assert told[0] == told[1], seed
