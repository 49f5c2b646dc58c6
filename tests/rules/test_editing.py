"""Two people edit one thing, or end the same scene: both edits hold, or the second is told why not."""

import pytest

from energy_table.rules.characters import budget, record
from energy_table.rules.model.story import KeptPlan
from energy_table.values import replace
from tests.rules.staging import Fight, hero, npc


@pytest.fixture
def table():
    made = Fight(ace=hero(5, 4, 5, run="mov +1", fist="off_c", veil="def -2", aid="sup"), boss=npc(6, 6, 6))
    made.do("end_encounter")
    return made


def powers(table):
    return {power.id: power.model_dump(mode="json") for power in table("ace", "sheet").powers}


def edit(table, old, new, **more):
    return table.send("edit_character", character="ace", sheet=new, base={"sheet": old}, **more)


def clash(table, send):
    before = table.state
    refusal = send()
    assert refusal["details"]["reason"] == "edit_clash" and table.state is before
    return refusal["details"]["fields"]


def test_edits_of_different_powers_and_of_different_fields_of_one_power_all_hold(table):
    run, fist, veil, aid = powers(table).values()
    wings = {"id": "wings", "name": "Wings", "category": "mov"}
    edit(table, {"powers": [run]}, {"powers": [run | {"name": "Dash"}]})
    edit(table, {"powers": [run]}, {"powers": [run | {"modifier": 2}]})
    edit(table, {"powers": []}, {"powers": [wings]})
    edit(table, {"powers": [run, fist, veil, aid]}, {"powers": [run, fist | {"notes": "Left"}, aid]})
    now = powers(table)
    assert list(now) == ["run", "fist", "aid", "wings"]
    assert (now["run"]["name"], now["run"]["modifier"], now["fist"]["notes"]) == ("Dash", 2, "Left")


def test_edits_of_different_skills_and_lines_hold(table):
    edit(table, {}, {"skills": {"art": 1, "nature": 1}, "outlets": ["Jazz", "Chess"]})
    edit(table, {"skills": {}, "outlets": ["Jazz", "Chess"]}, {"skills": {"occult": 2}, "outlets": ["Jazz", "Go"]})
    edit(table, {"skills": {"art": 1}, "outlets": ["Jazz", "Chess"]}, {"skills": {}, "outlets": ["Blues", "Chess"]})
    assert table("ace", "sheet").skills == {"nature": 1, "occult": 2}
    assert table("ace", "sheet").outlets == ("Blues", "Go")


def test_a_clash_names_its_fields_and_changes_nothing(table):
    run, fist, *_ = powers(table).values()
    edit(table, {"vigour": 5, "powers": [run, fist]}, {"vigour": 6, "powers": [run | {"modifier": 2}]})
    stale = {"vigour": 5, "powers": [run, fist]}
    mine = {"vigour": 4, "emblem": "moon", "powers": [fist | {"name": "Hook"}]}
    assert clash(table, lambda: edit(table, stale, mine)) == ["vigour", "powers.run", "powers.fist"]
    assert edit(table, {"vigour": 5}, {"vigour": 6}).events == []


@pytest.mark.parametrize("field", ["notes", "alias"])
def test_a_text_is_not_written_over_one_that_its_sender_never_read(table, field):
    def write(text, base):
        return table.send("edit_character", character="boss", base={field: base}, **{field: text})

    write("First", "")
    assert clash(table, lambda: write("Second", "")) == [field]
    write("Second", "First")
    assert table("boss", field) == "Second"


def test_a_base_cannot_be_used_to_guess_a_secret(table):
    table.do("edit_character", character="boss", notes="Her brother")
    table.start()
    guesses = ({"notes": "?", "base": {"notes": guess}} for guess in ("Her brother", "Her son"))
    assert {table.refusal("edit_character", by="player", character="boss", **each) for each in guesses} == {"forbidden"}


def test_two_edits_that_pass_a_limit_together_are_refused_by_name(table):
    edit(table, {"outlets": []}, {"outlets": list("ABCDEFGHIJKL")})
    assert edit(table, {"outlets": []}, {"outlets": ["M"]})["details"]["field"] == "outlets"


def test_conditions_added_at_once_both_hold_and_the_tables_name_clashes(table):
    for name in ("Slowed", "Dazed"):
        table.do("change_settings", settings={"conditions": [{"name": name}]}, base={"settings": {"conditions": []}})
    assert [each.name for each in table.state.table.settings.conditions] == ["Slowed", "Dazed"]
    assert clash(table, lambda: table.send("change_settings", name="Mine", base={"name": "Older"})) == ["name"]


@pytest.mark.parametrize("stored_with_keys", [True, False])
def test_edits_of_different_members_of_a_cast_hold(table, stored_with_keys):
    part = {"character": table.characters["boss"]}
    content = {"name": "Ambush", "cast": [part, part | {"round": 2}, part | {"round": 3}]}
    plan = table.do("save_plan", content=content)["plan"]
    if not stored_with_keys:
        unkeyed = table.command("save_plan", content=content).content
        table.state = replace(table.state, plans={plan: KeptPlan(plan, unkeyed)})
    first, second, third = (
        each.model_dump(mode="json") | {"key": each.key or str(position)}
        for position, each in enumerate(table.state.plans[plan].content.cast)
    )

    def save(old, new):
        return table.send("save_plan", plan=plan, base={"name": "Ambush"} | old, content={"name": "Ambush"} | new)

    save({"cast": [first]}, {"name": "Trap", "cast": []})
    save({"cast": [second]}, {"cast": [second | {"count": 4}]})
    save({"cast": [third], "notes": ""}, {"cast": [third | {"count": 5}], "notes": "Rain"})
    saved = table.state.plans[plan].content
    assert (saved.name, saved.notes, [(p.round, p.count) for p in saved.cast]) == ("Trap", "Rain", [(2, 4), (3, 5)])
    late = clash(table, lambda: save({"cast": [second]}, {"cast": [second | {"count": 9}]}))
    assert late == [f"cast.{second['key']}.count"]


def test_a_part_that_a_program_copies_gets_a_key_of_its_own(table):
    part = {"character": table.characters["boss"], "key": "same"}
    plan = table.do("save_plan", content={"name": "Twins", "cast": [part, part]})["plan"]
    assert len({each.key for each in table.state.plans[plan].content.cast}) == 2


@pytest.mark.parametrize(
    ("kind", "what", "fields"),
    [("close_session", "session", {"heroes": []}), ("new_scenario", "scenario", {}), ("new_scene", "scene", {})],
)
def test_what_two_people_end_at_once_ends_once(table, kind, what, fields):
    number = getattr(table.state.calendar, what)
    table.do(kind, **fields, **{what: number})
    assert table.send(kind, **fields, **{what: number})["details"] == {"reason": "calendar_moved", "what": what}
    assert getattr(table.state.calendar, what) == number + 1


def test_a_late_ending_spares_the_next_fight():
    fight = Fight(Volta=hero(5, 4, 5), Robot=npc(4, 4, 5))
    first = fight.view("gm")["encounter"]["id"]
    fight.do("end_encounter", fight=first)
    fight.do("start_encounter", combatants=[{"character": each} for each in fight.state.characters])
    assert fight.send("end_encounter", fight=first)["details"] == {"reason": "calendar_moved", "what": "fight"}


def test_only_the_gm_says_whose_a_relationship_is(table):
    bond = table.do("set_relationship", character="ace", name="Mum", by_gm=False)["relationship"]
    table.do("end_relationship", by="player", relationship=bond)
    assert table.refusal("set_relationship", by="player", character="ace", name="Mum", by_gm=True) == "forbidden"


@pytest.mark.parametrize("spare", [0, 2])
def test_a_new_rank_gives_the_books_budget_and_keeps_only_the_points_that_earned_no_rank(table, spare):
    def budget_at(rank):
        table.do("edit_character", character="ace", sheet={"rank": rank})
        return table("ace", "record")["hero_points"]["budget"] - spare

    table.do("adjust_character", character="ace", heroic_xp=10 * (8 + spare))
    for _ in range(8 + spare):
        table.do("convert_experience", character="ace", kind="heroic")
    table.do("edit_character", by="player", character="ace", sheet={"energy": 9})
    assert table("ace", "sheet").rank == 6
    assert [budget_at(rank) for rank in (7, 8, 5, 6)] == [54, 62, 39, 47]
    assert table("ace", "record")["heroic"]["left"] == 0


@pytest.mark.parametrize(("kind", "points"), [("heroic", "hero_points"), ("skill", "skill_points")])
def test_correcting_experience_takes_back_the_points_that_it_no_longer_pays_for(table, kind, points):
    at_first = table("ace", "record")[points]["budget"]
    table.do("adjust_character", character="ace", **{f"{kind}_xp": 30})
    for _ in range(3):
        table.do("convert_experience", character="ace", kind=kind)
    table.do("adjust_character", character="ace", **{f"{kind}_xp": 13})
    assert table.events[-1]["changes"][f"{points}_gained"] == (3, 1)
    assert (table("ace", "record")[points]["budget"], table("ace", "record")[kind]["left"]) == (at_first + 1, 3)
    ace = table.state.characters[table.characters["ace"]]
    assert budget.unearned(ace.sheet, record.for_export(table.state, ace)) == []


def test_two_people_can_each_be_the_first_to_write_a_part_of_a_consequence(table):
    bomb = {"key": "bomb", "name": "Bomb", "needed": 4, "deadline_round": 3}
    base = {"name": "Pier", "objectives": [bomb]}
    plan = table.do("save_plan", content=base)["plan"]
    (kept,) = table.state.plans[plan].content.objectives
    bomb["key"] = kept.key
    for part in ({"text": "It blows."}, {"defeat": True}):
        table.do("save_plan", plan=plan, base=base, content=base | {"objectives": [bomb | {"consequence": part}]})
    (kept,) = table.state.plans[plan].content.objectives
    assert (kept.consequence.text, kept.consequence.defeat) == ("It blows.", True)
