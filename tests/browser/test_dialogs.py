"""The dialogs that no evening stops at are opened here, on the shipped adventure, for axe to check."""

import pytest
from playwright.async_api import expect

from tests.browser.friends import pawn, show
from tests.remote import Remote

# Each row is a way through dialogs. Every step of it is audited.
AT_THE_DESK = [
    ("Add to the outline",),
    ("Scenarios", "Edit"),
    ("People", "Commissioner Vidal"),
    ("Edit these notes",),
    ("Read the notes in full",),
    ("Ask Pull the driver clear",),
    ("New handout",),
    ("All handouts", "Someone’s face"),
    ("Open Scoria", "Edit"),
    ("Menu", "Rules"),
]
IN_A_FIGHT = [
    ("Add", "Bystanders and objects", "Terrain"),
    ("Cues", "Add a cue"),
    ("Defuse the bomb",),
    ("Fire wall",),
    ("Show a handout",),
    ("Menu", "Prepared encounters", "Ready-made encounters"),
    ("Menu", "Name the fight"),
    ("End the fight",),
]


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Volta", (7, 4, 5), Ray="off_d", Veil="def")
    made.hero("Menhir", (3, 3, 6))
    return made


async def close_dialogs(screen):
    dialogs = screen.page.locator("dialog[open]")
    while count := await dialogs.count():
        await screen.close_dialog()
        await expect(dialogs).to_have_count(count - 1)


async def visit(screen, *ways):
    for way in ways:
        for depth, button in enumerate(way, 1):
            await screen.tap(button)
            await screen.audit_dialog("-".join(way[:depth]))
        await close_dialogs(screen)


async def test_the_dialogs_of_a_story_and_of_its_fight(table, sit):
    gm, phone = await sit("gm"), await sit("Volta")
    await visit(gm, ("Adventures",), ("Add a hero",), ("Explore a map",))
    await gm.tap("Adventures")
    await gm.tap("The Bomb on the Bridge")
    await gm.waits_for(gm.button("Stage Sirens at dusk"))
    await gm.tap("Stage Sirens at dusk")
    await gm.tap("A brass tag")
    await gm.tap("Volta", within="To whom")
    await gm.tap("Show to Volta")
    await phone.sees("Only you see this")
    await visit(phone, ("Pass it to one hero",), ("Open A brass tag",))
    await show(gm, "Scoria", to="All")
    await phone.tap("Got it")
    await visit(gm, *AT_THE_DESK)
    await gm.tap("Pull the driver clear")
    await gm.tap("Edit", within="Pull the driver clear")
    await gm.audit_dialog("challenge")
    await close_dialogs(gm)

    await gm.tap("The bridge")
    await gm.tap("Explore The bridge")
    await visit(gm, ("Add a pawn",))
    await pawn(gm, "Scoria").press("Enter")
    await visit(gm, ("Size",))
    await gm.tap("Done")
    await gm.tap("Start the fight")
    await phone.sees("Your turn, Volta")
    await visit(phone, ("Combatants",), ("Other", "Stunt"), ("Menu", "Clues"), ("Menu", "My personal link"))
    await phone.tap("Cover me")
    await visit(gm, ("Calls",))
    await visit(gm, *IN_A_FIGHT)
    await phone.tap("End turn")
    await visit(gm, ("Suggestion for Scoria",))
    table.do("scenery_attack", name="Cinders", strength=1, crowd="heroes", each_round=True)
    await visit(gm, ("Cinders",))
