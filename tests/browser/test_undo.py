"""Undo, rewind and the players' version of things, from the page."""

import pytest
from playwright.async_api import expect

from tests.browser.test_figures import REVEALED, attack
from tests.remote import Remote

SHIELD = {"is": "def", "interposes": True}


@pytest.fixture
def table(server):
    table = Remote(server, reaction_grace_seconds=4)
    table.npc("Brute", (9, 3, 9), Fist="off_c")
    table.hero("Volta", (4, 3, 3), Ray="off_d")
    table.hero("Menhir", (3, 3, 9), Shield=SHIELD)
    table.npc("Lurker", (1, 1, 9))
    table.start(Brute=REVEALED, Lurker={"visibility": "hidden"})
    return table


async def test_undo_names_the_knock_out_and_the_ally_is_asked_again(table, sit):
    table.do("set_preferences", table.seats["Menhir"], always_wait=True)
    gm, menhir = await sit("gm"), await sit("Menhir")
    attack(table, "Brute", "Volta", "Fist", 8)
    table.do("pass", actor=table.ids["Volta"], prompt=table.prompt("Volta"))
    await menhir.tap("Menhir lets it happen")
    await expect(gm.button("Undo")).to_contain_text("Volta is out")
    table.do("set_preferences", table.seats["Menhir"], always_wait=False)
    await gm.audit("named")
    await gm.tap("Undo")
    await expect(menhir.button("Menhir lets it happen")).to_be_visible()
    assert table.view()["encounter"]["awaiting"] == [table.ids["Menhir"]]
    await menhir.audit("asked-again")


async def test_a_player_takes_back_a_wrong_target_from_under_the_card(table, sit):
    table.do("end_turn", actor=table.ids["Brute"])
    volta = await sit("Volta")
    aimed = {"actor": table.ids["Volta"], "target": table.ids["Menhir"], "tokens": 2}
    table.do("attack", table.seats["Volta"], **aimed)
    await expect(volta.button("Undo my action")).to_be_visible()
    await volta.audit("wrong-target")
    await volta.tap("Undo my action")
    await expect(volta.page.locator(".go")).to_be_visible()


async def test_a_reveal_by_mistake_leaves_the_television(table, sit, screens, server):
    screen = await screens("tv", phone=False, size=(1920, 1080))
    await screen.page.goto(f"{server.url}/#/t/{table.table}/seat/{table.request('POST', 'screen').json()['token']}")
    await screen.sees("Brute")
    table.do("reveal", combatants=[table.ids["Lurker"]], visibility="masked")
    await screen.sees("Lurker appears")
    table.do("undo")
    await screen.does_not_see("Lurker")
    await screen.sees("The fight begins")


async def test_a_rewind_lists_what_goes_and_is_not_offered_once_it_would_be_refused(table, sit):
    table.do("end_encounter")
    table.do("adjust_character", character=table.characters["Volta"], stress=2, fame=1)
    table.start()
    gm, french = await sit("gm"), await sit("gm", "fr-FR")
    for screen, *words, rewind in (
        (gm, "Replays", "Fight 1", "Rewind"),
        (french, "Revoir", "Combat 1", "Reprendre d’ici"),
    ):
        for word in ("Menu", *words):
            await screen.tap(word)
        await screen.waits_for_the_replay()
        await screen.tap(rewind)
        await screen.audit("losses")
    await gm.sees("a later fight, with its replay")
    await gm.sees("Stress 2 → 0")
    await gm.tap("Rewind to here")
    await expect(gm.page.locator(".scrubber")).to_have_count(0)
    assert table.view()["characters"][table.characters["Volta"]]["stress"] == 0

    table.do("end_encounter")
    table.do("close_session", heroes=[])
    await gm.sees("Game session 2")
    await gm.close_dialog()
    for word in ("Menu", "Replays", "Fight 1"):
        await gm.tap(word)
    await gm.waits_for_the_replay()
    await expect(gm.page.locator(".scrubber").get_by_role("note")).to_contain_text("game session")
    await expect(gm.button("Rewind to here")).to_have_count(0)


async def test_the_gm_saves_the_players_journal_by_default_and_replays_as_a_player(table, sit):
    table.do("adjust", combatant=table.ids["Lurker"], vigour=5)
    gm = await sit("gm")

    async def saved():
        async with gm.page.expect_download() as download:
            await gm.tap("Export the journal")
        file = await download.value
        return file.suggested_filename, "Lurker" in (await file.path()).read_text(encoding="utf-8")

    await gm.tap("Menu")
    await gm.tap("Replays")
    await gm.check("With every move")
    await gm.audit("versions")
    assert await saved() == ("Pier 9.md", False)
    await gm.tap("The GM’s")
    assert await saved() == ("Pier 9 (GM’s secrets).md", True)
    await gm.close_dialog()

    for word in ("Menu", "See as a player", "Menu", "Replays", "Fight 1"):
        await gm.tap(word)
    await gm.waits_for_the_replay()
    await gm.sees("Brute")
    await gm.does_not_see("Lurker")


async def test_back_closes_the_dialog_above_a_replay_and_then_the_replay(table, sit):
    table.do("adjust", combatant=table.ids["Lurker"], vigour=5)
    gm = await sit("gm")
    for word in ("Menu", "Replays", "Fight 1"):
        await gm.tap(word)
    await gm.waits_for_the_replay()
    await gm.tap("Rewind to here")
    await gm.sees("Everyone goes back")
    await gm.page.go_back()
    await gm.does_not_see("Everyone goes back")
    await expect(gm.page.locator(".scrubber")).to_be_visible()
    await gm.page.go_back()
    await gm.sees("End the fight")


async def test_a_player_who_loses_the_hero_or_becomes_a_spectator_is_offered_no_undo(table, sit):
    attack(table, "Brute", "Volta", "Fist", 2)
    table.do("set_preferences", table.seats["Menhir"], always_wait=True)
    table.do("pass", table.seats["Volta"], actor=table.ids["Volta"], prompt=table.prompt("Volta"))
    volta = await sit("Volta")
    await volta.tap("Journal")
    await expect(volta.button("Undo")).to_be_visible()
    table.do("give_hero", character=table.characters["Volta"], seat=table.seats["Menhir"]["seat"])
    await expect(volta.button("Undo")).to_have_count(0)
    table.do("give_hero", character=table.characters["Volta"], seat=table.seats["Volta"]["seat"])
    await expect(volta.button("Undo")).to_be_visible()
    table.do("set_role", seat=table.seats["Volta"]["seat"], role="spectator")
    await expect(volta.button("Undo")).to_have_count(0)
