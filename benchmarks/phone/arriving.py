"""This part opens a personal link in the player's own turn, in French, whose messages are the longer."""

import statistics

from playwright.async_api import Browser

from benchmarks.phone.devices import blank, personal_link, slow_down
from benchmarks.phone.tables import crowded, demo
from tests.process import Server
from tests.remote import Remote

OPENINGS = 5


async def cold_link(browser: Browser, table: Remote) -> dict[str, float]:
    """The clock runs from the start of the navigation until a frame shows Attack enabled."""
    async with blank(browser, locale="fr-FR") as page:
        await slow_down(page, line=True)
        await page.goto(personal_link(table, table.seats["Hero"]), wait_until="commit")
        found = await page.wait_for_function("() => window.firstAttack", polling=250)
        return dict(await found.json_value())


async def cold_links(browser: Browser, server: Server) -> None:
    crowd = await crowded(browser, server)
    crowd.do("end_turn", actor=crowd.ids["Boss"])
    for name, table in (("the demo", await demo(browser, server)), ("a crowd", crowd)):
        openings = [await cold_link(browser, table) for _ in range(OPENINGS)]
        times = [each["ms"] / 1000 for each in openings]
        print(
            f"A cold link to {name}: Attack after {statistics.median(times):.2f} s "
            f"({min(times):.2f} to {max(times):.2f}), and after at most "
            f"{max(each['bytes'] for each in openings) / 1000:.1f} KB of gzipped scripts and messages"
        )
