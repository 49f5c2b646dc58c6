"""Undo and rewind, where they meet later edits, secrets and open questions."""

import json

import pytest

from energy_table.tables import journal
from tests.properties.simulation import GM, Simulation
from tests.sheets import sheet

SHIELD = {"is": "def", "interposes": True, "extends": True}


class Table:
    """Ace and Pal are heroes, each with a player. The brute acts first."""

    @classmethod
    async def open(cls, store, seen="revealed", brute=(9, 3, 9)):
        self = cls()
        self.live, self.characters = await Simulation.open(store, grace=4), {}
        self.do = self.live.do
        cast = {
            "brute": (None, brute, {"fist": "off_c"}),
            "ace": ("one", (4, 3, 3), {"ray": "off_d"}),
            "pal": ("two", (3, 3, 9), {"shield": SHIELD}),
        }
        for name, (seat, stats, powers) in cast.items():
            made = await self.do("add_character", sheet=sheet(name, stats, powers), seat=seat)
            self.characters[name] = made["character"]
        entrances = [{"character": id_, "visibility": seen} for id_ in self.characters.values()]
        self.ids = dict(zip(cast, (await self.do("start_encounter", combatants=entrances))["combatants"], strict=True))
        return self

    @property
    def state(self):
        return self.live.table.state

    def __getitem__(self, name):
        return self.state.combatants[self.ids[name]]

    def awaited(self):
        return {name for name, id_ in self.ids.items() if id_ in self.live.clients[GM].view["encounter"]["awaiting"]}

    async def answer(self, kind, name, seat=GM, **fields):
        prompt = next(each.id for each in self.state.asking.prompts if each.actor == self.ids[name])
        await self.do(kind, seat, actor=self.ids[name], prompt=prompt, **fields)

    async def refusal(self, kind, seat=GM, **fields):
        before, answer = self.state, await self.live.send(seat, {"type": kind} | fields)
        assert self.state is before
        return answer["details"]["reason"]

    async def entries(self, seat, size=100):
        table = self.live.table
        return await journal.page(table.store, table.id, table.state, table.state.seats[seat], None, size)

    async def latest(self):
        return (await self.entries(GM))["entries"][-1]["id"]

    async def strike_ace(self):
        await self.do("attack", actor=self.ids["brute"], target=self.ids["ace"], power="fist", tokens=6)


@pytest.fixture
async def table(store):
    return await Table.open(store)


@pytest.mark.parametrize("help_", ["pass", "interpose", "extend_defence"])
@pytest.mark.parametrize("way_back", ["undo", "rewind"])
async def test_whoever_had_their_answer_undone_is_waited_for(table, help_, way_back):
    await table.strike_ace()
    await table.do("hold", "two", actor=table.ids["pal"], action=table.state.top.id)
    await table.answer("pass", "ace")
    moment = await table.latest()
    fields = {
        "interpose": {"tokens": 2},
        "extend_defence": {"tokens": 1, "power": "shield", "allies": [table.ids["ace"]]},
    }
    await table.answer(help_, "pal", "two", **fields.get(help_, {}))
    await table.live.wait(60)
    assert not table.state.asking.window
    await table.do(way_back, **({"entry": moment} if way_back == "rewind" else {}))
    await table.live.wait(60)
    assert (table.awaited(), table["ace"].vigour) == ({"pal"}, 3)


async def test_a_pass_that_came_along_with_an_undone_answer_is_not_waited_for(table):
    await table.strike_ace()
    passes = [{"type": "pass", "actor": each.actor, "prompt": each.id} for each in table.state.asking.prompts]
    assert [each["actor"] for each in passes] == [table.ids["ace"], table.ids["pal"]]
    await table.do("answer_many", answers=passes)
    await table.do("undo")
    await table.live.wait(60)
    assert table.awaited() == {"ace"}


async def test_a_blow_that_only_the_clock_was_holding_back_waits_after_an_undo(table):
    await table.strike_ace()
    await table.answer("pass", "ace")
    await table.do("mark", combatant=table.ids["brute"], airborne=True)
    await table.live.wait(60)
    await table.do("set_preferences", "two", ask="never")
    await table.do("undo")
    await table.live.wait(60)
    assert table.awaited()
    assert table["ace"].vigour == 3


@pytest.mark.parametrize(
    ("terms", "is_theirs"), [({"difficulty": 9}, True), ({"difficulty": 9, "hidden": True}, False)]
)
async def test_a_hidden_difficulty_cannot_be_found_by_undoing(table, terms, is_theirs):
    asked = await table.do("ask_challenge", characters=[table.characters["ace"]], **terms)
    await table.do("answer_challenge", "one", character=table.characters["ace"], skill="art", **asked)
    if not is_theirs:
        assert await table.refusal("undo", "one") == "undo_showed_a_secret"
    await table.do("undo", "one" if is_theirs else GM)
    assert table.state.challenges


async def test_an_opposed_challenge_is_undone_by_its_player_only_until_it_is_settled(table):
    ace, brute = table.characters["ace"], table.characters["brute"]
    asked = await table.do("ask_challenge", characters=[ace, brute])
    await table.do("answer_challenge", "one", character=ace, skill="art", **asked)
    await table.do("undo", "one")
    await table.do("answer_challenge", character=brute, skill="art", **asked)
    await table.do("answer_challenge", "one", character=ace, skill="art", **asked)
    assert await table.refusal("undo", "one") == "undo_showed_a_secret"


async def test_a_choice_stands_once_the_gm_has_undone_the_secret_that_followed_it(table):
    ace, brute = table.characters["ace"], table.characters["brute"]
    asked = await table.do("ask_challenge", characters=[ace, brute])
    await table.do("answer_challenge", "one", character=ace, skill="art", **asked)
    await table.do("mark", combatant=table.ids["pal"], airborne=True)
    await table.do("undo")
    await table.do("undo", "one")

    await table.do("answer_challenge", "one", character=ace, skill="art", push=True, **asked)
    await table.do("answer_challenge", character=brute, skill="art", **asked)
    await table.do("undo")
    assert (await table.entries("one"))["entries"][-1]["events"][0]["showed_a_secret"]
    assert await table.refusal("undo", "one") == "undo_showed_a_secret"
    await table.do("undo")
    await table.do("answer_challenge", "one", character=ace, skill="art", **asked)
    await table.do("undo", "one")


async def test_a_player_cannot_look_at_a_wave_or_a_masked_defence_and_take_it_back(store):
    table = await Table.open(store, "masked", brute=(1, 1, 9))
    await table.do("attack", "one", actor=table.ids["ace"], target=table.ids["brute"], power="ray", tokens=2)
    await table.do("hold", "two", actor=table.ids["pal"], action=table.state.top.id)
    await table.answer("pass", "brute")
    await table.answer("pass", "pal", "two")
    assert await table.refusal("undo", "two") == "undo_showed_a_secret"

    await table.do("end_encounter")
    plan = await table.do(
        "save_plan", content={"name": "A", "cast": [{"character": table.characters["brute"], "round": 2}]}
    )
    ace, pal = (await table.do("start_plan", **plan))["combatants"]
    await table.do("end_turn", "one", actor=ace)
    await table.do("undo", "one")
    await table.do("end_turn", "one", actor=ace)
    await table.do("end_turn", "two", actor=pal)
    assert await table.refusal("undo", "two") == "undo_showed_a_secret"


@pytest.mark.parametrize("kind", ["heroic", "skill"])
async def test_a_point_that_has_been_spent_is_not_taken_back_from_under_the_sheet(table, kind):
    await table.do("end_encounter")
    full = sheet(
        "full",
        (6, 5, 12),
        {},
        rank=5,
        skills=dict.fromkeys(("art", "nature", "technology", "occult"), 5),
        lifestyle=4,
    )
    hero = await table.do("add_character", sheet=full, seat="one")
    await table.do("adjust_character", **hero, **{f"{kind}_xp": 10})
    moment = await table.latest()
    await table.do("convert_experience", "one", **hero, kind=kind)
    bought = {"vigour": 13} if kind == "heroic" else {"traits": [{"id": "a", "name": "Nose", "bonus": 1}]}
    await table.do("edit_character", "one", **hero, sheet=bought)
    assert [await table.refusal("undo", seat) for seat in ("one", GM)] == ["undo_spent"] * 2
    assert await table.refusal("rewind", entry=moment) == "undo_spent"
    await table.do("edit_character", **hero, sheet={"vigour": 12, "traits": []})
    await table.do("undo")
    assert table.live.clients[GM].view["characters"][hero["character"]]["record"][kind]["left"] == 10


@pytest.mark.parametrize(
    ("adjusted", "lowered", "left"), [((8,), 3, 3), ((2,), 3, 3), ((2, 8), 3, 2), ((44, 1), 12, 44)]
)
async def test_an_undo_keeps_within_a_sheet_that_was_lowered_since(table, adjusted, lowered, left):
    for vigour in adjusted:
        await table.do("adjust", combatant=table.ids["brute"], vigour=vigour, reserve=vigour)
    await table.do("edit_character", character=table.characters["brute"], sheet={"vigour": lowered, "energy": lowered})
    await table.do("undo")
    assert (table["brute"].vigour, table["brute"].reserve) == (left, left)


async def test_an_undo_overwrites_no_later_edit(table):
    ace = {"character": table.characters["ace"]}
    bond = await table.do("set_relationship", **ace, name="Mum", score=2)
    await table.do("close_session", heroes=[ace | {"relationships": {bond["relationship"]: 1}, "fame": 1}])
    await table.do("set_relationship", **ace, **bond, name="Mum", score=7)
    await table.do("undo")
    assert (table.state.relationships[bond["relationship"]].score, table.state.characters[ace["character"]].fame) == (
        7,
        0,
    )

    await table.do("end_encounter")
    await table.do("bin_character", character=table.characters["brute"])
    assert await table.refusal("undo") == "undo_binned"
    await table.do("bin_character", character=table.characters["brute"], binned=False)
    await table.do("undo")
    assert table.state.encounter


async def test_the_gm_is_told_what_a_rewind_takes_back(table):
    moment, ace = await table.latest(), table.characters["ace"]
    await table.do("end_encounter")
    await table.do("adjust_character", character=ace, stress=2, savings=5, fame=1)
    await table.do("new_scene")
    await table.do("undo")
    await table.do("start_encounter", combatants=[{"character": ace}])
    before, losses = table.state, await table.live.table.losses_of_a_rewind(moment)
    assert table.state is before
    assert (losses["commands"], losses["fights"]) == (3, 1)
    changes = {"stress": (2, 0), "savings": (5, 0), "fame": (1, 0)}
    assert [(each["name"], each["changes"]) for each in losses["records"]] == [("ace", changes)]


@pytest.mark.parametrize("way_back", ["undo", "rewind"])
async def test_a_reveal_that_is_taken_back_leaves_the_players_journals(store, way_back):
    table = await Table.open(store, "hidden", brute=(1, 1, 9))
    moment = await table.latest()
    await table.do("mark", "one", combatant=table.ids["ace"], airborne=True)
    await table.do("reveal", combatants=[table.ids["brute"]], visibility="revealed")
    await table.do("attack", "one", actor=table.ids["ace"], target=table.ids["brute"], power="ray", tokens=3)
    for _ in range(3 if way_back == "undo" else 1):
        await table.do(way_back, **({"entry": moment} if way_back == "rewind" else {}))
    page = await table.entries("two")
    assert "brute" not in json.dumps(page)
    assert [entry["events"][0]["type"] for entry in page["entries"] if entry.get("undone")] == ["status_changed"]
    assert (await table.entries("two", size=len(page["entries"]) - 1)) == {"entries": page["entries"][1:], "more": True}
    assert "brute" in json.dumps(await table.entries(GM))


@pytest.mark.parametrize("deed", ["defence", "challenge"])
async def test_a_hero_who_changes_hands_is_no_longer_undone_by_the_former_player(table, deed):
    ace = table.characters["ace"]
    if deed == "defence":
        await table.strike_ace()
        await table.answer("pass", "ace", "one")
    else:
        asked = await table.do("ask_challenge", characters=[ace], difficulty=9)
        await table.do("answer_challenge", "one", character=ace, skill="art", **asked)
    own, other = [(await table.entries(seat))["entries"][-1] for seat in ("one", "two")]
    assert (own["played"], other.get("played")) == (table.ids["ace"] if deed == "defence" else ace, None)
    await table.do("give_hero", character=ace, seat="two")
    assert await table.refusal("undo", "one") == "not_yours"
    await table.do("give_hero", character=ace, seat="one")
    await table.do("undo", "one")


async def test_a_former_co_gm_cannot_undo_what_they_did_as_one(table):
    await table.do("set_role", seat="one", role="co_gm")
    await table.do("adjust", "one", combatant=table.ids["ace"], reserve=1)
    await table.do("set_role", seat="one", role="player")
    assert await table.refusal("undo", "one") == "gm_only"
    await table.do("undo")


async def test_a_fight_reopens_with_its_objectives_in_their_order(store):
    table = await Table.open(store)
    for name in "ABCDEFGH":
        await table.do("add_objective", name=name, needed=3)
    await table.do("end_encounter")
    await table.do("undo")
    listed = table.live.clients["one"].view["encounter"]["objectives"].values()
    assert "".join(each["name"] for each in listed) == "ABCDEFGH"


async def test_a_rewind_takes_back_the_clues_shown_to_everyone_and_the_people_met_as_its_dialog_says(store):
    table = await Table.open(store)
    moment = await table.latest()
    await table.do("end_encounter")
    person = (await table.do("save_person", content={"name": "Vidal"}))["person"]
    await table.do("stage_scene", **await table.do("save_item", content={"kind": "scene", "name": "Lab"}))
    await table.do("bring_person", person=person, present=True)
    await table.do("show_handout", **await table.do("save_handout", content={"name": "Ticket"}))
    await table.do("rewind", entry=moment)
    view = table.live.clients["one"].view
    assert (view["handouts"], view["story"]["people"]) == ({}, {})
