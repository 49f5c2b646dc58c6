"""Forms and notes meet a reload, a second editor, a double tap and a cut line, and nothing is lost."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.forms import LAPTOP, PHONE, bring_back, new_table, open_sheet, saved, volta
from tests.browser.test_connection import relay  # noqa: F401


@pytest.fixture
def table(server):
    return new_table(server)


async def test_a_number_field_sends_only_what_it_read_and_back_closes_one_dialog(server, screens, table):
    table.start()
    gm = await screens("gm", **LAPTOP)
    await gm.page.goto(server.url)
    await gm.sit(server.url, table, table.gm)
    await gm.page.locator(".lineup").get_by_role("button", name="Volta").first.click()
    for slip in ("", "4O", "2,5", "-1", "+1", "44"):
        await gm.fill("Vigour", slip)
        await expect(gm.field("Vigour")).to_have_value("5")
    await gm.sees("44 is above the maximum of 5")
    await gm.audit("questioned")
    assert table.combatant("Volta")["vigour"] == 5
    await gm.tap("Make it 44")
    await gm.tap("Full sheet")
    assert table.combatant("Volta")["vigour"] == 44
    for left in (1, 0):
        await gm.page.go_back()
        await expect(gm.page.locator("dialog[open]")).to_have_count(left)
    await gm.tap("Menu")
    await gm.close_dialog()
    await expect(gm.page.locator(".table")).to_be_visible()
    await gm.page.go_back()
    await gm.sees("Create the table")


async def test_notes_survive_a_cut_line_a_reload_and_a_second_writer(server, screens, table, relay):  # noqa: F811
    ines = await (await screens("ines", locale="fr-FR", **PHONE)).sit(relay.url, table, table.seats["Volta"])
    await open_sheet(ines, "Fiche complète")
    await ines.field("Notes privées").press_sequentially("Mon frère")
    await saved(ines, "Enregistré.")
    assert volta(table)["notes"] == "Mon frère"

    relay.swallowing = {"up"}
    await ines.field("Notes privées").press_sequentially(" vit")
    for writer in relay.writers:
        writer.close()
    await expect(ines.scope().get_by_text("Hors ligne")).to_be_in_viewport()
    await ines.page.goto("about:blank")
    relay.swallowing = set()
    await ines.sit(relay.url, table, table.seats["Volta"])
    await open_sheet(ines, "Fiche complète")
    await saved(ines, "Enregistré.")
    assert volta(table)["notes"] == "Mon frère vit"

    relay.swallowing = {"up", "down"}
    await ines.field("Notes privées").fill("Mon frère vit à Lyon")
    table.do("edit_character", character=table.volta, notes="Son frère est le Baron")
    relay.swallowing = set()
    for writer in relay.writers:
        writer.close()
    await ines.sees("Son frère est le Baron")
    await ines.button("Garder les deux").scroll_into_view_if_needed()
    await ines.audit("clash")
    assert volta(table)["notes"] == "Son frère est le Baron"
    await ines.tap("Garder les deux")
    await saved(ines, "Enregistré.")
    assert volta(table)["notes"] == "Son frère est le Baron\nMon frère vit à Lyon"

    opening = volta(table)["notes"]
    relay.swallowing = {"up", "down"}
    await ines.field("Notes privées").fill(f"{opening}. Il ment.")
    table.do("edit_character", character=table.volta, notes=f"{opening}. Il fuit.")
    relay.swallowing = set()
    for writer in relay.writers:
        writer.close()
    await ines.sees("Garder les deux")
    await ines.field("Notes privées").fill(f"{opening} et ment.")
    await ines.tap("Garder les deux")
    await saved(ines, "Enregistré.")
    assert volta(table)["notes"] == f"{opening}. Il fuit.\net ment."


async def test_an_old_draft_never_takes_growth_back(server, screens, table):
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    ray, veil = volta(table)["sheet"]["powers"]
    await open_sheet(gm, "Edit the sheet")
    await gm.tap("Powers")
    await gm.fill("Power’s name", "Beam")
    await gm.page.reload()
    table.do("edit_character", character=table.volta, sheet={"vigour": 7, "powers": [ray | {"modifier": 1}, veil]})
    await open_sheet(gm, "Edit the sheet")
    await gm.sees("It changes: Beam · Power’s name. The sheet has changed since")
    await gm.tap("Discard the draft")
    await bring_back(gm, "the draft of Volta")
    await gm.tap("Save")
    await expect(gm.page.locator("dialog[open]")).to_have_count(1)
    sheet = volta(table)["sheet"]
    assert (sheet["vigour"], sheet["powers"]) == (7, [ray | {"name": "Beam", "modifier": 1}, veil])

    # Release 0.1.0 kept whole fields, and not what they were based on.
    old = {f"{table.table}/{table.volta}": {"vigour": 5, "powers": [ray]}, f"{table.table}/npc": {"name": "Sketch"}}
    await gm.page.evaluate("text => localStorage.setItem('energy-table:sheets', text)", json.dumps(old))
    await gm.page.reload()
    await open_sheet(gm, "Edit the sheet")
    await gm.sees("Two versions")
    await gm.audit("stale")
    await gm.unfold("Emblem")
    await gm.tap("Moon")
    await gm.tap("Save")
    await gm.sees("choose which version stays")
    assert volta(table)["sheet"] == sheet | {"emblem": "moon"}
    await gm.tap("Keep mine", within="Vigour")
    await gm.tap("The table’s for all")
    await gm.tap("Save")
    await expect(gm.page.locator("dialog[open]")).to_have_count(1)
    assert volta(table)["sheet"] == sheet | {"emblem": "moon", "vigour": 5}
    await gm.close_dialog()
    await gm.tap("Build an NPC")
    await expect(gm.field("Name")).to_have_value("Sketch")


async def test_two_tabs_edit_one_prepared_encounter(server, screens, table):
    cast = [{"character": table.characters[name]} for name in ("Robot", "Drone")]
    plan = table.do("save_plan", content={"name": "Ambush", "cast": cast})["plan"]
    one = await (await screens("one", **LAPTOP)).sit(server.url, table, table.gm)
    two = await type(one)(await one.page.context.new_page(), "two").sit(server.url, table, table.gm)
    for tab in (one, two):
        await tab.tap("Ambush")
    await one.field("Your notes").press_sequentially("At dawn")
    await two.tap("How many: more", within="Drone")
    await one.tap("Remove Robot")
    await two.field("Encounter’s name").fill("Trap ")
    for tab in (one, two):
        await saved(tab)
    await expect(one.field("Encounter’s name")).to_have_value("Trap")
    await expect(two.field("Encounter’s name")).to_have_value("Trap ")
    await one.button("Bring back Robot").scroll_into_view_if_needed()
    await one.audit("removed")
    await bring_back(one, "Robot")
    await saved(one)
    content = table.view()["campaign"]["plans"][plan]["content"]
    assert (content["notes"], [part["count"] for part in content["cast"]]) == ("At dawn", [2, 1])

    await one.tap("Delete")
    await one.tap("Delete")
    await one.sees("Bring back Trap")
    await one.page.reload()
    await one.tap("Bring back Trap")
    await one.does_not_see("Bring back Trap")
    assert [each["content"] for each in table.view()["campaign"]["plans"].values()] == [content]

    # A plan comes back even if one of its conditions has been deleted meanwhile.
    table.do("change_settings", settings={"conditions": [{"name": "Soaked"}]})
    cue = {"round": 2, "attack": {"name": "Wave", "strength": 2, "crowd": "everyone", "effect": "Soaked"}}
    table.do("save_plan", content={"name": "Flood", "cues": [cue]})
    await one.tap("Flood")
    await one.tap("Delete")
    await one.tap("Delete")
    await one.sees("Bring back Flood")
    table.do("change_settings", settings={"conditions": []})
    await one.page.reload()
    await one.tap("Bring back Flood")
    await one.does_not_see("Bring back Flood")

    for name in ("Robot", "Drone"):
        table.do("bin_character", character=table.characters[name])
    await one.sees("Bin (2)")
    await one.tap("Start", within="Trap")
    await one.sees("in the bin, and will be left out. The fight would have no foe.")
    assert table.view()["encounter"] is None
    assert not two.errors


async def test_what_is_confirmed_twice_happens_once_and_a_slip_is_mended(server, screens, table, relay):  # noqa: F811
    table.do("set_relationship", table.seats["Volta"], character=table.volta, name="Mum", score=4)
    gm = await (await screens("gm", **LAPTOP)).sit(relay.url, table, table.gm)
    await open_sheet(gm)
    await gm.tap("Remove Mum")
    await gm.tap("Bring back Mum")
    await gm.does_not_see("Bring back Mum")
    await gm.unfold("Fill one")
    await gm.scope().locator("details[open] input").first.fill("Baron")
    relay.swallowing = {"up"}
    for _ in range(3):
        await gm.scope().locator("details[open] input").first.press("Enter")
    for writer in relay.writers:
        writer.close()
    await expect(gm.scope().get_by_text("Offline. Your choice")).to_be_in_viewport()
    await gm.shot("offline")
    relay.swallowing = set()
    await expect(gm.button("Remove Baron")).to_be_visible()
    await gm.does_not_see("Offline")
    bonds = table.view()["campaign"]["relationships"].values()
    assert [(bond["name"], bond["score"], bond["by_gm"]) for bond in bonds] == [("Mum", 4, False), ("Baron", 0, True)]

    await gm.close_dialog()
    await gm.close_dialog()
    await gm.tap("Close game session 1")
    await gm.check("This also ends the scenario")
    await gm.close_dialog()
    await gm.tap("Close game session 1")
    await expect(gm.field("This also ends the scenario")).to_be_checked()
    relay.swallowing = {"down"}
    table.do("close_session", heroes=[])
    await gm.press(gm.scope().locator(".button--primary"))
    relay.swallowing = set()
    for writer in relay.writers:
        writer.close()
    await gm.sees("so this was not done a second time")
    await gm.sees("Game session 1 has been closed")
    assert table.view()["campaign"]["session"] == 2


async def test_a_half_typed_whisper_is_still_a_whisper_after_a_reload(server, screens, table):
    tom = await (await screens("tom", **PHONE)).sit(server.url, table, table.seats["Volta"])
    await tom.tap("Journal")
    await tom.tap("Chat")
    await tom.fill("Message", "I am the traitor")
    await tom.field("To").select_option("gm")
    await tom.page.reload()
    await tom.tap("Journal")
    await tom.tap("Chat")
    await expect(tom.field("Message")).to_have_value("I am the traitor")
    await tom.tap("Send")
    await expect(tom.page.locator(".message.is-whisper")).to_have_count(1)
    await expect(tom.field("Message")).to_have_value("")


def cut(relay):  # noqa: F811
    for writer in relay.writers:
        writer.close()


async def test_a_late_answer_and_a_second_gm_take_nothing_that_was_typed(server, screens, table, relay):  # noqa: F811
    lab = table.do("save_item", content={"kind": "scene", "name": "Lab"})["item"]
    table.do("stage_scene", item=lab)
    gm = await (await screens("gm", **LAPTOP)).sit(relay.url, table, table.gm)
    await gm.tap("Edit")
    await gm.tap("New handout")
    await gm.fill("Name", "First")
    theirs = table.do("save_handout", content={"name": "Ticket"})["handout"]
    scene = {"kind": "scene", "name": "Lab"}
    table.do("save_item", item=lab, content={**scene, "handouts": [theirs]}, base={**scene, "handouts": []})
    await expect(gm.page.locator("dialog").first).to_contain_text("Ticket")
    relay.swallowing = {"up"}
    await gm.tap("Save")
    await gm.fill("Name", "Second")
    relay.swallowing = set()
    cut(relay)
    await expect(gm.page.locator("dialog").first).to_contain_text("First")
    await expect(gm.field("Name")).to_have_value("Second")
    await gm.close_dialog()
    await saved(gm)
    assert len(table.view()["story"]["stage"]["handouts"]) == 2

    await gm.page.route("**/texts/**", lambda route: route.abort())
    await gm.fill("Name", "Laboratory")
    await saved(gm)
    await expect(gm.field("Name")).to_have_value("Laboratory")
    await gm.page.unroute("**/texts/**")

    await gm.fill("Someone new", "Vidal")
    await gm.field("Someone new").press("Enter")
    await gm.tap("Vidal")
    await expect(gm.field("Name")).to_have_value("Vidal")
    relay.swallowing = {"up"}
    await gm.fill("Name", "Inspector Vidal")
    table.do("delete_person", person=next(iter(table.view()["story"]["people"])))
    await gm.page.goto("about:blank")
    relay.swallowing = set()
    await gm.sit(relay.url, table, table.gm)
    await bring_back(gm, "Inspector Vidal")
    await gm.does_not_see("Bring back Inspector Vidal")
    assert [each["name"] for each in table.view()["story"]["people"].values()] == ["Inspector Vidal"]

    await gm.tap("Journal")
    await gm.tap("Notebook")
    await gm.tap("New page")
    await gm.fill("Title of the page", "Suspects")
    relay.swallowing = {"up"}
    await gm.field("Title of the page").press("Enter")
    await gm.tap("Chat")
    await gm.tap("Notebook")
    await expect(gm.field("Title of the page")).to_be_disabled()
    relay.swallowing = set()
    cut(relay)
    await expect(gm.field("Add to this page")).to_be_editable()

    table.start()
    await gm.tap("End the fight")
    await expect(gm.button("Victory")).to_be_visible()
    table.do("end_encounter")
    await expect(gm.button("Victory")).to_have_count(0)


async def test_the_gms_half_filled_forms_survive_a_reload_and_an_alias_can_clash(server, screens, table):
    robot = table.characters["Robot"]
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    drone = gm.page.get_by_role("checkbox", name="Drone")
    await drone.uncheck()
    await gm.tap("Robot")
    await gm.unfold("Player, alias")
    await gm.fill("Name that the players see", "Shadow")
    await gm.page.reload()
    await expect(drone).not_to_be_checked()
    table.do("edit_character", character=robot, alias="Stranger")
    await gm.tap("Robot")
    await gm.unfold("Player, alias")
    await gm.tap("Keep mine")
    await gm.tap("Save")
    await gm.does_not_see("This is a draft")
    assert table.view()["characters"][robot]["alias"] == "Shadow"
    await gm.close_dialog()

    await gm.tap("Start the fight")
    await gm.sees("Round 1")
    await gm.tap("Add")
    await gm.tap("Terrain")
    await gm.fill("Name", "Glacier")
    await gm.page.reload()
    await gm.tap("Add")
    await gm.tap("Terrain")
    await gm.tap("Harmful")
    await gm.tap("Other")
    await gm.field("Another nature").fill("cold")
    await gm.press(gm.scope().locator("button[type=submit]"))
    await expect(gm.page.locator("dialog[open]")).to_have_count(0)
    fight = table.view()["encounter"]
    assert [(each["name"], each["nature"]) for each in fight["terrain"].values()] == [("Glacier", "cold")]
    assert len(fight["combatants"]) == 2


async def test_a_tables_name_a_challenge_and_an_action_survive_a_reload(server, screens, table):
    tom = await screens("tom", **PHONE)
    await tom.page.goto(server.url)
    await tom.fill("Table name", "Tuesdays")
    await tom.page.reload()
    await expect(tom.field("Table name")).to_have_value("Tuesdays")

    await tom.sit(server.url, table, table.seats["Volta"])
    table.do("ask_challenge", characters=[table.volta], difficulty=2)
    await tom.tap("ray")
    await tom.page.reload()
    await expect(tom.button("ray")).to_have_attribute("aria-pressed", "true")
    await tom.press(tom.page.locator(".go"))
    await expect(tom.page.locator(".go")).to_have_count(0)

    table.start()
    await tom.tap("Drone", within="Target")
    await expect(tom.page.locator(".go")).to_contain_text("Drone")
    await tom.page.reload()
    await expect(tom.page.locator(".go")).to_contain_text("Drone")
    await tom.audit("action")
