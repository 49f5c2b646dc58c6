"""`make screenshots` runs this by name: it plays the demo fight in each language, and saves the manual's pictures."""

import io

import pytest
from PIL import Image

from energy_content import load
from tests.browser.screen import ROOT
from tests.browser.windows import LAPTOP
from tests.remote import Remote
from tests.sharing.launched import Launched

FRENCH = {
    "Demo fight": "Combat de démonstration",
    "Save my link": "Garder mon lien",
    "I have saved it": "Je l’ai mis de côté",
    "Invite": "Inviter",
    "Invite link": "Lien d’invitation",
    "Your name": "Ton prénom",
    "Join": "Rejoindre",
    "Strength": "Force",
    "End turn": "Terminer",
    "Wait": "Attendre",
    "White fever": "Fièvre blanche",
    "Interrupt": "Interrompre",
    "Other": "Autre",
    "Attack": "Attaquer",
    "Target": "Cible",
    "Open to my friends": "Ouvrir à mes amis",
    "No account": "Sans compte",
    "Stop sharing": "Arrêter le partage",
    "End the fight": "Finir le combat",
    "Adventures": "Aventures",
    "Rehearse this fight": "Répéter ce combat",
}


async def save_picture(target, language, name):
    Image.open(io.BytesIO(await target.screenshot())).save(ROOT / f"docs/{language}/{name}.webp", quality=88)


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_pictures(server, screens, language):
    say = FRENCH.get if language == "fr" else str
    gm, phone = await screens("gm", phone=False, locale=language), await screens("phone", locale=language)

    async def save(screen, name):
        await screen.audit(name)
        for passing in (".toast[role=alert]", ".news .card"):
            await screen.page.locator(passing).wait_for(state="hidden")
        await save_picture(screen.page, language, name)

    async def aim(screen, target, strength):
        await screen.tap(target, within=say("Target"))
        await screen.tap(f"{say('Strength')} {strength}")

    await gm.page.goto(server.url)
    for label in ("Demo fight", "Save my link", "I have saved it", "Invite"):
        await gm.tap(say(label))
    await phone.page.goto(await gm.field(say("Invite link")).input_value())
    await gm.close_dialog()
    await gm.tap("Menu")
    await gm.tap(say("Rehearse this fight"))
    await gm.waits_for(gm.scope().get_by_role("status"))
    await save(gm, "rehearsal")
    await gm.close_dialog()

    await phone.fill(say("Your name"), "Inès")
    await phone.tap(say("Join"))
    await phone.page.locator(".hero-tile", has_text="Volta").click()
    await aim(phone, "Scoria", 4)
    await save(phone, "turn")
    await phone.go()
    await gm.press(gm.page.locator(".brief__choices button").last)
    await phone.tap(say("End turn"))
    await gm.tap(say("Wait"))
    await gm.tap(say("White fever"))
    await aim(gm, "Volta", 3)
    await gm.go()
    await phone.page.locator("button.defence").first.wait_for()
    await save(phone, "defence")
    for label in ("Interrupt", "Other", "Attack"):
        await gm.tap(say(label))
    await aim(gm, "Scoria", 3)
    await gm.go()
    await gm.page.locator(".brief__choices").wait_for()
    await save(gm, "gm")


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_picture_of_the_desk(server, screens, language):
    say = FRENCH.get if language == "fr" else str
    gm = await screens("gm", phone=False, locale=language, size=(1366, 720))
    await gm.page.goto(server.url)
    for label in ("Demo fight", "Save my link", "I have saved it", "End the fight"):
        await gm.tap(say(label))
    await gm.press(gm.page.locator("dialog .button--primary"))
    await gm.tap(say("Adventures"))
    await gm.press(gm.page.locator(".adventure"))
    await gm.waits_for(gm.page.locator(".outline__item.is-scene"))
    for number in range(3):
        scene = gm.page.locator(".outline__item.is-scene").nth(number)
        await gm.press(scene.locator(".outline__play"))
        await scene.and_(gm.page.locator(".is-on-stage")).wait_for()
    await gm.page.locator(".scene__backdrop").wait_for()
    await gm.page.locator(".toast[role=alert]").wait_for(state="hidden")
    await gm.audit("desk")
    await save_picture(gm.page, language, "story")


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_picture_of_a_plan(server, screens, language):
    say = FRENCH.get if language == "fr" else str
    table, sheets = Remote(server), {hero.sheet.name: hero.sheet for hero in load(language).heroes.values()}
    team = {"Volta": ("Inès", (-11, 9)), "Alizé": ("Tom", (-4, 1)), "Menhir": ("Malik", (-3, -7))}
    team["Origami"] = ("June", (-20, 3))
    for name, (player, _) in team.items():
        table.seats[name] = table.join(player)
        table.do("add_character", sheet=sheets[name].model_dump(mode="json"), seat=table.seats[name]["seat"])
    gm = await (await screens("gm", phone=False, locale=language, size=LAPTOP)).sit(server.url, table, table.gm)
    await gm.tap(say("Adventures"))
    await gm.press(gm.page.locator(".adventure"))
    await gm.waits_for(gm.page.locator(".outline__item.is-scene"))

    plans = table.view()["campaign"]["plans"]
    table.do("explore", plan=list(plans)[-1])
    for id_, pawn in table.view()["exploration"]["pawns"].items():
        if pawn["name"] in team:
            table.do("move_pawns", pawns=[id_], to=team[pawn["name"]][1])
    table.do("start_plan", plan=list(plans)[-1])
    table.do("reveal", visibility="revealed")
    fight = table.view()["encounter"]
    table.ids = ids = {each["name"]: id_ for id_, each in fight["combatants"].items()}
    passengers = next(id_ for id_, each in fight["objectives"].items() if each["needed"] == 4)

    table.do("end_turn", actor=ids["Volta"])
    table.do("attack", actor=ids["Scoria"], target=ids["Volta"], power="cinder_rain", tokens=4)
    table.do("defend", actor=ids["Volta"], prompt=table.prompt("Volta"), tokens=4, power="static_veil")
    table.do("end_turn", actor=ids["Scoria"])
    charge = {"type": "attack", "target": ids["Scoria"], "charge": True}
    for name, step in {
        "Alizé": charge | {"power": "gale_kick", "tokens": 4},
        "Menhir": charge | {"power": "granite_fist", "tokens": 5},
        "Origami": {"type": "work_on", "objective": passengers, "tokens": 2, "approach": True},
    }.items():
        table.do("intend", table.seats[name], actor=ids[name], commands=[step | {"actor": ids[name]}])

    for name in ("Volta", "Alizé", "Origami", "Menhir"):
        screen = await screens(name, phone=False, locale=language, size=LAPTOP)
        await screen.sit(server.url, table, table.seats[name])
    await screen.page.locator(".tiles image").first.wait_for()
    table.do("call", table.seats["Volta"], actor=ids["Volta"], kind="cover_me")
    for part in (".call__accept", ".forecast", ".draft .ladder"):
        await screen.page.locator(part).wait_for()
    await screen.audit("plan")
    await save_picture(screen.page, language, "team")


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_pictures_of_sharing(edge, screens, language, tmp_path):
    say = FRENCH.get if language == "fr" else str
    gm = await screens("gm", phone=False, locale=language, size=(1100, 620))

    async def save(name, part):
        await save_picture(gm.page.locator(part), language, f"share-{name}")

    with Launched(tmp_path, edge) as launched:
        await gm.page.goto(launched.link)
        for label in ("Demo fight", "Invite"):
            await gm.tap(say(label))
        for name, label in (("closed", "Open to my friends"), ("ways", "No account"), ("open", "Stop sharing")):
            await gm.button(say(label)).wait_for()
            await gm.page.locator(".qr path").wait_for()
            await save(name, "dialog")
            await gm.tap(say(label))
        await gm.tap(say("Stop sharing"))
        await gm.close_dialog()
        await gm.button(say("Open to my friends")).wait_for()
        await save("again", ".notices")
