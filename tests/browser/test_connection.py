"""Phones sleep, networks lie, and a table on the local network is not a secure context."""

import asyncio
from contextlib import suppress

import pytest
from playwright.async_api import expect

from tests.browser.screen import HOST, starting
from tests.process import Server
from tests.remote import Remote

KEPT_FILES = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"


class Relay:
    """A TCP relay in front of the test's own server. It can swallow traffic either way without closing anything."""

    def __init__(self, port):
        self.target, self.swallowing, self.writers = port, set(), []

    async def join(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self.writers += [writer, far_writer]
        await asyncio.gather(self.pipe(reader, far_writer, "up"), self.pipe(far_reader, writer, "down"))

    async def pipe(self, reader, writer, way):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if way not in self.swallowing:
                    writer.write(data)
        writer.close()


@pytest.fixture
async def relay(server):
    made = Relay(server.port)
    listening = await asyncio.start_server(made.join, "127.0.0.1", 0)
    made.url = f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}"
    yield made
    listening.close()
    for writer in made.writers:
        writer.close()


@pytest.fixture
def duel(server):
    table = Remote(server)
    table.npc("Robot", (9, 3, 6), Ray="off_d")
    table.hero("Volta", (5, 4, 5), "Inès", Veil="def")
    table.start()
    return table


def attack(table):
    table.do("attack", actor=table.ids["Robot"], target=table.ids["Volta"], power="Ray", tokens=3)


async def test_a_phone_that_slept_wakes_to_its_prompt(duel, relay, screens):
    phone = await (await screens("phone")).sit(relay.url, duel, duel.seats["Volta"])
    devtools = await phone.page.context.new_cdp_session(phone.page)
    await devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    for writer in relay.writers:  # as a phone's system does
        writer.close()
    attack(duel)
    await devtools.send("Page.setWebLifecycleState", {"state": "active"})
    await phone.tap("Block")
    await expect(phone.page.locator(".tray")).to_contain_text("Reserve 2/5")
    assert len(duel.view()["seats"]) == 2


@pytest.mark.parametrize("ways", [{"up", "down"}, {"down"}], ids=["everything", "only the answer"])
async def test_a_silent_line_shows_as_offline_and_spends_once(duel, relay, screens, ways):
    phone = await (await screens("phone")).sit(relay.url, duel, duel.seats["Volta"])
    attack(duel)
    await phone.sees("Robot attacks you")
    relay.swallowing = ways
    await phone.tap("Block")
    await phone.page.evaluate("document.fonts.ready")
    before = await phone.button("Block").bounding_box()
    await expect(phone.page.locator("[aria-busy=true]")).to_have_accessible_name(starting("Block"))
    await phone.shot("pending")
    await phone.sees("Offline. Your choice will be sent once")
    assert await phone.button("Block").bounding_box() == pytest.approx(before, abs=1)
    await phone.shot("offline")
    relay.swallowing = set()
    await phone.does_not_see("Offline")
    await expect(phone.page.locator(".tray")).to_contain_text("Reserve 2/5")
    await expect(phone.page.locator(".toast[role=alert]")).to_be_hidden()
    await expect(phone.page.locator("[aria-busy]")).to_have_count(0)
    assert duel.combatant("Volta")["reserve"] == 2


async def test_a_sheet_is_read_while_the_network_hangs_and_is_forgotten_with_the_seat(duel, relay, screens):
    seat, volta = duel.seats["Volta"], duel.characters["Volta"]
    duel.hero("Menhir", (2, 2, 5), "Malik")
    phone = await (await screens("phone", size=(360, 640))).sit(relay.url, duel, seat)
    await phone.has_kept_the_page()
    duel.do("edit_character", seat, character=volta, notes="Owes <b>Ana</b> a favour")
    await phone.page.wait_for_function("() => localStorage['energy-table:kept-sheets']?.includes('favour')")
    relay.swallowing = {"up", "down"}
    await phone.page.reload(wait_until="commit")
    await phone.sees("Owes <b>Ana</b> a favour")
    await phone.sees("Veil")
    await phone.audit("closed")
    kept = await phone.page.evaluate("localStorage['energy-table:kept-sheets']")
    assert "Menhir" not in kept
    assert "Robot" not in kept
    relay.swallowing = set()
    for writer in relay.writers:
        writer.close()
    await expect(phone.page.locator(".tray")).to_be_visible()

    duel.do("remove_seat", seat=seat["seat"])
    await phone.sees("Forget this seat")
    assert await phone.page.evaluate("localStorage['energy-table:kept-sheets']") == "{}"


async def test_the_kept_page_serves_a_sub_path_and_only_while_the_server_is_off(tmp_path, screens):
    with Server(tmp_path, public_url="https://friday.example/jdr") as server:
        table = Remote(server)
        home = f"{server.url}/jdr"
        phone = await (await screens("phone")).sit(home, table, table.hero("Volta", (5, 4, 5)))
        await phone.has_kept_the_page()
        kept = await phone.page.evaluate(KEPT_FILES)
        assert all(url == f"{home}/" or url.startswith(f"{home}/assets/") for url in kept), kept
        devtools = await phone.page.context.new_cdp_session(phone.page)
        await devtools.send("Network.clearBrowserCache")
        server.kill()
        assert "default-src 'self'" in (await phone.page.reload()).headers["content-security-policy"]
        await phone.sees("Read-only copy")

        server.options["public_url"] = "https://saturday.example/jdr"  # This changes the page that is served.
        server.start()
        await expect(phone.page.locator(".table")).to_be_visible()
        assert "saturday" in await (await phone.page.reload()).text()
        await phone.page.goto(f"{home}/#/")
        await phone.tap("Forget this seat")
        await phone.tap("Forget this seat")
        assert await phone.page.evaluate("localStorage['energy-table:kept-sheets']") == "{}"


async def test_an_absent_player_is_named_and_the_gm_answers(server, duel, screens):
    duel.hero("Menhir", (2, 2, 5), "Malik")
    watcher = await (await screens("watcher")).sit(server.url, duel, duel.seats["Menhir"])
    gm = await (await screens("gm", phone=False)).sit(server.url, duel, duel.gm)
    attack(duel)
    await watcher.sees("Volta (Inès, away)")
    await watcher.does_not_see("Answer for")
    await gm.sees("Answer for Volta (away)")
    await expect(gm.button("Take it")).to_be_visible()
    back = await (await screens("back")).sit(server.url, duel, duel.seats["Volta"])
    await expect(gm.button("Take it")).to_have_count(0)
    await back.page.goto("about:blank")
    await gm.tap("Take it")
    await gm.sees("3 damage")


async def test_plain_http_under_a_host_name(server, screens):
    gm, player = await screens("gm", phone=False), await screens("player")
    await gm.page.goto(f"http://{HOST}:{server.port}/")
    assert not await gm.page.evaluate("isSecureContext")
    await gm.tap("Demo fight")
    await gm.tap("Invite")
    await gm.tap("Copy")
    await gm.sees("Copied")
    await gm.does_not_see("this machine only")
    await gm.close_dialog()
    await gm.tap("Chat")
    await gm.field("Message").press("Control+V")
    await player.page.goto(await gm.field("Message").input_value())
    await player.fill("Your name", "Inès")
    await player.tap("Join")
    await player.tap("Volta")
    await player.tap("Play this hero")
    await player.attack("Scoria", 2)
    await gm.sees("Volta attacks Scoria")


async def test_a_seat_moves_by_its_link_and_the_phone_turns_to_whichever_hero_must_act(server, duel, screens):
    first = await (await screens("first")).sit(server.url, duel, duel.seats["Volta"])
    await first.tap("Menu")
    await first.tap("Add a hero")
    await first.tap("Menhir")
    await first.tap("Menu")
    await first.tap("My personal link")
    second = await screens("second")
    asked = []
    second.page.on("request", lambda request: asked.append(request.url))
    await second.page.goto(await first.field("My personal link").input_value())
    await expect(second.page.get_by_role("region", name="Volta")).to_be_visible()
    assert "/seat/" not in second.page.url
    assert not [url for url in asked if url.endswith("/view")]

    menhir = next(id_ for id_, character in duel.view()["characters"].items() if character["name"] == "Menhir")
    target = duel.do("add_combatant", character=menhir)["combatant"]
    duel.do("attack", actor=duel.ids["Robot"], target=target, power="Ray", tokens=3)
    await expect(second.page.get_by_role("region", name="Menhir")).to_be_visible()
    await expect(second.page).to_have_title("▶ Robot attacks Menhir")


async def test_no_font_takes_the_line_before_the_first_screen(server, screens):
    page = (await screens("phone")).page
    await page.route("**/messages-*", lambda route: None)
    await page.goto(server.url)
    await page.wait_for_function("() => getComputedStyle(app, '::before').position == 'fixed' && app.offsetWidth")
    assert set(await page.evaluate("[...document.fonts].map((font) => font.status)")) == {"unloaded"}


async def test_a_bad_link_says_why(server, duel, screens):
    phone = await screens("phone", locale="fr-FR")
    await phone.page.goto(f"{server.url}/#/t/{duel.table}/invite/wrong")
    await phone.sees("Cette invitation n’ouvre pas cette table")
    await phone.page.goto(f"{server.url}/#/t/{duel.table}/seat/wrong")
    await phone.sees("Ce lien n’ouvre aucune place")


async def test_the_menu_says_what_a_phone_cannot_do(server, duel, screens):
    android = await screens("android", service_workers="block")
    await android.page.route("**/assets/Menu-*", lambda route: route.abort())
    await android.sit(server.url, duel, duel.seats["Volta"])
    await android.tap("Menu")
    await android.sees("Part of the page has not arrived.")
    await android.shot("late")
    async with android.page.expect_event("load"):
        await android.button("Reload now").click()  # `tap` would then speak to a page that may be gone
    await android.page.unroute("**/assets/Menu-*")
    await android.tap("Menu")
    await android.sees("The screen stays on during a fight.")
    await expect(android.button("Vibration")).to_be_visible()

    iphone = await screens("iphone", locale="fr-FR")
    await iphone.page.add_init_script("delete Navigator.prototype.vibrate")
    await iphone.sit(f"http://{HOST}:{server.port}", duel, duel.seats["Volta"])
    await iphone.tap("Menu")
    await iphone.sees("Ce navigateur ne sait pas vibrer. Ici, la page ne peut pas garder l’écran allumé")
    await expect(iphone.button("Vibration")).to_be_hidden()
    await iphone.page.get_by_text("Ce navigateur ne sait pas vibrer").scroll_into_view_if_needed()
    await iphone.shot("alerts")
