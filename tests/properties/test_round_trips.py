"""Whatever state play can reach is exported, imported and found the same, and play goes on. So is every hero."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from energy_protocol.base import MAX_EXPERIENCE
from energy_table.rules.characters import record
from energy_table.rules.table import seats
from energy_table.storage import sheet_file
from energy_table.storage.sheet_file import Hero
from energy_table.tables import credentials
from energy_table.values import replace
from tests.files import WEBP, exported, imported
from tests.properties.choosing import Chooser, Move, random_sheet
from tests.properties.fights import ANY_VISIBILITY, FIGHTS, begin, seeded
from tests.properties.simulation import GM, PLAYERS, Simulation, StillTable

STEPS, EVERY = 100, 10
FAR = 100_000
NAMES = [
    *("Magie", "Ralenti", "Physique", "dégâts", "Off-C", "oui", "12", "1.0", "null", "// note", "$x", "é" * 80),
    *("🎲" * 80, "Dr\u00a0X", "a\tb  c\nd", "e\u0301", "\u200b", "\ufeffA", "\x00", "\x1b[1m", "\u2028.", "Ã©"),
    *('"}],', "“a”: «b»", "```json", "a\\", "~/", "שלום", "<b>"),
]
IDS = [name[:64] for name in NAMES if "\x00" not in name]
TEXTS = ["", " ", "\n two lines \r\n", "🎲" * 4000, *NAMES]


def odd_sheet(rng):
    sheet, most = random_sheet(rng, rng.choice(NAMES)), rng.random() < 0.3
    for power in sheet["powers"]:
        power |= {"name": rng.choice(NAMES), "nature": rng.choice(NAMES), "notes": rng.choice(TEXTS)}
        power |= {"opposes": rng.sample(NAMES, rng.choice([0, 12])), "effects": rng.sample(NAMES, 2)}
    sheet |= {
        "complications": rng.sample(NAMES, 2),
        "skills": {"art": rng.choice([0, 99])},
        "emblem": rng.choice(IDS),
    }
    sheet |= {"traits": [{"id": id_, "name": rng.choice(NAMES), "bonus": 99} for id_ in rng.sample(IDS, 2)]}
    return sheet | ({"rank": 99, "energy": 99, "recovery": 99, "vigour": 99} if most else {})


def extreme_command(rng, state):
    heroes = sorted(id_ for id_, each in state.characters.items() if each.kind == "hero")
    npcs = sorted(id_ for id_, each in state.characters.items() if each.kind == "npc")
    hero, npc, name = rng.choice(heroes or ["none"]), rng.choice(npcs or ["none"]), rng.choice(NAMES)
    anyone, fighter = rng.choice([hero, npc]), rng.choice(sorted(state.combatants) or ["none"])
    edge = [rng.choice([-FAR, FAR, 0.1]), rng.choice([-FAR, FAR, 1e-7])]
    experience = rng.choice([999, MAX_EXPERIENCE])
    past = {"heroic_xp": experience, "hero_points_gained": 999, "starting_rank": 99, "notes": rng.choice(TEXTS)}
    past |= {"relationships": [{"name": name, "score": score % 3, "by_gm": True} for score in range(40)]}
    past |= {"growth": [{"session": 0, "gains": [{"what": name, "before": -(10**18), "after": 10**18}]}]}
    strongest = [{"id": f"p{index}", "name": name, "category": "def", "modifier": 20} for index in range(6)]
    plan = {"name": name, "notes": rng.choice(TEXTS), "map": True, "background": "map", "width_metres": 10_000}
    plan |= {"cast": [{"character": npc, "count": 2, "at": edge, "round": each, "side": name} for each in (1, 2)]}
    plan |= {"terrain": [{"name": name, "kind": "harmful", "rank": 99, "shape": {"centre": edge, "diameter": 1000}}]}
    kind, fields = rng.choice(
        [
            ("add_character", {"sheet": odd_sheet(rng), "hero": True, "record": past, "portrait": "face"}),
            ("edit_character", {"character": anyone, "sheet": odd_sheet(rng), "notes": rng.choice(TEXTS)}),
            ("edit_character", {"character": hero, "sheet": {"powers": strongest, "energy": 99, "recovery": 99}}),
            ("edit_character", {"character": npc, "alias": name, "count": 30}),
            ("adjust_character", {"character": hero, "heroic_xp": experience, "skill_xp": experience, "debts": 999}),
            ("close_session", {"heroes": [{"character": each, "milestone": True} for each in heroes]}),
            ("set_relationship", {"character": hero, "name": name, "score": -10, "by_gm": False}),
            ("set_portrait", {"character": anyone, "image": "face"}),
            ("set_orders", {"characters": [anyone], "orders": {"defence": "keep", "tokens": 999}}),
            ("set_background", {"image": "map", "width_metres": 1.5}),
            ("change_settings", {"name": name, "settings": {"conditions": [{"name": name, "forbids": ["move"]}]}}),
            ("say", {"text": "🎲" * 2000, "to": rng.choice([None, "gm", "heroes", hero])}),
            ("adjust", {"combatant": fighter, rng.choice(["reserve", "defence", "vigour"]): 999}),
            ("adjust", {"combatant": fighter, "at": edge, "side": name}),
            ("add_extras", {"kind": "object", "name": name, "count": 2}),
            ("save_plan", {"content": plan | {"heroes_at": edge}}),
            ("start_plan", {"plan": min(state.plans, default="none")}),
            ("end_encounter", {}),
            ("bin_character", {"character": anyone}),
            ("empty_bin", {"characters": sorted(id_ for id_, each in state.characters.items() if each.binned)}),
        ]
    )
    return Move(GM, {"type": kind} | fields, False)


def shown_in(step):
    return "".join(re.findall(r'"(?:portrait|background)":("\w+")', "".join(filter(None, step))))


async def moved(simulation):
    """The table is exported and imported. Its seats and their heroes are given back, so that play can go on."""
    old, file = simulation.table, await exported(simulation.table)
    campaign = imported(file)
    assert campaign.state == seats.vacated(old.state)
    replayed = {image for image in ("face", "map") for row in campaign.journal if f'"{image}"' in shown_in(row.step)}
    assert dict(campaign.images) == dict.fromkeys(old.state.images() | replayed, WEBP)

    table_id, store = credentials.new_id(), simulation.store
    people = {"seats": old.state.seats, "keys": old.state.keys, "characters": old.state.characters}
    await store.tables.create(table_id, campaign._replace(state=replace(campaign.state, **people)), 0)
    simulation.table = StillTable(table_id, await store.load(table_id), store, old.sources)
    assert json.loads(await exported(simulation.table)) == json.loads(file)
    for table in (old, simulation.table):
        assert len(file) <= table._stored.table_bytes + 2 * len(WEBP) * len(campaign.images)


def hero_of(state, id_):
    found = state.characters[id_]
    past = record.for_export(state, found) if found.kind == "hero" else None
    return Hero(found.sheet, past, found.orders, found.portrait and WEBP)


async def check_heroes(store, state):
    elsewhere = await Simulation.open(store)
    for id_, character in state.characters.items():
        file = sheet_file.write(hero := hero_of(state, id_))
        read = sheet_file.read_with_portrait(file)
        assert (read.sheet, read.orders, read.portrait) == (hero.sheet, hero.orders, hero.portrait)
        fields = {name: part.model_dump() for name, part in read._asdict().items() if part and name != "portrait"}
        made = await elsewhere.do("add_character", hero=character.kind == "hero", **fields)
        again = hero_of(elsewhere.table.state, made["character"])._replace(portrait=read.portrait)
        assert sheet_file.write(again) == file


@settings(seeded, max_examples=FIGHTS // 2)
@given(seed=st.integers(0, 2**32))
async def test_whatever_play_reaches_is_read_back_the_same_and_play_goes_on(store, seed):
    rng, simulation = await begin(store, seed, ANY_VISIBILITY)
    for step in range(1, STEPS + 1):
        table = simulation.table
        for image in ("face", "map"):
            if not await store.images.webp(table.id, image):
                await store.images.add(table.id, {image: WEBP}, GM, 0, ())
        if len(table.state.characters) < 3 or rng.random() < 0.3:
            move = extreme_command(rng, table.state)
        else:
            move = Chooser(rng, table, GM).next()
        speaker = rng.choice([GM, *PLAYERS]) if move.command["type"] == "say" else move.seat
        answer = await simulation.send(speaker, move.command)
        assert answer["type"] == "accepted" or not (move.offered or answer["code"] == "unavailable"), (move, answer)
        await simulation.wait(rng.choice([0, 0, 5]))
        if step % EVERY == 0:
            await moved(simulation)
    await check_heroes(store, simulation.table.state)
