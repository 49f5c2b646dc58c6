"""A prepared encounter and its rehearsal, the computer, a replay and the shared screen."""

from pathlib import Path

from playwright.async_api import expect

from tests.browser.windows import LAPTOP
from tests.pictures import picture
from tests.remote import Remote


async def test_preparing_rehearsing_and_handing_over(server, screens):
    table = Remote(server, computer_pace_seconds=0.1, problem_reminder=True)
    for name in ("Volta", "Menhir", "Alizé", "Origami"):
        table.hero(name, (6, 4, 5), ray="off_d", veil="def", trick="sup")
    gm = await screens("gm", phone=False)
    await gm.page.clock.install()
    await gm.sit(server.url, table, table.gm)
    player = await (await screens("player")).sit(server.url, table, table.seats["Volta"])
    await gm.page.route("**/assets/museum-*.svg", lambda route: route.abort())
    for name in ("Night at the foundry", "The last tram", "The drowned museum"):
        await gm.tap("Ready-made encounters")
        await gm.tap(name)
        await expect(gm.page.locator("dialog")).to_have_count(0)
    await gm.sees("its drawn map could not be added")
    for name, pictures in (("Night at the foundry", 1), ("The drowned museum", 0)):
        await gm.tap(name)
        await expect(gm.page.locator(".plan__map")).to_be_visible()
        await expect(gm.page.locator(".plan__map .map__surface > svg > image")).to_have_count(pictures)
        if pictures:
            await expect(gm.scope("Place").get_by_role("button", name="Stoker 2")).to_be_in_viewport()
        await gm.close_dialog()
    await gm.audit("plans")

    await gm.page.get_by_role("checkbox", name="Origami").uncheck()
    await gm.tap("New encounter")
    await gm.fill("Encounter’s name", "Ambush")
    await gm.select("Add one of your NPCs", "Scoria")
    await gm.unfold("Quick NPCs")
    await gm.tap("Add 1 NPC of rank 2")
    await gm.tap("Enters in round: more", within="Brawler")
    await gm.tap("Revealed", within="Scoria")
    await gm.tap("Terrain")
    await gm.scope("Terrain").get_by_label("Name").fill("Ditch")
    await gm.check("Use the map")
    # Picking what to place puts the tool in hand down, or the next taps would paint fog.
    await gm.tap("Fog")
    await gm.tap("Ditch", within="Place")
    await expect(gm.button("Select and move")).to_have_attribute("aria-pressed", "true")
    for y in (60, 200):
        await gm.page.locator(".plan__map").click(position={"x": 330, "y": y})
    upload = {"name": "yard.png", "mimeType": "image/png", "buffer": picture(160, 90)}
    await gm.field("Upload a background").set_input_files(upload)
    await expect(gm.page.locator(".plan__map image")).to_be_visible()
    await expect(gm.scope()).to_contain_text("ranks 9 against 15")
    await gm.audit("editor")

    await gm.tap("Rehearse")
    await gm.waits_for(gm.page.locator(".verdict"))
    await gm.sees("The heroes win")
    await gm.sees("With Alizé, Menhir, and Volta")
    await gm.unfold("Each fight, each hero")
    await expect(gm.page.locator(".outcomes button")).to_have_count(25)
    await expect(gm.scope()).to_contain_text("ranks 9 against 15")
    await gm.page.locator(".outcomes button").nth(18).click()
    await gm.audit("rehearsal")
    await gm.tap("Watch the replay")
    await gm.waits_for_the_replay()
    await gm.fill("Moment of the fight", 5)
    await gm.sees("Ditch")
    await gm.does_not_see("Rewind to here")
    await gm.audit("replay")
    await gm.tap("Leave")
    await gm.sees("The heroes win")
    await gm.close_dialog()
    assert not any(secret in frame for frame in player.heard for secret in ("Scoria", "Ambush", "Ditch"))

    bomb = {"name": "Bomb", "needed": 20, "deadline_round": 1, "consequence": {"defeat": True}}
    race = table.do("save_plan", content={"name": "Race", "objectives": [bomb]})["plan"]
    await gm.tap("Rehearse", within="Race")
    await gm.waits_for("Be ready for the heroes to lose")
    await gm.tap("Easy", within="Tune it to be")
    await gm.waits_for(gm.button("Apply"))
    for button, then in (("Apply", "has changed since this rehearsal"), ("Put it back", "Deadly")):
        await gm.tap(button)
        await gm.sees(then)
        (objective,) = table.view()["campaign"]["plans"][race]["content"]["objectives"]
        assert (objective["deadline_round"] > 1) == (button == "Apply")
    await expect(gm.button("Apply")).to_be_visible()
    await gm.audit("tuning")
    table.do("save_plan", plan=race, content={"name": "Race", "objectives": [bomb | {"needed": 2}]})
    await expect(gm.button("Apply")).to_have_count(0)
    await gm.tap("Rehearse again")
    await gm.waits_for("A warm-up")
    await gm.close_dialog()

    await gm.tap("Start", within="Ambush")
    await gm.sees("Still to enter: Brawler in round 2")
    assert "Origami" not in [each["name"] for each in table.view()["encounter"]["combatants"].values()]
    await gm.page.clock.fast_forward("15:01")
    await gm.sees("Bring in a new problem?")
    await gm.tap("Not now")
    await gm.tap("Computer")
    await gm.select("Volta", "The computer · Cautious")
    await player.sees("The computer is playing Volta")
    await player.press(player.page.locator(".tray__figures"))
    await player.check("The computer may take stress for Volta")
    await gm.sees("Its player lets the computer take stress for Volta")
    await player.audit("stress")
    await player.close_dialog()
    await player.audit("handed")
    await player.tap("Take control")
    await expect(gm.field("Volta")).to_have_value("")
    for name in ("Menhir", "Alizé", "All the opposition"):
        await gm.select(name, "The computer · Focused")
    await expect(gm.field("Scoria")).to_have_value("focused")
    await gm.audit("computer")
    await gm.close_dialog()
    await player.waits_for("Your turn, Volta")
    await player.tap("End turn")
    await gm.waits_for("Scoria attacks")


async def test_a_recap_a_replay_a_rewind_and_the_shared_screen(server, screens):
    table = Remote(server)
    seat = table.hero("Volta *", (7, 4, 5), ray="off_d")
    table.npc("Robot", (3, 3, 4), fist="off_c", plate="def")
    table.npc("Lurker", (2, 2, 2))
    table.start(
        Lurker={"visibility": "hidden"}, Robot={"visibility": "revealed", "at": [9, 4]}, **{"Volta *": {"at": [0, 0]}}
    )
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    phone = await (await screens("phone", locale="fr-FR")).sit(server.url, table, seat)
    television = await screens("television", phone=False, size=(1920, 1080))
    await gm.tap("Menu")
    await gm.tap("Shared screen")
    await television.page.goto(await gm.field("Shared screen").input_value())
    await gm.close_dialog()
    await phone.tap("Force 5")
    await phone.sees("Au moins 2 dégâts")
    await phone.go()
    await television.sees("Volta * attacks Robot")
    await television.audit("attack")
    await gm.tap("Suggestion for Robot")
    await gm.waits_for("Defend · ")
    await gm.sees("Softens the blow without stopping it.")
    await gm.tap("Do it")
    await phone.sees("Terminer")
    await gm.tap("End the fight")
    await gm.tap("End the fight")
    await television.sees("Hardest blow: Volta *, strength 5")
    await television.audit("idle")
    await phone.audit("recap")

    await phone.tap("Revoir le combat")
    await phone.waits_for_the_replay()
    await phone.tap("Étape suivante")
    await expect(phone.page.locator(".card")).to_contain_text("Volta * attaque Robot")
    await phone.audit("replay")
    await phone.tap("Quitter")
    await phone.tap("Menu")
    await phone.tap("Revoir et exporter")
    async with phone.page.expect_download() as download:
        await phone.tap("Exporter le journal")
    journal = Path(await (await download.value).path()).read_text(encoding="utf-8")  # noqa: ASYNC240
    assert "- **Volta \\*** attaque Robot" in journal
    assert "### Combat 1" in journal
    assert "#### Tour 1" in journal
    assert "Lurker" not in journal + "".join(television.heard)
    await phone.close_dialog()

    await gm.tap("Menu")
    await gm.tap("Replays and journal")
    await gm.tap("Fight 1")
    await gm.waits_for_the_replay()
    await gm.tap("Step forward")
    await gm.tap("Rewind to here")
    await expect(gm.page.locator(".rewind__losses")).to_be_visible()
    await gm.tap("Rewind to here")
    await gm.tap("Take", within="Robot")
    await television.sees("Robot is out of the fight")
    await expect(gm.page.locator(".is-undone", has_text="The fight")).to_have_count(1)


async def test_a_villain_is_built_and_terrain_is_drawn_without_leaving_the_encounter(server, screens):
    table = Remote(server)
    table.hero("Volta", (6, 4, 5), ray="off_d")
    gm = await (await screens("gm", phone=False, size=LAPTOP)).sit(server.url, table, table.gm)
    await gm.tap("New encounter")
    await gm.tap("Build an NPC")
    await gm.fill("Name", "Doctor Vinegar")
    await gm.tap("Save")
    await expect(gm.scope("Doctor Vinegar")).to_be_visible()

    await gm.tap("Terrain")
    await gm.scope("Terrain").get_by_label("Name").fill("Oil")
    await gm.check("Use the map")
    await gm.tap("Oil", within="Place")
    await gm.sees("Oil is not drawn")
    await gm.tap("Wall")
    ground = gm.page.locator(".plan__map")
    await ground.drag_to(ground, source_position={"x": 420, "y": 120}, target_position={"x": 420, "y": 260})
    await gm.tap("Make it terrain")
    await gm.does_not_see("Oil is not drawn")
    await expect(gm.scope("Place").get_by_role("button")).to_have_text(["Heroes", "Doctor Vinegar", "Oil"])
    await gm.tap("Done")

    await gm.tap("Write a scene")
    await gm.fill("Name", "The chip shop")
    await gm.tap("Prepare")
    await expect(gm.button("Done")).to_be_in_viewport(ratio=1)
