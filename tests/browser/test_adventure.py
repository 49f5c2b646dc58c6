"""The Bomb on the Bridge is played from the page, from its first scene to next week's "Previously"."""

from playwright.async_api import expect

from tests.browser.friends import (
    answer,
    ask,
    explore,
    gather,
    objective,
    on_screen,
    pawn,
    pay,
    place,
    put_away_reminder,
    read,
    show,
    show_to_all,
    stage,
    step,
    uncover,
    uncover_everything,
    win,
    work_on,
)

A_WEEK_MS = 7 * 24 * 3600 * 1000
LAST_WORD = "The commissioner has not slept since."
RECALLED = (
    "The heroes met Commissioner Vidal and Nadia Belkacem.",
    "The tram depot.",
    "Rescued: Mr Pinson.",
    "A scorched ticket",
    "Achieved: Defuse the bomb, Free the passengers, and Free Émile.",
    LAST_WORD,
)


async def add_the_adventure(friends):
    await friends.gm.tap("Adventures")
    await friends.gm.tap("The Bomb on the Bridge")
    await friends.gm.waits_for(friends.gm.button("Stage Sirens at dusk"))
    await expect(friends.gm.page.locator(".gm-notes")).to_contain_text("She is Scoria")


async def sirens_at_dusk(friends):
    gm, ines, tom, malik = friends
    await stage(friends, "Sirens at dusk", "Sirènes au crépuscule")
    await ines.sees("Commissaire Vidal")
    await expect(ines.page.locator(".scene__backdrop")).not_to_have_js_property("naturalWidth", 0)
    await show_to_all(friends, "Scoria", "Wanted for three arsons")
    await ask(gm, "Pull the driver clear")
    await answer(ines, "Tenter avec 3")
    await answer(tom, "Go with 5")
    await malik.tap("Granite fist")
    await answer(malik, "Propose: 5")
    await gm.tap("Accept")
    await expect(step(gm, "Pull the driver clear")).to_contain_text("Alizé and Menhir passed")
    await show(gm, "the tag", to="Menhir")
    await malik.tap("Show the team")
    await read("A brass tag", ines, tom)


async def into_the_depot(friends):
    gm, ines, tom, _ = friends
    await explore(friends, "The tram depot")
    await pawn(ines, "Volta").tap()
    await ines.sees("Volta\u00a0: touche l’arrivée")
    await ines.page.touchscreen.tap(*(await on_screen(ines, (-30, -8)))[0])
    await ines.sees("Glisse ton pion")
    await gm.tap("Fog")
    await gm.tap("Rectangle")
    await uncover(gm, (-24, -20), (14, -11))
    await show(gm, "a photograph", to="Alizé")
    await expect(tom.button("Keep it quiet")).to_be_in_viewport()
    await expect(gm.page.locator(".party tbody tr").last).to_be_in_viewport(ratio=0.9)
    await tom.shot("clue-on-map")
    await tom.tap("Keep it quiet")
    await friends.shots("yard")
    await expect(pawn(gm, "Clinker")).to_be_visible()
    assert not friends.told_to_players("Clinker", "Pinson")

    await gm.tap("Select and move")
    for hero, at in (("Volta", (4, 5)), ("Alizé", (13, 18)), ("Menhir", (19, 3))):
        await place(gm, hero, at)
    await uncover_everything(gm)
    await expect(pawn(tom, "Clinker")).to_be_attached()
    await gm.tap("Start the fight")


async def the_tram_depot(friends):
    gm, ines, tom, malik = friends
    await ines.sees("Câble sous tension t’attaque")
    await friends.shots("wire")
    await put_away_reminder(gm, "Clinker kicks the brake")
    await ines.tap("Tout bloquer")
    await ines.sees("À toi, Volta")

    # The GM eases the fight.
    await gm.tap("Cues")
    await gm.sees("When Clinker falls")
    await gm.press(gm.scope().locator(".cue", has_text="Burning oil").get_by_role("button"))
    await expect(gm.scope().locator(".cue")).to_have_count(1)
    await gm.close_dialog()
    await gm.press(gm.page.locator(".field-row", has_text="Clinker").get_by_role("button").first)
    await gm.fill("Vigour", 9)
    await gm.close_dialog()

    await ines.tap("Mâchefer", within="Cible")
    await ines.sees("Fouet d’arc")
    await ines.tap("Force 6")
    await ines.go()
    # Inès picked her hero in French, and the GM the adventure in English.
    await tom.sees("Volta attacks Clinker")
    await tom.sees("Arc lash")
    await expect(gm.page.get_by_role("region", name="Journal")).to_contain_text("Volta attacks Clinker · Arc lash")
    await gm.tap("Take it", within="Clinker")
    await ines.tap("Terminer")
    await work_on(tom, "Untie the watchman", 3)
    await expect(objective(gm, "Untie the watchman")).to_contain_text("3/3")
    await tom.attack("Clinker", 3)
    await gm.tap("Take it", within="Clinker")
    await put_away_reminder(gm, "Guns down")
    await tom.tap("End turn")
    await work_on(malik, "Save the papers", 3)
    await expect(objective(gm, "Save the papers")).to_contain_text("3/3")
    await win(gm)
    await expect(step(gm, "The tram depot")).to_contain_text("won")
    await expect(gm.page.locator(".gm-notes__part").first.get_by_text("Win or lose")).to_be_in_viewport()
    await expect(gm.page.locator(".outline.leads-on")).to_be_visible()
    await expect(gm.button("Watch the replay")).to_be_in_viewport(ratio=1)
    await friends.shots("depot-won")


async def embers_at_the_depot(friends):
    await stage(friends, "Embers at the depot", "Des braises au dépôt")
    await friends.shots("embers")
    await show_to_all(friends, "the map", "Three bridges are ringed")


async def dr_aubrys_lab(friends):
    gm, ines, tom, malik = friends
    await stage(friends, "Dr Aubry’s lab", "Le labo du docteur Aubry")
    await show_to_all(friends, "the handprint", "Still warm")
    await ask(gm, "Study the safe", spared=("Alizé", "Menhir"))
    await answer(ines, "Tenter avec 5")
    await expect(step(gm, "Study the safe")).to_contain_text("Volta passed")
    await show(gm, "a report", to="Volta")
    await ines.sees("Furnace 3 is cracked")
    await ines.shot("report")
    await read("The buried report", ines)

    await ask(gm, "Watch Aubry")
    await answer(ines, "Tenter avec 3")
    await answer(tom, "Go with 4")
    await malik.tap("Granite fist")
    await answer(malik, "Propose: 5")
    await gm.tap("Decline")
    await answer(malik, "Go with 3")
    await expect(step(gm, "Watch Aubry")).to_contain_text("Alizé passed")
    await show(gm, "the ticket", to="Alizé")
    await expect(tom.page.locator(".new-clue")).to_contain_text("Only you see this")
    await gm.audit("lab")
    await tom.audit("ticket")
    assert "A scorched ticket" not in "".join(ines.heard + malik.heard)
    await tom.tap("Show the team")
    await read("A scorched ticket", ines, malik)
    await show_to_all(friends, "the diagram", "Never red first")


async def race_to_the_bridge(friends):
    gm, ines, tom, malik = friends
    await ask(gm, "Race to the bridge")
    await ines.check("Se dépasser")
    await answer(ines, "Tenter avec 5")
    await answer(tom, "Go with 5")
    await answer(malik, "Go with 5")
    await expect(step(gm, "Race to the bridge")).to_contain_text("Volta, Alizé, and Menhir passed")
    await explore(friends, "The bridge")
    for hero, at in (("Volta", (-20, 6)), ("Alizé", (-17, -3)), ("Menhir", (-25, 1))):
        await place(gm, hero, at)
    await expect(objective(malik, "Defuse the bomb")).to_be_visible()
    await expect(step(gm, "The bridge").last).to_contain_text("2 foes")
    await friends.shots("bridge")
    await gm.tap("Start the fight")


async def the_bridge(friends):
    gm, ines, tom, malik = friends
    await ines.sees("À toi, Volta")
    await put_away_reminder(gm, "The diagram: the bomb’s progress at 3")
    await gm.page.mouse.click(*(await on_screen(gm, (-7, 10)))[0])
    await gm.fill("Progress", 3)
    await gm.close_dialog()
    await expect(objective(malik, "Defuse the bomb")).to_contain_text("3/6")
    await work_on(ines, "Désamorcer la bombe", None, french=True)
    await ines.shot("bomb")
    await ines.tap("S’en approcher")
    await pay(ines)
    await ines.tap("Autre")
    await ines.tap("Avancer un objectif")
    # The passengers have less time left, but only the bomb is in reach.
    await expect(ines.button("Désamorcer la bombe", within="Cible")).to_have_attribute("aria-pressed", "true")
    await ines.tap("Relever le défi")
    await answer(ines, "Tenter avec 5")
    await ines.tap("Force 2")
    await pay(ines)
    await expect(objective(gm, "Defuse the bomb")).to_contain_text("5/6")
    await ines.tap("Terminer")

    await gm.sees("You, as Scoria")
    await expect(gm.page.locator(".gm-notes").get_by_text("attacks whoever touches the bomb")).to_be_in_viewport()
    await gm.audit("bridge-fight")
    await gm.attack("Volta", 4)
    await ines.sees("Scoria t’attaque")
    await ines.sees("Pluie de cendres")
    await expect(gm.page).to_have_title("Friday · Energy Table")
    await ines.tap("Amortir")
    await expect(ines.page.locator(".tray")).to_contain_text("Vigueur 4/5")
    await gm.tap("End turn")
    await work_on(tom, "Free the passengers", 4)
    await expect(objective(gm, "Free the passengers")).to_contain_text("4/4")
    await tom.tap("End turn")
    await malik.attack("Stoker", 2)
    await gm.tap("Take it", within="Stoker")
    assert not friends.told_to_players("Free Émile", "Talk Scoria down")
    await malik.tap("End turn")


async def midnight(friends):
    gm, ines, tom, malik = friends
    await put_away_reminder(gm, "kicking inside the boot")
    await gm.press(objective(gm, "Free Émile"))
    await gm.sees("you will also have to lift the fog")
    await gm.tap("Reveal to the players")
    await gm.tap("Lift the fog around it")
    await expect(objective(malik, "Free Émile")).to_be_visible()
    await uncover_everything(gm)
    await friends.shots("midnight")
    await work_on(ines, "Désamorcer la bombe", 1, french=True)
    await expect(objective(gm, "Defuse the bomb")).to_contain_text("6/6")
    await ines.tap("Terminer")
    await gm.sees("You, as Scoria")
    await gm.tap("End turn")
    await work_on(tom, "Free Émile", 2)
    await expect(objective(gm, "Free Émile")).to_contain_text("2/2")
    await gm.press(objective(gm, "Talk Scoria down"))
    await gm.fill("Progress", 9)
    await gm.close_dialog()
    await gm.shot("talked-down")
    await expect(gm.page.locator(".cue-reminder")).to_have_count(1)
    await gm.tap("1 earlier reminder")
    await expect(gm.page.locator(".cue-reminder")).to_have_count(2)
    await put_away_reminder(gm, "she melts the detonator")
    await win(gm)
    await expect(step(gm, "The bridge").last).to_contain_text("won")
    for ending in ("Dawn on the quay", "A gap in the skyline"):
        await expect(gm.button(f"Stage {ending}")).to_have_text("Stage")
        await expect(gm.button(f"Stage {ending}")).to_be_in_viewport()
    await expect(gm.page.locator(".gm-notes").get_by_text("It went off")).to_be_in_viewport()
    await friends.shots("bridge-won")
    facts, replay = [
        await each.bounding_box() for each in (gm.page.locator(".recap ul"), gm.button("Watch the replay"))
    ]
    assert facts["y"] + facts["height"] <= replay["y"]


async def dawn_on_the_quay(friends):
    gm = friends.gm
    await stage(friends, "Dawn on the quay", "L’aube sur le quai")
    await friends.shots("dawn")
    await expect(gm.button("Stage A gap in the skyline")).to_have_count(0)
    await gm.tap("Backstage")
    await gm.sees("Game session 1 · Scene 4")
    await gm.tap("Close game session 1")
    await gm.tap("Close the game session")
    await expect(gm.page.locator(".previously")).to_contain_text("Sirens at dusk")
    await gm.press(gm.page.locator(".previously").get_by_role("button", name="Edit"))
    await gm.fill("Name of the game session", "Midnight")
    await gm.fill("Previously", f"{await gm.field('Previously').input_value()}\n\n{LAST_WORD}")
    await gm.tap("Save")
    await friends.tom.sees(LAST_WORD)
    await expect(friends.ines.page.locator(".recap h2")).to_be_in_viewport()
    await friends.shots("closed")


async def next_week(friends):
    gm, ines, tom, _ = friends
    for screen in friends:
        await screen.page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {A_WEEK_MS}; }}")
        await screen.page.reload()
        previously = screen.page.locator(".previously")
        for told in RECALLED:
            await expect(previously).to_contain_text(told)
        for kept_quiet in ("The buried report", "A photograph", "Talk Scoria down"):
            await expect(previously).not_to_contain_text(kept_quiet)
    await ines.sees("Séance 1 · Midnight")
    await friends.shots("previously")
    await gm.tap("On with the story")
    await expect(tom.page.locator(".previously")).to_have_count(0)

    await ines.tap("Indices")
    await ines.fill("Chercher", "furnace")
    await expect(ines.page.locator(".handout-list .name")).to_have_text(["The buried report"])
    await ines.page.set_viewport_size({"width": 360, "height": 640})
    await ines.press(ines.page.locator(".handout-list .name"))
    await expect(ines.button("Montrer à l’équipe")).to_be_in_viewport(ratio=1)
    await ines.shot("private-clue")
    assert "Maud Ferrand" not in "".join(tom.heard + friends.malik.heard)
    assert not friends.told_to_players("Aubry lies", "Guns down", "A gap in the skyline")


async def test_the_bomb_on_the_bridge_is_played_from_its_first_scene_to_next_weeks_previously(server, screens):
    friends = await gather(server, screens)
    await add_the_adventure(friends)
    await sirens_at_dusk(friends)
    await into_the_depot(friends)
    await the_tram_depot(friends)
    await embers_at_the_depot(friends)
    await dr_aubrys_lab(friends)
    await race_to_the_bridge(friends)
    await the_bridge(friends)
    await midnight(friends)
    await dawn_on_the_quay(friends)
    await next_week(friends)
