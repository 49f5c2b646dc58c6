from playwright.async_api import expect

from tests.browser.test_map import tap_map
from tests.remote import Remote


async def test_mind_control_from_the_library_to_the_victims_cannon(server, screens):
    table = Remote(server)
    seat = table.join("Inès")
    ines = await (await screens("ines", locale="fr-FR", size=(360, 740))).sit(server.url, table, seat)
    await ines.tap("Créer")
    await ines.fill("Nom", "Sirène")
    await ines.tap("Pouvoirs")
    await ines.tap("Bibliothèque")
    await ines.audit("library")
    await ines.fill("Chercher", "controle mental")
    await ines.tap("Fils de marionnette")
    await ines.unfold("Détails")
    await ines.audit("power")
    await ines.tap("Enregistrer")
    await expect(ines.page.locator("dialog[open]")).to_have_count(0)

    table.characters["Sirène"] = next(iter(table.view()["characters"]))
    table.npc("Cyborg", (4, 4, 8), Canon="off_d +1")
    table.npc("Sbire", (1, 1, 9))
    table.start(Sbire={"visibility": "revealed"})
    await ines.tap("Cyborg", within="Cible")
    await ines.tap("Force 1")
    await expect(ines.page.locator(".go")).to_contain_text("Contrôlé")
    await ines.go()
    await ines.sees("Sirène attaque Cyborg")
    table.do("pass", actor=table.ids["Cyborg"], prompt=table.prompt("Cyborg"))

    await ines.tap("Cyborg", within="Agir avec")
    await ines.tap("Sbire", within="Cible")
    await ines.tap("Force 3")
    await ines.audit("victim")
    await ines.go()
    await ines.sees("sous l’emprise de Sirène")
    table.do("pass", actor=table.ids["Sbire"], prompt=table.prompt("Sbire"))
    await expect(ines.page.locator(".tray")).to_contain_text("Réserve 1/5")
    assert (table.combatant("Sbire")["vigour"], table.combatant("Cyborg")["reserve"]) == (6, 4)

    await ines.tap("Terminer")
    await ines.sees("Cyborg agit")
    for name in ("Cyborg", "Sbire"):
        table.do("end_turn", actor=table.ids[name])
    await ines.sees("« Contrôlé » sur Cyborg")
    await ines.tap("Laisser cesser")
    await ines.does_not_see("Agir avec")


async def test_a_wall_of_fire_from_the_library_is_raised_and_reads_in_each_language(server, screens):
    table = Remote(server)
    seat = table.hero("Menhir", (5, 4, 5), "Inès")
    ines = await (await screens("ines", locale="fr-FR", size=(360, 640))).sit(server.url, table, seat)
    for label in ("Menhir", "Modifier la fiche", "Pouvoirs", "Bibliothèque"):
        await ines.tap(label)
    await ines.fill("Chercher", "Ruée")
    await ines.sees("La bibliothèque n’a pas de")
    await ines.audit("nothing")
    await ines.tap("Mouvement", within="Ou fais de")
    await ines.tap("Bibliothèque")
    await ines.fill("Chercher", "wall of fire")
    await ines.shot("found")
    await ines.press(ines.scope().locator(".tile").first)
    await ines.tap("Enregistrer")
    await ines.tap("Fermer")

    # "Ruée" is also a quick NPC's power, but this one was typed.
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    await gm.tap("Menhir")
    await expect(gm.scope().locator(".powers .name")).to_have_text(["Ruée", "Fire wall"])
    await gm.tap("Edit the sheet")
    await gm.fill("Vigour", 6)
    await gm.tap("Powers")
    await expect(gm.scope().get_by_role("textbox").last).to_have_value("Fire wall")
    await gm.tap("Save")
    await gm.tap("Close")
    sheet = table.view()["characters"][table.characters["Menhir"]]["sheet"]
    assert (sheet["vigour"], [power["name"] for power in sheet["powers"]]) == (6, ["Ruée", "Mur de feu"])

    table.npc("Scoria", (1, 1, 9))
    table.start(Menhir={"at": [0, 0]}, Scoria={"at": [20, 0]})
    await ines.tap("Autre")
    await ines.tap("Créer un terrain")
    await tap_map(ines, 10, -6)
    await tap_map(ines, 10, 6)
    await ines.tap("Force 3")
    await ines.shot("wall")
    await ines.go()
    journal = gm.page.get_by_role("region", name="Journal")
    for place in (gm.page.locator(".map"), journal):
        await expect(place).to_contain_text("Fire wall")
    (wall,) = table.view()["encounter"]["terrain"].values()
    assert (wall["name"], wall["kind"], wall["rank"]) == ("Mur de feu", "harmful", 3)
    await gm.tap("Menu")
    await gm.tap("Français")
    await gm.close_dialog()
    for place in (gm.page.locator(".map"), journal):
        await expect(place).to_contain_text("Mur de feu")


async def test_duplicates_pool_an_attack_and_interpose(server, screens):
    table = Remote(server, reaction_grace_seconds=None)
    copies = {"abilities": ["duplicate"]}
    table.hero("Swarm", (9, 4, 6), "Tom", Mob={"is": "off_d"} | copies, Guards={"is": "def"} | copies)
    table.npc("Scoria", (6, 6, 12), Cinders="off_d")
    table.start(Swarm={"at": [0, 0]}, Scoria={"at": [20, 0], "visibility": "revealed"})
    tom = await (await screens("tom")).sit(server.url, table, table.seats["Swarm"])
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    for power, size in (("Mob", 2), ("Mob", 3), ("Guards", 3)):
        await tom.verb("Make a duplicate")
        await tom.tap(power, within="Power")
        await tom.tap(f"Strength {size}")
        await tom.go()
    await tom.tap("Swarm (2)", within="Act as")
    await tom.tap("Strength 5")
    await tom.audit("pool")
    await tom.go()
    await gm.tap("Take it")
    await gm.sees("Vigour 12 → 7")
    await gm.audit("copies")
    await tom.tap("End turn")

    await gm.attack("Swarm (2)", 4)
    await tom.sees("Scoria attacks your duplicate!")
    await tom.tap("Hold on, for Swarm (4)")
    await tom.sees("Step in front of Swarm (2)")
    await expect(tom.button("Step in front of Swarm")).to_contain_text("Swarm too: vigour 6 → 5")
    await tom.audit("interpose")
    await tom.tap("Step in front of Swarm")
    await gm.sees("feels the duplicate’s wound")
    assert [table.combatant(name)["vigour"] for name in ("Swarm", "Swarm (4)")] == [5, 2]


async def test_a_portal_is_opened_on_the_map_used_by_another_and_sustained(server, screens):
    table = Remote(server)
    table.hero("Porter", (8, 4, 6), "Tom", Gateway={"is": "sup +1", "abilities": ["portal"]})
    table.hero("Menhir", (7, 4, 9), "Malik", Fist="off_c")
    table.npc("Scoria", (6, 6, 12), Cinders="off_d")
    table.start(Porter={"at": [0, 8]}, Menhir={"at": [0, 20]}, Scoria={"at": [20, 0], "visibility": "revealed"})
    tom = await (await screens("tom")).sit(server.url, table, table.seats["Porter"])
    malik = await (await screens("malik", phone=False)).sit(server.url, table, table.seats["Menhir"])
    await tom.verb("Open a portal")
    await tap_map(tom, 6, 20)
    await tap_map(tom, 20, 10)
    await expect(tom.page.locator(".go")).to_contain_text("0 tokens + 1 bonus")
    await tom.audit("mouths")
    await tom.go()
    await tom.tap("End turn")

    await malik.sees("Through Gateway")
    await malik.audit("charge")
    await malik.go()
    await malik.sees("Menhir attacks Scoria")
    table.do("pass", actor=table.ids["Scoria"], prompt=table.prompt("Scoria"))
    assert table.combatant("Menhir")["at"][0] > 18
    for name in ("Menhir", "Scoria"):
        table.do("end_turn", actor=table.ids[name])
    await tom.tap("Keep it")
    await tom.verb("End “Gateway”")
    await expect(malik.page.locator(".portal")).to_have_count(0)


async def test_vanishing_stealing_and_regenerating(server, screens):
    table = Remote(server)
    table.hero(
        "Wisp",
        (8, 8, 6),
        "Tom",
        Siphon={"is": "off_d", "effects": ["steal"]},
        Fade={"is": "sup", "abilities": ["vanish", "regenerate", "arrange"]},
    )
    table.npc("Scoria", (6, 6, 12), Cinders="off_d")
    table.start()
    table.do("adjust", combatant=table.ids["Wisp"], vigour=2)
    tom = await (await screens("tom")).sit(server.url, table, table.seats["Wisp"])
    await tom.tap("Other")
    await tom.audit("verbs")
    await tom.tap("Arrange an event")
    await tom.fill("What happens", "The lights fail")
    await tom.go()
    await tom.verb("Turn invisible")
    await tom.go()
    await tom.check("Stay invisible")
    await expect(tom.page.locator(".go")).to_contain_text("1 more as a fee")
    await tom.go()
    await tom.sees("Wisp attacks Scoria")
    table.do("pass", actor=table.ids["Scoria"], prompt=table.prompt("Scoria"))
    await tom.sees("Waiting for the GM")
    table.do("pass", actor=table.ids["Scoria"], prompt=table.prompt("Scoria"))
    await tom.is_offered("Cinders", "stolen", within="Power")
    await expect(tom.page.locator(".tray")).to_contain_text("Arranged · The lights fail · Invisible")
    for name in ("Wisp", "Scoria"):
        table.do("end_turn", actor=table.ids[name])
    await tom.sees("Power stolen · Cinders")
    await tom.tap("Let it go")
    await tom.sees("Tap the vigour to regain")
    await tom.audit("upkeep")
    await tom.tap("Strength 2")
    await expect(tom.page.locator(".tray")).to_contain_text("Vigour 4/6")


async def test_a_disarm_that_interrupts_a_shot_aims_at_the_shooter_and_its_gun(server, screens):
    table = Remote(server)
    table.hero("Wisp", (8, 8, 6), "Tom", Snatch="off_d")
    table.npc("Thug", (1, 1, 3))
    table.npc("Sniper", (5, 5, 6), Rifle="off_d")
    table.start(Wisp={"at": [0, 0]}, Thug={"at": [3, 0]}, Sniper={"at": [30, 0]})
    table.do("wait", actor=table.ids["Wisp"])
    table.do("attack", actor=table.ids["Sniper"], target=table.ids["Wisp"], power="Rifle", tokens=5)
    table.do("interrupt", actor=table.ids["Wisp"])
    tom = await (await screens("tom")).sit(server.url, table, table.seats["Wisp"])
    await tom.verb("Attack")
    await tom.select("Effect", "Disarm")
    await expect(tom.field("What is taken")).to_have_value("Rifle")
    await tom.shot("disarm")
    await tom.go()
    await tom.sees("Wisp attacks Sniper")
    table.do("pass", actor=table.ids["Sniper"], prompt=table.prompt("Sniper"))
    await tom.sees("can no longer happen")


async def test_a_bodyguard_is_offered_before_its_hero_and_stays_in_sight(server, screens):
    table = Remote(server, reaction_grace_seconds=None)
    table.hero("Legion", (9, 4, 6), Guards={"is": "def", "abilities": ["duplicate"]})
    table.hero("Rampart", (5, 4, 6))
    table.npc("Scoria", (6, 6, 12), Cinders="off_d")
    table.start(Legion={"at": [0, 0]}, Rampart={"at": [0, 2]}, Scoria={"at": [20, 0], "visibility": "revealed"})
    bob = await (await screens("bob", size=(390, 664))).sit(server.url, table, table.seats["Legion"])
    await bob.verb("Make a duplicate")
    await expect(bob.page.locator(".go")).to_contain_text("duplicate")
    await bob.tap("Strength 3")
    await expect(bob.page.locator(".go")).to_contain_text("Strength 3")
    await bob.go()
    await bob.tap("End turn")
    await bob.sees("Scoria’s turn")
    table.do("attack", actor=table.ids["Scoria"], target=table.ids["Rampart"], power="Cinders", tokens=2)
    holds = bob.page.locator(".stage [aria-keyshortcuts=h]")
    await expect(holds).to_contain_text(["for Legion (2)!", "for Legion!"])
    await holds.last.click()
    await bob.sees("Legion lets it happen")
    await expect(holds).to_contain_text(["for Legion (2)!"])
    await expect(holds).to_be_in_viewport(ratio=1)
    await bob.audit("second-hold")
    await expect(bob.page.locator(".bubble")).to_have_count(0)
