"""What is removed in one tap can be brought back."""

import pytest
from playwright.async_api import expect

from tests.browser.forms import LAPTOP, PHONE, bring_back, new_table, volta
from tests.pictures import picture


@pytest.fixture
def table(server):
    return new_table(server)


async def test_a_double_tap_removes_one_power_and_a_discarded_hero_comes_back(server, screens, table):
    tom = await (await screens("tom", **PHONE)).sit(server.url, table, table.seats["Volta"])
    await tom.tap("Menu")
    await tom.tap("Add a hero")
    await tom.tap("Build a hero")
    await tom.fill("Name", "Nova")
    await tom.tap("Powers")
    for name in ("Flare", "Glow"):
        await tom.tap("Add a power")
        await tom.scope().get_by_label("Power’s name").last.fill(name)
    await tom.button("Remove this power").dblclick()
    await expect(tom.scope().get_by_label("Power’s name")).to_have_value("Glow")
    await tom.button("Bring back Flare").scroll_into_view_if_needed()
    await tom.audit("removed")
    await bring_back(tom, "Flare")
    await tom.tap("Discard the draft")
    await expect(tom.scope().get_by_label("Power’s name")).to_have_count(0)
    await bring_back(tom, "the draft of Nova")
    await tom.tap("Save")
    await expect(tom.page.locator("dialog[open]")).to_have_count(0)
    (nova,) = (each for each in table.view()["characters"].values() if each["name"] == "Nova")
    assert {power["name"] for power in nova["sheet"]["powers"]} == {"Flare", "Glow"}


async def test_a_removed_picture_comes_back_after_a_reload_whoever_uploaded_it(server, screens, table):
    image = {"name": "picture.png", "mimeType": "image/png", "buffer": picture(300, 400)}
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    await gm.tap("Volta")
    await gm.scope().locator("input[type=file]").set_input_files(image)
    await gm.sees("Remove the portrait")
    tom = await (await screens("tom", **PHONE)).sit(server.url, table, table.seats["Volta"])
    await tom.tap("Volta")
    await tom.tap("Remove the portrait")
    await tom.sees("Bring back the portrait")
    assert not volta(table).get("portrait")
    await tom.page.reload()
    await tom.tap("Volta")
    await bring_back(tom, "the portrait")
    await tom.does_not_see("Bring back the portrait")
    assert volta(table)["portrait"]

    await gm.page.reload()
    await gm.tap("Menu")
    await gm.tap("Map")
    await gm.scope().locator("input[type=file]").set_input_files(image)
    await gm.fill("Width of the image", "22,5 m")
    await gm.tap("Remove")
    await bring_back(gm, "the background")
    await gm.does_not_see("Bring back the background")
    assert table.view()["table"]["background"]["width_metres"] == 22.5

    # A picture comes back under its own fog, or wholly covered if that fog has changed since.
    table.do("explore", covered=True)
    table.do("paint_fog", covers=False, shape={"centre": [0, 0], "diameter": 8})
    table.do("stop_exploring")
    fog = table.view()["fog"]
    await gm.sees("Another picture would erase this map’s fog")
    await gm.audit("fogged-background")
    await gm.tap("Remove")
    await bring_back(gm, "the background")
    await gm.does_not_see("Bring back the background")
    assert table.view()["fog"] == fog
    await gm.tap("Remove")
    await gm.sees("Bring back the background")
    table.do("paint_fog", covers=False)
    table.do("explore")
    await expect(gm.page.get_by_text("Put the map away")).to_be_attached()
    await bring_back(gm, "the background")
    await gm.does_not_see("Bring back the background")
    assert "fog" in table.view()


async def test_a_deleted_handout_comes_back_to_its_scene(server, screens, table):
    ticket = table.do("save_handout", content={"name": "Ticket"})["handout"]
    table.do("stage_scene", **table.do("save_item", content={"kind": "scene", "name": "Lab", "handouts": [ticket]}))
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    for button in ("Ticket", "Open Ticket", "Edit", "Delete", "Delete"):
        await gm.tap(button)
    await gm.does_not_see("Ticket")
    await gm.page.reload()
    await gm.tap("All handouts")
    await bring_back(gm, "Ticket")
    await gm.does_not_see("Bring back Ticket")
    view = table.view()
    assert view["story"]["stage"]["handouts"] == list(view["handouts"])

    for button in ("Open Ticket", "Edit"):
        await gm.tap(button)
    await gm.fill("Name", "Torn ticket")
    table.do("delete_handout", handout=next(iter(view["handouts"])))
    await gm.sees("Bring back Torn ticket")
