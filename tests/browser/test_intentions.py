"""A team sees what each of its heroes means to do, and what that adds up to."""

import pytest
from playwright.async_api import expect

from tests.browser.windows import LAPTOPS, PHONES, TABLET, faults
from tests.remote import Remote

TEAM = {".teammate": 4, ".teammate__powers": 4, ".teammate .figures": 4, ".forecast-bar button": 1, ".turn-stage": 1}
DRAFT = {".draft .ladder button": 4, ".draft__go": 1, ".draft__steps button": 2, ".forecast__head": 1}


@pytest.fixture
def table(server):
    made = Remote(server)
    for name, energy in {"Volta": 7, "Alizé": 6, "Menhir": 5, "Origami": 4, "Sorrel": 4}.items():
        made.hero(name, (energy, 3, 5), Fist="off_c", Skin="def", Wings="mov")
    made.npc("Scoria", (3, 3, 9), Slag="def")
    places = [(2, 8), (-14, 2), (0, -9), (-16, 9), (-8, 12), (16, -7)]
    made.start(**{name: {"at": at, "visibility": "revealed"} for name, at in zip(made.characters, places, strict=True)})
    return made


async def test_drafts_are_drawn_and_added_up_in_every_window(table, sit):
    def charge(name, tokens, *moves):
        actor = {"actor": table.ids[name]}
        blow = {"type": "attack", "target": table.ids["Scoria"], "power": "Fist", "tokens": tokens, "charge": True}
        table.do("intend", table.seats[name], **actor, commands=[step | actor for step in (*moves, blow)])

    player, gm = await sit("Menhir"), await sit("gm")
    page, arrows = player.page, ".blow.is-intended"
    charge("Alizé", 4, {"type": "move", "to": [-2, 0], "power": "Wings"})
    charge("Menhir", 4)
    charge("Origami", 9)
    await expect(page.locator(".forecast-bar")).to_contain_text("Scoria loses at least 3")
    await expect(page.locator(".teammate", has_text="Alizé")).to_contain_text("Charges Scoria · 4")
    await expect(page.locator(".teammate s")).to_contain_text("Charges Scoria")
    found = await faults(player, "team", TEAM, PHONES)
    await player.tap("Team forecast")
    await player.sees("Defence worn by 1")
    await player.audit("forecast")
    await player.close_dialog()
    await player.tap("Plan")
    found += await faults(player, "plan", DRAFT, [*PHONES, TABLET, *LAPTOPS])
    assert not found, "\n".join(found)

    for screen in (player, gm):
        await expect(screen.page.locator(arrows)).to_have_count(3)
        await expect(screen.page.locator(".ghost")).to_have_count(1)
    assert not await faults(player, "caveats", {".forecast__caveats": 1}, LAPTOPS)
    await player.tap("Not counted")
    await player.sees("if nobody steps in")
    await player.audit_dialog("caveats")
    await player.close_dialog()
    await expect(page.locator(".lineup .is-losing")).to_have_count(3)
    await expect(page.locator(".map")).to_contain_text("Your draft")
    await expect(gm.page.locator(".forecast__head, .caption.is-drafted")).to_have_count(0)
    table.do("use_map", map=False)
    await expect(page.locator(".face-off .blow__strength")).to_have_text(["4", "4"])

    for label in ("Save my link", "I have saved it", "Menu", "Table settings"):
        await gm.tap(label)
    await gm.check("The GM sees the heroes")
    await expect(gm.page.locator(arrows)).to_have_count(0)
    await expect(page.locator(arrows)).to_have_count(2)
    await gm.check("Intentions")
    await expect(page.locator(arrows)).to_have_count(1)
    await expect(page.locator(".forecast h2")).to_have_text("Scoria loses at least 1")
