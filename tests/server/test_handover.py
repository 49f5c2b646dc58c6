"""Handing the opposition to the computer, a hero's stress, and who is in a rehearsal."""

import pytest

from energy_table.rules.table import seats
from energy_table.studies import rehearsal
from tests.properties.simulation import GM, Simulation
from tests.rules.staging import Fight, hero
from tests.sheets import sheet

FOES = {"Boss", "Wave", "Cued", "Stray"}


class Ambush:
    """The boss is there from the start. One wave comes in round 2, another on a cue, and the stray is in no plan."""

    @classmethod
    async def open(cls, store):
        self = cls()
        self.live, self.ids = await Simulation.open(store), {}
        self.do = self.live.do
        for name, seat in {"Ace": "one", "Pal": "two", "Friend": None, **dict.fromkeys(sorted(FOES))}.items():
            made = await self.do("add_character", sheet=sheet(name, (9 if seat else 2, 2, 9)), seat=seat)
            self.ids[name] = made["character"]
        parts = {"Boss": {}, "Friend": {"side": "heroes"}, "Wave": {"round": 2}, "Cued": {"cue": "alarm"}}
        cast = [{"character": self.ids[name]} | part for name, part in parts.items()]
        content = {"name": "Ambush", "cast": cast, "cues": [{"key": "alarm", "round": 2}]}
        self.plan = (await self.do("save_plan", content=content))["plan"]
        await self.do("start_plan", plan=self.plan)
        return self

    @property
    def state(self):
        return self.live.table.state

    def handed(self):
        fighting = self.state.combatants.values()
        return {self.state.character_of(each).sheet.name for each in fighting if self.state.tactic_of(each)}

    async def bring_everyone_in(self):
        while self.state.fight.round < 2:
            await self.do("end_turn", actor=self.state.top.actor)
        await self.do("add_combatant", character=self.ids["Stray"])
        assert len(self.state.combatants) == len(self.ids)

    async def fight_again(self):
        await self.do("end_encounter")
        await self.do("start_plan", plan=self.plan)
        await self.bring_everyone_in()

    async def allow(self, seat):
        answer = await self.live.send(seat, {"type": "allow_stress", "character": self.ids["Ace"], "allowed": True})
        return answer.get("code")

    def may_stress(self):
        return self.live.clients[GM].view["characters"][self.ids["Ace"]].get("computer_may_stress", False)


@pytest.fixture
async def table(store):
    return await Ambush.open(store)


async def test_the_opposition_covers_whoever_comes_and_ends_with_the_fight(table):
    await table.do("set_opposition", tactic="focused")
    await table.bring_everyone_in()
    assert table.handed() == FOES
    assert len(table.live.clients[GM].view["encounter"]["opposition"]["combatants"]) == len(FOES)
    assert "opposition" not in table.live.clients["one"].view["encounter"]
    while table.state.character_of(table.state.combatants[table.state.top.actor]).sheet.name not in FOES:
        await table.do("end_turn", actor=table.state.top.actor)
    assert table.live.table.next_due().kind == "play"
    await table.fight_again()
    assert table.handed() == set()


async def test_taking_it_back_covers_those_who_were_handed_over_one_by_one(table):
    await table.do("set_tactic", characters=[table.ids[name] for name in (*FOES, "Pal")], tactic="cautious")
    await table.do("set_opposition", tactic=None)
    await table.bring_everyone_in()
    assert table.handed() == {"Pal"}
    await table.fight_again()
    assert table.handed() == {"Pal", "Stray"}


async def test_one_foe_can_be_taken_back_and_a_lent_one_stays_its_players(table):
    await table.do("set_opposition", tactic="focused")
    await table.do("set_tactic", characters=[table.ids["Boss"]], tactic=None)
    await table.do("lend_character", character=table.ids["Wave"], seat="two")
    await table.bring_everyone_in()
    assert table.handed() == {"Cued", "Stray"}
    await table.do("set_opposition", tactic="cautious")
    assert table.handed() == FOES - {"Wave"}


async def test_it_is_outside_undo_and_comes_back_paused_with_its_fight(table):
    await table.do("end_turn", actor=table.state.top.actor)
    await table.do("set_opposition", tactic="focused")
    await table.do("undo")
    assert table.handed() == {"Boss"}
    await table.do("pause_computer", paused=False)
    await table.do("end_encounter")
    await table.do("undo")
    assert table.handed() == {"Boss"}
    assert table.state.table.computer_paused
    await table.do("undo")
    await table.do("start_plan", plan=table.plan)
    assert table.handed() == set()


async def test_only_its_owner_allows_a_heros_stress_and_no_undo_takes_that_back(table):
    await table.do("lend_character", character=table.ids["Ace"], seat="two")
    assert [await table.allow(seat) for seat in (GM, "two")] == ["forbidden", "forbidden"]
    assert not table.may_stress()
    await table.do("end_encounter")
    assert await table.allow("one") is None
    await table.do("undo")
    assert table.may_stress()
    assert not seats.vacated(table.state).characters[table.ids["Ace"]].computer_may_stress


async def test_the_leave_to_take_stress_ends_when_the_hero_changes_hands(table):
    ace = {"character": table.ids["Ace"]}
    for owner, kind, fields in [
        ("one", "give_hero", ace | {"seat": None}),
        (GM, "give_hero", ace | {"seat": "two"}),
        ("two", "release_hero", ace),
    ]:
        assert await table.allow(owner) is None
        assert table.may_stress()
        await table.do(kind, **fields)
        assert not table.may_stress()


def test_the_leave_to_take_stress_goes_with_its_seat():
    fight = Fight(ace=hero(3, 3, 3))
    fight.do("allow_stress", by="player", character="ace", allowed=True)
    fight.do("remove_seat", seat="player")
    assert not fight("ace", "computer_may_stress")


async def test_a_rehearsal_has_only_the_party_that_is_asked_for(table):
    staged = rehearsal.staged(table.state, table.plan, (table.ids["Pal"],))
    assert [staged.name_of(each) for each in staged.combatants.values() if staged.is_hero(each)] == ["Pal"]
