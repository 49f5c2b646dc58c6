"""Building a hero on a phone."""

from playwright.async_api import expect

from tests.remote import Remote

SMALLEST = [(375, 553), (844, 340), (360, 640)]


async def test_the_builder_leads_on_and_objects_before_save(server, screens):
    table = Remote(server)
    ines = await (await screens("ines", locale="fr-FR")).sit(server.url, table, table.join("Inès"))
    bar, toast = ines.page.locator(".builder-bar"), ines.page.locator(".toast--bad")
    await ines.tap("Créer un héros")
    await ines.fill("Rang", 6)
    await expect(bar).to_contain_text("le rang dépasse celui de la table")
    for width, height in SMALLEST:
        await ines.page.set_viewport_size({"width": width, "height": height})
        await ines.shot(f"first-{width}")
        for part in (ines.button("Suite"), ines.button("Enregistrer"), bar.get_by_role("status")):
            await expect(part).to_be_in_viewport(ratio=1)
    table.do("change_settings", settings={"hero_rank": 6})
    await expect(bar).not_to_contain_text("le rang dépasse")
    for page in ("Pouvoirs", "Aptitudes", "Histoire"):
        await expect(bar.locator(".button--primary")).to_contain_text(page)
        await ines.tap("Suite")
    await expect(bar.locator(".button--primary")).to_have_text("Enregistrer")

    await ines.tap("Enregistrer")
    await expect(toast).to_have_text("Saisis d’abord un nom.")
    await ines.fill("Nom", "Givre")
    await ines.tap("Enregistrer")
    await ines.sees("Givre n’a pas encore de pouvoir")
    await ines.tap("Annuler")
    await expect(ines.button("Bibliothèque de pouvoirs")).to_be_in_viewport()
    await ines.audit("powers")
    assert table.view()["characters"] == {}

    await ines.tap("Attributs")
    await ines.fill("Rang", 7)
    await ines.tap("Enregistrer")
    await ines.tap("Enregistrer sans pouvoir")
    await expect(toast).to_contain_text("le rang dépasse celui de la table")
    await ines.tap("Attributs")
    await ines.fill("Rang", 6)
    await ines.tap("Enregistrer")
    await ines.tap("Enregistrer sans pouvoir")
    await expect(ines.page.locator("dialog")).to_have_count(0)
    assert await toast.count() == 0
    await expect(ines.page.get_by_text("Reste à dépenser sur la fiche")).to_be_in_viewport()
    await ines.shot("ready")

    await ines.tap("Givre")
    await ines.tap("Modifier la fiche")
    await ines.tap("Pouvoirs")
    await ines.tap("Bibliothèque de pouvoirs")
    await ines.fill("Chercher", "bolide")
    await ines.double_tap(ines.scope().locator(".tile").first)
    assert await ines.page.evaluate("tapIgnored")
    await expect(ines.button("Mouvement")).to_have_attribute("aria-pressed", "true")
    await expect(ines.scope().locator("fieldset.panel")).to_contain_text("Autant de déplacements que tu en paies.")
    await ines.tap("Attributs")
    await ines.fill("Rang", 7)
    await expect(bar).to_contain_text("le rang dépasse celui de la table")
    await ines.close_dialog()
    await ines.tap("Mettre à la corbeille")
    await ines.sees("Givre quitte la table")
    await ines.tap("Mettre à la corbeille")
    await expect(ines.button("Créer un héros")).to_be_visible()
    assert [hero["binned"] for hero in table.view()["characters"].values()] == [True]
