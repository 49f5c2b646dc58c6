"""A GM prepares a short story from the page, and plays it to a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.uploads import held_upload
from tests.browser.windows import LAPTOP, LAPTOPS, PHONE, PHONES, faults
from tests.pictures import picture
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (5, 4, 5), "Inès", ray="off_d")
    made.npc("Robot", (1, 1, 6))
    return made


async def add(gm, kind, name, how="Prepare"):
    await gm.tap("Add to the outline")
    await gm.tap(kind, within="Kind")
    await gm.fill("Name", name)
    await gm.tap(how)


async def finish_editing(gm):
    await expect(gm.scope().locator(".save-state")).to_have_text("Saved.")
    await gm.tap("Done")
    await expect(gm.page.locator("dialog")).to_have_count(0)


async def test_a_story_is_prepared_improvised_into_and_played(table, sit):
    gm, ines = await sit("gm"), await sit("Volta")
    names, notes = gm.page.locator(".outline__name .name"), gm.page.locator(".gm-notes")
    title, people = ines.page.locator(".scene h1"), ines.page.locator(".scene li")

    await add(gm, "Scene", "The lab")
    await gm.fill("Text to read out", "It smells of *hot* metal.")
    await gm.fill("Someone new", "Dr Aubry")
    await gm.tap("Create")
    await gm.button("Remove Dr Aubry").wait_for()
    await gm.fill("Your notes", "Aubry **lies**.")
    # A backdrop that arrives after its editor is closed is saved too, and the free stage shows it to the GM alone.
    async with held_upload(gm, "Backdrop"):
        await finish_editing(gm)
    await expect(gm.page.locator(".scene-preview .scene__backdrop")).to_be_visible()
    await expect(gm.page.locator(".scene-preview li")).to_have_text(["Dr Aubry"])
    await gm.shot("preview")
    await add(gm, "Challenge", "Spot the lie")
    await gm.tap("2", within="Difficulty")
    await gm.tap("Vigilance", within="Skills that apply")
    (lie,) = (id_ for id_, item in table.view()["story"]["outline"].items() if item["kind"] == "challenge")
    same = {"kind": "challenge", "name": "Spot the lie"}
    table.do("save_item", item=lie, content=same | {"notes": "From a co-GM."}, base=same)
    await expect(gm.field("Your notes")).to_have_value("From a co-GM.")
    await finish_editing(gm)
    plan = table.do(
        "save_plan",
        content={"name": "Ambush", "notes": "It flees.", "cast": [{"character": table.characters["Robot"]}]},
    )
    table.do("save_item", content={"kind": "encounter"} | plan)
    await expect(names).to_have_text(["The lab", "Spot the lie", "Ambush"])

    # The keyboard keeps its place on an item that moves.
    await gm.button("Move down").press("Enter")
    await expect(names).to_have_text(["The lab", "Ambush", "Spot the lie"])
    await expect(gm.button("Move down")).to_be_focused()
    await names.nth(2).drag_to(names.nth(1))
    await expect(names).to_have_text(["The lab", "Spot the lie", "Ambush"])
    await gm.tap("Delete")
    await expect(names).to_have_count(2)
    await gm.tap("Bring back")
    await expect(names).to_have_text(["The lab", "Spot the lie", "Ambush"])
    await expect(notes).to_contain_text("From a co-GM.")

    # An encounter that is deleted and brought back takes its row again.
    await gm.tap("Ambush")
    await gm.tap("Edit", within="Ambush")
    await gm.field("Encounter’s name").wait_for()
    await gm.tap("Delete")
    await gm.button("Cancel").wait_for()
    await gm.tap("Delete")
    await expect(names.last).to_have_text("Deleted encounter")
    await gm.tap("Bring back Ambush")
    await expect(names).to_have_text(["The lab", "Spot the lie", "Ambush"])
    assert not any(word in "".join(ines.heard) for word in ("The lab", "Dr Aubry", "Ambush"))

    await gm.tap("Stage The lab")
    await expect(title).to_have_text("The lab")
    await expect(ines.page.locator(".read-out em")).to_have_text("hot")
    await expect(notes).to_contain_text("Aubry lies.")
    await gm.page.locator(".gm-stage__tools input").set_input_files(
        {"name": "lab.png", "mimeType": "image/png", "buffer": picture(64, 32)}
    )
    await expect(ines.page.locator(".scene__backdrop")).to_have_js_property("naturalWidth", 64)
    await gm.tap("People")
    await gm.fill("Someone new", "The porter")
    await gm.tap("Create")
    await expect(people).to_have_text(["Dr Aubry", "The porter"])
    await gm.close_dialog()
    await gm.audit("desk")
    await ines.audit("scene")
    needed = {".gm-stage__tools .icon-button": 3, ".is-in-hand .outline__play, .phone .tabs button": 1}
    assert not await faults(gm, "desk", needed, [PHONES[0], LAPTOPS[0]])

    await gm.tap("Ask Spot the lie")
    await gm.scope("Who tries?").wait_for()
    await gm.tap("Ask")
    await ines.sees("Spot the lie")
    (challenge,) = table.view()["campaign"]["challenges"]
    table.do("answer_challenge", challenge=challenge, character=table.characters["Volta"], skill="vigilance", push=True)
    await expect(gm.page.locator(".outline__item.is-challenge")).to_contain_text("passed")

    await add(gm, "Scene", "The roof", how="Stage it now")
    await expect(title).to_have_text("The roof")
    await expect(names).to_have_text(["The lab", "Spot the lie", "The roof", "Ambush"])
    await gm.tap("Undo")
    await expect(title).to_have_text("The lab")

    await gm.tap("Start Ambush")
    await expect(gm.page.locator(".arena .gm-notes")).to_contain_text("It flees.")
    await expect(notes).to_contain_text("Aubry lies.")
    await gm.page.set_viewport_size({"width": LAPTOPS[1][0], "height": LAPTOPS[1][1]})
    assert (await notes.bounding_box())["height"] > 150
    await gm.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    await gm.tap("Notes")
    await expect(gm.scope().locator(".gm-notes")).to_contain_text("It flees.")
    await gm.close_dialog()
    await gm.page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    table.do("end_encounter", outcome="defeat")
    await expect(gm.page.locator(".outline__item.is-encounter.is-lost .lucide-x")).to_be_visible()
    await gm.sees("The heroes lost: check that this scene still fits.")
    await gm.tap("Undo")
    await expect(gm.page.locator(".arena")).to_be_visible()
    table.do("end_encounter", outcome="victory")
    await expect(gm.page.locator(".outline__item.is-encounter")).to_contain_text("won")
    await expect(title).to_have_text("The lab")
    await gm.waits_for(gm.button("Watch the replay"))
    needed = {".gm-stage__tools .icon-button": 3, ".recap button": 2, ".read-out": 1}
    assert not await faults(gm, "won", needed, LAPTOPS[:1])
    assert not any(word in "".join(ines.heard) for word in ("**lies**", "flees"))
