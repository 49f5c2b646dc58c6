"""Challenges that name their skills, the party's grid, identities and the notebook."""

import re

import pytest
from playwright.async_api import expect

from energy_content import load
from tests.browser import windows
from tests.remote import Remote

TRAIT = {"id": "nose", "name": "Nez fin", "bonus": 1, "peculiarity": True}
PLAYERS = {"Volta": "Inès", "Alizé": "Tom", "Menhir": "Malik", "Origami": "June", "Mirage": "Lou", "Sorrel": "Sam"}
ANSWER = {".approach button": 5, ".approach .check": 1, ".go": 1}


@pytest.fixture
def table(server):
    """The six ready-made heroes are in a scene."""
    made = Remote(server)
    for hero in load("fr").heroes.values():
        name, sheet = hero.sheet.name, hero.sheet.model_dump(mode="json")
        made.seats[name] = made.join(PLAYERS[name])
        sheet["traits"] = [TRAIT] if name == "Menhir" else []
        made.characters[name] = made.do("add_character", sheet=sheet, seat=made.seats[name]["seat"])["character"]
    scenario = made.do("save_scenario", content={"name": "The safe"})
    made.do("stage_scene", **made.do("save_item", content={"kind": "scene", "name": "The lab"}, **scenario))
    return made


async def test_a_granite_fist_detects_no_lie_and_the_evening_is_marked_from_the_grid(table, sit):
    gm, malik = await sit("gm"), await sit("Menhir", "fr-FR")
    grid = {".party__skill": 12, ".party__stress button": 12, ".party__complications button": 12}
    assert not await windows.faults(gm, "grid", grid, windows.LAPTOPS[:1])
    await gm.tap("Vigilance: ask")
    await gm.fill("What is at stake", "Read his face")
    await gm.press(gm.scope().get_by_role("button", name="Ask", exact=True))
    await malik.sees("Tenter avec 3")
    assert not await windows.faults(malik, "named", ANSWER, windows.EVERY_WINDOW[::-1])
    await malik.audit("named")

    await malik.tap("Poing de granit")
    await malik.sees("Proposer : 5")
    await malik.go()
    await malik.sees("Le MJ étudie")
    await expect(gm.page.locator(".challenge .awaiting")).to_contain_text(re.compile("your decision for Menhir$"))
    await gm.audit("proposal")
    await gm.tap("Decline")
    await malik.sees("Le MJ refuse : réponds")
    await malik.sees("Tenter avec 3")
    await malik.tap("Autre aptitude")
    await malik.tap("Nature")
    await malik.sees("Proposer : 4")
    await malik.go()
    await gm.sees("Menhir proposes · score 4")
    await malik.page.evaluate(WATCH_MOMENTS)
    await gm.tap("Answer for Volta (away)")
    await gm.go()
    for place in (".party", ".challenge"):
        await expect(gm.page.locator(place).get_by_role("img", name="failed with 3")).to_be_visible()
    await expect(malik.page.locator(".challenge").get_by_role("img", name="échec avec 3")).to_be_visible()
    await gm.tap("Accept")
    await malik.page.wait_for_function("() => moments.size")
    assert await malik.page.evaluate("[...moments]") == ["Menhir"]
    await gm.tap("Close the challenge")
    await expect(malik.page.locator(".challenge")).to_have_count(0)

    table.do("ask_challenge", characters=[table.characters["Menhir"]], difficulty=5, hidden=True)
    await malik.tap("Athlétisme")
    await malik.tap("Nez fin")
    await malik.sees("Tenter avec 6")
    assert not await windows.faults(malik, "open", ANSWER, windows.PHONES[:1])
    await malik.go()
    await expect(gm.page.locator(".challenge")).to_have_count(0)
    await expect(gm.page.locator(".last-results").get_by_role("img", name="passed with 6")).to_be_visible()
    await malik.tap("Ranger les résultats")
    await expect(malik.page.locator(".last-results")).to_have_count(0)

    table.do("give_stress", character=table.characters["Menhir"], amount=1)
    for change, stress in (("Give Menhir", 2), ("Relieve Menhir of 1 stress: outlet", 1)):
        await gm.tap(change)
        await malik.sees(f"{stress}/10")
    await expect(gm.button("No more stress for Menhir in this scene")).to_be_disabled()
    await gm.tap("Fears water")
    await expect(gm.button("Fears water")).to_have_attribute("aria-pressed", "true")
    await gm.audit("grid")
    await gm.tap("Backstage")
    await gm.tap("Close game session 1")
    for name, ticked in (("Menhir", "true"), ("Volta", "false")):
        await expect(gm.button("A complication", within=name)).to_have_attribute("aria-pressed", ticked)
    await gm.close_dialog()

    await malik.tap("Menhir")
    await malik.sees("Yann Le Goff")
    await malik.audit("hero")
    assert "Le Goff" not in str(table.view(table.seats["Volta"]))
    await malik.check("Identité secrète")
    await malik.sees("Toute la table lit ceci")
    assert "Le Goff" in str(table.view(table.seats["Volta"]))

    await gm.page.set_viewport_size({"width": 360, "height": 640})
    await gm.tap("Party")
    await gm.tap("Relieve Menhir of 1 stress: correction")
    await malik.sees("0/10")
    await gm.audit("phone-grid")
    await gm.tap("Art: ask")
    await gm.close_dialog()


async def test_two_write_in_one_page_at_once_and_nothing_is_lost(table, sit):
    tom, malik = await sit("Alizé"), await sit("Menhir", "fr-FR")
    for screen, name in ((tom, "Notebook"), (malik, "Carnet")):
        await screen.tap("Journal")
        await screen.tap(name)
    await tom.tap("New page")
    await tom.fill("Title of the page", "Suspects")
    await tom.fill("Text of the page", "- **Aubry** lies\n- Vidal <b>waits</b>")
    await tom.tap("Save")
    await malik.tap("Suspects")
    await malik.sees("Vidal <b>waits</b>")

    await tom.tap("Edit the page")
    await tom.fill("Text of the page", "- **Aubry** lies about the safe")
    await malik.fill("Ajouter à cette page", "Le dernier autobus a brûlé")
    await malik.tap("Ajouter")
    await tom.sees("This page has changed meanwhile")
    await tom.page.reload()
    await tom.tap("Journal")
    await tom.tap("Notebook")
    await expect(tom.field("Text of the page")).to_have_value("- **Aubry** lies about the safe")
    await tom.tap("Save")
    page = malik.page.get_by_role("article", name="Suspects")
    await expect(page.locator(".markdown")).to_have_text(
        re.compile(r"^\s*Aubry lies about the safe\s*Le dernier autobus")
    )
    await malik.unfold("Passages effacés")
    await malik.audit("page")
    await malik.tap("Remettre")
    await tom.sees("Vidal <b>waits</b>")

    await tom.tap("Put in the bin")
    await malik.tap("La restaurer")
    await tom.fill("Search the notebook", "scoria")
    await tom.sees("No page has these words")
    await tom.fill("Search the notebook", "BRULE")
    await expect(tom.button("Suspects")).to_contain_text("Le dernier autobus")

    await malik.field("Ajouter à cette page").focus()
    await tom.page.set_viewport_size(dict(zip(("width", "height"), windows.LAPTOP, strict=True)))
    table.npc("Robot", (9, 1, 9))
    table.start()
    await expect(malik.page.locator(".tray")).to_be_attached()
    await expect(malik.field("Ajouter à cette page")).to_be_focused()
    table.do("end_encounter")
    await expect(malik.page.locator(".phone--story")).to_be_visible()
    await expect(malik.field("Ajouter à cette page")).to_be_focused()
    await expect(tom.page.locator(".wide__side").get_by_label("Search the notebook")).to_be_visible()
    table.do("ask_challenge", name="Le coffre", difficulty=3, characters=[table.characters["Menhir"]])
    await expect(malik.page).to_have_title("▶ Le coffre")
    await expect(malik.field("Ajouter à cette page")).to_be_focused()


IS_CUT = "(text) => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 4"


async def test_a_power_is_named_whole_on_the_narrowest_phone(server, table, screens):
    table.characters = {"Mirage": table.characters["Mirage"]}
    table.npc("Robot", (1, 1, 9))
    table.start()
    lou = await screens("lou", locale="fr-FR", size=windows.PHONES[0])
    await lou.sit(server.url, table, table.seats["Mirage"])
    name = lou.scope("Pouvoir").locator(".name > span")
    for power in ("Faux décors", "Sans pouvoir"):
        await lou.tap(power, within="Pouvoir")
        await expect(name).to_have_text(power)
        await lou.page.evaluate("document.fonts.ready")
        assert not await name.evaluate(IS_CUT), power


# A moment lasts less time than a busy machine may take to look at it, so the page notes whom each one is about.
WATCH_MOMENTS = """() => {
  window.moments = new Set();
  new MutationObserver(() => {
    for (const title of document.querySelectorAll(".moments .m-title")) moments.add(title.dataset.text);
  }).observe(document.body, { subtree: true, childList: true });
}"""


async def test_a_wound_is_spelt_out_and_an_ending_is_suggested_with_its_reason(table, sit):
    for _ in range(2):
        table.do("afflict", character=table.characters["Menhir"], state="wounded")
    gm, malik = await sit("gm", "fr-FR"), await sit("Menhir")
    state = gm.page.locator(".party__hero small", has_text="Incapacité")
    assert await state.evaluate("(state) => state.scrollWidth <= state.clientWidth")
    await gm.shot("wounded")
    await malik.tap("Hero")
    await malik.sees("Incapacitated · Out of the adventure until healed.")

    table.start()
    table.do("adjust_objective", progress=1, **table.do("add_objective", name="Door", needed=1))
    await gm.tap("Finir le combat")
    await expect(gm.button("Victoire")).to_have_attribute("aria-pressed", "true")
    await gm.sees("tous les objectifs connus des joueurs sont atteints")
