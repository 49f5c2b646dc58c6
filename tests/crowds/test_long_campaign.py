"""Scenes and handouts cost a fight nothing. Work is counted in lines run here, and timed by the benchmark."""

import json
import sys

from energy_protocol.commands.handouts import MAX_HANDOUTS, Handout
from energy_protocol.commands.story import Scene
from energy_table.rules.model.handouts import KeptHandout, Showing
from energy_table.storage import state_json
from energy_table.storage.campaign_file import Campaign
from energy_table.storage.image_rows import UNUSED_IMAGE_SECONDS
from energy_table.storage.store import SNAPSHOT_EVERY
from energy_table.tables import credentials
from energy_table.tables.listeners import Listener
from energy_table.values import replace
from tests.crowds import long_campaign
from tests.crowds.stage import Socket
from tests.properties.simulation import PLAYERS, Client, Simulation, StillTable
from tests.sheets import sheet


def lengthened(state, heroes):
    (first,) = state.outline.values()
    outline = {
        f"s{n}": replace(first, id=f"s{n}", order=n, content=Scene(**long_campaign.scene(n)))
        for n in range(long_campaign.SCENES)
    }
    handouts = {}
    for n in range(long_campaign.HANDOUTS):
        to = long_campaign.audience(n, heroes)
        shown = {} if to is None else {"to_heroes": (Showing(to["to"][0], 0),)} if to else {"to_all": Showing(None, 0)}
        handouts[f"h{n}"] = KeptHandout(f"h{n}", Handout(**long_campaign.handout(n)), n, **shown)
    return replace(state, outline=outline, handouts=handouts)


async def fighting(store, *, long):
    game = await Simulation.open(store)
    heroes = [
        (await game.do("add_character", sheet=sheet(each, (6, 6, 99)), seat=each))["character"] for each in PLAYERS
    ]
    foe = await game.do("add_character", sheet=sheet("Foe", (6, 6, 99)))
    await game.do("save_item", content=long_campaign.scene(0))
    state, table_id = game.table.state, credentials.new_id()
    await store.tables.create(table_id, Campaign(lengthened(state, heroes) if long else state, [], {}), 0)
    game.table = StillTable(table_id, await store.load(table_id), store, game.table.sources)
    for seat in game.clients:
        game.table.listeners.add(Listener(Socket(), seat), game.table.views, game.now)
    await game.do("start_encounter", combatants=[*({"character": each} for each in heroes), foe])
    return game


async def lines_run_by_a_round(game):
    """Stress changes a character, which is what a shelf belongs to."""
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event == "line"
        return note if "energy_" in frame.f_code.co_filename else None

    sys.settrace(note)
    try:
        ids = [each.id for each in game.table.state.by_arrival()]
        await game.do("give_stress", character=game.table.state.combatants[ids[0]].character, amount=1)
        for _ in ids:
            actor = game.table.state.top.actor
            target = ids[0] if actor == ids[-1] else ids[-1]
            await game.do("attack", actor=actor, target=target, tokens=2)
            asked = next(each for each in game.table.views.prompts if each["actor"] == target)
            await game.do("defend", actor=target, prompt=asked["id"], tokens=1)
            await game.do("end_turn", actor=actor)
    finally:
        sys.settrace(None)
    return count


async def test_a_fight_walks_no_scene_and_no_handout_and_the_first_view_has_no_text(store):
    short, long = await fighting(store, long=False), await fighting(store, long=True)
    await lines_run_by_a_round(await fighting(store, long=False))  # This fills the caches.
    assert await lines_run_by_a_round(long) < await lines_run_by_a_round(short) + long_campaign.SCENES
    for seat, listed in (("gm", 2000), (PLAYERS[0], 750)):
        client = Client()
        long.table.listeners.add(Listener(client, seat), long.table.views, long.now)
        assert len(client.view["handouts"] | client.view.get("shelf", {})) == listed
        assert long_campaign.TELLTALE not in json.dumps(client.view)


async def test_a_snapshot_waits_until_the_commits_since_the_last_outweigh_it(store, monkeypatch):
    game, written = await Simulation.open(store), []
    dump = state_json.dump_state
    monkeypatch.setattr(state_json, "dump_state", lambda state: written.append(game.table.sequence + 1) or dump(state))
    for _ in range(20):
        await game.do("save_handout", content={"name": "Long", "text": "x" * 10_000})
    while game.table.sequence < 3 * SNAPSHOT_EVERY:
        await game.do("say", text="x" * (1 if game.table.sequence < 2 * SNAPSHOT_EVERY else 1000))
    assert written == [SNAPSHOT_EVERY, 3 * SNAPSHOT_EVERY]
    assert (await store.load(game.table.id)).state == game.table.state


async def test_a_picture_can_be_added_while_every_handout_has_its_own(store, monkeypatch):
    monkeypatch.setattr("energy_table.storage.limits.MAX_IMAGE_MEGABYTES", 1)
    webp = bytes(500_000)
    table = (await Simulation.open(store)).table.id
    in_use = {f"picture{number}" for number in range(MAX_HANDOUTS + long_campaign.SCENES)}
    for id_, time in (("picture7", 0), ("unused", 0), ("new", 2 * UNUSED_IMAGE_SECONDS)):
        await store.images.add(table, {id_: webp}, "gm", time, in_use)
    assert [await store.images.webp(table, id_) for id_ in ("picture7", "unused", "new")] == [webp, None, webp]
