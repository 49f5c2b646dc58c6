import io
import json

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.screen import ROOT
from tests.pictures import sample, universal_vtt
from tests.remote import Remote

SKIN, NAVY, PAPER = (255, 218, 185), (0, 0, 128), (255, 252, 244)
PHONE, LAPTOP = {"size": (360, 640)}, {"size": (1366, 650), "phone": False}
PASTE = """([bytes, text]) => {
  const clipboardData = new DataTransfer();
  if (bytes) clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
  if (text) clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  return !document.activeElement.dispatchEvent(event);
}"""


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (5, 4, 5))
    made.npc("Sniper", (3, 3, 3))
    return made


async def drop(screen, folder, content, at):
    """The browser drags a real file, so it would open it unless the page took the drop."""
    path = folder / "dropped"
    path.write_bytes(content)
    browser = await screen.page.context.new_cdp_session(screen.page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        await browser.send("Input.dispatchDragEvent", {"type": step, "x": at[0], "y": at[1], "data": data})


async def paste(screen, content=None, text=None):
    """The result says whether the page took the paste for itself."""
    return await screen.page.evaluate(PASTE, [content and list(content), text])


async def share_of(colour, token):
    await token.locator("img").evaluate("(image) => image.decode()")
    image = Image.open(io.BytesIO(await token.screenshot())).convert("RGB")
    colours = image.getcolors(image.width * image.height)
    near = sum(count for count, each in colours if max(abs(a - b) for a, b in zip(each, colour, strict=True)) < 20)
    return near / (image.width * image.height)


async def keep_framing(screen, name):
    token = screen.scope().locator(".banner .emblem")
    before = await token.locator("img").get_attribute("src")
    await screen.tap(name)
    await expect(screen.scope().locator(".framing")).to_have_count(0)
    await expect(token.locator("img")).not_to_have_attribute("src", before)
    # The dialog's heading would cover a token that is scrolled just into view.
    await token.evaluate("(token) => token.scrollIntoView({block: 'center'})")
    return token


async def test_a_portrait_shows_the_head_and_is_reframed_by_finger_mouse_and_keys(server, table, screens):
    table.start()
    table.do("use_map", map=True)
    ana = await (await screens("ana", locale="fr-FR", **PHONE)).sit(server.url, table, table.seats["Volta"])
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    await ana.tap("Volta")
    figure = {"name": "héros.avif", "mimeType": "image/avif", "buffer": sample("standing-figure.avif")}
    await ana.field("Portrait").set_input_files(figure)
    window = ana.scope().get_by_role("application")
    await expect(window).to_be_in_viewport(ratio=1)
    await expect(ana.button("Garder ce cadrage")).to_be_in_viewport()
    await ana.audit("framing")
    pawn = gm.page.locator(".pawn[aria-label=Volta] .emblem")
    assert await share_of(SKIN, pawn) > 0.05

    box, finger = await window.bounding_box(), await ana.page.context.new_cdp_session(ana.page)
    for step, y in (("touchStart", 180), ("touchMove", 100), ("touchMove", 60), ("touchEnd", None)):
        points = [{"x": box["x"] + 100, "y": box["y"] + y}] if y else []
        await finger.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": points})
    token = await keep_framing(ana, "Garder ce cadrage")
    assert await share_of(SKIN, token) < 0.01 < await share_of(NAVY, token)

    await gm.press(pawn)
    await gm.tap("Reframe")
    await gm.scope().get_by_role("application").hover(position={"x": 100, "y": 20})
    box = await gm.scope().get_by_role("application").bounding_box()
    await gm.page.mouse.down()
    await gm.page.mouse.move(box["x"] + 100, box["y"] + 170, steps=3)
    await gm.page.mouse.up()
    for key in ["ArrowDown"] * 2 + ["+"] * 6:
        await gm.page.keyboard.press(key)
    await gm.audit("framing")
    assert await share_of(SKIN, await keep_framing(gm, "Keep this framing")) > 0.3


async def test_a_free_hero_and_a_foe_show_their_portraits_with_dark_ink_on_paper(server, table, screens):
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    ink = {"name": "ink.png", "mimeType": "image/png", "buffer": sample("ink-on-transparent.png")}
    for name in ("Volta", "Sniper"):
        await gm.tap(name)
        await gm.field("Portrait").set_input_files(ink)
        await gm.sees("Keep this framing")
        await gm.close_dialog()
    assert await share_of(PAPER, gm.button("Sniper").locator(".emblem")) > 0.3

    table.do("release_hero", table.seats["Volta"], character=table.characters["Volta"])
    tom = await (await screens("tom", **PHONE)).sit(server.url, table, table.join("Tom"))
    await expect(tom.page.locator(".hero-tile", has_text="Volta").locator("img")).to_be_visible()


async def test_a_map_is_dropped_or_pasted_and_a_stray_file_leaves_the_table_open(server, table, screens, tmp_path):
    table.start()
    table.do("use_map", map=True)
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    await drop(gm, tmp_path, sample("ink-on-transparent.png"), (600, 300))
    await gm.sees("drop it on its button")
    assert table.view()["table"]["background"] is None

    await gm.tap("Background")
    offered = (await gm.field("Upload a background").get_attribute("accept")).split(",")
    assert {".heic", ".avif", ".tiff", ".dd2vtt", ".uvtt", ".df2vtt"} <= set(offered)
    await drop(gm, tmp_path, sample("yard.dd2vtt"), (20, 20))
    await expect(gm.field("Width of the image")).to_have_value("12")
    await expect(gm.button("Bring everyone onto the picture")).to_be_in_viewport()
    await gm.audit("dialog")
    await gm.tap("Bring everyone onto the picture")
    await gm.does_not_see("outside the picture")
    assert all(abs(each["at"][0]) < 6 for each in table.view()["encounter"]["combatants"].values())
    first = table.view()["table"]["background"]["image"]
    before = await gm.scope().locator("img").get_attribute("src")
    await gm.field("Width of the image").focus()
    assert not await paste(gm, sample("ink-on-transparent.png"), "40")
    assert await paste(gm, sample("ink-on-transparent.png"))
    await expect(gm.scope().locator("img")).not_to_have_attribute("src", before)
    assert table.view()["table"]["background"]["image"] != first
    await gm.fill("Width of the image", 50)
    await gm.close_dialog()


async def test_a_prepared_encounter_takes_the_scale_of_its_map_file(server, table, screens):
    table.do("save_plan", content={"name": "The yard", "map": True})
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    await gm.tap("The yard")
    size = {"map_origin": {"x": 12, "y": 7}, "map_size": {"x": 20, "y": 15}, "pixels_per_grid": 256}
    file = {"name": "yard.uvtt", "mimeType": "", "buffer": universal_vtt(resolution=size)}
    await gm.field("Upload a background").set_input_files(file)
    await expect(gm.page.locator(".plan__map image")).to_be_visible()
    [plan] = table.view()["campaign"]["plans"].values()
    assert plan["content"]["width_metres"] == 30


async def test_a_hero_and_a_campaign_are_pasted_or_dropped(server, table, screens, tmp_path):
    hero = json.loads((ROOT / "tests/released/0.1.0/hero.json").read_bytes()) | {"energy": 4}
    other = Remote(server)
    ana = await (await screens("ana", **LAPTOP)).sit(server.url, other, other.join("Ana"))
    await expect(ana.page.locator("input[type=file]")).to_be_attached()
    assert not await paste(ana, text="See you on Friday")
    assert await paste(ana, text=json.dumps(hero)[:-9])
    await ana.sees("is cut short")
    assert await paste(ana, text=json.dumps(hero))
    await expect(ana.page.locator("input[type=file]")).to_have_count(0)
    assert [each["name"] for each in other.view()["characters"].values()] == [hero["name"]]

    gm = await screens("gm", **LAPTOP)
    await gm.page.goto(server.url)
    await expect(gm.page.locator("input[type=file]")).to_be_attached()
    await drop(gm, tmp_path, table.request("GET", "export").content, (30, 30))
    await gm.sees("Volta")
