"""The demo fight and the ready-made heroes."""

import asyncio

from playwright.async_api import expect

from energy_content import load

OVERLAPPING = """(captions) => captions.flatMap((one, index) => captions.slice(0, index).flatMap((other) => {
  const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.min(width, height) > 2 ? `${one.textContent} and ${other.textContent}` : [];
}))"""


async def test_demo(server, screens):
    gm, phone = await screens("gm", phone=False), await screens("phone")
    uploads = asyncio.Queue()
    await gm.page.route("**/images?purpose=background", uploads.put)
    await gm.page.goto(server.url)
    await gm.tap("Demo fight")
    await gm.tap("Save my link")
    await gm.tap("I have saved it")
    await gm.sees("You, as Volta")
    # The map is there while its upload is held back, and gives way to the stored one.
    picture = gm.page.locator(".map__surface > svg > image")
    meanwhile = await picture.get_attribute("href")
    await (await uploads.get()).continue_()
    await expect(picture).not_to_have_attribute("href", meanwhile)
    await expect(picture).to_be_visible()
    await gm.audit("turn")
    await gm.tap("Invite")
    await phone.page.goto(await gm.field("Invite link").input_value())
    await gm.close_dialog()
    await phone.fill("Your name", "Inès")
    await phone.tap("Join")
    await phone.page.locator(".hero-tile", has_text="Volta").click()

    await phone.tap("Scoria", within="Target")
    await phone.tap("Strength 4")
    await phone.audit("turn")
    await expect(phone.page.locator(".map .caption", has_text="35.8 m")).to_be_visible()
    assert not await phone.page.locator(".map .caption").evaluate_all(OVERLAPPING)
    await phone.go()
    await gm.tap("Partial", within="Scoria")
    await phone.tap("End turn")
    await gm.tap("Wait")
    await gm.tap("White fever")
    await gm.attack("Volta", 3)
    await phone.sees("Scoria attacks you")
    await phone.audit("defence")
    await gm.tap("Interrupt")
    await gm.verb("Attack")
    await gm.attack("Scoria", 3)
    await gm.sees("Alizé charges Scoria")
    await gm.audit("card")


async def test_each_ready_made_hero_costs_exactly_its_budget(server, screens):
    gm = await screens("gm", phone=False)
    await gm.page.goto(server.url)
    await gm.fill("Table name", "Heroes")
    await gm.tap("Create")
    for name in (hero.sheet.name for hero in load().heroes.values()):
        await gm.tap("Add a hero")
        await gm.tap(name)
        await expect(gm.page.locator("dialog")).to_have_count(0)
        await gm.tap(name)
        await gm.tap("Edit the sheet")
        await gm.sees("39/39 hero points")
        await gm.sees("24/24 skill points")
        await gm.tap("Close")
        await gm.tap("Close")
