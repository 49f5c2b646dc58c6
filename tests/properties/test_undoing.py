"""After any undo or rewind the state is consistent, no later edit is lost, and nothing happens until a person acts."""

from collections import Counter

from energy_table.rules import consistency
from energy_table.rules.characters import budget, states
from energy_table.rules.mechanics import vigour
from tests.properties.fights import FIGHTS, check_table, moments
from tests.properties.simulation import GM, PLAYERS

EDITED = ("sheet", "seat", "lent_to", "notes", "alias", "orders", "binned", "portrait", "attendance", "count")


def an_edit(rng, state):
    """Each is outside undo, and most touch something that play changes too."""
    character = state.characters[rng.choice(sorted(state.characters))]
    who, sheet = {"character": character.id}, character.sheet
    bond = next((each.id for each in state.relationships.values() if each.character == character.id), None)
    return rng.choice(
        [
            {"type": "edit_character", "sheet": {"vigour": rng.randint(1, sheet.vigour + 1)}} | who,
            {"type": "edit_character", "sheet": {"energy": rng.randint(1, sheet.energy + 1)}} | who,
            {"type": "edit_character", "sheet": {"powers": []}, "notes": f"Note {rng.random()}"} | who,
            {"type": "set_relationship", "relationship": bond, "name": "Mum", "score": rng.randint(-3, 3)} | who,
            {"type": "bin_character", "binned": not character.binned} | who,
            {"type": "set_orders", "characters": [character.id], "orders": {"defence": "keep"}},
            {"type": "set_opposition", "tactic": None},
            {"type": "set_preferences", "ask": rng.choice(["never", "always", "allies"])},
            {"type": "change_settings", "settings": {"reaction_grace_seconds": rng.choice([0, 4])}},
        ]
    )


async def buy_with_a_new_point(simulation, character):
    who = {"character": character.id}
    await simulation.send(GM, {"type": "adjust_character", "heroic_xp": 10 * character.hero_points_gained + 10} | who)
    await simulation.send(GM, {"type": "convert_experience", "kind": "heroic"} | who)
    points = budget.hero_points(character.sheet, simulation.table.state.characters[character.id])
    bought = {"vigour": character.sheet.vigour + max(1, points["budget"] - points["spent"])}
    await simulation.send(GM, {"type": "edit_character", "sheet": bought} | who)


def overfull(state):
    """Only the GM's correction, or a gift, takes a number over its maximum."""
    for each in state.combatants.values():
        if each.vigour > vigour.most(state, each):
            yield each.id, "vigour"
        if not each.copy and each.reserve > states.energy(state.character_of(each)):
            yield each.id, "reserve"


def check_undone(before, table, ever_overfull):
    after = table.state
    assert not list(consistency.faults(after))
    assert set(overfull(after)) <= ever_overfull
    assert not any(after.character_of(each).binned for each in after.combatants.values())
    for id_ in (id_ for id_, each in before.characters.items() if each.kind in ("hero", "npc")):
        was, now = before.characters[id_], after.characters[id_]
        assert [getattr(now, name) for name in EDITED] == [getattr(was, name) for name in EDITED]
    assert (after.seats, after.plans, after.table.settings) == (before.seats, before.plans, before.table.settings)
    assert after.relationships == before.relationships  # No checklist here moves a relationship.
    assert table.next_due() is None


async def test_after_any_undo_no_edit_is_lost_and_the_table_waits(store):
    counted, simulation_before = Counter(), None
    async for rng, simulation, _ in moments(store):
        table = simulation.table
        if simulation is not simulation_before:
            simulation_before, ever_overfull, entries = simulation, set(), []
        ever_overfull.update(overfull(table.state))
        if rng.random() < 0.75:
            continue
        await simulation.send(GM, an_edit(rng, table.state))
        ever_overfull.update(overfull(table.state))
        if rng.random() < 0.03:
            await buy_with_a_new_point(simulation, next(c for c in table.state.characters.values() if c.kind == "hero"))
        entries += [each.entry for each in await store.commits_between(table.id, table.sequence - 2, table.sequence)]
        for _ in range(rng.choice([0, 0, 1, 1, 2, 4])):
            seat, command = rng.choice([GM, GM, *PLAYERS]), {"type": "undo"}
            if rng.random() < 0.1:
                seat, command = GM, {"type": "rewind", "entry": rng.choice(entries[-8:])}
            before, answer = table.state, await simulation.send(seat, command)
            if answer["type"] == "refused":
                assert answer["code"] != "unavailable"
                assert table.state is before
                counted[answer["details"]["reason"]] += 1
                continue
            counted[command["type"] if seat == GM else "a player's"] += 1
            counted["reopened"] += table.state.asking.window is not None
            check_undone(before, table, ever_overfull)
            await check_table(simulation)
    print(counted)
    assert min(counted[each] for each in ("undo", "rewind", "a player's", "reopened")) >= FIGHTS, counted
    assert counted["undo_spent"], counted
