"""A player drafts a turn while others play, and commits it a step at a time."""

import pytest
from playwright.async_api import expect

from tests.browser.windows import PHONE, SHORTEST, faults
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.npc("Scoria", (8, 3, 5), Cinders="off_d")
    made.hero("Alizé", (6, 4, 4), Gust="off_d")
    made.hero("Menhir", (5, 3, 6), Fist="off_c", Skin="def")
    made.npc("Stoker", (2, 2, 4), Shovel="off_c")
    made.start(
        Alizé={"at": [0, 8]},
        Menhir={"at": [0, 0]},
        Scoria={"at": [14, 0], "visibility": "revealed"},
        Stoker={"at": [4, -8], "visibility": "revealed"},
    )
    return made


async def test_a_draft_is_priced_with_the_team_survives_a_blow_and_is_played_a_tap_a_step(table, sit):
    scoria, alize, menhir = (table.ids[name] for name in ("Scoria", "Alizé", "Menhir"))
    gust = {"type": "attack", "actor": alize, "target": scoria, "power": "Gust", "tokens": 6}
    table.do("intend", table.seats["Alizé"], actor=alize, commands=[gust])
    phone = await sit("Menhir")
    await phone.tap("Plan")
    card, go = phone.page.locator(".draft"), phone.page.locator(".go")
    await expect(card).to_contain_text("Draft: Charge Scoria")
    await expect(card).to_contain_text("You play after Alizé.")
    assert menhir not in table.view(table.seats["Alizé"])["intentions"]

    await phone.draft.tap("Strength 4")
    await expect(card).to_contain_text("Charge is ready")
    await expect(phone.draft.button("Strength 4")).to_contain_text("team’s total 0")
    await expect(card.locator(".draft__steps")).to_be_visible()
    for width, height in [*SHORTEST, PHONE]:
        await phone.page.set_viewport_size({"width": width, "height": height})
        await phone.page.locator(".phone__main").evaluate("(main) => main.scrollTo(0, 0)")
        await expect(card).to_be_in_viewport(ratio=1)
    for button in ("Then", "Other", "Improvise"):
        await phone.draft.tap(button)
    await expect(card).to_contain_text("Fill in the choices")
    await phone.page.reload()
    await card.get_by_role("textbox").press_sequentially("Hold the door")
    await expect(card.locator(".ladder button")).to_have_count(1)
    await expect(card.locator(".draft__steps")).to_contain_text("Hold the door · 1")
    await phone.audit("draft")

    await card.get_by_role("textbox").tap()
    table.do("attack", actor=scoria, target=menhir, power="Cinders", tokens=5)
    await expect(card).to_be_hidden()
    await expect(phone.page.locator(".phone__main")).to_have_js_property("scrollTop", 0)
    table.do("defend", actor=menhir, prompt=table.prompt("Menhir"), tokens=1)
    await expect(card).to_contain_text("Hold the door: not possible now.")
    await expect(card.get_by_role("textbox")).to_be_focused()
    await phone.tap("Play")
    await expect(phone.button("Plan").locator(".badge")).to_be_visible()
    await phone.tap("Plan")
    await phone.draft.tap("Charges Scoria")
    await expect(phone.draft.button("Strength 4")).to_contain_text("K.O.")
    await phone.draft.tap("Strength 2")
    await expect(card).not_to_contain_text("not possible")
    await phone.draft.tap("Your team")
    await expect(card).to_contain_text("Only you see it")
    await expect(phone.page.locator("body")).not_to_contain_text("Not sent")

    while prompts := table.view()["prompts"]:
        table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])
    for actor in (scoria, alize):
        table.do("end_turn", actor=actor)
    await expect(go).to_contain_text("Charge Scoria")
    assert menhir not in table.view(table.seats["Alizé"])["intentions"]
    assert not await faults(phone, "step", {".go": 1, ".next-step button": 7, ".turn-buttons button": 2})
    await phone.tap("Something else")
    await phone.tap("Strength 3")
    await phone.verb("Back to my draft")
    await expect(go).to_contain_text("Strength 2")
    await go.dblclick()
    await phone.sees("Menhir attacks Scoria")
    table.do("defend", actor=scoria, prompt=table.prompt("Scoria"), tokens=0)
    await expect(go).to_contain_text("Improvise")
    assert table.combatant("Menhir")["reserve"] == 2

    table.do("give_hero", character=table.characters["Alizé"], seat=table.seats["Menhir"]["seat"])
    await phone.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for button in ("Combatants", "Plan for Alizé"):
        await phone.tap(button)
    await phone.draft.tap("Strength 2")
    await expect(card.locator(".draft__steps")).to_contain_text("Attacks")
    await phone.tap("Back to Menhir")
    table.do("adjust", combatant=menhir, reserve=0)
    await expect(phone.button("Skip this step")).to_be_visible()
    table.do("undo")
    await phone.go()
    await expect(phone.page.locator(".tray")).to_contain_text("Reserve 1/5")


async def test_an_interrupt_offers_to_counter_beside_a_dead_draft_and_says_why_no_target_is_left(table, sit):
    scoria, alize, menhir, stoker = (table.ids[name] for name in ("Scoria", "Alizé", "Menhir", "Stoker"))
    for actor in (scoria, alize):
        table.do("end_turn", actor=actor)
    table.do("wait", actor=menhir)
    blow = {"type": "attack", "actor": menhir, "target": scoria, "power": "Fist", "tokens": 1, "charge": True}
    table.do("intend", table.seats["Menhir"], actor=menhir, commands=[blow])
    table.do("adjust", combatant=scoria, vigour=0)
    table.do("adjust", combatant=stoker, at=[2, 4])
    phone = await sit("Menhir")
    table.do("attack", actor=stoker, target=alize, power="Shovel", tokens=2)
    await phone.tap("Hold on!")
    await phone.sees("To act first, tap “Interrupt”")
    await phone.tap("Interrupt")
    await expect(phone.button("Counter")).to_be_visible()
    assert not await faults(phone, "dead-step", {".next-step button": 3}, [(360, 640)])
    await phone.shot("dead-step")
    await phone.tap("Counter")
    await expect(phone.page.locator(".go")).to_contain_text("Counter")
    await phone.tap("Attack")
    await phone.tap("Strength 1")
    await phone.go()
    await phone.tap("Skip this step")
    await phone.tap("Attack")
    await expect(phone.page.locator(".picker--target")).to_contain_text("Already attacked")


async def test_a_step_whose_foe_has_fallen_is_changed_on_one_who_stands(table, sit):
    scoria, alize, menhir = (table.ids[name] for name in ("Scoria", "Alizé", "Menhir"))
    blow = {"type": "attack", "actor": menhir, "target": scoria, "power": "Fist", "tokens": 1, "charge": True}
    table.do("intend", table.seats["Menhir"], actor=menhir, commands=[blow])
    for actor in (scoria, alize):
        table.do("end_turn", actor=actor)
    table.do("adjust", combatant=scoria, vigour=0)
    phone = await sit("Menhir")
    await phone.tap("Change this step")
    await expect(phone.page.locator(".go")).to_contain_text("Stoker")
    await phone.go()
    await phone.page.reload()
    table.do("defend", actor=table.ids["Stoker"], prompt=table.prompt("Stoker"), tokens=0)
    assert menhir not in table.view(table.seats["Alizé"])["intentions"]


async def test_players_are_told_that_the_foes_in_sight_are_down_whoever_is_hidden(table, sit):
    ids = table.ids
    for name in ("Scoria", "Alizé"):
        table.do("end_turn", actor=ids[name])
    table.do("add_combatant", character=table.characters["Stoker"], visibility="hidden")
    table.do("adjust", combatant=ids["Scoria"], vigour=0)
    playing, watching = await sit("Menhir"), await sit("Alizé", "fr-FR")
    await expect(playing.page.locator(".go")).to_contain_text("Stoker")
    await playing.does_not_see("Every foe")
    table.do("adjust", combatant=ids["Stoker"], vigour=0)
    await playing.sees("Every foe in sight is down. The GM will end the fight, or go on.")
    await watching.sees("Tous les adversaires en vue sont à terre.")
    assert not await faults(playing, "foes-down", {".foes-down": 1, ".turn-buttons button": 2}, [(360, 640)])
    await playing.shot("foes-down")
    await watching.shot("foes-down")

    table.do("add_extras", kind="bystander", name="Passenger", vigour=1)
    for button in ("Target", "Anyone else", "Passenger"):
        await playing.tap(button)
    await expect(playing.page.locator(".go")).to_contain_text("Not a foe!")
    await playing.does_not_see("finishes it")
    await playing.shot("bystander")
