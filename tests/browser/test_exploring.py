"""A map under fog, from its preparation to its fight, between a laptop and a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.gestures import centre_of, sweep
from tests.pictures import picture
from tests.process import eventually
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (5, 4, 5))
    made.npc("Ash", (3, 3, 3))
    image = made.request("POST", "images?purpose=background", content=picture(800, 400)).json()["image"]
    cast = [{"character": made.characters["Ash"], "at": [20, 0]}]
    content = {"name": "Depot", "map": True, "background": image, "heroes_at": [-20, 0], "cast": cast}
    made.plan = made.do("save_plan", content=content)["plan"]
    return made


def pawn(screen, name):
    return screen.page.locator(f".pawn[aria-label={name}]:visible")


async def test_the_gm_prepares_fog_uncovers_it_and_starts_the_fight_where_the_hero_has_walked(table, sit):
    gm, phone = await sit("gm"), await sit("Volta", "fr-FR")
    await gm.tap("Depot")
    await gm.tap("Fog")
    await gm.tap("Cover everything")
    await expect(gm.button("Uncover everything")).to_be_visible()
    eventually(lambda: table.view()["campaign"]["plans"][table.plan]["content"]["fog"])
    await gm.close_dialog()
    await gm.tap("Explore", within="Depot")
    await expect(pawn(phone, "Volta")).to_be_visible()
    await expect(pawn(gm, "Ash")).to_be_visible()
    await expect(pawn(phone, "Ash")).to_have_count(0)

    await gm.tap("Fog")
    x, y = await centre_of(gm, "Volta")
    await sweep(gm, (x, y), (x + 60, y))
    await expect(phone.page.locator(".tiles image")).to_have_count(1)
    await gm.tap("Rectangle")
    x, y = await centre_of(gm, "Ash")
    await gm.page.mouse.move(x - 40, y - 40)
    for key in ("Enter", "Shift+ArrowRight", "Shift+ArrowDown", "Enter"):
        await gm.page.locator(".map__surface").press(key)
    await expect(pawn(phone, "Ash")).to_be_attached()
    await gm.audit("fog")
    await gm.tap("Undo the last stroke")
    await expect(pawn(phone, "Ash")).to_have_count(0)

    await pawn(phone, "Volta").press("Enter")
    await phone.sees("touche l’arrivée")
    await phone.page.keyboard.press("Shift+ArrowUp")
    eventually(lambda: [-20, -5] in [each["at"] for each in table.view()["exploration"]["pawns"].values()])
    await phone.audit("fog")
    await gm.tap("Start the fight")
    await expect(gm.page.locator(".exploration")).to_have_count(0)
    assert (table.combatant("Volta")["at"], table.combatant("Ash")["visibility"]) == ([-20, -5], "hidden")
    await expect(gm.page.locator(".arena__table .name")).to_have_text("Depot")
    await phone.does_not_see("Depot")
    await gm.shot("withheld")
    await gm.tap("Lift the fog")
    await gm.tap("Uncover everything")
    await expect(pawn(phone, "Ash")).to_be_attached()
    await gm.does_not_see("The players see no foe")
    await gm.press(gm.page.locator(".undo"))
    await gm.sees("The players see no foe")
    await gm.press(gm.page.locator(".field-row .visibility button").last)
    await gm.sees("Players still cannot see Ash, under the fog.")
    await gm.does_not_see("Numbers revealed")
    await gm.shot("unseen")
    await gm.press(gm.page.locator(".field-row__uncover button"))
    await expect(pawn(phone, "Ash")).to_be_attached()
    (ash,) = (id_ for id_, each in table.view()["encounter"]["combatants"].items() if each["name"] == "Ash")
    x, y = table.combatant("Ash")["at"]
    table.do("adjust", combatant=ash, at=[x, y + 8])
    await gm.sees("The players no longer see Ash")
    await gm.shot("lost-from-sight")
    await gm.tap("Lift the fog around it")
    await expect(pawn(phone, "Ash")).to_be_attached()
    await gm.does_not_see("The players no longer see")
    table.do("end_encounter")
    # Volta's ground is on one tile, and Ash's on the other.
    await expect(phone.page.locator(".exploration .tiles image")).to_have_count(2)


async def test_a_new_map_brings_the_gm_out_of_backstage_and_no_pawn_stays_under_its_tools(table, sit):
    table.do("explore")
    gm = await sit("gm")
    await gm.tap("Backstage")
    table.do("explore", plan=table.plan)
    await expect(pawn(gm, "Ash")).to_be_visible()

    tools = await gm.page.locator(".map__tools").first.bounding_box()
    (x, y), (ash_x, _) = await centre_of(gm, "Volta"), await centre_of(gm, "Ash")
    scale, foot = (ash_x - x) / 40, tools["y"] + tools["height"]
    volta = next(id_ for id_, each in table.view()["exploration"]["pawns"].items() if each["at"][0] < 0)
    to = [round((tools["x"] + tools["width"] - 20 - x) / scale - 20, 1), round((foot - 25 - y) / scale, 1)]
    table.do("move_pawns", pawns=[volta], to=to)
    await gm.page.wait_for_function(
        """([x, foot]) => {
          const box = document.querySelector('.pawn[aria-label=Volta]').getBoundingClientRect();
          return Math.abs(box.x + box.width / 2 - x) > 30 && box.y + box.height / 2 > foot;
        }""",
        arg=[x, foot],
    )


async def test_a_plan_that_is_being_explored_says_that_its_pawns_start_the_fight(table, sit):
    table.do("explore", plan=table.plan)
    table.do("add_pawn", character=table.characters["Ash"], at=[10, 0])
    gm = await sit("gm")
    await gm.tap("Backstage")
    await gm.tap("Depot")
    await gm.sees("the fight will start with the pawns that are on it")
    await gm.tap("Rehearse")
    await expect(gm.page.get_by_role("dialog", name="Rehearsal")).to_contain_text("Rehearsals ignore those pawns")
    await gm.tap("Lay the map out again")
    await gm.tap("Explore")
    eventually(lambda: len(table.view()["exploration"]["pawns"]) == 2)
