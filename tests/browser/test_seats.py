"""A seat belongs to a tab, outlives a bad storage, and is never taken by the wrong person."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.screen import Screen
from tests.remote import Remote
from tests.sheets import sheet

PHONE, LAPTOP = {"size": (360, 640)}, {"phone": False, "size": (1366, 650)}
STORAGES = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    "blocked": """for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})""",
}


@pytest.fixture
def table(server):
    made = Remote(server)
    made.npc("Lurker", (3, 3, 3))
    made.hero("Volta", (5, 4, 5), "Inès Roy")
    made.invite = f"{server.url}/#/t/{made.table}/invite/{made.gm['invite']}"
    return made


def beside(screen, page):
    tab = Screen(page, f"{screen.name}-tab")
    tab.errors = screen.errors
    return tab


async def test_each_tab_keeps_its_seat_and_the_screen_opens_beside_the_gm(server, table, screens):
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    await gm.tap("Menu")
    await gm.tap("Shared screen")
    await gm.audit("link")
    async with gm.page.context.expect_page() as opened:
        await gm.tap("Open in a new window")
    television = await opened.value
    await expect(television.locator(".screen")).to_be_visible()
    ines = await beside(gm, await gm.page.context.new_page()).sit(server.url, table, table.seats["Volta"])
    for page in (gm.page, television, ines.page):
        await page.reload()
    await gm.sees("Lurker")
    await expect(television.locator(".screen")).to_be_visible()
    await ines.sees("Ready!")

    await ines.page.goto(table.invite)
    await ines.sees("Continue as GM")
    await ines.tap("I am someone else")
    await ines.fill("Your name", "Tom")
    await ines.tap("Join")
    await ines.sees("Pick your hero")
    await ines.page.goto(server.url)
    await expect(ines.page.get_by_role("link", name="Pier 9")).to_have_count(4)
    await ines.audit("front")
    await ines.page.locator(".list-row", has_text="Shared screen").get_by_role("button").click()
    await ines.tap("Forget this seat")
    await expect(television.get_by_text("Which seat?")).to_be_visible()
    await ines.page.get_by_role("link", name="Inès Roy").click()
    await ines.sees("Ready!")
    await gm.sees("Lurker")

    await gm.tap("Menu")
    await gm.tap("See as a player")
    await gm.sees("exactly what the players are sent")
    await gm.page.reload()
    await gm.sees("exactly what the players are sent")
    await gm.does_not_see("Lurker")
    await gm.tap("Back to the GM")
    await gm.tap("Hidden", within="What players see of Lurker")
    await gm.page.reload()
    await expect(gm.button("Hidden", within="What players see of Lurker")).to_have_attribute("aria-pressed", "true")


async def test_seats_saved_by_the_first_release_open_and_stay(server, table, screens):
    other, phone = Remote(server), await screens("phone", **PHONE)
    saved = {
        table.table: {"token": table.gm["token"], "name": "Pier 9", "gm": True, "visited": 2, "linkSaved": True},
        other.table: {"token": other.join("Tom")["token"], "name": "Other", "gm": False, "visited": 1},
    }
    await phone.page.goto(server.url)
    await phone.page.evaluate("seats => localStorage.setItem('energy-table:seats', seats)", json.dumps(saved))
    await phone.page.reload()
    await phone.page.get_by_role("link", name="Other").click()
    await phone.sees("Pick your hero")
    for seat in (table.seats["Volta"], table.gm):
        await phone.sit(server.url, table, seat)
    await phone.page.goto(server.url)
    await expect(phone.page.locator(".list-row")).to_have_count(3)
    await phone.page.goto(f"{server.url}/#/t/{table.table}")
    await phone.sees("Lurker")
    await phone.does_not_see("Save my link")


@pytest.mark.parametrize("storage", STORAGES)
async def test_with_no_storage_a_request_and_a_seat_survive_reloads(table, screens, storage):
    phone = await screens("phone", **PHONE)
    await phone.page.add_init_script(STORAGES[storage])
    await phone.page.goto(table.invite)
    await phone.tap("I already play here")
    await phone.tap("Inès")
    await phone.sees("Waiting for the GM")
    await phone.page.reload()
    (request,) = table.view()["table"]["returns"]
    await phone.sees(request["code"])
    table.do("answer_return", **request, accept=True)
    await phone.sees("Ready!")
    table.start()
    await phone.page.reload()
    await phone.sees("storage is full or blocked")
    await phone.shot("asked")
    await phone.tap("Save my link")
    await phone.page.reload()
    await phone.tap("Save my link")
    await phone.tap("I have saved it")
    await expect(phone.page.locator("dialog")).to_have_count(0)
    await phone.page.reload()
    await phone.sees("Your turn")
    await phone.does_not_see("Save my link")


async def test_a_phrase_is_shown_outside_a_fight_and_follows_its_renewal(server, table, screens):
    table.start()
    phone = await (await screens("phone", locale="fr-FR", **PHONE)).sit(server.url, table, table.seats["Volta"])
    await phone.does_not_see("Voir ma phrase")
    table.do("end_encounter")
    await phone.sees("Garde ta place")
    await phone.audit("asked")
    await phone.tap("Voir ma phrase")
    first = await phone.page.locator(".phrase").inner_text()
    await phone.audit("phrase")
    await phone.tap("Je l’ai mis de côté")
    await phone.does_not_see("Voir ma phrase")
    await phone.tap("Journal")
    await phone.page.go_back()
    await expect(phone.button("Scène")).to_have_attribute("aria-pressed", "true")

    other = await screens("other", **PHONE)
    await other.page.goto(table.invite)
    await other.tap("I already play here")
    await other.fill("Your phrase", "tiger tiger tiger tiger")
    await other.tap("Open my seat")
    await other.sees("This phrase opens no seat")
    await other.audit("wrong")
    await other.fill("Your phrase", first.upper())
    await other.tap("Open my seat")
    await other.tap("Menu")
    await other.tap("My personal link and phrase")
    await other.sees(first)
    await other.tap("New phrase")
    await other.tap("New phrase")
    await expect(other.page.locator(".phrase")).not_to_have_text(first)

    await phone.tap("Menu")
    await phone.tap("Mon lien et ma phrase")
    await phone.sees("que ce navigateur ne connaît pas")
    await phone.does_not_see(first)


async def test_one_tap_lets_in_the_players_who_were_shown_and_no_co_gm(server, table, screens):
    seats = {name: table.join(name)["seat"] for name in ("Tom", "Ana", "Bob", "Sam")}
    table.do("set_role", seat=seats["Sam"], role="co_gm")
    gm = await screens("gm", **PHONE)
    await gm.page.clock.install()
    await gm.sit(server.url, table, table.gm)

    async def ask(name):
        code = table.http.post(f"{table.path}/returns", json={"invite": table.gm["invite"], "seat": seats[name]})
        await gm.sees(re.compile(f"{name}.*{code.json()['code']}"))

    for name in ("Tom", "Ana", "Sam"):
        await ask(name)
    await expect(gm.button("Let them all in")).to_be_enabled()
    await gm.audit("waiting")
    await gm.page.clock.pause_at(await gm.page.evaluate("Date.now() / 1000") + 2)
    await ask("Bob")
    await expect(gm.button("Let them all in")).to_be_disabled()
    await gm.page.clock.resume()
    await gm.tap("Let them all in")
    await gm.does_not_see("Waiting to come back")
    await expect(gm.page.get_by_role("button", name="Let them in")).to_have_count(1)
    assert [request["seat"] for request in table.view()["table"]["returns"]] == [seats["Sam"]]


async def test_a_co_gm_who_types_their_name_again_is_let_back_by_the_owner_and_then_removed(server, table, screens):
    table.do("set_role", seat=table.seats["Volta"]["seat"], role="co_gm")
    screen = table.request("POST", "screen").json()
    gm = await (await screens("gm", **PHONE)).sit(server.url, table, table.gm)
    ines = await screens("ines", locale="fr-FR", **PHONE)
    await ines.page.goto(table.invite)
    await ines.fill("Ton prénom", " ines  ROY")
    await ines.tap("Rejoindre")
    await ines.sees("C’est toi")
    await ines.audit("namesake")
    await ines.tap("Oui, je suis Inès Roy")
    await gm.tap("Turn down")
    await ines.sees("La demande a été refusée")
    await ines.tap("Inès")
    await gm.sees("wants their co-GM’s seat back")
    await ines.page.goto("about:blank")
    await gm.tap("Let them in")
    await ines.page.goto(table.invite)
    await ines.sees("Lurker")
    assert len(table.view()["seats"]) == 3
    await ines.tap("Lurker")
    await ines.sees("Modifier la fiche")
    table.do("set_role", seat=table.seats["Volta"]["seat"], role="player")
    await expect(ines.page.locator("dialog[open]")).to_have_count(0)
    table.do("set_role", seat=table.seats["Volta"]["seat"], role="co_gm")

    await gm.tap("Menu")
    await gm.tap("Seats and access")
    await gm.tap("Remove", within="Inès")
    await gm.sees("so do the invites that they gave out")
    await gm.audit("remove")
    await gm.tap("Remove")
    await ines.sees("Le MJ a retiré cette place")
    await ines.page.reload()
    await ines.sees("Le MJ a retiré cette place")
    await ines.page.goto(table.invite)
    await ines.sees("Cette invitation n’ouvre pas cette table")
    assert table.request("GET", "view", screen).status_code == 401


async def test_the_gm_confirms_a_hero_with_a_past_who_is_then_given_back(server, table, screens):
    hero = table.do("add_character", sheet=sheet("Rime", (5, 4, 5)), hero=True)["character"]
    table.do("edit_character", character=hero, notes="zzsecret")
    gm = await (await screens("gm", **LAPTOP)).sit(server.url, table, table.gm)
    seat = table.join("Tom")
    tom = await (await screens("tom", **PHONE)).sit(server.url, table, seat)
    tile = tom.page.locator(".hero-tile", has_text="Rime")
    await tom.press(tile)
    await tom.sees("the GM must confirm")
    await tom.audit("waiting")
    await gm.audit("asked")
    await gm.tap("Turn down")
    await tom.sees("The GM has not given you Rime")
    assert "zzsecret" not in str(tom.heard)
    await tom.press(tile)
    await gm.tap("Give Rime")
    await gm.sees("The GM gives Rime to Tom")
    await tom.sees("Ready!")
    await tom.tap("Rime")
    await tom.tap("Give this hero back")
    await tom.tap("Give this hero back")
    await tom.sees("Pick your hero")
    await gm.sees("Tom gives Rime back")
    await expect(tom.page.locator(".notice", has_text="Rime")).to_have_count(0)

    table.do("give_hero", character=hero, seat=seat["seat"])
    await tom.sees("Ready!")
    table.do("give_hero", character=hero, seat=table.seats["Volta"]["seat"])
    await tom.sees("The GM has given Rime to Inès Roy.")
    await tom.page.reload()
    await tom.sees("The GM has given Rime to Inès Roy.")
    await tom.audit("given-away")
    await tom.tap("Got it")
    await tom.does_not_see("The GM has given")


async def test_a_link_damaged_by_a_chat_app_opens(server, table, screens):
    phone, end = await screens("phone"), f"/t/{table.table}/seat/{table.seats['Volta']['token']}"
    for link in (f"/%23{end}).", f"/?fbclid=1%23{end}", f"/?fbclid=1#{end}_?utm_source=chat"):
        await phone.page.goto("about:blank")
        await phone.page.goto(server.url + link)
        await phone.sees("Ready!")
        assert table.seats["Volta"]["token"] not in phone.page.url
