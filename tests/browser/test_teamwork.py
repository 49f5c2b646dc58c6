"""Three phones plan, and land a knock-out that none of them could make alone."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.windows import PHONES, SHORTEST
from tests.remote import Remote

# No hero's whole reserve would fell Scoria, even if she did not defend.
ENERGIES = {"Volta": 6, "Menhir": 5, "Alizé": 5}
VIGOUR = 7


@pytest.fixture
def table(server):
    made = Remote(server)
    made.npc("Stoker", (7, 2, 9))
    for name, energy in ENERGIES.items():
        made.hero(name, (energy, 3, 5), Bolt="off_d")
    made.npc("Scoria", (4, 3, VIGOUR), Slag="def")
    places = [(40, 20), (0, 0), (0, 8), (0, -8), (12, 0)]
    made.start(**{name: {"at": at, "visibility": "revealed"} for name, at in zip(made.characters, places, strict=True)})
    return made


async def test_three_phones_plan_a_knock_out_that_the_best_defence_cannot_stop(server, table, screens):
    async def sit(name, size):
        return await (await screens(name, size=size)).sit(server.url, table, table.seats[name])

    async def forecast_is(headline):
        for phone in phones:
            await expect(phone.page.locator(".forecast-bar")).to_contain_text(headline)

    async def strikes(phone, strength):
        """One tap plays the step. Scoria pays all that she can at once, since a defence lasts for the round."""
        await expect(phone.page.locator(".next-step .go")).to_contain_text(f"Strength {strength}")
        before = table.combatant("Scoria")
        await phone.go()
        await expect(phone.page.locator(".tray")).to_contain_text("Reserve 0/")
        for prompt in table.view()["prompts"]:
            table.do("defend", actor=scoria, prompt=prompt["id"], tokens=before["reserve"])
        return before["vigour"] - table.combatant("Scoria")["vigour"]

    scoria = table.ids["Scoria"]
    phones = volta, menhir, alize = await asyncio.gather(*map(sit, ENERGIES, [*PHONES, SHORTEST[0]]))

    await volta.tap("Plan")
    await volta.draft.tap("Strength 6")
    await forecast_is("Scoria loses at least 2")
    await volta.tap("Focus")
    for phone in (menhir, alize):
        await phone.tap("I’m on it")
        await phone.tap("Plan")
        await expect(phone.page.locator(".draft__steps")).to_contain_text("Attacks Scoria")
    await menhir.draft.tap("Strength 5")
    await alize.draft.tap("Strength 4")
    await forecast_is(f"Scoria loses at least {VIGOUR - 1}")
    await expect(alize.draft.button("Strength 5")).to_contain_text("K.O.")
    await alize.draft.tap("Strength 5")
    await menhir.tap("You first")
    await alize.tap("I’ll go first")
    await expect(alize.page.locator(".draft__steps")).to_contain_text("Goes first")
    await forecast_is("Scoria falls for certain")
    assert table.combatant("Scoria")["vigour"] == VIGOUR

    table.do("end_turn", actor=table.ids["Stoker"])
    assert await strikes(volta, 6) == 2
    await volta.tap("End turn")
    await expect(menhir.page.locator(".headline")).to_have_text("Alizé first!")
    await expect(alize.page).to_have_title("▶ Go first, as Alizé")
    await alize.tap("Go first, as")
    assert await strikes(alize, 5) == 2
    await alize.tap("End turn")
    assert await strikes(menhir, 5) == 3
    assert table.combatant("Scoria")["out"]
