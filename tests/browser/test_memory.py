"""An evening is named, closed, recalled a week later, and saved as a chronicle."""

import pytest
from playwright.async_api import expect

from tests.browser.screen import SHOTS
from tests.browser.windows import LAPTOP, PHONES, faults
from tests.properties.choosing import random_face
from tests.remote import Remote

A_WEEK_SECONDS = 7 * 24 * 3600


@pytest.fixture
def table(server):
    table = Remote(server)
    for name in ("Volta", "Alizé", "Menhir", "Origami"):
        table.hero(name, (9, 4, 5) if name == "Volta" else (5, 4, 5), ray="off_d")
        table.do("edit_character", character=table.characters[name], sheet={"face": random_face(name)})
    heroes = list(table.characters.values())
    people = [
        table.do("save_person", content={"name": name, "about": about, "face": random_face(name)})["person"]
        for name, about in (("Dr Morel", "A nervous chemist."), ("Commissioner Vidal", "He wants an arrest tonight."))
    ]
    scene = {"kind": "scene", "name": "The lab", "text": "The safe is *still warm*.", "people": people}
    table.do("stage_scene", **table.do("save_item", content=scene))
    table.do("show_handout", **table.do("save_handout", content={"name": "A handprint", "text": "Melted in."}))
    ticket = table.do("save_handout", content={"name": "A ticket", "text": "Line 12."})
    table.do("show_handout", **ticket, to=heroes[:1])
    asked = table.do("ask_challenge", name="Read his face", characters=heroes[:2], difficulty=4)
    table.do("answer_challenge", character=heroes[0], power="ray", **asked)
    table.do("answer_challenge", character=heroes[1], skill="art", **asked)

    table.npc("Robot", (1, 1, 2))
    table.npc("Lurker", (1, 1, 2))
    cast = [{"character": table.characters["Robot"]}, {"character": table.characters["Lurker"], "visibility": "hidden"}]
    plan = {"name": "The ambush", "cast": cast, "objectives": [{"name": "Save the tram", "needed": 4}]}
    table.do("start_plan", **table.do("save_plan", content=plan))
    table.ids = {each["name"]: id_ for id_, each in table.view()["encounter"]["combatants"].items()}
    table.do("attack", actor=table.ids["Volta"], target=table.ids["Robot"], power="ray", tokens=4)
    table.do("pass", actor=table.ids["Robot"], prompt=table.prompt("Robot"))
    return table


def previously(screen):
    return screen.page.locator(".previously")


async def a_week_old(route):
    page = await (await route.fetch()).json()
    entries = [entry | {"time": entry["time"] - A_WEEK_SECONDS} for entry in page["entries"]]
    await route.fulfill(json=page | {"entries": entries})


async def test_an_evening_is_named_closed_recalled_and_retold(server, table, screens, sit):
    gm, phone = await sit("gm"), await sit("Volta", "fr-FR")
    await gm.tap("Menu")
    await gm.tap("Name the fight")
    await gm.sees("It was prepared as “The ambush”")
    await gm.fill("The name that everyone reads", "The depot")
    await gm.tap("Save")
    await gm.does_not_see("It was prepared as")
    await gm.close_dialog()
    await expect(gm.page.locator(".arena__table")).to_contain_text("The depot")
    table.do("end_encounter", outcome="victory")

    # The GM forgets to close the game session, and comes back a week later.
    await gm.page.route("**/journal?*", a_week_old, times=1)
    await gm.page.reload()
    await gm.sees("and is still open")
    await gm.shot("unclosed")
    await gm.press(gm.page.locator(".question").get_by_role("button", name="Close game session 1"))
    await gm.tap("Close the game session")
    told = "The heroes met Dr Morel and Commissioner Vidal. A clue: A handprint."
    await expect(previously(phone)).to_contain_text(told)
    await expect(previously(phone)).to_contain_text(
        "The depot. The heroes won against Robot. Left undone: Save the tram."
    )
    for secret in ("ticket", "Lurker", "ambush"):
        await expect(previously(phone)).not_to_contain_text(secret)
    await gm.audit("previously")
    await phone.audit("previously")
    television = await screens("television", phone=False, size=(960, 540))
    await television.sit(server.url, table, table.request("POST", "screen").json())
    await expect(previously(television)).to_contain_text(told)
    await television.shot("previously")

    await gm.press(previously(gm).get_by_role("button", name="Edit"))
    await gm.fill("Name of the game session", "Sirens")
    await gm.fill("Previously", "The tram is **gone**.")
    await gm.page.reload()
    await gm.sees("Your changes to this text are not saved yet")
    table.do("save_session", session=1, content={"previously": "A co-GM’s text."})
    await gm.press(previously(gm).get_by_role("button", name="Edit"))
    await expect(gm.page.locator(".clashes")).to_contain_text("A co-GM’s text.")
    await gm.audit("editing")
    await gm.press(gm.page.locator(".clashes").get_by_role("button").first)
    await expect(gm.page.locator(".clashes")).to_have_count(0)
    await gm.tap("Save")
    await expect(gm.page.locator("dialog[open]")).to_have_count(0)
    await expect(previously(phone)).to_contain_text("Séance 1 · Sirens")
    await expect(previously(phone).locator("strong")).to_have_text("gone")
    table.do("save_session", session=1, content={"previously": "The chase went on.\n\n" * 30})
    await gm.tap("Backstage")
    await expect(gm.page.locator(".is-backstage .previously")).to_contain_text("The chase went on.")
    assert not await faults(gm, "backstage", {".previously footer button": 2}, [LAPTOP])
    late = await (await screens("late", size=PHONES[0])).sit(server.url, table, table.join("Late"))
    await expect(late.page.get_by_role("heading", name="Pick your hero")).to_be_in_viewport(ratio=1)
    table.do("save_session", session=1, content={"previously": "The tram is **gone**."})
    await gm.tap("Backstage")
    await gm.tap("On with the story")
    await expect(previously(phone)).to_have_count(0)

    await phone.tap("Journal")
    await phone.tap("Carnet")
    await phone.tap("Personnes")
    await phone.sees("Séance 1 · The lab")
    await phone.audit("people")
    await phone.fill("Chercher parmi", "chemist")
    await expect(phone.page.locator(".person-met .name")).to_have_text(["Dr Morel"])
    await phone.page.route("**/texts/sessions?*", lambda route: route.abort(), times=1)
    await phone.tap("Séances")
    await phone.sees("Le texte n’a pas pu être chargé.")
    await phone.shot("unfetched")
    await phone.tap("Réessayer")
    await phone.sees("The tram is gone.")
    await phone.shot("sessions")

    await phone.tap("Menu")
    await phone.tap("Revoir et exporter")
    await expect(phone.button("Combat 1")).to_contain_text("The depot")
    async with phone.page.expect_download() as download:
        await phone.tap("Exporter le journal")
    await (await download.value).save_as(SHOTS / "chronicle.md")
    chronicle = (SHOTS / "chronicle.md").read_text(encoding="utf-8").replace("\u00a0", " ")
    for line in (
        "## Séance 1 · Sirens",
        "### Scène 1 · The lab",
        "> The safe is *still warm*.",
        "**Indice : A ticket** · *montré seulement à Volta*",
        "- **Défi : Read his face.** **Volta** réussit. **Alizé** échoue.",
        "### Combat 1 · The depot",
    ):
        assert line in chronicle.splitlines()
    assert "Lurker" not in chronicle
    assert "ambush" not in chronicle + "".join(phone.heard + television.heard)
