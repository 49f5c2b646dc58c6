"""A small phone says what a newcomer needs to know, in French and with long names."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.remote import Remote

HERO = "Éclipse Boréale"
FOES = {"Scoria": (26, 0), "Faux contrôleur 1": (30, -30), "Faux contrôleur 2": (9, 3), "Faux contrôleur 3": (30, 35)}
SPILLS = "(element) => element.scrollWidth > element.clientWidth"


@pytest.fixture
def table(server):
    made = Remote(server)
    made.hero(HERO, (6, 4, 9), Mitraille="off_d", Voile="def")
    made.hero("Menhir", (4, 3, 5))
    for name in FOES:
        made.npc(name, (3, 2, 9), blast="off_d")
    places = {HERO: (0, 0), "Menhir": (-2, 3)} | FOES
    made.start(**{name: {"at": at, "visibility": "revealed"} for name, at in places.items()})
    return made


@pytest.fixture
async def phone(server, table, screens):
    screen = await screens("phone", locale="fr-FR", size=(360, 640))
    return await screen.sit(server.url, table, table.seats[HERO])


async def test_an_area_warns_of_whom_it_catches_and_an_empty_reserve_offers_the_step(table, phone):
    page, go = phone.page, phone.page.locator(".go")
    await expect(go).to_be_enabled()
    await phone.audit("turn")
    # The furthest foes would shrink the low map, so they stand at its edge, where a finger still finds them.
    for name in FOES:
        await expect(page.locator(f".pawn[aria-label='{name}'] .emblem")).to_be_in_viewport(ratio=0.9)
    await page.locator(".pawn[aria-label='Faux contrôleur 3']").tap()
    await expect(go).to_contain_text("Faux contrôleur 3")
    for label in ("Autre", "Attaque de zone"):
        await phone.tap(label)
    await phone.sees("Touche la carte")
    hero = page.locator(f".pawn[aria-label='{HERO}']")
    await hero.click(trial=True)
    before = await hero.bounding_box()
    await page.locator(".map__surface").click(position={"x": 20, "y": 40})
    await expect(go).to_contain_text("Personne en vue dans la zone")
    assert await hero.bounding_box() == before
    await hero.click()
    await expect(go).to_contain_text("Te touche aussi, avec Menhir")
    await phone.audit("area")
    await phone.go()
    await phone.sees("Tu es dans ta propre zone")
    while prompts := table.view()["prompts"]:
        table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])

    table.do("adjust", combatant=table.ids[HERO], reserve=0)
    await phone.sees("Tu peux encore faire un petit pas gratuit")
    await phone.audit("drained")
    await phone.tap("Petit pas gratuit")
    await page.locator(".map__surface").press("ArrowUp")
    await expect(go).to_contain_text("Se déplacer")
    await phone.go()
    await page.locator(".watching, .card__head").wait_for()
    while prompts := table.view()["prompts"]:
        table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])

    await expect(page.locator(".watching")).to_be_visible()
    assert table.combatant(HERO)["at"] == [0, -1]
    await expect(page.locator(".turn-stage .map")).to_be_in_viewport(ratio=1)
    await expect(page.locator(".teammate", has_text="Menhir")).to_be_in_viewport(ratio=1)
    await phone.audit("watching")


async def test_numbered_faces_keep_their_places_and_the_journal_calls_only_when_needed(table, phone):
    page = phone.page
    table.do("use_map", map=False)
    table.do("add_objective", name="Fermer la vanne de gaz", needed=6)
    numbers = page.locator(".faces__number")
    await expect(numbers).to_have_text(["1", "2", "3"])
    await expect(page.locator(".next-objective")).to_be_visible()
    assert not await page.locator(".headline").evaluate(SPILLS)
    await phone.audit("faces")
    await numbers.first.tap()
    await expect(page.locator(".go")).to_contain_text("Faux contrôleur 1")
    await phone.go()
    await phone.sees("On attend")

    await phone.tap("Journal")
    call = page.locator(".phone__main > .button--primary")
    await expect(page.locator(".phone__main.is-log")).to_be_visible()
    await expect(call).to_have_count(0)
    while prompts := table.view()["prompts"]:
        table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])
    await phone.press(call)
    await expect(numbers).to_have_text(["1", "2", "3"])


async def test_a_late_journal_says_so_and_a_reveal_leaves_the_strengths_in_place(server, table, screens):
    table.do("reveal", visibility="masked")
    phone, asked = await screens("phone", size=(390, 664)), asyncio.Queue()
    await phone.page.route("**/journal?*", asked.put)
    await phone.sit(server.url, table, table.seats[HERO])
    await phone.tap("Journal")
    await expect(phone.page.locator(".journal progress")).to_be_visible()
    await (await asked.get()).abort()
    await phone.tap("Try again")
    await (await asked.get()).continue_()
    await phone.sees("Every reserve is full")

    await phone.tap("Play")
    ladder = phone.page.locator(".ladder")
    await phone.page.evaluate("document.fonts.ready")
    before = await ladder.bounding_box()
    table.do("reveal", visibility="revealed", combatants=[table.ids[next(iter(FOES))]])
    await expect(phone.page.locator(".foresight")).to_be_visible()
    assert await ladder.bounding_box() == before


async def test_a_gm_draws_terrain_in_their_own_turn(server, table, screens):
    for hero in (HERO, "Menhir"):
        table.do("remove_combatant", combatant=table.ids[hero])
    table.do("add_terrain", name="Pit", kind="harmful", rank=2)
    gm = await (await screens("gm", size=(390, 664))).sit(server.url, table, table.gm)
    await expect(gm.page.locator(".turn-stage .map__surface")).to_be_visible()
    for label in ("Combatants", "Pit", "Draw it on the map"):
        await gm.tap(label)
    for x in (100, 250):
        await gm.page.locator(".phone__main > .map .map__surface").tap(position={"x": x, "y": 120})
    await gm.tap("Put it here")
    await expect(gm.page.locator(".shape--wall.is-harmful")).to_be_attached()
