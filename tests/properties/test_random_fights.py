"""What holds after every command of a random fight."""

import json

from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from energy_protocol.frames import ServerFrame
from tests.properties.choosing import Chooser
from tests.properties.drafting import Drafter
from tests.properties.fights import STEPS, begin, check_table, game_of, seeded
from tests.properties.simulation import GM

FRAME = TypeAdapter(ServerFrame)


def check_tokens(before, after, frames):
    """Every token that leaves or enters a reserve is in the journal, and each action pays what it says."""
    reserves = {id_: combatant.reserve for id_, combatant in before.combatants.items()}
    for event in (event for frame in frames for event in json.loads(frame).get("events", ())):
        if "reserve" in event:
            was, left = event["reserve"]
            payer = event.get("payer", event["subject"])["id"]
            assert reserves[payer] == was
            assert "working" not in event or was - left == event["working"]["tokens"] + event.get("fee", 0)
            reserves[payer] = left
    for id_, combatant in after.combatants.items():
        assert min(combatant.reserve, combatant.defence, combatant.vigour) >= 0
        if before.characters.get(combatant.character) is after.characters[combatant.character]:
            assert combatant.reserve == reserves.get(id_, combatant.reserve)


@seeded
@given(seed=st.integers(0, 2**32))
async def test_a_random_fight_keeps_every_invariant(store, seed):
    rng, simulation = await begin(store, seed, ["hidden", "masked", "energy", "revealed", "revealed"])
    table, heard = simulation.table, simulation.clients[GM].heard
    chooser, drafter, closed = Chooser(rng, table, GM), Drafter(seed, every=8), set()
    for _ in range(STEPS):
        await simulation.wait(rng.choice([0, 0, 1, 5]))
        await drafter.call(simulation)
        move, before, start = chooser.next(), table.state, len(heard)
        await drafter.before(simulation, move)
        answer = await simulation.send(move.seat, move.command)
        if answer["type"] == "refused":
            assert not move.offered, (move, answer)
            assert answer["code"] != "unavailable", move
            assert table.state is before
            continue
        if move.command["type"] != "undo":
            check_tokens(before, table.state, heard[start:])
        await check_table(simulation)

        open_ids = {prompt.id for prompt in table.state.asking.prompts}
        assert not open_ids & closed
        closed |= {prompt.id for prompt in before.asking.prompts} - open_ids
        undoable = any("by" in json.loads(frame).get("entry", {}) for frame in heard[start:])
        if not undoable and move.command["type"] not in (
            "undo",
            "change_settings",
            "edit_character",
            "set_orders",
            "allow_stress",
            "lend_character",
            "bin_character",
            "empty_bin",
            "claim_hero",
            "answer_claim",
            "release_hero",
            "save_session",
            "name_fight",
        ):
            assert game_of(table.state) == game_of(before), move
        if undoable and rng.random() < 0.15:
            await simulation.wait(rng.choice([0, 5]))
            await simulation.do("undo")
            assert game_of(table.state) == game_of(before), move
            await check_table(simulation)
    await table.drafts.write()
    assert {
        each.actor: each.intention for each in await table.drafts.read() if each.intention
    } == table.teamwork.intentions
    for frame in (frame for client in simulation.clients.values() for frame in client.heard):
        FRAME.validate_json(frame)


@seeded
@given(seed=st.integers(0, 2**32))
async def test_a_rewind_to_any_moment_puts_the_fight_back_exactly(store, seed):
    rng, simulation = await begin(store, seed, ["hidden", "masked", "revealed"])
    table, moments = simulation.table, {}
    chooser = Chooser(rng, table, GM)
    for step in range(STEPS // 2):
        move = chooser.next()
        # Both are outside undo: an edit may lower a reserve, and no rewind brings a binned character back to a fight.
        if move.command["type"] not in ("edit_character", "bin_character"):
            await simulation.send(move.seat, move.command)
        await simulation.wait(rng.choice([0, 5]))
        (latest,) = await store.commits_between(table.id, table.sequence - 1, table.sequence)
        moments[latest.entry] = table.state
        if step % 20 == 19:
            session = table.state.calendar.session
            entry, then = rng.choice([each for each in moments.items() if each[1].calendar.session == session])
            await simulation.do("rewind", entry=entry)
            assert (table.state.encounter, table.state.effects) == (then.encounter, then.effects)
            assert table.state.combatants == then.combatants
            await check_table(simulation)
