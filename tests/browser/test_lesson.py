"""The front page, and the guided fight that it leads to."""

import re

from playwright.async_api import expect

from tests.remote import Remote

WINDOWS = [(1536, 730), (1366, 650), (820, 1100), (844, 340), (375, 553), (390, 664), (360, 640)]


async def as_gm(server, phone):
    """Takes the GM's token from the page, and hurries the computer."""
    await expect(phone.page.locator(".coach")).to_be_visible()
    table = Remote(server)
    ((key, saved),) = (await phone.page.evaluate("JSON.parse(localStorage['energy-table:seats'])")).items()
    table.sit_at({"table": key.split("/")[0], "token": saved["lesson"]})
    table.do("change_settings", settings={"computer_pace_seconds": 0.2})
    return table


async def is_told(phone, tip, learnt):
    """A tip may follow the computer's move."""
    await phone.waits_for(phone.page.locator(".coach p", has_text=re.compile(re.escape(tip))))
    await expect(phone.page.locator(".coach .is-learnt")).to_have_text(learnt)


async def test_one_tap_starts_a_lesson_that_ends_in_victory(server, screens):
    phone = await screens("phone")
    await phone.page.goto(server.url)
    for width, height in WINDOWS:
        await phone.page.set_viewport_size({"width": width, "height": height})
        for part in (phone.page.locator(".front-art"), phone.button("Learn in five minutes")):
            await expect(part).to_be_in_viewport(ratio=1)
        await phone.shot(f"front-{width}")
    await phone.audit("front")
    await phone.tap("Learn in five minutes")
    table = await as_gm(server, phone)
    await is_told(phone, "This is the stage", [])
    await phone.verb("Place defence")
    await phone.go()
    await is_told(phone, "Press End turn", [])
    await phone.tap("Journal")
    await phone.tap("Undo")  # which must not leave the computer paused
    await phone.tap("Play")
    await is_told(phone, "This is the stage", [])
    for foe in ("Whisperer", "Bruiser"):
        await phone.press(phone.page.locator(".faces button", has_text=foe))
        await expect(phone.page.locator(".go")).to_contain_text(f"Attack {foe}")
    await is_told(phone, "keep 4", [])
    await phone.sees("Keeps 4 for defence")
    await phone.sees("You can block all known damage")
    await phone.audit("attack")
    await phone.go()
    await is_told(phone, "comic panel", ["Reserve"])
    await phone.tap("Next")
    await is_told(phone, "you only regain 5 a round. Press End turn", ["Reserve"])
    table.do("edit_character", character=next(iter(table.view()["characters"])), sheet={"recovery": 4})
    await is_told(phone, "you only regain 4 a round", ["Reserve"])
    await phone.tap("End turn")
    await is_told(phone, "Each token of defence stops 1 point", ["Reserve"])
    await phone.audit("defence")
    await phone.tap("Block")
    await is_told(phone, "you defend at half success", ["Reserve", "Defence"])
    await phone.tap("Take")
    three = ["Reserve", "Defence", "Half success"]
    await is_told(phone, "This time, press Wait", three)
    await phone.tap("Wait")
    await is_told(phone, "Press Interrupt", three)
    await phone.audit("interrupt")
    await phone.tap("Interrupt")
    await is_told(phone, "The attack is paused", [*three, "Interrupt"])
    await phone.tap("Strength 2")
    await phone.go()
    await is_told(phone, "play goes on from where it stopped", [*three, "Interrupt"])
    await phone.tap("End turn")
    for tip in ("lasts the round", "half success"):
        await phone.waits_for(tip)
        await phone.tap("Take")
    await phone.waits_for("Tap your chips")
    await phone.press(phone.page.locator(".tray__figures"))
    await phone.sees("Static veil")
    await phone.close_dialog()
    for tip in ("The journal, at the bottom right", "They see your draft", "That is the heart of the game"):
        await phone.tap("Next")
        await phone.sees(tip)
    await phone.audit("done")

    _, bruiser, whisperer = table.view()["encounter"]["order"]
    table.do("adjust", combatant=whisperer, vigour=0)
    table.do("adjust", combatant=bruiser, vigour=1, reserve=0)
    await phone.tap("Strength 3")
    await phone.go()
    await phone.waits_for(phone.page.get_by_role("img", name="Victory"))
    await phone.page.reload()
    await phone.sees("4 of 4 lessons learnt")
    await expect(phone.page.get_by_text("open your GM’s invite link")).to_be_in_viewport(ratio=1)
    await phone.audit("ending")
    await phone.tap("Finish the lesson")
    await phone.sees("Demo fight")
    await phone.does_not_see("Your tables")


async def test_a_learner_who_strays_is_followed_and_credited_with_nothing_unseen(server, screens):
    phone = await screens("phone", locale="fr-FR", size=(360, 640))
    await phone.page.goto(server.url)
    await phone.tap("Apprendre en cinq minutes")
    table = await as_gm(server, phone)
    hero = table.view()["encounter"]["active"]
    await is_told(phone, "Voici la scène", [])
    await phone.tap("Attendre")
    for attacker in ("Boxeur", "Murmure"):
        await phone.waits_for(f"{attacker} t’attaque")
        await is_told(phone, "Touche Interrompre", [])
        await phone.tap("Encaisser")
    await is_told(phone, "ta dernière chance", [])
    await phone.audit("last-call")

    table.do("adjust", combatant=hero, vigour=0)
    await expect(phone.page.get_by_role("img", name="Défaite")).to_be_visible()
    await phone.sees("0 leçon sur 4")
    await phone.sees("Qui attend peut interrompre")
    await phone.sees("perdre ne coûte rien")
    await phone.unfold("Te repérer")
    await phone.sees("Touche tes jetons")
    await phone.audit("ending")
    await phone.tap("Recommencer")
    await is_told(phone, "Voici la scène", [])
    await phone.tap("Terminer")
    await phone.waits_for("Boxeur t’attaque")
    await is_told(phone, "Un jeton de défense", [])
