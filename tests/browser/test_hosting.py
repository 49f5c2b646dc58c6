import resource

import pytest
from playwright.async_api import expect

from tests.process import UPGRADE, Nginx, Server, free_port
from tests.remote import Remote

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("upstream", ["http://tables", "http://tables/"], ids=["passed on", "stripped"])
async def test_a_sub_path_behind_nginx_with_a_password(tmp_path, screens, upstream):
    port = free_port()
    public = f"http://127.0.0.1:{port}/jdr"
    with (
        Server(tmp_path, public_url=public, password="sésame", rate_limits="on") as server,
        Nginx(tmp_path, port, [server], f"location /jdr/ {{ proxy_pass {upstream}; {UPGRADE} }}"),
    ):
        gm, player = await screens("gm", phone=False), await screens("player")
        await gm.page.goto(public)
        await gm.tap("Demo fight")
        await gm.sees("This needs the server’s password")
        await gm.fill("This server’s password", "sésame")
        await gm.tap("Demo fight")
        await gm.tap("Invite")
        invite = await gm.field("Invite link").input_value()
        assert invite.startswith(f"{public}/#/t/")
        await player.page.goto(invite)
        await player.fill("Your name", MARKUP)
        await player.tap("Join")
        await gm.close_dialog()
        await gm.sees(f"{MARKUP} sits down")
        await expect(gm.page.locator(".pawn")).to_have_count(9)


async def test_a_blocked_socket_is_explained(server, tmp_path, screens):
    table = Remote(server)
    with Nginx(tmp_path, free_port(), [server], "location /jdr/ { proxy_pass http://tables/; }") as proxy:
        phone = await screens("phone", locale="fr-FR")
        await phone.page.goto(f"{proxy.url}/jdr/#/t/{table.table}/seat/{table.gm['token']}")
        await phone.sees("La connexion en direct est bloquée")
        await phone.audit("blocked")


async def test_the_gm_manages_seats_and_deletes_the_table(server, screens):
    table = Remote(server)
    table.npc("Lurker", (3, 3, 3))
    seat = table.hero("Volta", (5, 4, 5), "Inès")
    gm = await (await screens("gm")).sit(server.url, table, table.gm)
    ines = await (await screens("ines")).sit(server.url, table, seat)
    await gm.tap("Invite")
    first = await gm.field("Invite link").input_value()
    await gm.unfold("Public address")
    await gm.fill("Public address", "friday.example")
    await gm.tap("Save")
    await expect(gm.field("Invite link")).to_have_value(first.replace(server.url, "https://friday.example"))
    await gm.audit("invite")
    table.do("change_access", address="")
    await expect(gm.field("Invite link")).to_have_value(first)
    await gm.tap("Change the invite")
    await gm.tap("Change the invite")
    await expect(gm.field("Invite link")).not_to_have_value(first)
    invite = await gm.field("Invite link").input_value()
    await gm.close_dialog()

    await gm.tap("Menu")
    await gm.tap("Seats and access")
    await gm.audit("seats")
    for role, seen in (("Co-GM", "Lurker"), ("Spectator", "Volta")):
        await gm.tap(role)
        await gm.tap(role)
        await ines.sees(seen)
    await ines.does_not_see("Lurker")
    await ines.does_not_see("Add a hero")
    await gm.tap("New link")
    await gm.tap("New link")
    await ines.sees("Ask the GM")
    await ines.audit("withdrawn")
    await gm.field("New link").wait_for()
    await gm.audit("new-link")
    await ines.page.goto(await gm.field("New link").input_value())
    await ines.sees("Volta")
    await gm.close_dialog()
    await gm.tap("Remove")
    await gm.check("Change the invite too")
    await gm.sees("Inès can sit down again")
    await gm.tap("Remove")
    await gm.check("Lock the table")
    await gm.sees("Nobody has joined yet")
    await expect(gm.field("Lock the table")).to_be_checked()
    assert table.view()["table"]["locked"]
    await ines.page.goto(invite)
    await ines.sees("The GM has locked this table")

    await gm.tap("Delete the table")
    await gm.tap("Delete the table")
    await gm.sees("Demo fight")
    assert table.request("GET", "view").status_code == 404


async def test_a_choice_that_could_not_be_saved_goes_through_by_itself(own_server, screens):
    table = Remote(own_server)
    seat = table.hero("Volta", (5, 4, 5))
    table.start()
    phone = await (await screens("phone")).sit(own_server.url, table, seat)
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    await phone.tap("Wait")
    await phone.sees("The server cannot save just now")
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    await phone.sees("Last call")
    await phone.does_not_see("cannot save")
    assert table.combatant("Volta")["reserve"] == 4
