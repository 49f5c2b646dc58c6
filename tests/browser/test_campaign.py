import re

from playwright.async_api import expect

from tests.browser.screen import SHOTS
from tests.pictures import picture
from tests.remote import Remote
from tests.sheets import sheet


async def test_from_an_empty_sheet_to_a_raised_attribute(server, screens):
    table = Remote(server)
    table.npc("Robot", (4, 4, 3), Ray="off_d", Legs="mov")
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    ines = await (await screens("ines", locale="fr-FR", size=(360, 740))).sit(server.url, table, table.join("Inès"))

    await ines.tap("Créer un héros")
    await ines.fill("Nom", "Givre")
    await ines.fill("Récupération", 6)
    await ines.tap("Suite")
    for name in ("Éclat", "Banquise"):
        await ines.tap("Ajouter un pouvoir")
        await ines.page.get_by_label("Nom du pouvoir").last.fill(name)
    await ines.tap("Suite")
    await ines.tap("Adolescent")
    for skill in ("Art", "Athlétisme", "Bagou", "Vigilance"):
        await ines.tap("5", within=skill)
    await ines.sees("la Récupération dépasse l’Énergie")
    await ines.sees("2 points d’aptitude en trop")
    await ines.audit("builder")

    await ines.page.reload()  # the draft survives
    await ines.tap("Continuer Givre")
    await ines.fill("Énergie", 6)
    await ines.fill("Récupération", 5)
    await ines.fill("Vigueur", 6)
    await ines.tap("Aptitudes")
    await ines.tap("0", within="Art")
    await ines.tap("Ajouter un trait")
    await ines.fill("Nom du trait", "Sang froid")
    await ines.check("Une particularité")
    await ines.tap("Suite")
    await ines.fill("Exutoire 1", "Le patin")
    await ines.sees("39/39 pts de héros")
    await ines.sees("16/18 pts d’aptitude")
    await ines.tap("Enregistrer")

    await gm.tap("Ask for a challenge")
    await gm.fill("What is at stake", "The chase")
    await gm.tap("Givre")
    await gm.select("An NPC too", "Robot")
    await gm.check("Opposed")
    await gm.audit("ask")
    await gm.tap("Ask")
    await ines.tap("Athlétisme")
    await ines.tap("Sang froid")
    await ines.check("Elle joue contre moi")
    await ines.check("Se dépasser")
    await ines.sees("Tenter avec 6")
    await ines.audit("challenge")
    await ines.go()
    await gm.tap("Legs")
    await gm.go()
    await ines.sees("Givre réussit")

    await gm.tap("Start the fight")
    await ines.tap("Force 3")
    await ines.go()
    await gm.tap("Take it")
    await gm.tap("End the fight")
    await gm.tap("End the fight")

    givre = next(id_ for id_, each in table.view()["characters"].items() if each["name"] == "Givre")
    table.do("adjust_character", character=givre, heroic_xp=7)
    await gm.tap("Close game session 1")
    await gm.tap("Success or milestone", within="For everyone")
    await gm.tap("Contributed", within="Givre")
    await gm.tap("Exhaust")
    await gm.unfold("Reputation")
    await gm.tap("+1", within="Fame in costume")
    await gm.audit("closing")
    await gm.tap("Close the game session")

    await ines.tap("Givre")
    await ines.tap("Fiche complète")
    await ines.tap("En faire un point de héros")
    await ines.tap("Dépenser")
    await ines.fill("Vigueur", 7)
    await ines.sees("40/40 pts de héros")
    await ines.tap("Enregistrer")
    await ines.unfold("Historique")
    await ines.sees("Vigueur 6 → 7")
    await ines.audit("sheet")
    hero = table.view()["characters"][givre]
    assert (hero["sheet"]["vigour"], hero["stress"], hero["states"], hero["record"]["fame"]) == (7, 1, ["exhausted"], 1)


async def test_the_sheet_is_live_and_prints_on_one_page(server, screens):
    table = Remote(server)
    powers = {
        f"Power {number}": {"is": "off_d +1", "notes": "A limit, written out at some length. " * 4}
        for number in range(8)
    }
    table.hero("Volta", (5, 4, 5), "Inès", **powers)
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    ines = await (await screens("ines", phone=False)).sit(server.url, table, table.seats["Volta"])
    for screen in (gm, ines):
        await screen.tap("Volta")
        await screen.tap("Full sheet")
    await gm.tap("+2 stress")
    await gm.tap("Outlet")
    await gm.tap("Wound")
    await ines.sees("Half vigour at most")
    await ines.fill("Private notes", "Owes the Baron a favour. " * 40)
    await ines.unfold("Add a relationship")
    await ines.fill("With whom", "Mum")
    await ines.tap("Add")
    await ines.unfold("Buy")
    await ines.tap("Buy")
    await ines.sees("This costs 1, and the savings are 0")
    await ines.tap("Borrow")
    await ines.tap("Buy")
    await gm.sees("Mum")
    await gm.audit("sheet")
    await gm.tap("Healing power")
    await ines.does_not_see("Half vigour at most")
    pdf = await ines.page.pdf(path=SHOTS / "sheet.pdf", prefer_css_page_size=True)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
    hero = table.view()["characters"][table.characters["Volta"]]
    assert (hero["stress"], hero["record"]["debts"], hero["notes"][:4]) == (1, 2, "Owes")
    await gm.tap("Wound")
    await ines.sees("Half vigour at most")
    await gm.page.reload()
    await gm.tap("Close game session 1")
    await gm.sees("Already wounded: a second wound incapacitates.")


async def test_typing_survives_others_edits_and_two_edits_of_one_sheet_both_hold(server, screens):
    table = Remote(server)
    table.npc("Robot", (4, 4, 3))
    names = ["Volta", "Alizé", "Menhir", "Origami"]
    phones = [await (await screens(name)).sit(server.url, table, table.hero(name, (5, 4, 5))) for name in names]
    for name, phone in zip(names, phones, strict=True):
        await phone.tap(name)
        await phone.tap("Edit the sheet")
        await phone.tap("Skills")
        await phone.tap("Add a trait")
        await phone.field("Trait").press_sequentially("Half a")
    scrolls = [await phone.scope().evaluate("dialog => dialog.scrollTop") for phone in phones]
    assert all(scrolls)
    table.do("edit_character", character=table.characters["Robot"], sheet={"energy": 9})
    for name in names:
        table.do("edit_character", character=table.characters[name], sheet={"vigour": 6})
    for phone, scroll in zip(phones, scrolls, strict=True):
        await phone.sees("28/39 hero points")
        assert await phone.scope().evaluate("dialog => dialog.scrollTop") == scroll
        await phone.page.keyboard.type(" thought")
        await phone.tap("Save")
        await expect(phone.page.locator("dialog")).to_have_count(1)
    sheets = [table.view()["characters"][table.characters[name]]["sheet"] for name in names]
    assert [(each["vigour"], each["traits"][0]["name"]) for each in sheets] == [(6, "Half a thought")] * 4


async def test_the_roster_search_bin_loans_and_files(server, screens):
    table = Remote(server)
    for name in ("Zoé", "TEMPÊTE D’ACIER", "Éclair"):
        table.npc(name, (9, 4, 3), Ray="off_d")
    table.hero("Volta", (5, 4, 5), "Inès")
    away = table.do("add_character", sheet=sheet("Away", (5, 4, 5)), hero=True)["character"]
    table.do("edit_character", character=away, attendance="absent")
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    await expect(gm.page.locator(".cast .list-row .name")).to_have_text(
        ["Away", "Volta", "Éclair", "TEMPÊTE D’ACIER", "Zoé"]
    )
    await expect(gm.field("Away is in the fight")).not_to_be_checked()

    await gm.tap("Volta")
    await gm.tap("Put in the bin")
    await gm.tap("Save my link")
    link = await gm.field("My personal link").input_value()
    await gm.page.evaluate("localStorage.clear()")
    await gm.page.reload()
    await gm.sees("This browser has no seat")
    await gm.page.goto(link)
    await gm.unfold("Bin")
    await gm.tap("Bring back Volta")

    await gm.fill("Search", "tempete d'acier")
    await expect(gm.page.locator(".cast .list-row .name")).to_have_text(["TEMPÊTE D’ACIER"])
    await gm.tap("TEMPÊTE")
    await (
        gm.scope()
        .locator("input[type=file]")
        .set_input_files({"name": "L'île (été) #2.png", "mimeType": "image/png", "buffer": picture(50, 50)})
    )
    async with gm.page.expect_download() as portrait:
        await gm.scope().get_by_role("link", name="Download").click()
    assert (await (await portrait.value).path()).read_bytes()[8:12] == b"WEBP"
    await gm.unfold("Player, alias")
    await gm.fill("Name that the players see", "The Stranger")
    await gm.tap("Save")
    await gm.select("Lend to", "Inès")
    await gm.tap("Make a copy")
    await gm.sees("TEMPÊTE D’ACIER (copy)")

    ines = await (await screens("ines")).sit(server.url, table, table.seats["Volta"])
    await ines.tap("Volta")
    await ines.tap("Full sheet")
    async with ines.page.expect_download() as hero:
        await ines.tap("Export")
    await ines.page.reload()
    await ines.tap("Add a hero")
    await (
        ines.scope()
        .locator("input[type=file]")
        .set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": b'{"name": "X"}'})
    )
    await ines.waits_for("The file has no field “rank”")
    await ines.scope().locator("input[type=file]").set_input_files(await (await hero.value).path())
    await ines.waits_for("Volta (2)")
    await expect(ines.page.locator(".list-row .name")).to_have_text(["Away", "Volta", "Volta (2)", "The Stranger"])

    table.do(
        "start_encounter", combatants=[{"character": table.characters[name]} for name in ("TEMPÊTE D’ACIER", "Zoé")]
    )
    await ines.sees("Your turn, The Stranger")
    await expect(ines.page.locator(".tray")).to_contain_text("Reserve 9/9")
    assert not any("ACIER" in frame for frame in ines.heard)

    await gm.tap("Menu")
    async with gm.page.expect_download() as campaign:
        await gm.tap("Export the campaign")
    newcomer = await screens("import", phone=False)
    await newcomer.page.goto(server.url)
    await newcomer.page.locator("input[type=file]").set_input_files(await (await campaign.value).path())
    await newcomer.waits_for("You, as The Stranger")
