"""`python -m tests.released VERSION` freezes today's files and interface in a new folder."""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from tests.pictures import picture
from tests.process import Server, run_cli
from tests.released import interface
from tests.remote import Remote


def play(table):
    """A little of everything, ending inside an interrupt, with the interrupted attack paid for."""
    table.hero("Vólta", (7, 4, 5), "Inès", ray="off_d +1", veil="def", split="sup")
    table.hero("Menhir", (8, 3, 9), "Tom", fist="off_c", skin={"is": "def", "interposes": True})
    table.npc("Robot", (6, 6, 9), cannon="off_d", plate="def")
    table.npc("Lurker", (2, 2, 2), dagger="off_c")
    volta, robot = table.characters["Vólta"], table.characters["Robot"]
    for purpose, command in (("background", {}), ("portrait", {"character": volta})):
        image = table.request("POST", f"images?purpose={purpose}", content=picture(16, 16)).json()["image"]
        table.do(f"set_{purpose}", image=image, **command)
    table.do("edit_character", character=robot, alias="The Machine", notes="Its battery is in the boot.")
    table.do("set_relationship", table.seats["Vólta"], character=volta, name="Mum")
    table.do("give_stress", character=volta, amount=2)
    table.do("save_plan", content={"name": "Next week", "cast": [{"character": robot, "round": 2}]})
    table.do("say", table.seats["Vólta"], text="A secret", to="gm")
    table.start()
    table.do("end_encounter")
    places = {name: {"at": [4 * index, 0]} for index, name in enumerate(table.characters)}
    table.start(**places | {"Lurker": {"at": [30, 0], "visibility": "hidden"}})
    ids = table.ids
    table.do("add_terrain", name="Fire", kind="harmful", rank=2, shape={"start": [20, -5], "end": [20, 5]})
    table.do("add_objective", name="Valve", needed=4)
    table.do("add_effect", target=ids["Robot"], effect="immobilised", kept=True)
    table.do("wait", actor=ids["Menhir"])
    table.do("end_turn", actor=ids["Vólta"])
    table.do("attack", actor=ids["Robot"], target=ids["Vólta"], power="cannon", tokens=4)
    table.do("interrupt", actor=ids["Menhir"])
    table.do(
        "attack", table.seats["Menhir"], id="last", actor=ids["Menhir"], target=ids["Robot"], power="fist", tokens=3
    )


def freeze(folder, scratch):
    with Server(scratch) as server:
        table = Remote(server)
        play(table)
        seats = {"gm": table.gm} | table.seats
        seen = {name: {"view": table.view(seat), "journal": table.get("journal", seat)} for name, seat in seats.items()}
        files = {
            "campaign.json": table.request("GET", "export").content,
            "hero.json": table.request("GET", f"characters/{table.characters['Vólta']}/export").content,
            "seen.json.gz": json.dumps({"seats": seats, "ids": table.ids, "seen": seen}).encode(),
            "interface.json.gz": json.dumps(interface.current(table.http.get("/api/openapi.json").json())).encode(),
        }
        run_cli("backup", scratch / "backup.db", "--database", server.options["database"]).check_returncode()
    files["tables.db.gz"] = (scratch / "backup.db").read_bytes()
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        freeze(Path(__file__).parent / sys.argv[1], Path(scratch))
