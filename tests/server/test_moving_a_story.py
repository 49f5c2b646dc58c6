"""A campaign with every part of a story goes through an export and through a backup, and nothing is lost or told."""

import json

import pytest

from energy_table.rules.model.state import State
from tests.pictures import picture
from tests.process import Server, run_cli
from tests.remote import Remote

SECRETS = ("Scenenote", "Personnote", "Unmet", "Unshown", "Forvolta")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("story")) as server:
        table = Remote(server)
        table.server = server
        table.hero("Volta", (5, 4, 5))
        table.hero("Menhir", (5, 3, 9))
        tell_a_story(table)
        yield table


def tell_a_story(table):
    def image(purpose, side):
        return table.request("POST", f"images?purpose={purpose}", content=picture(side, side)).json()["image"]

    def handout(name, **content):
        return table.do("save_handout", content={"name": name, "text": f"{name} é🎲\n" * 1000} | content)

    table.images = [image("picture", 8), image("picture", 9), image("picture", 10), image("background", 64)]
    backdrop, bust, clue, ground = table.images
    aubry = table.do("save_person", content={"name": "Aubry", "notes": "Personnote", "portrait": bust})["person"]
    table.do("save_person", content={"name": "Unmet"})
    scene = {"kind": "scene", "name": "Lab", "text": "Rain.", "notes": "Scenenote", "backdrop": backdrop}
    table.do("stage_scene", **table.do("save_item", content=scene | {"people": [aubry]}))
    handout("Unshown")
    table.do("show_handout", **handout("Forall", image=clue))
    table.do("show_handout", **handout("Forvolta"), to=[table.characters["Volta"]])
    table.do("write_page", table.seats["Menhir"], name="Suspects", text="Aubry lies.\n" * 400)

    plan = {"name": "The quay", "map": True, "background": ground, "fog": [{"covers": True}]}
    plan |= {"objectives": [{"name": "Defuse", "needed": 4, "deadline_round": 3}]}
    plan = table.do("save_plan", content=plan | {"extras": [{"kind": "bystander", "name": "Child"}]})
    table.do("explore", **plan)
    table.do("paint_fog", covers=False, shape={"centre": [0, 0], "diameter": 30})
    table.do("start_plan", **plan)
    table.do("paint_fog", covers=False, shape={"centre": [20, 0], "diameter": 10})
    table.do("end_encounter", outcome="victory")
    table.do("explore")
    table.do("close_session", heroes=[])
    table.do("save_session", session=1, content={"name": "Sirens", "previously": "It began."})


def the_story(table, seat):
    """Returns all of the story that this seat can read, and nothing that depends on who sits where."""
    view = table.view(seat)
    read = {part: view.get(part) for part in ("story", "memory", "handouts", "notebook", "fog")}
    read["pawns"] = {id_: (each["name"], each["at"]) for id_, each in view["exploration"]["pawns"].items()}
    read["shelf"], read["sessions"] = view.get("shelf"), table.texts("sessions", view["memory"]["sessions"], seat)
    read["pages"] = table.texts("notebook", view["notebook"], seat)
    read["texts"] = table.texts("handouts", sorted(table.get("handouts", seat)["handouts"]), seat)
    kinds = ("scenarios", "outline", "people") if view["story"]["outline"] else ()
    read["prepared"] = {kind: table.texts(kind, view["story"][kind], seat) for kind in kinds}
    read["pictures"] = [table.request("GET", f"images/{id_}", seat).content.hex() for id_ in table.images]
    read["tiles"] = table.request("POST", "tiles", seat, json={}).raise_for_status().json()
    events = (event for entry in table.get("journal", seat)["entries"] for event in entry["events"])
    read["journal"] = [event for event in events if event["type"] not in ("seat_joined", "hero_given")]
    return read


def the_fight(table, seat):
    replay = table.get(f"encounters/{table.get('encounters')['encounters'][0]['id']}", seat)
    return replay["view"]["fog"], [step["events"] for step in replay["steps"]], replay["images"]


@pytest.fixture(scope="module")
def before(table):
    seats = table.seats | {"gm": table.gm}
    read = {name: the_story(table, seat) for name, seat in seats.items()}
    heard = {name: [secret for secret in SECRETS if secret in json.dumps(story)] for name, story in read.items()}
    assert heard == {"Volta": ["Forvolta"], "Menhir": [], "gm": list(SECRETS)}
    return read


def assert_the_same(table, seats, before):
    for name, seat in (seats | {"gm": table.gm}).items():
        for part, read in the_story(table, seat).items():
            assert read == before[name][part], (name, part)


def test_an_export_carries_the_whole_story_and_who_may_read_what(table, before):
    file, moved = table.request("GET", "export").content, Remote(table.server)
    moved.sit_at(moved.http.post("/api/tables/import", content=file).raise_for_status().json())
    moved.images = table.images
    assert json.loads(moved.request("GET", "export").content) == json.loads(file)
    assert json.loads(file)["state"].keys() == set(State.__struct_fields__)
    seats = {name: moved.join(f"New {name}") for name in table.characters}
    for name, seat in seats.items():
        moved.do("give_hero", character=table.characters[name], seat=seat["seat"])
    assert_the_same(moved, seats, before)
    assert the_fight(moved, seats["Menhir"]) == the_fight(table, table.seats["Menhir"])


def test_so_does_a_backup(table, before, tmp_path):
    run_cli("backup", tmp_path / "backup.db", f"--database=sqlite:///{table.server.database}").check_returncode()
    run_cli("restore", tmp_path / "backup.db", f"--database=sqlite:///{tmp_path}/tables.db").check_returncode()
    with Server(tmp_path) as server:
        restored = Remote(server)
        restored.sit_at(table.gm)
        restored.images = table.images
        assert_the_same(restored, table.seats, before)
