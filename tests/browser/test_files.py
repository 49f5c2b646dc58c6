"""Doubtful files, the bin, the server's queue and a replay that is cut short, from the page."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.pictures import picture
from tests.process import HANG_SECONDS
from tests.remote import Remote
from tests.sheets import sheet


@pytest.fixture
def table(server):
    table = Remote(server)
    table.hero("Volta", (4, 3, 3), Ray="off_d")
    table.npc("Brute", (9, 3, 9), Fist="off_c")
    return table


async def test_a_hero_with_a_stray_byte_is_shown_first_and_keeps_its_portrait(table, sit):
    image = table.request("POST", "images?purpose=portrait", content=picture(90, 90)).json()["image"]
    hero = table.do("add_character", sheet=sheet("Tempête d’été", (4, 3, 3), {"L’aube": "off_d"}), portrait=image)
    file = table.request("GET", f"characters/{hero['character']}/export").content
    phone = await sit("Volta", "fr-FR")
    await phone.page.set_viewport_size({"width": 360, "height": 640})
    await phone.tap("Ajouter un héros")
    stray = {"name": "x.json", "mimeType": "text/plain", "buffer": file.replace("L’".encode(), b"L\x92")}
    await phone.scope().locator("input[type=file]").set_input_files(stray)
    await phone.waits_for("Quelle lecture est la bonne")
    await phone.audit("readings")
    await phone.tap("Tempête d’été")
    await phone.waits_for(phone.page.locator("body:not(:has(dialog[open]))"))
    (new,) = (id_ for id_, each in table.view(table.seats["Volta"])["characters"].items() if "été" in each["name"])
    assert table.get(f"characters/{new}/export") == json.loads(file.decode().replace("L’", "L\ufffd"))


async def test_the_refusal_of_a_file_comes_into_view(sit):
    phone = await sit("Volta", "fr-FR")
    await phone.tap("Ajouter un héros")
    await phone.scope().locator(".upload").scroll_into_view_if_needed()
    empty = {"name": "x.json", "mimeType": "text/plain", "buffer": b""}
    await phone.scope().locator("input[type=file]").set_input_files(empty)
    await phone.waits_for("Ce fichier est vide")
    await expect(phone.page.get_by_text("Ce fichier est vide")).to_be_in_viewport(ratio=0.9)
    for change, words in (
        ({"energy": -2}, r"Énergie.+hors limites.+au moins 1"),
        ({"powers": [{"name": "Rayon", "category": "off_d", "modifier": 999}]}, r"Pouvoir 1 · .+au plus"),
    ):
        file = empty | {"buffer": json.dumps(sheet("Rime", (4, 3, 3)) | change).encode()}
        await phone.scope().locator("input[type=file]").set_input_files(file)
        await phone.waits_for(re.compile(words))


async def test_the_bin_is_emptied_once_the_gm_has_read_who_goes(table, sit):
    table.do("bin_character", character=table.characters["Brute"])
    gm = await sit("gm")
    await gm.page.set_viewport_size({"width": 360, "height": 640})
    await gm.unfold("Bin")
    await gm.button("Empty the bin").scroll_into_view_if_needed()
    await gm.audit("bin")
    await gm.tap("Empty the bin")
    await gm.sees("Delete Brute for good?")
    await gm.audit("sure")
    await gm.tap("Empty the bin")
    await gm.does_not_see("Brute")
    assert list(table.view()["characters"]) == [table.characters["Volta"]]


async def test_a_replay_says_that_it_waits_and_that_it_is_cut(table, sit):
    """The server's side of both is in `test_queues.py`. Here its answers are changed on their way to the page."""
    table.start()
    table.do("end_encounter")
    phone, its_turn = await sit("Volta"), asyncio.Event()
    await phone.page.set_viewport_size({"width": 360, "height": 640})

    async def late_and_cut(route):
        await its_turn.wait()
        await route.fulfill(json=await (await route.fetch(timeout=1000 * HANG_SECONDS)).json() | {"cut_at": 5000})

    await phone.page.route("**/encounters/*", late_and_cut)
    await phone.page.route("**/api/queue/*", lambda route: route.fulfill(json={"ahead": 2}))
    await phone.tap("Menu")
    await phone.tap("Replays and journal")
    await phone.tap("Fight 1")
    await phone.sees("2 jobs are ahead of yours")
    await phone.shot("waiting")
    its_turn.set()
    await phone.waits_for("This replay stops after 5,000 commands")
    await phone.does_not_see("ahead of yours")
    await phone.audit("cut")
