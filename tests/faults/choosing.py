"""What a seat sends next, chosen from its own view alone. Most of it is legal, and seats often race for one move."""

from tests.properties.choosing import place
from tests.properties.scenery import scenery_commands

SHARE_OF_STORY = 0.15
SHARE_OF_RULINGS = 0.15


def one_of(rng, ids):
    return rng.choice(sorted(ids) or ["none"])


def own_combatants(view):
    everyone, seat = view["encounter"]["combatants"] if view["encounter"] else {}, view["you"]["seat"]
    return [id_ for id_, each in everyone.items() if view["characters"].get(each["character"], {}).get("seat") == seat]


def draft(rng, view):
    for actor in own_combatants(view):
        attack = {"type": "attack", "actor": actor, "power": "ray", "tokens": 2}
        steps = [attack | {"target": rng.choice(view["encounter"]["order"])} for _ in range(rng.randint(0, 2))]
        return {"type": "intend", "actor": actor, "commands": steps}
    return None


def command(rng, view):
    is_gm, luck = view["you"]["role"] == "gm", rng.random()
    if luck < SHARE_OF_STORY:
        options = preparation(rng, view) if is_gm else table_talk(rng, view)
    elif not view["encounter"]:
        options = exploration(rng, view) if is_gm else table_talk(rng, view)
    elif is_gm and luck < SHARE_OF_STORY + SHARE_OF_RULINGS:
        options = rulings(rng, view)
    else:
        options = play(rng, view) or table_talk(rng, view)
    kind, fields = rng.choice(options)
    return {"type": kind} | fields


def play(rng, view):
    if (zones := view["encounter"].get("placement")) and rng.random() < 0.5:
        return [("place", {"actor": hero, "to": zone["centre"]}) for hero, zone in zones.items()]
    for prompt in view["prompts"]:
        asked = {"prompt": prompt["id"], "actor": prompt["actor"]}
        answers = [choice["answer"] for choice in prompt.get("choices", ())[:2]] or [{"type": "pass"}]
        volley = [("defend_all", asked | {"tokens": 1})] if "volley" in prompt else []
        return [(each["type"], each | asked) for each in answers] + volley
    for actor, offer in view["offers"].items():
        if offer.get("act"):
            fight, by = view["encounter"], {"actor": actor}
            target, objective = rng.choice(fight["order"]), {"objective": one_of(rng, fight["objectives"])}
            often = [("attack", by | {"target": target, "power": "ray", "tokens": 2}), ("end_turn", by)]
            return [
                *often * 3,
                ("move", by | {"to": place(rng) if fight["map"] else None}),
                ("duplicate", by | {"power": "split", "tokens": 1}),
                ("work_on", by | objective | {"tokens": 1, "approach": True}),
                ("try_objective", by | objective | {"skill": "art"}),
                *[("group_turn", by | {"targets": [target], "power": "ray", "tokens": 1})] * 4 * ("group" in offer),
            ]
    return []


def table_talk(rng, view):
    page, actor = one_of(rng, view["notebook"]), one_of(rng, own_combatants(view))
    scene = view["encounter"] or view.get("exploration") or {}
    return [
        ("say", {"text": "Your move", "to": rng.choice([None, "gm", "heroes"])}),
        ("call", {"actor": actor, "kind": "cover_me", "withdraw": rng.random() < 0.5}),
        ("move_pawns", {"pawns": [one_of(rng, scene.get("pawns", ()))], "to": place(rng)}),
        ("draw", {"points": [place(rng), place(rng)]}),
        ("erase", {"strokes": [one_of(rng, scene.get("strokes", ()))]}),
        ("show_handout", {"handout": one_of(rng, view.get("shelf", ()))}),
        ("write_page", {"name": "Suspects"} if len(view["notebook"]) < 5 else {"page": page, "text": f"{place(rng)}"}),
        ("bin_page", {"page": page, "binned": rng.random() < 0.5}),
    ]


def preparation(rng, view):
    story, everyone = view["story"], view["characters"]
    item, person, handout = (one_of(rng, each) for each in (story["outline"], story["people"], view["handouts"]))
    hero = one_of(rng, (id_ for id_, each in everyone.items() if each["kind"] == "hero"))
    scene = {"kind": "scene", "name": "Lab", "text": "Rain.", "people": [person] if story["people"] else []}
    return [
        ("save_item", {"content": scene}),
        ("move_item", {"item": item}),
        ("delete_item", {"item": item}),
        ("clear_stage", {}),
        ("save_person", {"content": {"name": "Aubry"}}),
        ("delete_person", {"person": person}),
        ("save_handout", {"content": {"name": "Ticket", "text": "Row F"}}),
        ("show_handout", {"handout": handout, "to": rng.choice([None, [hero]])}),
        ("put_away_handout", {"handout": handout}),
        ("take_back_handout", {"handout": handout}),
        ("delete_handout", {"handout": handout}),
        ("delete_page", {"page": one_of(rng, view["notebook"])}),
        ("save_session", {"content": {"name": f"Sirens {rng.randrange(100)}"}}),
    ]


def fog(rng):
    return "paint_fog", {"covers": rng.random() < 0.3, "shape": {"centre": place(rng), "diameter": 10}}


def exploration(rng, view):
    foes = [id_ for id_, each in view["characters"].items() if each["kind"] == "npc"]
    cast = [{"character": id_} for id_ in (*view["characters"], *foes)]
    pawns = view.get("exploration", {}).get("pawns", ())
    return [
        *[("start_encounter", {"combatants": cast, "map": rng.random() < 0.7})] * 2,
        ("explore", {}),
        ("stage_scene", {"item": one_of(rng, view["story"]["outline"])}),
        ("bring_person", {"person": one_of(rng, view["story"]["people"]), "present": rng.random() < 0.7}),
        ("stop_exploring", {}),
        ("add_pawn", {"character": one_of(rng, view["characters"]), "at": place(rng)}),
        ("adjust_pawn", {"pawn": one_of(rng, pawns), "remove": True}),
        ("close_session", {"heroes": []}),
        ("show_previously", {"session": 1}),
        fog(rng),
    ]


def rulings(rng, view):
    fight = view["encounter"]
    who = one_of(rng, fight["combatants"])
    fallen = min(sorted(fight["combatants"]), key=lambda id_: fight["combatants"][id_]["vigour"])
    return [
        *[("undo", {}), ("adjust", {"combatant": fallen, "vigour": 99})] * 4,
        *scenery_commands(rng, fight, who, fight["combatants"][who]["character"]),
        ("shift", {"combatants": [who], "by": place(rng)}),
        ("name_fight", {"name": f"The quay {rng.randrange(100)}"}),
        ("end_encounter", {}),
        fog(rng),
    ]
