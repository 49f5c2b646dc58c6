"""The heaviest legal play that we know of. A string after a command's type names a step that is measured."""

from collections.abc import Awaitable, Callable

from energy_protocol.commands.teamwork import MAX_GM_DRAFTS, MAX_PLAYERS_DRAFTS
from tests.crowds.stage import POWERS, Stage
from tests.sheets import sheet

AROUND = {"centre": (1, 1), "diameter": 10}


def one_token(prompt):
    return {"type": "defend", "tokens": 1, "power": "shield"} if prompt["kind"] == "defend" else {"type": "pass"}


def aim_at(stage, targets):
    return {"actor": stage.leader, "power": "blast", "tokens": 0, "targets": targets}


async def areas(stage):
    await stage.fight()
    start = await stage.latest_entry()
    await stage.preview("area_attack", "preview an area", **aim_at(stage, stage.others))
    await stage.area(stage.others, "blind everyone", effect="blinded")
    await stage.answer_all("all take it")
    await stage.do("rule_next", combatant=stage.leader, allow=True)
    await stage.area(stage.others, "strike the blinded")
    await stage.bystanders("an open area")
    await stage.answer_all("all defend", one_token)
    await stage.do("undo", "undo their defences")
    answers = [{"prompt": each["id"], "actor": each["actor"]} | one_token(each) for each in stage.prompts]
    await stage.do("answer_many", "all but two defend", answers=answers[2:])
    await stage.answer_one("one more answers")
    await stage.do("remove_combatant", "remove a target", combatant=stage.npcs[0])
    await stage.do("rewind", "rewind it all", entry=start)
    await stage.do("undo", "undo the rewind")


async def answers_one_by_one(stage):
    await stage.fight()
    await stage.area(stage.others)
    await stage.answer_one("the first of many answers")


async def standing_orders(stage):
    await stage.fight(seen="masked")
    await stage.do("set_orders", characters=[stage.group], orders={"defence": "block", "tokens": 9})
    await stage.area(stage.npcs, "an area on a masked group")
    await stage.wait("its orders answer")
    await stage.do("undo", "undo the area and the orders")
    await stage.do("reveal", "reveal all", visibility="revealed")
    await stage.area(stage.npcs)
    await stage.wait("a revealed group's orders answer")


async def the_computer(stage):
    await stage.fight()
    await stage.do("set_tactic", characters=[stage.group], tactic="cautious")
    await stage.area(stage.npcs)
    await stage.wait("the computer answers")


async def always_wait(stage, **how):
    await stage.fight(**how)
    await stage.do("set_preferences", always_wait=True, ask="always")
    await stage.do("rule_next", combatant=stage.leader, allow=True)
    await stage.area(stage.others[::2], "an area on half the field")
    await stage.bystanders("all may help")
    asked = next(each for each in stage.prompts if each["kind"] == "assist" and each["blocks"])
    who = {"actor": asked["actor"], "prompt": asked["id"]}
    await stage.do("interpose", "one interposes", **who, target=stage.others[-1], tokens=2)
    await stage.do("undo", "undo that")
    await stage.answer_all("all answer", one_token)


async def always_wait_on_a_map(stage):
    await always_wait(stage, spacing=0.2)


async def helpers_out_of_reach(stage):
    await stage.fight(spacing=6)
    await stage.do("set_preferences", always_wait=True, ask="always")
    await stage.do("rule_next", combatant=stage.leader, allow=True)
    await stage.area(stage.others[: stage.size // 2], "an area that few can reach")


async def villains_who_all_differ(stage):
    await stage.fight(alike=False, energy=12, seen="masked")
    await stage.do("reveal", "reveal them", visibility="revealed")
    await stage.preview("area_attack", "preview an area on them", **aim_at(stage, stage.others))
    await stage.area(stage.others, "strike them")
    await stage.answer_one("one villain answers")
    await stage.answer_all("the other villains defend", one_token)


async def rulings(stage):
    await stage.fight()
    await stage.area(stage.others)
    ruling = {"action": stage.state.top.id, "target": stage.npcs[0], "opposed": False}
    await stage.do("amend_action", "rule on a group's defence", **ruling)
    await stage.answer_all("the ruled group defends", one_token)


async def a_hidden_crowd(stage):
    await stage.fight(seen="hidden", spacing=0.2)
    await stage.do("area_attack", "an area finds them", actor=stage.leader, power="blast", tokens=12, **AROUND)
    seen = [each for each in stage.prompts if each["blocks"]]
    answers = [{"type": "pass", "prompt": each["id"], "actor": each["actor"]} for each in seen]
    await stage.do("answer_many", "they defend by themselves", answers=answers)


async def a_rout(stage):
    await stage.fight()
    await stage.area(stage.others, tokens=90)
    await stage.answer_all("all are knocked out")
    await stage.do("end_turn", "the round skips them", actor=stage.leader)


async def mind_control(stage):
    await stage.fight()
    await stage.area(stage.others, effect="controlled")
    await stage.answer_all("all are controlled")
    await stage.bystanders("a turn of puppets")


async def a_hidden_onlooker(stage):
    await stage.fight()
    await stage.do("reveal", combatants=stage.npcs[-1:], visibility="hidden")
    await stage.area(stage.others[:-1], "an area beside someone hidden")
    await stage.answer_one("one answers")


async def extended_defences(stage):
    await stage.fight(energy=12)
    await stage.do("set_preferences", always_wait=True, ask="always")
    targets = stage.npcs[::2]
    await stage.area(targets)
    helper = stage.npcs[1]
    await stage.do("adjust", combatant=helper, reserve=999)
    asked = next(each for each in stage.prompts if each["actor"] == helper)
    cover = {"actor": helper, "prompt": asked["id"], "power": "shield", "allies": targets, "tokens": 2}
    await stage.preview("extend_defence", "preview a cover over all", seat="gm", **cover)
    await stage.do("extend_defence", "one covers all", **cover)

    def cover_some(prompt):
        some = [id_ for id_ in targets[:4] if id_ != prompt["actor"]]
        return {"type": "extend_defence", "power": "shield", "allies": some, "tokens": 1}

    await stage.answer_all("all cover a few", lambda p: cover_some(p) if p["actor"] in stage.npcs else {"type": "pass"})
    while stage.prompts:
        await stage.answer_all()
    await stage.do("rule_next", combatant=stage.leader, allow=True)
    await stage.area(targets, "an area on the covered")
    await stage.answer_all("the covered defend", one_token)


async def contests(stage):
    await stage.fight()
    await stage.area(stage.others, effect="blinded")
    await stage.answer_all()
    await stage.end_round("a round ends with all blinded")
    await stage.bystanders("a contest")
    await stage.do("sustain", "sustain one", actor=stage.leader, prompt=stage.prompts[0]["id"], tokens=4)
    await stage.answer_all("its victim answers")
    await stage.answer_one("let one go")
    await stage.do("adjust", "the sustainer falls", combatant=stage.leader, vigour=0)


async def waits(stage):
    await stage.fight()
    for id_ in stage.others:
        await stage.do("adjust", combatant=id_, waiting=True)
    await stage.do("attack", "an attack while all wait", actor=stage.leader, target=stage.npcs[0], tokens=4)
    await stage.answer_all()
    await stage.do("end_turn", "the last call", actor=stage.leader)
    await stage.answer_all("all pass, and upkeep opens")
    await stage.bystanders("upkeep of waits")
    await stage.answer_one("one drops a wait")
    await stage.answer_all("all keep waiting", lambda _: {"type": "sustain", "tokens": 1})


async def links(stage):
    await stage.fight()
    await stage.do("adjust", combatant=stage.leader, reserve=999)
    await stage.preview("link", "preview a link", actor=stage.leader, power="aid", allies=stage.others)
    await stage.do("link", "link everyone", actor=stage.leader, power="aid", allies=stage.others)
    heal = {"actor": stage.leader, "power": "aid", "tokens": 2, "target": stage.others[0], "also": stage.others[1:]}
    await stage.preview("heal", "preview healing everyone", **heal)
    await stage.do("heal", "heal everyone", **heal)
    await stage.end_round("a round ends with all linked")
    await stage.bystanders("upkeep of links")
    await stage.answer_one("drop one link")
    await stage.answer_all("drop them all")


async def duplicates(stage, power="aid"):
    await stage.fight(absent=stage.size - 3, heroes=2)
    await stage.do("adjust", combatant=stage.leader, reserve=4 * stage.size)
    for _ in range(stage.size - 4):
        await stage.do("duplicate", actor=stage.leader, power=power, tokens=4)
    await stage.do("adjust", combatant=stage.leader, reserve=9)
    await stage.do("duplicate", "one more duplicate", actor=stage.leader, power=power, tokens=4)
    await stage.bystanders("a turn of duplicates")
    await stage.do("adjust", "their original falls", combatant=stage.leader, vigour=0)
    await stage.do("undo", "undo the fall")


async def duplicates_that_pool(stage):
    await duplicates(stage, "fist")


async def comings_and_goings(stage):
    entrances = await stage.cast()
    await stage.do("start_encounter", "start on a map", combatants=entrances, map=True)
    await stage.do("use_map", "close the map", map=False)
    await stage.do("use_map", "open the map", map=True)
    await stage.do("end_encounter", "end the fight", danger_remains=True)
    await stage.do("undo", "undo the end")
    await stage.do("end_encounter")
    late = stage.size * 3 // 20
    await stage.do("start_encounter", combatants=entrances[:-late], map=True)
    await stage.do("add_combatant", "add up to 30", character=stage.group, count=late)


async def terrain(stage):
    await stage.fight(spacing=0.2)
    zone = {"name": "Fog", "kind": "dampening", "rank": 1, "shape": {"centre": (0, 0), "diameter": 30}}
    for _ in range(99):
        await stage.do("add_terrain", **zone)
    await stage.do("add_terrain", "a hundredth zone over everyone", **zone)
    await stage.do("adjust", "someone leaves the zones", combatant=stage.npcs[0], at=(50, 50))
    await stage.do("adjust", combatant=stage.leader, reserve=120)
    await stage.do("area_attack", "an area by contact", actor=stage.leader, power="fist", tokens=120, **AROUND)
    await stage.answer_all("all are engaged")
    await stage.bystanders("a melee in the fog")


async def forecasts(stage):
    plain = POWERS | {"fist": "off_c", "aid": "sup"}
    await stage.fight(seen="masked", powers=plain, heroes=stage.size // 4, energy=3)
    await stage.do("reveal", "reveal all to many heroes", visibility="revealed")
    await stage.bystanders("forecasts")
    aim = {"actor": stage.leader, "power": "blast", "tokens": 0}
    await stage.preview("attack", "preview an attack", **aim, target=stage.npcs[0])
    await stage.preview("heal", "preview a healing", **aim | {"power": "aid"}, target=stage.others[0])
    await stage.do("end_turn", "a turn ends", actor=stage.leader)


async def drafts(stage):
    """The players and the GM have all the drafts that they may, and each step is an area on everyone."""
    await stage.fight(heroes=MAX_PLAYERS_DRAFTS, spacing=0.2, energy=99)
    await stage.do("open_sheet", character=stage.group, open=True)
    heroes = [stage.leader, *stage.others[: MAX_PLAYERS_DRAFTS - 1]]

    def areas(actor):
        return [{"type": "area_attack", "actor": actor, "power": "blast", "tokens": 12, **AROUND}] * 8

    for actor in (*heroes[:-1], *stage.npcs[:MAX_GM_DRAFTS]):
        await stage.do("intend", actor=actor, commands=areas(actor))
    await stage.do("intend", "the last draft", actor=heroes[-1], commands=areas(heroes[-1]))
    first, *others = areas(stage.leader)
    await stage.preview_in_draft(first | {"tokens": 0}, others, "preview a drafted area")
    await stage.bystanders("drafts")


async def drafts_on_villains_who_all_differ(stage):
    """No two foes are in the same case, and none falls, so each has the longest search for its best defence."""
    await stage.fight(heroes=MAX_PLAYERS_DRAFTS, alike=False, energy=12)
    for actor in (stage.leader, *stage.others[: MAX_PLAYERS_DRAFTS - 1]):
        area = {"type": "area_attack", "actor": actor, "power": "blast", "tokens": 8, "targets": stage.npcs[:150]}
        await stage.do("intend", "the first draft" if actor == stage.leader else None, actor=actor, commands=[area])
    await stage.preview_in_draft(area | {"actor": stage.leader, "tokens": 0}, [], "preview an area among them")
    await stage.bystanders("drafts on villains")


async def large_reserves(stage):
    await stage.fight(energy=60)
    await stage.area(stage.others, "an area on large reserves")
    await stage.answer_one("one of them answers")
    await stage.answer_all("the others defend", one_token)


async def a_large_roster(stage):
    """Here it is the roster that has ten characters for each of `size`, and the fight is of two."""
    for number in range(stage.size * 10 - 3):
        await stage.enrol(sheet(f"Extra {number}", (6, 6, 6), POWERS))
    hero = await stage.enrol(sheet("Hero", (9, 6, 9), POWERS), seat="one")
    foe = await stage.enrol(sheet("Foe", (6, 6, 9), POWERS), step="add a character")
    pair = [{"character": hero}, {"character": foe}]
    first, second = (await stage.do("start_encounter", "start a fight of two", combatants=pair))["combatants"]
    await stage.do("end_turn", "end a turn", actor=first)
    await stage.do("attack", "show a power", actor=second, target=first, power="blast", tokens=3)
    await stage.do("undo", "undo it")
    await stage.do("end_encounter", "end that fight")


SCENES: list[Callable[[Stage], Awaitable[None]]] = [
    areas,
    answers_one_by_one,
    standing_orders,
    the_computer,
    always_wait,
    always_wait_on_a_map,
    helpers_out_of_reach,
    villains_who_all_differ,
    rulings,
    a_hidden_crowd,
    a_rout,
    mind_control,
    a_hidden_onlooker,
    extended_defences,
    contests,
    waits,
    links,
    duplicates,
    duplicates_that_pool,
    comings_and_goings,
    terrain,
    forecasts,
    drafts,
    drafts_on_villains_who_all_differ,
    large_reserves,
    a_large_roster,
]
