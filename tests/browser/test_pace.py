"""Three rounds of 4 heroes against a villain and 4 minions on standing orders, counting taps."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.remote import Remote


@asynccontextmanager
async def at_most(taps, screen):
    before = screen.taps
    yield
    assert screen.taps - before <= taps


async def test_three_rounds(server, screens):
    table = Remote(server, reaction_grace_seconds=1)
    table.hero("Volta", (8, 4, 9), "Inès", Lash="off_d", Veil="def")
    table.hero("Alizé", (7, 4, 9), "Tom", Kick="off_c", Sidestep="def")
    table.hero("Menhir", (5, 4, 9), "Malik", Fist="off_c", Stone={"is": "def", "interposes": True})
    table.hero("Origami", (4, 4, 9), "June", Cranes="off_d", Screen="def")
    table.npc("Scoria", (6, 6, 12), Cinders="off_d", Crust="def")
    volta, alize, menhir, origami = [
        await (await screens(name)).sit(server.url, table, seat) for name, seat in table.seats.items()
    ]
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)

    await origami.tap("Menu")
    await origami.tap("Never")
    await origami.close_dialog()
    await origami.tap("Origami")
    await origami.tap("Never defend")
    await origami.close_dialog()
    origami.taps = 0
    await menhir.tap("Menu")
    await menhir.check("Always wait")
    await menhir.close_dialog()
    await gm.fill("How many", 4)
    await gm.tap("Add 4 NPCs of rank 2")
    await gm.tap("Brawler ×4")
    await gm.tap("Only to stay up")
    await gm.close_dialog()
    await gm.tap("Start the fight")
    await gm.tap("Reveal all")

    async def skip(*names):
        for name in names:
            await gm.sees(f"You, as {name}")
            await gm.tap("End turn")

    async def rest_of_round(*minions):
        await menhir.tap("End turn")
        await gm.unfold("Play for Origami")
        await gm.tap("End turn")
        await skip(*(f"Brawler {number}" for number in minions))

    # Round 1: a plain attack that a standing order answers, then an area attack.
    async with at_most(3, volta), at_most(0, gm):
        await volta.attack("Brawler 4", 5)
        await gm.sees("Brawler 4 is out of the fight")
    await volta.tap("End turn")
    await alize.tap("End turn")
    await gm.verb("Area attack")
    for name in ("Volta", "Alizé", "Menhir", "Origami"):
        await gm.tap(name, within="Who is inside")
    await gm.tap("Strength 2")
    await gm.go()
    await gm.sees("Volta (Inès)")
    await gm.audit("area")
    for hero, choice in ((volta, "Take it"), (alize, "Block"), (menhir, "Partial")):
        async with at_most(1, hero):
            await hero.tap(choice)
    await gm.sees("The attack hits Origami")
    assert [table.combatant(name)["vigour"] for name in table.seats] == [7, 9, 8, 7]
    await skip("Scoria")
    await rest_of_round(1, 2, 3)

    # Round 2: two waits, an interrupt inside an interrupt, and an interposition.
    await volta.tap("Wait")
    await alize.tap("Wait")
    await gm.select("Effect", "Entangled")
    await gm.attack("Alizé", 3)
    await volta.tap("Interrupt")
    await volta.verb("Attack")
    await volta.attack("Scoria", 2)
    await alize.tap("Interrupt")
    await expect(origami.page.locator(".paused li")).to_have_text(
        ["Scoria attacks Alizé · Strength 3 · paused", "Volta attacks Scoria · Strength 2 · resumes next"]
    )
    await origami.audit("nested")
    await alize.tap("End turn")
    async with at_most(1, gm):
        await gm.tap("Take it", within="Scoria")
    await volta.tap("End turn")
    await menhir.sees("Step in front of Alizé")
    await menhir.audit("interpose")
    async with at_most(0, alize), at_most(0, volta):
        await menhir.tap("Step in front of Alizé")  # the first choice blocks
        await gm.sees("Menhir takes the blow for Alizé")
    await gm.select("Effect", "Stunned")
    await gm.attack("Origami", 1)
    await menhir.tap("Menhir lets it happen")
    await expect(origami.page.locator(".tray")).to_contain_text("Stunned")
    await skip("Scoria")
    await rest_of_round(1, 2, 3)

    # Round 3: the condition is sustained, against a new defence.
    await gm.sees("“Stunned”, held on Origami")
    await gm.audit("upkeep")
    await gm.tap("Strength 1")
    await volta.sees("Your turn, Volta")
    assert table.combatant("Origami")["conditions"] == ["stunned"]
    await volta.tap("End turn")
    await alize.tap("End turn")
    await skip("Scoria")
    await rest_of_round(1, 2, 3)
    await gm.tap("Let it go")
    await gm.sees("Round 4")
    assert origami.taps == 0
