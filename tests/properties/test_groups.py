"""Groups and volleys, mixed into the random fights."""

import json
from collections import Counter
from random import Random

from energy_table.api.requests import COMMAND, read
from energy_table.rules import consistency
from energy_table.rules.table import seats
from energy_table.views.previews import preview
from tests.files import exported, imported
from tests.properties.choosing import Chooser, Move, place, random_sheet
from tests.properties.fights import ANY_VISIBILITY, FIGHTS, STEPS, check_table, game_of
from tests.properties.simulation import GM, PLAYERS, Simulation
from tests.properties.test_random_fights import FRAME, check_tokens
from tests.properties.test_secrets import compare
from tests.sheets import sheet


async def begin(store, seed):
    rng = Random(seed)
    simulation, cast = await Simulation.open(store, grace=rng.choice([0, 4, None])), []
    for index, seat in enumerate((*PLAYERS, None, None)):
        drawn = random_sheet(rng, f"N{index}")
        if seat:
            drawn = sheet(drawn["name"], (6, 4, 20), {}) | {"powers": drawn["powers"]}
        made = await simulation.do("add_character", sheet=drawn, seat=seat)
        visibility = None if seat else rng.choice(ANY_VISIBILITY)
        for _ in range(1 if seat else 3):
            cast.append(
                made | {"at": [2 * axis for axis in place(rng)] if seed % 2 else None, "visibility": visibility}
            )
    await simulation.do("start_encounter", combatants=cast[:2])
    for entrance in cast[2:]:
        await simulation.do("add_combatant", **entrance)
    return rng, simulation


def group_order(rng, table):
    """Returns an order at one of its quoted amounts, and what was quoted."""
    actor, offer = next(((id_, it) for id_, it in table.views.of(GM)["offers"].items() if "group" in it), (None, None))
    if actor is None:
        return None, None
    state = table.state
    others = [id_ for id_, each in sorted(state.combatants.items()) if state.is_hero(each) or rng.random() < 0.05]
    command = {
        "type": "group_turn",
        "actor": actor,
        "targets": rng.sample(others, min(len(others), rng.choice([0, 1, 1, 1, 2]))),
        "power": rng.choice([None, *(each["id"] for each in offer["powers"])]),
        "to": place(rng) if state.combatants[actor].at and rng.random() < 0.3 else None,
    }
    quotes = preview(state, state.seats[GM], read(COMMAND, json.dumps(command))).get("group_quotes")
    quote = rng.choice(quotes) if quotes else None
    return Move(GM, command | {"tokens": quote["tokens"] if quote else 99}, bool(quote)), quote


def volley_answer(rng, chooser):
    for prompt in chooser.table.views.of(GM)["prompts"]:
        if "volley" in prompt:
            tokens = rng.choice(prompt["volley"]["choices"])["tokens"]
            command = {"type": "defend_all", "actor": prompt["actor"], "prompt": prompt["id"], "tokens": tokens}
            return Move(chooser.seat_of(prompt["actor"])[0], command, True)
    return None


def check_as_quoted(frames, quoted, counted):
    """While a member has an errand, whatever attack it declares is the one that the GM was shown."""
    for event in (event for frame in frames for event in json.loads(frame).get("events", ())):
        is_attack = event["type"] == "action_declared" and event["deed"] == "attack" and event["subject"]
        if is_attack and (member := quoted.get(event["subject"]["id"])):
            assert (event["targets"][0]["id"], event["strength"]) == (member["target"], member["strength"])
            counted["as quoted"] += 1


async def test_a_group_does_what_was_priced_keeps_its_secrets_and_is_undone_exactly(store):
    counted = Counter()
    for seed in range(FIGHTS // 2):
        rng, simulation = await begin(store, seed)
        table, heard, members = simulation.table, simulation.clients[GM].heard, {}
        chooser = Chooser(rng, table, GM)
        for _ in range(STEPS // 2):
            move, quote = group_order(rng, table) if table.state.encounter and rng.random() < 0.9 else (None, None)
            move = move or (rng.random() < 0.6 and volley_answer(rng, chooser)) or chooser.next()
            command, before, start = move.command, table.state, len(heard)
            if move.seat in PLAYERS and command["type"] != "undo":
                counted[compare(move.seat, before, move.seat, read(COMMAND, json.dumps(command)))] += 1
            answer = await simulation.send(move.seat, command)
            if answer["type"] == "refused":
                assert not move.offered and answer["code"] != "unavailable", (seed, move, answer)
                continue
            await check_table(simulation)
            assert not list(consistency.faults(table.state))
            if command["type"] == "undo":
                members = {}
                continue
            check_tokens(before, table.state, heard[start:])
            if quote:
                members = {each["actor"]: each for each in quote["members"]}
            waiting = {each.actor for each in before.encounter.errands if each.assault} if before.encounter else set()
            check_as_quoted(heard[start:], {id_: it for id_, it in members.items() if quote or id_ in waiting}, counted)
            counted[command["type"]] += 1
            if command["type"] in ("group_turn", "defend_all"):
                assert imported(await exported(table)).state == seats.vacated(table.state)
            if command["type"] in ("group_turn", "defend_all") and rng.random() < 0.3:
                await simulation.do("undo")
                assert game_of(table.state) == game_of(before), (seed, move)
            await simulation.wait(rng.choice([0, 5]))
        for frame in (frame for client in simulation.clients.values() for frame in client.heard):
            FRAME.validate_json(frame)
    print(counted)
    assert min(counted[kind] for kind in ("group_turn", "defend_all", "as quoted", "compared")) >= FIGHTS / 3, counted
