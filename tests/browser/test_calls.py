"""A call reaches teammates wherever they are, and whoever can protect is called when the blow comes."""

import pytest
from playwright.async_api import expect

from tests.browser.windows import LAPTOP, LAPTOPS, PHONES, SHORTEST, faults
from tests.remote import Remote

NOTE_VIBRATIONS = "window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern.length)"
CALL, PROTECTOR = 1, 5


@pytest.fixture
def table(server):
    made = Remote(server, reaction_grace_seconds=30)
    made.npc("Scoria", (7, 3, 9), fist="off_c")
    made.hero("Volta", (6, 3, 5), bolt="off_d")
    made.hero("Menhir", (5, 3, 9), fist="off_c", skin="def")
    made.hero("Alizé", (5, 3, 4), kick="off_c")
    places = [(0, 0), (-4, 0), (-4, 4), (-7, -2)]
    made.start(**{name: {"at": at, "visibility": "revealed"} for name, at in zip(made.characters, places, strict=True)})
    return made


async def test_a_call_for_cover_is_accepted_from_a_dialog_and_both_protectors_are_called(server, table, screens, sit):
    volta, alize = await sit("Volta"), await sit("Alizé", "fr-FR")
    menhir = await (await screens("menhir", phone=False, size=LAPTOP)).sit(server.url, table, table.seats["Menhir"])
    ids = table.ids
    await alize.page.evaluate(f"() => {{ {NOTE_VIBRATIONS} }}")
    await alize.tap("Journal")
    blow = {"type": "attack", "actor": ids["Menhir"], "target": ids["Scoria"], "power": "fist", "tokens": 5}
    table.do("intend", table.seats["Menhir"], actor=ids["Menhir"], commands=[blow | {"approach": True}])

    await volta.tap("Cover me")
    await expect(alize.page.locator(".bubble")).to_contain_text("Je couvre")
    await expect(menhir.button("I’ll cover")).to_contain_text("changes my draft")
    await menhir.button("I’ll cover").focus()
    needed = {".bubble button": 2, ".call-button": 3, ".phone .tabs button": 3}
    assert await faults(menhir, "called", needed, [*PHONES, *SHORTEST, LAPTOPS[0]]) == []
    await menhir.audit("called")
    await menhir.tap("Menu")
    await menhir.tap("I’ll cover")
    await expect(menhir.page.locator(".toast[role=alert]")).to_have_text("You promised to cover Volta.")
    await expect(volta.button("Cover me")).to_have_accessible_name("Cover me! Menhir will cover you")
    await menhir.does_not_see("changes my draft")
    assert table.view(table.seats["Menhir"])["intentions"][ids["Menhir"]]["steps"][-1]["reserve"] == 1

    table.do("attack", actor=ids["Scoria"], target=ids["Volta"], power="fist", tokens=3)
    await expect(alize.page).to_have_title("🛡 Tu interviens\xa0? Scoria attaque Volta")
    await expect(alize.page.locator(".bubble")).to_contain_text("Tu peux t’interposer")
    await alize.audit("protector")
    await alize.press(alize.page.locator(".bubble").get_by_role("button", name="Attendez"))
    await expect(alize.page.locator(".defence").first).to_be_visible()
    assert await alize.page.evaluate("felt") == [CALL, PROTECTOR]
    await menhir.close_dialog()
    await expect(menhir.page.locator(".card", has_text="You promised to cover Volta")).to_be_visible()
    await volta.sees("Menhir has promised to cover you")
    needed = {"button.defence": 2, ".card__pass button": 1, ".card summary": 1}
    assert await faults(menhir, "protecting", needed, PHONES) == []
    take = volta.page.locator("button.defence", has_text="Take it")
    await expect(take).to_contain_text("Next reserve")
    table.do("adjust", combatant=ids["Volta"], vigour=3)
    await expect(take).to_contain_text("Out")
    await expect(take).not_to_contain_text("Next reserve")
    await volta.shot("out")
    await volta.press(take)
    await volta.sees("You will take this blow")
    await menhir.sees("Volta will take this blow")
    await expect(volta.page.locator(".threat")).to_have_count(0)


async def test_a_protector_is_told_how_far_they_may_go_and_why_they_cannot_help(table, sit):
    menhir, ids = await sit("Menhir"), table.ids
    table.do("call", table.seats["Volta"], actor=ids["Volta"], kind="cover_me")
    await menhir.tap("I’ll cover")
    await menhir.sees("You promised to cover Volta.")
    table.do("place", actor=ids["Menhir"], to=[-12, 4])
    table.do("attack", actor=ids["Scoria"], target=ids["Volta"], power="fist", tokens=3)
    await menhir.sees("You are too far away to cover Volta.")
    await menhir.audit("too-far")
    while asked := [each for each in table.view()["prompts"] if each["blocks"] or each["kind"] == "assist"]:
        table.do("pass", actor=asked[0]["actor"], prompt=asked[0]["id"])
    for name in ("Scoria", "Volta"):
        table.do("end_turn", actor=ids[name])
    go = menhir.page.locator(".go")
    await expect(go).to_contain_text("Charge Scoria")
    await expect(go).not_to_contain_text("Too far")
    table.do("adjust", combatant=ids["Scoria"], at=[6, 4])
    await expect(go).to_contain_text("Too far to cover Volta!")
    assert await faults(menhir, "abandoning", {".go": 1}, [(360, 640)]) == []
    await menhir.shot("abandoning")


async def test_a_promise_from_too_far_warns_both_heroes_and_two_protectors_fit_the_button(table, sit):
    volta, menhir, ids = await sit("Volta", "fr-FR"), await sit("Menhir", "fr-FR"), table.ids
    for screen in (volta, menhir):
        await screen.page.set_viewport_size({"width": 360, "height": 640})
    table.do("adjust", combatant=ids["Menhir"], at=[-12, 4])
    await volta.tap("Couvre-moi")
    await expect(menhir.button("Je couvre")).to_contain_text("prépare mon tour")
    await menhir.shot("asked-from-afar")
    await menhir.tap("Je couvre")
    await menhir.sees("Tu as promis de couvrir Volta, mais tu es trop loin")
    warning = volta.page.locator(".bubble").get_by_text("Menhir a promis, mais est trop loin pour l’instant.")
    assert await warning.evaluate("(words) => words.scrollWidth <= words.clientWidth")
    await volta.shot("promised-from-afar")
    await menhir.shot("promised-from-afar")

    table.do("adjust", combatant=ids["Menhir"], at=[-4, 4])
    table.do("call", table.seats["Alizé"], actor=ids["Alizé"], kind="promise", target=ids["Volta"])
    cover = volta.button("Couvre-moi")
    await expect(cover.locator(".emblem")).to_have_count(2)
    assert await cover.evaluate("(button) => button.firstChild.offsetWidth <= button.clientWidth")
    await volta.shot("two-protectors")


async def test_a_blow_on_both_reminds_the_protector_and_the_ward_is_warned_before_leaving(server, screens):
    table = Remote(server)
    table.hero("Volta", (6, 3, 5), bolt="off_d")
    table.hero("Menhir", (5, 3, 9), dome={"is": "def", "extends": True})
    table.npc("Scoria", (4, 3, 9), fist="off_c")
    table.start(Volta={"at": (0, 0)}, Menhir={"at": (-4, 0)}, Scoria={"at": (20, 0)})
    ids = table.ids
    volta, menhir = [
        await (await screens(name)).sit(server.url, table, table.seats[name]) for name in ("Volta", "Menhir")
    ]
    await menhir.page.set_viewport_size({"width": 360, "height": 640})
    table.do("call", table.seats["Volta"], actor=ids["Volta"], kind="cover_me")
    table.do("call", table.seats["Menhir"], actor=ids["Menhir"], kind="promise", target=ids["Volta"])
    table.do("scenery_attack", name="Burst pipe", strength=4, targets=[ids["Volta"], ids["Menhir"]])
    await volta.sees("Menhir has promised to cover you. The blow strikes Menhir too.")
    await volta.press(volta.page.locator("button.defence", has_text="Take it"))
    await menhir.sees("You promised to cover Volta. Volta will take this blow.")
    await menhir.shot("struck-too")
    await menhir.page.get_by_text("Extend Menhir’s defence").click()
    go = menhir.page.locator(".go")
    await expect(go).to_contain_text("Menhir · blocked")
    await go.scroll_into_view_if_needed()
    await menhir.shot("extending")
    await menhir.press(go)
    await menhir.sees("Covers Volta")
    await expect(menhir.page.locator("main")).to_have_js_property("scrollTop", 0)

    table.do("add_objective", name="Sluice", needed=4, at=[9, 0])
    table.do("adjust", combatant=ids["Scoria"], vigour=0)
    await expect(volta.page.locator(".go")).to_contain_text("Leaves Menhir’s cover!")
    assert await faults(volta, "leaving", {".go": 1}, [(360, 640)]) == []
    await volta.press(volta.page.locator(".go"))
    await menhir.does_not_see("Covers Volta")
    await volta.does_not_see("Menhir will cover you")
    await expect(volta.button("Cover me")).to_have_accessible_name("Cover me!")
