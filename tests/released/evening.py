"""The evening that a release is frozen with. It stores one of everything, and stops in the middle of an interrupt."""

from tests.pictures import picture
from tests.properties.choosing import random_face
from tests.sheets import sheet


def play(table):
    make_the_cast(table)
    plan = prepare(table)
    play_last_week(table, plan)
    stop_inside_an_interrupt(table)


def upload(table, purpose, side):
    return table.request("POST", f"images?purpose={purpose}", content=picture(side, side)).json()["image"]


def make_the_cast(table):
    table.do("change_settings", settings={"conditions": [{"name": "Dazed", "forbids": ["move"]}]})
    table.hero("Vólta", (7, 4, 5), "Inès", ray="off_d +1", veil="def", split="sup")
    table.hero("Menhir", (8, 3, 9), "Tom", fist="off_c", skin={"is": "def", "interposes": True})
    table.npc("Robot", (6, 6, 9), cannon="off_d", plate="def")
    table.npc("Lurker", (2, 2, 2), dagger="off_c")
    volta, robot = table.characters["Vólta"], table.characters["Robot"]
    identity = {"civilian": "Anaïs Roy", "look": "A yellow coat", "origin": "A storm"}
    table.do("edit_character", character=volta, sheet={"face": random_face(1), "identity": identity})
    table.do("set_portrait", character=volta, image=upload(table, "portrait", 16))
    table.do("edit_character", character=robot, alias="The Machine", notes="Its battery is in the boot.")
    table.do("set_relationship", table.seats["Vólta"], character=volta, name="Mum")
    table.do("give_stress", character=volta, amount=2)


def prepare(table):
    table.do("save_scenario", content={"name": "The quay", "notes": "Aubry did it."})
    aubry = table.do("save_person", content={"name": "Aubry", "notes": "Lies.", "face": random_face(2)})["person"]
    clue = {"name": "A ticket", "text": "*Row F*, café", "image": upload(table, "picture", 8)}
    clue = table.do("save_handout", content=clue)["handout"]
    scene = {"kind": "scene", "name": "The lab", "text": "Rain.", "notes": "A trap.", "people": [aubry]}
    scene = table.do("save_item", content=scene | {"handouts": [clue], "backdrop": upload(table, "picture", 9)})
    table.do("save_item", content={"kind": "challenge", "name": "The lock", "difficulty": 2, "skills": ["art"]})
    blast = {"name": "Blast", "strength": 2, "crowd": "everyone"}
    plan = {
        "name": "Ambush",
        "map": True,
        "background": upload(table, "background", 64),
        "fog": [{"covers": True, "shape": {"corners": [[25, -40], [40, 40]]}}],
        "cast": [{"character": table.characters["Robot"], "at": [8, 0], "key": "robot"}],
        "extras": [{"kind": "bystander", "name": "Child", "at": [0, 9]}],
        "objectives": [
            {"name": "Bomb", "needed": 4, "deadline_round": 3, "consequence": {"attack": blast}, "key": "bomb"},
            {"name": "Parley", "needed": 3, "key": "parley"},
        ],
        "cues": [
            {"falls": {"parts": ["robot"]}, "reminder": "Sirens.", "unless": "bomb"},
            {"met": "parley", "completes": "bomb"},
        ],
    }
    plan = table.do("save_plan", content=plan)
    table.do("save_item", content={"kind": "encounter"} | plan)
    table.do("stage_scene", **scene)
    table.do("show_handout", handout=clue, to=[table.characters["Vólta"]])
    return plan


def play_last_week(table, plan):
    table.do("say", table.seats["Vólta"], text="A secret", to="gm")
    table.do("write_page", table.seats["Menhir"], name="Suspects", text="Aubry\nThe Machine")
    table.do("explore", **plan)
    table.do("start_plan", **plan)
    steam = {"name": "Steam", "strength": 1, "area": {"centre": [0, -30], "diameter": 2}, "each_round": True}
    table.do("scenery_attack", **steam)
    parley = next(id_ for id_, each in table.view()["encounter"]["objectives"].items() if each["name"] == "Parley")
    table.do("adjust_objective", objective=parley, progress=3)
    table.do("name_fight", name="On the quay")
    table.do("end_encounter", outcome="victory")
    table.do("close_session", heroes=[])
    table.do("save_session", session=1, content={"name": "Sirens", "previously": "It began with rain."})
    past = {"heroic_xp": 2, "growth": [{"session": 4, "gains": [{"what": "heroic_xp", "before": 0, "after": 2}]}]}
    table.do("add_character", sheet=sheet("Guest", (4, 4, 4)), record=past, hero=True)


def stop_inside_an_interrupt(table):
    """The interrupted attack is paid for, and a draft and a call are standing."""
    places = {name: {"at": [4 * index, 0]} for index, name in enumerate(table.characters)}
    table.start(**places | {"Lurker": {"at": [30, 0], "visibility": "hidden"}})
    ids, volta = table.ids, table.seats["Vólta"]
    table.do("add_terrain", name="Fire", kind="harmful", rank=2, shape={"start": [20, -5], "end": [20, 5]})
    valve = table.do("add_objective", name="Valve", needed=4, deadline_round=3)
    table.do("add_cue", round=3, reminder="The tide turns.", unless=valve["objective"])
    table.do("add_effect", target=ids["Robot"], effect="immobilised", kept=True)
    table.do("draw", volta, points=[[0, 0], [3, 3]])
    table.do("wait", actor=ids["Menhir"])
    table.do("end_turn", actor=ids["Vólta"])
    table.do("call", volta, actor=ids["Vólta"], kind="focus", target=ids["Robot"])
    table.do("attack", actor=ids["Robot"], target=ids["Vólta"], power="cannon", tokens=4)
    table.do("interrupt", actor=ids["Menhir"])
    blow = {"actor": ids["Menhir"], "target": ids["Robot"], "power": "fist", "tokens": 3}
    table.do("attack", table.seats["Menhir"], id="last", **blow)
    step = {"type": "attack", "actor": ids["Vólta"], "target": ids["Robot"], "power": "ray", "tokens": 2}
    table.do("intend", volta, actor=ids["Vólta"], commands=[step])
