"""A GM and a player go through an evening of the shipped adventure with no pointer."""

from playwright.async_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.friends import answer, ask, read, show, step, win
from tests.browser.keyboard import Keyboard


async def gather(server, gm, ines):
    await gm.page.goto(server.url)
    await gm.fill("Table name", "Friday")
    for button in ("Create the table", "Save my link", "I have saved it", "Invite"):
        await gm.tap(button)
    invite = await gm.field("Invite link").input_value()
    await gm.close_dialog()
    await ines.page.goto(invite)
    await ines.fill("Your name", "Inès")
    for button in ("Join", "Volta", "See my phrase", "I have saved it"):
        await ines.tap(button)


async def tell_the_first_scene(gm, ines):
    await gm.tap("Adventures")
    await gm.tap("The Bomb on the Bridge")
    await gm.waits_for(gm.button("Stage Sirens at dusk"))
    await gm.tap("Stage Sirens at dusk")
    await show(gm, "Scoria", to="All")
    await read("Wanted for three arsons", ines)
    await ask(gm, "Pull the driver clear")
    await ines.check("Push")
    await answer(ines, "Go with 5")
    await expect(step(gm, "Pull the driver clear")).to_contain_text("Volta passed")


async def fight_on_the_bridge(gm, ines):
    await gm.tap("The bridge")
    await gm.tap("Explore The bridge")
    await gm.skip_to("main")
    await gm.tap("Start the fight")
    await ines.sees("Your turn, Volta")
    await ines.verb("Move")
    await ines.aim("Shift+ArrowUp")
    await ines.go()
    await gm.sees("Volta arrives")
    await ines.verb("Area attack")
    await ines.aim(*["Shift+ArrowRight"] * 7)
    await ines.sees("Inside: Stoker")
    await ines.tap("Strength 1")
    await ines.go()
    await gm.tap("Take it")
    await ines.attack("Scoria", 2)
    await gm.tap("Take it", within="Scoria")
    await ines.tap("End turn")

    await gm.sees("You, as Scoria")
    await gm.attack("Volta", 2)
    await ines.tap("Take it")
    await expect(ines.page.locator(".tray")).to_contain_text("Vigour 3/5")
    await gm.skip_to("footer")
    await gm.tap("Undo")
    await ines.tap("Block")
    await gm.sees("Volta blocks the attack")
    await win(gm)


async def close_the_game_session(gm, ines):
    await gm.tap("Stage Dawn on the quay")
    await ines.sees("Dawn on the quay")
    for button in ("Backstage", "Close game session 1", "Close the game session"):
        await gm.tap(button)
    await expect(ines.page.locator(".previously")).to_contain_text("Sirens at dusk")


async def test_an_evening_by_keyboard_alone(server, screens):
    gm, ines = [await screens(name, phone=False, size=LAPTOP, kind=Keyboard) for name in ("gm", "ines")]
    await gather(server, gm, ines)
    await tell_the_first_scene(gm, ines)
    await fight_on_the_bridge(gm, ines)
    await close_the_game_session(gm, ines)
