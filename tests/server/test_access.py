"""Every command and every route, against every role and against another table's token."""

import json
from typing import get_args

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from energy_protocol.commands import AnyCommand
from tests.pictures import picture
from tests.process import HANG_SECONDS, Server
from tests.remote import Remote
from tests.sheets import sheet

# Written out here rather than read from the commands' classes, so that a wrong class is caught.
FOR_THE_OWNER = {"set_role", "remove_seat", "change_invite", "change_access"}
FOR_ANY_PLAYER = {"say", "set_preferences", "create_hero", "draw", "erase", "show_handout", "write_page", "bin_page"}
FOR_ANY_PLAYER |= {"move_pawns"}


def seat_everyone(server):
    """Volta has the turn. No seat but her player's has anything to do with her."""
    made = Remote(server)
    made.hero("Volta", (5, 4, 5), ray="off_d")
    made.npc("Robot", (1, 1, 6))
    made.start()
    made.bond = made.do("set_relationship", made.seats["Volta"], character=made.characters["Volta"], name="Mum")
    made.roles = {"gm": made.gm, "player": made.join("player"), "stranger": Remote(server).gm}
    for role in ("co_gm", "spectator"):
        made.roles[role] = made.join(role)
        made.do("set_role", seat=made.roles[role]["seat"], role=role)
    return made


@pytest.fixture(scope="module")
def table(server):
    return seat_everyone(server)


def about_volta(table, kind):
    """A well-formed command of this kind."""
    volta, hero = table.ids["Volta"], table.characters["Volta"]
    samples = {
        **dict.fromkeys(("actor", "combatant"), volta),
        **dict.fromkeys(("prompt", "action", "effect", "terrain", "objective", "challenge", "seat", "code"), "none"),
        **dict.fromkeys(("plan", "handout", "entry", "scenario", "item", "person", "cue"), "none"),
        **dict.fromkeys(("tokens", "rank", "needed", "strength", "amount", "difficulty", "level"), 1),
        **dict.fromkeys(("width_metres", "height_metres"), 12),
        **dict.fromkeys(("name", "text"), "Word"),
        **dict.fromkeys(("combatants", "heroes", "strokes"), ()),
        "character": hero,
        "characters": [hero],
        "target": table.ids["Robot"],
        "allies": [table.ids["Robot"]],
        "power": "ray",
        "category": "def",
        **dict.fromkeys(("to", "by"), (0, 0)),
        "points": [[0, 0], [1, 1]],
        "pawn": "none",
        "pawns": ["none"],
        "at": (0, 0),
        "covers": False,
        "sheet": sheet("New", (1, 1, 1)),
        "answers": [{"type": "pass", "prompt": "none", "actor": volta}],
        "commands": [{"type": "attack", "actor": volta, "target": table.ids["Robot"], "power": "ray", "tokens": 1}],
        "relationship": table.bond["relationship"],
        "visibility": "masked",
        "map": False,
        "image": None,
        "accept": True,
        **dict.fromkeys(("proposal", "complication", "page"), "none"),
        "role": "player",
        "profile": "guard",
        "orders": {},
        "content": {"name": "Plan"},
        "tactic": None,
        **dict.fromkeys(("paused", "allowed"), False),
        "through": "team",
        "state": "wounded",
        "remedy": "sleep",
    }
    (type_,) = get_args(kind.model_fields["type"].annotation)
    command = {}
    for name, field in kind.model_fields.items():
        if field.is_required():
            command[name] = samples[name] if name in samples else get_args(field.annotation)[0]
    extra = {"area_attack": {"targets": [volta]}, "ask_challenge": {"difficulty": 1}}
    extra["save_item"] = {"content": {"kind": "scene", "name": "Quay"}}
    extra |= {"scenery_attack": {"targets": [volta]}, "add_cue": {"round": 9, "reminder": "Word"}}
    return command | extra.get(type_, {"skill": "art"} if "skill" in kind.model_fields else {})


@pytest.mark.parametrize("kind", get_args(AnyCommand), ids=lambda kind: kind.__name__)
def test_a_command_is_refused_to_whoever_has_no_right_to_it(table, kind):
    command = about_volta(table, kind)
    type_, before = command.pop("type"), table.view()
    expected = {"stranger": "unauthenticated", "spectator": "forbidden"}
    expected |= {} if type_ in FOR_ANY_PLAYER else {"player": "forbidden"}
    expected |= {"co_gm": "forbidden"} if type_ in FOR_THE_OWNER else {}
    assert {role: table.send(type_, table.roles[role], **command).get("code") for role in expected} == expected
    assert table.view() == before


@pytest.mark.parametrize("role", ["gm", "co_gm"])
def test_every_other_command_is_open_to_those_who_run_the_game(server, role):
    table, refused = seat_everyone(server), set()
    for kind in get_args(AnyCommand):
        command = about_volta(table, kind)
        type_ = command.pop("type")
        if type_ in ("claim_hero", "allow_stress"):  # These are for a hero with no player, so it is given up first.
            table.do("give_hero", character=command["character"], seat=None)
        answer = table.send(type_, table.roles[role], **command)
        assert answer.get("code") != "unavailable"
        if answer.get("code") == "forbidden":
            refused.add(type_)
        elif answer["type"] == "accepted" and type_ in ("end_encounter", "remove_combatant", "undo"):
            table = seat_everyone(server)
    assert refused == (FOR_THE_OWNER if role == "co_gm" else set())


async def test_a_preview_in_a_draft_is_refused_to_whoever_could_not_set_that_draft(table, dial):
    frame, codes = {"type": "preview", "id": "p", "commands": [], "draft": {"actor": table.ids["Volta"]}}, {}
    for role, seat in {**table.roles, "its player": table.seats["Volta"]}.items():
        if role != "stranger":
            codes[role] = (await (await dial(table, seat)).ask(frame, "previewed", "refused")).get("code")
    assert codes == {"gm": None, "co_gm": None, "its player": None, "player": "forbidden", "spectator": "forbidden"}


SEATED = {"gm", "co_gm", "player", "spectator"}
RUNNING = {"gm", "co_gm"}
ROUTES = {
    "GET /view": SEATED,
    "GET /journal": SEATED,
    "GET /returns": SEATED,
    "POST /commands": SEATED - {"spectator"},
    "POST /images": SEATED - {"spectator"},
    "GET /images/{image}": RUNNING,
    "POST /tiles": SEATED,
    "GET /characters/{character}/export": RUNNING,
    "POST /characters/import": SEATED - {"spectator"},
    "GET /handouts": SEATED,
    **{f"GET /texts/{kind}": SEATED for kind in ("handouts", "notebook", "sessions")},
    "GET /export": RUNNING,
    "GET /scenarios/{scenario}/export": RUNNING,
    "POST /scenarios/import": RUNNING,
    "POST /invite": RUNNING,
    "POST /screen": RUNNING,
    "POST /balances": RUNNING,
    "POST /rehearsal": RUNNING,
    "POST /rehearsal/replay": RUNNING,
    "POST /rehearsal/tuning": RUNNING,
    "GET /suggestion": RUNNING,
    "GET /rewind": RUNNING,
    **{f"GET /texts/{kind}": RUNNING for kind in ("scenarios", "outline", "people")},
    "GET /encounters": SEATED,
    "GET /encounters/{encounter}": SEATED,
    "POST /door": set(),
    "POST /seats": set(),
    "POST /returns": set(),
    "POST /returns/phrase": set(),
    "POST /phrase": SEATED - {"gm"},
    "POST /seats/{seat}/link": {"gm"},
    "DELETE ": {"gm"},
}


def test_every_route_is_open_to_its_roles_only(server):
    table = seat_everyone(server)
    paths = table.http.get("/api/openapi.json").json()["paths"]
    prefix = "/api/tables/{table}"
    routes = {f"{verb.upper()} {path[len(prefix) :]}" for path in paths if prefix in path for verb in paths[path]}
    assert routes == ROUTES.keys()

    image = table.request("POST", "images?purpose=background", content=picture(8, 8)).json()["image"]
    table.do("set_background", image=image)
    table.do("paint_fog", covers=True, shape={"centre": [0, 30], "diameter": 4})
    table.do("use_map", map=True)
    names = {"image": image, "character": table.characters["Volta"], "seat": table.seats["Volta"]["seat"]}
    names["encounter"] = table.get("encounters")["encounters"][0]["id"]
    digest = json.loads(table.request("POST", "rehearsal", json={}).text.splitlines()[0])["digest"]
    plan = {"plan": table.do("save_plan", content={"name": "Nobody"})["plan"], "party": [names["character"]]}
    begun = json.loads(table.request("POST", "rehearsal", json=plan).text.splitlines()[0])
    names["scenario"] = table.do("save_scenario", content={"name": "Pier 9"})["scenario"]
    phrase = table.phrase(table.seats["Volta"])
    for route, allowed in ROUTES.items():
        verb, _, path = route.partition(" ")
        admitted = set()
        for role in ("stranger", "spectator", "player", "co_gm", "gm"):
            token = table.roles[role]["token"]
            bodies = {
                "/commands": {"id": "a", "type": "say", "text": "Hello"},
                "/characters/import": sheet("New", (1, 1, 1)),
                "/scenarios/import": {"name": "Pier 10", "outline": []},
                "/balances": {"party": []},
                "/rehearsal": {},
                "/tiles": {},
                "/rehearsal/replay": {"heroes": "cautious", "npcs": "cautious", "digest": digest},
                "/rehearsal/tuning": plan | {"wanted": "easy", "danger": 0, "digest": begun["digest"]},
                "/door": {"invite": token},
                "/seats": {"invite": token, "name": "X"},
                "/returns": {"invite": token, "seat": names["seat"]},
                "/returns/phrase": {"invite": token, "phrase": phrase},
                "/phrase": {},
            }
            answer = table.http.request(
                verb,
                table.path + path.format(**names),
                params={"purpose": "portrait", "actor": table.ids["Volta"], "entry": names["encounter"]},
                content=json.dumps(bodies[path]) if path in bodies else picture(8, 8) if path == "/images" else None,
                headers={"Authorization": f"Bearer {token}"},
            )
            assert answer.is_success or answer.status_code in (401, 403, 404), (route, role, answer.text)
            admitted |= {role} if answer.is_success else set()
        assert admitted == allowed, route
    assert table.request("GET", "view").status_code == 404


async def test_a_role_changes_what_an_open_socket_sees(server, dial):
    table = seat_everyone(server)
    seat = table.roles["player"]
    wire = await dial(table, seat)
    for role, vigour in (("co_gm", 6), ("spectator", None)):
        table.do("set_role", seat=seat["seat"], role=role)
        await wire.until("snapshot")
        assert wire.view["encounter"]["combatants"][table.ids["Robot"]]["vigour"] == vigour
    assert (await wire.ask({"type": "point", "at": [0, 0]}))["code"] == "forbidden"


async def test_removing_a_seat_or_reissuing_its_link_closes_its_sockets(server, dial):
    table = Remote(server)
    old = table.hero("Volta", (5, 4, 5))
    wire = await dial(table, old)
    new = table.request("POST", f"seats/{old['seat']}/link").json()
    assert await wire.closing_code() == 4403
    wire = await dial(table, new)
    assert wire.view["characters"][table.characters["Volta"]]["seat"] == old["seat"]
    table.do("remove_seat", seat=old["seat"])
    assert await wire.closing_code() == 4403
    for seat in (old, new):
        wire = await dial(table)
        await wire.socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
        assert await wire.closing_code() == 4403
    assert table.view()["characters"][table.characters["Volta"]]["seat"] is None
    assert table.send("remove_seat", seat=table.gm["seat"])["code"] == "forbidden"


def test_a_changed_invite_and_a_locked_table_seat_nobody(server):
    table = Remote(server)
    table.do("change_invite")
    assert table.http.post(f"{table.path}/seats", json={"invite": table.gm["invite"], "name": "X"}).status_code == 403
    table.gm["invite"] = table.request("POST", "invite").json()["invite"]
    seat = table.join("Tom")
    table.do("change_access", locked=True)
    answer = table.http.post(f"{table.path}/seats", json={"invite": table.gm["invite"], "name": "X"})
    assert answer.json()["details"]["reason"] == "locked"
    table.do("say", seat, text="I am in")


async def test_a_socket_from_another_site_is_refused(server, dial):
    table = Remote(server)
    await dial(table, table.gm, origin=server.url)
    for origin in ("https://friends.example", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            await dial(table, origin=origin)
    table.do("change_access", address="https://friends.example/jdr")
    await dial(table, table.gm, origin="https://friends.example")
    assert "friends.example" not in table.request("GET", "export").text


def test_the_operators_password_guards_creating_and_importing(server, tmp_path):
    campaign = Remote(server).request("GET", "export").content
    with Server(tmp_path, password="sésame 1%") as guarded:
        http = httpx.Client(base_url=guarded.url, trust_env=False, timeout=HANG_SECONDS)
        assert http.get("/api/server").json()["password"]
        for password, status in (("wrong", 401), ("s%C3%A9same%201%25", 201)):
            headers = {"Authorization": f"Bearer {password}"}
            assert http.post("/api/tables", json={"name": "A"}, headers=headers).status_code == status
            assert http.post("/api/tables/import", content=campaign, headers=headers).status_code == status
