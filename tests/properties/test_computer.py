"""The computer, in fights with every kind of power."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from energy_table.studies import rehearsal
from energy_table.tables import automatic
from tests.properties.choosing import Chooser
from tests.properties.fights import begin, check_table, seeded
from tests.properties.simulation import GM, Simulation
from tests.rules.staging import Fight, hero, npc
from tests.sheets import sheet

SKIN = {"is": "def", "interposes": True}
ALL = ["hidden", "masked", "energy", "revealed"]


async def in_mid_fight(store, seed):
    rng, simulation = await begin(store, seed, ALL)
    chooser = Chooser(rng, simulation.table, GM)
    for _ in range(rng.randint(0, 40)):
        move = chooser.next()
        if move.command["type"] != "end_encounter":  # The computer needs a fight to take over.
            await simulation.send(move.seat, move.command)
        if simulation.table.state.encounter is None:  # An undo has taken back its start.
            await simulation.do(
                "start_encounter", combatants=[{"character": id_} for id_ in simulation.table.state.characters]
            )
    return rng, simulation


@seeded
@given(seed=st.integers(0, 2**32))
async def test_it_takes_over_anywhere_and_no_move_of_its_is_refused(store, seed):
    rng, simulation = await in_mid_fight(store, seed)
    for character in list(simulation.table.state.characters):
        await simulation.do("set_tactic", characters=[character], tactic=rng.choice(rehearsal.STYLES))
    for each in simulation.table.state.characters.values():
        if each.kind == "hero" and not each.binned:
            await simulation.do("allow_stress", each.seat or GM, character=each.id, allowed=rng.random() < 0.5)
    if rng.random() < 0.5:
        await simulation.do("set_opposition", tactic=rng.choice(rehearsal.STYLES))
    await simulation.do("pause_computer", paused=False)
    for _ in range(30):
        await simulation.wait(2)  # which fails on a refusal
    await check_table(simulation)


@seeded
@given(seed=st.integers(0, 2**32))
async def test_every_rehearsal_ends_and_the_same_way_each_time(store, seed):
    rng, simulation = await in_mid_fight(store, seed)
    state, styles = rehearsal.staged(simulation.table.state), rng.choices(rehearsal.STYLES, k=2)
    first, second = (rehearsal.played(state, *styles)[0] for _ in range(2))
    assert first == second
    assert first["rounds"] <= state.fight.round + rehearsal.MAX_ROUNDS + 1


def events_of(fight, heroes, npcs):
    steps = rehearsal.play_out(rehearsal.staged(fight.state), rehearsal.by_side(heroes, npcs))
    return {event.get("manner", event["type"]) for step in steps for event in step.events}


def test_it_moves_charges_waits_interrupts_and_interposes():
    far = Fight(a=hero(6, 4, 6, at=(0, 0), fist="off_c"), b=npc(5, 4, 9, at=(60, 0), fist="off_c"))
    assert {"moved", "charge"} <= events_of(far, "aggressive", "aggressive")
    party = {"a": hero(8, 6, 9, fist="off_c", skin=SKIN), "b": hero(2, 2, 3, ray="off_d")}
    guarded = Fight(**party, c=npc(7, 7, 9, fist="off_c"), d=npc(6, 6, 9, fist="off_c"))
    assert {"waited", "interrupted", "action_countered"} <= events_of(guarded, "guardian", "focused")
    slow = Fight(**party | {"a": hero(3, 3, 12, fist="off_c", skin=SKIN)}, c=npc(5, 5, 9, fist="off_c"))
    assert "interposed" in events_of(slow, "guardian", "focused")


def test_a_heros_move_does_not_depend_on_what_its_seat_cannot_see():
    def first_move(vigour):
        fight = Fight(a=hero(7, 4, 6, ray="off_d"), b=npc(5, 5, vigour, seen="masked", fist="off_c"))
        steps = rehearsal.play_out(rehearsal.staged(fight.state), rehearsal.by_side("searching", "cautious"))
        return [next(steps).events for _ in range(2)][1][0]

    assert first_move(1) == first_move(30)


def test_the_result_follows_sides():
    fight = Fight(a=hero(2, 2, 2), ally=npc(9, 9, 9, fist="off_c", flight="mov"), foe=npc(3, 3, 3, fist="off_c"))
    fight.do("adjust", combatant="ally", side="heroes")
    _, *pairings, ended = rehearsal.report(rehearsal.staged(fight.state))
    assert {each["winner"] for each in pairings if each["heroes"] == "aggressive"} == {"heroes"}
    assert {"name": "ally", "powers": ["flight"]} in ended["unused"]


def test_a_hero_with_no_player_does_not_see_the_hidden():
    fight = Fight(a=hero(7, 4, 6, ray="off_d"), seen=npc(2, 2, 9), lurker=npc(1, 1, 1, seen="hidden"))
    fight.do("give_hero", character="a", seat=None)
    fight.do("set_tactic", characters=["a"], tactic="focused")
    fight.wait(2)
    assert fight.asked("defend") == ["seen"]
    assert fight("lurker", "vigour") == 1


@pytest.mark.parametrize("sides", [["npcs"], ["npcs", "heroes"]], ids=["alone", "in a stalemate"])
async def test_left_to_itself_it_pauses(store, monkeypatch, sides):
    monkeypatch.setattr(automatic, "MOST_UNATTENDED", 20)
    table = await Simulation.open(store)
    npc_id = (await table.do("add_character", sheet=sheet("Harmless", (1, 1, 9))))["character"]
    await table.do("set_tactic", characters=[npc_id], tactic="cautious")
    await table.do("start_encounter", combatants=[{"character": npc_id, "side": side} for side in sides])
    await table.wait(2)
    assert table.table.state.table.computer_paused == (len(sides) == 1)
    for _ in range(25):
        await table.wait(2)
    assert table.table.state.table.computer_paused
    assert table.table.next_due() is None
