"""Moments play for what happens now, keep off the choices, and are heard by all but the GM who caused them."""

from playwright.async_api import expect

from tests.remote import Remote

# A moment is brief, so the page notes each one as it is drawn, and counts the notes that it plays.
WATCH = """() => {
  Object.assign(window, { drawn: [], notes: 0 });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
  new MutationObserver(() => {
    const moment = document.querySelector(".moments > *");
    const words = [...(moment?.querySelectorAll("[data-text]") ?? [])].map((each) => each.dataset.text);
    if (moment) drawn.push([moment.className, ...words].join(" | "));
  }).observe(document.body, { childList: true, subtree: true });
}"""


async def shows(screen, *parts):
    await screen.page.wait_for_function("parts => drawn.some((m) => parts.every((p) => m.includes(p)))", arg=parts)


async def test_from_an_entrance_to_a_victory(server, screens):
    table = Remote(server)
    seat, onlooker = table.hero("Volta", (8, 4, 9), Lash="off_d"), table.hero("Menhir", (5, 4, 9))
    table.npc("Scoria", (4, 4, 3))
    table.start(Scoria={"visibility": "masked"})
    table.do("add_objective", name="Bomb", needed=6)
    volta = await (await screens("volta")).sit(server.url, table, seat)
    menhir = await (await screens("menhir", locale="fr-FR")).sit(server.url, table, onlooker)
    gm = await (await screens("gm", phone=False, size=(1366, 650))).sit(server.url, table, table.gm)
    for screen in (volta, menhir, gm):
        await screen.page.evaluate(WATCH)
        await screen.page.keyboard.press("Shift")

    await gm.tap("Scoria")
    await gm.unfold("Dramatic entrance")
    await expect(gm.button("Play on every screen")).to_be_in_viewport(ratio=0.99)
    await gm.fill("One line to say", "<b>Kneel</b>")
    await gm.field("One line to say").press("Enter")
    await shows(menhir, "moment moment--entrance", "Et soudain", "<b>Kneel</b>")
    await shows(volta, "moment-strip moment--entrance")
    await shows(gm, "moment--entrance")
    await menhir.audit("entrance")
    assert await menhir.page.evaluate("notes") > 0
    assert await gm.page.evaluate("notes") == 0
    assert all("entrance" in each for each in await menhir.page.evaluate("drawn"))

    table.do("attack", seat, actor=table.ids["Volta"], target=table.ids["Scoria"], power="Lash", tokens=4)
    table.do("pass", actor=table.ids["Scoria"], prompt=table.prompt("Scoria"))
    await shows(menhir, "moment--knockout", "Scoria est K.-O.", "?")

    await gm.tap("End")
    await expect(gm.button("Victory")).to_have_attribute("aria-pressed", "true")
    await gm.tap("End")
    await expect(volta.page.locator(".recap .moment--victory [data-text=Bomb]")).to_be_visible()
    await expect(volta.page.get_by_role("img", name="Victory · ✗ Bomb 0/6")).to_be_visible()
    await expect(volta.page.locator(".recap [data-text='Won in round 1']")).to_be_visible()
    await expect(volta.page.locator(".recap")).not_to_contain_text("Bomb")
    await volta.audit("victory")

    await menhir.page.evaluate("drawn.length = 0")
    await menhir.tap("Revoir le combat")
    await menhir.waits_for_the_replay()
    await menhir.page.get_by_role("slider").fill("1")
    await menhir.page.get_by_role("slider").press("ArrowRight")
    await shows(menhir, "moment moment--entrance")
