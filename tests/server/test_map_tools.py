"""Lines that are drawn, groups that are moved and views that are steered."""

import pytest

from energy_table.rules.table.drawing import MAX_STROKES
from tests.remote import Remote

LINE = [[0, 0], [1.5, 2]]


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (5, 4, 5))
    made.hero("Menhir", (4, 4, 5))
    made.npc("Lurker", (3, 3, 3))
    made.start(Lurker={"visibility": "hidden"})
    made.do("use_map", map=True)
    return made


def strokes(table, seat=None):
    return table.view(seat)["encounter"].get("strokes", {})


def reason(answer):
    return answer["details"]["reason"]


def test_a_line_is_seen_by_all_and_erased_by_its_author_or_the_gm(table):
    volta, menhir = table.seats["Volta"], table.seats["Menhir"]
    first, second = (table.do("draw", seat, points=LINE)["stroke"] for seat in (volta, menhir))
    assert strokes(table, menhir)[first] == {"points": LINE, "seat": volta["seat"]}
    assert reason(table.send("erase", menhir, strokes=[first, second])) == "not_your_line"
    assert strokes(table).keys() == {first, second}
    table.do("erase", menhir, strokes=[second, second, "gone"])
    assert strokes(table).keys() == {first}
    table.do("erase", strokes=[first])
    assert not strokes(table, volta)


def test_lines_are_outside_undo_travel_with_an_export_and_end_with_their_fight(table):
    table.do("adjust", combatant=table.ids["Volta"], reserve=1)
    line = table.do("draw", table.seats["Volta"], points=LINE)["stroke"]
    table.do("undo")
    assert (strokes(table).keys(), table.combatant("Volta")["reserve"]) == ({line}, 5)

    grant = table.http.post("/api/tables/import", content=table.request("GET", "export").content).json()
    imported = table.http.get(
        f"/api/tables/{grant['table']}/view", headers={"Authorization": f"Bearer {grant['token']}"}
    )
    assert imported.json()["view"]["encounter"]["strokes"] == {line: {"points": LINE, "seat": None}}

    table.do("end_encounter")
    assert reason(table.send("draw", points=LINE)) == "no_fight"
    table.do("undo")
    assert strokes(table).keys() == {line}
    table.do("end_encounter")
    table.start()
    assert reason(table.send("draw", points=LINE)) == "no_map"
    table.do("use_map", map=True)
    assert not strokes(table)


def test_lines_are_bounded(table):
    assert table.send("draw", points=LINE * 101)["code"] == "invalid"
    for _ in range(MAX_STROKES):
        table.do("draw", points=LINE)
    assert table.send("draw", points=LINE)["details"] == {"reason": "too_many", "limit": MAX_STROKES, "what": "stroke"}


def test_a_group_moves_as_one_step_of_undo_and_the_hidden_stay_so(table):
    def places():
        return {name: table.combatant(name)["at"] for name in table.ids}

    before = places()
    table.do("shift", combatants=[table.ids[name] for name in ("Volta", "Lurker", "Volta")], by=[3, -1.5])
    assert places() == before | {name: [before[name][0] + 3, before[name][1] - 1.5] for name in ("Volta", "Lurker")}
    assert table.ids["Lurker"] not in table.request("GET", "journal", table.seats["Volta"]).text
    table.do("undo")
    assert places() == before
    table.do("use_map", map=False)
    assert reason(table.send("shift", combatants=[table.ids["Volta"]], by=[1, 1])) == "no_map"


async def test_only_the_gm_steers_the_view(table, dial):
    gm, player = await dial(table, table.gm), await dial(table, table.seats["Volta"])
    steering = {"type": "point", "at": [4, 5], "span": [30, 20]}
    assert reason(await player.ask(steering, "refused")) == "gm_only"
    assert await gm.ask(steering, "pointed") == steering | {"type": "pointed", "seat": table.gm["seat"]}


def test_a_size_is_undone_travels_with_an_export_and_tells_nothing_of_the_hidden(table):
    volta, lurker = table.seats["Volta"], table.ids["Lurker"]
    told = table.view(volta), table.get("journal", volta)
    table.do("adjust", combatant=lurker, size="huge")
    assert (table.view(volta), table.get("journal", volta)) == told
    assert reason(table.send("adjust", volta, combatant=table.ids["Volta"], size="huge")) == "gm_only"
    assert table.send("adjust", combatant=lurker, size="vast")["code"] == "invalid"

    table.do("adjust", combatant=lurker, size="normal")
    assert "size" not in table.combatant("Lurker")
    table.do("undo")
    table.do("reveal", combatants=[lurker], visibility="masked")
    assert table.view(volta)["encounter"]["combatants"][lurker]["size"] == "huge"
    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    assert table.combatant("Lurker")["size"] == "huge"


def test_players_are_told_who_appears_and_not_whose_pawn_is_resized(table):
    volta, lurker = table.seats["Volta"], table.ids["Lurker"]
    for visibility in ("energy", "masked"):
        table.do("reveal", combatants=[lurker], visibility=visibility)
    table.do("adjust", combatant=lurker, size="huge")
    told = [event for entry in table.get("journal", volta)["entries"] for event in entry["events"]]
    assert [(event["type"], event.get("appears")) for event in told[-2:]] == [("revealed", True), ("revealed", False)]


def test_a_plan_keeps_the_lines_of_two_editors_and_brings_them_and_its_sizes_into_the_fight(table):
    table.do("end_encounter")
    volta, named = table.seats["Volta"], {"name": "Ambush"}
    cast = [{"character": table.characters["Lurker"], "count": 2, "size": "large"}]
    plan = table.do("save_plan", content=named | {"map": True, "cast": cast})["plan"]
    lines = [[[0, 0], [x, 7]] for x in (1, 2)]
    for key, points in zip("ab", lines, strict=True):
        drawn = {"strokes": [{"key": key, "points": points}]}
        table.do("save_plan", plan=plan, base=named | {"strokes": []}, content=named | drawn)
    assert table.send("save_plan", content=named | {"strokes": [{"points": LINE}] * 51})["code"] == "invalid"
    assert not table.view(volta)["campaign"]["plans"]

    table.do("start_plan", plan=plan)
    assert sorted(each["points"] for each in strokes(table, volta).values()) == lines
    assert [table.combatant(f"Lurker {number}")["size"] for number in (1, 2)] == ["large", "large"]
    first = min(strokes(table))
    assert reason(table.send("erase", volta, strokes=[first])) == "not_your_line"
    table.do("erase", strokes=[first])
    table.do("undo")
    assert table.view()["encounter"] is None
    table.do("start_plan", plan=plan)
    assert len(strokes(table)) == 2
