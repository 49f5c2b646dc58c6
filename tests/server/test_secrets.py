"""Every kind of secret, against every way out and every role, through changes of owner and of role."""

import asyncio
import json
import re

import pytest

from energy_protocol.texts import Contents
from energy_table.tables import phrases
from tests.pictures import picture
from tests.remote import Remote
from tests.sheets import sheet

GMS = {"gm", "co_gm"}
# Each secret is a word or a number that occurs nowhere else, with those who may read it.
SECRETS = {
    "Hiddenone": GMS,
    "Truename": GMS,
    "Unshown": GMS,
    "Npcnote": GMS,
    "Offstage": GMS,
    "Foggedone": GMS,
    "Foggedwall": GMS,
    "Foggedbomb": GMS,
    "Planname": GMS,
    "Reopened": GMS,
    **dict.fromkeys(("Saganame", "Scenenote", "Laterscene", "Latertext", "Personnote", "Unmet", "Wrongscene"), GMS),
    "Mistake": GMS,
    "Keptclue": GMS,
    "Shownclue": GMS | {"ana"},
    ":73[,}]": GMS,  # This is the masked foe's vigour.
    'difficulty":9': GMS,
    "Heronote": GMS | {"tom"},
    "Civilname": GMS | {"tom"},
    "Originstory": GMS | {"tom"},
    "Togm": GMS | {"tom"},
    "Toana": {"tom", "ana"},
    "Toteam": {"tom", "ana", "bob"},
    "Fromgm": {"gm", "ana"},
    "Fromcogm": {"co_gm", "ana"},
    "Secretgoal": GMS,
    "Cuenote": GMS,
    "Foedraft": GMS,
    "Owndraft": {"ana"},
    "Teamdraft": {"tom", "ana", "bob"},
    "cover_me": {"tom", "ana", "bob"},
}
WHISPERS = ("Togm", "Toana", "Toteam", "Fromgm", "Fromcogm", "cover_me")
ROUTES_OUT = {
    *(f"texts/{kind}" for kind in Contents.__annotations__),
    *("scenarios/{scenario}/export", "handouts"),
    *("view", "journal", "encounters", "encounters/{encounter}", "characters/{character}/export", "export"),
    *("suggestion", "rewind", "images/{image}", "returns"),
}


def tell_a_story(table):
    """One scene is on stage, one is only prepared, and one was staged by mistake. Returns the id of every part."""
    saga = table.do("save_scenario", content={"name": "Saganame"})["scenario"]
    met = table.do("save_person", content={"name": "Porter", "notes": "Personnote"})["person"]
    unmet = table.do("save_person", content={"name": "Unmet", "portrait": table.image})["person"]
    scenes = [
        {"name": "Quay", "notes": "Scenenote", "people": [met]},
        {"name": "Wrongscene"},
        {"name": "Laterscene", "text": "Latertext", "backdrop": table.image, "people": [unmet]},
    ]
    items = [table.do("save_item", content={"kind": "scene"} | scene)["item"] for scene in scenes]
    for item in items[:2]:
        table.do("stage_scene", item=item)
    table.do("undo")
    return [saga, met, unmet, *items]


@pytest.fixture
async def table(server, dial):
    table = Remote(server)
    tom, ana = table.hero("Volta", (7, 4, 9), ray="off_d"), table.hero("Menhir", (5, 3, 9))
    table.roles = {"gm": table.gm, "tom": tom, "ana": ana, "bob": table.join("Bob"), "co_gm": table.join("Co")}
    table.do("set_role", seat=table.roles["co_gm"]["seat"], role="co_gm")
    table.roles["screen"] = table.request("POST", "screen").json()
    # A socket whose queue is full answers no ping, and the server would close it on a slow machine.
    table.wires = {name: await dial(table, seat, max_queue=None) for name, seat in table.roles.items()}

    table.do("close_session", heroes=[])
    table.do("undo")
    table.do("save_session", content={"previously": "Reopened"})
    table.npc("Truename", (3, 3, 73), Unshown="off_d")
    table.npc("Hiddenone", (1, 1, 9))
    table.npc("Mistake", (1, 1, 9))
    table.do("edit_character", character=table.characters["Truename"], alias="Mask", notes="Npcnote")
    table.do("edit_character", tom, character=table.characters["Volta"], notes="Heronote")
    identity = {"civilian": "Civilname", "origin": "Originstory", "look": "Sparks"}
    table.do("edit_character", tom, character=table.characters["Volta"], sheet={"identity": identity})
    table.image = table.request("POST", "images?purpose=portrait", content=picture(8, 8)).json()["image"]
    table.do("set_portrait", character=table.characters["Hiddenone"], image=table.image)
    table.story = tell_a_story(table)
    hidden = {"visibility": "hidden", "at": [20, 0]}
    table.start(Volta={"at": [0, 0]}, Truename={"at": [9, 0]}, Hiddenone=hidden, Mistake=hidden)
    table.do("paint_fog", covers=True, shape={"centre": [12, 0], "diameter": 5})
    fogged = table.do("add_character", sheet=sheet("Foggedone", (1, 1, 1)))
    table.do("add_combatant", at=[12, 0], visibility="revealed", **fogged)
    table.do("add_terrain", name="Foggedwall", kind="solid", rank=1, shape={"start": [12, -1], "end": [12, 1]})
    table.do("add_objective", name="Foggedbomb", needed=3, at=[12, 1])
    table.do("add_objective", name="Secretgoal", needed=3, secret=True, deadline_round=4)
    table.do("add_cue", round=3, reminder="Cuenote")
    offstage = table.do("add_character", sheet=sheet("Offstage", (1, 1, 1)))
    table.do("save_plan", content={"name": "Planname", "cast": [offstage]})

    table.clues = [table.do("save_handout", content={"name": name, "text": name}) for name in ("Keptclue", "Shownclue")]
    table.do("show_handout", to=[table.characters["Menhir"]], **table.clues[1])

    table.do("reveal", combatants=[table.ids["Mistake"]], visibility="masked")
    table.do("undo")
    table.do("area_attack", tom, actor=table.ids["Volta"], power="ray", tokens=2, centre=[20, 0], diameter=4)
    asked = table.do("ask_challenge", characters=[table.characters["Menhir"]], difficulty=9, hidden=True)
    table.do("answer_challenge", ana, character=table.characters["Menhir"], skill="art", **asked)
    for text, seat, to in (
        ("Togm", tom, "gm"),
        ("Toana", tom, table.characters["Menhir"]),
        ("Toteam", ana, "heroes"),
        ("Fromgm", table.gm, table.characters["Menhir"]),
        ("Fromcogm", table.roles["co_gm"], table.characters["Menhir"]),
    ):
        table.do("say", seat, text=text, to=to)
    table.do("change_settings", settings={"intentions_for_gm": False})
    for name, seat, actor in (
        ("Foedraft", table.gm, "Truename"),
        ("Owndraft", ana, "Menhir"),
        ("Teamdraft", tom, "Volta"),
    ):
        step = {"type": "free_action", "actor": table.ids[actor], "name": name, "tokens": 1}
        table.do("intend", seat, actor=step["actor"], commands=[step], private=name == "Owndraft")
    table.do("call", tom, actor=table.ids["Volta"], kind="cover_me")
    return table


async def all_that_reaches(table, seat, dial, query="", **hello):
    """Returns the answers of every route that reads, a new socket's snapshot, and previews, refused or not."""
    fight = next(iter(table.get("encounters")["encounters"]), {"id": "none"})["id"]
    routes = ["journal", f"encounters/{fight}"]
    if not query:
        routes += ["view", "encounters", "export", f"rewind?entry={fight}", f"suggestion?actor={table.ids['Volta']}"]
        routes += ["texts/sessions?id=1&id=2"]
        routes += ["handouts?words=clue", *(f"texts/handouts?id={each['handout']}" for each in table.clues)]
        routes += ["returns", *(f"characters/{id_}/export" for id_ in table.characters.values())]
        routes += [f"texts/{kind}?id={part}" for part in table.story for kind in ("scenarios", "outline", "people")]
        routes += [f"scenarios/{part}/export" for part in table.story]
    heard = [(await asyncio.to_thread(table.request, "GET", route + query, seat)).text for route in routes]
    wire = await dial(table)
    await wire.ask({"type": "hello", "token": seat["token"]} | hello, "snapshot")
    attack = {"type": "attack", "actor": table.ids["Volta"], "power": "ray", "tokens": 0}
    commands = [attack | {"target": id_} for id_ in table.ids.values()]
    if not query:
        await wire.ask({"type": "preview", "id": "a", "commands": commands}, "previewed", "refused")
        for actor in table.ids.values():
            drafted = {"commands": [each | {"actor": actor} for each in commands], "draft": {"actor": actor}}
            await wire.ask({"type": "preview", "id": "b"} | drafted, "previewed", "refused")
    return "".join(heard + wire.heard).replace(": ", ":")


def secrets_in(text):
    return {secret for secret in SECRETS if re.search(secret, text)}


def open_to(name):
    return {secret for secret, readers in SECRETS.items() if name in readers}


def test_the_walk_knows_every_route_that_reads(server):
    paths, prefix = Remote(server).http.get("/api/openapi.json").json()["paths"], "/api/tables/{table}/"
    assert {path.removeprefix(prefix) for path in paths if prefix in path and "get" in paths[path]} == ROUTES_OUT


async def test_each_seat_gets_its_own_secrets_and_no_other(table, dial):
    for name, seat in table.roles.items():
        assert secrets_in(await all_that_reaches(table, seat, dial)) == open_to(name), name
        await table.wires[name].ask({"type": "ping"}, "pong")
        # The slips were seen when they happened, and the rest of the walk shows that they are gone since.
        live = (open_to(name) | {"Mistake", "Wrongscene"}) - {"Latertext", "Reopened"}
        assert secrets_in("".join(table.wires[name].heard)) == live, name
        assert table.request("GET", f"images/{table.image}", seat).is_success == (name in GMS)
    for name in GMS:
        seen = await all_that_reaches(table, table.roles[name], dial, "?as_player=true", as_player=True)
        assert "Mask" in seen
        assert not secrets_in(seen)


async def test_a_phrase_and_its_hash_reach_nobody(server, table, dial):
    said = [table.phrase(table.roles[name]) for name in ("tom", "co_gm")]
    back = table.http.post(f"{table.path}/returns/phrase", json={"invite": table.gm["invite"], "phrase": said[0]})
    assert secrets_in(await all_that_reaches(table, back.json(), dial)) == open_to("tom")
    heard = server.log.read_text()
    for name, seat in table.roles.items():
        await table.wires[name].ask({"type": "ping"}, "pong")
        heard += await all_that_reaches(table, seat, dial) + "".join(table.wires[name].heard)
    stored = b"".join(file.read_bytes() for file in server.folder.glob("tables.db*"))
    for phrase in said:
        hashed = await phrases.key_of(phrase, table.table)
        assert (phrase in heard, hashed in heard) == (False, False)
        assert (phrase.encode() in stored, hashed.encode() in stored) == (False, True)


async def test_a_whisper_follows_neither_a_hero_nor_a_role(table, dial):
    roles = table.roles
    table.do("give_hero", character=table.characters["Menhir"], seat=roles["bob"]["seat"])
    table.do("give_hero", character=table.characters["Volta"], seat=table.gm["seat"])
    table.do("set_role", seat=roles["co_gm"]["seat"], role="player")
    table.do("set_role", seat=roles["ana"]["seat"], role="co_gm")
    heard = {name: secrets_in(await all_that_reaches(table, seat, dial)) for name, seat in roles.items()}
    for name in roles:
        assert heard[name].intersection(WHISPERS) == open_to(name).intersection(WHISPERS), name
    assert not (heard["co_gm"] | heard["screen"]).difference(WHISPERS)
    assert heard["bob"].difference(WHISPERS) == {"Shownclue"}
    assert heard["ana"] >= open_to("gm").difference(WHISPERS)
    assert "Heronote" not in json.dumps(table.view(roles["tom"]))


async def test_a_lent_npc_shows_its_borrower_its_sheet_and_no_more(table, dial):
    table.do("lend_character", character=table.characters["Truename"], seat=table.roles["bob"]["seat"])
    heard = secrets_in(await all_that_reaches(table, table.roles["bob"], dial))
    assert heard == {"Unshown", ":73[,}]", "Toteam", "cover_me"}
    assert secrets_in(await all_that_reaches(table, table.roles["ana"], dial)) == open_to("ana")


async def test_an_imported_campaign_keeps_its_secrets_from_whoever_joins(table, dial):
    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    assert secrets_in(await all_that_reaches(table, table.gm, dial)) == open_to("gm") - {"Foedraft"}
    newcomer = table.join("New")
    assert not secrets_in(await all_that_reaches(table, newcomer, dial))
    table.do("give_hero", character=table.characters["Menhir"], seat=newcomer["seat"])
    assert secrets_in(await all_that_reaches(table, newcomer, dial)) == {"Fromgm", "Shownclue"}


@pytest.mark.parametrize("naming", ["adjust_objective", "work_on", "a call at it", "a call at the npc"])
def test_what_named_a_secret_leaves_the_players_journal_when_its_reveal_is_undone(server, naming):
    table = Remote(server)
    ana = table.hero("Menhir", (9, 4, 4))
    table.npc("Secret sniper", (2, 2, 4))
    table.start(**{"Secret sniper": {"visibility": "hidden"}})
    actor, sniper = table.ids.values()
    bomb = table.do("add_objective", name="Secret bomb", needed=6, secret=True)["objective"]
    if naming == "a call at the npc":
        table.do("reveal", combatants=[sniper], visibility="masked")
        table.do("call", ana, actor=actor, kind="focus", target=sniper)
    else:
        table.do("adjust_objective", objective=bomb, secret=False)
    if naming == "a call at it":
        table.do("call", ana, actor=actor, kind="focus", objective=bomb)
    elif naming == "work_on":
        table.do("work_on", ana, actor=actor, objective=bomb, tokens=2)
    elif naming == "adjust_objective":
        table.do("adjust_objective", objective=bomb, progress=2)
    if "call" not in naming:
        table.do("undo")
    assert "Secret" in json.dumps(table.get("journal", ana))
    table.do("undo")
    assert "Secret" not in json.dumps(table.get("journal", ana))

    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    ana = table.join("Ana")
    table.do("give_hero", character=table.characters["Menhir"], seat=ana["seat"])
    assert "Secret" not in json.dumps(table.get("journal", ana))
