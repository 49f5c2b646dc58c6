import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.screen import DOUBLE_TAP_SECONDS
from tests.pictures import picture
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Alizé", (9, 4, 9), "Tom", Kick="off_c", Gust="off_d", Wind={"is": "mov", "carries": True}, Dust="sup")
    made.hero("Menhir", (5, 4, 9), "Malik")
    made.npc("Scoria", (6, 6, 12), Cinders="off_d")
    made.npc("Sniper", (2, 2, 4), Rifle="off_d")
    made.start(
        Alizé={"at": [0, 0]},
        Menhir={"at": [0, 20]},
        Scoria={"at": [20, 0]},
        Sniper={"at": [20, 20], "visibility": "hidden"},
    )
    return made


async def spot(screen, x, y):
    """A place in metres, on the screen: found from the two tokens that stay still."""
    centres = []
    for name in ("Menhir", "Scoria"):
        box = await screen.page.locator(f".pawn[aria-label={name}]:visible").bounding_box()
        centres.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    (left, _), (right, top) = centres
    return left + x * (right - left) / 20, top + y * (right - left) / 20


async def drag(screen, start, end):
    await screen.page.mouse.move(*await spot(screen, *start))
    await screen.page.mouse.down()
    await screen.page.mouse.move(*await spot(screen, *end), steps=4)


async def tap_map(screen, x, y):
    await screen.page.locator(".map").scroll_into_view_if_needed()
    await screen.page.mouse.click(*await spot(screen, x, y))


async def test_dragging_shows_the_price_and_a_drop_on_a_foe_is_a_charge(server, table, screens):
    tom = await (await screens("tom")).sit(server.url, table, table.seats["Alizé"])
    await tom.tap("Map")
    await expect(tom.page.locator(".pawn")).to_have_count(3)
    await tom.tap("Done placing")
    await drag(tom, (0, 0), (19, 15))
    await tom.sees("m · 2 tokens")
    await tom.page.mouse.move(*await spot(tom, 0, 10))
    await tom.sees("10 m · 1 token")
    asked = len(tom.previews)
    await tom.shot("drag")
    await tom.page.mouse.up()
    await expect(tom.page.locator(".tray")).to_contain_text("Reserve 8/9")
    assert table.combatant("Alizé")["at"] == pytest.approx([0, 10], abs=0.2)
    assert len(tom.previews) == asked

    await drag(tom, (0, 10), (20, 0))
    await tom.page.mouse.up()
    await expect(tom.page.locator(".go")).to_contain_text("Charge Scoria")
    await tom.go()
    await tom.sees("Alizé attacks Scoria")
    assert table.combatant("Alizé")["at"] == pytest.approx([15.5, 2.2], abs=0.2)


async def test_moving_aiming_and_building_without_dragging(server, table, screens):
    tom = await (await screens("tom", locale="fr-FR", size=(360, 740))).sit(server.url, table, table.seats["Alizé"])
    await tom.tap("Autre")
    await tom.tap("Se déplacer")
    await tom.page.get_by_role("application").press("Shift+ArrowDown")
    await expect(tom.page.locator(".go")).to_contain_text("Aucun jeton")
    await tap_map(tom, 5, 10)
    await expect(tom.page.locator(".go")).to_contain_text("1 jeton")
    await tom.audit("move")
    await tom.go()

    await tom.tap("Autre")
    await tom.tap("Créer un terrain")
    await tom.fill("Nom", "Poussière")
    await tom.tap("Gênant")
    await tap_map(tom, 10, 2)
    await tap_map(tom, 10, 18)
    await tom.tap("Force 2")
    await tom.go()
    await tom.sees("Rang 2")

    await tom.tap("Autre")
    await tom.tap("Attaque de zone")
    await tom.fill("Diamètre", 20)
    await tap_map(tom, 20, 9)
    await tom.sees("Dans la zone : Scoria.")
    await tom.audit("area")
    assert not any("Sniper" in frame for frame in tom.heard)


async def test_a_small_map_draws_back_when_a_far_foe_appears(server, screens):
    table = Remote(server)
    table.hero("Alizé", (9, 4, 9), Kick="off_c")
    table.hero("Menhir", (5, 4, 9), Fist="off_c")
    table.npc("Sniper", (2, 2, 4), Rifle="off_d")
    table.start(Alizé={"at": [0, 0]}, Menhir={"at": [-4, 0]}, Sniper={"at": [50, 0], "visibility": "hidden"})
    malik = await (await screens("malik", locale="fr-FR", size=(360, 640))).sit(
        server.url, table, table.seats["Menhir"]
    )
    await expect(malik.page.locator(".pawn:visible")).to_have_count(2)
    table.do("reveal", combatants=[table.ids["Sniper"]], visibility="masked")
    await expect(malik.page.locator(".pawn:visible")).to_have_count(3)
    await malik.shot("far-foe")
    places = await malik.page.locator(".pawn:visible").evaluate_all(
        "(all) => all.map((p) => p.getBoundingClientRect().x)"
    )
    menhir, alize, _ = sorted(places)
    assert alize - menhir < 50


async def test_pinch_and_pan(server, table, screens):
    tom = await (await screens("tom")).sit(server.url, table, table.seats["Menhir"])
    await tom.tap("Map")
    x, y = await spot(tom, 10, 10)
    before = (await spot(tom, 20, 0))[0] - (await spot(tom, 0, 0))[0]
    devtools = await tom.page.context.new_cdp_session(tom.page)
    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", None)):
        fingers = [{"x": x + side * spread, "y": y + spread} for side in (-1, 1)] if spread else []
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    await tom.page.evaluate("new Promise(requestAnimationFrame)")
    assert (await spot(tom, 20, 0))[0] - (await spot(tom, 0, 0))[0] == pytest.approx(2 * before, rel=0.05)
    assert (await spot(tom, 10, 10))[1] == pytest.approx(y, abs=35)


async def test_the_gm_measures_points_draws_and_uploads(server, table, screens):
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    tom = await (await screens("tom", phone=False)).sit(server.url, table, table.seats["Alizé"])
    await gm.tap("Ruler")
    await drag(gm, (0, 0), (0, 15))
    await gm.page.mouse.up()
    await gm.sees("15 m")
    await gm.tap("Point at")
    await tap_map(gm, 10, 10)
    await expect(tom.page.locator(".ping")).to_be_visible()
    drawn = gm.page.locator(".shape.is-area")
    await gm.tap("Wall")
    await drag(gm, (10, 0), (10, 15))
    await gm.page.mouse.up()
    await gm.tap("Ruler")
    await expect(drawn).to_have_count(1)
    await gm.tap("Discard the shape")
    await expect(drawn).to_have_count(0)
    await gm.tap("Wall")
    await drag(gm, (20, -2), (20, 22))
    await gm.page.mouse.up()
    await gm.sees("Scoria and Sniper")
    await gm.tap("Point at")
    await gm.tap("Make it terrain")
    await gm.audit_dialog("terrain")
    await gm.fill("Name", "Flames")
    await gm.tap("Harmful")
    await gm.tap("Add")
    await tom.sees("Flames · Rank 3")
    # The Sniper stands under the button that closed the dialog, where a quick press is taken for a double tap.
    await expect(gm.page.locator("dialog")).to_have_count(0)
    await asyncio.sleep(DOUBLE_TAP_SECONDS)
    await drag(gm, (20, 20), (30, 10))
    await gm.page.mouse.up()
    await gm.sees("The GM places Sniper")

    await gm.tap("Background")
    file = gm.scope().locator("input[type=file]")
    await file.set_input_files({"name": "plan.png", "mimeType": "image/png", "buffer": b"%PDF-1.7 not a picture"})
    await gm.sees("not a readable PNG")
    await file.set_input_files({"name": "L'île (été) #2.png", "mimeType": "image/png", "buffer": picture(800, 500)})
    await gm.fill("Width of the image", 50)
    await gm.sees("Download")
    await gm.close_dialog()
    await expect(tom.page.locator(".map image")).to_be_visible()
    assert table.view()["table"]["background"]["width_metres"] == 50

    await tom.tap("Alizé")
    await tom.tap("Airborne")
    photo = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": picture(900, 600, "JPEG", sideways=True)}
    await tom.scope().locator("input[type=file]").set_input_files(photo)
    await tom.close_dialog()
    await expect(gm.page.locator(".pawn[aria-label=Alizé] img")).to_be_visible()
    await gm.sees("Alizé · Airborne")
    await tom.audit("wide")
