"""The rest of the combat chapter, from the page and with no map."""

import asyncio
import time

import pytest
from playwright.async_api import expect

from tests.browser.screen import DOUBLE_TAP_SECONDS
from tests.remote import Remote


@pytest.fixture
async def seats(server, screens):
    table = Remote(server)
    phase = {"is": "sup", "immunity": {"price": 1}}
    table.hero("Sorrel", (15, 9, 6), "Inès", Whip="off_d", Sap="sup", Canopy={"is": "def", "extends": True}, Mist=phase)
    table.hero("Menhir", (4, 4, 6), "Malik", Fist="off_c")
    table.npc("Scoria", (8, 8, 12), Cinders="off_d", Fever={"is": "off_d", "nature": "mental"})
    table.start(Scoria={"visibility": "revealed"})
    ines = await (await screens("ines", size=(360, 740))).sit(server.url, table, table.seats["Sorrel"])
    malik = await (await screens("malik")).sit(server.url, table, table.seats["Menhir"])
    return table, await (await screens("gm", phone=False)).sit(server.url, table, table.gm), ines, malik


async def test_support_objectives_and_improvising(seats):
    table, gm, ines, malik = seats
    await ines.audit("fifteen-tokens")
    await gm.tap("Add")
    await gm.tap("Objective")
    await gm.fill("Name", "Valve")
    await gm.tap("Add")
    await gm.tap("Add")
    await gm.tap("Bystanders")
    await gm.tap("Add")
    table.do("adjust", combatant=table.ids["Menhir"], vigour=0)

    await ines.verb("Heal")
    await ines.tap("Menhir", within="For whom")
    await expect(ines.button("Menhir", within="For whom")).to_have_attribute("aria-pressed", "true")
    await ines.tap("Strength 2")
    await ines.sees("Heals 2 vigour. Getting up takes 1 stress")
    await expect(ines.button("Strength 0")).to_have_count(0)
    await ines.go()
    await malik.tap("Second wind")
    await expect(malik.page.locator(".tray")).to_contain_text("Vigour 2/6")

    await ines.verb("Work on")
    await ines.tap("Strength 3")
    await ines.go()
    await malik.sees("3/4")
    await ines.verb("Improvise")
    await ines.fill("What happens", "<i>Roots</i> hold the door")
    await ines.check("It lasts")
    await ines.tap("Strength 1")
    await ines.go()
    await gm.sees("<i>Roots</i> hold the door")
    await ines.verb("Move")
    await ines.unfold("Carry someone")
    await ines.tap("Bystander 1", within="Passengers")
    await ines.tap("On foot", within="Power")
    await ines.go()
    for label in ("Combatants", "Bystander 1"):
        await ines.tap(label)
    await ines.sees("The GM says who is out of danger.")
    await ines.close_dialog()
    await ines.close_dialog()
    await gm.press(gm.page.locator(".field-list").get_by_role("button", name="Bystander 1").first)
    await gm.tap("Rescued")
    await gm.close_dialog()
    await gm.sees("Bystander 1 · rescued")
    await ines.verb("Become immune")
    await ines.go()
    await ines.sees("Immune: not possible")
    await ines.tap("End turn")
    await gm.tap("End turn")
    await malik.tap("End turn")
    await ines.audit("upkeep")
    await ines.tap("All of mine pass")
    await ines.sees("Your turn")
    assert table.combatant("Sorrel")["conditions"] == []


async def test_reacting_with_an_extended_defence_a_stunt_and_determination(seats):
    table, gm, ines, malik = seats
    await gm.tap("Menu")
    await gm.tap("Table settings")
    await gm.tap("Wait for everyone")
    await gm.fill("Condition", "Dazed")
    await gm.tap("attacks", within="It forbids")
    await gm.tap("Add the condition")
    await gm.audit("settings")
    await gm.close_dialog()
    await ines.tap("End turn")

    await gm.select("Effect", "Dazed")
    await gm.attack("Menhir", 3)
    await malik.tap("Stunt")
    await malik.tap("Take 1 stress")
    await malik.does_not_see("With no fitting power")
    await malik.tap("Block")
    await ines.tap("Hold on!")
    await ines.unfold("Extend Sorrel")
    await ines.tap("Strength 3")
    await ines.audit("extend")
    await ines.go()
    await gm.sees("Menhir need not pay")
    assert (table.combatant("Menhir")["reserve"], table.combatant("Sorrel")["reserve"]) == (4, 11)

    table.do("adjust_character", character=table.characters["Sorrel"], stress=9)
    await gm.tap("Fever")
    await gm.attack("Sorrel", 4)
    await ines.tap("Determination")
    await ines.sees("Troubled")
    await ines.tap("Take 1 stress")
    await gm.tap("Let it happen")
    await gm.sees("Sorrel shows determination")


async def test_the_gm_allows_a_refused_action_and_nothing_disturbs_a_half_made_choice(seats):
    table, gm, ines, _ = seats
    await gm.tap("Sorrel")
    await gm.unfold("Conditions")
    await gm.select("Effect", "Entangled")
    await gm.tap("Apply")
    await ines.sees("Entangled: not possible")
    await gm.unfold("Rule on the next action")
    await gm.check("Allow it anyway")
    await ines.tap("Strength 5")
    table.do("adjust", combatant=table.ids["Scoria"], vigour=11)
    await ines.sees("11")
    await expect(ines.page.locator(".go")).to_contain_text("Strength 5")
    await gm.tap("Half success")
    await expect(ines.page.locator(".go")).to_contain_text("Strength 2")
    await gm.close_dialog()
    await ines.go()
    await gm.sees("The GM allows it for Sorrel")
    await ines.tap("Journal")
    await ines.tap("Undo")
    await expect(ines.page.locator(".tray")).to_contain_text("Reserve 15/15")


async def test_chat_whispers_and_the_turn_timer(seats):
    table, gm, ines, malik = seats
    for phone in (ines, malik):
        await phone.tap("Journal")
        await phone.tap("Chat")
    await ines.select("To", "Whisper to the GM")
    await ines.field("Message").fill("<img src=x> half")
    await malik.field("Message").fill("Hello all")
    await malik.tap("Send")
    await ines.sees("Hello all")
    await ines.page.keyboard.type(" typed")
    await ines.page.keyboard.press("Enter")
    await gm.tap("Chat")
    await gm.sees("<img src=x> half typed")
    assert not any("half typed" in frame for frame in malik.heard)

    kept = table.do("add_character", sheet=table.view()["characters"][table.characters["Menhir"]]["sheet"], hero=True)
    table.do("say", text="For whoever plays you", to=kept["character"])
    table.do("give_hero", **kept, seat=table.seats["Menhir"]["seat"])
    await malik.sees("For whoever plays you")

    table.do("change_settings", settings={"turn_timer_seconds": 5})
    await gm.sees("Time to choose")
    assert table.view()["encounter"]["active"] == table.ids["Sorrel"]


async def test_eight_masked_npcs_are_revealed_in_one_tap_after_a_reminder(server, screens):
    table = Remote(server)
    table.hero("Volta", (5, 4, 5), "Inès")
    for number in range(8):
        table.npc(f"Thug {number}", (2, 2, 2))
    table.start()
    gm = await (await screens("gm")).sit(server.url, table, table.gm)
    while (fight := table.view()["encounter"])["round"] < 3:
        assert "time_to_reveal" not in fight
        table.do("end_turn", actor=fight["active"])
    await gm.sees("the book advises")
    await gm.tap("Reveal all")
    await gm.does_not_see("the book advises")
    await gm.audit("phone")
    assert None not in [
        each["reserve"] for each in table.view(table.seats["Volta"])["encounter"]["combatants"].values()
    ]


async def test_a_double_tap_does_not_press_the_button_that_comes_next(seats):
    table, _, ines, _ = seats
    await ines.tap("Wait")
    await ines.sees("Interrupt")
    await asyncio.sleep(DOUBLE_TAP_SECONDS)
    box = await ines.button("Interrupt").bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    devtools, now = await ines.page.context.new_cdp_session(ines.page), time.time()
    for moment in (now, now + 0.15):  # stamped, so that the two are a double tap however slow the machine is
        for kind in ("mousePressed", "mouseReleased"):
            await devtools.send("Input.dispatchMouseEvent", spot | {"type": kind, "timestamp": moment})
        await expect(ines.button("End turn")).to_be_enabled()
    await ines.verb("Place defence")
    assert table.view()["encounter"]["active"] == table.ids["Sorrel"]
