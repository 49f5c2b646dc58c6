"""Drawing, moving a group, steering and pings, between a laptop and a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.gestures import centre_of, sweep
from tests.process import eventually
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (5, 4, 5))
    for name in ("Ash", "Soot"):
        made.npc(name, (3, 3, 3))
    made.start()
    made.do("use_map", map=True)
    return made


async def test_the_gm_moves_a_group_and_steers_and_a_player_draws_and_erases(table, sit):
    gm, phone = await sit("gm"), await sit("Volta", "fr-FR")
    before = {name: table.combatant(name)["at"] for name in table.ids}
    await gm.tap("Place freely")
    (x, top), (_, bottom) = sorted([await centre_of(gm, "Ash"), await centre_of(gm, "Soot")], key=lambda at: at[1])
    await sweep(gm, (x - 45, top - 30), (x + 25, bottom + 30))
    await gm.sees("2 selected")
    await gm.audit("selected")
    await sweep(gm, (x, top), (x - 80, top))
    eventually(lambda: table.combatant("Soot")["at"] != before["Soot"])
    volta, ash, soot = (table.combatant(name)["at"][0] - before[name][0] for name in before)
    assert volta == 0 > ash == pytest.approx(soot)

    for _ in range(3):
        await gm.tap("Zoom in")
    await gm.tap("Show everyone my view")
    await phone.sees("montre un endroit sur la carte")
    await phone.tap("Carte")
    await expect(phone.page.locator(".pawn[aria-label=Ash]")).to_be_attached()
    await expect(phone.page.locator(".pawn[aria-label=Volta]")).not_to_be_in_viewport()

    await gm.tap("Draw freehand")
    await sweep(gm, (x - 150, top), (x - 100, top + 60))
    await phone.tap("Dessiner à main levée")
    await sweep(phone, (100, 250), (260, 300))
    await expect(gm.page.locator(".stroke")).to_have_count(2)
    await expect(phone.page.locator(".stroke")).to_have_count(2)
    await phone.audit("drawn")
    await phone.tap("Gomme")
    await sweep(phone, (180, 245), (180, 305))
    await expect(gm.page.locator(".stroke")).to_have_count(1)
    await expect(phone.button("Tout effacer")).to_be_disabled()
    await gm.tap("Erase all")
    await gm.tap("Erase all")
    await expect(phone.page.locator(".stroke")).to_have_count(0)


NOTE_SLIDES = """
window.slid = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  slid.push(this.querySelector(".pawn")?.ariaLabel);
  return animate.apply(this, how);
};
undefined
"""


async def test_a_prepared_map_opens_on_a_free_placement_and_is_revealed_by_degrees(table, sit):
    table.do("end_encounter")
    table.npc("Lurker", (2, 2, 2))
    parts = {"Ash": {"at": [12, -6]}, "Soot": {"at": [12, 6], "count": 2}, "Lurker": {"at": [-12, -10]}}
    parts["Lurker"]["visibility"] = "hidden"
    cast = [{"character": table.characters[name]} | part for name, part in parts.items()]
    table.do("save_plan", content={"name": "Ambush", "map": True, "heroes_at": [-12, 4], "cast": cast})
    gm, phone = await sit("gm"), await sit("Volta", "fr-FR")

    await gm.tap("Ambush")
    await expect(gm.page.locator(".plan__map")).to_be_in_viewport(ratio=1)
    await gm.page.locator(".plan__map .pawn[aria-label=Ash]").click()
    await expect(gm.scope("Size of the pawn")).to_be_in_viewport(ratio=1)
    await gm.tap("Huge", within="Size of the pawn")
    await gm.tap("Place freely")
    (x, top), (_, bottom) = await centre_of(gm, "Ash"), await centre_of(gm, "'Soot ×2'")
    await sweep(gm, (x - 70, top - 30), (x + 40, bottom + 30))
    await gm.page.mouse.move(x, top)
    await gm.page.mouse.down()
    await gm.page.mouse.move(x - 60, top, steps=6)
    await expect(gm.page.locator(".pawn.is-dragged")).to_have_count(2)
    assert await centre_of(gm, "'Soot ×2'") == pytest.approx((x - 60, bottom), abs=2)
    await gm.page.mouse.up()
    await gm.tap("Draw freehand")
    for left in (x - 200, x - 150):
        await sweep(gm, (left, top), (left, bottom))
    await gm.tap("Eraser")
    await sweep(gm, (x - 215, top + 20), (x - 185, top + 20))
    await gm.audit("plan")
    await gm.tap("Start")
    await expect(gm.page.locator(".arena .stroke")).to_have_count(1)
    ash, soot = table.combatant("Ash"), table.combatant("Soot 1")
    assert (ash["size"], ash["at"][0] - 2) == ("huge", pytest.approx(soot["at"][0]))
    assert ash["at"][0] < 11

    await gm.sees("Dragging is free until someone acts")
    await phone.tap("Carte")
    await phone.sees("place gratuitement ton héros")
    for screen in (gm, phone):
        await screen.page.evaluate(NOTE_SLIDES)
    x, y = await centre_of(phone, "Volta")
    await sweep(phone, (x, y), (x + 20, y))
    await gm.page.wait_for_function("() => slid.includes('Volta')")
    await expect(phone.page.locator(".is-dragged")).to_have_count(0)
    assert (table.combatant("Volta")["reserve"], await phone.page.evaluate("slid")) == (5, [])

    def shown():
        fighters = table.view(table.seats["Volta"])["encounter"]["combatants"].values()
        return {each["name"]: each["visibility"] for each in fighters if each["side"] == "npcs"}

    ids = {each["name"]: id_ for id_, each in table.view()["encounter"]["combatants"].items()}
    await gm.page.emulate_media(reduced_motion="reduce")
    table.do("shift", combatants=[ids["Ash"]], by=[1, 0])
    for effect in ("blinded", "entangled"):
        table.do("add_effect", target=ids["Soot 2"], effect=effect)
    await expect(phone.page.locator(".pawn[aria-label='Soot 2'] .pawn__conditions i")).to_have_count(2)
    await gm.select("What players see of Soot ×2", "Revealed · All the numbers, but not the powers")
    by_group = {"Ash": "masked", "Soot 1": "revealed", "Soot 2": "revealed"}
    eventually(lambda: shown() == by_group)
    await gm.audit("hidden")
    await gm.select("What players see of All in sight", "Energy · Reserve and defence")
    eventually(lambda: shown() == dict.fromkeys(by_group, "energy"))
    table.do("undo")
    assert shown() == by_group
    await gm.tap("Reveal Lurker")
    await gm.audit_dialog("reveal")
    await gm.tap("Energy")
    await expect(phone.page.locator(".pawn[aria-label=Lurker] .pawn__reserve")).to_be_visible()
    await expect(phone.page.locator(".pawn[aria-label=Lurker] .pawn__vigour")).to_have_count(0)
    await phone.audit("revealed")
    assert "Ash" not in await gm.page.evaluate("slid")

    await gm.page.locator(".pawn[aria-label=Lurker]").click()
    await gm.tap("Small", within="Size of the pawn")
    await expect(phone.page.locator(".is-small > .pawn[aria-label=Lurker]")).to_be_attached()
    await gm.close_dialog()
    await gm.page.set_viewport_size({"width": 360, "height": 640})
    await gm.select("What players see of Ash", "Hidden · Nothing")
    await expect(phone.page.locator(".pawn[aria-label=Ash]")).to_have_count(0)
    await gm.audit("narrow")
    await gm.tap("See as a player")
    await gm.sees("exactly what the players are sent")


ARROW_MEETS_FACE = """(face) => {
  const gap = face.getBoundingClientRect().left - document.querySelector(".blow__head").getBoundingClientRect().right;
  return gap > 0 && gap < face.clientWidth / 4;
}"""


async def test_a_television_shows_a_blow_with_its_target_and_nothing_undone(server, table, sit, screens):
    table.do("end_encounter")
    table.hero("Alizé", (8, 4, 5), gust="off_d")
    table.npc("Stoker 1", (2, 2, 2))
    places = {"Alizé": [-15, 0], "Volta": [-15, 9], "Ash": [20, -9], "Soot": [20, 9], "Stoker 1": [10, 0]}
    table.start(**{name: {"at": at, "visibility": "revealed"} for name, at in places.items()})
    gm, television = await sit("gm"), await screens("television", phone=False)
    await television.sit(server.url, table, table.request("POST", "screen").json())
    table.do("end_turn", actor=table.ids["Alizé"])
    table.do("undo")
    table.do("attack", actor=table.ids["Alizé"], target=table.ids["Stoker 1"], power="gust", tokens=3)

    await expect(gm.page.locator(".brief").first).to_contain_text("With no fitting power, 2 points are worth 1.")
    name = await gm.page.locator(".brief > .row > .name").bounding_box()
    assert name["width"] > 2 * name["height"], "the name is broken over several lines"

    page, target = television.page, television.page.locator(".pawn[aria-label='Stoker 1']")
    await expect(page.locator(".blow__strength")).to_have_text("3")
    await gm.sees("Undone")
    await television.does_not_see("Undone")
    for width, height in ((960, 540), (1920, 1080)):
        await page.set_viewport_size({"width": width, "height": height})
        for figure in ("reserve", "defence", "vigour"):
            await expect(target.locator(f".pawn__{figure}")).to_be_in_viewport(ratio=1)
        await page.wait_for_function(ARROW_MEETS_FACE, arg=await target.locator(".emblem").element_handle())


SHARE_OF_THE_MAP = """(pawn) => {
  const [face, map] = [pawn, pawn.closest(".map")].map((each) => each.getBoundingClientRect());
  return (face.x + face.width / 2 - map.x) / map.width;
}"""


async def test_a_steered_view_survives_a_resize_and_gives_way_to_a_decision(server, table, screens):
    table.do("end_encounter")
    places = {"Volta": [-20, 0], "Ash": [0, 0], "Soot": [20, 0]}
    table.start(**{name: {"at": at, "visibility": "revealed"} for name, at in places.items()})
    table.do("end_turn", actor=table.ids["Volta"])
    gm, player = [
        await (await screens(name, phone=False)).sit(server.url, table, seat)
        for name, seat in (("gm", table.gm), ("player", table.seats["Volta"]))
    ]
    volta, ash = (player.page.locator(f".pawn[aria-label={name}]") for name in ("Volta", "Ash"))
    await expect(volta).to_be_in_viewport()
    for _ in range(3):
        await gm.tap("Zoom in")
    await gm.tap("Show everyone my view")
    await expect(volta).not_to_be_in_viewport()
    centre = await ash.evaluate(SHARE_OF_THE_MAP)
    await player.page.set_viewport_size({"width": 1920, "height": 1080})
    await player.page.wait_for_function(
        f"([pawn, x]) => Math.abs(({SHARE_OF_THE_MAP})(pawn) - x) < 0.02", arg=[await ash.element_handle(), centre]
    )
    await expect(volta).not_to_be_in_viewport()

    for name in table.view()["encounter"]["order"][1:]:
        table.do("end_turn", actor=name)
    for pawn in (volta, ash):
        await expect(pawn).to_be_in_viewport(ratio=1)
