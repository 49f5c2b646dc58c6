"""What a seat sends next, chosen from its own view alone. Most of it is legal, and seats often race for one move."""

from tests.properties.choosing import place
from tests.properties.scenery import scenery_commands

SHARE_OF_CAMPAIGN = 0.08
SHARE_OF_STORY = 0.15
SHARE_OF_RULINGS = 0.15
EXTRA = "Extra"


def one_of(rng, ids):
    return rng.choice(sorted(ids) or ["none"])


def own_combatants(view):
    everyone, seat = view["encounter"]["combatants"] if view["encounter"] else {}, view["you"]["seat"]
    return [id_ for id_, each in everyone.items() if view["characters"].get(each["character"], {}).get("seat") == seat]


def awaits_the_computer(gm_view):
    fight = gm_view["encounter"] or {}
    if not fight.get("opposition", {}).get("tactic") or gm_view["table"]["computer_paused"]:
        return False
    return not set(fight["opposition"]["combatants"]).isdisjoint(fight["awaiting"])


def draft(rng, view):
    for actor in own_combatants(view):
        attack = {"type": "attack", "actor": actor, "power": "ray", "tokens": 2}
        steps = [attack | {"target": rng.choice(view["encounter"]["order"])} for _ in range(rng.randint(0, 2))]
        return {"type": "intend", "actor": actor, "commands": steps}
    return None


def command(rng, view):
    is_gm, luck = view["you"]["role"] == "gm", rng.random()
    if rng.random() < SHARE_OF_CAMPAIGN:
        options = campaign(rng, view) if is_gm else own_hero(rng, view)
    elif luck < SHARE_OF_STORY:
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
        answers += [{"type": "take_power", "power": each["id"]} for each in prompt.get("powers", ())]
        volley = [("defend_all", asked | {"tokens": 1})] if "volley" in prompt else []
        return [(each["type"], each | asked) for each in answers] + volley
    for actor, offer in view["offers"].items():
        if offer.get("act"):
            fight, by = view["encounter"], {"actor": actor}
            target, objective = rng.choice(fight["order"]), {"objective": one_of(rng, fight["objectives"])}
            gated = one_of(rng, (id_ for id_, each in fight["objectives"].items() if each.get("challenge")))
            often = [("attack", by | {"target": target, "power": "ray", "tokens": 2}), ("end_turn", by)]
            return [
                *often * 3,
                ("move", by | {"to": place(rng) if fight["map"] else None}),
                ("attack", by | {"target": target, "power": "grab", "tokens": 3, "effect": "steal", "choose": True}),
                ("duplicate", by | {"power": "split", "tokens": 1}),
                ("work_on", by | objective | {"tokens": 1, "approach": True}),
                ("try_objective", by | {"objective": gated, "skill": "art"}),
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


def heroes(view):
    return {id_: each for id_, each in view["characters"].items() if each["kind"] == "hero"}


def own_hero(rng, view):
    own = [id_ for id_, each in heroes(view).items() if each["seat"] == view["you"]["seat"]]
    if not own:
        return [("claim_hero", {"character": one_of(rng, heroes(view))})]
    hero = {"character": own[0]}
    approach = {"challenge": one_of(rng, view["campaign"]["challenges"]), "skill": rng.choice(["art", "nature"])}
    often = [("answer_challenge", hero | approach), ("allow_stress", hero | {"allowed": rng.random() < 0.5})]
    return [*often * 10, ("release_hero", hero)]


def campaign(rng, view):
    for seat, each in view["seats"].items():
        for hero in each.get("claims", ()):
            return [("answer_claim", {"character": hero, "seat": seat, "accept": rng.random() < 0.8})]
    for challenge in view["campaign"]["challenges"].values():
        for proposal in (each["proposal"] for each in challenge["contenders"] if "proposal" in each):
            return [("answer_proposal", {"proposal": proposal["id"], "accept": rng.random() < 0.7})]
    hero, scenario = one_of(rng, heroes(view)), one_of(rng, view["story"]["scenarios"])
    return [
        ("ask_challenge", {"characters": [hero], "difficulty": 3, "skills": ["art"]})
        if len(view["campaign"]["challenges"]) < 3
        else ("cancel_challenge", {"challenge": one_of(rng, view["campaign"]["challenges"])}),
        ("mark_complication", {"character": hero, "complication": "Debts", "marked": rng.random() < 0.5}),
        ("open_sheet", {"character": one_of(rng, view["characters"]), "open": rng.random() < 0.5}),
        ("save_scenario", {"content": {"name": "The quay"}}),
        ("open_scenario", {"scenario": scenario}),
        ("delete_scenario", {"scenario": scenario}),
        ("pause_computer", {"paused": False}),
        next_step_of_an_extra(view),
    ]


def next_step_of_an_extra(view):
    """An extra is made, put in the bin, and deleted."""
    for id_, each in view["characters"].items():
        if each["name"] == EXTRA:
            return ("empty_bin", {"characters": [id_]}) if each.get("binned") else ("bin_character", {"character": id_})
    return "quick_npc", {"name": EXTRA, "rank": 2, "profile": "brawler"}


def preparation(rng, view):
    story = view["story"]
    item, person, handout = (one_of(rng, each) for each in (story["outline"], story["people"], view["handouts"]))
    hero = one_of(rng, heroes(view))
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
    foes = [id_ for id_, each in view["characters"].items() if each["kind"] == "npc" and each["name"] != EXTRA]
    cast = [{"character": id_} for id_ in (*heroes(view), *foes * 2)]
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
        ("gather", {"width_metres": 40, "height_metres": 30}),
        ("show_entrance", {"combatant": who, "line": "Kneel."}),
        ("set_opposition", {"tactic": rng.choice(["aggressive", None])}),
        ("name_fight", {"name": f"The quay {rng.randrange(100)}"}),
        ("end_encounter", {}),
        fog(rng),
    ]
