"""On a phone, a turn is one screen whose stage picks the target, and whose attacks come priced."""

import pytest
from playwright.async_api import expect

from tests.browser.windows import LAPTOP
from tests.remote import Remote


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero("Alizé", (6, 4, 4), Kick="off_c +1", Wind="mov")
    made.hero("Menhir", (3, 3, 6))
    made.npc("Scoria", (3, 3, 10), Cinders="off_d")
    made.npc("Stoker", (2, 2, 4), Shovel="off_c")
    made.npc("Sniper", (1, 1, 4), Rifle="off_d")
    made.start(
        Alizé={"at": [0, 0]},
        Menhir={"at": [8, -6]},
        Scoria={"at": [26, 0], "visibility": "revealed"},
        Stoker={"at": [18, 8], "visibility": "revealed"},
        Sniper={"at": [10, 1], "visibility": "hidden"},
    )
    return made


async def strikes_and_is_offered(table, phone, target, then):
    await phone.go()
    await expect(phone.page.locator(".composer")).to_have_count(0)
    table.do("defend", actor=table.ids[target], prompt=table.prompt(target), tokens=1)
    await expect(phone.page.locator(".go:enabled")).to_contain_text(then)


async def test_a_tap_on_a_far_foe_offers_a_move_and_a_charge_that_one_undo_takes_back(table, sit):
    phone = await sit("Alizé")
    go = phone.page.locator(".go")
    await expect(go).to_contain_text("Charge Stoker")
    await phone.page.locator(".pawn[aria-label=Scoria]").tap()
    await expect(go).to_contain_text("Move, then charge Scoria")
    await phone.tap("Strength 4")
    await expect(go).to_contain_text("3 tokens + 1 bonus + 1 to move")
    await phone.sees("Prices include 1 to move.")
    await phone.audit("approach")
    await phone.go()
    await phone.sees("Alizé attacks Scoria")
    assert [table.combatant("Alizé")[fact] for fact in ("at", "reserve")] == [[21, 0], 2]
    await phone.tap("Journal")
    await phone.tap("Undo")
    await expect(phone.page.locator(".tray")).to_contain_text("Reserve 6/6")
    assert table.combatant("Alizé")["at"] == [0, 0]

    await phone.tap("Play")
    await phone.tap("Stoker", within="Target")
    await phone.tap("Strength 2")
    await strikes_and_is_offered(table, phone, "Stoker", then="Scoria")
    await phone.tap("No power", within="Power")
    await expect(phone.page.locator(".pickers")).to_contain_text("No power")
    assert not phone.previews

    await phone.verb("Place defence")
    await expect(go).to_contain_text("Place defence")
    table.do("say", text="Look out")
    await expect(phone.button("Journal")).to_contain_text("1")
    await phone.tap("Strength 1")
    assert len(phone.previews) == 1
    assert "Sniper" not in "".join(phone.heard)


async def test_with_no_map_a_face_picks_the_target_and_everyone_stays_in_reach(server, table, screens, sit):
    table.do("use_map", map=False)
    phone = await sit("Alizé", "fr-FR")
    idle = await (await screens("idle", phone=False, size=LAPTOP)).sit(server.url, table, table.seats["Menhir"])
    await expect(phone.page.locator(".faces .name")).to_have_text(["Scoria", "Stoker"])
    await phone.page.locator(".faces button", has_text="Stoker").tap()
    await expect(phone.page.locator(".go")).to_contain_text("Attaquer Stoker")
    await phone.audit("faces")
    await phone.tap("Combattants")
    await expect(phone.button("Menhir")).to_contain_text("6")
    await phone.close_dialog()

    await phone.open_picker("Cible")
    await phone.tap("Quelqu’un d’autre")
    table.do("adjust", combatant=table.ids["Scoria"], vigour=7)
    await expect(phone.button("Scoria")).to_contain_text("7")
    await phone.audit("targets")
    await phone.close_dialog()
    await strikes_and_is_offered(table, phone, "Stoker", then="Attaquer Scoria")
    await idle.sees("You play after")
    await idle.audit("idle")
    assert not phone.previews + idle.previews
    await idle.draft.tap("Plan my next move")
    await expect(idle.page.locator(".draft__go")).to_contain_text("Draft: Attack Scoria")

    await phone.open_picker("Cible")
    table.do("end_turn", actor=table.ids["Alizé"])
    await expect(phone.page.locator("dialog")).to_have_count(0)
