"""The GM shows clues from the page, and two phones read them, pass them on and find them again."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.uploads import held_upload
from tests.browser.windows import LAPTOP, LAPTOPS, PHONE, PHONES, SHORTEST, faults
from tests.pictures import picture
from tests.process import eventually
from tests.remote import Remote

TEXT = "The **last bus**. <b>Raw</b> ![far](https://elsewhere.test/far.png)"


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (7, 4, 5), "Inès", ray="off_d")
    made.hero("Alizé", (5, 4, 5), "Tom")
    made.npc("Robot", (1, 1, 6))
    scene = made.do("save_item", content={"kind": "scene", "name": "The lab", "notes": "He drops [[ticket|a stub]]."})
    made.do("stage_scene", **scene)
    return made


async def test_a_clue_is_shown_to_one_hero_then_to_the_team_and_never_covers_a_fight(table, sit):
    gm, ines, tom = await sit("gm"), await sit("Volta"), await sit("Alizé")
    card, asked = tom.page.locator(".new-clue"), []
    tom.page.on("request", lambda request: asked.append(request.url))

    await gm.tap("New handout")
    await gm.fill("Name", "Ticket")
    await gm.fill("Text", TEXT)
    async with held_upload(gm, "Picture"):
        await expect(gm.button("Save")).to_be_disabled()
    await gm.tap("Remove the picture")
    await gm.tap("Save")
    await expect(gm.button("Ticket", within="What")).to_have_attribute("aria-pressed", "true")
    file = {"name": "hand_print.png", "mimeType": "image/png", "buffer": picture(300, 200)}
    await gm.page.locator(".show-to input[type=file]").set_input_files(file)
    await expect(gm.button("hand print", within="What")).to_have_attribute("aria-pressed", "true")
    await gm.tap("a stub")
    await gm.tap("Alizé", within="To whom")
    await expect(gm.button("Show to Alizé")).to_contain_text("Ticket to Tom alone")
    assert not await faults(gm, "show-to", {".show-to button": 10}, LAPTOPS)
    await gm.page.set_viewport_size(dict(zip(("width", "height"), LAPTOP, strict=True)))
    await gm.tap("Show to Alizé")

    await expect(card).to_contain_text("Only you see this")
    await expect(card.locator("strong")).to_have_text("last bus")
    await expect(card).to_contain_text("<b>Raw</b>")
    assert not await faults(tom, "clue", {".phone .new-clue button": 3}, [*SHORTEST, *PHONES])
    await tom.audit("clue")
    await tom.tap("Keep it quiet")
    await expect(card).to_have_count(0)
    assert "Ticket" not in "".join(ines.heard)
    assert not any("elsewhere" in url for url in asked)

    await gm.tap("hand print", within="What")
    await gm.tap("Show to all")
    await expect(ines.page.locator(".staged-clue img")).to_be_visible()
    await gm.audit("desk")
    await ines.tap("Open hand print")
    await ines.tap("Zoom in")
    await expect(ines.page.locator(".zoomed .handout-art")).to_have_attribute("style", re.compile(r"scale\(1.5\)"))
    await ines.close_dialog()
    await expect(ines.page.locator(".new-clue")).to_have_count(0)

    await expect(card).to_contain_text("hand print")
    table.do("stage_scene", **table.do("save_item", content={"kind": "scene", "name": "The roof"}))
    await expect(tom.button("Unread: hand print")).to_be_in_viewport()
    await expect(card).to_have_count(0)
    await tom.shot("unread")

    table.start()
    await ines.page.locator(".go").wait_for()
    await tom.page.locator(".tray").wait_for()
    await tom.tap("Clues")
    await tom.fill("Search", "LAST BUS")
    await expect(tom.page.locator(".handout-list .name")).to_have_text(["Ticket"])
    await tom.tap("Ticket")
    await tom.tap("Show the team")
    await expect(ines.page.locator("header .badge")).to_have_text("1")
    assert not await faults(ines, "clue-in-a-fight", {".go": 1, ".turn-buttons button": 1}, [PHONE])

    # An edit reaches whoever is reading, and so does taking the handout back.
    await gm.tap("Show a handout")
    await gm.tap("Ticket", within="What")
    await gm.tap("Open Ticket")
    await gm.tap("Edit")
    await gm.fill("Text", "The night bus.")
    await gm.tap("Save")
    await tom.sees("The night bus.")
    await gm.tap("Open Ticket")
    await gm.tap("Take back from everyone")
    await expect(ines.page.locator("header .badge")).to_have_count(0)
    await tom.sees("Nothing matches.")


async def test_undo_offers_to_take_back_a_clue_that_went_to_the_wrong_hero(table, sit):
    clue = table.do("save_handout", content={"name": "Ticket"})
    gm = await sit("gm")

    def held_and_staged():
        seen = table.view(table.seats["Volta"])
        return bool(seen.get("shelf")), bool(seen["story"]["stage"])

    for answer, wanted in (("Take back Ticket from Volta", (False, True)), ("Undo that", (True, False))):
        table.do("show_handout", to=[table.characters["Volta"]], **clue)
        await gm.page.reload()
        await gm.button("Undo").hover()
        await gm.shot("tip")
        await gm.tap("Undo")
        await gm.audit("choice")
        await gm.tap(answer)
        await asyncio.to_thread(eventually, lambda wanted=wanted: held_and_staged() == wanted)
