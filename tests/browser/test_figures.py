"""What the page promises is what happens, on a small phone and on a short laptop."""

import pytest
from playwright.async_api import expect

from tests.remote import Remote

REVEALED = {"visibility": "revealed"}
LASH = {"is": "off_d", "nature": "mental"}


@pytest.fixture
def table(server):
    return Remote(server)


def act(table, kind, actor, **fields):
    table.do(kind, actor=table.ids[actor], **fields)


def attack(table, actor, target, power, tokens, **fields):
    act(table, "attack", actor, target=table.ids[target], power=power, tokens=tokens, **fields)


def all_pass(table):
    while prompts := table.view()["prompts"]:
        table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])


async def test_a_forecast_names_what_it_cannot_know_until_the_gm_shows_it(table, sit):
    table.hero("Volta", (7, 3, 5), Ray="off_d", Veil="def")
    table.npc("Robot", (3, 3, 9), Fist="off_c", Plate="def +2")
    table.npc("Shade", (2, 2, 3))
    table.start(Robot=REVEALED)
    volta, french, gm = await sit("Volta"), await sit("Volta", "fr-FR"), await sit("gm")
    await volta.tap("Robot", within="Target")
    await volta.tap("Strength 4")
    await volta.sees("1 foe with secret energy is not counted")
    await volta.sees("Shade is able to step in. Robot may have powers that it has not shown.")
    await volta.sees("At least 1 damage, barring help or unshown powers")
    await volta.does_not_see("You can block all damage")
    await volta.audit("unknown")
    await french.tap("Robot", within="Cible")
    await french.sees("sans compter 1 adversaire")
    await french.audit("unknown")

    table.do("remove_combatant", combatant=table.ids["Shade"])
    await volta.sees("You can block all known damage. Robot may have powers that it has not shown.")
    await volta.sees("At least 1 damage, barring unshown powers")
    await gm.tap("Robot")
    await gm.check("Show players all its powers")
    await gm.audit("open-sheet")
    await volta.sees("You can block all damage")
    await volta.sees("May do no damage")
    await volta.does_not_see("has not shown")
    await french.tap("Terminer")
    await volta.sees("1 known attack may still come, of strength up to 3. You can block all damage")
    await volta.tap("Robot")
    await volta.sees("Plate")


async def test_the_tray_names_the_foes_that_its_forecast_leaves_out(table, sit):
    table.hero("Volta", (3, 3, 5), Veil="def")
    table.npc("Robot", (5, 3, 9), Fist="off_c")
    table.npc("Shade", (2, 2, 3))
    table.start(Robot=REVEALED)
    volta = await sit("Volta")
    await expect(volta.page.locator(".tray")).to_contain_text(
        "Known attacks can cost you 2 vigour, but 1 foe with secret energy is not counted. "
        "Robot may have powers that it has not shown."
    )
    await volta.audit("threat")
    await volta.page.set_viewport_size({"width": 1366, "height": 650})
    await expect(volta.page.locator(".arena .threat")).to_be_in_viewport(ratio=1)


async def test_the_forecast_inside_an_interrupt_counts_the_paused_blow(table, sit):
    table.hero("Volta", (7, 3, 5), Ray="off_d", Veil="def")
    table.npc("Robot", (3, 3, 6), Fist="off_c")
    table.start(Robot=REVEALED)
    act(table, "wait", "Volta")
    attack(table, "Robot", "Volta", "Fist", 3)
    volta = await sit("Volta")
    await volta.tap("Journal")
    await volta.tap("Interrupt")
    await volta.sees("at any range")
    await volta.tap("Attack")
    await volta.tap("Strength 6")
    await volta.sees("At worst you lose 3 vigour")
    table.do("adjust", combatant=table.ids["Volta"], vigour=3)
    await volta.sees("At worst you are knocked out")
    await volta.sees("That counts Robot, who should fall.")
    await volta.tap("Strength 5")
    await volta.does_not_see("who should fall")
    await volta.tap("Other")
    await volta.sees("What do you do?")
    act(table, "end_turn", "Volta")
    await volta.does_not_see("What do you do?")


async def test_the_gm_is_told_why_an_attack_is_weaker_who_waits_to_play_and_what_stays_secret(table, sit):
    table.npc("Robot", (5, 5, 9), Gun="off_d")
    table.hero("Volta", (3, 3, 9))
    table.hero("Zip", (2, 2, 9))
    table.start(Robot={"at": (0, 0)}, Volta={"at": (-20, 0)}, Zip={"at": (3, 0)})
    gm = await sit("gm")
    await gm.attack("Volta", 5)
    await gm.sees("Robot attacks Volta")
    all_pass(table)
    while (fight := table.view()["encounter"])["round"] == 1:
        table.do("end_turn", actor=fight["active"])
    table.do("adjust", combatant=table.ids["Robot"], engaged_by=[table.ids["Zip"]])
    await expect(gm.button("Same attack again")).to_contain_text("strength 2 5 tokens / 2 · Half success: engaged")

    await gm.select("What players see of Robot", "Revealed · The numbers and the powers")
    await gm.sees("With powers")
    assert table.view(table.seats["Zip"])["characters"][table.characters["Robot"]]["sheet_open"]

    table.hero("Menhir", (2, 2, 9), player="Dev")
    late = await sit("Menhir")
    await gm.sees("Dev is waiting to play.")
    await gm.audit("latecomer")
    await gm.tap("Add Menhir to the fight")
    await expect(late.page.locator(".tray")).to_be_visible()
    await gm.does_not_see("is waiting to play")


async def test_an_extended_defence_shows_its_half_and_its_outcome(table, sit):
    table.npc("Seer", (9, 9, 9), Lash=LASH)
    table.hero("Dome", (5, 4, 5), Field={"is": "def", "extends": True})
    table.hero("Pal", (1, 1, 9))
    table.start()
    attack(table, "Seer", "Pal", "Lash", 4)
    dome = await sit("Dome")
    await dome.tap("Hold on!")
    await dome.unfold("Extend Dome")
    await dome.tap("Strength 1")
    await dome.sees("Half success: no fitting power.")
    await expect(dome.page.locator(".go")).to_contain_text("Pal · 3 damage")
    await dome.audit("extend")
    await dome.go()
    await dome.does_not_see("Extend Dome")
    all_pass(table)
    assert table.combatant("Pal")["vigour"] == 6


async def test_a_stunt_is_offered_only_where_it_helps_and_with_its_result(table, sit):
    table.npc("Seer", (9, 9, 9), Lash=LASH, Gun="off_d")
    table.hero("Ace", (5, 4, 9), Ray="off_d")
    table.start()
    attack(table, "Seer", "Ace", "Lash", 2)
    ace = await sit("Ace")
    await ace.sees("With no fitting power")
    await ace.does_not_see("Stunt")
    table.do("undo")
    attack(table, "Seer", "Ace", "Gun", 4)
    await expect(ace.button("Stunt")).to_contain_text("1 stress, then 4 tokens: blocked")
    await ace.audit("offered")
    await ace.tap("Stunt")
    await ace.audit("dialog")
    await ace.tap("Take 1 stress")
    await expect(ace.page.locator(".tray")).to_contain_text("Stress 1")
    await ace.does_not_see("then 4 tokens")
    await expect(ace.button("Block")).to_contain_text("4 tokens")


async def test_a_hold_is_sustained_with_the_same_choices_and_its_working(table, sit):
    table.hero("Ace", (6, 6, 9), Ray="off_d")
    table.npc("Ogre", (2, 2, 9))
    table.npc("Gunner", (1, 1, 9))
    table.start()
    table.do("adjust", combatant=table.ids["Ace"], engaged_by=[table.ids["Ogre"]])
    attack(table, "Ace", "Gunner", "Ray", 2, effect="stunned", near=True)
    all_pass(table)
    while (fight := table.view()["encounter"])["round"] == 1:
        table.do("end_turn", actor=fight["active"])
    table.do("add_effect", target=table.ids["Ace"], effect="invisible", kept=True)
    ace, french, gm = await sit("Ace"), await sit("Ace", "fr-FR"), await sit("gm")
    await expect(ace.field("They are within 5 m")).to_be_checked()
    await ace.check("They are within 5 m")
    await ace.sees("6 tokens / 2 = strength 3. Half success: engaged, beyond 5 m.")
    await ace.check("Stay invisible")
    await ace.sees("5 tokens / 2 = strength 2 (rounded down).")
    await ace.audit("sustain")
    await french.audit("sustain")
    await ace.tap("Strength 2")
    await expect(gm.page.get_by_role("heading", name="Ace sustains “Stunned” on Gunner")).to_be_visible()
    await gm.sees("A block ends it")
    await gm.audit("contest")
    assert (table.view()["encounter"]["stack"][-1]["strength"], table.combatant("Ace")["reserve"]) == (2, 1)


async def test_the_sum_of_a_lift_adds_up(table, sit):
    table.npc("Roc", (6, 4, 4), Swoop={"is": "off_c", "effects": ["lift"]})
    table.hero("Ace", (1, 1, 9), Hide="def")
    table.start()
    attack(table, "Roc", "Ace", "Swoop", 4, effect="lift", metres=18)
    ace = await sit("Ace")
    await expect(ace.button("Partial")).to_contain_text("1 damage")
    await ace.audit("lift")
    await ace.tap("Partial")
    await ace.tap("Journal")
    await ace.sees("4 − 1 defence − 2 for carrying = 1 damage")


async def test_the_hardest_blow_is_counted_after_counters(table, sit):
    table.hero("Volta", (7, 3, 9), Ray="off_d")
    table.npc("Robot", (6, 3, 9), Gun="off_d")
    table.start()
    act(table, "wait", "Volta")
    attack(table, "Robot", "Volta", "Gun", 5)
    act(table, "interrupt", "Volta")
    act(table, "counter", "Volta", power="Ray", tokens=3)
    act(table, "end_turn", "Volta")
    all_pass(table)
    table.do("end_encounter")
    await (await sit("Volta")).sees("Hardest blow: Robot, strength 2")


async def test_the_recap_of_an_evening_is_in_the_sheets_terms(table, sit):
    table.hero("Volta", (7, 3, 9))
    volta = table.characters["Volta"]
    table.do("adjust_character", character=volta, heroic_xp=16)
    table.do("convert_experience", character=volta, kind="heroic")
    bond = table.do("set_relationship", character=volta, name="Aunt May", score=2)["relationship"]
    table.do("close_session", heroes=[{"character": volta, "relationships": {bond: 1}}])
    gm, phone = await sit("gm"), await sit("Volta")
    recap = phone.page.locator(".recap")
    await expect(recap).to_contain_text("Heroic experience 6 → 7")
    await expect(recap).to_contain_text("Relationship with Aunt May 2 → 3")

    table.do("adjust_character", character=volta, heroic_xp=20)
    await phone.audit("recap")
    await phone.tap("Improve Volta")
    await phone.tap("Make a hero point")
    await phone.audit("experience")
    await phone.tap("Spend")
    await expect(phone.page.locator(".attributes__steppers .stepper").first.get_by_role("button").last).to_be_disabled()

    sheet = table.view()["characters"][volta]["sheet"]
    table.do("edit_character", character=volta, sheet=sheet | {"vigour": 10})
    await gm.sees("Volta grows")
    await gm.tap("Undo")
    await gm.sees("Undo leaves sheets as they are (Volta).")
    await gm.audit("growth")
    await gm.tap("Undo that")
    await gm.sees("Undone")


async def test_only_those_who_fell_in_this_fight_can_be_left_wounded(table, sit):
    table.hero("Volta", (7, 3, 9))
    table.hero("Menhir", (4, 4, 6))
    table.start()
    table.do("adjust", combatant=table.ids["Volta"], vigour=0)
    table.do("end_encounter")
    table.start()
    for vigour in (0, 3):
        table.do("adjust", combatant=table.ids["Menhir"], vigour=vigour)
    table.npc("Thug", (2, 2, 2))
    one_of_two = table.do("add_combatant", character=table.characters["Thug"], count=2)["combatant"]
    table.do("adjust", combatant=one_of_two, vigour=0)
    gm = await sit("gm")
    await gm.tap("End the fight")
    await expect(gm.scope("Leave wounded").get_by_role("button")).to_have_text(["Menhir"])
