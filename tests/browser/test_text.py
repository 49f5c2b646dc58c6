"""Text under a browser's translation, and in right-to-left scripts."""

import re

from playwright.async_api import expect

from tests.remote import Remote

# As Chrome does, this swaps each text node for two nested <font>s, now and whenever text appears. It "translates" by
# doubling each o.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || text.parentElement.closest('font, svg, [translate=no]')) continue;
            const outer = document.createElement('font');
            outer.appendChild(document.createElement('font')).append(text.data.replaceAll('o', 'oo'));
            text.replaceWith(outer);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, {childList: true, subtree: true, characterData: true});
}"""
LEFT_EDGES = """(element, words) => words.map(word => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode() && !walker.currentNode.data.includes(word));
    const start = walker.currentNode.data.indexOf(word);
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + word.length);
    return range.getBoundingClientRect().left;
})"""


async def words_on(screen):
    """Runs of the letter o are shortened, so that a translated page reads as the original does."""
    return await screen.page.evaluate("document.querySelector('.table').textContent.replace(/o+/g, 'o')")


async def test_a_translated_page_stays_live_and_keeps_names_and_chat(server, screens):
    table = Remote(server)
    table.npc("Robot", (6, 3, 6), ray="off_d")
    seat = table.hero("Volta", (5, 4, 9), "Tom", veil="def")
    table.start()
    plain, translated = [await (await screens(name, phone=False)).sit(server.url, table, seat) for name in "ab"]
    await translated.page.evaluate(TRANSLATE)
    table.do("attack", actor=table.ids["Robot"], target=table.ids["Volta"], power="ray", tokens=4)
    await translated.sees("Robot attacks yoou")
    await translated.shot("attacked")
    table.do("defend", actor=table.ids["Volta"], prompt=table.prompt("Volta"), tokens=1)
    table.do("end_turn", actor=table.ids["Robot"])
    table.do("adjust", combatant=table.ids["Volta"], reserve=2, vigour=3)
    table.do("say", text="Look out!")
    for screen in (plain, translated):
        await screen.tap("Chat")
        await screen.sees("Look out!")
        await expect(screen.page.locator(".go")).to_be_enabled()
    assert await words_on(translated) == await words_on(plain)
    shown = await translated.page.locator(".table").text_content()
    assert "Joournal" in shown
    assert not any(name in shown for name in ("Voolta", "Rooboot", "Toom"))


async def test_right_to_left_names_leave_the_sentence_in_order(server, screens):
    table = Remote(server)
    table.npc("برق", (6, 3, 6))
    seat = table.hero("רעם", (5, 4, 9), "\u202eTom")
    table.start()
    table.do("say", seat, text="مرحبا!")
    gm = await (await screens("gm", phone=False)).sit(server.url, table, table.gm)
    line = gm.page.locator(".journal p", has_text="sits down").filter(has_text="Tom")
    edges = await line.evaluate(LEFT_EDGES, ["Tom", "sits", "down", "table"])
    assert edges == sorted(edges)
    await gm.shot("journal")
    await gm.tap("Chat")
    mark, word = await gm.page.locator(".message p").evaluate(LEFT_EDGES, ["!", "مرحبا"])
    assert mark < word


async def test_a_language_is_fetched_when_it_is_chosen_and_every_tab_follows(server, screens):
    phone, asked = await screens("phone"), []
    phone.page.on("request", lambda request: asked.extend(re.findall(r"messages-(\w\w)", request.url)))
    other = await phone.page.context.new_page()
    for page in (other, phone.page):
        await page.goto(server.url)
        await expect(page.get_by_role("group", name="Language")).to_be_visible()
    assert asked == ["en", "en"]  # the first screen's messages, and the others

    await phone.page.route("**/messages-fr-*", lambda route: route.fulfill(status=404, json={}), times=1)
    await phone.tap("Français")
    await expect(phone.page.locator(".toast--bad")).to_contain_text("server")
    await phone.tap("Français")
    for page in (other, phone.page):
        await expect(page.get_by_role("group", name="Langue")).to_be_visible()
