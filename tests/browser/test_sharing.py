"""From the launch to friends seated, through stand-in tunnels."""

import pytest
from playwright.async_api import expect

from tests.browser.windows import LAPTOP
from tests.process import eventually
from tests.remote import Remote
from tests.sharing.edge import NGROK_TOKEN, is_alive
from tests.sharing.launched import Launched

COUNT_CLICKS = "addEventListener('pointerdown', () => window.countClick(), true)"


@pytest.fixture
def launched(tmp_path, edge):
    with Launched(tmp_path, edge, rate_limits="on") as running:
        yield running


@pytest.fixture
def remote(edge, screens):
    """Opens the phone of a friend at home, who reaches nothing but the tunnel's far side."""
    return lambda name, locale="en-GB": screens(
        name, size=(360, 640), locale=locale, proxy={"server": edge.proxy}, ignore_https_errors=True
    )


async def count_clicks(gm):
    gm.clicks = []
    await gm.page.expose_function("countClick", lambda: gm.clicks.append(1))
    await gm.page.add_init_script(COUNT_CLICKS)


async def operator(screens, launched, **options):
    gm = await screens("gm", permissions=["clipboard-read", "clipboard-write"], **options)
    await count_clicks(gm)
    await gm.page.goto(launched.link)
    return gm


async def copied(gm):
    return await gm.page.evaluate("navigator.clipboard.readText()")


async def test_two_evenings_with_no_account(launched, edge, screens, remote):
    gm = await operator(screens, launched, phone=False, size=LAPTOP)
    await gm.press(gm.field("Table name"))
    await gm.fill("Table name", "Friday")
    await gm.tap("Create the table")
    await gm.tap("Invite")
    await gm.audit("closed")
    await gm.tap("Open to my friends")
    await gm.audit("ways")
    await gm.tap("No account")
    await gm.sees("Open to your friends")
    await gm.tap("Copy")
    await gm.audit("open")
    assert len(gm.clicks) <= 6
    await gm.close_dialog()
    invite = await copied(gm)
    assert invite.startswith("https://evening-1.tunnel.test/#/t/")
    assert launched.key not in gm.page.url + invite

    heroes = {"Inès": "Volta", "Tom": "Menhir", "Ana": "Origami"}
    friends = {name: (hero, await remote(hero)) for name, hero in heroes.items()}
    ines = friends["Inès"][1]
    for name, (hero, phone) in friends.items():
        await phone.page.goto(invite)
        await phone.fill("Your name", name)
        await phone.tap("Join")
        await phone.tap(hero)
        await gm.sees(hero)
    await ines.tap("See my phrase")
    phrase = await ines.page.locator(".phrase").inner_text()
    await ines.tap("I have saved it")
    await gm.fill("Name", "Oracle")
    await gm.fill("Rank", 8)
    await gm.tap("Add 1 NPC of rank 8")
    await gm.tap("Start the fight")
    await gm.attack("Volta", 3)
    await ines.tap("Block")
    await gm.sees("Volta blocks")

    await ines.has_kept_the_page()
    launched.kill()
    eventually(lambda: not is_alive(edge.agents[-1]), "the tunnel's end")
    assert (await ines.page.reload()).from_service_worker
    await ines.sees("Read-only copy")
    await ines.unfold("My phrase")
    await ines.sees(phrase)
    await ines.audit("closed")

    launched.start()
    await gm.page.close()
    gm.page = await gm.page.context.new_page()
    await count_clicks(gm)
    await gm.page.goto(launched.link)
    await gm.sees("Your friends cannot reach this table yet")
    await gm.audit("next-week")
    await gm.tap("Open to my friends")
    await gm.tap("Copy the invite")
    await gm.sees("Paste it in your group’s chat")
    assert await copied(gm) == invite.replace("evening-1", "evening-2")
    await ines.page.goto("https://evening-2.tunnel.test/")
    await ines.fill("Your phrase", phrase.title().replace(" ", "-"))
    await ines.audit("front")
    await ines.tap("Open my seat")
    for name in ("Tom", "Ana"):
        phone = friends[name][1]
        await phone.page.goto(invite.replace("evening-1", "evening-2"))
        await phone.tap("I already play here")
        await phone.tap(name)
        await gm.sees(await phone.page.locator(".code").inner_text())
    await gm.tap("Let them all in")
    for hero, phone in friends.values():
        await expect(phone.page.locator(".tray")).to_be_visible()
        await phone.sees(hero)
    assert 0 < len(gm.clicks) <= 3


async def test_a_lasting_address_in_french_on_a_small_screen(launched, edge, screens, remote):
    gm = await operator(screens, launched, locale="fr-FR", size=(360, 640))
    await gm.tap("Combat de démonstration")
    await gm.tap("Menu")
    await gm.tap("Inviter")
    await gm.tap("Ouvrir à mes amis")
    await gm.audit("ways")
    await gm.tap("Une adresse durable")
    await gm.audit("steps")
    await gm.fill("Colle le jeton", "pas_le_bon_jeton")
    await gm.tap("Ouvrir à mes amis")
    await gm.sees("ngrok n’accepte pas ce jeton")
    await gm.audit("refused")
    await gm.fill("Colle le jeton", NGROK_TOKEN)
    await gm.tap("Ouvrir à mes amis")
    await gm.sees("Ouverte à tes amis")
    await gm.audit("open")
    invite = await gm.field("Lien d’invitation").input_value()
    await gm.close_dialog()

    tom = await remote("tom", "fr-FR")
    await tom.page.goto(invite)
    await tom.tap("Visit Site")
    await tom.fill("Ton prénom", "Tom")
    await tom.page.context.clear_cookies()  # The visit's cookie expires, which must not stop a page that is open.
    await tom.tap("Rejoindre")
    await expect(tom.page.locator(".table")).to_be_visible()
    assert not [path for path in edge.warned if path.startswith("/api/")]

    await tom.tap("Volta")
    await tom.tap("Jouer ce héros")
    await expect(tom.page.locator(".tray")).to_be_visible()
    await tom.page.reload()  # The service worker's own script cannot get past the warning without the cookie.
    await tom.tap("Visit Site")
    await tom.has_kept_the_page()
    await tom.page.context.clear_cookies()
    warnings = len(edge.warned)
    launched.kill()
    await tom.sees("Hors ligne")
    eventually(lambda: not is_alive(edge.agents[-1]), "the tunnel's end")
    await tom.page.goto("about:blank")
    await tom.page.goto(invite)
    await tom.tap("Continuer en tant que Tom")
    await tom.sees("Copie en lecture seule")
    await tom.audit("closed")
    launched.start()
    await gm.page.goto(launched.link)
    await gm.sees("Tes amis ne peuvent pas encore")
    await gm.audit("next-week")
    gm.clicks.clear()
    await gm.tap("Ouvrir à mes amis")
    await expect(tom.page.locator(".tray")).to_be_visible(timeout=30_000)
    await gm.does_not_see("nouvelle adresse")
    assert len(gm.clicks) == 1

    await tom.page.goto(invite.partition("#")[0])
    assert len(edge.warned) == warnings
    await tom.sees("l’ordinateur d’un MJ")
    await tom.does_not_see("Créer la table")
    await tom.audit("front")


async def test_a_double_click_picks_no_way_and_a_dead_tunnel_offers_no_link(launched, edge, screens):
    gm = await operator(screens, launched, phone=False, size=LAPTOP)
    await gm.tap("Demo fight")
    await gm.tap("Invite")
    await gm.button("Open to my friends").dblclick()
    await gm.sees("How should they reach you?")
    await gm.button("No account").press("Enter")
    await expect(gm.button("Copy")).to_be_visible()
    await gm.sees("Open to your friends")
    edge.behave("refuse")
    edge.kill_agent()
    await gm.sees("Your friends are cut off")
    await gm.sees("status 429")
    await expect(gm.button("Copy")).to_have_count(0)


async def test_the_operator_finds_a_lost_table_and_restores_a_backup(launched, screens):
    table = Remote(launched)
    seat = table.hero("Volta", (5, 4, 5), "Inès")
    ines = await (await screens("ines")).sit(launched.url, table, seat)
    gm = await operator(screens, launched, size=(360, 640))
    await expect(gm.button("Open as GM")).to_be_in_viewport()
    async with gm.page.expect_download() as download:
        await gm.tap("Download a backup")
    await gm.audit("front")
    table.do("edit_character", character=table.characters["Volta"], sheet={"name": "Mistake"})
    await ines.sees("Mistake")

    await gm.tap("Restore a backup")
    await gm.field("Restore from a file").set_input_files({"name": "a.db", "mimeType": "", "buffer": b"{}"})
    await gm.waits_for("This is not a backup")
    await gm.field("Restore from a file").set_input_files(await (await download.value).path())
    await gm.waits_for("1 table restored")
    await ines.does_not_see("Mistake")
    await ines.sees("Volta")

    await gm.tap("Restore a backup")
    await gm.audit("restore")
    await gm.press(gm.scope().get_by_role("button", name="before a restore"))
    await gm.tap("Restore")
    await ines.waits_for("Mistake")
    await gm.tap("Open as GM", within="Pier 9")
    await gm.sees("Mistake")
    await gm.does_not_see("Save your GM link")
