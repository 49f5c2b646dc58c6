"""Emptying the bin."""

from energy_table.rules import consistency
from energy_table.rules.characters import roster
from tests.files import exported, imported
from tests.properties.simulation import GM, Simulation
from tests.sheets import sheet


async def add(table, name, **fields):
    made = await table.do("add_character", sheet=sheet(name, (5, 5, 5), {"ray": "off_d"}), **fields)
    return made["character"]


async def test_emptying_the_bin_makes_room(store, monkeypatch):
    monkeypatch.setattr(roster, "MAX_CHARACTERS", 2)
    table = await Simulation.open(store)
    old, kept = await add(table, "Old"), await add(table, "Kept")
    await table.do("bin_character", character=old)
    another = {"type": "add_character", "sheet": sheet("New", (1, 1, 1))}
    assert (await table.send(GM, another))["details"]["reason"] == "too_many"
    too_much = await table.send(GM, {"type": "empty_bin", "characters": [old, kept]})
    assert (too_much["details"]["reason"], len(table.table.state.characters)) == ("not_in_bin", 2)
    await table.do("empty_bin", characters=[old])
    assert (await table.send(GM, another))["type"] == "accepted"


async def test_a_player_bins_only_their_own_hero_and_only_until_it_is_played(store):
    table = await Simulation.open(store)
    slip, veteran, fighter = [await add(table, name, seat="one") for name in ("Slip", "Veteran", "Fighter")]
    others, free, foe = (
        await add(table, "Other", seat="two"),
        await add(table, "Free", hero=True),
        await add(table, "Foe"),
    )
    await table.do("adjust_character", character=veteran, heroic_xp=1)
    await table.do("lend_character", character=foe, seat="one")
    await table.do("start_encounter", combatants=[{"character": fighter}])
    await table.do("bin_character", "one", character=slip)
    assert slip not in table.clients["one"].view["characters"]

    reasons = {veteran: "gm_only", fighter: "already_in_fight", slip: "no_such"}
    for character, reason in (reasons | dict.fromkeys((others, free, foe), "not_yours")).items():
        answer = await table.send("one", {"type": "bin_character", "character": character, "binned": character != slip})
        assert answer["details"]["reason"] == reason
    await table.do("bin_character", character=slip, binned=False)
    assert table.clients["one"].view["characters"][slip]["seat"] == "one"


async def test_nothing_names_a_deleted_character_and_no_undo_brings_half_of_it_back(store):
    table = await Simulation.open(store)
    hero, kept, foe = (
        await add(table, "Gone", seat="one"),
        await add(table, "Kept", seat="two"),
        await add(table, "Foe"),
    )
    await table.do("set_relationship", character=hero, name="Mum")
    await table.do("close_session", heroes=[{"character": hero}, {"character": kept}])
    await table.do("ask_challenge", characters=[hero, kept])
    plan = await table.do("save_plan", content={"name": "Later", "cast": [{"character": foe, "round": 2}]})
    fighters = (await table.do("start_encounter", combatants=[{"character": foe}, {"character": kept}]))["combatants"]
    await table.do("rule_next", combatant=fighters[0], allow=True)
    if table.table.state.top.actor != fighters[0]:
        await table.do("end_turn", actor=fighters[1])
    await table.do("attack", actor=fighters[0], target=fighters[1], power="ray", tokens=1)
    await table.do("amend_action", action=table.table.state.top.id, target=fighters[1], opposed=False)
    await table.do("end_encounter")
    await table.do("start_plan", heroes=[kept], **plan)
    before = table.table.state
    assert before.characters[kept].rulings and before.encounter.waves and before.challenges

    for each in (hero, foe):
        await table.do("bin_character", character=each)
    await table.do("empty_bin", characters=[hero, foe])
    state = table.table.state
    assert (state.relationships, state.challenges, state.encounter.waves) == ({}, {}, ())
    assert (state.characters[kept].rulings, state.plans[plan["plan"]].content.cast) == ((), ())
    assert [each.character for each in state.growth.values()] == [kept]
    while (await table.send(GM, {"type": "undo"}))["type"] == "accepted":
        assert not list(consistency.faults(table.table.state))
    assert imported(await exported(table.table)).state.characters.keys() == {kept}


async def test_a_cue_comes_back_with_its_wave_after_another_waves_npc_is_deleted(store):
    table = await Simulation.open(store)
    await add(table, "Volta", seat="one")
    cued, cut = await add(table, "Cued"), await add(table, "Cut")
    cast = [{"character": cued, "cue": "alarm"}, {"character": cut, "round": 5}]
    plan = await table.do("save_plan", content={"name": "Depot", "cast": cast, "cues": [{"key": "alarm", "round": 2}]})
    await table.do("start_plan", **plan)
    await table.do("cancel_cue", cue=table.table.state.fight.cues[0].id)
    await table.do("bin_character", character=cut)
    await table.do("empty_bin", characters=[cut])
    await table.do("undo")
    assert [part.character for part in table.table.state.fight.waves] == [cued]
