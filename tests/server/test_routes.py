import re
import sqlite3

import pytest

from tests.remote import Remote
from tests.sheets import sheet


@pytest.fixture
def table(server):
    made = Remote(server)
    made.npc("Robot", (6, 3, 6), ray="off_d")
    made.hero("Volta", (5, 4, 5), veil="def")
    made.start()
    return made


def code_of(answer):
    assert set(answer.json()) >= {"code", "message", "details"}
    return answer.status_code, answer.json()["code"]


def test_a_token_opens_only_its_own_seat(server, table):
    stranger = Remote(server).gm
    for token in ("nonsense", stranger["token"], table.gm["invite"]):
        assert code_of(table.request("GET", "view", {"token": token})) == (401, "unauthenticated")
    assert code_of(table.http.get(f"{table.path}/view")) == (401, "unauthenticated")
    assert code_of(table.request("POST", "invite", table.seats["Volta"])) == (403, "forbidden")
    assert code_of(table.http.post(f"{table.path}/seats", json={"invite": "no", "name": "X"})) == (403, "forbidden")
    assert code_of(table.http.post("/api/tables/none/seats", json={"invite": "no", "name": "X"})) == (404, "not_found")
    assert code_of(table.http.get("/api/nothing")) == (404, "not_found")


def test_tokens_and_invites_are_neither_stored_nor_logged(server, table):
    with sqlite3.connect(server.database) as database:
        everything = "\n".join(line for line in database.iterdump() if table.table in line) + server.log.read_text()
    assert "Volta" in everything
    for secret in (table.gm["token"], table.gm["invite"], table.seats["Volta"]["token"]):
        assert secret not in everything
    assert table.request("POST", "invite").json()["invite"] == table.gm["invite"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b"", "body"),
        (b'{"id": "a", "type": "end_turn"', "body"),
        (b"[" * 5000, "body"),
        (b'{"id": "a", "type": "say", "text": "\\ud800"}', "body"),
        (b'{"id": "a", "type": "dance"}', "type"),
        (b'{"id": "a", "type": "sit_down", "seat": "x", "name": "x", "key": "x"}', "type"),
        (b'{"type": "undo"}', "id"),
        (b'{"id": "a", "type": "undo", "entyr": "x"}', "undo.entyr"),
        (b'{"id": "a", "type": "guard", "actor": "x", "tokens": "2"}', "guard.tokens"),
        (b'{"id": "a", "type": "guard", "actor": "x", "tokens": true}', "guard.tokens"),
        (b'{"id": "a", "type": "move", "actor": "x", "to": [NaN, 0]}', "move.to.0"),
    ],
    ids=range(11),
)
def test_a_malformed_command_names_its_field_and_changes_nothing(table, body, field):
    before = table.view()
    answer = table.request("POST", "commands", content=body)
    assert (code_of(answer), answer.json()["details"]["field"]) == ((422, "invalid"), field)
    assert table.view() == before


def test_a_repeated_id_gets_its_first_answer_even_after_an_undo(table):
    add = {"id": "once", "character": table.characters["Robot"]}
    first = table.send("add_combatant", **add)
    assert table.send("add_combatant", **add) == first
    table.do("undo")
    assert table.send("add_combatant", **add) == first
    assert len(table.view()["encounter"]["combatants"]) == 2


def test_text_stays_text(table):
    name = '<script>"\\ \u0000 {x} 😀'
    character = table.do("add_character", sheet=sheet(name, (1, 1, 1)))["character"]
    assert table.view()["characters"][character]["name"] == name


def test_a_lost_seat_comes_back_only_when_the_gm_agrees(table):
    volta = table.seats["Volta"]["seat"]

    def ask(seat=volta):
        return table.http.post(f"{table.path}/returns", json={"invite": table.gm["invite"], "seat": seat})

    assert code_of(ask(table.gm["seat"])) == (404, "not_found")
    declined = ask().json()
    table.do("answer_return", seat=volta, code=declined["code"], accept=False)
    assert code_of(table.request("GET", "returns", declined)) == (401, "unauthenticated")

    grant = ask().json()
    assert code_of(table.request("GET", "view", grant)) == (401, "unauthenticated")
    assert table.view(table.seats["Volta"])["table"]["returns"] == []
    table.do("answer_return", seat=volta, code=grant["code"], accept=True)
    assert table.view(grant)["you"] == {"seat": volta, "role": "player"}


def test_the_journal_is_paged_and_whispers_reach_only_their_two_ends(table):
    volta, other = table.seats["Volta"], table.join("Tom")
    for number in range(130):
        table.do("say", text=f"line {number}")
    table.do("say", text="psst", to=table.characters["Volta"])
    table.do("say", other, text="hush", to=table.characters["Volta"])

    def said(seat, route="journal"):
        page = table.get(route, seat)
        return page, [event["text"] for entry in page["entries"] for event in entry["events"] if "text" in event]

    assert [said(seat)[1][-2:] for seat in (table.gm, volta, other)] == [
        ["line 129", "psst"],
        ["psst", "hush"],
        ["line 129", "hush"],
    ]
    newest, texts = said(volta)
    older, earlier = said(volta, f"journal?before={newest['entries'][0]['id']}")
    assert (newest["more"], older["more"]) == (True, False)
    assert earlier + texts == [*(f"line {number}" for number in range(130)), "psst", "hush"]


def test_a_whisper_to_the_team_reaches_those_on_its_side_when_it_is_said(server):
    table = Remote(server)
    volta, traitor, newcomer = table.hero("Volta", (5, 4, 5)), table.hero("Judas", (5, 4, 5)), table.join("Tom")
    table.start()
    table.do("adjust", combatant=table.ids["Judas"], side="npcs")
    table.do("say", volta, text="The plan", to="heroes")
    table.do("adjust", combatant=table.ids["Judas"], side="heroes")
    heard = ["The plan" in str(table.get("journal", seat)) for seat in (volta, newcomer, traitor, table.gm)]
    assert heard == [True, True, False, False]


def test_a_player_undoes_only_their_own_command_while_nobody_has_answered(table):
    volta, ids = table.seats["Volta"], table.ids
    table.do("end_turn", actor=ids["Robot"])
    assert table.send("undo", volta)["code"] == "forbidden"
    table.do("attack", volta, actor=ids["Volta"], target=ids["Robot"], tokens=2)
    assert table.send("undo", volta, entry="another")["code"] == "stale_prompt"
    table.do("say", text="Chat is outside undo")
    table.do("undo", volta)
    table.do("attack", volta, actor=ids["Volta"], target=ids["Robot"], tokens=4)
    table.do("pass", actor=ids["Robot"], prompt=table.prompt("Robot"))
    assert table.send("undo", volta)["code"] == "forbidden"
    assert table.combatant("Volta")["reserve"] == 1


def test_a_sheet_is_checked_with_no_seat(table):
    made = sheet("Wisp", (5, 4, 5), {"a": "off_c", "b": "def", "c": "mov", "d": "sup"})
    checked = table.http.post("/api/sheets/check", json=made).json()
    assert (checked["hero_points"], checked["problems"]) == ({"spent": 39, "budget": 39}, [])


def test_the_first_screen_is_light_compressed_and_cached_for_good(table):
    page = table.http.get("/")
    scripts = [table.http.get(f"/{path}") for path in re.findall(r'"\./(assets/[^"]+\.js)"', page.text)]
    # The script fetches a language's first part before it draws anything, so the heavier one counts too.
    named = {name for script in scripts for name in re.findall(r"messages-\w+-first-[\w-]+\.json", script.text)}
    files = [*scripts, max((table.http.get(f"/assets/{name}") for name in named), key=lambda got: len(got.content))]
    # A table's first screen also waits for the ready-made names.
    (names,) = {name for script in scripts for name in re.findall(r"readyMadeNames-[\w-]+\.js", script.text)}
    files.append(table.http.get(f"/assets/{names}"))
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert all("immutable" in each.headers["Cache-Control"] for each in files)
    assert {each.headers["Content-Encoding"] for each in files if len(each.content) > 1000} == {"gzip"}
    assert sum(each.num_bytes_downloaded for each in files) <= 121_000
