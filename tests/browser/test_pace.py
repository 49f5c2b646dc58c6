"""Three rounds of 4 heroes against a villain and 4 minions on standing orders, counting taps.

An attack takes at most three taps and a defence one. Whoever does not tap in the script is not needed: the fight would
stall if they were.
"""

from playwright.async_api import expect

from tests.browser.taps import searching, way_to
from tests.remote import Remote

ASK_TO_CONFIRM = """document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button && !button.dataset.confirmed) event.stopPropagation();
  if (button) button.dataset.confirmed = "yes";
}, true)"""


def id_of(table, name):
    return next(id_ for id_, each in table.view()["encounter"]["combatants"].items() if each["name"] == name)


def defence(table, name, label):
    """Return the command that the server offers to this combatant under that label."""
    actor = id_of(table, name)
    (prompt,) = (prompt for prompt in table.view()["prompts"] if prompt["actor"] == actor)
    return next(choice["answer"] for choice in prompt["choices"] if choice.get("label") == label) | {"actor": actor}


async def test_the_search_notices_an_added_tap(server, screens):
    table = Remote(server)
    seat = table.hero("Volta", (5, 4, 9), Veil="def")
    table.npc("Scoria", (6, 6, 12), Cinders="off_d")
    table.start()
    table.do("attack", actor=table.ids["Scoria"], target=table.ids["Volta"], power="Cinders", tokens=3)
    phone, block = await (await screens("phone")).sit(server.url, table, seat), defence(table, "Volta", "block")
    assert await way_to(phone, block, most=1)
    async with searching(phone) as search:
        await search.page.add_init_script(ASK_TO_CONFIRM)
        assert await search.way_to(block, most=1) is None
    assert table.combatant("Volta")["reserve"] == 5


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

    async def rest_of_round(*, is_origami_stunned=False):
        await menhir.tap("End turn")
        if is_origami_stunned:
            await origami.sees("Origami had nothing left to do.")
        else:
            await gm.unfold("Play for Origami")
            await gm.tap("End turn")
        await gm.sees("You, as Brawler ×3")
        await gm.tap("End turns")

    # Round 1: a plain attack that a standing order answers, then an area attack.
    await volta.sees("Your turn, Volta")
    attack = {"type": "attack", "target": id_of(table, "Brawler 4"), "power": "Lash", "tokens": 5}
    assert await way_to(volta, attack, most=3)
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
    for hero, name, choice in ((volta, "Volta", "Take"), (alize, "Alizé", "Block"), (menhir, "Menhir", "Partial")):
        assert await way_to(hero, defence(table, name, choice.lower()), most=1)
        await hero.tap(choice)
    await gm.sees("The attack hits Origami")
    assert [table.combatant(name)["vigour"] for name in table.seats] == [7, 9, 8, 7]
    await skip("Scoria")
    await rest_of_round()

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
    await expect(gm.button("Take it", within="Scoria")).to_be_visible()
    assert await way_to(gm, defence(table, "Scoria", "take"), most=1)
    await gm.tap("Take it", within="Scoria")
    await volta.tap("End turn")
    await menhir.sees("Step in front of Alizé")
    await menhir.audit("interpose")
    await menhir.tap("Step in front of Alizé")  # the first choice blocks
    await gm.sees("Menhir takes the blow for Alizé")
    await gm.select("Effect", "Stunned")
    await gm.attack("Origami", 1)
    await menhir.tap("Menhir lets it happen")
    await expect(origami.page.locator(".tray")).to_contain_text("Stunned")
    await skip("Scoria")
    await rest_of_round(is_origami_stunned=True)

    # Round 3: the condition is sustained, against a new defence.
    await gm.sees("“Stunned”, held on Origami")
    await gm.audit("upkeep")
    await gm.tap("Strength 1")
    await volta.sees("Your turn, Volta")
    assert table.combatant("Origami")["conditions"] == ["stunned"]
    await volta.tap("End turn")
    await alize.tap("End turn")
    await skip("Scoria")
    await rest_of_round(is_origami_stunned=True)
    await gm.tap("Let it go")
    await gm.sees("Round 4")
