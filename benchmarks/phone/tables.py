"""The two fights that the phone joins. In both, the seat `Hero` plays the combatant `Hero`, and `Boss` is a foe."""

from importlib.resources import files
from itertools import cycle

from playwright.async_api import Browser

import energy_content
from benchmarks.load import POWERS
from tests.process import Server
from tests.remote import Remote
from tests.sheets import sheet

COMBATANTS = 30


async def demo(browser: Browser, server: Server) -> Remote:
    """The front page sets this fight up, as it does for anyone. It is the hero's turn."""
    page = await browser.new_page(locale="en-GB")
    await page.goto(server.url)
    async with (
        page.expect_response(lambda got: b"set_background" in (got.request.post_data_buffer or b"")),
        page.expect_response("**/api/tables") as created,
    ):
        await page.get_by_role("button", name="Demo fight").click()
    table = Remote(server)
    table.sit_at(await (await created.value).json())
    await page.close()
    cast = {each["name"]: id_ for id_, each in table.view()["encounter"]["combatants"].items()}
    table.ids = {"Hero": cast["Volta"], "Boss": cast["Scoria"]}
    table.seats = {"Hero": table.join("Hero")}
    table.do("give_hero", character=table.combatant("Volta")["character"], seat=table.seats["Hero"]["seat"])
    return table


async def crowded(browser: Browser, server: Server) -> Remote:
    """Thirty faces stand on a drawn map, and the journal is long. It is the boss's turn, and then the hero's."""
    background = await drawn_map(browser)
    table = Remote(server)
    faces = cycle(face for some in energy_content.load().quick_npcs.faces.values() for face in some)
    table.seats = {name: table.join(name) for name in ("Hero", "Ally")}
    cast = {"Boss": (9, 9, 9), "Hero": (8, 8, 9), "Ally": (7, 7, 9)}
    cast |= {f"Minion {number}": (2, 2, 2) for number in range(COMBATANTS - len(cast))}
    for name, stats in cast.items():
        owner = {"seat": table.seats[name]["seat"]} if name in table.seats else {}
        made = table.do("add_character", sheet=sheet(name, stats, POWERS, face=next(faces).model_dump()), **owner)
        table.characters[name] = made["character"]
    table.start(**{name: {"at": [5 * (n % 6), 5 * (n // 6)], "visibility": "revealed"} for n, name in enumerate(cast)})
    image = table.request("POST", "images?purpose=background", content=background).json()["image"]
    table.do("set_background", image=image, width_metres=96)
    for number in range(100):
        table.do("adjust", combatant=table.ids["Boss"], defence=number % 2 + 1)
    return table


async def drawn_map(browser: Browser) -> bytes:
    page = await browser.new_page()
    await page.set_content((files(energy_content) / "maps/foundry.svg").read_text(encoding="utf-8"))
    picture = await page.locator("body > svg").screenshot(type="jpeg")
    await page.close()
    return picture


def attack(table: Remote, target: str) -> None:
    table.do("attack", actor=table.ids["Boss"], target=table.ids[target], power="hit", tokens=3)
